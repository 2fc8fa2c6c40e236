//! A split pot as a sum of passes.
//!
//! A scoop depends on both halves at once, but a pass orders hands by the high half alone. So cut
//! both ranges at some low, into the hands with better lows and those with worse:
//!
//! ```text
//!                    counted, worse low    counted, better low
//! asked, worse low   cut again             the low is lost
//! asked, better low  the low is won        cut again
//! ```
//!
//! In two of the four parts the low half is decided, and one pass settles the high half. The other
//! two are cut again, until all their hands have the same low, or none. Each cut is near the middle
//! hand, so on a board with a dozen lows a hand is in about three passes.

use super::amount::Amount;
use super::pass::{LOOK_UPS_PER_HAND, Passes};
use super::sides::GradedHand;
use crate::engine::exact::grades::{LOWS, Low, NO_LOW};
use crate::engine::exact::standing::LowHalf;

/// Plays each asked hand against each counted one. Both lists must have the weakest high first,
/// and are left in another order. `room` is kept to spare allocations.
pub fn play_split_pot<A: Amount>(
    passes: &mut Passes<A>,
    asked: &mut [GradedHand],
    counted: &mut [GradedHand],
    room: &mut Vec<GradedHand>,
) {
    let groups = low_groups(asked, counted);
    play_groups(passes, &groups, asked, counted, room);
}

/// The hands that have one low.
#[derive(Clone, Copy, Default)]
struct LowGroup {
    low: Low,
    asked: usize,
    counted: usize,
}

impl LowGroup {
    fn work(&self) -> usize {
        LOOK_UPS_PER_HAND * self.asked + self.counted
    }
}

/// The lows that any hand has, worst first.
fn low_groups(asked: &[GradedHand], counted: &[GradedHand]) -> Vec<LowGroup> {
    let mut groups: Vec<LowGroup> = (0..LOWS as Low)
        .map(|low| LowGroup {
            low,
            ..LowGroup::default()
        })
        .collect();
    for hand in asked {
        groups[usize::from(hand.low)].asked += 1;
    }
    for hand in counted {
        groups[usize::from(hand.low)].counted += 1;
    }
    groups.retain(|group| group.work() > 0);
    groups
}

/// As [`play_split_pot`], for the hands of just these groups.
fn play_groups<A: Amount>(
    passes: &mut Passes<A>,
    groups: &[LowGroup],
    asked: &mut [GradedHand],
    counted: &mut [GradedHand],
    room: &mut Vec<GradedHand>,
) {
    if asked.is_empty() || counted.is_empty() {
        return;
    }
    if let [only] = groups {
        let low_half = if only.low == NO_LOW {
            LowHalf::Unclaimed
        } else {
            LowHalf::Shared
        };
        return passes.play(asked, counted, low_half);
    }

    let (worse_groups, better_groups) = groups.split_at(middle(groups));
    let cut = better_groups[0].low;
    let (worse_asked, better_asked) = split_by_low(asked, cut, room);
    let (worse_counted, better_counted) = split_by_low(counted, cut, room);

    passes.play(better_asked, worse_counted, LowHalf::Won);
    passes.play(worse_asked, better_counted, LowHalf::Lost);
    play_groups(passes, worse_groups, worse_asked, worse_counted, room);
    play_groups(passes, better_groups, better_asked, better_counted, room);
}

/// How many groups, of two or more, come closest to half of the work without being none or all.
fn middle(groups: &[LowGroup]) -> usize {
    let work_of = |groups: &[LowGroup]| groups.iter().map(LowGroup::work).sum::<usize>();
    let imbalance = |&cut: &usize| work_of(&groups[..cut]).abs_diff(work_of(&groups[cut..]));
    (1..groups.len()).min_by_key(imbalance).unwrap_or(1)
}

/// The hands with a low worse than `cut`, and the others, each in the order that they were in.
fn split_by_low<'a>(
    hands: &'a mut [GradedHand],
    cut: Low,
    room: &mut Vec<GradedHand>,
) -> (&'a mut [GradedHand], &'a mut [GradedHand]) {
    if room.len() < hands.len() {
        room.resize(hands.len(), GradedHand::default());
    }

    // Each hand is written to both lists and kept in one, so there is no branch to mispredict.
    let mut worse = 0;
    for seen in 0..hands.len() {
        let hand = hands[seen];
        hands[worse] = hand;
        room[seen - worse] = hand;
        worse += usize::from(hand.low < cut);
    }

    let (worse_hands, better_hands) = hands.split_at_mut(worse);
    better_hands.copy_from_slice(&room[..better_hands.len()]);
    (worse_hands, better_hands)
}
