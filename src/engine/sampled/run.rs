//! A sampled run on the threads, with its path and its rule for stopping.
//!
//! Each chunk has a random stream named by the seed and the chunk's number, and the rule for
//! stopping sees only chunks merged in order. So a seed gives one answer on any number of threads.

use std::ops::ControlFlow;

use super::sampler::{Sampler, SamplerUse};
use super::schedule::Schedule;
use crate::engine::cells::Partition;
use crate::engine::control::Control;
use crate::engine::goal::Stop;
use crate::engine::outcome::{Checkpoint, OnProgress, Outcome, SeatEstimate};
use crate::engine::setup::Setup;
use crate::engine::table::Table;
use crate::engine::tally::{Tally, Z95};
use crate::error::Result;
use crate::lanes::RandomStream;
use crate::limits;

/// The path gets a checkpoint when the trials have grown by one part in this many, which spaces
/// the checkpoints evenly on a logarithmic axis.
const CHECKPOINT_DIVISOR: u64 = 16;

pub fn run(
    table: &Table,
    partition: Option<&Partition>,
    stop: Stop,
    seed: u64,
    control: &Control,
    on_progress: OnProgress<Outcome>,
) -> Result<Outcome> {
    let setup = Setup::new(table, Partition::keyed_draws(partition));
    let usage = SamplerUse {
        expected_trials: expected_trials(stop),
        given_draws: 0,
        is_partitioned: partition.is_some(),
    };
    let sampler = Sampler::new(setup, usage, control)?;
    let schedule = Schedule::new(&sampler, most_trials(stop));

    let play_chunk = |chunk| {
        let mut stream = RandomStream::new(seed, chunk);
        sampler.run(
            &mut stream,
            schedule.trials_in(chunk),
            &[],
            partition,
            control,
        )
    };
    let mut outcome = Outcome::sampled(table.seats(), sampler.acceptance());
    outcome.complete = control.in_order(schedule.chunks(), play_chunk, |tallies| {
        outcome.tallies.merge(tallies);
        extend_path(&mut outcome.path, &outcome.tallies.whole);
        outcome.progress = progress(stop, &outcome.tallies.whole);
        on_progress(&outcome);
        if outcome.progress < 1.0 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    Ok(outcome)
}

fn expected_trials(stop: Stop) -> u64 {
    match stop {
        Stop::Trials(trials) => trials,
        // Near even odds, the half width after n trials is 1.96 * 0.5 / sqrt(n), or about 1 / sqrt(n).
        Stop::Precision(precision) => precision.powi(-2) as u64,
    }
}

fn most_trials(stop: Stop) -> u64 {
    match stop {
        Stop::Trials(trials) => trials,
        Stop::Precision(_) => limits::TRIALS,
    }
}

/// How far the run has come, from 0 to 1.
fn progress(stop: Stop, tally: &Tally) -> f64 {
    match stop {
        Stop::Trials(trials) => tally.deals as f64 / trials as f64,
        Stop::Precision(precision) => {
            // An interval that is twice too wide has had a quarter of the trials that it needs.
            let by_width = (precision / (Z95 * tally.worst_error())).powi(2);
            // A few groups can agree by luck, so even a loose precision takes a few hundred.
            let by_groups = tally.effective_groups() / Tally::FIRM_GROUPS;
            by_width.min(by_groups).min(1.0)
        }
    }
}

fn extend_path(path: &mut Vec<Checkpoint>, tally: &Tally) {
    if let Some(last) = path.last()
        && tally.deals < last.trials + last.trials / CHECKPOINT_DIVISOR
    {
        return;
    }
    let estimate = |seat| SeatEstimate {
        equity: tally.equity(seat),
        std_error: tally.std_error(seat),
    };
    path.push(Checkpoint {
        trials: tally.deals,
        seats: (0..tally.seats.len()).map(estimate).collect(),
    });
}
