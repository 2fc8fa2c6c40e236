//! What each selector has summed so far, and the errors of a sample.
//!
//! Deals are independent but can have weights. For values `x` with weights `w`, the mean is
//! `m = sum(w x) / sum(w)`, and its variance is about `sum(w^2 (x - m)^2) / sum(w)^2`. Multiplied
//! out, that needs only running sums. A count is the mean of a value that is 0 or 1.

use super::column::{LaneSet, LaneValues};
use super::histogram::Histogram;
use crate::engine::{Tally, error_of_share};
use crate::lanes::WIDTH;
use crate::pql::check::CheckedSelector;
use crate::pql::read::Aggregator;

/// The standard error of one value from 0 to 1, at its largest.
const WIDEST_SPREAD: f64 = 0.5;

/// The weights of some deals.
#[derive(Clone, Copy, Default)]
pub struct Weights {
    pub deals: u64,
    pub sum: f64,
    squares: f64,
}

impl Weights {
    #[inline]
    fn add(&mut self, weight: f64) {
        self.deals += 1;
        self.sum += weight;
        self.squares += weight * weight;
    }

    /// So many deals of even weight.
    pub fn even(deals: u64) -> Self {
        Self {
            deals,
            sum: deals as f64,
            squares: deals as f64,
        }
    }

    pub fn add_lanes(&mut self, weights: &[f64; WIDTH], lanes: LaneSet) {
        for lane in lanes.iter() {
            self.add(weights[lane]);
        }
    }

    fn merge(&mut self, other: Self) {
        self.deals += other.deals;
        self.sum += other.sum;
        self.squares += other.squares;
    }

    /// The number of deals of even weight that would tell as much.
    pub fn effective_deals(self) -> f64 {
        if self.deals == 0 {
            0.0
        } else {
            self.sum * self.sum / self.squares
        }
    }

    /// The standard error of something that has this share of the weight.
    fn error_of(self, share: f64) -> f64 {
        let deals = self.effective_deals();
        error_of_share(
            share,
            (share * (1.0 - share) / deals).max(0.0).sqrt(),
            deals,
        )
    }
}

#[derive(Clone)]
pub struct SelectorSums {
    /// Of the deals in which it has a value.
    pub weights: Weights,
    weighted_values: f64,
    /// The sums of `w^2 x` and of `w^2 x^2`.
    cross_terms: f64,
    square_terms: f64,
    pub least: f64,
    pub greatest: f64,
    pub histogram: Histogram,
}

impl SelectorSums {
    fn new() -> Self {
        Self {
            weights: Weights::default(),
            weighted_values: 0.0,
            cross_terms: 0.0,
            square_terms: 0.0,
            least: f64::INFINITY,
            greatest: f64::NEG_INFINITY,
            histogram: Histogram::default(),
        }
    }

    /// For a count of which only the mean is known.
    pub fn of_mean(mean: f64, weights: Weights) -> Self {
        Self {
            weights,
            weighted_values: mean * weights.sum,
            least: mean,
            greatest: mean,
            ..Self::new()
        }
    }

    pub fn add(
        &mut self,
        selector: &CheckedSelector,
        values: &LaneValues,
        weights: &[f64; WIDTH],
        lanes: LaneSet,
    ) {
        match selector.aggregator {
            Aggregator::Count => {
                for lane in lanes.iter() {
                    self.add_number(f64::from(u8::from(values[lane].is_true())), weights[lane]);
                }
            }
            Aggregator::Avg | Aggregator::Min | Aggregator::Max => {
                for lane in lanes.iter().filter(|&lane| !values[lane].is_none()) {
                    self.add_number(values[lane].as_number(), weights[lane]);
                }
            }
            Aggregator::Histogram => {
                self.weights.add_lanes(weights, lanes);
                for lane in lanes.iter() {
                    self.histogram
                        .add(values[lane], selector.kind, weights[lane]);
                }
            }
        }
    }

    #[inline]
    fn add_number(&mut self, number: f64, weight: f64) {
        let weighted = weight * number;
        self.weights.add(weight);
        self.weighted_values += weighted;
        self.cross_terms += weight * weighted;
        self.square_terms += weighted * weighted;
        self.least = self.least.min(number);
        self.greatest = self.greatest.max(number);
    }

