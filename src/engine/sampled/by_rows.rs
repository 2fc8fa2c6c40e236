//! Sampling a report row by row, which is stratified sampling with a stratum for each row.
//!
//! Left to chance, `AsAhKsKh` would get a quarter of the trials of `AsKhQd2c`, as it stands for fewer
//! hands, and every deal would have to find its cell. Here each row is *given* its hand, and gets as
//! many tries at dealing the others as its own error needs. The share of those tries that are legal
//! tells how much of the spot the row is.
//!
//! The rows are visited in rounds, each larger than the last. How many tries a row gets, and what a
//! round counts for beside those before it, are both settled before the round starts. So the luck of
//! a round never decides its own weight, and the result has no bias.

use std::ops::{ControlFlow, Range};

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::pool::TRIES;
use super::run::extend_path;
use super::sampler::{Sampler, Tried};
use crate::cards::{CardSet, SuitMap};
use crate::engine::cells::{CellKey, Partition};
use crate::engine::control::Control;
use crate::engine::estimate::{LARGEST_ERROR, Z95};
use crate::engine::goal::{Errors, FIRM_SAMPLES, Precision, RowError, Stop};
use crate::engine::setup::Setup;
use crate::engine::solve::{OnProgress, Outcome};
use crate::engine::table::Table;
use crate::engine::tally::Tally;
use crate::error::Result;
use crate::lanes::RandomStream;

/// With fewer rows, the headline takes so many trials that the rows get enough by chance.
const MIN_ROWS: u64 = 128;
/// The rows that are tried first, to choose the size of group.
const PILOT_ROWS: usize = 16;
/// A round has at most this many times the tries of all those before it.
const MAX_GROWTH: f64 = 7.0;
/// ...and at least this many times.
const MIN_GROWTH: f64 = 0.08;
/// A row's variance is known roughly, so it gets this many times the tries that it seems to need.
const TO_SPARE: f64 = 1.07;
/// For the same reason it is taken to be within these factors of the median row's.
const VARIANCE_FACTORS: Range<f64> = 0.125..8.0;
/// Nor is it taken to be more than this many times that of most rows.
const ABOVE_MOST: f64 = 1.15;
/// The rows that can be added up for a report in the time of a small part of one chunk.
const ROWS_SUMMED_PER_CHUNK: usize = 100;

const MAX_CHUNKS_PER_REPORT: usize = 400;

/// All the hands that the table's symmetries turn into each other.
struct Row {
    /// One of them.
    hand: CardSet,
    key: CellKey,
    /// Their weight in their range.
    weight: f64,
    /// Its cell has the variance of one try, times this.
    per_try: f64,
}

pub struct RowRun<'a> {
    partition: &'a Partition<'a>,
    precision: Precision,
    seed: u64,
    control: &'a Control,
    sampler: Sampler,
    /// In a scattered order, so that the first of them are a fair sample.
    rows: Vec<Row>,
    outcome: Outcome,
    tries_done: f64,
    chunks_done: u64,
}

impl<'a> RowRun<'a> {
    /// Whether this is likely to be the way that a run is made.
    pub fn suits(partition: &Partition, stop: Stop) -> bool {
        partition.draws.len() == 1
            && partition.rows.count >= MIN_ROWS
            && matches!(stop, Stop::Precision(_))
    }

    /// `None` unless the run has many rows, and a cell for each.
    pub fn new(
        table: &Table,
        partition: &'a Partition<'a>,
        stop: Stop,
        seed: u64,
        control: &'a Control,
    ) -> Result<Option<Self>> {
        let (Stop::Precision(precision), true) = (stop, Self::suits(partition, stop)) else {
            return Ok(None);
        };
        let setup = Setup::new(table, &partition.draws);
        let Some(rows) = rows_of(table, &setup, partition) else {
            return Ok(None);
        };
        let examples = rows.iter().take(PILOT_ROWS).map(|row| &row.hand);
        let sampler = Sampler::beside(
            setup,
            examples,
            stop.expected_trials(partition.rows.count),
            control,
        )?;
        Ok(Some(Self {
            partition,
            precision,
            seed,
            control,
            outcome: Outcome::sampled(table.seats(), sampler.acceptance()),
            sampler,
            rows,
            tries_done: 0.0,
            chunks_done: 0,
        }))
    }

