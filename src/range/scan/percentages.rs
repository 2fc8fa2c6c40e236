//! Percentages of an ordering: `15%`, `15%6h`, `30%-50%` and `5-10%`.

use crate::cards::plain_char;
use crate::error::{Error, Result};
use crate::range::numbers::{leading_number, skip_blanks};
use crate::range::ordering::{Band, TableSize};

const NO_BREAK_SPACE: char = '\u{a0}';

/// One written percentage.
#[derive(Clone, Copy)]
struct Percentage {
    percent: f64,
    table: TableSize,
}

/// The band that starts the text, and the text after it.
pub fn leading_band(text: &str) -> Result<Option<(Band, &str)>> {
    let Some((first, rest)) = percentage(text).or_else(|| end_without_sign(text)) else {
        return Ok(None);
    };

    Ok(Some(match second_end(rest) {
        Some((second, rest)) => (band_between(first, second)?, rest),
        None => {
            check_at_most_all(first.percent)?;
            (Band::top(first.percent, first.table), rest)
        }
    }))
}

/// `15%` or `15%6h`.
fn percentage(text: &str) -> Option<(Percentage, &str)> {
    let (percent, rest) = leading_number(text)?;
    let rest = rest.trim_start_matches([' ', NO_BREAK_SPACE]);
    let rest = rest.strip_prefix('%')?;

    let (table, rest) = match rest.strip_prefix("6h").or(rest.strip_prefix("6H")) {
        Some(rest) => (TableSize::SixHanded, rest),
        None => (TableSize::FullRing, rest),
    };
    Some((Percentage { percent, table }, rest))
}

/// The `5` of `5-10%`, where one sign serves both ends.
fn end_without_sign(text: &str) -> Option<(Percentage, &str)> {
    let (percent, rest) = leading_number(text)?;
    let (second, _) = percentage(rest.strip_prefix('-')?)?;

    let table = second.table;
    Some((Percentage { percent, table }, rest))
}

/// The `-50%` of `30%-50%`.
fn second_end(text: &str) -> Option<(Percentage, &str)> {
    let after_dash = skip_blanks(text).strip_prefix(|c| plain_char(c) == '-')?;
    percentage(skip_blanks(after_dash))
}

/// The ends may come in either order, and `6h` on either makes the band six-handed.
fn band_between(first: Percentage, second: Percentage) -> Result<Band> {
    let low = first.percent.min(second.percent);
    let high = first.percent.max(second.percent);
    check_at_most_all(high)?;
    if low.fract() != 0.0 || high.fract() != 0.0 {
        return Err(Error::input(format!(
            "the ends of a band are whole numbers; for decimals write {high}%!{low}%"
        )));
    }

    let table = match first.table {
        TableSize::SixHanded => TableSize::SixHanded,
        TableSize::FullRing => second.table,
    };
    Ok(Band::of_ranks(low as u64, high as u64, table))
}

fn check_at_most_all(percent: f64) -> Result<()> {
    if percent > 100.0 {
        return Err(Error::input(format!(
            "{percent}% is more than all hands; a percentage is at most 100"
        )));
    }
    Ok(())
}
