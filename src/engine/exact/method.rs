//! What every exact method offers, how one is chosen, and running its steps on the threads.

use std::ops::{ControlFlow, Range};

use super::by_contests::{self, ByContests};
use super::{classes, known, multiway, ranks, sweep, trio, walk};
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::{Chunks, Control};
use crate::engine::cost;
use crate::engine::hand_totals::{BoardResults, HandTotals};
use crate::engine::setup::{Multiplier, Setup};
use crate::engine::solve::{OnProgress, Outcome};
use crate::engine::table::{DrawId, Table};
use crate::error::{Error, Result};
use crate::lanes::Backend;

/// What some steps of a method come to.
pub struct ChunkResult {
    pub tallies: Tallies,
    /// Results hand by hand, which are not in the cells of the tallies.
    pub boards: Vec<BoardResults>,
}

impl From<Tallies> for ChunkResult {
    fn from(tallies: Tallies) -> Self {
        Self {
            tallies,
            boards: Vec::new(),
        }
    }
}

/// A way to visit every deal, in numbered steps that can run in any order.
pub trait ExactMethod: Send + Sync {
    fn steps(&self) -> u64;

    /// The sums over the deals of these steps. Once the run is cancelled they may be anything.
    fn run(
        &self,
        steps: Range<u64>,
        control: &Control,
        partition: Option<&Partition>,
    ) -> ChunkResult;

    /// Empty totals, if the method gives its results hand by hand.
    fn hand_totals(&self) -> Option<HandTotals> {
        None
    }

    /// The number of pieces of work that many steps need. A step does such a piece when it is the
    /// first to need it, and other threads wait. Sharing them out beforehand spares that wait.
    fn shared_pieces(&self) -> u64 {
        0
    }

    /// Does one of the shared pieces ahead of the steps.
    fn prepare(&self, _piece: u64, _backend: Backend) {}
}

/// A method that applies to a table, before any effort has gone into building it.
pub struct Plan {
    /// Estimated nanoseconds on one core.
    pub work: f64,
    /// The most work for which it runs unasked.
    pub budget: f64,
    pub seats: usize,
    /// An upper bound on the table's deals.
    max_deals: f64,
    /// What each deal that the method visits stands for.
    pub stands_for: Multiplier,
    /// Whether a seat's cells are gathered in a [`HandTotals`], where millions of them fit.
    pub has_hand_totals: bool,
    pub route: Route,
}

pub enum Route {
    Steps(Box<dyn FnOnce() -> Box<dyn ExactMethod>>),
    Contests(Box<ByContests>),
}

impl Plan {
    pub fn new<M: ExactMethod + 'static>(
        work: f64,
        setup: Setup,
        build: impl FnOnce(Setup) -> M + 'static,
    ) -> Self {
        Self {
            work,
            budget: cost::EXACT_BUDGET,
            seats: setup.seats,
            max_deals: setup.max_deals(),
            stands_for: setup.stands_for,
            has_hand_totals: false,
            route: Route::Steps(Box::new(|| Box::new(build(setup)))),
        }
    }

    /// For a method that is over before a setup could be made, and counts the table's own deals.
    pub fn of_small_job(work: f64, seats: usize, method: impl ExactMethod + 'static) -> Self {
        Self {
            work,
            budget: cost::EXACT_BUDGET,
            seats,
            max_deals: 0.0,
            stands_for: Multiplier::ONE,
            has_hand_totals: false,
            route: Route::Steps(Box::new(|| Box::new(method))),
        }
    }

    pub fn by_contests(work: f64, setup: &Setup, contests: ByContests) -> Self {
        Self {
            work,
            budget: cost::EXACT_BUDGET,
            seats: setup.seats,
            max_deals: setup.max_deals(),
            stands_for: Multiplier::ONE,
            has_hand_totals: false,
            route: Route::Contests(Box::new(contests)),
        }
    }

    /// Whether it finds the equities on two boards, but not how often a seat wins both.
    pub fn lacks_scoops(&self) -> bool {
        matches!(&self.route, Route::Contests(contests) if contests.has_two_boards())
    }

    pub fn with_budget(self, budget: f64) -> Self {
        Self { budget, ..self }
    }

    /// Whether the number of deals is sure to fit in a whole number.
    pub fn can_count(&self) -> bool {
        self.max_deals < i64::MAX as f64
    }
}

/// Gives a method's plan, if it handles the table and can sort its deals by the keyed draws.
type Planner = fn(&Table, &[DrawId]) -> Option<Plan>;

/// The methods for one pot on one board, with no filter.
pub const METHODS: [Planner; 8] = [
    walk::plan,
    known::plan,
    classes::one_hand::plan,
    sweep::plan,
    ranks::plan,
    trio::plan,
    multiway::plan,
    classes::plan,
];

