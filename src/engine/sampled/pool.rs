//! One draw, or several joined, as something to pick from by weight in constant time.

use std::sync::Arc;

use super::alias::AliasTable;
use super::list::{HandList, MOST_LISTED};
use crate::cards::CardSet;
use crate::engine::table::Draw;
use crate::hands::{HandSet, Masses};
use crate::lanes::RandomStream;

/// Tries at a deal that are made side by side.
pub const TRIES: usize = 128;

/// A range is listed if it has at most this many hands for each deal that is expected...
const LISTED_PER_DEAL: u64 = 4;
/// ...or at most this many in any case, which covers every hold'em range.
const ALWAYS_LISTED: u64 = 1 << 11;

/// Nanoseconds for one pick from a short list of even weights.
const PICK_EVEN: f64 = 1.0;
/// A list misses the cache more as it grows: this many entries add a nanosecond to each pick...
const ENTRIES_PER_NANOSECOND: f64 = 12_000.0;
/// ...up to this many, when nearly every pick misses.
const MISS_CACHE: f64 = 5.0;
/// Weights make a pick this many times as slow.
const WEIGHTED_SLOWDOWN: f64 = 2.0;
/// Nanoseconds for one walk down a diagram.
pub const PICK_FROM_DIAGRAM: f64 = 200.0;

pub enum Pool {
    Even(HandList),
    Weighted(HandList, AliasTable),
    /// A range that is too large to list.
    Diagram {
        hands: HandSet,
        masses: Masses,
    },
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

/// What one pool gave to each try: an entry of its list, or a hand of its diagram.
#[derive(Clone)]
pub struct Picks {
    pub entries: [u32; TRIES],
    pub hands: [CardSet; TRIES],
}

impl Picks {
    pub const NONE: Self = Self {
        entries: [0; TRIES],
        hands: [CardSet::EMPTY; TRIES],
    };
}

impl Pool {
    /// A pool for each draw. The more deals are `expected`, the more listing pays off.
    /// Draws of the same hands share a pool, which spares the cache.
    pub fn of_each(draws: &[Draw], expected: u64) -> Vec<Arc<Self>> {
        let most_listed = expected
            .saturating_mul(LISTED_PER_DEAL)
            .clamp(ALWAYS_LISTED, MOST_LISTED);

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

    pub fn listed(list: HandList) -> Self {
        if list.weights.iter().all(|&weight| weight == list.weights[0]) {
            return Self::Even(list);
        }
        let alias = AliasTable::new(&list.weights);
        Self::Weighted(list, alias)
    }

    pub fn list(&self) -> Option<&HandList> {
        match self {
            Self::Even(list) | Self::Weighted(list, _) => Some(list),
            Self::Diagram { .. } => None,
        }
    }

    /// Counted nanoseconds for one pick from a list of this length.
    pub fn work_in_list(entries: usize, is_weighted: bool) -> f64 {
        let slowdown = if is_weighted { WEIGHTED_SLOWDOWN } else { 1.0 };
        let misses = MISS_CACHE.min(entries as f64 / ENTRIES_PER_NANOSECOND);
        slowdown * (PICK_EVEN + misses)
    }

    /// Gives a pick to each try, and returns the counted work.
    pub fn pick(&self, tries: &mut Tries, stream: &mut RandomStream, picks: &mut Picks) -> f64 {
        match self {
            Self::Even(list) => {
                let cards = &list.cards[..];
                stream.each_below::<TRIES>(cards.len() as u32, |index, entry| {
                    picks.entries[index] = entry as u32;
                    tries.used[index] |= cards[entry];
                });
                tries.cards += cards[0].len();
                TRIES as f64 * Self::work_in_list(list.len(), false)
            }
            Self::Weighted(list, alias) => {
                // Local copies stay in registers through the loop.
                let cards = &list.cards[..];
                let mut local_stream = stream.clone();
                for (entry, used) in picks.entries.iter_mut().zip(&mut tries.used) {
                    *entry = alias.pick(local_stream.word());
                    *used |= cards[*entry as usize];
                }
                *stream = local_stream;
                tries.cards += cards[0].len();
                TRIES as f64 * Self::work_in_list(list.len(), true)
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
}
