//! Telling an OpenPPL expression from range text.
//!
//! An expression may be a whole range, a group in parentheses, or a single word. It is known by its
//! first word, as in `hand$AK OR HavePair`. But `HavePair, AKs` starts the same way, so a text
//! with an operator that only ranges have is a range.

use crate::limits;
use crate::range::numbers::{leading_word, skip_blanks};
use crate::range::resolver::References;

/// The brackets and negations that may come before the first word. It is well above the nesting
/// that OpenPPL allows, so that too deep an expression still gets OpenPPL's own error.
const MOST_OPENERS: usize = 4 * limits::NESTING;

/// Whether the whole text is one OpenPPL expression.
pub fn is_expression(text: &str, words: References) -> bool {
    let Some(start) = after_openers(text) else {
        return false;
    };
    let word = leading_word(start);

    // The old dialect writes `hand = AK` for `hand$AK`.
    let is_old_spelling = skip_blanks(&start[word.len()..]).starts_with('=');
    let starts_expression = words.rules.starts_expression(word)
        || (is_old_spelling && words.rules.starts_expression(&format!("{word}$")));

    starts_expression && !has_range_operator(text)
}

/// The text from its first word on, past any opening brackets, `!` and `NOT`.
fn after_openers(text: &str) -> Option<&str> {
    let mut rest = text;
    for _ in 0..MOST_OPENERS {
        rest = skip_blanks(rest);
        if let Some(inside) = rest.strip_prefix(['(', '[', '{', '!']) {
            rest = inside;
        } else if leading_word(rest).eq_ignore_ascii_case("not") {
            rest = &rest["not".len()..];
        } else {
            return Some(rest);
        }
    }
    None
}

/// Whether the text has an operator that OpenPPL lacks.
fn has_range_operator(text: &str) -> bool {
    // OpenPPL has a colon only in `a ? b : c`.
    let has_lone_colon = text.contains(':') && !text.contains('?');
    text.contains([',', '@', '#']) || has_lone_colon || has_but_not(text)
}

/// Whether a `!` stands between two operands. In OpenPPL it only negates, or starts `!=`.
fn has_but_not(text: &str) -> bool {
    text.match_indices('!')
        .any(|(at, _)| ends_with_operand(&text[..at]) && !text[at..].starts_with("!="))
}

fn ends_with_operand(text: &str) -> bool {
    const OPERATOR_WORDS: [&str; 4] = ["and", "or", "xor", "not"];

    let text = text.trim_end();
    let before_word = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    let last_word = &text[before_word.len()..];
    if last_word.is_empty() {
        return text.ends_with(')');
    }
    !OPERATOR_WORDS
        .iter()
        .any(|operator| last_word.eq_ignore_ascii_case(operator))
}
