//! Monte Carlo. A [`Dealer`] draws a hand from each range, and a [`Sampler`] deals the missing
//! cards and plays the showdowns in lanes.
//!
//! The modules are listed in the order to read them.

// Dealing the missing cards.
mod deck;

// Drawing hands from the ranges.
mod deals;

mod list;

mod alias;

mod pool;

mod afresh;

mod halves;

mod bias;

mod in_turn;

mod strata;

mod dealer;

// Playing the deals out.
mod group;

mod kin;

mod lane_tables;

mod trials;

mod sampler;

mod schedule;

mod run;

mod preview;

pub(super) use dealer::{DealQueue, Dealer};
pub(super) use deals::DrawnDeals;
pub(super) use deck::LaneDeck;
pub(super) use preview::Preview;
pub(super) use run::{expected_work, run};
pub(super) use sampler::{Sampler, SamplerUse};
