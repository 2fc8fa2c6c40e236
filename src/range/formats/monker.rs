//! MonkerSolver. Both of its files give each hand a weight and then an expected value, which is dropped.
//!
//! ```text
//!   .rng            CSV
//!   AA(2A)          AsAhKsKh,1,5200
//!   0.5;-40.0       JsTs9h8h,0.5,-310
//! ```
//!
//! A `.rng` file lists classes of hands. In Omaha, ranks in parentheses share a suit and each other
//! rank has a suit of its own. In hold'em the classes are `AA`, `A2s` and `A2o`.

use crate::cards::{CardSet, is_invisible};
use crate::error::{Error, Result};
use crate::range::dialect::Dialect;
use crate::range::ordering::read_class;
use crate::range::sources::Notices;
use crate::{limits, text};

/// Characters of a field that an error repeats.
const QUOTED: usize = 20;
/// No hand or weight takes more to write, so a longer field is not looked at.
const LONGEST_FIELD: usize = 40;

/// A piece of the file, which knows where it is.
#[derive(Clone, Copy)]
struct FilePiece<'a> {
    text: &'a str,
    start: usize,
    /// What follows a field in its line.
    separator: char,
}

impl FilePiece<'_> {
    /// Its first field, and the rest of it.
    fn split_field(self) -> (Self, Self) {
        let (field, rest) = self
            .text
            .split_once(self.separator)
            .unwrap_or((self.text, ""));
        let is_padding = |c: char| c.is_whitespace() || is_invisible(c) || c == '"';
        let field = Self {
            text: field.trim_matches(is_padding),
            ..self
        };
        let rest = Self {
            text: rest,
            start: self.start + self.text.len() - rest.len(),
            ..self
        };
        (field, rest)
    }

    /// A comma that is still in a field is a decimal one.
    fn number(self) -> Option<f64> {
        let text = Some(self.text).filter(|text| text.len() <= LONGEST_FIELD)?;
        text.replace(',', ".").parse().ok()
    }

    fn error(self, message: &str) -> Error {
        let quoted = text::shortened(self.text, QUOTED);
        Error::at(
            self.start..self.start + self.text.len(),
            format!("`{quoted}` {message}"),
        )
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum MonkerLayout {
    /// A line for the class, and then one for its numbers.
    Rng,
    Csv {
        has_heading: bool,
    },
}

fn lines(text: &str, offset: usize) -> impl Iterator<Item = FilePiece<'_>> {
    let mut start = offset;
    let all = text.split_inclusive(['\n', '\r']).map(move |line| {
        start += line.len();
        FilePiece {
            text: line,
            start: start - line.len(),
            // Spreadsheets in much of Europe write a semicolon.
            separator: [';', '\t']
                .into_iter()
                .find(|&mark| line.contains(mark))
                .unwrap_or(','),
        }
    });
    all.filter(|line| !line.split_field().0.text.is_empty())
}

/// No range of the language has a bare number from 0 to 1 after a hand, so that tells these files.
fn layout_of(text: &str) -> Option<MonkerLayout> {
    let is_weight = |field: FilePiece| field.number().is_some_and(is_solver_weight);
    let is_csv_row = |line: FilePiece| {
        let (hand, rest) = line.split_field();
        exact_hand(hand.text).is_some() && is_weight(rest.split_field().0)
    };

    let mut lines = lines(text, 0);
    let first = lines.next()?;
    if is_csv_row(first) {
        return Some(MonkerLayout::Csv { has_heading: false });
    }
    let second = lines.next()?;
    let (class, after_class) = first.split_field();
    let is_class = after_class.text.is_empty() && hands_of(class.text).is_some();
    if is_class && is_weight(second.split_field().0) {
        return Some(MonkerLayout::Rng);
    }
    let (title, other_titles) = first.split_field();
    let is_heading =
        hands_of(title.text).is_none() && other_titles.split_field().0.number().is_none();
    (is_heading && is_csv_row(second)).then_some(MonkerLayout::Csv { has_heading: true })
}
pub(super) fn is_in_format(text: &str) -> bool {
    layout_of(text).is_some()
}

/// Each hand with its weight, if the text is a file of Monker's. `offset` is its place among the sources.
pub fn monker_hands(
    text: &str,
    offset: usize,
    dialect: Dialect,
    notices: &mut Notices,
) -> Result<Option<Vec<(CardSet, f64)>>> {
    let Some(layout) = layout_of(text).filter(|_| dialect.is_unordered) else {
        return Ok(None);
    };
    let mut lines = lines(text, offset).skip(usize::from(
        layout == MonkerLayout::Csv { has_heading: true },
    ));

    let mut weighted = Vec::new();
    while let Some(line) = lines.next() {
        let (hand, rest_of_line) = line.split_field();
        let numbers = match layout {
            MonkerLayout::Rng => lines.next().map(|line| FilePiece {
                separator: ';',
                ..line
            }),
            MonkerLayout::Csv { .. } => {
                Some(rest_of_line).filter(|rest| !rest.text.trim().is_empty())
            }
        };
        let hands = hands_in_game(hand, dialect)?;
        let (number, _) = numbers
            .ok_or_else(|| hand.error("has no weight after it"))?
            .split_field();

        let weight = number
            .number()
            .and_then(|written| solver_weight(written, notices));
        let weight = weight.ok_or_else(|| number.error("is not a weight from 0 to 1"))?;
        if weight >= limits::WEIGHT.recip() {
            weighted.extend(hands.into_iter().map(|hand| (hand, weight)));
        }
        if weighted.len() > limits::SHORTHAND_HANDS {
            return Err(Error::input(
                "the file lists too many hands, counting repeats",
            ));
        }
    }
    Ok(Some(weighted))
}

fn hands_in_game(written: FilePiece, dialect: Dialect) -> Result<Vec<CardSet>> {
    let hands = hands_of(written.text).ok_or_else(|| written.error("is not a hand"))?;
    let cards = hands[0].len();
    if cards != dialect.most_cards {
        let message = format!(
            "has {cards} cards, and a hand of this game has {}",
            dialect.most_cards
        );
        return Err(written.error(&message));
    }
    if !(hands[0] - dialect.deck.cards()).is_empty() {
        return Err(written.error("has a card that this deck lacks"));
    }
    Ok(hands)
}

fn exact_hand(text: &str) -> Option<CardSet> {
    if text.len() > LONGEST_FIELD {
        return None;
    }
    text.parse().ok().filter(|hand: &CardSet| !hand.is_empty())
}

/// The hands of a class, or the one hand that is written out. There is at least one.
fn hands_of(text: &str) -> Option<Vec<CardSet>> {
    let class = match text.as_bytes() {
        [] => None,
        [_, _, b's' | b'S'] => read_class(&format!("({})", &text[..2])),
        [_, _, b'o' | b'O'] => read_class(&text[..2]),
        _ => read_class(text),
    };
    match class.filter(|class| !class.is_empty()) {
        Some(class) => Some(class.suit_variants().into_iter().collect()),
        None => exact_hand(text).map(|hand| vec![hand]),
    }
}

/// Anything more is no rounding.
const MAX_ROUNDED: f64 = 1.05;

pub(super) fn is_solver_weight(written: f64) -> bool {
    (0.0..=MAX_ROUNDED).contains(&written)
}

/// The weight from 0 to 1 that a solver means by this number, if it can be one.
pub fn solver_weight(written: f64, notices: &mut Notices) -> Option<f64> {
    if !is_solver_weight(written) {
        return None;
    }
    if written > 1.0 {
        notices.add_if_room("a weight just over 1 is read as 1".to_owned());
    }
    Some(written.min(1.0))
}
