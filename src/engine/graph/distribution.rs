//! A graph's points, gathered by whole percent of equity.
//!
//! Where each point's equity is itself sampled, its noise blurs the curve. To see by how much, the
//! points are gathered a second time with as much noise added again. That moves the curve about as
//! far as the first noise did.

use std::ops::RangeInclusive;

use crate::cards::CardSet;
use crate::engine::Errors;
use crate::engine::estimate::{Estimate, Moments};
use crate::engine::tally::Tally;

/// One for each whole percent from 0 to 100.
const BINS: usize = 101;

/// Keeps an equity of exactly 29% out of the bin for 28%, where rounding would put it.
const ROUNDING_ALLOWANCE: f64 = 1e-9;

/// Four steps that stand for a normal distribution: their mean is 0 and their variance 1.
const NOISE_STEPS: [f64; 4] = [-1.38, -0.31, 0.31, 1.38];

/// The cards that are known at a point.
#[derive(Clone, Debug, PartialEq)]
pub struct PointCards {
    /// Every seat's hand, or only the player's own when the others stay ranges.
    pub hands: Vec<CardSet>,
    pub board: CardSet,
    /// The cards that a second board has been dealt beyond its known ones.
    pub new_on_second_board: CardSet,
}

/// A point's equity, and how well it is known.
#[derive(Clone, Copy)]
pub struct PointEquity {
    estimate: Estimate,
    /// By the spread of its trials alone.
    measured_error: f64,
}

impl PointEquity {
    pub fn exact(equity: f64) -> Self {
        Self {
            estimate: Estimate::exact(equity),
            measured_error: 0.0,
        }
    }

    pub fn of(tally: &Tally, seat: usize) -> Self {
        Self {
            estimate: tally.estimate(seat),
            measured_error: tally.measured_error(seat),
        }
    }

    /// The whole percents that are within so many of its standard errors. Every point reaches 0%.
    pub fn percents_within(self, errors: f64) -> RangeInclusive<usize> {
        let reach = errors * self.measured_error;
        bin_of(self.estimate.mean - reach) + 1..=bin_of(self.estimate.mean + reach)
    }
}

/// One deal of the next street.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    pub cards: PointCards,
    pub equity: f64,
}

/// The points whose equity rounds down to one whole percent.
#[derive(Clone, Debug, Default)]
pub struct Bin {
    pub weight: f64,
    /// What the weight would be with the noise of the points added again.
    blurred_weight: f64,
    /// The first of them that was seen.
    pub example: Option<Point>,
}

/// An equity that need be no whole percent, and the weight of the points that reach it.
#[derive(Clone, Copy, Debug)]
struct Threshold {
    equity: f64,
    weight: f64,
}

/// How the points are spread, so far or at the end of a run.
#[derive(Clone, Debug)]
pub struct Distribution {
    pub exact: bool,
    /// Whether this is a sample that stands in for a count which has not ended.
    pub is_preview: bool,
    pub points: u64,
    /// From 0 to 1.
    pub progress: f64,
    pub complete: bool,
    /// The estimated seconds of a count against ranges, on one core.
    pub planned_seconds: f64,
    /// By whole percent.
    pub bins: Vec<Bin>,
    marks: Vec<Threshold>,
    equities: Moments,
    /// The sum of the variances of the points' own equities, by weight.
    variance_sum: f64,
}

impl Distribution {
    pub(super) fn exact(marks: &[f64]) -> Self {
        Self {
            exact: true,
            ..Self::sampled(marks)
        }
    }

    pub(super) fn sampled(marks: &[f64]) -> Self {
        let mark = |&equity| Threshold {
            equity,
            weight: 0.0,
        };
        Self {
            exact: false,
            is_preview: false,
            points: 0,
            progress: 0.0,
            complete: false,
            planned_seconds: 0.0,
            bins: vec![Bin::default(); BINS],
            marks: marks.iter().map(mark).collect(),
            equities: Moments::default(),
            variance_sum: 0.0,
        }
    }

