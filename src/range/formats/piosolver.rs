//! PioSolver. A range is a list of 1,326 weights, and a tree's file holds two ranges among its settings:
//!
//! ```text
//! #Range0#AA,KK:0.5
//! #Range1#QQ,AKs
//! #Board#Js 7d 2c
//! ```

use super::library::LibraryRange;
use super::solver_weight::{is_solver_weight, solver_weight};
use crate::cards::{CardSet, is_invisible, subset_at};
use crate::error::{Error, Result};
use crate::range::notices::Notices;
use crate::range::numbers::{leading_number, skip_blanks};

/// One for each two-card hand of the standard deck.
const SOLVER_HANDS: usize = 1326;
/// More bare weights than this were surely meant as a solver's list.
const MOST_STRAY_WEIGHTS: usize = 20;

/// The key of each player's range, and the solver's own name for that player.
const TREE_RANGES: [(&str, &str); 2] = [("#Range0#", "OOP"), ("#Range1#", "IP")];

/// Every hand with its weight, if the text is a list of weights. Their order is that of [`subset_at`].
pub fn solver_weights(text: &str, notices: &mut Notices) -> Result<Option<Vec<(CardSet, f64)>>> {
    let is_separator = |c: char| c.is_whitespace() || c == ',' || is_invisible(c);

    let mut numbers = Vec::new();
    for entry in text.split(is_separator).filter(|entry| !entry.is_empty()) {
        match leading_number(entry) {
            Some((number, "")) if is_solver_weight(number) => numbers.push(number),
            _ => return Ok(None),
        }
    }

    match numbers.len() {
        SOLVER_HANDS => {
            let hands = (0..SOLVER_HANDS).map(|index| subset_at(index, 2));
            let weights = numbers
                .into_iter()
                .filter_map(|number| solver_weight(number, notices));
            Ok(Some(hands.zip(weights).collect()))
        }
        0..=MOST_STRAY_WEIGHTS => Ok(None),
        count => Err(Error::input(format!(
            "a list of weights needs 1,326 numbers, and this has {count}"
        ))),
    }
}

/// The ranges of a tree's file. Any other text has none.
pub(super) fn tree_ranges(text: &str) -> Vec<LibraryRange> {
    let mut ranges = Vec::new();
    for (index, line) in text.lines().enumerate() {
        for (key, player) in TREE_RANGES {
            if let Some(range) = skip_blanks(line).strip_prefix(key) {
                ranges.push(LibraryRange {
                    folders: Vec::new(),
                    title: player.to_owned(),
                    needs_file_name: true,
                    line: index + 1,
                    text: range.trim().to_owned(),
                });
            }
        }
    }
    ranges
}
