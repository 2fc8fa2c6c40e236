//! Making a query ready to run, and choosing between counting and sampling.

use std::sync::Arc;

use super::calls::RunContext;
use super::sums::{SelectorSums, Sums};
use super::work::Work;
use crate::engine::{
    Control, CountedDeals, EXACT_BUDGET, EquitySource, Goal, Moments, SECOND, Stat, Stop,
    StreetEquities, Table, Tally, WantedCards, exact_cost,
};
use crate::error::Result;
use crate::pql::check::{CheckedSelector, Operation, QueryProgram};
use crate::pql::read::Aggregator;

/// A query that is ready to be run.
pub struct QueryRun {
    pub(super) program: Arc<QueryProgram>,
    pub(super) table: Table,
    /// The same without its filters, which weigh each deal once it has been dealt.
    pub(super) dealt_table: Table,
    pub(super) wanted: WantedCards,
    equities: Vec<StreetEquities>,
    /// How many times the usual trials each of those gets, if it is sampled.
    effort: f64,
    pub(super) goal: Goal,
    pub(super) plan: QueryPlan,
    pub(super) seed: u64,
    pub(super) control: Control,
    one_thread: Control,
}

pub(super) enum QueryPlan {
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

impl QueryRun {
    /// Chooses the method. It fails if a count was asked for that nobody would wait for.
    pub fn new(
        program: QueryProgram,
        table: Table,
        goal: Goal,
        seed: u64,
        control: &Control,
    ) -> Result<Self> {
        let mut run = Self {
            wanted: program.wanted,
            program: Arc::new(program),
            dealt_table: table.without_filters(),
            table,
            equities: Vec::new(),
            effort: 1.0,
            goal,
            plan: QueryPlan::Count { nanos: 0.0 },
            seed,
            control: control.clone(),
            one_thread: Control {
                threads: 1,
                ..control.clone()
            },
        };
        run.sharpen_equities(1.0)?;
        Ok(run)
    }

    /// Plans anew, with this many times the trials for each equity inside a deal.
    pub(super) fn sharpen_equities(&mut self, factor: f64) -> Result<()> {
        self.effort *= factor;
        self.equities.clear();
        for (place, need) in self.program.equities.iter().enumerate() {
            let source = EquitySource {
                table: &self.table,
                sight: need.sight,
                knowledge: &need.knowledge,
                thresholds: &self.program.thresholds(place),
                effort: self.effort,
                expected_deals: self
                    .goal
                    .stop()
                    .map_or(u64::MAX, |stop| stop.expected_trials(0)),
                must_be_exact: self.goal == Goal::Exact,
                seed: self.seed,
            };
            let equities = StreetEquities::new(&source, &self.one_thread)?;
            equities.read_known_cards(&mut self.wanted);
            self.equities.push(equities);
        }
        self.plan = self.choose_plan()?;
        Ok(())
    }

    fn choose_plan(&self) -> Result<QueryPlan> {
        let has_sampled_equities = self.equity_error().is_some();
        match self.goal {
            // A sampled equity serves every deal with the same cards, so a sample may as well visit them all.
            Goal::Sampled(Stop::Precision(_)) if has_sampled_equities => {}
            Goal::Sampled(stop) => return Ok(QueryPlan::Sample(stop)),
            Goal::Auto(_) | Goal::Exact => {}
        }
        let work = self.counting_work();

        if let Some(stats) = ShowdownsOnly::of(&self.program, &self.table)
            && let Ok(cost) = exact_cost(&self.table, &[])
            && !cost.samples_scoops
            && (cost.is_affordable || self.goal == Goal::Exact)
            && cost.seconds * SECOND < *work.as_ref().unwrap_or(&f64::INFINITY)
        {
            return Ok(QueryPlan::Solve {
                stats,
                seconds: cost.seconds,
            });
        }
        let Some(stop) = self.goal.stop() else {
            return work.map(|nanos| QueryPlan::Count { nanos });
        };

        // Where each trial is costly, a count of few deals can be the quicker of the two.
        let sample = Work::of_all(self.context()).for_sample(stop.expected_trials(0) as f64);
        Ok(match work {
            Ok(nanos) if nanos <= EXACT_BUDGET.max(sample) => QueryPlan::Count { nanos },
            _ => QueryPlan::Sample(stop),
        })
    }

    /// The estimated nanoseconds of a walk over every deal, unless there can be none.
    pub(super) fn counting_work(&self) -> Result<f64> {
        let deals = CountedDeals::new(&self.dealt_table, &self.wanted);
        let work = deals.work() + Work::of_all(self.context()).for_count(&deals);
        deals.check_feasible(work).map(|()| work)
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
            QueryPlan::Count { nanos } => Some(nanos / SECOND),
            QueryPlan::Solve { seconds, .. } => Some(seconds),
            QueryPlan::Sample(_) => None,
        }
    }

    /// The largest standard error of the equities inside a deal, if any of them are sampled.
    pub(super) fn equity_error(&self) -> Option<f64> {
        self.equities
            .iter()
            .filter_map(StreetEquities::error)
            .reduce(f64::max)
    }
}

/// What each selector of such a query takes from the engine's tally.
///
/// The engine has exact methods that never look at single deals, and so count what a query's own
/// walk could not: two Omaha ranges on a flop, say. A query such as `avg(riverEquity(a))` needs no
/// more than their sums, so it is exact wherever `simulate` is.
pub struct ShowdownsOnly(Vec<SeatStat>);

#[derive(Clone, Copy)]
struct SeatStat {
    seat: usize,
    stat: Stat,
}

impl ShowdownsOnly {
    /// `None` for a query that asks anything more.
    pub fn of(program: &QueryProgram, table: &Table) -> Option<Self> {
        if program.filter.is_some() || table.seats() < 2 {
            return None;
        }
        let seat_stat = |selector: &CheckedSelector| {
            let is_mean = matches!(selector.aggregator, Aggregator::Avg | Aggregator::Count);
            match &program.nodes[selector.node.0] {
                Operation::Call(call) if is_mean => Some(SeatStat {
                    seat: call.seat,
                    stat: call.function.meaning.showdown_stat(table)?,
                }),
                _ => None,
            }
        };
        let stats: Option<Vec<SeatStat>> = program.selectors.iter().map(seat_stat).collect();
        stats.map(Self)
    }

    pub fn sums(&self, tally: &Tally) -> Sums {
        let weights = Moments::of_hits(0.0, tally.deals);
        let of_selector = |&SeatStat { seat, stat }: &SeatStat| {
            let mean = match stat {
                Stat::Share => tally.equity(seat),
                _ => tally.rate(seat, stat),
            };
            SelectorSums::of_mean(mean, tally.deals)
        };
        Sums {
            dealt: weights,
            kept: weights,
            selectors: self.0.iter().map(of_selector).collect(),
            replicates: Vec::new(),
        }
    }
}
