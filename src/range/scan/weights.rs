//! The four ways to write a weight. Each of these gives aces half:
//!
//! | text | from | becomes |
//! |---|---|---|
//! | `AA@50` | ProPokerTools | `aa`, `Weight(0.5)` |
//! | `AA:0.5` | PioSolver, GTO Wizard | `aa`, `Weight(0.5)` |
//! | `[50]AA[/50]` | Flopzilla, GTO+ | `(aa)`, `Weight(0.5)` |
//! | `50:AA` | Power-Equilab | `LastingWeight(0.5)`, `aa` |
//!
//! Each function here returns the number of bytes that it has scanned, or `None` if the text turns
//! out to be something other than a weight.

use super::output::{Mark, SourceWriter, Unread};
use crate::Rank;
use crate::cards::plain_char;
use crate::error::{Error, Result};
use crate::range::formats::solver_weight;
use crate::range::numbers::{
    bare_number, from_percent, from_percent_digits, leading_number, skip_blanks,
};
use crate::range::ordering::{Band, TableSize};
use crate::range::source_char::TextSpan;

/// Whether these digits could be ranks, which only 2 to 9 are.
fn could_be_ranks(number: &str) -> bool {
    !number.contains(['0', '1', '.'])
}

/// `@50` or `@50%`.
pub fn percent_weight(unread: Unread, writer: &mut SourceWriter) -> Result<usize> {
    let after_at = skip_blanks(&unread.text["@".len()..]);
    let Some((percent, rest)) = leading_number(after_at) else {
        return Err(Error::input("`@` needs a weight after it, as in AA@50"));
    };

    if digits_after_comma(percent, rest).is_some_and(|digits| digits.len() == 1) {
        return Err(decimal_comma(unread.span_before(rest)));
    }
    if !rest.starts_with('%') {
        writer.percents.add(percent, unread.span_before(rest));
    }

    let digits = &after_at[..after_at.len() - rest.len()];
    let weight = from_percent_digits(digits).unwrap_or_else(|| from_percent(percent));
    let span = unread.span_before(rest.strip_prefix('%').unwrap_or(rest));
    writer.push_mark(Mark::Weight(weight), span.clone());
    Ok(span.len())
}

/// `:0.5`. With a number above 1 the colon is the operator, as in `A:55`.
pub fn fraction_weight(unread: Unread, writer: &mut SourceWriter) -> Result<Option<usize>> {
    let Some((number, rest)) = bare_number(&unread.text[":".len()..]) else {
        return Ok(None);
    };
    let span = unread.span_before(rest);

    let Some(weight) = solver_weight(number, &mut writer.scanned.notices) else {
        if could_be_ranks(&unread.text[..span.len()]) {
            return Ok(None);
        }
        return Err(Error::at(
            span,
            format!("a weight after `:` is from 0 to 1; for a percent write @{number}"),
        ));
    };

    // After a weight above zero, two digits are a usual hand, and only one digit looks like a decimal.
    if digits_after_comma(weight, rest).is_some_and(|digits| weight == 0.0 || digits.len() == 1) {
        return Err(decimal_comma(span));
    }

    writer.push_mark(Mark::Weight(weight), span.clone());
    Ok(Some(span.len()))
}

/// The `5` of `AA@12,5`, when the comma could be a decimal one. To much of the world that text has
/// a weight of 12.5, and to the grammar it has a weight and then a hand.
fn digits_after_comma(weight: f64, after_weight: &str) -> Option<&str> {
    let after_comma = after_weight.strip_prefix(',')?;
    if weight.fract() != 0.0 || !after_comma.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }

    let (_, rest) = bare_number(after_comma)?;
    let has_own_weight = rest.starts_with([':', '@']);
    if has_own_weight {
        return None;
    }
    Some(&after_comma[..after_comma.len() - rest.len()])
}

fn decimal_comma(weight: TextSpan) -> Error {
    Error::at(
        weight,
        "decimals need a point, as in 0.25; for another hand put a blank after the comma",
    )
}