    /// Plays rounds until the precision is reached. It gives up if the first finds next to no deal.
    pub fn play(mut self, on_progress: OnProgress<Outcome>) -> Option<Outcome> {
        let mut reached = 0.0;
        while reached < 1.0 {
            let needs = self.needs();
            let all_needs: f64 = needs.iter().sum();
            let done = self.tries_done;
            let expected = if done < all_needs {
                all_needs
            } else {
                done / reached
            };
            let size = if done == 0.0 {
                (self.rows.len() as u64 * self.sampler.least_tries()) as f64
            } else {
                (expected - done).clamp(MIN_GROWTH * done, MAX_GROWTH * done)
            };
            let tries_of = |need: f64| ((need / all_needs * size) as u64).max(TRIES as u64);
            if !self.play_round(
                &Vec::from_iter(needs.into_iter().map(tries_of)),
                expected,
                on_progress,
            ) {
                return Some(self.outcome);
            }

            let tallies = &self.outcome.tallies;
            if (tallies.whole.groups as f64) < FIRM_SAMPLES {
                return None;
            }
            reached = self.precision.progress(Errors {
                samples: tallies.whole.effective_groups(),
                headline: tallies.whole.worst_error(),
                rows: (self.partition.rows.error)(tallies),
            });
        }
        self.outcome.progress = 1.0;
        self.outcome.complete = true;
        on_progress(&self.outcome);
        Some(self.outcome)
    }

    /// By row, about how many tries it needs in all: for its own error, or else for its part of the
    /// headline's. That part goes by its weight and its spread, as in Neyman's allocation.
    fn needs(&self) -> Vec<f64> {
        let cells = &self.outcome.tallies.cells;
        let variance_of =
            |row: &Row| Some(cells.get(&row.key)?.worst_error().powi(2) / row.per_try);
        let measured: Vec<Option<f64>> = self.rows.iter().map(variance_of).collect();
        let median =
            median(measured.iter().flatten().copied().collect()).unwrap_or(LARGEST_ERROR.powi(2));
        let weight_of = |row: &Row| match cells.get(&row.key) {
            None if cells.is_empty() => row.weight,
            cell => cell.map_or(0.0, |cell| cell.weight),
        };
        // Rows that the other ranges seldom leave room for cost the most, and count the least.
        let as_row = |(row, variance): (&Row, &Option<f64>)| RowError {
            weight: weight_of(row),
            std_error: variance.unwrap_or(median).sqrt(),
        };
        let of_most =
            RowError::of_most(self.rows.iter().zip(&measured).map(as_row).collect()).powi(2);
        let largest = (ABOVE_MOST * of_most).clamp(median, VARIANCE_FACTORS.end * median);
        let believed = |variance: Option<f64>| {
            variance
                .unwrap_or(median)
                .clamp(VARIANCE_FACTORS.start * median, largest)
        };
        let variances: Vec<f64> = measured.into_iter().map(believed).collect();

        let all_weight: f64 = self.rows.iter().map(weight_of).sum();
        let spread_of =
            |(row, variance): (&Row, &f64)| weight_of(row) / all_weight * variance.sqrt();
        let spreads: Vec<f64> = self.rows.iter().zip(&variances).map(spread_of).collect();
        let all_spreads: f64 = spreads.iter().sum();

        let allowed = |margin: f64| (margin / Z95).powi(2) / TO_SPARE;
        let need = |(variance, spread): (f64, f64)| {
            f64::max(
                variance / allowed(self.precision.rows),
                spread * all_spreads / allowed(self.precision.headline),
            )
        };
        variances.into_iter().zip(spreads).map(need).collect()
    }

