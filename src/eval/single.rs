//! The evaluators for one hand at a time.

use super::shape::RANK_BITS;
use super::{Category, Strength, Suits, best_five, low_ranks, omaha_low, two_and_three};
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
    pub(super) fn new(strength: Strength<Single>) -> Self {
        Self {
            major: strength.major.get(),
            minor: strength.minor.get(),
        }
    }

    pub fn category(self) -> Category {
        Category::ALL[if self.major == 0 {
            0
        } else {
            usize::from(self.major >> 13) + 1
        }]
    }

    /// The ranks that make the hand. For a straight, its bit among the [`runs`](super::runs).
    pub fn made(self) -> u16 {
        self.major & RANK_BITS
    }

    /// The side cards' ranks. For a full house, its pair.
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
    let (two, three) = match making {
        Making::AnyFive => return high_value(hole | board),
        Making::TwoFromHole => (hole, board),
        Making::ThreeFromHole => (board, hole),
    };
    let three = Suits::<Single>::splat(three);
    HighValue::new(two_and_three(
        Suits::splat(two).shape_beside(three),
        three.shape(),
    ))
}

/// The best eight-or-better low from two hole and three board cards. The greater wins, and zero is no low.
pub fn omaha_low_value(hole: CardSet, board: CardSet) -> u16 {
    omaha_low(
        low_ranks(Single::splat(hole.ranks())),
        low_ranks(Single::splat(board.ranks())),
    )
    .get()
}
