//! Making a query ready to run, and choosing between counting and sampling.

use super::calls::RunContext;
use super::showdowns_only::ShowdownsOnly;
use super::work::Work;
use crate::engine::{
    Control, CountedDeals, EXACT_BUDGET, EquitySource, Goal, SECOND, Stop, StreetEquities, Table,
    exact_cost,
};
use crate::error::Result;
use crate::pql::check::Program;

/// A run with no set end is prepared as for at most this many trials.
const OPEN_ENDED_TRIALS: u64 = 20_000_000;

/// A query that is ready to be run.
pub struct QueryRun {
    pub(super) program: Program,
    pub(super) table: Table,
    equities: Vec<StreetEquities>,
    pub(super) plan: Plan,
    pub(super) seed: u64,
    pub(super) control: Control,
    one_thread: Control,
}

pub(super) enum Plan {
    /// Walk every deal that the query can tell apart.
    Count {
        nanos: f64,
    },
    /// Leave the counting to the engine, which takes about so many seconds on one core.
    Solve {
        stats: ShowdownsOnly,
        seconds: f64,
    },
    Sample(Stop),
}

pub(super) fn expected_trials(stop: Stop) -> u64 {
    let trials = match stop {
        Stop::Trials(trials) => trials,
        // Near even odds, the half width after n trials is about 1 / sqrt(n).
        Stop::Precision(precision) => precision.powi(-2).ceil() as u64,
    };
    trials.min(OPEN_ENDED_TRIALS)
}

impl QueryRun {
    /// Chooses the method. It fails if a count was asked for that nobody would wait for.
    pub fn new(
        program: Program,
        table: Table,
        goal: Goal,
        seed: u64,
        control: &Control,
    ) -> Result<Self> {
        let stop = match goal {
            Goal::Exact => None,
            Goal::Auto(stop) | Goal::Sampled(stop) => Some(stop),
        };
        let one_thread = Control {
            threads: 1,
            ..control.clone()
        };

        let mut equities = Vec::new();
        for need in &program.equities {
            let source = EquitySource {
                table: &table,
                sight: need.sight,
                knowledge: &need.knowledge,
                expected_deals: stop.map_or(u64::MAX, expected_trials),
                must_be_exact: stop.is_none(),
                seed,
            };
            equities.push(StreetEquities::new(&source, &one_thread)?);
        }

        let mut run = Self {
            program,
            table,
            equities,
            plan: Plan::Count { nanos: 0.0 },
            seed,
            control: control.clone(),
            one_thread,
        };
        run.plan = run.plan_for(goal)?;
        Ok(run)
    }

    fn plan_for(&self, goal: Goal) -> Result<Plan> {
        if let Goal::Sampled(stop) = goal {
            return Ok(Plan::Sample(stop));
        }
        let deals = CountedDeals::new(&self.table, &self.program.wanted);
        let work = deals.work() + Work::of_all(self.context()).for_count(&deals);

        if let Some(stats) = ShowdownsOnly::of(&self.program, &self.table)
            && let Ok(cost) = exact_cost(&self.table, &[])
            && (cost.is_affordable || goal == Goal::Exact)
            && cost.seconds * SECOND < work
        {
            return Ok(Plan::Solve {
                stats,
                seconds: cost.seconds,
            });
        }

        let Goal::Auto(stop) = goal else {
            return deals
                .check_feasible(work)
                .map(|()| Plan::Count { nanos: work });
        };
        // Where each trial is costly, a count of few deals can be the quicker of the two.
        let sample = Work::of_all(self.context()).for_sample(expected_trials(stop) as f64);
        let is_affordable = work <= EXACT_BUDGET.max(sample) && deals.check_feasible(work).is_ok();
        Ok(if is_affordable && self.equity_error().is_none() {
            Plan::Count { nanos: work }
        } else {
            Plan::Sample(stop)
        })
    }

    pub(super) fn context(&self) -> RunContext<'_> {
        RunContext {
            program: &self.program,
            table: &self.table,
            equities: &self.equities,
            control: &self.one_thread,
        }
    }

    /// On one core, if it is a count.
    pub fn planned_seconds(&self) -> Option<f64> {
        match self.plan {
            Plan::Count { nanos } => Some(nanos / SECOND),
            Plan::Solve { seconds, .. } => Some(seconds),
            Plan::Sample(_) => None,
        }
    }

    /// The largest standard error of the equities inside a deal, if any of them are sampled.
    pub fn equity_error(&self) -> Option<f64> {
        self.equities
            .iter()
            .filter_map(StreetEquities::error)
            .reduce(f64::max)
    }
}
