//! One draw, or several joined, as something to pick from by weight in constant time.

use std::sync::Arc;

use super::alias::AliasTable;
use super::deals::Deals;
use super::list::{HandList, MOST_LISTED, PairList};
use crate::cards::{Card, CardSet, choose};
use crate::engine::table::Draw;
use crate::hands::{HandSet, Masses};
use crate::lanes::RandomStream;

/// Tries at a deal that are made side by side.
pub const TRIES: usize = 128;

/// A range is listed if it has at most this many hands for each try that is expected...
const LISTED_PER_TRY: f64 = 4.0;
/// ...or at most this many in any case, which covers every hold'em range.
const ALWAYS_LISTED: u64 = 1 << 11;

/// A join of up to this many entries is kept as a plain list, and may be joined again.
const MOST_FLATTENED: usize = 1 << 13;

/// Nanoseconds for one pick from a short list of even weights.
const PICK_EVEN: f64 = 1.2;
/// Nanoseconds more for weights, or for a list of pairs.
const LOOK_UP: f64 = 0.6;
/// A pool misses the cache more as it grows: this many bytes add a nanosecond to each pick...
const BYTES_PER_NANOSECOND: f64 = 250_000.0;
/// ...up to this many nanoseconds, when nearly every pick misses.
const MISS_CACHE: f64 = 5.0;
/// Nanoseconds for one walk down a diagram.
pub const PICK_FROM_DIAGRAM: f64 = 200.0;

pub enum Pool {
    Listed(HandList, Picker),
    Paired(Box<PairList>, Picker),
    /// A range that is too large to list.
    Diagram {
        hands: HandSet,
        masses: Masses,
    },
}

/// How the entries of a list are picked.
pub enum Picker {
    /// Evenly, from so many.
    Even(u32),
    Weighted(AliasTable),
}

impl Picker {
    /// Calls `take` with each try's index and its entry.
    #[inline(always)]
    fn pick_each(&self, stream: &mut RandomStream, mut take: impl FnMut(usize, usize)) {
        match self {
            Self::Even(entries) => stream.each_below::<TRIES>(*entries, take),
            Self::Weighted(alias) => {
                // A local copy stays in registers through the loop.
                let mut local_stream = stream.clone();
                for index in 0..TRIES {
                    take(index, alias.pick(local_stream.word()) as usize);
                }
                *stream = local_stream;
            }
        }
    }

    fn is_weighted(&self) -> bool {
        matches!(self, Self::Weighted(_))
    }
}

/// Tries at a deal, after some pools have given their part.
pub struct Tries {
    /// For each try, all its cards so far.
    pub used: [CardSet; TRIES],
    /// How many cards a try has used if it had no clash.
    pub cards: usize,
}

impl Tries {
    #[inline(always)]
    pub fn is_legal(&self, index: usize) -> bool {
        self.used[index].len() == self.cards
    }
}

/// What one pool gave to each try: an entry, a pair of entries or a hand, by the kind of pool.
#[derive(Clone)]
pub struct Picks {
    entries: [u32; TRIES],
    pairs: [[u16; 2]; TRIES],
    hands: [CardSet; TRIES],
}

impl Picks {
    pub const NONE: Self = Self {
        entries: [0; TRIES],
        pairs: [[0; 2]; TRIES],
        hands: [CardSet::EMPTY; TRIES],
    };
}

impl Pool {
    /// A pool for each draw. The more deals are `expected`, the more listing pays off.
    /// Draws of the same hands share a pool, which spares the cache.
    pub fn of_each(draws: &[Draw], expected: u64) -> Vec<Arc<Self>> {
        let tries = expected as f64 / chance_of_no_clash(draws);
        let most_listed = ((LISTED_PER_TRY * tries) as u64).clamp(ALWAYS_LISTED, MOST_LISTED);

        let mut pools: Vec<Arc<Self>> = Vec::new();
        for Draw { hands, .. } in draws {
            let earlier_draws = &draws[..pools.len()];
            let pool = match earlier_draws.iter().position(|draw| draw.hands == *hands) {
                Some(twin) => Arc::clone(&pools[twin]),
                None if hands.count() <= most_listed => Arc::new(Self::listed(HandList::of(hands))),
                None => Arc::new(Self::Diagram {
                    hands: hands.clone(),
                    masses: hands.masses(CardSet::EMPTY),
                }),
            };
            pools.push(pool);
        }
        pools
    }

    fn listed(list: HandList) -> Self {
        let picker = if list.is_weighted() {
            Picker::Weighted(AliasTable::new(&list.weights))
        } else {
            Picker::Even(list.len() as u32)
        };
        Self::Listed(list, picker)
    }

