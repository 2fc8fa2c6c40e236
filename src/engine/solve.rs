//! Choosing a method by counted work, and running it with progress.

use std::ops::{ControlFlow, Range};

use super::exact::{self, Plan};
use super::sampled::Sampler;
use super::table::Table;
use super::tally::{Partition, Tallies, Tally};
use super::{Control, Z95};
use crate::error::{Error, Result};
use crate::lanes::RandomStream;
use crate::limits;

/// The most counted nanoseconds for which an exact method is chosen unasked.
pub(super) const BUDGET: f64 = 2e9;
const YEAR: f64 = 3.156e16;
/// Chunks from which an exact run is long enough to arrange for several threads.
const SHARED_CHUNKS: u64 = 16;

/// When sampling ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Trials(u64),
    /// Half the width of every seat's 95% interval, as a fraction.
    Precision(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Exact when that is within the budget, and otherwise sampled.
    Auto(Stop),
    Exact,
    Sampled(Stop),
}

/// The estimates at one moment of a sampled run: for each seat, its equity and standard error.
#[derive(Clone, Debug, PartialEq)]
pub struct Checkpoint {
    pub trials: u64,
    pub seats: Vec<(f64, f64)>,
}

/// A run, so far or at its end.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub tallies: Tallies,
    pub exact: bool,
    /// From 0 to 1, where the run has a known end.
    pub progress: f64,
    pub complete: bool,
    /// The counted seconds of an exact run on one core.
    pub planned_seconds: f64,
    /// The share of tries at dealing the ranges that are legal.
    pub acceptance: f64,
    pub path: Vec<Checkpoint>,
}

impl Outcome {
    fn new(seats: usize, exact: bool) -> Self {
        let tallies = Tallies::new(seats);
        Self {
            tallies,
            exact,
            progress: 0.0,
            complete: false,
            planned_seconds: 0.0,
            acceptance: 1.0,
            path: Vec::new(),
        }
    }
}

/// Is told about the run after each chunk of it.
pub type Watch<'a> = &'a mut (dyn FnMut(&Outcome) + Send);

/// Plays out a table that has at least one legal deal.
pub fn solve(
    table: &Table,
    split: Option<&Partition>,
    goal: Goal,
    seed: u64,
    control: &Control,
    watch: Watch,
) -> Result<Outcome> {
    let cheapest = || {
        exact::plans(table, Partition::draws_of(split))
            .into_iter()
            .next()
    };
    let stop = match goal {
        Goal::Sampled(stop) => stop,
        Goal::Exact => {
            return Ok(enumerate(
                within_reach(cheapest())?,
                table,
                split,
                control,
                watch,
            ));
        }
        Goal::Auto(stop) => match cheapest().filter(|plan| plan.work <= BUDGET) {
            Some(plan) => return Ok(enumerate(plan, table, split, control, watch)),
            None => stop,
        },
    };
    sample(table, split, stop, seed, control, watch)
}

pub(super) fn within_reach(plan: Option<Plan>) -> Result<Plan> {
    match plan {
        Some(plan) if plan.work <= YEAR && plan.most_deals < i64::MAX as f64 => Ok(plan),
        Some(plan) if plan.work > YEAR => Err(too_long(plan.work)),
        _ => Err(Error::input(
            "there are too many deals to count one by one; sample them instead",
        )),
    }
}

pub(super) fn too_long(work: f64) -> Error {
    let years = work / YEAR;
    let time = if years < 1e6 {
        crate::text::duration(work / 1e9)
    } else {
        format!("{years:.0e} years")
    };
    Error::input(format!(
        "an exact run would take about {time}; sample instead"
    ))
}

/// Cuts steps into chunks of about [`Control::CHUNK_WORK`]: their number, and each one's steps.
pub(super) fn chunked(steps: u64, work: f64) -> (u64, impl Fn(u64) -> Range<u64>) {
    let chunks = ((work / Control::CHUNK_WORK) as u64).clamp(1, steps.max(1));
    let edge =
        move |chunk: u64| (u128::from(steps) * u128::from(chunk) / u128::from(chunks)) as u64;
    // Neighbouring steps need the same shared terms and would wait for each other, so the chunks are visited in a scattered order.
    let is_coprime = |&stride: &u64| {
        std::iter::successors(Some((stride, chunks)), |&(a, b)| {
            Some((b, a.checked_rem(b)?))
        })
        .last()
            == Some((1, 0))
    };
    let stride = ((chunks as f64 * 0.382) as u64..)
        .find(is_coprime)
        .unwrap_or(1);
    (chunks, move |turn| {
        let chunk = (u128::from(turn) * u128::from(stride) % u128::from(chunks)) as u64;
        edge(chunk)..edge(chunk + 1)
    })
}

