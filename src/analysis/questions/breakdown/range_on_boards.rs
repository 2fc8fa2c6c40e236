//! One range and the boards that it is classified on, with the other players left out.

use std::slice;

use crate::analysis::spot::{Seat, Spot};
use crate::cards::{CardSet, SuitMap};
use crate::engine::{Moments, Table};
use crate::game::{Game, Street};
use crate::hands::{Hand, HandSet};
use crate::holding::{Classifier, HandProfile};
use crate::range::DealtRange;

pub struct RangeOnBoards {
    pub game: Game,
    /// Without the dead cards.
    pub range: HandSet,
    /// The spot's boards, or before the flop every flop. None has a dead card, or a card that is in
    /// every hand of the range: `KhKd` on `K72` is one set, and not a set on half of the boards.
    pub boards: HandSet,
    dead: CardSet,
    /// The range's filters that these boards settle.
    filters: Option<DealtRange>,
}

impl RangeOnBoards {
    pub fn new(spot: &Spot, seat: Seat) -> Self {
        let range = spot.range(seat).without(spot.dead);
        let boards = if spot.awaits_flop() {
            HandSet::any_from(spot.game.deck().cards(), Street::Flop.board_cards())
        } else {
            spot.boards().clone()
        };
        Self {
            game: spot.game,
            filters: spot
                .dealt_range(seat)
                .and_then(|range| range.up_to(boards.layout().cards())),
            boards: boards.without(spot.dead | range.common_cards()),
            range,
            dead: spot.dead,
        }
    }

    pub fn classifier(&self, board: CardSet) -> Classifier {
        Classifier {
            game: self.game,
            board,
            dead: self.dead,
        }
    }

    /// The renamings of suits that leave both the range and the boards as they are.
    pub fn symmetries(&self) -> Vec<SuitMap> {
        if self.boards.count() == 1 {
            return vec![SuitMap::IDENTITY];
        }
        let ranges = slice::from_ref(&self.range);
        let mut symmetries = Table::new(self.game, ranges, &self.boards, self.dead).symmetries();
        symmetries.retain(|&map| {
            self.filters
                .iter()
                .all(|filters| filters.is_unchanged_by(map))
        });
        symmetries
    }

    /// The weight of the hands that the average board leaves, if that is quick to count.
    pub fn mean_live_weight(&self, symmetries: &[SuitMap]) -> Option<f64> {
        const MAX_STEPS: u64 = 50_000_000;
        let steps =
            self.boards.count() * (self.range.size() + 100) as u64 / symmetries.len() as u64;
        if self.filters.is_some() || steps > MAX_STEPS {
            return None;
        }
        let mut live = Moments::default();
        self.boards.for_each(|board, weight| {
            let board = board.cards();
            if SuitMap::representative(symmetries, board) == board {
                let times = SuitMap::orbit_size(symmetries, board) as f64 * weight;
                live.add_weighted(self.range.masses(board).total(), times);
            }
        });
        Some(live.mean())
    }

    /// The weight of a hand of the range, which has this weight before any filter, and this profile.
    pub fn weight_with(&self, hand: &Hand, weight: f64, profile: HandProfile) -> f64 {
        self.filters.as_ref().map_or(weight, |filters| {
            filters.weight_with(hand, &mut |_| profile)
        })
    }
}
