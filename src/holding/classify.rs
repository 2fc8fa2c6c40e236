//! Which classes a hand is in.
//!
//! The made class starts from the best five cards, but pairs, trips and quads count only when a
//! hole card is part of them. On `KK7`, `A7` has two pair by the rules and is classed as middle
//! pair, and `AQ` has a pair by the rules and is classed as nothing.
//!
//! A draw counts only while there are cards to come, and only if it would improve on the made
//! class. So `9h8h` on `7h6h5c` is a straight and a flush draw, but no straight draw.

use super::class::{HandClass, HandClassSet, has_wraps};
use super::hand::Holding;
use super::rank_set::RankSet;
use crate::eval::Category;
use crate::game::{Game, Making};

impl Holding {
    /// The hand's classes on a board of three to five cards.
    pub fn classes(self, game: Game) -> HandClassSet {
        let made = self.made_class(game.making());

        let mut classes = if self.has_cards_to_come() {
            self.draw_classes(game, made)
        } else {
            HandClassSet::EMPTY
        };
        classes.insert(made);
        if game.is_split()
            && let Some(low) = self.low_class()
        {
            classes.insert(low);
        }
        classes
    }

    fn made_class(self, making: Making) -> HandClass {
        let value = self.value(making);
        let made_ranks = RankSet::from_bits(value.made());
        let is_ours = self.hole_ranks().contains_all(made_ranks);

        match value.category() {
            Category::StraightFlush => HandClass::StraightFlush,
            Category::Quads if is_ours => HandClass::Quads,
            Category::FullHouse => HandClass::FullHouse,
            Category::Flush => HandClass::Flush,
            Category::Straight => HandClass::Straight,
            Category::Trips if self.pocket_pairs().overlaps(made_ranks) => HandClass::Set,
            Category::Trips if is_ours => HandClass::Trips,
            Category::TwoPair if is_ours => HandClass::TwoPair,
            Category::Quads
            | Category::Trips
            | Category::TwoPair
            | Category::Pair
            | Category::HighCard => self.pair_class(),
        }
    }

    /// The class of the best single pair that has a hole card in it.
    fn pair_class(self) -> HandClass {
        if !self.has_pair() {
            HandClass::Nothing
        } else if self.has_overpair() {
            HandClass::Overpair
        } else if self.matches_board_rank(1) {
            HandClass::TopPair
        } else if self.has_middle_pair() {
            HandClass::MiddlePair
        } else {
            HandClass::WeakPair
        }
    }

    fn has_middle_pair(self) -> bool {
        let Some(second) = self.board_rank(2) else {
            return false;
        };
        self.hole_ranks().contains(second) || self.pocket_pair() > Some(second)
    }

    fn draw_classes(self, game: Game, made: HandClass) -> HandClassSet {
        let has_flush_draw =
            !made.is_at_least(HandClass::Flush) && self.has_flush_draw(game.making());
        let straight_draw = if made.is_at_least(HandClass::Straight) {
            None
        } else {
            self.straight_draw_class(game)
        };

        let mut classes = HandClassSet::EMPTY;
        if has_flush_draw {
            classes.insert(HandClass::FlushDraw);
        }
        if let Some(class) = straight_draw {
            classes.insert(class);
        }
        if has_flush_draw && straight_draw.is_some() {
            classes.insert(HandClass::ComboDraw);
        }
        if made.is_one_pair() && (has_flush_draw || straight_draw.is_some()) {
            classes.insert(HandClass::PairAndDraw);
        }
        classes
    }

    fn straight_draw_class(self, game: Game) -> Option<HandClass> {
        match self.straight_outs(game.making()).len() {
            0 => None,
            1 => Some(HandClass::Gutshot),
            3.. if has_wraps(game) => Some(HandClass::Wrap),
            _ => Some(HandClass::OpenEnded),
        }
    }

    fn low_class(self) -> Option<HandClass> {
        if self.has_low() {
            Some(if self.is_nut_low() {
                HandClass::NutLow
            } else {
                HandClass::OtherLow
            })
        } else if self.has_low_draw() {
            Some(if self.holds_best_low_cards() {
                HandClass::NutLowDraw
            } else {
                HandClass::OtherLowDraw
            })
        } else {
            None
        }
    }
}
