//! Two ranges, ready to say again and again how each hand of one does against some part of the other.
//!
//! A solver asks this hundreds of times, for another part each time. There are two ways to answer:
//!
//! - A *table of pairs* has the equity of every hand against every hand. Once it is filled in, an
//!   answer is a product of that table and a vector. It suits hold'em, and narrow ranges of any game.
//! - A *sweep* of each runout costs the sum of the ranges and not their product. It suits wide Omaha
//!   ranges, and the river. Where the runouts are many, it can take just a sample of them.
//!
//! The modules are listed in the order to read them.

mod ranges;
mod runouts;

mod pairs;
mod sweeps;
#[cfg(test)]
mod tests;

use pairs::PairTable;
pub use ranges::{ListedRange, SuitClass};
use runouts::Runouts;
use sweeps::Sweeps;

use super::control::Control;
use super::cost;
use super::estimate::Estimate;
use super::table::Table;
use crate::cards::SuitMap;
use crate::error::{Error, Result};

/// The most work for which a table of pairs is filled in.
const PAIRS_BUDGET: f64 = 5.0 * cost::SECOND;
/// The most work for which one answer goes through every runout.
const SWEEPS_BUDGET: f64 = 8.0 * cost::SECOND;

/// Some of the opponent's hands, as one hand meets them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Faced {
    /// The weight of those that share no card with it. This is never sampled.
    pub weight: f64,
    /// Its equity against them, unless it met none.
    pub equity: Option<Estimate>,
}

/// How one hand does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Against {
    pub whole: Faced,
    pub part: Faced,
}

/// Which runouts an answer goes by. A table of pairs always has them all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    /// About so many, which are others for each number.
    Sample { runouts: u64, number: u64 },
    /// All of them where that is affordable, and otherwise a sample that has each equity to within a point.
    Full { number: u64 },
}

pub struct Matchup {
    /// By seat.
    pub ranges: [ListedRange; 2],
    method: Method,
}

enum Method {
    Pairs(PairTable),
    Sweeps(Box<Sweeps>),
}

impl Matchup {
    /// The table has two seats, exact boards and no filters. Only parts that the `symmetries` leave as
    /// they are may be asked about, about so many `times`. A seat that `lists_blocked` has classes for the
    /// hands that the other always blocks, too.
    pub fn new(
        table: &Table,
        symmetries: &[SuitMap],
        lists_blocked: [bool; 2],
        times: f64,
        seed: u64,
        control: &Control,
    ) -> Result<Self> {
        let ranges =
            [0, 1].map(|seat| ListedRange::new(table, seat, symmetries, lists_blocked[seat]));
        let runouts = Runouts::new(table, &ranges, symmetries);
        let by_sweeps =
            Sweeps::work_per_runout(table.game, &ranges).map(|work| work * runouts.count());
        let is_quicker = |work: f64| {
            work <= PAIRS_BUDGET
                && by_sweeps.is_none_or(|each| {
                    work + times * PairTable::work_per_answer(&ranges) < times * each
                })
        };

        let method = match PairTable::plan(table, &ranges, &runouts) {
            Some(plan) if is_quicker(plan.work) => Method::Pairs(plan.fill(control)?),
            _ => {
                let too_wide = || {
                    Error::input(
                        "these ranges are too wide to go through; name the cards that are showing",
                    )
                };
                Method::Sweeps(Box::new(
                    Sweeps::new(table, &ranges, runouts, seed).ok_or_else(too_wide)?,
                ))
            }
        };
        Ok(Self { ranges, method })
    }

    /// The runouts that [`Effort::Full`] stands for, and the nanoseconds that each takes.
    pub fn cost(&self) -> AnswerCost {
        match &self.method {
            Method::Pairs(_) => AnswerCost {
                runouts: 1,
                per_runout: PairTable::work_per_answer(&self.ranges),
            },
            Method::Sweeps(sweeps) => sweeps.cost(),
        }
    }

    /// Whether [`Effort::Full`] goes through every runout.
    pub fn is_exact(&self) -> bool {
        match &self.method {
            Method::Pairs(_) => true,
            Method::Sweeps(sweeps) => sweeps.is_exact(),
        }
    }

    /// For each class of the seat, unless it is cancelled. `part` has a share from 0 to 1 for each
    /// class of the other seat.
    pub fn against(
        &self,
        seat: usize,
        part: &[f64],
        effort: Effort,
        control: &Control,
    ) -> Option<Vec<Against>> {
        match &self.method {
            Method::Pairs(pairs) => Some(pairs.against(&self.ranges, seat, part, control.backend)),
            Method::Sweeps(sweeps) => sweeps.against(&self.ranges, seat, part, effort, control),
        }
    }
}

#[derive(Clone, Copy)]
pub struct AnswerCost {
    pub runouts: u64,
    pub per_runout: f64,
}

impl AnswerCost {
    pub fn in_all(self) -> f64 {
        self.runouts as f64 * self.per_runout
    }
}
