//! The error of deals that share [halves](super::halves).
//!
//! A [`Tally`] finds the variance from the sum of each group's share times itself, which is right
//! when groups are independent. Deals with no half in common are. For two that share a half, the
//! product of their shares belongs in that sum too, once in each order.
//!
//! No such pairs need listing. Say that three deals have shares `a`, `b` and `c`, and that the first
//! two have the same left half. Add up the shares by half, and square each total. The lefts give
//! `(a + b)^2 + c^2` and the rights `a^2 + b^2 + c^2`. That has the `2ab` that is wanted, and each
//! deal's own square twice, so the tally's own sum is taken away from it. Weights go the same way.

use super::deals::Pairing;
use crate::engine::tally::Tally;
use crate::lanes::Row;
use crate::limits::PLAYERS;

/// The results of a round of deals, kept until it is known who their kin are.
#[derive(Default)]
pub struct KinResults {
    /// By deal, its trials.
    weights: Vec<u16>,
    /// By seat and then by deal, the sum of its shares of the pot.
    shares: [Vec<u16>; PLAYERS],
    weight_totals: HalfTotals,
    share_totals: HalfTotals,
}

impl KinResults {
    /// Adds the deals of one batch, which had `group` trials in each of its first `lanes`.
    pub fn push<'a>(&mut self, shares: impl Iterator<Item = &'a Row>, lanes: usize, group: u64) {
        self.weights
            .extend(std::iter::repeat_n(group as u16, lanes));
        for (kept, shares) in self.shares.iter_mut().zip(shares) {
            kept.extend_from_slice(&shares.0[..lanes]);
        }
    }

    /// Corrects a tally that has just these deals, each as a group of its own, and forgets them.
    pub fn correct(&mut self, tally: &mut Tally, pairings: &[Pairing]) {
        let last_half = pairings.iter().map(|pair| pair.left.max(pair.right)).max();
        let halves = last_half.unwrap_or(0) as usize + 1;

        let weights = self.weight_totals.of(&self.weights, pairings, halves);
        tally.weight_squares = dot(weights, weights) - tally.weight_squares;
        self.weights.clear();

        for (seat, by_deal) in tally.seats.iter_mut().zip(&mut self.shares) {
            let shares = self.share_totals.of(by_deal, pairings, halves);
            seat.share_squares = dot(shares, shares) - seat.share_squares;
            seat.share_times_weight = dot(shares, weights) - seat.share_times_weight;
            by_deal.clear();
        }
    }
}

/// Room for a total for each left half, and then for each right one.
#[derive(Default)]
struct HalfTotals(Vec<u32>);

impl HalfTotals {
    fn of(&mut self, by_deal: &[u16], pairings: &[Pairing], halves: usize) -> &[u32] {
        self.0.clear();
        self.0.resize(2 * halves, 0);
        let (lefts, rights) = self.0.split_at_mut(halves);
        for (&value, pair) in by_deal.iter().zip(pairings) {
            lefts[pair.left as usize] += u32::from(value);
            rights[pair.right as usize] += u32::from(value);
        }
        &self.0
    }
}

#[inline(always)]
fn dot(some: &[u32], others: &[u32]) -> f64 {
    let products = some.iter().zip(others);
    products
        .map(|(&a, &b)| u64::from(a) * u64::from(b))
        .sum::<u64>() as f64
}
