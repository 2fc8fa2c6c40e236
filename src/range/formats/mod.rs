//! Whole texts that other tools write, which no term of the language could spell. Each tool has a file.

mod exported;
mod library;
mod list_report;
mod monker;

use super::numbers::skip_blanks;
use super::sources::Notices;

pub use exported::{Exported, read_exported};
pub use library::{LabelledChart, check_is_one_range, inside_braces, solver_weights};
#[cfg(feature = "cli")]
pub use library::{LibraryRange, ranges_in};
pub use monker::{monker_hands, solver_weight};

/// Whether the text is read as it is only when it stands alone, and not inside brackets.
pub fn is_whole_export(text: &str) -> bool {
    skip_blanks(text).starts_with('{')
        || LabelledChart::read(text).is_some()
        || list_report::ListReport::find(text).is_some()
        || monker::is_in_format(text)
        || matches!(solver_weights(text, &mut Notices::default()), Ok(Some(_)))
}
