//! The equity graph: how one player's equity is spread over the deals of the next street.
//!
//! Each *point* is one such deal and the player's equity in it. For `66` against `15%` before the
//! flop, a point is a pair of sixes and a flop, with or without the opponent's hand.

mod distribution;
mod run;

pub use distribution::Distribution;
pub use run::GraphRun;
