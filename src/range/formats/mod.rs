//! Whole texts that other tools write, which no term of the language could spell. Each tool has a file.

mod chart;
mod equilab;
mod exported;
mod library;
mod list_report;
mod monker;
mod piosolver;
mod solver_weight;

pub use chart::LabelledChart;
pub use equilab::inside_braces;
pub use exported::{Exported, read_exported};
pub use library::{LibraryRange, check_is_one_range, ranges_in};
pub use monker::monker_hands;
pub use piosolver::solver_weights;
pub use solver_weight::solver_weight;

use super::notices::Notices;
use super::numbers::skip_blanks;

/// Whether the text is read as it is only when it stands alone, and not inside brackets.
pub fn is_whole_export(text: &str) -> bool {
    skip_blanks(text).starts_with('{')
        || LabelledChart::read(text).is_some()
        || list_report::ListReport::find(text).is_some()
        || monker::is_in_format(text)
        || matches!(solver_weights(text, &mut Notices::default()), Ok(Some(_)))
}
