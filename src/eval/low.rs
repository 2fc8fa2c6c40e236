//! Ace-to-five lows. Strengths are inverted, so that the greater one wins here too.

use super::shape::{ONE_CARD, RANK_BITS, ace_low};
use super::{RanksHeld, Strength};
use crate::lanes::Lanes;

/// The lowest `count` bits, or all when there are fewer.
#[inline(always)]
fn lowest<V: Lanes>(bits: V, count: usize) -> V {
    let mut rest = bits;
    for _ in 0..count {
        rest = rest.without_lowest();
    }
    bits ^ rest
}

/// Zero in the lanes with fewer than `count` bits.
#[inline(always)]
fn has_bits<V: Lanes>(bits: V, count: usize) -> V {
    bits ^ lowest(bits, count - 1)
}

/// The ranks from ace to eight, ace lowest.
#[inline(always)]
pub fn low_ranks<V: Lanes>(ranks: V) -> V {
    ace_low(ranks) & V::splat(0xff)
}

/// The best low from any five of these [`low_ranks`]; zero when there is none.
#[inline(always)]
pub fn eight_or_better<V: Lanes>(low: V) -> V {
    (lowest(low, 5) ^ V::splat(0x1ff)).given(has_bits(low, 5))
}

/// The best low from two of the hole's [`low_ranks`] and three of the board's; zero when there is none.
///
/// Five ranks split that way exactly when at most two are only in the hole and at most three only
/// on the board. So keep the lowest few of each kind, and any five of what is left will do.
#[inline(always)]
pub fn omaha_low<V: Lanes>(hole: V, board: V) -> V {
    eight_or_better(lowest(hole & !board, 2) | lowest(board & !hole, 3) | (hole & board))
}

/// The best low from any five of seven cards, pairs and all.
#[inline(always)]
pub fn razz<V: Lanes>(ranks: RanksHeld<V>) -> Strength<V> {
    let RanksHeld { once, twice, .. } = ranks.ace_low();
    let (under_five, under_four, under_three) = (
        has_bits(once, 5).is_zero(),
        has_bits(once, 4).is_zero(),
        has_bits(once, 3).is_zero(),
    );
    // Four ranks make one pair and three make two pairs. Two ranks are held four and three times,
    // and make a full house of the lower.
    let two_pairs = under_four & !under_three;
    let paired = two_pairs.select(lowest(twice, 2), lowest(twice, 1)) & under_five;
    let step = V::splat(ONE_CARD);
    let badness = ((step & under_five) + (step & under_four) + (step & under_three)) | paired;
    Strength::new(!badness, lowest(once, 5) ^ V::splat(RANK_BITS))
}
