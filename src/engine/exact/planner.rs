//! Asking each exact method what it would cost.

use super::method::Plan;
use super::{classes, sweep, walk};
use crate::engine::cost;
use crate::engine::table::{DrawId, Table};
use crate::error::{Error, Result};

/// Every method that handles the table and can sort its deals by the `keyed` draws, cheapest first.
pub fn plans(table: &Table, keyed: &[DrawId]) -> Vec<Plan> {
    let offers = [
        classes::plan(table, keyed),
        sweep::plan(table, keyed),
        walk::plan(table, keyed),
    ];
    let mut plans: Vec<Plan> = offers.into_iter().flatten().collect();
    plans.sort_by(|a, b| a.work.total_cmp(&b.work));
    plans
}

pub fn cheapest_plan(table: &Table, keyed: &[DrawId]) -> Option<Plan> {
    plans(table, keyed).into_iter().next()
}

/// The cheapest plan, unless it would take over a year or its deals would overflow their count.
pub fn feasible_plan(table: &Table, keyed: &[DrawId]) -> Result<Plan> {
    match cheapest_plan(table, keyed) {
        Some(plan) if plan.work > cost::YEAR => Err(cost::too_long(plan.work)),
        Some(plan) if plan.most_deals < i64::MAX as f64 => Ok(plan),
        _ => Err(Error::input(
            "there are too many deals to count one by one; sample them instead",
        )),
    }
}
