//! How much of each range is in some classes on each flop.
//!
//! A share is of the range on its own, by weight, as in a breakdown. A range that is too wide to
//! classify on every flop is stood for by hands that are spread evenly through it, until every share
//! is within the default precision of a row.

use std::ops::ControlFlow;

use super::spot::FlopSpot;
use crate::cards::CardSet;
use crate::engine::{Errors, Moments, Precision};
use crate::error::{Error, Result};
use crate::hands::HandSet;
use crate::lanes::RandomStream;
use crate::spot::Context;

/// The hands of one spread. A range that has no more than this is classified whole.
const SPREAD_HANDS: usize = 4000;

/// A flop goes through at most so many spreads, which only a very narrow filter needs. Each starts with
/// another of them, so that a texture's error averages out.
const SPREADS: usize = 64;

/// The shares of one range on some flops.
#[derive(Clone, Default)]
pub struct RangeShares {
    pub in_any: f64,
    /// In the order of the classes.
    pub in_each: Vec<f64>,
}

impl RangeShares {
    /// Adds other shares, times this factor.
    pub fn add(&mut self, other: &Self, factor: f64) {
        self.in_any += other.in_any * factor;
        self.in_each.resize(other.in_each.len(), 0.0);
        for (own, other) in self.in_each.iter_mut().zip(&other.in_each) {
            *own += other * factor;
        }
    }
}

/// By class of flops, and then by seat. It is empty when no class is asked about.
pub fn shares_on_flops(spot: &FlopSpot, context: &Context) -> Result<Vec<Vec<RangeShares>>> {
    let mut by_class = Vec::new();
    if spot.share_tests.is_empty() {
        return Ok(by_class);
    }

    let classes = &spot.classes.list;
    let seats = 0..spot.table.seats();
    let spreads_by_seat: Vec<_> = seats
        .map(|seat| spreads_of(spot.table.range(seat)))
        .collect();

    let on_flop = |position: u64| {
        let position = position as usize;
        let of_seat = |(seat, spreads): (usize, &Vec<WeightedHands>)| {
            let (earlier, later) = spreads.split_at(position % spreads.len());
            shares_of(
                spot,
                seat,
                later.iter().chain(earlier),
                classes[position].flop,
            )
        };
        Some(spreads_by_seat.iter().enumerate().map(of_seat).collect())
    };
    let is_complete = context
        .control
        .in_order(classes.len() as u64, on_flop, |shares| {
            by_class.push(shares);
            ControlFlow::Continue(())
        });
    if !is_complete {
        return Err(Error::interrupted());
    }
    Ok(by_class)
}

type WeightedHands = Vec<(CardSet, f64)>;

/// The whole range in shuffled parts, or else different spreads of hands that each count the same.
fn spreads_of(range: &HandSet) -> Vec<WeightedHands> {
    if range.count() <= (SPREADS * SPREAD_HANDS) as u64 {
        let mut hands = range.list();
        RandomStream::for_calibration().shuffle(&mut hands);
        return hands.chunks(SPREAD_HANDS).map(<[_]>::to_vec).collect();
    }
    let spread = |number: usize| {
        let offset = (number as f64 + 0.5) / SPREADS as f64;
        range
            .spread(SPREAD_HANDS, offset)
            .map(|hand| (hand, 1.0))
            .collect()
    };
    (0..SPREADS).map(spread).collect()
}

fn shares_of<'a>(
    spot: &FlopSpot,
    seat: usize,
    spreads: impl Iterator<Item = &'a WeightedHands>,
    flop: CardSet,
) -> RangeShares {
    let tests = &spot.share_tests;
    let mut in_any = Moments::default();
    let mut in_each = vec![Moments::default(); tests.len()];

    for hands in spreads {
        for &(hole, weight) in hands.iter().filter(|(hole, _)| !hole.overlaps(flop)) {
            let profile = spot.profile(hole, flop);
            let weight = weight * spot.share_kept(seat, hole, profile);
            for (test, share) in tests.iter().zip(&mut in_each) {
                share.add_weighted(f64::from(test.admits(profile)), weight);
            }
            in_any.add_weighted(
                f64::from(tests.iter().any(|test| test.admits(profile))),
                weight,
            );
        }

        let errors = in_each
            .iter()
            .chain([&in_any])
            .map(|share| share.share().std_error);
        let errors = Errors {
            samples: in_any.effective_samples(),
            headline: 0.0,
            rows: errors.fold(0.0, f64::max),
        };
        if Precision::DEFAULT.progress(errors) >= 1.0 {
            break;
        }
    }
    RangeShares {
        in_any: in_any.mean(),
        in_each: in_each.iter().map(Moments::mean).collect(),
    }
}
