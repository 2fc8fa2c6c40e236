//! How far estimates are from the true chances of their hands.
//!
//! A hand's true chance `p` is not known, but it is measured: the hand is dealt real opponents many
//! more times. Setting an estimate `e` against that share would blame it for the noise of the
//! measurement too. So the squared miss is multiplied out, as `e² - 2ep + p²`, and each term is
//! measured without bias. The share of the deals that were won stands for `p`. The share of the
//! pairs of different deals that were both won stands for `p²`.
//!
//! Say that a hand was estimated at 20% and wins 3 of 10 deals. It wins both deals in 3 × 2 of the
//! 10 × 9 pairs, so its term is 0.2² - 2 × 0.2 × 0.3 + 6/90, which is -0.013. One hand's term may
//! be negative like this. It is the mean over many hands that is right.

use crate::engine::{Moments, TrueChance};

/// The squared misses of one estimator, in the order of the hands.
///
/// They are kept apart, and not added up as they come, so that the rounding of their sum does not
/// depend on how the work was cut up. The engine measures only a few thousand hands.
#[derive(Clone, Default)]
pub struct SquaredMisses(Vec<f64>);

impl SquaredMisses {
    pub fn add(&mut self, percent: u8, truth: TrueChance) {
        let estimate = f64::from(percent) / 100.0;
        let wins = f64::from(truth.wins);
        let deals = f64::from(truth.deals);

        let chance = wins / deals;
        let chance_squared = chance * (wins - 1.0) / (deals - 1.0);
        let squared_miss = estimate * estimate - 2.0 * estimate * chance + chance_squared;
        self.0.push(squared_miss);
    }

    /// Takes in the misses of later hands.
    pub fn merge(&mut self, later: Self) {
        self.0.extend(later.0);
    }

    pub fn hands(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn mean(&self) -> Option<f64> {
        (!self.0.is_empty()).then(|| self.moments().mean())
    }

    pub fn std_error(&self) -> Option<f64> {
        self.moments().measured_error()
    }

    fn moments(&self) -> Moments {
        self.0.iter().copied().collect()
    }
}
