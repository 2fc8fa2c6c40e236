//! Numbers as people type them.

use crate::error::{Error, Result};

/// An `f64` holds every whole number up to 2^53, which is just over this.
const EXACT_IN_A_FLOAT: f64 = 9e15;

/// Each letter that may follow a number, and the exponent that it stands for.
const MULTIPLIERS: [(char, &str); 3] = [('k', "e3"), ('m', "e6"), ('b', "e9")];

/// The whole number that this is, if it is one, is not negative and cannot have been rounded.
pub fn as_whole(number: f64) -> Option<u64> {
    let is_whole = number.fract() == 0.0 && (0.0..EXACT_IN_A_FLOAT).contains(&number);
    is_whole.then_some(number as u64)
}

/// A whole number as people type it: `600000`, `600,000`, `600k`, `1.5M` or `1e6`.
pub fn read_whole(text: &str) -> Result<u64> {
    parse_whole(text)
        .ok_or_else(|| Error::input("expected a whole number, such as 500, 600,000 or 2M"))
}

fn parse_whole(text: &str) -> Option<u64> {
    let text = text.trim();
    // `1,5` is one and a half in much of the world, and must not be read as 15.
    let commas_mark_thousands = text.split(',').skip(1).all(|group| group.len() == 3);
    if !commas_mark_thousands {
        return None;
    }

    let plain = text.replace([',', '_'], "").to_ascii_lowercase();
    // Digits alone do not go through a float, which would round a large seed.
    if let Ok(number) = plain.parse() {
        return Some(number);
    }
    as_whole(with_exponent(plain).parse().ok()?)
}

/// `1.5m` as `1.5e6`. Parsing that is exact, where multiplying by a million may not be.
fn with_exponent(text: String) -> String {
    for (letter, exponent) in MULTIPLIERS {
        if let Some(digits) = text.strip_suffix(letter) {
            return format!("{digits}{exponent}");
        }
    }
    text
}

/// A finite number, which may have a `%` after it or commas between its thousands.
pub fn read_number(text: &str) -> Result<f64> {
    let plain = text.trim().trim_end_matches('%');
    match plain.parse().ok().or_else(|| parse_with_commas(plain)) {
        Some(number) if f64::is_finite(number) => Ok(number),
        _ => Err(Error::input("expected a number, such as 2.5")),
    }
}

/// Reads `1,250.5`. It refuses `0,500`, where the comma can only be a decimal point.
fn parse_with_commas(text: &str) -> Option<f64> {
    let (before_point, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let whole = parse_whole(before_point)?;
    if whole < 1000 || !before_point.contains(',') {
        return None;
    }
    format!("{whole}.{fraction}").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_whole_numbers_as_people_type_them() {
        for text in ["1500000", "1,500,000", "1.5M", "1500k", "15e5"] {
            assert_eq!(read_whole(text), Ok(1_500_000), "{text}");
        }
        assert_eq!(read_whole("18446744073709551615"), Ok(u64::MAX));
        for text in ["1,5", "-1", "0.5", "inf", ""] {
            assert!(read_whole(text).is_err(), "{text}");
        }
    }

    #[test]
    fn reads_other_numbers_as_people_type_them() {
        assert_eq!(read_number("1,250.5"), Ok(1250.5));
        assert_eq!(read_number("60%"), Ok(60.0));
        for text in ["NaN", "0,5", "0,500"] {
            assert!(read_number(text).is_err(), "{text}");
        }
    }
}
