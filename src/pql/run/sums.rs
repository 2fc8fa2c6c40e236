//! What each selector has summed so far, and the errors of a sample.
//!
//! A count is the mean of a value that is 0 or 1.
//!
//! Where the equities inside the deals are sampled, the same answer serves many deals, so its noise
//! does not average out with more of them. To measure what it does to a result, every deal is also
//! summed in some *replicates*, each of which adds as much noise to the equities again. How far their
//! results lie from the real one is how far that lies from the truth.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::column::{LaneSet, LaneValues, Strings};
use crate::engine::{Errors, Moments, Showdowns};
use crate::findings::Aggregator;
use crate::game::Game;
use crate::lanes::WIDTH;
use crate::pql::check::CheckedSelector;
use crate::pql::value::{Kind, NONE_WORD, TOLERANCE, Value};

pub const REPLICATES: usize = 16;

/// So few replicates measure an error roughly. This is Student's t for their number, over the normal 1.96.
const FOR_FEW_REPLICATES: f64 = 1.082;

#[derive(Clone)]
pub struct SelectorSums {
    /// Of the deals in which it has a value. A histogram uses only their weights.
    pub values: Moments,
    pub least: f64,
    pub greatest: f64,
    pub histogram: Histogram,
}

impl SelectorSums {
    fn new() -> Self {
        Self {
            values: Moments::default(),
            least: f64::INFINITY,
            greatest: f64::NEG_INFINITY,
            histogram: Histogram::default(),
        }
    }

    /// For a count of which only the mean is known.
    pub fn of_mean(mean: f64, deals: u64) -> Self {
        Self {
            values: Moments::of_hits(mean * deals as f64, deals),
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
                add_weights(&mut self.values, weights, lanes);
                for lane in lanes.iter() {
                    self.histogram
                        .add(values[lane], selector.kind, weights[lane]);
                }
            }
        }
    }

    #[inline]
    fn add_number(&mut self, number: f64, weight: f64) {
        self.values.add_weighted(number, weight);
        self.least = self.least.min(number);
        self.greatest = self.greatest.max(number);
    }

    fn merge(&mut self, other: Self) {
        self.values.merge(other.values);
        self.least = self.least.min(other.least);
        self.greatest = self.greatest.max(other.greatest);
        self.histogram.merge(other.histogram);
    }

    /// There must have been a value. Rounding never takes the mean past those that were seen.
    pub fn mean(&self) -> f64 {
        self.values.mean().clamp(self.least, self.greatest)
    }

    /// For a count, its share of the trials as a number of them.
    pub fn times_true(&self) -> u64 {
        (self.values.mean() * self.values.samples as f64).round() as u64
    }

    /// The error from which deals were sampled. A histogram has that of its least sure row, and an
    /// extreme has none.
    fn sampling_error(&self, selector: &CheckedSelector) -> Option<f64> {
        let values = &self.values;
        match selector.aggregator {
            _ if values.samples == 0 => None,
            Aggregator::Min | Aggregator::Max => None,
            Aggregator::Histogram => {
                let rows = self
                    .histogram
                    .weights()
                    .map(|weight| values.share_of_weight(weight / values.weight));
                rows.map(|row| row.std_error).reduce(f64::max)
            }
            Aggregator::Avg if !selector.kind.is_share() => values.measured_error(),
            Aggregator::Avg | Aggregator::Count => Some(values.share().std_error),
        }
    }

    /// How far the same selector's result is in a replicate.
    fn distance_to(&self, replicate: &Self, selector: &CheckedSelector) -> f64 {
        match selector.aggregator {
            _ if self.values.samples == 0 || replicate.values.samples == 0 => 0.0,
            Aggregator::Avg | Aggregator::Count => self.mean() - replicate.mean(),
            Aggregator::Histogram => self.histogram.distance_to(&replicate.histogram),
            Aggregator::Min | Aggregator::Max => 0.0,
        }
    }

    /// What a precision is a share of. A plain number's scale is the values that were seen.
    fn scale(&self, selector: &CheckedSelector) -> f64 {
        let is_plain_number = selector.aggregator == Aggregator::Avg && !selector.kind.is_share();
        if is_plain_number && self.greatest > self.least {
            self.greatest - self.least
        } else {
            1.0
        }
    }
}

/// Counts deals, whatever their values.
pub fn add_weights(deals: &mut Moments, weights: &[f64; WIDTH], lanes: LaneSet) {
    for lane in lanes.iter() {
        deals.add_weighted(0.0, weights[lane]);
    }
}

/// The sums of a chunk, or of all so far.
#[derive(Clone)]
pub struct Sums {
    /// All the deals, and those that the `where` kept.
    pub dealt: Moments,
    pub kept: Moments,
    pub selectors: Vec<SelectorSums>,
    /// By replicate, and then by selector. There are none unless some equity is sampled.
    pub replicates: Vec<Vec<SelectorSums>>,
}

impl Sums {
    pub fn new(selectors: usize, replicates: usize) -> Self {
        let selectors = vec![SelectorSums::new(); selectors];
        Self {
            dealt: Moments::default(),
            kept: Moments::default(),
            replicates: vec![selectors.clone(); replicates],
            selectors,
        }
    }

