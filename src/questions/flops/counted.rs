//! Counting ranges with class words, on one flop after another.

use std::hash::BuildHasher;
use std::ops::ControlFlow;

use rustc_hash::FxBuildHasher;

use super::options::{EquityByFlop, FlopClass};
use super::spot::{FlopSpot, FlopTallies};
use crate::engine::{Control, Goal, Table, Tally, exact_cost, solve};
use crate::error::{Error, Result};
use crate::hands::DealSearch;
use crate::questions::engine_run::note_if_long;
use crate::spot::{Context, Reporter};
use crate::text;

/// Seconds of one core for which two hold'em ranges are counted unasked. That is room for any two
/// with class words, or with a dead card.
const TWO_HOLDEM_RANGES_BUDGET: f64 = 60.0;
/// The same for any other spot.
const ROW_BY_ROW_BUDGET: f64 = 8.0;
/// A year.
const MAX_SECONDS: f64 = 3.2e7;
/// Seconds to find one hand's weight on one flop.
const WEIGH_HAND: f64 = 5e-7;

/// A count that can be done, before it is known whether it will be.
pub struct FlopCount<'a> {
    spot: &'a FlopSpot,
    /// On one core.
    seconds: f64,
    pub is_affordable: bool,
}

impl<'a> FlopCount<'a> {
    pub fn plan(spot: &'a FlopSpot, context: &Context) -> Result<Self> {
        let table = &spot.table;
        let seconds = seconds_for_one_row(spot, context)? * spot.classes.list.len() as f64;
        let is_usual = seconds <= ROW_BY_ROW_BUDGET;
        if seconds > MAX_SECONDS {
            let time = text::duration(seconds);
            return Err(Error::input(format!(
                "an exact run would take about {time}; sample instead"
            )));
        }

        let is_two_holdem_ranges = table.game.has_grid() && table.seats() == 2;
        Ok(Self {
            spot,
            seconds,
            is_affordable: is_usual
                || (is_two_holdem_ranges && seconds <= TWO_HOLDEM_RANGES_BUDGET),
        })
    }

    pub fn run(
        &self,
        context: &Context,
        reporter: &mut Reporter<EquityByFlop>,
        findings: impl Fn(&FlopTallies) -> EquityByFlop + Sync,
    ) -> Result<FlopTallies> {
        let control = &context.control;
        note_if_long(self.seconds, &mut reporter.notes);

        // In a scattered order, the textures are about right long before the end.
        let classes = &self.spot.classes;
        let mut order = classes.list.clone();
        order.sort_by_key(|class| FxBuildHasher.hash_one(class.flop.by_index()));
        let within_row = Control {
            threads: (control.threads / order.len()).max(1),
            ..control.clone()
        };

        let mut tallies = FlopTallies {
            by_class: self.spot.blank_tallies(),
            exact: true,
        };
        let mut done = 0;
        let count_row = |turn: u64| {
            self.count_row(order[turn as usize], &within_row)
                .transpose()
        };
        let is_complete = control.try_in_order(order.len() as u64, count_row, |counted| {
            tallies.by_class[classes.position(order[done].flop)] = counted?;
            done += 1;
            reporter.offer(done as f64 / order.len() as f64, || findings(&tallies));
            Ok(ControlFlow::Continue(()))
        })?;

        reporter.end_part(is_complete, done as f64 / order.len() as f64);
        Ok(tallies)
    }

    /// The deals on all the flops of one class, or `None` if the run was cancelled.
    fn count_row(&self, class: FlopClass, control: &Control) -> Result<Option<Tally>> {
        let table = self.spot.table_on(class.flop);
        if !has_deal(&table, control) {
            return Ok((!control.cancel.is_cancelled()).then(|| Tally::new(table.seats())));
        }

        let outcome = solve(&table, None, Goal::Exact, 0, control, &mut |_| {})?;
        let mut tally = outcome.tallies.whole;
        tally.deals *= class.count;
        tally.reweigh(class.count as f64 * class.weight);
        Ok(outcome.complete.then_some(tally))
    }
}

/// The most that a row takes, going by a flop on which the ranges can be dealt.
fn seconds_for_one_row(spot: &FlopSpot, context: &Context) -> Result<f64> {
    // The first flops are all aces, and leave the fewest hands of a usual range.
    let classes = spot.classes.list.iter().rev();
    let mut tables = classes.map(|class| spot.widest_table_on(class.flop));
    let Some(table) = tables.find(|table| has_deal(table, &context.control)) else {
        return Ok(0.0);
    };
    let seats = spot.table.filters().iter().map(|filter| filter.seat);
    let hands_to_weigh: u64 = seats.map(|seat| table.range(seat).count()).sum();
    Ok(exact_cost(&table, &[])?.seconds + hands_to_weigh as f64 * WEIGH_HAND)
}

pub fn has_deal(table: &Table, control: &Control) -> bool {
    let is_cancelled = || control.cancel.is_cancelled();
    let mut search = DealSearch::new(&is_cancelled);
    table.can_deal(table.draw_ids(), &mut search) != Ok(false)
}
