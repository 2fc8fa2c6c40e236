//! Numbers, percentages and words at the start of range text.

use super::TableSize;
use super::expr::Band;
use crate::cards::{is_invisible, plain_char};
use crate::error::{Error, Result};

/// The length of the number that starts the text, or 0.
fn number_length(text: &str) -> usize {
    let digits = |from: usize| {
        text.bytes()
            .skip(from)
            .take(400)
            .take_while(u8::is_ascii_digit)
            .count()
    };
    let mut end = digits(0);
    if text[end..].starts_with('.') && end + digits(end + 1) > 0 {
        end += 1 + digits(end + 1);
    }
    let exponent = end > 0
        && ["e-", "E-"]
            .iter()
            .any(|lead| text[end..].starts_with(lead))
        && digits(end + 2) > 0;
    if exponent {
        end + 2 + digits(end + 2)
    } else {
        end
    }
}

/// The number that starts the text, and the text after it.
pub fn number(text: &str) -> Option<(f64, &str)> {
    let (digits, rest) = text.split_at(number_length(text));
    Some((digits.parse().ok()?, rest))
}

/// Moves the decimal point in the text, so that `@35` is the same weight as `:0.35`.
pub fn from_percent(percent: f64) -> f64 {
    format!("{percent}e-2").parse().unwrap_or(percent / 100.0)
}

pub fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c))
}

pub fn word(text: &str) -> &str {
    &text[..text
        .find(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '$')
        .unwrap_or(text.len())]
}

/// The number after a `:`, when nothing makes it a hand or a percentage.
pub fn bare_number(after_colon: &str) -> Option<(f64, &str)> {
    number(skip_blanks(after_colon)).filter(|(_, rest)| {
        !rest.starts_with(|c: char| {
            c.is_alphanumeric() || "+-*$".contains(plain_char(c)) || plain_char(c).is_alphabetic()
        }) && !skip_blanks(rest).starts_with('%')
    })
}

/// `15%`, `15%6h` or `30%-50%`, and the text after it.
pub fn band(text: &str) -> Result<Option<(Band, &str)>> {
    fn end(text: &str) -> Option<(f64, bool, &str)> {
        let (percent, rest) = number(text)?;
        let rest = rest.trim_start_matches([' ', '\u{a0}']).strip_prefix('%')?;
        let six = rest.strip_prefix("6h").or(rest.strip_prefix("6H"));
        Some((percent, six.is_some(), six.unwrap_or(rest)))
    }
    // In `5-10%` the one sign serves both ends.
    let unsigned = number(text)
        .filter(|(_, rest)| rest.strip_prefix('-').and_then(end).is_some())
        .map(|(percent, rest)| (percent, false, rest));
    let Some((first, six, rest)) = end(text).or(unsigned) else {
        return Ok(None);
    };
    let mut after_dash = skip_blanks(rest).chars();
    let other = after_dash
        .next()
        .filter(|&c| plain_char(c) == '-')
        .and_then(|_| end(skip_blanks(after_dash.as_str())));
    let (second, other_six, rest) = other.unwrap_or((first, false, rest));
    let (low, high) = (first.min(second), first.max(second));
    if high > 100.0 {
        return Err(Error::input(format!(
            "{high}% is more than all hands; a percentage is at most 100"
        )));
    }
    if other.is_some() && (low.fract() != 0.0 || high.fract() != 0.0) {
        return Err(Error::input(format!(
            "the ends of a band are whole numbers; for decimals write {high}%!{low}%"
        )));
    }
    let after = if other.is_some() {
        (low as u64).saturating_sub(1) * Band::PERCENT
    } else {
        0
    };
    let table = if six || other_six {
        TableSize::SixHanded
    } else {
        TableSize::FullRing
    };
    Ok(Some((
        Band {
            after,
            until: (high * Band::PERCENT as f64).round() as u64,
            table,
        },
        rest,
    )))
}