    /// Adds a point. `cards` is called only for an example.
    pub(super) fn add(
        &mut self,
        point: PointEquity,
        weight: f64,
        cards: impl FnOnce() -> PointCards,
    ) {
        let equity = point.estimate.mean;

        for step in NOISE_STEPS {
            let blurred = equity + step * point.measured_error;
            self.bins[bin_of(blurred)].blurred_weight += weight / NOISE_STEPS.len() as f64;
        }
        let bin = &mut self.bins[bin_of(equity)];
        bin.weight += weight;
        if bin.example.is_none() {
            bin.example = Some(Point {
                cards: cards(),
                equity,
            });
        }

        for mark in &mut self.marks {
            if equity + ROUNDING_ALLOWANCE >= mark.equity {
                mark.weight += weight;
            }
        }

        self.points += 1;
        self.equities.add_weighted(equity, weight);
        self.variance_sum += weight * point.estimate.std_error.powi(2);
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (bin, other) in self.bins.iter_mut().zip(other.bins) {
            bin.weight += other.weight;
            bin.blurred_weight += other.blurred_weight;
            if bin.example.is_none() {
                bin.example = other.example;
            }
        }
        for (mark, other) in self.marks.iter_mut().zip(other.marks) {
            mark.weight += other.weight;
        }
        self.points += other.points;
        self.equities.merge(other.equities);
        self.variance_sum += other.variance_sum;
    }

    /// The player's equity over all the points.
    pub fn mean(&self) -> Estimate {
        if self.exact {
            Estimate::exact(self.equities.mean().min(1.0))
        } else {
            self.equities.share()
        }
    }

    /// For 0% to 100%, the share of deals with at least that equity.
    pub fn at_least(&self) -> Vec<f64> {
        let weight_from = |percent: usize| self.bins[percent..].iter().map(|bin| bin.weight).sum();
        let total = weight_from(0);
        (0..BINS)
            .map(|percent| share_of(weight_from(percent), total))
            .collect()
    }

    /// The same for each of the marks.
    pub fn at_least_marks(&self) -> impl Iterator<Item = f64> {
        self.marks
            .iter()
            .map(|mark| share_of(mark.weight, self.equities.weight))
    }

    /// The largest standard error that one of those shares can have.
    pub fn std_error(&self) -> f64 {
        self.sampling_errors().rows.hypot(self.blur())
    }

    /// The same for the marks alone.
    pub fn std_error_at_marks(&self) -> f64 {
        let blur = self
            .blur_by_percent()
            .enumerate()
            .filter(|&(percent, _)| self.is_near_a_mark(percent));
        self.sampling_errors().rows.hypot(
            blur.map(|(_, blur)| blur).fold(0.0, f64::max) * f64::from(self.variance_sum > 0.0),
        )
    }

    pub(super) fn is_near_a_mark(&self, percent: usize) -> bool {
        self.marks
            .iter()
            .any(|mark| (100.0 * mark.equity - percent as f64).abs() < 1.0 - ROUNDING_ALLOWANCE)
    }

    /// The errors that come from which points were drawn.
    pub(super) fn sampling_errors(&self) -> Errors {
        Errors {
            samples: self.equities.effective_samples(),
            headline: 0.0,
            rows: if self.exact {
                0.0
            } else {
                self.equities.share_of_weight(0.5).std_error
            },
        }
    }

    /// How far the noise of the points moves the curve, where it moves it most.
    fn blur(&self) -> f64 {
        if self.variance_sum == 0.0 {
            return 0.0;
        }
        self.blur_by_percent().fold(0.0, f64::max)
    }

    /// How far it moves the curve at each percent from 0 to 100.
    pub(super) fn blur_by_percent(&self) -> impl Iterator<Item = f64> {
        self.bins.iter().scan(0.0, |moved: &mut f64, bin| {
            let below = *moved;
            *moved += bin.blurred_weight - bin.weight;
            Some(share_of(below.abs(), self.equities.weight))
        })
    }

    /// The typical standard error of one point's equity.
    pub fn point_error(&self) -> f64 {
        share_of(self.variance_sum, self.equities.weight).sqrt()
    }
}

fn bin_of(equity: f64) -> usize {
    (100.0 * equity.clamp(0.0, 1.0) + ROUNDING_ALLOWANCE) as usize
}

/// From 0 to 1, whatever the rounding, and 0 when there is nothing yet.
fn share_of(part: f64, whole: f64) -> f64 {
    if whole > 0.0 {
        (part / whole).min(1.0)
    } else {
        0.0
    }
}
