//! How much of each range is in some classes on each flop.
//!
//! A share is of the range on its own, by weight, as in a breakdown. A range that is too wide to
//! classify on every flop is stood for by hands that are spread evenly through it.

use std::ops::ControlFlow;

use super::spot::FlopSpot;
use crate::analysis::context::Context;
use crate::analysis::reporter::Notes;
use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::hands::HandSet;
use crate::text;

/// Pairs of a hand and a flop that are classified for one range, unless each flop would get too few.
const MOST_CLASSIFIED: usize = 3_500_000;
/// There is room for any hold'em range.
const FEWEST_HANDS_PER_FLOP: usize = 2000;
/// Flops take turns at this many different spreads, so that a texture's error averages out.
const SPREADS: usize = 8;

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
pub fn shares_on_flops(
    spot: &FlopSpot,
    context: &Context,
    notes: &mut Notes,
) -> Result<Vec<Vec<RangeShares>>> {
    let mut by_class = Vec::new();
    if spot.share_tests.is_empty() {
        return Ok(by_class);
    }

    let classes = &spot.classes.list;
    let hands_per_flop = (MOST_CLASSIFIED / classes.len()).max(FEWEST_HANDS_PER_FLOP);
    let mut spreads_by_seat = Vec::new();
    for seat in 0..spot.table.seats() {
        let spreads = spreads_of(spot.table.range(seat), hands_per_flop, classes.len());
        if spot.table.range(seat).count() > hands_per_flop as u64 {
            notes.notice(format!(
                "range {}: its shares on each flop are estimated from {} of its hands",
                seat + 1,
                text::grouped(hands_per_flop as u64)
            ));
        }
        spreads_by_seat.push(spreads);
    }

    let on_flop = |position: u64| {
        let position = position as usize;
        let of_seat = |(seat, spreads): (usize, &Vec<WeightedHands>)| {
            let hands = &spreads[position % spreads.len()];
            shares_of(spot, seat, hands, classes[position].flop)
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

/// The whole range, or else different spreads of `hands` hands that each count the same.
fn spreads_of(range: &HandSet, hands: usize, flops: usize) -> Vec<WeightedHands> {
    if range.count() <= hands as u64 {
        return vec![range.list()];
    }
    let masses = range.masses(CardSet::EMPTY);
    let spread = |number: usize| {
        let offset = (number as f64 + 0.5) / SPREADS as f64;
        let pick = |step: usize| range.pick(&masses, (step as f64 + offset) / hands as f64);
        (0..hands).map(|step| (pick(step), 1.0)).collect()
    };
    (0..SPREADS.min(flops)).map(spread).collect()
}

fn shares_of(spot: &FlopSpot, seat: usize, hands: &WeightedHands, flop: CardSet) -> RangeShares {
    let tests = &spot.share_tests;
    let mut total = 0.0;
    let mut weights = RangeShares {
        in_any: 0.0,
        in_each: vec![0.0; tests.len()],
    };
    for &(hole, weight) in hands.iter().filter(|(hole, _)| !hole.overlaps(flop)) {
        let profile = spot.profile(hole, flop);
        let weight = weight * spot.share_kept(seat, hole, profile);
        total += weight;

        let mut is_in_any = false;
        for (test, sum) in tests.iter().zip(&mut weights.in_each) {
            if test.admits(profile) {
                *sum += weight;
                is_in_any = true;
            }
        }
        if is_in_any {
            weights.in_any += weight;
        }
    }

    let mut shares = RangeShares::default();
    shares.add(&weights, if total > 0.0 { total.recip() } else { 0.0 });
    shares
}
