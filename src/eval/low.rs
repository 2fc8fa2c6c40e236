//! Ace-to-five lows, in lanes and one at a time.
//!
//! With the ace in the lowest bit, the mask of a low's five ranks is smaller the better the low is:
//! 7-5-4-3-2 is `0101_1110`, and 7-6-3-2-A is `0110_0111`. The mask is then inverted, so that the
//! greater strength wins here too.

use std::cmp::Reverse;
use std::fmt;

use super::shape::{ONE_CARD, RANK_BITS, RanksHeld, ace_low};
use super::single::{HAND_SIZE, omaha_low_value};
use super::strength::Strength;
use crate::cards::{CardSet, Rank, Suit};
use crate::lanes::Lanes;

/// The ranks from ace to eight, with the ace lowest.
const ACE_TO_EIGHT: u16 = 0xff;

/// The lowest `count` bits that are set, or all when there are fewer.
#[inline(always)]
fn lowest<V: Lanes>(bits: V, count: usize) -> V {
    let mut rest = bits;
    for _ in 0..count {
        rest = rest.without_lowest();
    }
    bits ^ rest
}

/// Not zero in the lanes that have `count` bits or more.
#[inline(always)]
fn has_bits<V: Lanes>(bits: V, count: usize) -> V {
    bits ^ lowest(bits, count - 1)
}

/// Those of the ranks that can be in an eight-or-better low, with the ace lowest.
#[inline(always)]
pub fn low_ranks<V: Lanes>(ranks: V) -> V {
    ace_low(ranks) & V::splat(ACE_TO_EIGHT)
}

/// The best low from any five of these [`low_ranks`], or zero when there is none.
#[inline(always)]
pub fn eight_or_better<V: Lanes>(low: V) -> V {
    // One bit more is inverted than the ranks have, which marks a low as present.
    let inverted = lowest(low, 5) ^ V::splat(ACE_TO_EIGHT << 1 | 1);
    inverted.given(has_bits(low, 5))
}

/// The best low from two of the hole's [`low_ranks`] and three of the board's, or zero.
///
/// Five ranks can be split that way exactly when at most two are only in the hole and at most three
/// are only on the board. So keep the lowest few of each kind, and any five of what is left will
/// do. `A-2-3-4` on `4-5-7` keeps `A-2` from the hole, `5-7` from the board, and the shared four.
#[inline(always)]
pub fn omaha_low<V: Lanes>(hole: V, board: V) -> V {
    let only_in_hole = lowest(hole & !board, 2);
    let only_on_board = lowest(board & !hole, 3);
    eight_or_better(only_in_hole | only_on_board | (hole & board))
}

/// The best low from any five of seven cards, pairs and all.
#[inline(always)]
pub fn razz<V: Lanes>(ranks: RanksHeld<V>) -> Strength<V> {
    let once = ace_low(ranks.once);
    let twice = ace_low(ranks.twice);
    let under_five_ranks = has_bits(once, 5).is_zero();
    let under_four_ranks = has_bits(once, 4).is_zero();
    let under_three_ranks = has_bits(once, 3).is_zero();

    // Four ranks make one pair, and three make two pairs. Two ranks are held four and three times,
    // and make a full house of the lower.
    let has_two_pairs = under_four_ranks & !under_three_ranks;
    let paired = has_two_pairs.select(lowest(twice, 2), lowest(twice, 1)) & under_five_ranks;

    // Each rank short of five is a worse category, which is counted above the paired ranks.
    let step = V::splat(ONE_CARD);
    let category =
        (step & under_five_ranks) + (step & under_four_ranks) + (step & under_three_ranks);
    Strength::new(!(category | paired), lowest(once, 5) ^ V::splat(RANK_BITS))
}

/// Each card of a low is one digit of a number: its height, from 1 for the ace to 13 for the king.
const DIGIT_BITS: usize = 4;
const DIGIT_MASK: u32 = (1 << DIGIT_BITS) - 1;
/// The worst of the badnesses is below this.
const BADNESS_END: u32 = 1 << (DIGIT_BITS * HAND_SIZE + u8::BITS as usize);
/// The height of the highest card that a qualifying low may have.
const QUALIFIER: usize = 8;

/// An ace-to-five low, which is displayed as `7643A`. The better low is the greater.
///
/// The best five are the lowest different ranks. Where those are too few, a second card of a rank is
/// taken, lowest first, and then a third: `AA22233` gives `A23`, then `A` and `2`, which is `22AA3`.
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
