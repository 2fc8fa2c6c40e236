//! Monte Carlo: a [`Dealer`] draws hands from the ranges, and a [`Sampler`] plays them out in lanes.

mod dealer;
mod deck;
mod in_turn;
mod pool;
mod sampler;
mod tilt;

pub(super) use dealer::{Dealer, Tuples};
pub(super) use deck::LaneDeck;
pub(super) use sampler::Sampler;
