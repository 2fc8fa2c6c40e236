//! What every exact method offers: a plan with its cost, and then numbered steps.

use std::ops::Range;

use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::cost;
use crate::engine::ledger::{Ledger, Sheet};
use crate::engine::setup::{Multiplier, Setup};
use crate::lanes::Backend;

/// What some steps of a method come to.
pub struct ChunkResult {
    pub tallies: Tallies,
    /// Results hand by hand, which are not in the cells of the tallies.
    pub sheets: Vec<Sheet>,
}

impl From<Tallies> for ChunkResult {
    fn from(tallies: Tallies) -> Self {
        Self {
            tallies,
            sheets: Vec::new(),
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

    /// An empty ledger, if the method gives its cells as sheets.
    fn ledger(&self) -> Option<Ledger> {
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
    /// Counted nanoseconds on one core.
    pub work: f64,
    /// The most work for which it runs unasked.
    pub budget: f64,
    pub seats: usize,
    /// An upper bound on the table's deals.
    most_deals: f64,
    /// What each deal that the method visits stands for.
    pub stands_for: Multiplier,
    /// Whether a seat's cells are gathered in a [`Ledger`], where millions of them fit.
    pub has_ledger: bool,
    build: Box<dyn FnOnce() -> Box<dyn ExactMethod>>,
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
            most_deals: setup.most_deals(),
            stands_for: setup.stands_for,
            has_ledger: false,
            build: Box::new(|| Box::new(build(setup))),
        }
    }

    pub fn with_budget(self, budget: f64) -> Self {
        Self { budget, ..self }
    }

    /// Whether the number of deals is sure to fit in a whole number.
    pub fn can_count(&self) -> bool {
        self.most_deals < i64::MAX as f64
    }

    pub fn build(self) -> Box<dyn ExactMethod> {
        (self.build)()
    }
}
