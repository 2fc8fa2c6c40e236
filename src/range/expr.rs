//! A range as a tree.

use std::ops::Range;

use super::TableSize;
use super::pattern::Pattern;
use crate::cards::CardSet;
use crate::hands::SetOperation;

/// Bytes of the text that the user wrote.
pub type Span = Range<usize>;

pub struct Expr {
    pub kind: Kind,
    pub span: Span,
}

pub enum Kind {
    /// Whole hands of exact cards.
    Listed(Vec<CardSet>),
    Pattern(Box<Pattern>),
    Top(Band),
    OpenPpl(String),
    Union(Vec<Expr>),
    Narrowed(Box<Expr>, Vec<Narrowing>),
    Weighted(Box<Expr>, f64),
    /// Stud streets, one part after another.
    Streets(Vec<Expr>),
}

/// A `:` or `!` and its right side.
pub struct Narrowing {
    pub operation: SetOperation,
    pub operand: Expr,
    /// Whether the right side is just digits, which may have been meant as a weight.
    pub numeric: bool,
}

/// A slice of an ordering, in millionths of a percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    /// Classes that end at or before this are left out.
    pub after: u64,
    pub until: u64,
    pub table: TableSize,
}

impl Band {
    pub const PERCENT: u64 = 1_000_000;
}

impl Expr {
    /// The cards that the longest pattern describes.
    pub fn width(&self) -> usize {
        match &self.kind {
            Kind::Listed(hands) => hands.first().map_or(0, |hand| hand.len()),
            Kind::Pattern(pattern) => pattern.width(),
            Kind::Top(_) | Kind::OpenPpl(_) => 0,
            Kind::Union(items) => items.iter().map(Self::width).max().unwrap_or(0),
            Kind::Narrowed(first, rest) => rest
                .iter()
                .map(|step| step.operand.width())
                .fold(first.width(), usize::max),
            Kind::Weighted(inner, _) => inner.width(),
            Kind::Streets(parts) => {
                parts[0].width().max(3) + parts[1..].iter().map(Self::width).sum::<usize>()
            }
        }
    }

    /// Visits the terms, left to right.
    pub fn for_each_term<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        match &self.kind {
            Kind::Union(items) | Kind::Streets(items) => {
                items.iter().for_each(|item| item.for_each_term(visit))
            }
            Kind::Narrowed(first, rest) => {
                first.for_each_term(visit);
                rest.iter()
                    .for_each(|step| step.operand.for_each_term(visit));
            }
            Kind::Weighted(inner, _) => inner.for_each_term(visit),
            _ => visit(self),
        }
    }
}