/// `50:` before a hold'em hand.
pub fn lasting_weight(unread: Unread, writer: &mut SourceWriter) -> Option<usize> {
    let (percent, rest) = leading_number(unread.text)?;
    let after_colon = rest.strip_prefix(':')?;

    // `55:0.5` is a pair of fives with a weight.
    let is_weighted_hand = bare_number(after_colon).is_some_and(|(weight, _)| weight <= 1.0);
    if is_weighted_hand || !writer.is_at_item_start() {
        return None;
    }

    let digits = &unread.text[..unread.span_before(rest).len()];
    let could_be_hand = digits.len() <= 2 && could_be_ranks(digits);
    // `77:#set` is the sevens that have a set, and `98:ss` is nine-eight of spades.
    if could_be_hand && !starts_with_hand(after_colon) {
        return None;
    }

    let span = unread.span_before(after_colon);
    writer.percents.add(percent, span.clone());
    writer.push_mark(Mark::LastingWeight(from_percent(percent)), span.clone());
    Some(span.len())
}

/// Whether the text starts as Power-Equilab's hands do: `AK`, `AhKh` or `Axs`.
fn starts_with_hand(text: &str) -> bool {
    let is_rank = |letter: u8| Rank::from_letter(letter.into()).is_some();
    let is_percentage = matches!(leading_band(text), Ok(Some(_)));
    let is_hand = match *skip_blanks(text).as_bytes() {
        [first, b'x', b's' | b'o', ..] => is_rank(first),
        [first, b's' | b'h' | b'd' | b'c', second, ..] | [first, second, ..] => {
            is_rank(first) && is_rank(second)
        }
        _ => false,
    };
    is_hand && !is_percentage
}

/// A `[50]` or a `[/50]`.
struct WeightTag {
    percent: f64,
    span: TextSpan,
}

/// The `[50]` tags that have not been closed yet, innermost last.
#[derive(Default)]
pub struct OpenTags(Vec<WeightTag>);

impl OpenTags {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Fails if more than `count` tags are open.
    pub fn check_closed_down_to(&self, count: usize) -> Result<()> {
        match self.0.get(count) {
            Some(tag) => Err(Error::at(
                tag.span.clone(),
                format!("this weight needs a closing [/{}]", tag.percent),
            )),
            None => Ok(()),
        }
    }

    /// `[50]` or `[/50]`. Any other `[` starts a list or a span in a pattern.
    pub fn scan(&mut self, unread: Unread, writer: &mut SourceWriter) -> Result<Option<usize>> {
        if let Some((percent, rest)) = closing_tag(unread.text) {
            let span = unread.span_before(rest);
            self.close(percent, span.clone(), writer)?;

            // Tools write one tagged group after another with no comma.
            if rest.starts_with('[') && !rest.starts_with("[/") {
                writer.push(b',', span.clone());
            }
            return Ok(Some(span.len()));
        }

        let Some((percent, rest)) = opening_tag(unread.text) else {
            return Ok(None);
        };
        let span = unread.span_before(rest);
        if is_list_of_one_rank(&unread.text[..span.len()], rest) {
            return Ok(None);
        }

        writer.percents.add(percent, span.clone());
        writer.open_group(span.clone())?;
        let length = span.len();
        self.0.push(WeightTag { percent, span });
        Ok(Some(length))
    }

    fn close(&mut self, percent: f64, span: TextSpan, writer: &mut SourceWriter) -> Result<()> {
        let innermost = self.0.pop();
        if innermost.is_none_or(|open| open.percent != percent) {
            return Err(Error::at(
                span,
                format!("this closes a weight that no [{percent}] opened"),
            ));
        }

        writer.close_group(span.clone());
        writer.push_mark(Mark::Weight(from_percent(percent)), span);
        Ok(())
    }
}

/// The percent of the `[50]` that starts the text, and the text after it.
fn opening_tag(text: &str) -> Option<(f64, &str)> {
    rest_of_tag(text.strip_prefix('[')?)
}

/// Likewise for `[/50]`.
fn closing_tag(text: &str) -> Option<(f64, &str)> {
    rest_of_tag(text.strip_prefix("[/")?)
}

fn rest_of_tag(text: &str) -> Option<(f64, &str)> {
    let (percent, rest) = leading_number(text)?;
    Some((percent, rest.strip_prefix(']')?))
}

/// `[5]` is a weight only when the next bracket is a closing tag.
fn is_list_of_one_rank(tag: &str, after_tag: &str) -> bool {
    let is_rank = matches!(tag.as_bytes(), [b'[', b'2'..=b'9', b']'] | b"[10]");
    let is_closed_next = || {
        let next_bracket = after_tag.find('[');
        next_bracket.is_some_and(|at| closing_tag(&after_tag[at..]).is_some())
    };
    is_rank && !is_closed_next()
}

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
