//! An exact method with a step for each runout, made from a way to count one runout.

use std::ops::Range;

use super::method::{ChunkResult, ExactMethod, Plan};
use super::runouts::{FlopRunouts, Runout, RunoutPlan};
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::hand_totals::{BoardResults, HandTotals, SeatSums};
use crate::engine::pool::Pool;
use crate::engine::tally::Tally;

/// Where the results of a runout are added.
pub struct RunoutResults {
    pub tally: Tally,
    /// A row for each of the keyed seat's [live hands](RunoutPlan::list_live). It is empty when no seat is keyed.
    pub rows: Vec<SeatSums>,
}

/// Counts some or all of the deals of a runout.
pub trait RunoutCounter: Send + Sync + 'static {
    /// Room to work in, which is kept from runout to runout and may come from another counter.
    type Scratch: Default + Send;

    fn count(
        &self,
        runout: &Runout,
        scratch: &mut Self::Scratch,
        control: &Control,
        results: &mut RunoutResults,
    );
}

/// The plan for counters that between them count each deal of a runout once, in `per_runout`
/// nanoseconds. It takes `start` nanoseconds to make them.
pub fn plan<C: RunoutCounter>(
    runouts: RunoutPlan,
    start: f64,
    per_runout: f64,
    counters: impl FnOnce(&RunoutPlan) -> Vec<C> + 'static,
) -> Plan {
    let work = start + runouts.work(per_runout);
    let has_hand_totals = runouts.keyed_seat.is_some();

    let mut plan = Plan::new(work, runouts.setup.clone(), move |_| ByRunouts {
        counters: counters(&runouts),
        runouts: RunoutSource::of(&runouts),
        rows: runouts
            .keyed_seat
            .map_or(0, |keyed| runouts.live_hands(keyed.seat) as usize),
        plan: runouts,
        scratch: Pool::default(),
    });
    plan.has_hand_totals = has_hand_totals;
    plan
}

enum RunoutSource {
    Listed(Vec<Runout>),
    OfFlops(FlopRunouts),
}

impl RunoutSource {
    fn of(plan: &RunoutPlan) -> Self {
        if plan.is_by_flops {
            Self::OfFlops(FlopRunouts::new(plan))
        } else {
            Self::Listed(plan.list())
        }
    }

    fn steps(&self) -> u64 {
        match self {
            Self::Listed(runouts) => runouts.len() as u64,
            Self::OfFlops(runouts) => runouts.steps(),
        }
    }

    fn visit(&self, steps: Range<u64>, visit: impl FnMut(&Runout)) {
        match self {
            Self::Listed(runouts) => {
                let runouts = &runouts[steps.start as usize..steps.end as usize];
                runouts.iter().for_each(visit);
            }
            Self::OfFlops(runouts) => runouts.visit(steps, visit),
        }
    }
}

struct ByRunouts<C: RunoutCounter> {
    plan: RunoutPlan,
    runouts: RunoutSource,
    counters: Vec<C>,
    /// The hands whose results are kept one by one.
    rows: usize,
    scratch: Pool<C::Scratch>,
}

impl<C: RunoutCounter> ExactMethod for ByRunouts<C> {
    fn steps(&self) -> u64 {
        self.runouts.steps()
    }

    fn run(
        &self,
        steps: Range<u64>,
        control: &Control,
        partition: Option<&Partition>,
    ) -> ChunkResult {
        let seats = self.plan.setup.seats;
        let has_hand_totals = self.plan.keyed_seat.is_some();
        let cells_to_fill = partition.filter(|_| !has_hand_totals);

        let mut chunk = ChunkResult::from(Tallies::new(seats));
        let mut scratch = self.scratch.take();
        let mut results = RunoutResults {
            tally: Tally::new(seats),
            rows: Vec::new(),
        };
        self.runouts.visit(steps, |runout| {
            if control.cancel.is_cancelled() {
                return;
            }
            results.tally.clear();
            results.rows = vec![SeatSums::default(); self.rows];
            for counter in &self.counters {
                counter.count(runout, &mut scratch, control, &mut results);
            }
            if results.tally.deals == 0 {
                return;
            }

            for posting in &runout.postings {
                let add = |cell: &mut Tally| cell.add_multiple(&results.tally, posting.times);
                chunk.tallies.record(cells_to_fill, &posting.keyed, add);
            }
            if has_hand_totals {
                chunk.boards.push(BoardResults {
                    rows: std::mem::take(&mut results.rows),
                    postings: runout.postings.clone(),
                });
            }
        });
        self.scratch.put_back(scratch);
        chunk
    }

    fn hand_totals(&self) -> Option<HandTotals> {
        let keyed_seat = self.plan.keyed_seat?;
        let hands = self.plan.list_live(self.plan.range(keyed_seat.seat));
        let hands = hands.into_iter().map(|(hand, _)| hand).collect();
        Some(HandTotals::new(keyed_seat, hands, &self.plan.symmetries))
    }
}
