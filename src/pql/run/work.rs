//! The estimated work of a program, by which it is counted or sampled and cut into chunks.

use super::calls::RunContext;
use super::sums::REPLICATES;
use crate::engine::{CountedDeals, Showdowns, Sight};
use crate::pql::check::{Operation, OperationId};
use crate::pql::functions::Evaluation;

/// Nanoseconds for one deal: in an operator, in gathering a call's cards, and in a selector's sums.
const OPERATOR: f64 = 1.0;
const STRING: f64 = 10.0;
const GATHER_HAND: f64 = 8.0;
const SUM: f64 = 4.0;
/// Nanoseconds to weigh a hand by its range's filters.
const FILTER: f64 = 150.0;

/// Work that is done again only when the cards of some street change.
struct StreetWork {
    sight: Sight,
    nanos: f64,
    /// How often it is done at most, where its answers are kept.
    most_times: f64,
}

#[derive(Default)]
pub struct Work {
    for_every_deal: f64,
    by_street: Vec<StreetWork>,
}

impl Work {
    /// That of the whole program.
    pub fn of_all(context: RunContext) -> Self {
        let selectors = context
            .program
            .selectors
            .iter()
            .map(|selector| selector.node);
        let mut work = Self::of(context, selectors.chain(context.program.filter).collect());
        work.for_every_deal += SUM * context.program.selectors.len() as f64;
        if context
            .equities
            .iter()
            .any(|equities| equities.error().is_some())
        {
            work.for_every_deal *= (1 + REPLICATES) as f64;
        }
        work
    }

    /// That of its `where`, which is all that a dropped deal takes.
    pub fn of_filter(context: RunContext) -> Self {
        Self::of(context, Vec::from_iter(context.program.filter))
    }

    fn of(context: RunContext, mut to_visit: Vec<OperationId>) -> Self {
        let nodes = &context.program.nodes;
        let mut work = Self {
            for_every_deal: FILTER * context.table.filters().len() as f64,
            ..Self::default()
        };
        let mut is_visited = vec![false; nodes.len()];
        let mut has_equity = vec![false; context.equities.len()];
        let mut has_showdown = false;

        while let Some(id) = to_visit.pop() {
            if std::mem::replace(&mut is_visited[id.0], true) {
                continue;
            }
            to_visit.extend(nodes[id.0].inputs());
            let call = match &nodes[id.0] {
                Operation::Call(call) => call,
                Operation::Join(_) | Operation::Print(..) => {
                    work.for_every_deal += STRING;
                    continue;
                }
                _ => {
                    work.for_every_deal += OPERATOR;
                    continue;
                }
            };

            let seats = context.table.seats() as f64;
            let sight = call.sight;
            work.for_every_deal += match call.function.meaning {
                Evaluation::Showdown(_) => {
                    has_showdown = true;
                    OPERATOR
                }
                Evaluation::Equity(_) => {
                    has_equity[call.data] = true;
                    GATHER_HAND * seats
                }
                Evaluation::Hand(_) | Evaluation::HandWith(_) | Evaluation::HandOnFlop(_) => {
                    work.by_street.push(StreetWork {
                        sight,
                        nanos: call.function.work,
                        most_times: f64::INFINITY,
                    });
                    GATHER_HAND
                }
                Evaluation::Table(_) => seats * (GATHER_HAND + call.function.work),
                _ => GATHER_HAND + call.function.work,
            };
        }

        if has_showdown {
            work.for_every_deal += Showdowns::work(context.table);
        }
        for (index, equities) in context
            .equities
            .iter()
            .enumerate()
            .filter(|&(index, _)| has_equity[index])
        {
            let sight = context.program.equities[index].sight;
            work.by_street.push(StreetWork {
                sight,
                nanos: equities.work,
                most_times: equities.max_answers,
            });
        }
        work
    }

    /// For so many sampled deals, without the dealing.
    pub fn for_sample(&self, deals: f64) -> f64 {
        self.total(deals, |_| deals)
    }

    /// For every deal, likewise.
    pub fn for_count(&self, deals: &CountedDeals) -> f64 {
        self.total(deals.all(), |sight| deals.up_to(sight))
    }

    fn total(&self, deals: f64, changes_by: impl Fn(Sight) -> f64) -> f64 {
        let by_street = self
            .by_street
            .iter()
            .map(|work| work.nanos * changes_by(work.sight).min(work.most_times));
        deals * self.for_every_deal + by_street.sum::<f64>()
    }
}
