//! Played hands: what each player won, what their all-ins were worth, and how the hero plays.
//!
//! `files` finds the hands, `reading` makes a `row` of each, `selection` chooses among those, and
//! `totals` and `groups` add them up. `options` puts these together.

mod all_in;
mod archive;
mod files;
mod findings;
mod groups;
mod holding;
mod options;
mod reading;
mod row;
mod selection;
mod stats;
mod steps;
mod totals;

#[cfg(feature = "tui")]
pub use files::{EXAMPLE_HANDS, moment_of};
pub use files::{list_files, moment_in_file};
pub use findings::{MomentText, Review, ReviewStep, ReviewedHand, ReviewedPlayer, SkippedHand};
pub use groups::{GroupBy, PlayedRange, ReviewGroup};
pub use holding::Holding;
pub use options::ReviewOptions;
pub use reading::LastRead;
pub use selection::{HandOrder, HandSelection, Period};
pub use stats::ReviewStats;
pub use steps::{ReplayedBet, ReplayedTable};
pub use totals::{CurvePoint, ReviewTotal};
