//! A sampled estimate to show while an exact run goes on.
//!
//! The deals that an exact run has counted so far are no fair sample, so they say nothing until
//! the last is in. A preview samples for a moment before the count starts, and then a little after
//! each chunk of it, so the figure on the screen keeps closing in until the exact one replaces it.

use super::run::SampledRun;
use crate::engine::cells::Partition;
use crate::engine::control::Control;
use crate::engine::cost;
use crate::engine::goal::Stop;
use crate::engine::outcome::Outcome;
use crate::engine::table::Table;
use crate::error::Result;
use crate::limits;

/// The counted nanoseconds of sampling before the count starts.
const FIRST_WORK: f64 = 4e6;
/// After that, the preview takes this share of the work that the count has done...
const SHARE_OF_COUNT: f64 = 1.0 / 12.0;
/// ...up to this much, by when more trials would hardly show.
const MOST_WORK: f64 = 0.4 * cost::SECOND;

/// The sampler is prepared as for this many trials, so that it starts at once.
const EXPECTED_TRIALS: u64 = 50_000;

pub struct Preview<'a> {
    run: SampledRun<'a>,
    outcome: Outcome,
    chunks_played: u64,
    /// The counted nanoseconds of the whole exact run.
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
        let due = (FIRST_WORK + SHARE_OF_COUNT * progress * self.exact_work).min(MOST_WORK);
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
