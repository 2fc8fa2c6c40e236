//! Files that hold several ranges.

use super::{equilab, piosolver};
use crate::error::{Error, Result};
use crate::range::numbers::skip_blanks;
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LibraryRange {
    /// Those that it is in, the outermost first.
    pub folders: Vec<String>,
    pub title: String,
    /// Whether the title says too little without the name of its file.
    pub needs_file_name: bool,
    /// Counted from 1.
    pub line: usize,
    pub text: String,
}

/// What the text is and its ranges, if it is a library.
fn read_library(text: &str) -> Option<(&'static str, Vec<LibraryRange>)> {
    let (kind, ranges) = match skip_blanks(text).chars().next()? {
        '[' | '.' => ("an Equilab library", equilab::library_ranges(text)),
        '#' => ("a PioSolver tree file", piosolver::tree_ranges(text)),
        _ => return None,
    };
    (!ranges.is_empty()).then_some((kind, ranges))
}

/// Each range of a library. Any other text is one range, with no title.
pub fn ranges_in(text: &str) -> Vec<LibraryRange> {
    if let Some((_, ranges)) = read_library(text) {
        return ranges;
    }
    vec![LibraryRange {
        folders: Vec::new(),
        title: String::new(),
        needs_file_name: true,
        line: 1,
        text: text.trim().to_owned(),
    }]
}

pub fn check_is_one_range(text: &str) -> Result<()> {
    let Some((kind, ranges)) = read_library(text) else {
        return Ok(());
    };
    Err(Error::input(format!(
        "this is {kind} with {}; `flopwise ranges --import FILE` saves each under its name",
        text::counted(ranges.len() as u64, "range")
    )))
}
