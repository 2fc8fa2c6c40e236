//! The choice between counting and sampling.

use super::cells::Partition;
use super::control::Control;
use super::goal::Goal;
use super::outcome::{OnProgress, Outcome};
use super::table::Table;
use super::{cost, exact, sampled};
use crate::error::Result;

/// Plays out a table that has at least one legal deal.
pub fn solve(
    table: &Table,
    partition: Option<&Partition>,
    goal: Goal,
    seed: u64,
    control: &Control,
    on_progress: OnProgress<Outcome>,
) -> Result<Outcome> {
    let keyed = Partition::keyed_draws(partition);
    let stop = match goal {
        Goal::Exact => {
            let plan = exact::feasible_plan(table, keyed)?;
            return Ok(exact::run(plan, partition, control, on_progress));
        }
        Goal::Auto(stop) => match exact::cheapest_plan(table, keyed) {
            Some(plan) if plan.work <= cost::EXACT_BUDGET => {
                return Ok(exact::run(plan, partition, control, on_progress));
            }
            _ => stop,
        },
        Goal::Sampled(stop) => stop,
    };
    sampled::run(table, partition, stop, seed, control, on_progress)
}
