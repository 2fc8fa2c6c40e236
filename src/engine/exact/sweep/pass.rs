//! One pass up the levels, which finds how each asked hand stands against some counted hands.

use super::sides::{Amount, GradedHand, MAX_CARDS, Sides};
use super::totals::SubsetTotals;
use crate::engine::control::Cancel;
use crate::engine::exact::by_runouts::RunoutResults;
use crate::engine::exact::grades::{LOWS, Low, NO_LOW};
use crate::engine::exact::heads_up::{HeadsUpResult, LowHalf};

/// A pass looks each asked hand up this many times, and adds each counted hand once.
pub const LOOK_UPS_PER_HAND: usize = 3;

/// The legal counted hands that one asked hand does not lose to.
#[derive(Clone, Copy, Default)]
struct NotAbove<A> {
    beaten: A,
    beaten_or_tied: A,
}

/// Room for passes, which is kept to spare allocations.
#[derive(Default)]
pub struct PassRoom<A> {
    totals: Vec<A>,
    /// In the order of the asked hands.
    not_above: Vec<NotAbove<A>>,
}

/// Makes the passes of one runout, and adds up what they find.
pub struct Passes<'a, A> {
    pub sides: &'a Sides<A>,
    pub asked_seat: usize,
    pub has_board: bool,
    pub room: &'a mut PassRoom<A>,
    pub cancel: &'a Cancel,
    pub results: &'a mut RunoutResults,
}

impl<A: Amount> Passes<'_, A> {
    /// Plays each of these hands against each of those. Both lists must have the weakest first, and
    /// the low half must go the same way in all their deals.
    pub fn play(&mut self, asked: &[GradedHand], counted: &[GradedHand], low_half: LowHalf) {
        if asked.is_empty() || counted.is_empty() {
            return;
        }
        let standing = match self.sides.hand_size {
            2 => self.pass::<2>(asked, counted, low_half),
            3 => self.pass::<3>(asked, counted, low_half),
            4 => self.pass::<4>(asked, counted, low_half),
            5 => self.pass::<5>(asked, counted, low_half),
            _ => self.pass::<MAX_CARDS>(asked, counted, low_half),
        };
        standing.settle(low_half, self.asked_seat, &mut self.results.tally);
    }

    /// Fills in the rows, if there are any, and gives the standing of all the asked hands together.
    #[inline(never)]
    fn pass<const SIZE: usize>(
        &mut self,
        asked: &[GradedHand],
        counted: &[GradedHand],
        low_half: LowHalf,
    ) -> HeadsUpResult {
        let sides = self.sides;
        let whole_hands = (!self.has_board).then_some(sides.asked.len());
        let mut totals = SubsetTotals::<A, SIZE>::new(&mut self.room.totals, whole_hands);
        // The counted hand with an asked hand's cards has its low too.
        let ties_with_twin = self.has_board && !matches!(low_half, LowHalf::Won | LowHalf::Lost);
        let not_above = &mut self.room.not_above;
        if not_above.len() < asked.len() {
            not_above.resize(asked.len(), NotAbove::default());
        }

        let mut to_add = counted;
        let mut done = 0;
        while let Some(&GradedHand { level, .. }) = asked.get(done) {
            // A pass over millions of six-card hands takes a second.
            if self.cancel.is_cancelled() {
                totals.clear(counted);
                return HeadsUpResult::default();
            }
            let peers = asked[done..].partition_point(|hand| hand.level == level);
            let hands = &asked[done..][..peers];
            let answers = &mut not_above[done..][..peers];
            done += peers;

            to_add = add_while(&mut totals, to_add, sides, |hand| hand.level < level);
            for (hand, answer) in hands.iter().zip(&mut *answers) {
                answer.beaten = totals.apart_from(hand);
            }
            to_add = add_while(&mut totals, to_add, sides, |hand| hand.level == level);
            for (hand, answer) in hands.iter().zip(answers) {
                answer.beaten_or_tied = totals.apart_from(hand);
            }
        }
        add_while(&mut totals, to_add, sides, |_| true);

        let mut together = HeadsUpResult::default();
        for (hand, answer) in asked.iter().zip(not_above) {
            let mut legal = totals.apart_from(hand);
            if ties_with_twin {
                let twin = sides.counted_amounts[hand.number as usize];
                for total in [&mut legal, &mut answer.beaten_or_tied] {
                    *total = if SIZE.is_multiple_of(2) {
                        *total + twin
                    } else {
                        *total - twin
                    };
                }
            }
            let weight = sides.asked_weights[hand.number as usize] * sides.unit;
            let standing = HeadsUpResult {
                deals: legal.hands(),
                wins: weight * answer.beaten.units(),
                ties: weight * (answer.beaten_or_tied - answer.beaten).units(),
                losses: weight * (legal - answer.beaten_or_tied).units(),
            };
            together.add(standing);
            if let Some(row) = self.results.rows.get_mut(hand.number as usize) {
                standing.credit(low_half, row);
            }
        }
        totals.clear(counted);
        together
    }
}

/// Adds the first hands to the totals for as long as they are due, and gives the rest.
#[inline(always)]
fn add_while<'a, A: Amount, const SIZE: usize>(
    totals: &mut SubsetTotals<A, SIZE>,
    mut hands: &'a [GradedHand],
    sides: &Sides<A>,
    is_due: impl Fn(&GradedHand) -> bool,
) -> &'a [GradedHand] {
    while let [hand, rest @ ..] = hands
        && is_due(hand)
    {
        let amount = A::look_up(&sides.counted_amounts, hand.number as usize);
        totals.add(hand, amount);
        hands = rest;
    }
    hands
}

/// Plays each asked hand against each counted one. Both lists must have the weakest high first,
/// and are left in another order. `room` is kept to spare allocations.
///
/// A scoop depends on both halves at once, but a pass orders hands by the high half alone. So cut
/// both ranges at some low, into the hands with better lows and those with worse:
///
/// ```text
///                    counted, worse low    counted, better low
/// asked, worse low   cut again             the low is lost
/// asked, better low  the low is won        cut again
/// ```
///
/// In two of the four parts the low half is decided, and one pass settles the high half. The other
/// two are cut again, until all their hands have the same low, or none. Each cut is near the middle
/// hand, so on a board with a dozen lows a hand is in about three passes.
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