    fn merge(&mut self, other: Self) {
        self.weights.merge(other.weights);
        self.weighted_values += other.weighted_values;
        self.cross_terms += other.cross_terms;
        self.square_terms += other.square_terms;
        self.least = self.least.min(other.least);
        self.greatest = self.greatest.max(other.greatest);
        self.histogram.merge(other.histogram);
    }

    /// There must have been a value. Rounding never takes the mean past those that were seen.
    pub fn mean(&self) -> f64 {
        (self.weighted_values / self.weights.sum).clamp(self.least, self.greatest)
    }

    /// For a count, its share of the trials as a number of them.
    pub fn times_true(&self) -> u64 {
        match self.weights.deals {
            0 => 0,
            deals => (self.mean() * deals as f64).round() as u64,
        }
    }

    /// In a sample. A histogram has that of its least sure row, and an extreme has none.
    pub fn std_error(&self, selector: &CheckedSelector) -> Option<f64> {
        let weights = self.weights;
        match selector.aggregator {
            _ if weights.deals == 0 => None,
            Aggregator::Min | Aggregator::Max => None,
            Aggregator::Histogram => {
                let errors = self
                    .histogram
                    .weights()
                    .map(|weight| weights.error_of(weight / weights.sum));
                errors.reduce(f64::max)
            }
            Aggregator::Avg if !selector.kind.is_share() => self.measured_error(),
            Aggregator::Avg | Aggregator::Count => {
                let measured = self.measured_error().unwrap_or(WIDEST_SPREAD);
                Some(error_of_share(
                    self.mean(),
                    measured,
                    weights.effective_deals(),
                ))
            }
        }
    }

    /// One value says nothing of the spread.
    fn measured_error(&self) -> Option<f64> {
        let deals = self.weights.deals as f64;
        let mean = self.mean();
        let deviations =
            self.square_terms - 2.0 * mean * self.cross_terms + mean * mean * self.weights.squares;
        // Rounding can leave the sum just under zero.
        (deals > 1.0)
            .then(|| (deviations.max(0.0) * deals / (deals - 1.0)).sqrt() / self.weights.sum)
    }

    /// The error on a scale from 0 to 1, where a plain number's scale is the values that were seen.
    fn scaled_error(&self, selector: &CheckedSelector) -> f64 {
        let is_plain_number = selector.aggregator == Aggregator::Avg && !selector.kind.is_share();
        let scale = if is_plain_number {
            self.greatest - self.least
        } else {
            1.0
        };
        match self.std_error(selector) {
            Some(error) if scale > 0.0 => error / scale,
            Some(_) | None => 0.0,
        }
    }
}

/// The sums of a chunk, or of all so far.
#[derive(Clone)]
pub struct Sums {
    /// All the deals, and those that the `where` kept.
    pub dealt: Weights,
    pub kept: Weights,
    pub selectors: Vec<SelectorSums>,
}

impl Sums {
    pub fn new(selectors: usize) -> Self {
        Self {
            dealt: Weights::default(),
            kept: Weights::default(),
            selectors: vec![SelectorSums::new(); selectors],
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.dealt.merge(other.dealt);
        self.kept.merge(other.kept);
        for (sums, other) in self.selectors.iter_mut().zip(other.selectors) {
            sums.merge(other);
        }
    }

    /// How far a sample has come towards this standard error, from 0 to 1.
    pub fn progress_to(&self, wanted_error: f64, selectors: &[CheckedSelector]) -> f64 {
        // An extreme has no error, and a value that never varied shows none. For those, a run goes
        // on until it would have met anything that is not rarer than the error.
        let deals = self.kept.effective_deals();
        let by_deals = deals / Tally::FIRM_GROUPS.max(wanted_error.recip());

        let errors = self
            .selectors
            .iter()
            .zip(selectors)
            .map(|(sums, selector)| sums.scaled_error(selector));
        let by_width = (wanted_error / errors.fold(0.0, f64::max)).powi(2);
        by_width.min(by_deals).min(1.0)
    }
}
