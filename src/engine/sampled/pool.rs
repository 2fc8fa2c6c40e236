//! One draw, or several joined, as something to pick from by weight in constant time.

use std::sync::Arc;

use super::dealer::Deals;
use crate::cards::{Card, CardSet, choose};
use crate::engine::table::Draw;
use crate::hands::{HandSet, Masses};
use crate::lanes::RandomStream;

/// Tries at a deal that are made side by side.
pub const TRIES: usize = 128;

/// A range is listed if it has at most this many hands for each try that is expected...
const LISTED_PER_TRY: f64 = 20.0;
/// ...or at most this many in any case, which covers every hold'em range.
const ALWAYS_LISTED: u64 = 1 << 11;

/// A list of this many hands does not fit in the cache. It is shuffled if so many tries are expected for each.
const MIN_SHUFFLED: usize = 1 << 17;
const TRIES_PER_SHUFFLED: f64 = 3.0;
/// The bytes that a dealer's lists may take together. A range that does not fit is drawn from its diagram.
const LISTS_BYTES: u64 = 130 << 20;
/// The bytes for a hand with a weight, while its alias table is made.
const WEIGHTED_HAND_BYTES: u64 = 44;
/// A join of up to this many entries is kept as a plain list, and may be joined again.
const MAX_FLATTENED: usize = 1 << 13;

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
    Listed(DrawList, EntryPicker),
    Paired(Box<PairList>, EntryPicker),
    /// A range that is too large to list.
    Diagram {
        hands: HandSet,
        masses: Masses,
    },
}

/// How the entries of a list are picked.
pub enum EntryPicker {
    /// Evenly, from so many.
    Even(u32),
    /// The same from a long list in random order, as one stretch from a random start. Entries that lie
    /// apart would each miss the cache.
    Stretch(u32),
    Weighted(AliasTable),
}

