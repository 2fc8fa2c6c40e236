//! The counted range on one board, totalled by level and by card.

use super::board::Combo;
use crate::cards::Card;
use crate::engine::exact::grades::CardIndex;
use crate::engine::exact::levels::Level;

/// A row of totals has a column for each card, and then this one for all combos.
const ALL_COMBOS: usize = Card::COUNT;
/// Rows are padded to a whole number of the widest registers.
const COLUMNS: usize = (ALL_COMBOS + 1).next_multiple_of(8);
/// A power of two, so that a remainder, which costs nothing, replaces a check of the bounds.
const SECOND_CARDS: usize = Card::COUNT.next_power_of_two();

type WeightsByCard = [f64; COLUMNS];

/// How the counted range's legal combos stand against the best of the walked hands.
#[derive(Clone, Copy, Default)]
pub struct CountedWeights {
    /// The weight of those that lose to it.
    pub below: f64,
    /// The weight of those that lose to it or tie with it.
    pub through: f64,
    /// The weight of them all.
    pub all: f64,
    /// How many they are.
    pub deals: u64,
}

/// The counted combo of two given cards. Its weight is zero if the range does not have it.
#[derive(Clone, Copy, Default)]
struct PairOfCards {
    weight: f64,
    level: Level,
}

/// It is kept from board to board, to spare allocations.
pub struct LevelTotals {
    /// For each level and one more, the weight below it. So the last row is the whole range.
    below: Vec<WeightsByCard>,
    /// The number of combos, in the same columns.
    counts: [u32; COLUMNS],
    /// By two cards, in either order.
    pairs: Vec<[PairOfCards; SECOND_CARDS]>,
}

impl LevelTotals {
    pub fn new() -> Self {
        Self {
            below: Vec::new(),
            counts: [0; COLUMNS],
            pairs: vec![[PairOfCards::default(); SECOND_CARDS]; Card::COUNT],
        }
    }

    /// Takes out the combos of the last board, which is quicker than clearing every pair of cards.
    #[inline(always)]
    pub fn forget(&mut self, combos: &[Combo<Level>]) {
        for combo in combos {
            let [first, second] = combo.card_indexes.map(usize::from);
            self.pairs[first][second].weight = 0.0;
            self.pairs[second][first].weight = 0.0;
        }
    }

    #[inline(always)]
    pub fn fill(&mut self, combos: &[Combo<Level>], levels: usize) {
        self.below.clear();
        self.below.resize(levels + 1, [0.0; COLUMNS]);
        self.counts = [0; COLUMNS];
        self.counts[ALL_COMBOS] = combos.len() as u32;

        // A combo goes in the row of the first level that it is below...
        for combo in combos {
            let [first, second] = combo.card_indexes.map(usize::from);
            let row = &mut self.below[usize::from(combo.place) + 1];
            for column in [first, second, ALL_COMBOS] {
                row[column] += combo.weight;
            }
            self.counts[first] += 1;
            self.counts[second] += 1;

            let pair = PairOfCards {
                weight: combo.weight,
                level: combo.place,
            };
            self.pairs[first][second] = pair;
            self.pairs[second][first] = pair;
        }

        // ...and running sums carry it into the rows of all higher levels.
        let mut running = [0.0; COLUMNS];
        for row in &mut self.below {
            for column in 0..COLUMNS {
                running[column] += row[column];
            }
            *row = running;
        }
    }

    /// The combos that hold none of the `used` cards, against a hand of this level.
    #[inline(always)]
    pub fn against(&self, level: Level, used: &[CardIndex]) -> CountedWeights {
        let below_row = &self.below[usize::from(level)];
        let through_row = &self.below[usize::from(level) + 1];
        let all_row = &self.below[self.below.len() - 1];

        let mut below = below_row[ALL_COMBOS];
        let mut through = through_row[ALL_COMBOS];
        let mut all = all_row[ALL_COMBOS];
        let mut deals = i64::from(self.counts[ALL_COMBOS]);

        for (index, &card) in used.iter().enumerate() {
            let card = usize::from(card);
            below -= below_row[card];
            through -= through_row[card];
            all -= all_row[card];
            deals -= i64::from(self.counts[card]);

            // A combo of two used cards has now been taken off twice.
            for &earlier in &used[..index] {
                let pair = self.pairs[card][usize::from(earlier) % SECOND_CARDS];
                below += weight_if(pair.level < level, pair.weight);
                through += weight_if(pair.level <= level, pair.weight);
                all += pair.weight;
                deals += i64::from(pair.weight.to_bits() != 0);
            }
        }
        CountedWeights {
            below,
            through,
            all,
            deals: deals as u64,
        }
    }
}

/// The weight or zero, by a mask. An `if` would be a branch that the CPU cannot predict.
#[inline(always)]
pub fn weight_if(condition: bool, weight: f64) -> f64 {
    let mask = u64::from(condition).wrapping_neg();
    f64::from_bits(weight.to_bits() & mask)
}
