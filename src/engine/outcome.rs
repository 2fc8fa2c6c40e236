//! What a run has found, so far or at its end.

use super::cells::Tallies;
use super::estimate::Estimate;
use super::ledger::Ledger;

/// The estimates at one moment of a sampled run.
#[derive(Clone, Debug, PartialEq)]
pub struct Checkpoint {
    pub trials: u64,
    pub seats: Vec<Estimate>,
}

/// A run, so far or at its end.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub tallies: Tallies,
    /// At the end of an exact run, in place of cells, if the partition takes it.
    pub ledger: Option<Ledger>,
    pub exact: bool,
    /// Whether this is a sample that stands in for a count which has not ended.
    pub is_preview: bool,
    /// From 0 to 1.
    pub progress: f64,
    /// False until the end, and after a run that was cancelled.
    pub complete: bool,
    /// The counted seconds of an exact run on one core.
    pub planned_seconds: f64,
    /// In a sampled run, the share of tries at dealing the ranges that are legal.
    pub acceptance: f64,
    /// How a sampled run's estimates have moved.
    pub path: Vec<Checkpoint>,
}

impl Outcome {
    /// An exact run that has not started.
    pub(super) fn exact(seats: usize, planned_seconds: f64) -> Self {
        Self {
            exact: true,
            planned_seconds,
            ..Self::sampled(seats, 1.0)
        }
    }

    /// A sampled run that has not started.
    pub(super) fn sampled(seats: usize, acceptance: f64) -> Self {
        Self {
            tallies: Tallies::new(seats),
            ledger: None,
            exact: false,
            is_preview: false,
            progress: 0.0,
            complete: false,
            planned_seconds: 0.0,
            acceptance,
            path: Vec::new(),
        }
    }
}

/// Is told about a run after each chunk of it.
pub type OnProgress<'a, T> = &'a mut (dyn FnMut(&T) + Send);
