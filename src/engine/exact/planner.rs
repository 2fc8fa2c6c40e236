//! Asking each exact method what it would cost.

use super::method::Plan;
use super::{classes, multiway, ranks, sweep, trio, walk};
use crate::engine::cost;
use crate::engine::table::{DrawId, Table};
use crate::error::{Error, Result};

/// Gives a method's plan, if it handles the table and can sort its deals by the keyed draws.
type Planner = fn(&Table, &[DrawId]) -> Option<Plan>;

pub const METHODS: [Planner; 6] = [
    walk::plan,
    sweep::plan,
    ranks::plan,
    trio::plan,
    multiway::plan,
    classes::plan,
];

/// Every method that handles the table and can sort its deals by the `keyed` draws, cheapest first.
pub fn plans(table: &Table, keyed: &[DrawId]) -> Vec<Plan> {
    // Only the walk has been taught two boards, side pots, filters and stud's shared card.
    let taught = if table.is_ordinary() {
        &METHODS[..]
    } else {
        &[walk::plan as Planner]
    };
    let offers = taught.iter().filter_map(|method| method(table, keyed));
    let mut plans: Vec<Plan> = offers.collect();
    plans.sort_by(|a, b| a.work.total_cmp(&b.work));
    plans
}

fn cheapest_plan(table: &Table, keyed: &[DrawId]) -> Option<Plan> {
    plans(table, keyed).into_iter().next()
}

/// The cheapest of the plans that take no more work than they are allowed.
pub fn plan_within(
    table: &Table,
    keyed: &[DrawId],
    allowed: impl Fn(&Plan) -> f64,
) -> Option<Plan> {
    plans(table, keyed)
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
