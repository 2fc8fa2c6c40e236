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
mod history_file;

mod options;

pub use files::list_files;
pub use findings::{MomentText, Review, ReviewStep, ReviewedHand, ReviewedPlayer, SkippedHand};
pub use history_file::{EXAMPLE_HANDS, moment_in_file, moment_of};
pub use options::ReviewOptions;
pub use selection::{HandOrder, HandSelection};
pub use totals::{CurvePoint, ReviewTotal};
