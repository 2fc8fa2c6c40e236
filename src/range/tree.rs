//! A range as a tree, which is what the parser gives the compiler.

use super::glyph::TextSpan;
use super::ordering::Band;
use super::pattern::Pattern;
use crate::cards::CardSet;
use crate::hands::{Layout, SetOperation};

/// A range or a part of one, and where it is written.
pub struct RangeTree {
    pub form: RangeForm,
    pub span: TextSpan,
}

/// The first four are *terms*, the leaves of the tree.
pub enum RangeForm {
    /// `AsKd` or `QQ+`: whole hands of exact cards.
    Listed(Vec<CardSet>),
    /// `AxKx` or `[T+]`.
    Pattern(Box<Pattern>),
    /// `15%`.
    Top(Band),
    /// `hand$AK OR HavePair`.
    OpenPpl(String),

    /// `AA, KK`.
    Union(Vec<RangeTree>),
    /// `A:K!s`, with at least one step. The steps apply from left to right.
    Narrowed {
        first: Box<RangeTree>,
        steps: Vec<NarrowingStep>,
    },
    /// `AA@50`.
    Weighted { inner: Box<RangeTree>, weight: f64 },
    /// `AA* | 7d | 2c` in stud. Each part describes the cards after those of the parts before it.
    Streets(Vec<RangeTree>),
}

/// A `:` or a `!`, and its right side.
pub struct NarrowingStep {
    /// `Keep` for `:`, and `Remove` for `!`.
    pub operation: SetOperation,
    pub operand: RangeTree,
    /// Whether this is a `:` and just digits, as in `AA:75`.
    pub looks_like_weight: bool,
}

impl RangeTree {
    /// The number of a hand's cards that the longest pattern describes.
    pub fn width(&self) -> usize {
        match &self.form {
            RangeForm::Listed(hands) => hands.first().map_or(0, |hand| hand.len()),
            RangeForm::Pattern(pattern) => pattern.width(),
            RangeForm::Top(_) | RangeForm::OpenPpl(_) => 0,
            RangeForm::Union(items) => items.iter().map(Self::width).max().unwrap_or(0),
            RangeForm::Narrowed { first, steps } => {
                let operands = steps.iter().map(|step| step.operand.width());
                operands.fold(first.width(), usize::max)
            }
            RangeForm::Weighted { inner, .. } => inner.width(),
            RangeForm::Streets(parts) => {
                let later_cards: usize = parts[1..].iter().map(Self::width).sum();
                parts[0].width_as_first_streets() + later_cards
            }
        }
    }

    /// The cards that this takes up before a `|`. In `AA | 7d` the seven is on fourth street.
    pub fn width_as_first_streets(&self) -> usize {
        self.width().max(Layout::THIRD_STREET)
    }

    /// The OpenPPL expressions, from left to right.
    pub fn expressions(&self) -> Vec<&str> {
        let mut found = Vec::new();
        self.gather_expressions(&mut found);
        found
    }

    fn gather_expressions<'a>(&'a self, found: &mut Vec<&'a str>) {
        match &self.form {
            RangeForm::OpenPpl(expression) => found.push(expression),
            RangeForm::Listed(_) | RangeForm::Pattern(_) | RangeForm::Top(_) => {}
            RangeForm::Union(parts) | RangeForm::Streets(parts) => {
                for part in parts {
                    part.gather_expressions(found);
                }
            }
            RangeForm::Narrowed { first, steps } => {
                first.gather_expressions(found);
                for step in steps {
                    step.operand.gather_expressions(found);
                }
            }
            RangeForm::Weighted { inner, .. } => inner.gather_expressions(found),
        }
    }
}
