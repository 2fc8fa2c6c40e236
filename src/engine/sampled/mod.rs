//! Monte Carlo. A [`Dealer`] draws a hand from each range, and a [`Sampler`] deals the missing
//! cards and plays the showdowns in lanes.
//!
//! The modules are listed in the order to read them.

// Dealing the missing cards.
mod deck;
mod lattice;

// Drawing hands from the ranges.

mod pool;

mod rejection;

mod halves;

mod in_turn;

mod strata;

mod dealer;
mod on_flop;

// Playing the deals out.

mod lane_tables;

mod shown;
mod trials;

mod sampler;

mod run;

// Reports with many rows.
mod by_rows;

pub(super) use dealer::{DealQueue, Dealer, DrawnDeals};
pub(super) use deck::LaneDeck;
pub use run::variance_of_a_deal;
pub(super) use run::{Preview, expected_work, run};
pub(super) use sampler::{Sampler, SamplerUse};
pub use shown::ShownDeal;