    /// Gives each row so many tries, unless it is cancelled first. The whole run should take `expected`.
    fn play_round(
        &mut self,
        tries: &[u64],
        expected: f64,
        on_progress: OnProgress<Outcome>,
    ) -> bool {
        let Self {
            sampler,
            rows,
            outcome,
            control,
            tries_done,
            ..
        } = self;
        let size = tries.iter().sum::<u64>() as f64;
        let share_of_round = size / (*tries_done + size);
        let expected = expected.max(*tries_done + size) * (1.0 + MIN_GROWTH);
        let is_first_round = *tries_done == 0.0;

        let chunks = in_chunks(tries, Control::CHUNK_WORK / sampler.group_work());
        let hands: Vec<CardSet> = rows.iter().map(|row| row.hand).collect();
        let (seed, first_chunk) = (self.seed, self.chunks_done);
        self.chunks_done += chunks.len() as u64;
        let play_chunk = |chunk: u64| {
            let mut stream = RandomStream::new(seed, first_chunk + chunk);
            let play_row =
                |row: usize| sampler.run_tries(&mut stream, tries[row], &[hands[row]], control);
            chunks[chunk as usize]
                .clone()
                .map(play_row)
                .collect::<Option<Vec<Tried>>>()
        };

        let chunks_per_report = rows
            .len()
            .div_ceil(ROWS_SUMMED_PER_CHUNK)
            .min(MAX_CHUNKS_PER_REPORT);
        let mut merged = 0;
        let is_complete = control.in_order(chunks.len() as u64, play_chunk, |results| {
            for (row, tried) in chunks[merged].clone().zip(results) {
                *tries_done += tries[row] as f64;
                rows[row].add(tried, share_of_round, outcome);
            }
            if merged % chunks_per_report == 0 {
                add_up(outcome, is_first_round);
                outcome.progress = outcome.progress.max(*tries_done / expected);
                on_progress(outcome);
            }
            merged += 1;
            ControlFlow::Continue(())
        });
        add_up(outcome, is_first_round && !is_complete);
        is_complete
    }
}

impl Row {
    /// Makes these tries such a share of the row's cell.
    fn add(
        &mut self,
        Tried {
            mut tally, tries, ..
        }: Tried,
        share: f64,
        outcome: &mut Outcome,
    ) {
        tally.take_as_stratum(tries);
        tally.reweigh(share * self.weight / tries as f64);
        self.per_try = (1.0 - share).powi(2) * self.per_try + share.powi(2) / tries as f64;
        let cells = &mut outcome.tallies.cells;
        if let Some(cell) = cells.get_mut(&self.key) {
            cell.reweigh(1.0 - share);
            cell.merge(&tally);
        } else if tally.groups > 0 {
            cells.insert(self.key, tally);
        }
    }
}

/// Makes the whole the sum of the cells. While some rows have had no try, those that have are a
/// sample of the rows, and each counts as one.
fn add_up(outcome: &mut Outcome, lacks_rows: bool) {
    let mut whole = Tally::new(outcome.tallies.whole.seats.len());
    for cell in outcome.tallies.cells.values() {
        if lacks_rows {
            whole.merge_as_one_group(cell);
        } else {
            whole.merge(cell);
        }
    }
    if whole.deals > 0 {
        extend_path(&mut outcome.path, &whole);
    }
    outcome.tallies.whole = whole;
}

fn rows_of(table: &Table, setup: &Setup, partition: &Partition) -> Option<Vec<Row>> {
    let hands = &setup.draws[0].hands;
    let symmetries = table.symmetries();
    if hands.count() > 2 * partition.rows.count * symmetries.len() as u64 {
        return None;
    }
    let mut weights: IndexMap<CardSet, f64, FxBuildHasher> = IndexMap::default();
    hands.for_each(|hand, weight| {
        *weights
            .entry(SuitMap::representative(&symmetries, hand.cards()))
            .or_default() += weight;
    });
    let row = |(hand, weight)| Row {
        hand,
        key: (partition.key)(&[hand]),
        weight,
        per_try: 0.0,
    };
    let mut rows: Vec<Row> = weights.into_iter().map(row).collect();
    RandomStream::for_calibration().shuffle(&mut rows);
    let keys: FxHashSet<CellKey> = rows.iter().map(|row| row.key).collect();
    (keys.len() == rows.len()).then_some(rows)
}

/// Cuts the rows into stretches that each have about so many tries.
fn in_chunks(tries: &[u64], per_chunk: f64) -> Vec<Range<usize>> {
    let mut chunks = Vec::new();
    let mut start = 0;
    let mut so_far = 0;
    for (row, &own) in tries.iter().enumerate() {
        so_far += own;
        if so_far as f64 >= per_chunk || row + 1 == tries.len() {
            chunks.push(start..row + 1);
            (start, so_far) = (row + 1, 0);
        }
    }
    chunks
}

fn median(mut values: Vec<f64>) -> Option<f64> {
    let middle = values.len().checked_sub(1)? / 2;
    Some(*values.select_nth_unstable_by(middle, f64::total_cmp).1)
}
