//! Played hands: what each player won, and what their all-ins were worth.
//!
//! The modules are listed in the order in which to read them.

mod findings;

mod totals;

mod selection;

mod all_in;

mod row;

mod steps;

mod files;

mod options;

pub use findings::{Review, ReviewStep, ReviewedHand, ReviewedPlayer, SkippedHand};
pub use options::ReviewOptions;
#[cfg(feature = "cli")]
pub use selection::HandSelection;
pub use totals::ReviewTotal;
