//! Numbers and words at the start of a text.

use crate::cards::{is_invisible, plain_char};

/// A run of digits is read no further than this, which is more than an `f64` can hold. The scanner
/// looks for a number at every digit, and would otherwise take quadratic time over a long run.
const MAX_DIGITS: usize = 400;

pub fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c))
}

/// The letters, digits, `_` and `$` that start the text. OpenPPL has words such as `hand$AK`.
pub fn leading_word(text: &str) -> &str {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '$';
    let end = text.find(|c| !is_in_word(c)).unwrap_or(text.len());
    &text[..end]
}

/// The number that starts the text, and the text after it: `50`, `0.5`, `.5`, `5.` or `5e-7`.
pub fn leading_number(text: &str) -> Option<(f64, &str)> {
    let (digits, rest) = text.split_at(number_length(text));
    Some((digits.parse().ok()?, rest))
}

/// The length of the number that starts the text, or 0.
fn number_length(text: &str) -> usize {
    let mut length = count_digits(text);

    if let Some(decimals) = text[length..].strip_prefix('.') {
        let decimals = count_digits(decimals);
        if length + decimals > 0 {
            length += ".".len() + decimals;
        }
    }

    // Solvers write tiny weights with a negative exponent. Any other `E` is a rank variable.
    let after_e = text[length..].strip_prefix(['e', 'E']);
    if let Some(exponent) = after_e.and_then(|rest| rest.strip_prefix('-')) {
        let exponent = count_digits(exponent);
        if length > 0 && exponent > 0 {
            length += "e-".len() + exponent;
        }
    }
    length
}

fn count_digits(text: &str) -> usize {
    let start = text.bytes().take(MAX_DIGITS);
    start.take_while(u8::is_ascii_digit).count()
}

/// Like [`leading_number`], after any blanks, unless what follows makes the digits a hand or a
/// percentage, as in `98s`, `55+` or `15%`.
pub fn bare_number(text: &str) -> Option<(f64, &str)> {
    let (number, rest) = leading_number(skip_blanks(text))?;

    // A suit symbol counts as its letter.
    let continues_hand = |c: char| {
        let plain = plain_char(c);
        c.is_alphanumeric() || plain.is_alphabetic() || "+-*$".contains(plain)
    };
    if rest.starts_with(continues_hand) || skip_blanks(rest).starts_with('%') {
        return None;
    }
    Some((number, rest))
}

/// Like [`from_percent`], from the digits themselves. A percent of seventeen digits would otherwise
/// be rounded twice, and a weight that flopwise wrote could come back one bit off.
pub fn from_percent_digits(digits: &str) -> Option<f64> {
    format!("{digits}e-2").parse().ok()
}

/// Moves the decimal point in the text and not by dividing, which can differ in the last bit.
/// So `@33.3` is the very same weight as `:0.333`.
pub fn from_percent(percent: f64) -> f64 {
    format!("{percent}e-2").parse().unwrap_or(percent / 100.0)
}