pub(super) fn enumerate(
    plan: Plan,
    table: &Table,
    split: Option<&Partition>,
    control: &Control,
    watch: Watch,
) -> Outcome {
    let mut outcome = Outcome {
        planned_seconds: plan.work / 1e9,
        ..Outcome::new(table.seats(), true)
    };
    let (method, (repeats, weight)) = ((plan.build)(), plan.stands_for);
    let ((chunks, steps), mut merged) = (chunked(method.steps(), plan.work), 0);
    let is_shared = control.threads > 1 && chunks >= SHARED_CHUNKS;
    if is_shared {
        let prepare = |piece| {
            method.prepare(piece, control.backend);
            Some(())
        };
        control.in_order(method.shared_pieces(), prepare, ControlFlow::Continue);
    }
    let work = |chunk| {
        let mut tallies = method.run(steps(chunk), control.backend, split);
        tallies
            .cells
            .values_mut()
            .chain([&mut tallies.whole])
            .for_each(|tally| tally.multiply(repeats, weight));
        Some(tallies)
    };
    outcome.complete = control.in_order(chunks, work, |tallies| {
        merged += 1;
        outcome.tallies.merge(tallies);
        outcome.progress = merged as f64 / chunks as f64;
        watch(&outcome);
        ControlFlow::Continue(())
    });
    if is_shared {
        // Freeing a large method takes milliseconds, which the answer need not wait for.
        rayon::spawn(move || drop(method));
    }
    outcome
}

/// Chunks of trials that start small, so that a run shows its path from the first thousand on.
struct Schedule {
    /// Where the growing chunks start.
    edges: Vec<u64>,
    full_size: u64,
    trials: u64,
}

impl Schedule {
    fn new(sampler: &Sampler, trials: u64) -> Self {
        let batches = |trials: f64| {
            (trials / sampler.batch_trials() as f64).max(1.0).round() as u64
                * sampler.batch_trials()
        };
        let (full_size, mut edges) = (batches(Control::CHUNK_WORK / sampler.work), vec![0]);
        while let Some(&edge) = edges
            .last()
            .filter(|&&edge| edge / 4 < full_size && edge < trials)
        {
            edges.push(
                edge + batches((edge as f64 / 4.0).max(if edge == 0 { 1000.0 } else { 400.0 }))
                    .min(full_size),
            );
        }
        Self {
            edges,
            full_size,
            trials,
        }
    }

    fn start(&self, chunk: u64) -> u64 {
        let last = self.edges.len() as u64 - 1;
        (self.edges[chunk.min(last) as usize] + chunk.saturating_sub(last) * self.full_size)
            .min(self.trials)
    }

    fn chunks(&self) -> u64 {
        let last = self.edges.len() - 1;
        last as u64
            + self
                .trials
                .saturating_sub(self.edges[last])
                .div_ceil(self.full_size)
    }
}

fn sample(
    table: &Table,
    split: Option<&Partition>,
    stop: Stop,
    seed: u64,
    control: &Control,
    watch: Watch,
) -> Result<Outcome> {
    let (trials, expected) = match stop {
        Stop::Trials(trials) => (trials, trials),
        Stop::Precision(precision) => (limits::TRIALS, precision.powi(-2) as u64),
    };
    let sampler = Sampler::new(
        table.setup(Partition::draws_of(split)),
        0,
        expected,
        split.is_some(),
        control,
    )?;
    let schedule = Schedule::new(&sampler, trials);
    let mut outcome = Outcome {
        acceptance: sampler.dealer().acceptance,
        ..Outcome::new(table.seats(), false)
    };
    let work = |chunk| {
        let trials = schedule.start(chunk + 1) - schedule.start(chunk);
        sampler.run(
            &mut RandomStream::new(seed, chunk),
            trials,
            &[],
            split,
            control,
        )
    };
    outcome.complete = control.in_order(schedule.chunks(), work, |tallies| {
        outcome.tallies.merge(tallies);
        let whole = &outcome.tallies.whole;
        if outcome
            .path
            .last()
            .is_none_or(|last| whole.deals >= last.trials + last.trials / 16)
        {
            let seats = (0..table.seats())
                .map(|seat| (whole.equity(seat), whole.std_error(seat)))
                .collect();
            outcome.path.push(Checkpoint {
                trials: whole.deals,
                seats,
            });
        }
        outcome.progress = match stop {
            Stop::Trials(trials) => whole.deals as f64 / trials as f64,
            // A few groups can agree by luck, so a loose precision still takes a few hundred.
            Stop::Precision(precision) => (precision / (Z95 * whole.worst_error()))
                .powi(2)
                .min(whole.effective_groups() / Tally::FIRM_GROUPS)
                .min(1.0),
        };
        watch(&outcome);
        if outcome.progress < 1.0 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    Ok(outcome)
}
