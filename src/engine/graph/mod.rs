//! The equity graph: how one player's equity is spread over the deals of the next street.
//!
//! Each *point* is one such deal and the player's equity in it. For `66` against `15%` before the
//! flop, a point is a pair of sixes and a flop, with or without the opponent's hand. A graph
//! of the equity now deals no card, so its points are the player's hands.
//!
//! Read `distribution`, `view`, `run` and `sharpen`, in that order.

mod distribution;
mod run;
mod sharpen;
mod view;

pub use distribution::Distribution;
pub use run::GraphRun;
pub use view::Lookahead;