    pub fn all_selectors(&mut self) -> impl Iterator<Item = &mut Vec<SelectorSums>> {
        [&mut self.selectors]
            .into_iter()
            .chain(&mut self.replicates)
    }

    pub fn merge(&mut self, other: Self) {
        self.dealt.merge(other.dealt);
        self.kept.merge(other.kept);
        let others = [other.selectors]
            .into_iter()
            .chain(other.replicates)
            .flatten();
        for (sums, other) in self.all_selectors().flatten().zip(others) {
            sums.merge(other);
        }
    }

    /// The error of the selector at this place that comes from which deals were sampled.
    pub fn sampling_error(&self, place: usize, selector: &CheckedSelector) -> Option<f64> {
        self.selectors[place].sampling_error(selector)
    }

    /// The error that comes from the sampled equities inside the deals.
    pub fn inner_error(&self, place: usize, selector: &CheckedSelector) -> f64 {
        let distances = self
            .replicates
            .iter()
            .map(|replicate| self.selectors[place].distance_to(&replicate[place], selector));
        FOR_FEW_REPLICATES
            * distances
                .map(|distance| distance * distance)
                .collect::<Moments>()
                .mean()
                .sqrt()
    }

    /// The largest errors on the scale of a precision, where a histogram's are those of rows.
    pub fn largest_errors(
        &self,
        selectors: &[CheckedSelector],
        error_of: impl Fn(usize, &CheckedSelector) -> f64,
    ) -> Errors {
        let mut errors = Errors {
            samples: self.kept.effective_samples(),
            ..Errors::default()
        };
        for (place, (sums, selector)) in self.selectors.iter().zip(selectors).enumerate() {
            let largest = match selector.aggregator {
                Aggregator::Histogram => &mut errors.rows,
                _ => &mut errors.headline,
            };
            *largest = largest.max(error_of(place, selector) / sums.scale(selector));
        }
        errors
    }
}

const HUNDRED: f64 = 100.0;

/// The rows sort as they are printed.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum RowKey {
    None,
    Step(i64),
    Text(String),
}

/// The weight of each row.
///
/// An equity's row `k` is above `k`% and up to `k + 1`%, and zero joins row 0, so one half is in row
/// 49. That is how ProPokerTools has it. Other reals are rounded to two decimals.
#[derive(Clone, Default)]
pub struct Histogram {
    /// A chunk gathers its rows here, by their step, which is quicker.
    gathered: FxHashMap<Option<i64>, f64>,
    rows: BTreeMap<RowKey, f64>,
}

/// A whole number for each row, in the order of the values.
#[inline]
fn step_of(value: Value, kind: Kind) -> Option<i64> {
    let number = value.as_number();
    let step = match kind {
        Kind::Equity => (((number - TOLERANCE) * HUNDRED).ceil() - 1.0).max(0.0),
        Kind::Real => ((number + TOLERANCE) * HUNDRED).round(),
        Kind::Fraction => (number * f64::from(Showdowns::POT_PARTS)).round(),
        _ => number,
    };
    (!value.is_none()).then_some(step as i64)
}

fn label(step: i64, kind: Kind, game: Game) -> String {
    let step = step as f64;
    match kind {
        Kind::Real => format!("{:.2}", step / HUNDRED),
        Kind::Fraction => Value::number(step / f64::from(Showdowns::POT_PARTS)).printed(kind, game),
        _ => Value::number(step).printed(kind, game),
    }
}

impl Histogram {
    #[inline]
    pub fn add(&mut self, value: Value, kind: Kind, weight: f64) {
        *self.gathered.entry(step_of(value, kind)).or_default() += weight;
    }

    /// Ends a chunk. A string's value means something only in that chunk, so it gives way to its text.
    pub fn close(&mut self, kind: Kind, strings: &Strings) {
        for (step, weight) in self.gathered.drain() {
            let key = match step {
                None => RowKey::None,
                Some(step) if kind == Kind::Text => {
                    RowKey::Text(strings.text((step as usize).into()).to_owned())
                }
                Some(step) => RowKey::Step(step),
            };
            self.rows.insert(key, weight);
        }
    }

    pub fn merge(&mut self, other: Self) {
        for (key, weight) in other.rows {
            *self.rows.entry(key).or_default() += weight;
        }
    }

    pub fn weights(&self) -> impl ExactSizeIterator<Item = f64> {
        self.rows.values().copied()
    }

    /// The largest difference in any row's share.
    pub fn distance_to(&self, other: &Self) -> f64 {
        let totals = [self, other].map(|histogram| histogram.weights().sum::<f64>());
        let share = |histogram: &Self, total: f64, key| {
            histogram.rows.get(key).map_or(0.0, |weight| weight / total)
        };
        let keys = self.rows.keys().chain(other.rows.keys());
        keys.map(|key| (share(self, totals[0], key) - share(other, totals[1], key)).abs())
            .fold(0.0, f64::max)
    }

    /// In the order of the weights.
    pub fn labels(&self, kind: Kind, game: Game) -> impl Iterator<Item = String> {
        self.rows.keys().map(move |key| match key {
            RowKey::None => NONE_WORD.to_owned(),
            RowKey::Step(step) => label(*step, kind, game),
            RowKey::Text(text) => text.clone(),
        })
    }
}
