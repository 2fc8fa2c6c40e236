//! Whole texts that hold'em tools export, which no term of the language could spell.

use super::numbers::{leading_number, skip_blanks};
use super::output::{GlyphWriter, Mark};
use crate::cards::{is_invisible, subset_at};
use crate::error::{Error, Result};

/// PioSolver writes one weight for each two-card hand of the standard deck.
const SOLVER_HANDS: usize = 1326;
/// More bare weights than this were surely meant as a solver's list.
const MOST_STRAY_WEIGHTS: usize = 20;

/// The weights of a text that is PioSolver's list of 1,326 numbers from 0 to 1.
pub fn solver_weights(text: &str) -> Result<Option<Vec<f64>>> {
    let is_separator = |c: char| c.is_whitespace() || c == ',' || is_invisible(c);

    let mut weights = Vec::new();
    for entry in text.split(is_separator).filter(|entry| !entry.is_empty()) {
        match leading_number(entry) {
            Some((weight, "")) if weight <= 1.0 => weights.push(weight),
            _ => return Ok(None),
        }
    }

    match weights.len() {
        SOLVER_HANDS => Ok(Some(weights)),
        0..=MOST_STRAY_WEIGHTS => Ok(None),
        count => Err(Error::input(format!(
            "a list of weights needs 1,326 numbers, and this has {count}"
        ))),
    }
}

/// Writes the list as if it were `2d2c:0.25,2h2c:1,...`. The solver's order is that of [`subset_at`].
pub fn write_solver_weights(weights: &[f64], writer: &mut GlyphWriter) {
    // The hands are not in the text, so they have no place in it.
    let nowhere = 0..0;

    for (index, &weight) in weights.iter().enumerate() {
        if index > 0 {
            writer.push(b',', nowhere.clone());
        }
        writer.push_text(&subset_at(index, 2).to_string(), nowhere.clone());
        writer.push_mark(Mark::Weight(weight), nowhere.clone());
    }
}

/// A push/fold chart, which starts with its size: `21.6%, 22+ Ax+ K9s+`.
pub struct LabelledChart<'a> {
    pub percent: f64,
    /// The text after the label.
    pub hands: &'a str,
}

impl<'a> LabelledChart<'a> {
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

/// Whether the text is read as it is only when it stands alone, and not inside brackets.
pub fn is_whole_export(text: &str) -> bool {
    skip_blanks(text).starts_with('{')
        || LabelledChart::read(text).is_some()
        || matches!(solver_weights(text), Ok(Some(_)))
}
