//! Running the engine for an analysis: with partial reports, and with notices when the run is slow or unsure.

use crate::engine::{
    FIRM_SAMPLES, Goal, Outcome, Partition, Table, Tally, Z95, solve, solve_with_preview,
};
use crate::error::Result;
use crate::spot::{Context, Notes, Reporter};
use crate::{Error, text};

/// An exact run that is planned to take longer than this on one core gets a notice.
const LONG_RUN_SECONDS: f64 = 120.0;

/// Ranges get a notice when less than this share of the tries at dealing them is legal.
const LOW_ACCEPTANCE: f64 = 0.005;

/// Weights are uneven when it takes more than this many groups of trials to tell as much as one
/// would with even weights.
const UNEVEN_GROUPS: f64 = 5.0;

/// Which one of an analysis's equal parts a run of the engine is.
#[derive(Clone, Copy)]
pub struct RunPart {
    /// Counted from 0.
    pub index: usize,
    pub count: usize,
}

impl RunPart {
    /// The stage of an analysis that runs the engine once.
    pub const ONLY: Self = Self { index: 0, count: 1 };

    pub fn is_last(self) -> bool {
        self.index + 1 == self.count
    }

    /// The progress of the whole question, when this stage has come so far.
    pub fn overall(self, progress: f64) -> f64 {
        (self.index as f64 + progress) / self.count as f64
    }
}

/// One run of the engine.
pub struct EngineRun<'a> {
    pub table: &'a Table,
    /// How to sort the deals into cells, where more than their total is wanted.
    pub partition: Option<&'a Partition<'a>>,
    pub goal: Goal,
    pub stage: RunPart,
}

impl EngineRun<'_> {
    /// Plays out the table. `findings` turns the run so far into the findings of a partial report.
    pub fn solve<F>(
        self,
        context: &Context,
        reporter: &mut Reporter<F>,
        findings: impl Fn(&Outcome) -> F + Sync,
    ) -> Result<Outcome> {
        let solve = if context.wants_previews {
            solve_with_preview
        } else {
            solve
        };
        let mut watch = |outcome: &Outcome| {
            note_if_long(outcome.planned_seconds, &mut reporter.notes);
            reporter.set_previewing(outcome.is_preview);
            reporter.offer(self.stage.overall(outcome.progress), || findings(outcome));
        };
        let outcome = solve(
            self.table,
            self.partition,
            self.goal,
            context.seed,
            &context.control,
            &mut watch,
        )?;

        if outcome.complete && outcome.tallies.whole.weight == 0.0 {
            return Err(no_deal_is_kept());
        }
        if let Some(error) = outcome.scoop_error {
            let points = (1e4 * Z95 * error).ceil() / 100.0;
            reporter.notes.notice(format!(
        "the equities are exact; how often a player takes both boards or a part is sampled, to within {points} points"
    ));
        }
        note_clashing_ranges(outcome.acceptance, &mut reporter.notes);
        note_uneven_weights(&outcome.tallies.whole, &mut reporter.notes);
        reporter.end_part(outcome.complete, self.stage.overall(outcome.progress));
        Ok(outcome)
    }
}

pub fn no_deal_is_kept() -> Error {
    Error::input("the filters keep no deal; add a class, as in flop(#set,#draw)")
}

/// The time is that of one core, so that a report is the same on any number of threads.
pub fn note_if_long(seconds: f64, notes: &mut Notes) {
    if seconds > LONG_RUN_SECONDS {
        notes.notice(format!(
            "an exact run takes roughly {} on one core; sampling takes a moment",
            text::duration(seconds)
        ));
    }
}

fn note_clashing_ranges(acceptance: f64, notes: &mut Notes) {
    const ONE_IN_A_BILLION: f64 = 1e-9;

    let how_often = if acceptance < ONE_IN_A_BILLION {
        "less than 1 try in a billion".to_owned()
    } else if acceptance < LOW_ACCEPTANCE {
        let tens_of_tries = (0.1 / acceptance).round() as u64;
        format!("about 1 try in {}", text::grouped(10 * tens_of_tries))
    } else {
        return;
    };
    notes.notice(format!(
        "these ranges fit together in {how_often}, which slows sampling"
    ));
}

fn note_uneven_weights(tally: &Tally, notes: &mut Notes) {
    let effective_groups = tally.effective_groups();
    let is_uneven = effective_groups < tally.groups as f64 / UNEVEN_GROUPS;
    if is_uneven && effective_groups < FIRM_SAMPLES {
        notes.notice(
            "a few deals carry most of the weight, so the intervals may be too narrow; ask for more trials",
        );
    }
}
