//! What a run is asked for: every deal, or enough of a sample. The one rule for stopping is here.

use super::estimate::{LARGEST_ERROR, Z95};
use crate::limits;

/// A few samples can agree by luck, so even a loose precision takes this many.
pub const FIRM_SAMPLES: f64 = 300.0;

/// The rows that may miss their precision, as a share of the weight of all rows.
const RARE_ROWS: f64 = 0.05;

/// The widest margins that a sample may end with. A margin is half of a 95% interval, as a fraction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Precision {
    /// For the figures of the whole spot, such as each player's equity.
    pub headline: f64,
    /// For the rows of a report, such as the hands of a range.
    pub rows: f64,
}

/// How well a sample knows its figures so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Errors {
    /// The number of independent samples of even weight that it is worth.
    pub samples: f64,
    /// The largest standard error of the headline, and that of the rows.
    pub headline: f64,
    pub rows: f64,
}

impl Precision {
    /// What holds when no method is given.
    pub const DEFAULT: Self = Self {
        headline: 0.0005,
        rows: 0.01,
    };

    /// One margin for every figure.
    pub const fn of(margin: f64) -> Self {
        Self {
            headline: margin,
            rows: margin,
        }
    }

    /// Both margins, times a factor.
    pub(crate) fn times(self, factor: f64) -> Self {
        Self {
            headline: self.headline * factor,
            rows: self.rows * factor,
        }
    }

    /// How far a sample has come, from 0 to 1. An interval that is twice too wide has had a quarter
    /// of the trials that it needs.
    pub fn progress(self, errors: Errors) -> f64 {
        let towards = |margin: f64, std_error: f64| (margin / (Z95 * std_error)).powi(2);
        let by_width = towards(self.headline, errors.headline).min(towards(self.rows, errors.rows));
        by_width.min(errors.samples / FIRM_SAMPLES).min(1.0)
    }

    /// The widest margin that this many independent trials can leave.
    pub fn margin_after(trials: u64) -> f64 {
        Z95 * LARGEST_ERROR / (trials as f64).sqrt()
    }

    /// The independent trials that this margin takes near even odds, where it takes the most.
    pub fn trials_for(margin: f64) -> f64 {
        (Z95 * LARGEST_ERROR / margin).powi(2)
    }
}

/// One row of a report.
#[derive(Clone, Copy)]
pub struct RowError {
    pub weight: f64,
    pub std_error: f64,
}

impl RowError {
    /// The largest error of these rows, but for the least sure ones that together hardly ever come up.
    pub fn of_most(mut rows: Vec<Self>) -> f64 {
        rows.sort_unstable_by(|a, b| b.std_error.total_cmp(&a.std_error));
        let mut spare = RARE_ROWS * rows.iter().map(|row| row.weight).sum::<f64>();
        let first_to_count = rows.iter().find(|row| {
            spare -= row.weight;
            spare < 0.0
        });
        first_to_count.map_or(LARGEST_ERROR, |row| row.std_error)
    }
}

/// When sampling ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Trials(u64),
    Precision(Precision),
}

impl Stop {
    /// About how many trials it takes, for a report with so many rows.
    pub fn expected_trials(self, rows: u64) -> u64 {
        match self {
            Self::Trials(trials) => trials,
            Self::Precision(precision) => {
                let for_rows = rows as f64 * Precision::trials_for(precision.rows);
                (Precision::trials_for(precision.headline)
                    .max(for_rows)
                    .ceil() as u64)
                    .min(limits::TRIALS)
            }
        }
    }

    pub fn max_trials(self) -> u64 {
        match self {
            Self::Trials(trials) => trials,
            Self::Precision(_) => limits::TRIALS,
        }
    }
}

/// Whether to count or to sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Exact when that is quick, or quicker than the sample, and otherwise sampled.
    Auto(Stop),
    Exact,
    Sampled(Stop),
}

impl Goal {
    pub const DEFAULT: Self = Self::Auto(Stop::Precision(Precision::DEFAULT));

    /// When it would stop if it sampled.
    pub fn stop(self) -> Option<Stop> {
        match self {
            Self::Auto(stop) | Self::Sampled(stop) => Some(stop),
            Self::Exact => None,
        }
    }

    pub fn precision(self) -> Option<Precision> {
        match self.stop()? {
            Stop::Precision(precision) => Some(precision),
            Stop::Trials(_) => None,
        }
    }

    /// The same choice of method, with another precision if it has one.
    pub fn with_precision(self, change: impl FnOnce(Precision) -> Precision) -> Self {
        match self {
            Self::Auto(Stop::Precision(precision)) => {
                Self::Auto(Stop::Precision(change(precision)))
            }
            Self::Sampled(Stop::Precision(precision)) => {
                Self::Sampled(Stop::Precision(change(precision)))
            }
            Self::Auto(Stop::Trials(_)) | Self::Sampled(Stop::Trials(_)) | Self::Exact => self,
        }
    }
}
