//! One pass up the levels, which finds how each asked hand stands against some counted hands.

use super::amount::Amount;
use super::sides::{GradedHand, MOST_CARDS, Sides};
use super::totals::SubsetTotals;
use crate::engine::control::Cancel;
use crate::engine::exact::by_scenes::SceneResults;
use crate::engine::exact::standing::{LowHalf, Standing};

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

/// Makes the passes of one scene, and adds up what they find.
pub struct Passes<'a, A> {
    pub sides: &'a Sides<A>,
    pub asked_seat: usize,
    pub room: &'a mut PassRoom<A>,
    pub cancel: &'a Cancel,
    pub results: &'a mut SceneResults,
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
            _ => self.pass::<MOST_CARDS>(asked, counted, low_half),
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
    ) -> Standing {
        let sides = self.sides;
        let mut totals = SubsetTotals::<A, SIZE>::new(&mut self.room.totals, sides.asked.len());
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
                return Standing::default();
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

        let mut together = Standing::default();
        for (hand, answer) in asked.iter().zip(not_above) {
            let legal = totals.apart_from(hand);
            let weight = sides.asked_weights[hand.number as usize] * sides.unit;
            let standing = Standing {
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