    /// The legal pairs of two lists' entries.
    pub fn joined(first: &HandList, second: &HandList) -> Self {
        let list = PairList::of(first, second);
        if first.len() * second.len() <= MOST_FLATTENED {
            return Self::listed(list.flatten());
        }
        let picker = if first.is_weighted() || second.is_weighted() {
            Picker::Weighted(AliasTable::new(&list.weights()))
        } else {
            Picker::Even(list.pairs.len() as u32)
        };
        Self::Paired(Box::new(list), picker)
    }

    /// Counted nanoseconds for one pick from a join of up to so many entries.
    pub fn work_if_joined(entries: usize, is_weighted: bool) -> f64 {
        if entries <= MOST_FLATTENED {
            Self::work_in_list(entries, is_weighted)
        } else {
            Self::work_in_pairs(entries, is_weighted)
        }
    }

    pub fn work_in_list(entries: usize, is_weighted: bool) -> f64 {
        pick_work(entries, size_of::<CardSet>(), is_weighted)
    }

    fn work_in_pairs(entries: usize, is_weighted: bool) -> f64 {
        LOOK_UP + pick_work(entries, size_of::<[u16; 2]>(), is_weighted)
    }

    /// Gives a pick to each try, and returns the counted work.
    pub fn pick(&self, tries: &mut Tries, stream: &mut RandomStream, picks: &mut Picks) -> f64 {
        match self {
            Self::Listed(list, picker) => {
                let cards = &list.cards[..];
                picker.pick_each(stream, |index, entry| {
                    picks.entries[index] = entry as u32;
                    tries.used[index] |= cards[entry];
                });
                tries.cards += cards[0].len();
                TRIES as f64 * Self::work_in_list(list.len(), picker.is_weighted())
            }
            Self::Paired(list, picker) => {
                // Fetching the pairs in a loop of their own lets many misses of the cache overlap.
                let pairs = &list.pairs[..];
                picker.pick_each(stream, |index, entry| picks.pairs[index] = pairs[entry]);
                let [first, second] = list.lists.each_ref().map(|list| &list.cards[..]);
                for (used, &[a, b]) in tries.used.iter_mut().zip(&picks.pairs) {
                    *used |= first[usize::from(a)] | second[usize::from(b)];
                }
                tries.cards += first[0].len() + second[0].len();
                TRIES as f64 * Self::work_in_pairs(pairs.len(), picker.is_weighted())
            }
            Self::Diagram { hands, masses } => {
                // These picks are slow, so a try that is lost already gets none.
                let mut work = 0.0;
                for index in 0..TRIES {
                    if tries.is_legal(index) {
                        picks.hands[index] = hands.pick(masses, stream.fraction());
                        tries.used[index] |= picks.hands[index];
                        work += PICK_FROM_DIAGRAM;
                    }
                }
                tries.cards += hands.layout().cards();
                work
            }
        }
    }

    /// Adds the hands that it gave to the `legal` tries to the columns of its `draws`.
    pub fn write(&self, picks: &Picks, legal: &[usize], draws: &[usize], deals: &mut Deals) {
        match self {
            Self::Listed(list, _) => {
                for (hands, &draw) in list.columns().iter().zip(draws) {
                    let hand_of = |&index: &usize| hands[picks.entries[index] as usize];
                    deals.columns[draw].extend(legal.iter().map(hand_of));
                }
            }
            Self::Paired(list, _) => {
                let mut draws = draws.iter();
                for (side, list) in list.lists.iter().enumerate() {
                    for (hands, &draw) in list.columns().iter().zip(&mut draws) {
                        let hand_of = |&index: &usize| hands[usize::from(picks.pairs[index][side])];
                        deals.columns[draw].extend(legal.iter().map(hand_of));
                    }
                }
            }
            Self::Diagram { .. } => {
                let hands = legal.iter().map(|&index| picks.hands[index]);
                deals.columns[draws[0]].extend(hands);
            }
        }
    }
}

/// The chance that the draws would fit together if their hands were random.
fn chance_of_no_clash(draws: &[Draw]) -> f64 {
    let mut chance = 1.0;
    let mut cards_left = Card::COUNT;
    for draw in draws {
        chance *=
            choose(cards_left, draw.cards()) as f64 / choose(Card::COUNT, draw.cards()) as f64;
        cards_left -= draw.cards();
    }
    chance
}

/// Counted nanoseconds to pick one of so many entries of this size.
fn pick_work(entries: usize, entry_bytes: usize, is_weighted: bool) -> f64 {
    let misses = |bytes: usize| MISS_CACHE.min((entries * bytes) as f64 / BYTES_PER_NANOSECOND);
    let weighing = if is_weighted {
        LOOK_UP + misses(AliasTable::BYTES_PER_ENTRY)
    } else {
        0.0
    };
    PICK_EVEN + misses(entry_bytes) + weighing
}