/// Every method that handles the table and can sort its deals by the `keyed` draws, cheapest first.
pub fn plans(table: &Table, keyed: &[DrawId]) -> Vec<Plan> {
    let taught: &[Planner] = if !table.is_dealt_as_usual() {
        &[walk::plan, sweep::plan_with_flop_filter]
    } else if table.bystanders().contains(&true) {
        &[trio::plan, multiway::plan, classes::plan]
    } else if table.prizes().is_plain() {
        &METHODS
    } else {
        &[walk::plan, by_contests::plan]
    };
    let offers = taught.iter().filter_map(|method| method(table, keyed));
    let mut plans: Vec<Plan> = offers.collect();
    // Exact scoops are worth a moment's wait.
    if plans
        .iter()
        .any(|plan| !plan.lacks_scoops() && plan.work <= cost::EXACT_BUDGET)
    {
        plans.retain(|plan| !plan.lacks_scoops());
    }
    plans.sort_by(|a, b| a.work.total_cmp(&b.work));
    plans
}

/// The same, but a job that takes less than the others take to plan gets no other plan.
fn plans_worth_making(table: &Table, keyed: &[DrawId]) -> Vec<Plan> {
    let is_ordinary = table.is_dealt_as_usual()
        && table.prizes().is_plain()
        && !table.bystanders().contains(&true);
    let small_job = || known::plan(table, keyed).or_else(|| classes::one_hand::plan(table, keyed));
    is_ordinary
        .then(small_job)
        .flatten()
        .map_or_else(|| plans(table, keyed), |plan| vec![plan])
}

pub fn cheapest_plan(table: &Table, keyed: &[DrawId]) -> Option<Plan> {
    plans_worth_making(table, keyed).into_iter().next()
}

/// The cheapest of the plans that take no more work than they are allowed.
pub fn plan_within(
    table: &Table,
    keyed: &[DrawId],
    allowed: impl Fn(&Plan) -> f64,
) -> Option<Plan> {
    plans_worth_making(table, keyed)
        .into_iter()
        .find(|plan| plan.work <= allowed(plan) && plan.can_count())
}

/// The cheapest plan, unless it would take over a year or its deals would overflow their count.
pub fn feasible_plan(table: &Table, keyed: &[DrawId]) -> Result<Plan> {
    match cheapest_plan(table, keyed) {
        Some(plan) if plan.work > cost::YEAR => Err(cost::too_long(plan.work)),
        Some(plan) if plan.can_count() => Ok(plan),
        _ => Err(Error::input(
            "there are too many deals to count one by one; sample them instead",
        )),
    }
}

/// From this many chunks on, a run is long enough to arrange for several threads.
const LONG_RUN_CHUNKS: u64 = 16;

/// Counts every deal, unless it is cancelled first. Some cells may be filled only at the end.
pub fn run(
    plan: Plan,
    partition: Option<&Partition>,
    control: &Control,
    on_progress: OnProgress<Outcome>,
) -> Outcome {
    let seats = plan.seats;
    let mut outcome = Outcome::exact(seats, plan.work / cost::SECOND);
    let stands_for = plan.stands_for;
    let work = plan.work;
    let method = match plan.route {
        Route::Steps(build) => build(),
        Route::Contests(contests) => return contests.run(partition, control, on_progress),
    };
    let mut hand_totals = method.hand_totals();
    let chunks = Chunks::new(method.steps(), work);

    let is_shared_out = control.threads > 1 && chunks.count() >= LONG_RUN_CHUNKS;
    if is_shared_out {
        prepare_shared_pieces(&*method, control);
    }

    let count_chunk = |turn| {
        let mut chunk = method.run(chunks.steps_of_turn(turn), control, partition);
        chunk.tallies.multiply(stands_for);
        (!control.cancel.is_cancelled()).then_some(chunk)
    };
    let mut merged = 0;
    outcome.complete = control.in_order(chunks.count(), count_chunk, |chunk| {
        merged += 1;
        outcome.tallies.merge(chunk.tallies);
        if let Some(hand_totals) = &mut hand_totals {
            for board in &chunk.boards {
                hand_totals.post(board, stands_for);
            }
        }
        outcome.progress = merged as f64 / chunks.count() as f64;
        on_progress(&outcome);
        ControlFlow::Continue(())
    });

    if is_shared_out {
        // Freeing a large method takes milliseconds, which the answer need not wait for.
        rayon::spawn(move || drop(method));
    } else {
        // Its memory is better freed before the cells are made.
        drop(method);
    }

    if let (Some(hand_totals), Some(partition)) = (hand_totals, partition) {
        if partition.takes_hand_totals {
            outcome.hand_totals = Some(hand_totals);
        } else {
            hand_totals.for_each_row(seats, |drawn, row| {
                outcome.tallies.cell(partition, drawn).merge(row);
            });
        }
    }
    outcome
}

fn prepare_shared_pieces(method: &dyn ExactMethod, control: &Control) {
    let prepare = |piece| {
        method.prepare(piece, control.backend);
        Some(())
    };
    control.in_order(method.shared_pieces(), prepare, ControlFlow::Continue);
}
