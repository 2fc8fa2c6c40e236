//! One ace-to-five low, from any number of cards.
//!
//! The best five are the lowest different ranks. Where those are too few, a second card of a rank is
//! taken, lowest first, and then a third: `AA22233` gives `A23`, then `A` and `2`, which is `22AA3`.

use std::cmp::Reverse;
use std::fmt;

use super::single::{HAND_SIZE, omaha_low_value};
use crate::cards::{CardSet, Rank, Suit};

/// Each card of a low is one digit of a number: its height, from 1 for the ace to 13 for the king.
const DIGIT_BITS: usize = 4;
const DIGIT_MASK: u32 = (1 << DIGIT_BITS) - 1;
/// The worst of the badnesses is below this.
const BADNESS_END: u32 = 1 << (DIGIT_BITS * HAND_SIZE + u8::BITS as usize);
/// The height of the highest card that a qualifying low may have.
const QUALIFIER: usize = 8;

/// An ace-to-five low, which is displayed as `7643A`. The better low is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LowValue(u32);

fn rank_of_height(height: usize) -> Rank {
    Rank::at((height + Rank::ACE.index() - 1) % Rank::COUNT)
}

impl LowValue {
    pub(crate) const NO_LOW: Self = Self(0);

    /// The best low of five cards or more, pairs and all.
    pub(crate) fn of(cards: CardSet) -> Self {
        Self::up_to(cards, Rank::COUNT, Suit::COUNT)
    }

    /// The best low of five different ranks up to eight.
    pub(crate) fn qualified(cards: CardSet) -> Self {
        Self::up_to(cards, QUALIFIER, 1)
    }

    /// The same from two hole cards and three board cards.
    pub(crate) fn in_omaha(hole: CardSet, board: CardSet) -> Self {
        // That value has a zero for each height in the low.
        let value = omaha_low_value(hole, board);
        let heights = (1..=QUALIFIER).filter(|height| value != 0 && value >> (height - 1) & 1 == 0);
        Self::qualified(
            heights
                .map(|height| CardSet::of_rank(rank_of_height(height)))
                .collect(),
        )
    }

    fn up_to(cards: CardSet, highest: usize, most_of_a_rank: usize) -> Self {
        let mut taken = [0; Rank::COUNT + 1];
        let mut five = [0; HAND_SIZE];
        let mut count = 0;
        for copy in 1..=most_of_a_rank {
            for (height, taken) in taken.iter_mut().enumerate().take(highest + 1).skip(1) {
                if count < HAND_SIZE
                    && (cards & CardSet::of_rank(rank_of_height(height))).len() >= copy
                {
                    *taken = copy;
                    five[count] = height;
                    count += 1;
                }
            }
        }
        if count < HAND_SIZE {
            return Self::NO_LOW;
        }

        // The squares of the repeats add up to more for each worse kind: 5 for no pair, 7 for one
        // pair, 9 for two, and so on.
        five.sort_unstable_by_key(|&height| Reverse((taken[height], height)));
        let kind: usize = taken.iter().map(|copies| copies * copies).sum();
        let badness = five
            .into_iter()
            .fold(kind, |digits, height| digits << DIGIT_BITS | height);
        Self(BADNESS_END - badness as u32)
    }

    pub(crate) fn exists(self) -> bool {
        self != Self::NO_LOW
    }

    /// One number, which is greater for the better low.
    pub(crate) fn packed(self) -> u32 {
        self.0
    }

    pub(crate) fn from_packed(packed: u32) -> Self {
        Self(packed)
    }
}

/// `7643A`, or `no low`.
impl fmt::Display for LowValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.exists() {
            return f.write_str("no low");
        }
        let badness = BADNESS_END - self.0;
        for place in (0..HAND_SIZE).rev() {
            let height = badness >> (DIGIT_BITS * place) & DIGIT_MASK;
            rank_of_height(height as usize).fmt(f)?;
        }
        Ok(())
    }
}
