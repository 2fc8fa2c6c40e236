//! A sampled run on the threads, with its history of estimates and its rule for stopping.
//!
//! Each chunk has a random stream named by the seed and the chunk's number, and the rule for
//! stopping sees only chunks merged in order. So a seed gives one answer on any number of threads.

use std::ops::ControlFlow;

use super::by_rows::RowRun;
use super::sampler::{Sampler, SamplerUse};
use super::shown::MAX_SHOWN_DEALS;
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::goal::Stop;
use crate::engine::setup::Setup;
use crate::engine::solve::{Checkpoint, OnProgress, Outcome};
use crate::engine::table::Table;
use crate::engine::tally::Tally;
use crate::engine::{Errors, LARGEST_ERROR, cost};
use crate::error::{Error, Result};
use crate::lanes::{RandomStream, WIDTH};
use crate::limits;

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

/// About the estimated nanoseconds of a run, without the work of preparing it.
pub fn expected_work(table: &Table, partition: Option<&Partition>, stop: Stop) -> f64 {
    let rows = Partition::row_count(partition);
    let mut per_trial =
        DEAL_HANDS + table.seats() as f64 * cost::seat_in_lanes(table.game) / WIDTH as f64;
    if table.has_filters() {
        per_trial += FILTER_DEAL;
    } else if partition.is_some_and(|partition| rows > 0 && !RowRun::suits(partition, stop)) {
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
    if let Some(partition) = partition
        && let Some(by_rows) = RowRun::new(table, partition, stop, seed, control)?
        && let Some(outcome) = by_rows.play(on_progress)
    {
        return Ok(outcome);
    }
    let expected = stop.expected_trials(Partition::row_count(partition));
    Ok(SampledRun::new(table, partition, stop, expected, seed, control)?.play(on_progress))
}

/// The variance of a seat's share from one deal to the next, by so many independent trials.
pub fn variance_of_a_deal(
    table: &Table,
    seat: usize,
    trials: u64,
    seed: u64,
    control: &Control,
) -> Result<f64> {
    let usage = SamplerUse {
        expected_trials: trials,
        given_draws: 0,
        is_partitioned: false,
    };
    let mut sampler = Sampler::new(Setup::new(table, &[]), usage, control)?;
    sampler.regroup(1);
    let tallies = sampler.run(&mut RandomStream::new(seed, 0), trials, &[], None, control);
    Ok(tallies
        .ok_or_else(Error::interrupted)?
        .whole
        .measured_error(seat)
        .powi(2)
        * trials as f64)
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
        let mut sampler = Sampler::new(setup, usage, control)?;
        sampler.shows_deals = partition.is_none() && stop.max_trials() <= MAX_SHOWN_DEALS;
        Ok(Self {
            seats: table.seats(),
            partition,
            stop,
            seed,
            control,
            schedule: Schedule::new(&sampler, stop.max_trials()),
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

    /// The estimated nanoseconds that an outcome has taken.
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

pub(super) fn extend_path(path: &mut Vec<Checkpoint>, tally: &Tally) {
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

const FIRST_CHUNK_TRIALS: f64 = 1000.0;
const MIN_CHUNK_TRIALS: f64 = 400.0;
/// A growing chunk is the trials so far, divided by this.
const GROWTH_DIVISOR: u64 = 4;

/// Cutting a sampled run into chunks that start small, so that its path shows from the start.
///
/// The first chunk is about a thousand trials. Each later one adds a quarter to the trials so far,
/// until chunks reach their full size of [`Control::CHUNK_WORK`]. Every size is a whole number of
/// batches: with batches of 32 trials, the chunks end at 992, 1,408, 1,824, 2,272 and so on.
pub struct Schedule {
    /// The first trial of each growing chunk.
    growing_starts: Vec<u64>,
    /// The first trial after the growing chunks.
    full_start: u64,
    full_size: u64,
    trials: u64,
}

impl Schedule {
    pub fn new(sampler: &Sampler, trials: u64) -> Self {
        let batch = sampler.batch_trials();
        let in_whole_batches =
            |trials: f64| (trials / batch as f64).max(1.0).round() as u64 * batch;
        let full_size = in_whole_batches(Control::CHUNK_WORK / sampler.work);

        let mut growing_starts = Vec::new();
        let mut start = 0;
        while start / GROWTH_DIVISOR < full_size && start < trials {
            growing_starts.push(start);
            let size = if start == 0 {
                FIRST_CHUNK_TRIALS
            } else {
                (start as f64 / GROWTH_DIVISOR as f64).max(MIN_CHUNK_TRIALS)
            };
            start += in_whole_batches(size).min(full_size);
        }
        Self {
            growing_starts,
            full_start: start,
            full_size,
            trials,
        }
    }

    pub fn chunks(&self) -> u64 {
        let full_chunks = self
            .trials
            .saturating_sub(self.full_start)
            .div_ceil(self.full_size);
        self.growing_starts.len() as u64 + full_chunks
    }

    pub fn trials_in(&self, chunk: u64) -> u64 {
        self.start(chunk + 1) - self.start(chunk)
    }

    fn start(&self, chunk: u64) -> u64 {
        let start = match chunk.checked_sub(self.growing_starts.len() as u64) {
            None => self.growing_starts[chunk as usize],
            Some(full_chunks_before) => self.full_start + full_chunks_before * self.full_size,
        };
        start.min(self.trials)
    }
}

/// The estimated nanoseconds of sampling before the count starts.
const FIRST_WORK: f64 = 4e6;
/// After that, the preview takes this share of the work that the count has done...
const SHARE_OF_COUNT: f64 = 1.0 / 12.0;
/// ...up to this much, by when more trials would hardly show.
const MAX_WORK: f64 = 0.4 * cost::SECOND;

/// The sampler is prepared as for this many trials, so that it starts at once.
const EXPECTED_TRIALS: u64 = 50_000;

/// A sampled estimate to show while an exact run goes on.
///
/// The deals that an exact run has counted so far are no fair sample, so they say nothing until
/// the last is in. A preview samples for a moment before the count starts, and then a little after
/// each chunk of it, so the figure on the screen keeps closing in until the exact one replaces it.
pub struct Preview<'a> {
    run: SampledRun<'a>,
    outcome: Outcome,
    chunks_played: u64,
    /// The estimated nanoseconds of the whole exact run.
    exact_work: f64,
}

impl<'a> Preview<'a> {
    /// A preview with its first estimate.
    pub fn start(
        table: &Table,
        partition: Option<&'a Partition<'a>>,
        exact_work: f64,
        seed: u64,
        control: &'a Control,
    ) -> Result<Self> {
        let endless = Stop::Trials(limits::TRIALS);
        let run = SampledRun::new(table, partition, endless, EXPECTED_TRIALS, seed, control)?;

        let mut outcome = run.blank_outcome();
        outcome.is_preview = true;
        outcome.planned_seconds = exact_work / cost::SECOND;
        let mut preview = Self {
            run,
            outcome,
            chunks_played: 0,
            exact_work,
        };
        preview.keep_up_with(0.0);
        Ok(preview)
    }

    /// Samples on, now that the count has come this far.
    pub fn keep_up_with(&mut self, progress: f64) {
        let due = (FIRST_WORK + SHARE_OF_COUNT * progress * self.exact_work).min(MAX_WORK);
        while self.run.work_of(&self.outcome) < due
            && let Some(tallies) = self.run.play_chunk(self.chunks_played)
        {
            self.chunks_played += 1;
            self.run.merge(tallies, &mut self.outcome);
        }
        self.outcome.progress = progress;
    }

    /// The estimate, with the progress of the count.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    pub fn into_outcome(self) -> Outcome {
        self.outcome
    }
}