impl EntryPicker {
    /// Calls `take` with each try's index and its entry.
    #[inline(always)]
    fn pick_each(&self, stream: &mut RandomStream, mut take: impl FnMut(usize, usize)) {
        match self {
            Self::Even(entries) => stream.each_below::<TRIES>(*entries, take),
            &Self::Stretch(entries) => {
                let entries = entries as usize;
                let start = stream.below(entries);
                for index in 0..TRIES {
                    let entry = start + index;
                    take(
                        index,
                        if entry < entries {
                            entry
                        } else {
                            entry - entries
                        },
                    );
                }
            }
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
        let max_listed = ((LISTED_PER_TRY * tries) as u64).max(ALWAYS_LISTED);
        let mut bytes_left = LISTS_BYTES;
        let mut pools: Vec<Arc<Self>> = Vec::new();
        for Draw { hands, .. } in draws {
            let earlier_draws = &draws[..pools.len()];
            let per_hand = if hands.weights().count() > 1 {
                WEIGHTED_HAND_BYTES
            } else {
                size_of::<CardSet>() as u64
            };
            let bytes = hands.count().saturating_mul(per_hand);
            let pool = match earlier_draws.iter().position(|draw| draw.hands == *hands) {
                Some(twin) => Arc::clone(&pools[twin]),
                None if hands.count() <= max_listed && bytes <= bytes_left => {
                    bytes_left -= bytes;
                    let list = DrawList::of(hands);
                    let is_worth_shuffling = list.len() >= MIN_SHUFFLED
                        && tries > TRIES_PER_SHUFFLED * list.len() as f64;
                    Arc::new(if is_worth_shuffling && !list.is_weighted() {
                        Self::shuffled(list)
                    } else {
                        Self::listed(list)
                    })
                }
                None => Arc::new(Self::Diagram {
                    hands: hands.clone(),
                    masses: hands.masses(CardSet::EMPTY),
                }),
            };
            pools.push(pool);
        }
        pools
    }

    fn shuffled(mut list: DrawList) -> Self {
        RandomStream::for_calibration().shuffle(&mut list.cards);
        let picker = EntryPicker::Stretch(list.len() as u32);
        Self::Listed(list, picker)
    }

    pub fn listed(list: DrawList) -> Self {
        let picker = if list.is_weighted() {
            EntryPicker::Weighted(AliasTable::new(&list.weights))
        } else {
            EntryPicker::Even(list.len() as u32)
        };
        Self::Listed(list, picker)
    }

    /// The legal pairs of two lists' entries.
    pub fn joined(first: &DrawList, second: &DrawList) -> Self {
        let list = PairList::of(first, second);
        if first.len() * second.len() <= MAX_FLATTENED {
            return Self::listed(list.flatten());
        }
        let picker = if first.is_weighted() || second.is_weighted() {
            EntryPicker::Weighted(AliasTable::new(&list.weights()))
        } else {
            EntryPicker::Even(list.pairs.len() as u32)
        };
        Self::Paired(Box::new(list), picker)
    }

    /// Estimated nanoseconds for one pick from a join of up to so many entries.
    pub fn work_if_joined(entries: usize, is_weighted: bool) -> f64 {
        if entries <= MAX_FLATTENED {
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

    /// Gives a pick to each try, and returns the estimated work.
    pub fn pick(&self, tries: &mut Tries, stream: &mut RandomStream, picks: &mut Picks) -> f64 {
        match self {
            Self::Listed(list, picker) => {
                let cards = &list.cards[..];
                picker.pick_each(stream, |index, entry| {
                    picks.entries[index] = entry as u32;
                    tries.used[index] |= cards[entry];
                });
                tries.cards += cards[0].len();
                let scattered_over = if matches!(picker, EntryPicker::Stretch(_)) {
                    0
                } else {
                    list.len()
                };
                TRIES as f64 * Self::work_in_list(scattered_over, picker.is_weighted())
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

/// Estimated nanoseconds to pick one of so many entries of this size.
fn pick_work(entries: usize, entry_bytes: usize, is_weighted: bool) -> f64 {
    let misses = |bytes: usize| MISS_CACHE.min((entries * bytes) as f64 / BYTES_PER_NANOSECOND);
    let weighing = if is_weighted {
        LOOK_UP + misses(AliasTable::BYTES_PER_ENTRY)
    } else {
        0.0
    };
    PICK_EVEN + misses(entry_bytes) + weighing
}

/// No list with more entries than this is joined with another.
pub const MAX_JOINED: u64 = 1 << 16;

/// A number for each card, by its index.
pub type ByCard = [f64; Card::COUNT];

/// Each *entry* gives a hand to each of the list's draws, with no card used twice.
#[derive(Clone, Default)]
pub struct DrawList {
    /// For each entry, the cards of all its hands.
    pub cards: Vec<CardSet>,
    /// For each entry, the product of its hands' weights. A long list of even weights has none.
    pub weights: Vec<f64>,
    /// For each draw, its hand in each entry. A list of one draw needs only its `cards`.
    columns: Vec<Vec<CardSet>>,
}

impl DrawList {
    pub fn of(hands: &HandSet) -> Self {
        let mut list = Self::default();
        list.cards.reserve(hands.count() as usize);
        let has_weights = hands.count() <= MAX_JOINED || hands.weights().count() > 1;
        hands.for_each_set(|cards, weight| {
            list.cards.push(cards);
            if has_weights {
                list.weights.push(weight);
            }
        });
        list
    }

    pub fn of_hands(cards: Vec<CardSet>, weights: Vec<f64>) -> Self {
        Self {
            cards,
            weights,
            columns: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.cards.len()
    }

    pub fn is_weighted(&self) -> bool {
        self.weights.iter().any(|&weight| weight != self.weights[0])
    }

    /// For each draw, its hand in each entry.
    pub fn columns(&self) -> &[Vec<CardSet>] {
        if self.columns.is_empty() {
            std::slice::from_ref(&self.cards)
        } else {
            &self.columns
        }
    }

    /// By card, the chance that an entry holds it.
    pub fn card_chances(&self) -> ByCard {
        let total: f64 = self.weights.iter().sum();
        let mut chances = [0.0; Card::COUNT];
        for (cards, weight) in self.cards.iter().zip(&self.weights) {
            for card in cards.iter() {
                chances[card.index()] += weight / total;
            }
        }
        chances
    }
}

/// Every pair of an entry of one list and an entry of another that have no card in common. A pair
/// is kept as its two positions, so that far more of them fit in the cache than in a [`DrawList`].
pub struct PairList {
    /// The second's draws come after the first's.
    pub lists: [DrawList; 2],
    pub pairs: Vec<[u16; 2]>,
}

impl PairList {
    /// The entries of either list must be few enough to number in 16 bits.
    pub fn of(first: &DrawList, second: &DrawList) -> Self {
        let mut pairs = Vec::with_capacity(first.len() * second.len());
        for (&first_cards, first_entry) in first.cards.iter().zip(0..) {
            for (&second_cards, second_entry) in second.cards.iter().zip(0..) {
                if !first_cards.overlaps(second_cards) {
                    pairs.push([first_entry, second_entry]);
                }
            }
        }
        Self {
            lists: [first.clone(), second.clone()],
            pairs,
        }
    }

    /// For each pair, the product of its weights.
    pub fn weights(&self) -> Vec<f64> {
        let [first, second] = &self.lists;
        let weight =
            |&[a, b]: &[u16; 2]| first.weights[usize::from(a)] * second.weights[usize::from(b)];
        self.pairs.iter().map(weight).collect()
    }

    /// One list with an entry for each pair.
    pub fn flatten(&self) -> DrawList {
        let [first, second] = &self.lists;
        let cards = |&[a, b]: &[u16; 2]| first.cards[usize::from(a)] | second.cards[usize::from(b)];

        let mut columns = Vec::new();
        for (side, list) in self.lists.iter().enumerate() {
            for column in list.columns() {
                let hands = self
                    .pairs
                    .iter()
                    .map(|pair| column[usize::from(pair[side])]);
                columns.push(hands.collect());
            }
        }
        DrawList {
            cards: self.pairs.iter().map(cards).collect(),
            weights: self.weights(),
            columns,
        }
    }
}

/// The number of different random words.
const WORDS: f64 = (1u128 << u64::BITS) as f64;

/// Picking by weight from one random word and with no branch, by Walker's alias method.
///
/// Each entry has a column, and all columns are as likely. An entry that is lighter than the mean
/// keeps only part of its column, and gives the rest to a heavier one, its *alias*. With weights of
/// 1 and 3, the first entry keeps half of its column, so it is picked one time in four.
pub struct AliasTable(Vec<AliasColumn>);

#[derive(Clone, Copy)]
struct AliasColumn {
    /// The part that its own entry keeps, out of [`WORDS`].
    kept: u64,
    alias: u32,
}

impl AliasTable {
    pub const BYTES_PER_ENTRY: usize = size_of::<AliasColumn>();

    pub fn new(weights: &[f64]) -> Self {
        let mean = weights.iter().sum::<f64>() / weights.len() as f64;
        // For each entry, how many columns it has yet to be given.
        let mut owed: Vec<f64> = weights.iter().map(|weight| weight / mean).collect();

        let entries = 0..weights.len() as u32;
        let own_column = |alias| AliasColumn { kept: 0, alias };
        let mut columns: Vec<AliasColumn> = entries.clone().map(own_column).collect();
        let (mut light, mut heavy): (Vec<u32>, Vec<u32>) =
            entries.partition(|&entry| owed[entry as usize] < 1.0);

        // Those left at the end are owed one column each, but for rounding, and keep their own.
        while let Some(&alias) = heavy.last()
            && let Some(entry) = light.pop()
        {
            let part = owed[entry as usize];
            let kept = (part * WORDS) as u64;
            columns[entry as usize] = AliasColumn { kept, alias };

            owed[alias as usize] -= 1.0 - part;
            if owed[alias as usize] < 1.0 {
                heavy.pop();
                light.push(alias);
            }
        }
        Self(columns)
    }

    /// Read as a fraction and scaled to the columns, the word names a column and a point in it.
    #[inline(always)]
    pub fn pick(&self, word: u64) -> u32 {
        let scaled = u128::from(word) * self.0.len() as u128;
        let entry = (scaled >> u64::BITS) as u32;
        let column = self.0[entry as usize];
        std::hint::select_unpredictable((scaled as u64) < column.kept, entry, column.alias)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn evenly_spread_words_pick_each_entry_by_its_weight() {
        const STEP_BITS: u32 = 20;

        let weights = [3.0, 0.01, 7.5, 1.0, 1.0, 0.4, 12.0];
        let table = AliasTable::new(&weights);
        let mut picks = [0; 7];
        for step in 0..1 << STEP_BITS {
            picks[table.pick(step << (u64::BITS - STEP_BITS)) as usize] += 1;
        }

        let total: f64 = weights.iter().sum();
        for (picks, weight) in picks.into_iter().zip(weights) {
            let share = f64::from(picks) / f64::from(1 << STEP_BITS);
            assert!((share - weight / total).abs() < 1e-5, "{weight}");
        }
    }
}
