//! Other tools' files of hold'em ranges, some of which hold several.

use std::ops::Range;

use super::monker::{is_solver_weight, solver_weight};
use crate::cards::{CardSet, is_invisible, subset_at};
use crate::error::{Error, Result};
use crate::range::numbers::{leading_number, skip_blanks};
use crate::range::sources::Notices;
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
        '[' | '.' => ("an Equilab library", library_ranges(text)),
        '#' => ("a PioSolver tree file", tree_ranges(text)),
        _ => return None,
    };
    (!ranges.is_empty()).then_some((kind, ranges))
}

/// Each range of a library. Any other text is one range, with no title.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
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

/// Folders serve only to tell names apart, and each range has a copy of them. So no more is kept.
const DEEPEST_FOLDER: usize = 8;
const LONGEST_FOLDER: usize = 40;

/// Where the list is in `{40:AKo,75:QQ}`. The braces of a pattern, as in `{[A-T][A-T]}`, hold no list.
///
/// ```text
/// [Userdefined]
/// .Early position
/// ..Open {100:QQ+,AKs,50:AKo}
/// ```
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

/// One for each two-card hand of the standard deck.
const SOLVER_HANDS: usize = 1326;
/// More bare weights than this were surely meant as a solver's list.
const MAX_MISCOUNT: usize = 20;

/// The key of each player's range, and the solver's own name for that player.
const TREE_RANGES: [(&str, &str); 2] = [("#Range0#", "OOP"), ("#Range1#", "IP")];

/// Every hand with its weight, if the text is a list of weights. Their order is that of [`subset_at`].
///
/// ```text
/// #Range0#AA,KK:0.5
/// #Range1#QQ,AKs
/// #Board#Js 7d 2c
/// ```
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
        0..=MAX_MISCOUNT => Ok(None),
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

pub struct LabelledChart<'a> {
    pub percent: f64,
    /// The text after the label.
    pub hands: &'a str,
}

impl<'a> LabelledChart<'a> {
    /// Whether hands that are this percent of all hands could have the label. Charts round it, and
    /// count a hand that they mix in part.
    pub fn is_about(&self, percent: f64) -> bool {
        const POINTS: f64 = 0.5;
        const SHARE: f64 = 0.08;
        (self.percent - percent).abs() <= POINTS.max(SHARE * self.percent)
    }

    /// A chart has only blanks between its terms. `5%, AKs, AQs` is a percentage and two more terms.
    pub fn read(text: &'a str) -> Option<Self> {
        let (percent, rest) = leading_number(skip_blanks(text))?;
        let hands = rest.strip_prefix("%,")?;

        let without_last_comma = hands.trim_end().trim_end_matches(',');
        let has_operator = without_last_comma.contains([',', ':', '!']);
        let has_several_terms = hands.split_whitespace().count() > 1;
        (has_several_terms && !has_operator).then_some(Self { percent, hands })
    }
}
