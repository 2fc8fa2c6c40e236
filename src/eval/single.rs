//! The evaluators for one hand at a time.

use super::high::best_five;
use super::low::{low_ranks, omaha_low};
use super::omaha::two_and_three;
use super::shape::RANK_BITS;
use super::strength::{Category, Strength};
use super::suits::Suits;
use crate::cards::CardSet;
use crate::game::Making;
use crate::lanes::{Lanes, Single};

/// One high hand's strength. The greater wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HighValue {
    major: u16,
    minor: u16,
}

impl HighValue {
    #[inline]
    pub(super) fn new(strength: Strength<Single>) -> Self {
        Self {
            major: strength.major.get(),
            minor: strength.minor.get(),
        }
    }

    #[inline]
    pub fn category(self) -> Category {
        Category::of_major_word(self.major)
    }

    /// The mask of the ranks that make the hand. For a straight, its bit among the [`runs`](super::high::runs).
    pub fn made(self) -> u16 {
        self.major & RANK_BITS
    }

    /// The mask of the side cards' ranks. For a full house, that of its pair.
    pub fn kickers(self) -> u16 {
        self.minor
    }
}

/// The best five of five to seven cards.
pub fn high_value(cards: CardSet) -> HighValue {
    let shape = Suits::<Single>::splat(cards).shape();
    HighValue::new(match cards.len() {
        7 => best_five::<_, 2>(shape),
        6 => best_five::<_, 1>(shape),
        _ => best_five::<_, 0>(shape),
    })
}

/// The best high hand that the rule allows, from five cards or more in all.
pub fn value_in(making: Making, hole: CardSet, board: CardSet) -> HighValue {
    let (gives_two, gives_three) = match making {
        Making::AnyFive => return high_value(hole | board),
        Making::TwoFromHole => (hole, board),
        Making::ThreeFromHole => (board, hole),
    };
    let two = Suits::<Single>::splat(gives_two);
    let three = Suits::<Single>::splat(gives_three);
    HighValue::new(two_and_three(two.shape_beside(three), three.shape()))
}

/// The best eight-or-better low from two hole and three board cards.
/// The greater wins, and zero is no low.
pub fn omaha_low_value(hole: CardSet, board: CardSet) -> u16 {
    let hole = low_ranks(Single::splat(hole.ranks()));
    let board = low_ranks(Single::splat(board.ranks()));
    omaha_low(hole, board).get()
}
