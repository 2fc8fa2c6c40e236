//! Which hands should go all in or call, for every seat of a short-stacked table.
//!
//! Read `findings`, `names`, `options` and `rule_file`, in that order.

mod findings;
mod names;
mod options;
mod rule_file;

pub use findings::{Shove, ShoveDecision, ShoveHand, ShoveSeat};
pub use names::{LOCK_SEPARATOR, SeatNames, locks_in, split_lock};
pub use options::{ShoveOptions, ShoveTable};
