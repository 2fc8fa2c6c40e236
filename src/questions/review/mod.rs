//! Played hands: what each player won, and what their all-ins were worth.
//!
//! The modules are listed in the order in which to read them.

mod findings;

mod totals;

mod all_in;

mod row;

mod steps;

mod files;

mod options;

#[cfg(feature = "tui")]
pub use files::{EXAMPLE_HANDS, moment_of};
pub use files::{list_files, moment_in_file};
pub use findings::{MomentText, Review, ReviewStep, ReviewedHand, ReviewedPlayer, SkippedHand};
pub use options::{HandOrder, HandSelection, ReviewOptions};
pub use totals::{CurvePoint, ReviewTotal};
