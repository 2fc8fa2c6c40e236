//! Ace-to-five lows.
//!
//! With the ace in the lowest bit, the mask of a low's five ranks is smaller the better the low is:
//! 7-5-4-3-2 is `0101_1110`, and 7-6-3-2-A is `0110_0111`. The mask is then inverted, so that the
//! greater strength wins here too.

use super::shape::{ONE_CARD, RANK_BITS, RanksHeld, ace_low};
use super::strength::Strength;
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
