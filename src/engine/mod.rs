//! Dealing, showdowns and tallies. No text and no I/O. Depends on `hands`, `eval`, `lanes` and `game`.
//!
//! [`solve`] picks among the `exact` methods and `sampled` runs by counted work.

mod control;
mod evolve;
mod exact;
mod points;
mod rollout;
mod sampled;
mod showdown;
mod solve;
mod table;
mod tally;
#[cfg(test)]
mod tests;

pub use control::{Cancel, Control};
pub use evolve::Evolution;
pub use points::{Distribution, GraphRun};
pub use rollout::{BoardPick, DealtHand, Experiment, Showdown, chance_to_win};
pub use solve::{Checkpoint, Goal, Outcome, Stop, solve};
pub use table::{Owner, Table};
pub use tally::{CellKey, Partition, Stat, Tally};

/// Standard errors in a 95% interval.
pub const Z95: f64 = 1.959_964;
