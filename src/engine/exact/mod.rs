//! The exact methods. Each says what it would cost, and the cheapest runs.

mod board_classes;
mod classes;
mod deals;
mod runouts;
mod sweep;
mod terms;
mod walk;

use std::ops::Range;

pub(super) use deals::Deals;
pub(super) use runouts::Runouts;

use super::table::Table;
use super::tally::{Partition, Tallies};
use crate::lanes::Backend;

/// A way to visit every deal, in numbered steps that can run in any order.
pub(super) trait ExactMethod: Send + Sync {
    /// Numbered pieces of work that many steps share. Threads that met them in their steps would queue for each one.
    fn shared_pieces(&self) -> u64 {
        0
    }

    fn prepare(&self, _piece: u64, _backend: Backend) {}

    fn steps(&self) -> u64;
    fn run(&self, steps: Range<u64>, backend: Backend, split: Option<&Partition>) -> Tallies;
}

/// A method that applies, before it is built.
pub(super) struct Plan {
    /// Counted nanoseconds on one core.
    pub work: f64,
    pub most_deals: f64,
    /// What each deal that the method counts stands for: a number of deals, and a weight.
    pub stands_for: (u64, f64),
    pub build: Box<dyn FnOnce() -> Box<dyn ExactMethod>>,
}

impl Plan {
    fn new<M: ExactMethod + 'static>(
        work: f64,
        setup: super::table::Setup,
        build: impl FnOnce(super::table::Setup) -> M + 'static,
    ) -> Self {
        let (most_deals, stands_for) = (setup.most_deals(), (setup.repeats, setup.scale));
        Self {
            work,
            most_deals,
            stands_for,
            build: Box::new(|| Box::new(build(setup))),
        }
    }
}

/// Every method that can split the table's deals by the `keyed` draws, cheapest first.
pub(super) fn plans(table: &Table, keyed: &[usize]) -> Vec<Plan> {
    let mut plans: Vec<Plan> = [classes::plan, sweep::plan, walk::plan]
        .iter()
        .filter_map(|plan| plan(table, keyed))
        .collect();
    plans.sort_by(|a, b| a.work.total_cmp(&b.work));
    plans
}

/// The keyed draws, then the other seats.
fn with_all_seats(table: &Table, keyed: &[usize]) -> Vec<usize> {
    keyed
        .iter()
        .copied()
        .chain((0..table.seats()).filter(|seat| !keyed.contains(seat)))
        .collect()
}
