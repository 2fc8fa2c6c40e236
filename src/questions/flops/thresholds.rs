//! How much of a range has at least some equity on each flop, such as the 33% that it takes to stack off.
//!
//! Each flop is a graph of the equity now, read at those equities. A share is of the deals, so it
//! allows for the cards that the others hold.

use std::hash::BuildHasher;
use std::ops::ControlFlow;

use rustc_hash::FxBuildHasher;

use super::counted::has_deal;
use super::spot::FlopSpot;
use crate::cards::CardSet;
use crate::engine::{Control, DrawId, Goal, GraphRun, Lookahead, Precision, Stop, exact_cost};
use crate::error::Result;
use crate::spot::{Context, Seat};

/// About the seconds in which one flop is sampled to the default precision.
const SAMPLE_SECONDS: f64 = 0.06;

pub struct Thresholds {
    pub seat: Seat,
    /// From 0 to 1.
    pub equities: Vec<f64>,
}

/// The shares on one flop.
#[derive(Clone)]
pub struct Reached {
    /// For each of the equities.
    pub shares: Vec<f64>,
    pub std_error: f64,
}

impl Thresholds {
    /// Fills in each class of flops, and gives whether it got to the end. They come in a scattered
    /// order, so the textures are about right long before that.
    pub fn find(
        &self,
        spot: &FlopSpot,
        goal: Goal,
        context: &Context,
        by_class: &mut [Option<Reached>],
        on_progress: &mut (dyn FnMut(&[Option<Reached>], f64) + Send),
    ) -> Result<bool> {
        let classes = &spot.classes.list;
        let mut order: Vec<usize> = (0..classes.len()).collect();
        order.sort_by_key(|&position| FxBuildHasher.hash_one(classes[position].flop.by_index()));
        let within_flop = Control {
            threads: (context.control.threads / order.len()).max(1),
            ..context.control.clone()
        };

        let on_flop = |turn: u64| {
            let reached = self.on(
                spot,
                classes[order[turn as usize]].flop,
                goal,
                context.seed.wrapping_add(turn),
                &within_flop,
            );
            (!context.is_cancelled()).then_some(reached)
        };
        let mut done = 0;
        context
            .control
            .try_in_order(order.len() as u64, on_flop, |reached| {
                by_class[order[done]] = reached?;
                done += 1;
                on_progress(by_class, done as f64 / order.len() as f64);
                Ok(ControlFlow::Continue(()))
            })
    }

    fn on(
        &self,
        spot: &FlopSpot,
        flop: CardSet,
        goal: Goal,
        seed: u64,
        control: &Control,
    ) -> Result<Option<Reached>> {
        let table = spot.table_on(flop);
        if !has_deal(&table, control) {
            return Ok(None);
        }
        let precision = goal.precision().unwrap_or(Precision::DEFAULT);
        let sampling = SAMPLE_SECONDS * (Precision::DEFAULT.rows / precision.rows).powi(2);
        let is_quick = || {
            exact_cost(&table, &[DrawId::of_seat(self.seat.0)])
                .is_ok_and(|cost| cost.seconds <= sampling)
        };
        let goal = match goal {
            Goal::Exact => goal,
            Goal::Auto(_) if is_quick() => Goal::Exact,
            Goal::Auto(_) | Goal::Sampled(_) => Goal::Sampled(Stop::Precision(precision)),
        };
        let run = GraphRun {
            table,
            seat: self.seat.0,
            lookahead: Lookahead::Now,
            marks: &self.equities,
            is_only_for_marks: true,
            versus_range: true,
            wants_preview: false,
            seed,
            control,
        };
        let points = run.run(goal, &mut |_| {})?;
        Ok(Some(Reached {
            shares: points.at_least_marks().collect(),
            std_error: points.std_error_at_marks(),
        }))
    }
}
