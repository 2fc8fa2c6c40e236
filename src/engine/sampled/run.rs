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
use crate::engine::outcome::{Checkpoint, OnProgress, Outcome};
use crate::engine::setup::Setup;
use crate::engine::table::Table;
use crate::engine::tally::Tally;
use crate::engine::{Errors, LARGEST_ERROR, cost};
use crate::error::Result;
use crate::lanes::{RandomStream, WIDTH};

/// The path gets a checkpoint when the trials have grown by one part in this many, which spaces
/// the checkpoints evenly on a logarithmic axis.
const CHECKPOINT_DIVISOR: u64 = 16;

/// Going through all the rows takes a while, so it waits until the trials have grown by one part in
/// this many.
const CHECK_DIVISOR: u64 = 32;

/// Nanoseconds for one trial with its part of a deal, and for a deal's way through the filters.
const DEAL_HANDS: f64 = 8.0;
const FILTER_DEAL: f64 = 200.0;

/// Rows take this many times as long as a plain run of as many trials: each deal goes to its cell, and
/// the rarer rows get less than their share.
const ROWS_FACTOR: f64 = 3.0;

/// About the counted nanoseconds of a run, without the work of preparing it.
pub fn expected_work(table: &Table, partition: Option<&Partition>, stop: Stop) -> f64 {
    let rows = Partition::row_count(partition);
    let mut per_trial =
        DEAL_HANDS + table.seats() as f64 * cost::seat_in_lanes(table.game) / WIDTH as f64;
    if table.has_filters() {
        per_trial += FILTER_DEAL;
    } else if rows > 0 {
        per_trial *= ROWS_FACTOR;
    }
    stop.expected_trials(rows) as f64 * per_trial
}

pub fn run(
    table: &Table,
    partition: Option<&Partition>,
    stop: Stop,
    seed: u64,
    control: &Control,
    on_progress: OnProgress<Outcome>,
) -> Result<Outcome> {
    let expected = stop.expected_trials(Partition::row_count(partition));
    Ok(SampledRun::new(table, partition, stop, expected, seed, control)?.play(on_progress))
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
            schedule: Schedule::new(&sampler, stop.most_trials()),
            sampler,
        })
    }

    /// Plays chunks until the run has come to its stop.
    fn play(&self, on_progress: OnProgress<Outcome>) -> Outcome {
        let mut outcome = self.blank_outcome();
        let mut latest_rows = RowCheck::default();
        let play_chunk = |chunk| self.play_chunk(chunk);
        outcome.complete = self
            .control
            .in_order(self.schedule.chunks(), play_chunk, |tallies| {
                self.merge(tallies, &mut outcome);
                outcome.progress = self.progress(&outcome.tallies, &mut latest_rows);
                on_progress(&outcome);
                if outcome.progress >= 1.0 {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
        outcome
    }

    /// How far the run has come, from 0 to 1.
    fn progress(&self, tallies: &Tallies, latest_rows: &mut RowCheck) -> f64 {
        let whole = &tallies.whole;
        let precision = match self.stop {
            Stop::Trials(trials) => return whole.deals as f64 / trials as f64,
            Stop::Precision(precision) => precision,
        };
        let is_due = whole.deals
            >= latest_rows.trials
                + (latest_rows.trials / CHECK_DIVISOR).max(tallies.cells.len() as u64);
        if let Some(partition) = self.partition
            && is_due
        {
            *latest_rows = RowCheck {
                trials: whole.deals,
                error: Some((partition.rows.error)(tallies)),
            };
        }
        let rows = self
            .partition
            .map_or(0.0, |_| latest_rows.error.unwrap_or(LARGEST_ERROR));
        precision.progress(Errors {
            samples: whole.effective_groups(),
            headline: whole.worst_error(),
            rows,
        })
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
    }

    /// The counted nanoseconds that an outcome has taken.
    pub fn work_of(&self, outcome: &Outcome) -> f64 {
        outcome.tallies.whole.deals as f64 * self.sampler.work
    }
}

/// The error of the rows when they were last looked at.
#[derive(Default)]
struct RowCheck {
    trials: u64,
    error: Option<f64>,
}

fn extend_path(path: &mut Vec<Checkpoint>, tally: &Tally) {
    if let Some(last) = path.last()
        && tally.deals < last.trials + last.trials / CHECKPOINT_DIVISOR
    {
        return;
    }
    path.push(Checkpoint {
        trials: tally.deals,
        seats: (0..tally.seats.len())
            .map(|seat| tally.estimate(seat))
            .collect(),
    });
}
