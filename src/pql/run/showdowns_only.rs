//! Queries that ask only who gets the pot.
//!
//! The engine has exact methods that never look at single deals, and so count what a query's own
//! walk could not: two Omaha ranges on a flop, say. A query such as `avg(riverEquity(a))` needs no
//! more than their sums, so it is exact wherever `simulate` is.

use super::sums::{SelectorSums, Sums};
use crate::engine::{Moments, Stat, Table, Tally};
use crate::pql::check::{CheckedSelector, Node, Program};
use crate::pql::read::Aggregator;

/// What each selector of such a query takes from the engine's tally.
pub struct ShowdownsOnly(Vec<SeatStat>);

#[derive(Clone, Copy)]
struct SeatStat {
    seat: usize,
    stat: Stat,
}

impl ShowdownsOnly {
    /// `None` for a query that asks anything more.
    pub fn of(program: &Program, table: &Table) -> Option<Self> {
        if program.filter.is_some() || table.seats() < 2 {
            return None;
        }
        let seat_stat = |selector: &CheckedSelector| {
            let is_mean = matches!(selector.aggregator, Aggregator::Avg | Aggregator::Count);
            match &program.nodes[selector.node.0] {
                Node::Call(call) if is_mean => Some(SeatStat {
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
