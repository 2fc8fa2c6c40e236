//! Equilab and Power-Equilab. A range stands in braces, and a library has one on each line, with a
//! dot for each folder that it is in:
//!
//! ```text
//! [Userdefined]
//! .Early position
//! ..Open {100:QQ+,AKs,50:AKo}
//! ```

use std::ops::Range;

use super::library::LibraryRange;
use crate::range::numbers::skip_blanks;

/// Folders serve only to tell names apart, and each range has a copy of them. So no more is kept.
const DEEPEST_FOLDER: usize = 8;
const LONGEST_FOLDER: usize = 40;

/// Where the list is in `{40:AKo,75:QQ}`. The braces of a pattern, as in `{[A-T][A-T]}`, hold no list.
pub fn inside_braces(text: &str) -> Option<Range<usize>> {
    let after_brace = skip_blanks(text).strip_prefix('{')?;
    let inside = after_brace.trim_end().strip_suffix('}')?;

    let is_list = inside.contains([',', ':']) && !inside.contains(['{', '}', '[', '*', '$']);
    let start = text.len() - after_brace.len();
    is_list.then_some(start..start + inside.len())
}

/// The ranges of a library. Any other text has none.
pub(super) fn library_ranges(text: &str) -> Vec<LibraryRange> {
    let mut ranges = Vec::new();
    let mut folders: Vec<String> = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let line = skip_blanks(line).trim_end();
        let entry = line.trim_start_matches('.');
        let Some(depth) = (line.len() - entry.len()).checked_sub(1) else {
            continue;
        };

        let (title, hands) = entry.rsplit_once('{').unwrap_or((entry, ""));
        let hands = hands.trim_end_matches('}').trim();
        folders.truncate(depth);
        if !hands.is_empty() {
            ranges.push(LibraryRange {
                folders: folders.clone(),
                title: title.trim().to_owned(),
                needs_file_name: false,
                line: index + 1,
                text: hands.to_owned(),
            });
        }
        // A range can have others under it, as a folder does.
        if folders.len() < DEEPEST_FOLDER {
            folders.push(title.trim().chars().take(LONGEST_FOLDER).collect());
        }
    }
    ranges
}
