//! The items of a line, in the forms that people type.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::text;

/// The plain spelling of each action.
pub const LINE_VERBS: [&str; 6] = ["raise", "bet", "call", "check", "fold", "allin"];

/// Characters of a word that an error repeats.
const QUOTED: usize = 20;

pub enum Item<'a> {
    EndOfStreet,
    Act { seat: &'a str, verb: LineVerb },
}

#[derive(Clone, Copy, PartialEq)]
pub enum LineVerb {
    /// The question mark that ends a line.
    ToAct,
    Fold,
    Check,
    /// With its amount, if one was written.
    Call(Option<f64>),
    Raise(Option<Size>),
    AllIn,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    /// In big blinds, as `By` is.
    To(f64),
    By(f64),
    TimesTheBet(f64),
    PotShare(f64),
    Least,
}

/// Each item with its bytes in the line.
pub fn items(line: &str) -> Result<Vec<(Item<'_>, Range<usize>)>> {
    let mut items = Vec::new();
    let mut start = 0;
    for (at, sign) in line.char_indices().chain([(line.len(), ',')]) {
        let ends_street = matches!(sign, '/' | '|') && !is_between_digits(line, at);
        if !ends_street && !matches!(sign, ',' | ';' | '\n') {
            continue;
        }

        let written = line[start..at].trim();
        if !written.is_empty() {
            let first = at - line[start..at].trim_start().len();
            let span = first..first + written.len();
            items.push((
                read_item(written).map_err(|error| error.or_at(span.clone()))?,
                span,
            ));
        }
        if ends_street {
            items.push((Item::EndOfStreet, at..at + 1));
        }
        start = at + 1;
    }
    Ok(items)
}

/// As the slash in `1/2 pot` is.
fn is_between_digits(line: &str, at: usize) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    line[..at].ends_with(is_digit) && line[at + 1..].starts_with(is_digit)
}

fn read_item(written: &str) -> Result<Item<'_>> {
    let ends_seat = |c: char| c.is_whitespace() || matches!(c, ':' | '?');
    let (seat, rest) = written.split_at(written.find(ends_seat).unwrap_or(written.len()));
    let rest = rest.trim_start_matches(':').to_lowercase();
    let rest = rest.replace("all in", "allin").replace("all-in", "allin");

    let words: Vec<&str> = rest.split_whitespace().collect();
    let verb = match words[..] {
        [] | ["?"] | ["to", "act"] => LineVerb::ToAct,
        ["fold" | "folds"] => LineVerb::Fold,
        ["check" | "checks"] => LineVerb::Check,
        ["call" | "calls" | "limp" | "limps" | "completes"] | ["call" | "calls", "allin"] => {
            LineVerb::Call(None)
        }
        ["call" | "calls", amount] => LineVerb::Call(Some(read_amount(amount)?)),
        ["shove" | "shoves" | "jam" | "jams" | "push" | "pushes" | "allin"] => LineVerb::AllIn,
        [first, "allin"] if is_raise(first) || matches!(first, "is" | "goes") => LineVerb::AllIn,
        ["minraise" | "minraises" | "min-raise" | "min-raises"] => {
            LineVerb::Raise(Some(Size::Least))
        }
        [first, ref size @ ..] if is_raise(first) => LineVerb::Raise(read_size(size)?),
        _ => {
            return Err(Error::input(format!(
                "write a seat and one of {}, with a comma before the next seat",
                LINE_VERBS.join(", ")
            )));
        }
    };
    Ok(Item::Act { seat, verb })
}

/// `3bet` and `4-bets` are raises too.
fn is_raise(word: &str) -> bool {
    let word = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
    let stem = word.strip_suffix('s').unwrap_or(word);
    matches!(stem, "raise" | "reraise" | "re-raise" | "bet" | "open")
}

fn read_size(words: &[&str]) -> Result<Option<Size>> {
    let words = words.strip_prefix(&["to"]).unwrap_or(words);
    let words = words.strip_suffix(&["bb"]).unwrap_or(words);
    let size = match *words {
        [] => return Ok(None),
        ["min"] => Size::Least,
        ["pot"] => Size::PotShare(1.0),
        ["half", "pot"] => Size::PotShare(0.5),
        ["by", amount] => Size::By(read_amount(amount)?),
        [percent] | [percent, "pot"] if let Some(percent) = percent.strip_suffix('%') => {
            Size::PotShare(read_amount(percent)? / 100.0)
        }
        [share, "pot"] => Size::PotShare(match share.split_once('/') {
            Some((part, whole)) => read_amount(part)? / read_amount(whole)?,
            None => read_amount(share)?,
        }),
        [times] if let Some(times) = times.strip_suffix('x') => {
            Size::TimesTheBet(read_amount(times)?)
        }
        [total] => Size::To(read_amount(total)?),
        _ => {
            return Err(Error::input(
                "write one size, such as 2.5, 3x or 50%, with a comma before the next seat",
            ));
        }
    };
    Ok(Some(size))
}

fn read_amount(word: &str) -> Result<f64> {
    match word.strip_suffix("bb").unwrap_or(word).parse::<f64>() {
        Ok(amount) if amount.is_finite() && amount > 0.0 => Ok(amount),
        _ => Err(Error::input(format!(
            "`{}` is no amount above zero; write big blinds, such as 2.5",
            text::shortened(word, QUOTED)
        ))),
    }
}
