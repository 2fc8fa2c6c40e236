//! How much of a range is in each class, by classifying every hand on every board.
//!
//! Over several boards, a class's size is its mean size on one board. Every `K72` flop leaves 6
//! overpairs, so the pattern has 6 too, although no hand is blocked by all of its boards.

use rustc_hash::FxHashMap;
use strum::VariantArray;

use super::findings::ClassMix;
use super::portion::Portion;
use super::range_on_boards::RangeOnBoards;
use crate::cards::SuitMap;
use crate::holding::{HandClass, HandClassSet, Holding};

/// Pairs of a hand and a board that are classified one by one. Past this, shares come from the deals.
const MOST_CLASSIFIED: u64 = 3_000_000;

/// Sums over all pairs of a hand and a board.
#[derive(Default)]
pub struct ClassCensus {
    total: Portion,
    /// The sum of the boards' weights.
    all_boards: f64,
    /// By class. It is an array because it is added to millions of times.
    by_class: [Portion; HandClass::VARIANTS.len()],
    /// The weight of the hands that are in just these classes.
    by_mix: FxHashMap<HandClassSet, f64>,
}

impl ClassCensus {
    /// The census, if it is affordable.
    pub fn take(subject: &RangeOnBoards) -> Option<Self> {
        let RangeOnBoards {
            game,
            range,
            boards,
            ..
        } = subject;
        // Of boards that differ only by suits that do not matter, one is classified for all.
        let symmetries = subject.symmetries();
        let pairs = range.count().saturating_mul(boards.count()) / symmetries.len() as u64;
        if pairs > MOST_CLASSIFIED {
            return None;
        }

        let hands = range.list();
        let mut census = Self::default();
        boards.for_each(|board, board_weight| {
            let board = board.cards();
            if SuitMap::representative(&symmetries, board) != board {
                return;
            }
            let times = SuitMap::orbit(&symmetries, board).len() as f64 * board_weight;
            census.all_boards += times;
            for &(hole, weight) in &hands {
                if !hole.overlaps(board) {
                    let portion = Portion {
                        by_count: times,
                        by_weight: times * weight,
                    };
                    census.add(Holding { hole, board }.classes(*game), portion);
                }
            }
        });
        Some(census)
    }

    /// Adds one hand on one board to each of its classes.
    fn add(&mut self, classes: HandClassSet, portion: Portion) {
        self.total += portion;
        *self.by_mix.entry(classes).or_default() += portion.by_weight;
        for class in classes.iter() {
            self.by_class[class as usize] += portion;
        }
    }

    /// The share of the range's weight that is in this class, from 0 to 1.
    pub fn share(&self, class: HandClass) -> f64 {
        self.by_class[class as usize].by_weight / self.total.by_weight
    }

    pub fn mixes(&self) -> Vec<ClassMix> {
        let mix = |(&classes, weight): (&HandClassSet, &f64)| ClassMix {
            classes,
            share: weight / self.total.by_weight,
        };
        self.by_mix.iter().map(mix).collect()
    }

    /// The hands that are in this class on the average board.
    pub fn mean_hands(&self, class: HandClass) -> Portion {
        self.by_class[class as usize] * self.all_boards.recip()
    }
}
