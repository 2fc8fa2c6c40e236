//! A sampled run on the threads, with its path and its rule for stopping.
//!
//! Each chunk has a random stream named by the seed and the chunk's number, and the rule for
//! stopping sees only chunks merged in order. So a seed gives one answer on any number of threads.

use std::ops::ControlFlow;

use super::sampler::{Sampler, SamplerUse};
use super::schedule::Schedule;
use crate::engine::cells::{Partition, Tallies};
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

/// The sampler of a run with no set end is prepared as for this many trials.
const OPEN_ENDED_TRIALS: u64 = 20_000_000;

pub fn run(
    table: &Table,
    partition: Option<&Partition>,
    stop: Stop,
    seed: u64,
    control: &Control,
    on_progress: OnProgress<Outcome>,
) -> Result<Outcome> {
    let run = SampledRun::new(table, partition, stop, expected_trials(stop), seed, control)?;
    Ok(run.play_until(&mut |outcome| {
        on_progress(outcome);
        false
    }))
}

/// Samples for an analysis that has its own rule for stopping, but no more than `most_trials`.
/// `is_enough` is asked after each chunk.
pub fn sample_until(
    table: &Table,
    partition: &Partition,
    most_trials: u64,
    seed: u64,
    control: &Control,
    is_enough: &mut (dyn FnMut(&Outcome) -> bool + Send),
) -> Result<Outcome> {
    let stop = Stop::Trials(most_trials);
    let expected = most_trials.min(OPEN_ENDED_TRIALS);
    let run = SampledRun::new(table, Some(partition), stop, expected, seed, control)?;
    Ok(run.play_until(is_enough))
}

/// A run that is ready for its chunks to be played.
pub struct SampledRun<'a> {
    seats: usize,
    partition: Option<&'a Partition<'a>>,
    stop: Stop,
    seed: u64,
    control: &'a Control,
    sampler: Sampler,
    schedule: Schedule,
}

impl<'a> SampledRun<'a> {
    pub fn new(
        table: &Table,
        partition: Option<&'a Partition<'a>>,
        stop: Stop,
        expected_trials: u64,
        seed: u64,
        control: &'a Control,
    ) -> Result<Self> {
        let setup = Setup::new(table, Partition::keyed_draws(partition));
        let usage = SamplerUse {
            expected_trials,
            given_draws: 0,
            is_partitioned: partition.is_some(),
        };
        let sampler = Sampler::new(setup, usage, control)?;
        Ok(Self {
            seats: table.seats(),
            partition,
            stop,
            seed,
            control,
            schedule: Schedule::new(&sampler, most_trials(stop)),
            sampler,
        })
    }

    /// Plays chunks until the run has come to its stop, or `is_enough` says so.
    fn play_until(&self, is_enough: &mut (dyn FnMut(&Outcome) -> bool + Send)) -> Outcome {
        let mut outcome = self.blank_outcome();
        let play_chunk = |chunk| self.play_chunk(chunk);
        outcome.complete = self
            .control
            .in_order(self.schedule.chunks(), play_chunk, |tallies| {
                self.merge(tallies, &mut outcome);
                if is_enough(&outcome) || outcome.progress >= 1.0 {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
        outcome
    }

    pub fn blank_outcome(&self) -> Outcome {
        Outcome::sampled(self.seats, self.sampler.acceptance())
    }

    /// Gives `None` when cancelled.
    pub fn play_chunk(&self, chunk: u64) -> Option<Tallies> {
        let mut stream = RandomStream::new(self.seed, chunk);
        let trials = self.schedule.trials_in(chunk);
        self.sampler
            .run(&mut stream, trials, &[], self.partition, self.control)
    }

    /// Adds the next chunk to the outcome so far.
    pub fn merge(&self, tallies: Tallies, outcome: &mut Outcome) {
        outcome.tallies.merge(tallies);
        extend_path(&mut outcome.path, &outcome.tallies.whole);
        outcome.progress = progress(self.stop, &outcome.tallies.whole);
    }

    /// The counted nanoseconds that an outcome has taken.
    pub fn work_of(&self, outcome: &Outcome) -> f64 {
        outcome.tallies.whole.deals as f64 * self.sampler.work
    }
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
