//! Hold'em shorthand: `QQ+`, `AKs`, `KTo-K7o`, `T9s-65s`, `Axs`.

use super::GridCell;
use crate::cards::{CardSet, Rank};
use crate::error::{Error, Result};

pub struct Shorthand {
    pub hands: Vec<CardSet>,
    pub gloss: String,
    pub notice: Option<String>,
}

/// Rank indexes, and whether the hand must be suited or offsuit.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Shape {
    high: usize,
    /// `None` for the `x` of `Axs`.
    low: Option<usize>,
    suited: Option<bool>,
}

enum Reach {
    Alone,
    Upward,
    To(Shape),
}

fn shape(bytes: &[u8]) -> Option<(Shape, &[u8])> {
    let rank = |byte: u8| Rank::from_letter(byte.into()).map(Rank::index);
    let [first, second, rest @ ..] = bytes else {
        return None;
    };
    let suited = rest
        .first()
        .filter(|kind| b"so".contains(kind))
        .map(|&kind| kind == b's');
    let (first, rest) = (rank(*first)?, &rest[usize::from(suited.is_some())..]);
    match rank(*second) {
        Some(second) => Some((
            Shape {
                high: first.max(second),
                low: Some(first.min(second)),
                suited,
            },
            rest,
        )),
        None => (*second == b'x' && suited.is_some()).then_some((
            Shape {
                high: first,
                low: None,
                suited,
            },
            rest,
        )),
    }
}

fn shaped(term: &[u8]) -> Option<(Shape, Reach)> {
    match shape(term)? {
        (start, []) => Some((start, Reach::Alone)),
        (start, [b'+']) => Some((start, Reach::Upward)),
        (start, [b'-', end @ ..]) => shape(end)
            .filter(|(_, rest)| rest.is_empty())
            .map(|(end, _)| (start, Reach::To(end))),
        _ => None,
    }
}

pub fn is_shaped(term: &[u8]) -> bool {
    shaped(term).is_some()
}

/// The term's hands, or `None` when it is not shaped like shorthand.
pub fn read(term: &[u8]) -> Result<Option<Shorthand>> {
    let Some((start, reach)) = shaped(term) else {
        return Ok(None);
    };
    let Shape { high, low, suited } = start;
    let (is_pair, touching) = (low == Some(high), low.is_some_and(|low| low + 1 == high));
    if is_pair && suited.is_some() {
        return Err(Error::input(format!(
            "a pair is neither suited nor offsuit; write {0}{0}",
            Rank::at(high)
        )));
    }
    let end = match reach {
        Reach::Alone => start,
        Reach::To(end) => end,
        Reach::Upward if low.is_none() || is_pair || touching => Shape {
            high: 12,
            low: low.map(|low| low + 12 - high),
            suited,
        },
        Reach::Upward => Shape {
            low: Some(high - 1),
            ..start
        },
    };
    let ranks = between(start, end).filter(|_| end.suited == suited).ok_or_else(|| {
        Error::input(
            "both ends of a span need the same top card or the same gap, and the same s or o: KTs-K7s, T9s-65s",
        )
    })?;
    let cells = ranks.into_iter().flat_map(|(high, low)| {
        let kinds = [true, false]
            .into_iter()
            .filter(move |&kind| suited.is_none_or(|only| only == kind));
        kinds
            .filter(move |&kind| !kind || high != low)
            .map(move |kind| GridCell::new(Rank::at(high), Rank::at(low), kind))
    });
    let gloss = if start == end {
        start.in_words()
    } else {
        format!("{} to {}", start.text(), end.text())
    };
    let climbs = touching && start != end && matches!(reach, Reach::Upward);
    let notice = climbs.then(|| {
        format!(
            "{}+ is read as {gloss}; some tools raise only the kicker",
            start.text()
        )
    });
    Ok(Some(Shorthand {
        hands: cells.flat_map(GridCell::combos).collect(),
        gloss,
        notice,
    }))
}

/// The pairs of ranks from one end to the other.
fn between(start: Shape, end: Shape) -> Option<Vec<(usize, usize)>> {
    let span = |a: usize, b: usize| a.min(b)..=a.max(b);
    Some(match (start.low, end.low) {
        (None, None) => span(start.high, end.high)
            .flat_map(|high| (0..high).map(move |low| (high, low)))
            .collect(),
        (Some(from), Some(to)) if start.high - from == end.high - to => span(from, to)
            .map(|low| (low + start.high - from, low))
            .collect(),
        (Some(from), Some(to)) if start.high == end.high => {
            span(from, to).map(|low| (start.high, low)).collect()
        }
        _ => return None,
    })
}

impl Shape {
    fn text(self) -> String {
        let low = self
            .low
            .map_or("x".to_owned(), |low| Rank::at(low).to_string());
        format!(
            "{}{low}{}",
            Rank::at(self.high),
            self.suited
                .map_or("", |suited| if suited { "s" } else { "o" })
        )
    }

    fn in_words(self) -> String {
        let (high, kind) = (
            Rank::at(self.high),
            self.suited
                .map_or("", |suited| if suited { " suited" } else { " offsuit" }),
        );
        match self.low.map(Rank::at) {
            Some(low) if low == high => format!("a pair of {}", high.plural()),
            Some(low) => format!("{}-{}{kind}", high.name(), low.name()),
            None => format!("{} with a lower card{kind}", high.name()),
        }
    }
}
