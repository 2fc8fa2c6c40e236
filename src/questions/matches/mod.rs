//! Whole hands between rule files.
//!
//! Most of a poker result is luck, and two things take much of it out:
//!
//! - **Rotation.** The cards stay with the seats. Each *deal* is played once for each player, with
//!   everybody moved on one seat, so each holds every hand of it. A file that plays itself wins
//!   exactly nothing.
//! - **All-ins go by equity.** When the betting ends with cards to come, the pots are shared over
//!   many runouts.
//!
//! A player's results on one deal are added up first. The deals are independent, so their spread
//! gives a true standard error.
//!
//! Read `chances`, `dealer`, `tally`, `log` and `options`, in that order.

mod chances;
mod dealer;
mod log;
mod options;
mod tally;

pub use log::MatchLog;
pub use options::{Entrant, Lineup, MatchOptions};
pub use tally::{Match, MatchPlayer, RuleResult, SeatResult};
