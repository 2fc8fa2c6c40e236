//! One range and the boards that it is classified on, with the other players left out.

use std::slice;

use super::portion::Portion;
use crate::analysis::spot::{Seat, Spot};
use crate::cards::{CardSet, SuitMap};
use crate::engine::Table;
use crate::game::{Game, Street};
use crate::hands::HandSet;
use crate::holding::Classifier;

/// Each board takes a pass over the range. Of more boards than this, so many stand for them all.
const MOST_BOARDS_WEIGHED: u64 = 2_000;

pub struct RangeOnBoards {
    pub game: Game,
    /// Without the dead cards.
    pub range: HandSet,
    /// The spot's boards, or before the flop every flop. None has a dead card, or a card that is in
    /// every hand of the range: `KhKd` on `K72` is one set, and not a set on half of the boards.
    pub boards: HandSet,
    dead: CardSet,
    is_over_all_flops: bool,
}

impl RangeOnBoards {
    pub fn new(spot: &Spot, seat: Seat) -> Self {
        let range = spot.range(seat).without(spot.dead);
        let is_over_all_flops = spot.awaits_flop();
        let boards = if is_over_all_flops {
            HandSet::any_from(spot.game.deck().cards(), Street::Flop.board_cards())
        } else {
            spot.boards().clone()
        };
        Self {
            game: spot.game,
            boards: boards.without(spot.dead | range.common_cards()),
            range,
            dead: spot.dead,
            is_over_all_flops,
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
        Table::new(self.game, ranges, &self.boards, self.dead).symmetries()
    }

    /// The hands that the average board leaves in the range.
    pub fn mean_live_hands(&self) -> Portion {
        if self.is_over_all_flops {
            return self.hands_without(CardSet::EMPTY) * self.chance_of_missing_the_flop();
        }

        let mut live = Portion::default();
        let mut all_boards = 0.0;
        for (board, weight) in self.boards_to_weigh() {
            live += self.hands_without(board) * weight;
            all_boards += weight;
        }
        live * all_boards.recip()
    }

    fn hands_without(&self, blocked: CardSet) -> Portion {
        Portion {
            by_count: self.range.count_without(blocked) as f64,
            by_weight: self.range.masses(blocked).total(),
        }
    }

    /// The share of all flops that take none of a hand's cards, which is the same for every hand.
    fn chance_of_missing_the_flop(&self) -> f64 {
        let hand = self.range.first().map(|hand| hand.cards());
        let flops_left = self.boards.count_without(hand.unwrap_or_default());
        flops_left as f64 / self.boards.count() as f64
    }

    /// Every board with its weight, or if they are too many an evenly spread choice of them.
    fn boards_to_weigh(&self) -> Vec<(CardSet, f64)> {
        if self.boards.count() <= MOST_BOARDS_WEIGHED {
            return self.boards.list();
        }
        let masses = self.boards.masses(CardSet::EMPTY);
        let pick = |step: u64| {
            let fraction = (step as f64 + 0.5) / MOST_BOARDS_WEIGHED as f64;
            (self.boards.pick(&masses, fraction), 1.0)
        };
        (0..MOST_BOARDS_WEIGHED).map(pick).collect()
    }
}
