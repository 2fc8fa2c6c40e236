//! The choice between counting and sampling.

use super::cells::{Partition, Tallies};
use super::control::Control;
use super::estimate::{Estimate, LARGEST_ERROR};
use super::exact::Plan;
use super::goal::{Goal, Stop};
use super::hand_totals::HandTotals;
use super::sampled::Preview;
use super::table::{DrawId, Table};
use super::{cost, exact, sampled};
use crate::error::Result;

/// The trials that tell how often each seat scoops two boards, where a count does not.
const SCOOP_TRIALS: u64 = 1_000_000;
/// A count reports no seed, so it has to come out the same for any.
const SCOOP_SEED: u64 = 1;

enum Choice {
    Count(Plan),
    Sample(Stop),
}

impl Choice {
    fn of(table: &Table, partition: Option<&Partition>, goal: Goal) -> Result<Self> {
        let keyed = Partition::keyed_draws(partition);
        let sample_work = |stop| sampled::expected_work(table, partition, stop);
        let (stop, plan) = match goal {
            Goal::Exact => return Ok(Self::Count(exact::feasible_plan(table, keyed)?)),
            Goal::Auto(stop) => (
                stop,
                exact::plan_within(table, keyed, |plan| plan.budget.max(sample_work(stop))),
            ),
            // A precision for thousands of rows can take far longer than counting them.
            Goal::Sampled(stop @ Stop::Precision(_))
                if partition.is_some() && sample_work(stop) > cost::EXACT_BUDGET =>
            {
                (
                    stop,
                    exact::plan_within(table, keyed, |_| sample_work(stop)),
                )
            }
            Goal::Sampled(stop) => (stop, None),
        };
        Ok(plan.map_or(Self::Sample(stop), Self::Count))
    }
}

/// What counting every deal would take.
#[derive(Clone, Copy, Debug)]
pub struct ExactCost {
    /// On one core.
    pub seconds: f64,
    /// Whether that is little enough to do unasked.
    pub is_affordable: bool,
    /// Whether the wins and ties of two boards would be sampled.
    pub samples_scoops: bool,
}

/// The cost of a count whose deals are sorted by the `keyed` draws, or why there can be none.
pub fn exact_cost(table: &Table, keyed: &[DrawId]) -> Result<ExactCost> {
    let plan = exact::feasible_plan(table, keyed)?;
    Ok(ExactCost {
        seconds: plan.work / cost::SECOND,
        is_affordable: plan.work <= plan.budget,
        samples_scoops: plan.lacks_scoops(),
    })
}

/// Plays out a table that has at least one legal deal.
pub fn solve(
    table: &Table,
    partition: Option<&Partition>,
    goal: Goal,
    seed: u64,
    control: &Control,
    on_progress: OnProgress<Outcome>,
) -> Result<Outcome> {
    match Choice::of(table, partition, goal)? {
        Choice::Count(plan) => count(table, plan, partition, control, on_progress),
        Choice::Sample(stop) => sampled::run(table, partition, stop, seed, control, on_progress),
    }
}

fn count(
    table: &Table,
    plan: Plan,
    partition: Option<&Partition>,
    control: &Control,
    on_progress: OnProgress<Outcome>,
) -> Result<Outcome> {
    let lacks_scoops = plan.lacks_scoops();
    let mut outcome = exact::run(plan, partition, control, on_progress);
    if lacks_scoops && outcome.complete {
        let sample = sampled::run(
            table,
            None,
            Stop::Trials(SCOOP_TRIALS),
            SCOOP_SEED,
            control,
            &mut |_| {},
        )?;
        let scoops = &sample.tallies.whole;
        outcome.tallies.whole.take_wins_and_ties_of(scoops);
        // The trials of a group tend to agree, so only groups are sure to be independent.
        outcome.scoop_error = Some(LARGEST_ERROR / scoops.effective_groups().max(1.0).sqrt());
        outcome.complete = sample.complete;
    }
    Ok(outcome)
}

/// [`solve`], for when somebody watches. Until a long count ends they are shown a sampled
/// [preview](Outcome::is_preview) in its place, which is also what a cancelled count leaves.
pub fn solve_with_preview(
    table: &Table,
    partition: Option<&Partition>,
    goal: Goal,
    seed: u64,
    control: &Control,
    on_progress: OnProgress<Outcome>,
) -> Result<Outcome> {
    let plan = match Choice::of(table, partition, goal)? {
        Choice::Count(plan) => plan,
        Choice::Sample(stop) => {
            return sampled::run(table, partition, stop, seed, control, on_progress);
        }
    };

    if plan.work <= cost::WORTH_A_PREVIEW {
        return count(table, plan, partition, control, on_progress);
    }

    // Ranges that fit together too rarely to sample can still be counted, with no preview.
    let Ok(mut preview) = Preview::start(table, partition, plan.work, seed, control) else {
        return count(table, plan, partition, control, on_progress);
    };
    on_progress(preview.outcome());

    let counted = count(table, plan, partition, control, &mut |so_far| {
        preview.keep_up_with(so_far.progress);
        on_progress(preview.outcome());
    })?;
    Ok(if counted.complete {
        counted
    } else {
        preview.into_outcome()
    })
}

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
    pub hand_totals: Option<HandTotals>,
    pub exact: bool,
    /// Where a count of two boards has sampled wins and ties, the largest standard error of their rates.
    pub scoop_error: Option<f64>,
    /// Whether this is a sample that stands in for a count which has not ended.
    pub is_preview: bool,
    /// From 0 to 1.
    pub progress: f64,
    /// False until the end, and after a run that was cancelled.
    pub complete: bool,
    /// The estimated seconds of an exact run on one core.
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
            hand_totals: None,
            exact: false,
            scoop_error: None,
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
