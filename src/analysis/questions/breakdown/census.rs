//! How much of a range is in each class, by classifying every hand on every board.

use std::ops::AddAssign;

use strum::VariantArray;

use crate::analysis::spot::{Seat, Spot};
use crate::cards::SuitMap;
use crate::engine::Table;
use crate::game::Street;
use crate::hands::HandSet;
use crate::holding::{HandClass, HandClassSet, Holding};

/// Pairs of a hand and a board that are classified one by one. Past this, shares come from the deals.
const MOST_CLASSIFIED: u64 = 3_000_000;

/// An amount of a range, measured in two ways.
#[derive(Clone, Copy, Default)]
pub struct Portion {
    /// With every hand counting the same.
    pub by_count: f64,
    /// With every hand counting by its weight.
    pub by_weight: f64,
}

impl AddAssign for Portion {
    fn add_assign(&mut self, other: Self) {
        self.by_count += other.by_count;
        self.by_weight += other.by_weight;
    }
}

/// Sums over all pairs of a hand and a board.
#[derive(Default)]
pub struct ClassCensus {
    total: Portion,
    /// By class. It is an array because it is added to millions of times.
    by_class: [Portion; HandClass::VARIANTS.len()],
}

impl ClassCensus {
    /// The census of the seat's range, if it is affordable.
    pub fn take(spot: &Spot, table: &Table, seat: Seat) -> Option<Self> {
        let range = table.range(seat.index());
        let boards = match spot.street() {
            Street::Preflop => {
                HandSet::any_from(spot.game.deck().cards(), Street::Flop.board_cards())
                    .without(spot.dead)
            }
            Street::Flop | Street::Turn | Street::River => spot.boards().without(spot.dead),
        };
        // Of boards that differ only by suits that do not matter, one is classified for all.
        let symmetries = if boards.count() > 1 {
            table.symmetries()
        } else {
            vec![SuitMap::IDENTITY]
        };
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
            for &(hole, weight) in &hands {
                if !hole.overlaps(board) {
                    let portion = Portion {
                        by_count: times,
                        by_weight: times * weight,
                    };
                    census.add(Holding { hole, board }.classes(spot.game), portion);
                }
            }
        });
        Some(census)
    }

    /// Adds one hand on one board to each of its classes.
    fn add(&mut self, classes: HandClassSet, portion: Portion) {
        self.total += portion;
        for class in classes.iter() {
            self.by_class[class as usize] += portion;
        }
    }

    /// The share of the range that is in this class, from 0 to 1.
    pub fn share(&self, class: HandClass) -> Portion {
        let in_class = self.by_class[class as usize];
        Portion {
            by_count: in_class.by_count / self.total.by_count,
            by_weight: in_class.by_weight / self.total.by_weight,
        }
    }
}
