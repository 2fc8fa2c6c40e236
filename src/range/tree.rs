//! A range as a tree, which is what the parser gives the compiler.

use super::ordering::Band;
use super::pattern::Pattern;
use super::source_char::TextSpan;
use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::game::Street;
use crate::hands::{HandSet, Layout, SetOperation};
use crate::holding::ClassWord;
use crate::range::WhichBoard;
use crate::range::pairing::Pairing;

/// A range or a part of one, and where it is written.
pub struct RangeTree {
    pub form: RangeForm,
    pub span: TextSpan,
}

/// The first seven are *terms*, the leaves of the tree.
pub enum RangeForm {
    /// `AsKd` or `QQ+`: whole hands of exact cards.
    Listed(Vec<CardSet>),
    /// A solver's file or a long list: whole hands, each with its weight.
    Weighed(HandSet),
    /// `AxKx` or `[T+]`.
    Pattern(Box<Pattern>),
    /// `15%`.
    Top(Band),
    /// `hand$AK OR HavePair`.
    OpenPpl(String),
    /// `#top-pair+`, or `#board2-top-pair+` on one of two boards.
    Class(ClassWord, Option<WhichBoard>),

    /// `$np`, among as many cards as its term has. With none, it looks at all the hand's.
    Paired { pairing: Pairing, cards: usize },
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
    /// `flop(#set, #wrap)`.
    Filtered {
        filter: StreetFilter,
        inner: Box<RangeTree>,
    },
}

/// The `flop` of `flop(...)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreetFilter {
    pub street: Street,
    /// It is switched off by a `~` before it.
    pub is_on: bool,
}

impl StreetFilter {
    pub const OFF_MARK: char = '~';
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
            RangeForm::Weighed(hands) => hands.layout().cards(),
            RangeForm::Pattern(pattern) => pattern.width(),
            RangeForm::Top(_)
            | RangeForm::OpenPpl(_)
            | RangeForm::Class(..)
            | RangeForm::Paired { .. } => 0,
            RangeForm::Union(items) => items.iter().map(Self::width).max().unwrap_or(0),
            RangeForm::Narrowed { first, steps } => {
                let operands = steps.iter().map(|step| step.operand.width());
                operands.fold(first.width(), usize::max)
            }
            RangeForm::Weighted { inner, .. } | RangeForm::Filtered { inner, .. } => inner.width(),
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

    /// Each part of `AA | 7d 2c`, with the position of its first card. `offset` is that of the whole.
    pub fn street_offsets(parts: &[Self], offset: usize) -> Result<Vec<(&Self, usize)>> {
        if offset > 0 {
            return Err(Error::input("streets cannot be nested in a later street"));
        }
        let mut placed = vec![(&parts[0], 0)];
        let mut described = parts[0].width_as_first_streets();
        for part in &parts[1..] {
            placed.push((part, described));
            described += part.width();
        }
        Ok(placed)
    }

    /// The OpenPPL expressions, from left to right.
    pub fn expressions(&self) -> Vec<&str> {
        let mut found = Vec::new();
        self.visit(&mut |form| {
            if let RangeForm::OpenPpl(expression) = form {
                found.push(expression.as_str());
            }
        });
        found
    }

    /// The number of class words and street filters. Their hands depend on the board.
    pub fn class_terms(&self) -> usize {
        let mut count = 0;
        self.visit(&mut |form| {
            count += usize::from(matches!(
                form,
                RangeForm::Class(..) | RangeForm::Filtered { .. }
            ));
        });
        count
    }

    /// Visits this tree's form, and then all those below it from left to right.
    fn visit<'a>(&'a self, visit: &mut impl FnMut(&'a RangeForm)) {
        visit(&self.form);
        match &self.form {
            RangeForm::Listed(_)
            | RangeForm::Pattern(_)
            | RangeForm::Weighed(_)
            | RangeForm::Top(_)
            | RangeForm::OpenPpl(_)
            | RangeForm::Class(..)
            | RangeForm::Paired { .. } => {}
            RangeForm::Union(parts) | RangeForm::Streets(parts) => {
                for part in parts {
                    part.visit(visit);
                }
            }
            RangeForm::Narrowed { first, steps } => {
                first.visit(visit);
                for step in steps {
                    step.operand.visit(visit);
                }
            }
            RangeForm::Weighted { inner, .. } | RangeForm::Filtered { inner, .. } => {
                inner.visit(visit);
            }
        }
    }
}
