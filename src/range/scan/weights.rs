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

use super::classes::FilterOpening;
use super::output::{GlyphWriter, Mark, Unread};
use crate::error::{Error, Result};
use crate::range::formats::solver_weight;
use crate::range::glyph::TextSpan;
use crate::range::numbers::{
    bare_number, from_percent, from_percent_digits, leading_number, skip_blanks,
};
use crate::range::write::percent_digits;

/// Whether these digits could be ranks, which only 2 to 9 are.
fn could_be_ranks(number: &str) -> bool {
    !number.contains(['0', '1', '.'])
}

/// `@50` or `@50%`.
pub fn percent_weight(unread: Unread, writer: &mut GlyphWriter) -> Result<usize> {
    let after_at = skip_blanks(&unread.text["@".len()..]);
    let Some((percent, rest)) = leading_number(after_at) else {
        return Err(Error::input("`@` needs a weight after it, as in AA@50"));
    };

    if let Some(digits) = digits_after_comma(percent, rest) {
        notice_single_digit(percent, digits, writer);
    }

    if !rest.starts_with('%') {
        notice_fraction(percent, |number| format!("@{number}"), writer);
    }

    let digits = &after_at[..after_at.len() - rest.len()];
    let weight = from_percent_digits(digits).unwrap_or_else(|| from_percent(percent));
    let span = unread.span_before(rest.strip_prefix('%').unwrap_or(rest));
    writer.push_mark(Mark::Weight(weight), span.clone());
    Ok(span.len())
}

/// `AA@0.5` is half a percent, and was likely meant as a half. `spell` writes a weight in the form
/// that the text uses.
fn notice_fraction(percent: f64, spell: fn(&str) -> String, writer: &mut GlyphWriter) {
    let looks_like_fraction = percent > 0.0 && percent < 1.0;
    if !looks_like_fraction || writer.has_noticed_fraction {
        return;
    }
    writer.has_noticed_fraction = true;

    let written = spell(&percent.to_string());
    let meant = percent_digits(percent);
    writer.scanned.notices.add(format!(
        "`{written}` is a weight of {percent}%; for {meant}% write {}",
        spell(&meant)
    ));
}

/// `:0.5`. With a number above 1 the colon is the operator, as in `A:55`.
pub fn fraction_weight(unread: Unread, writer: &mut GlyphWriter) -> Result<Option<usize>> {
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

    match digits_after_comma(weight, rest) {
        Some(digits) if weight == 0.0 => check_after_zero(digits, writer)?,
        Some(digits) => notice_single_digit(weight, digits, writer),
        None => {}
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

/// `AA:0,25` is far likelier a quarter than no aces and the hand `25`. But `AA:0,22` may well be a
/// solver's export, so a pair gets only a notice.
fn check_after_zero(digits: &str, writer: &mut GlyphWriter) -> Result<()> {
    let is_pair = matches!(digits.as_bytes(), [first @ b'2'..=b'9', second] if first == second);
    if !is_pair {
        return Err(Error::input(format!(
            "for a weight write 0.{digits}; for another hand put a blank after the comma"
        )));
    }
    notice_decimal_comma(0.0, digits, writer);
    Ok(())
}

/// After a weight above zero, two digits are a usual hand, and only one digit looks like a decimal.
fn notice_single_digit(weight: f64, digits: &str, writer: &mut GlyphWriter) {
    if digits.len() == 1 {
        notice_decimal_comma(weight, digits, writer);
    }
}

fn notice_decimal_comma(weight: f64, digits: &str, writer: &mut GlyphWriter) {
    writer.scanned.notices.add_if_room(format!(
        "`{weight},{digits}` is read as a weight and then a hand; decimals need a point"
    ));
}

/// `50:` before a hold'em hand.
pub fn lasting_weight(unread: Unread, writer: &mut GlyphWriter) -> Option<usize> {
    let (percent, rest) = leading_number(unread.text)?;
    let after_colon = rest.strip_prefix(':')?;

    // `55:0.5` is a pair of fives with a weight.
    let is_weighted_hand = bare_number(after_colon).is_some_and(|(weight, _)| weight <= 1.0);
    if is_weighted_hand || !writer.is_at_item_start() {
        return None;
    }

    let digits = &unread.text[..unread.span_before(rest).len()];
    let could_be_hand = digits.len() <= 2 && could_be_ranks(digits);
    let is_narrowed = after_colon.starts_with('#') || FilterOpening::leading(after_colon).is_some();
    if could_be_hand && is_narrowed {
        // `77:#set` is the sevens that have a set.
        return None;
    }
    if could_be_hand {
        writer.scanned.notices.add(format!(
            "`{digits}:` is read as a weight of {digits}%; for the hand write ({digits}):"
        ));
    }

    notice_fraction(percent, |number| format!("{number}:"), writer);

    let span = unread.span_before(after_colon);
    writer.push_mark(Mark::LastingWeight(from_percent(percent)), span.clone());
    Some(span.len())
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
    pub fn scan(&mut self, unread: Unread, writer: &mut GlyphWriter) -> Result<Option<usize>> {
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

        notice_fraction(percent, |number| format!("[{number}]"), writer);
        writer.open_group(span.clone())?;
        let length = span.len();
        self.0.push(WeightTag { percent, span });
        Ok(Some(length))
    }

    fn close(&mut self, percent: f64, span: TextSpan, writer: &mut GlyphWriter) -> Result<()> {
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
