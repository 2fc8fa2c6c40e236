//! Range text to weighted hands and back. Names, orderings and OpenPPL come in through [`Vocabulary`].
//!
//! Text goes through three steps: `scan` finds weights and expands macros, `parse` builds a tree,
//! and `compile` turns the tree into a set of hands.

mod compile;
mod expr;
mod grid;
mod macros;
mod numbers;
mod ordering;
mod parse;
mod pattern;
mod pieces;
mod scan;
mod shorthand;
mod slips;
#[cfg(test)]
mod tests;
mod write;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use compile::{Reading, read_board, read_range};
pub use grid::GridCell;
pub use macros::{MACROS, is_macro_name};
pub use ordering::{Ordering, TableSize, class_text};
pub use write::{short_text, weighted_term};

use crate::error::Result;
use crate::hands::Hand;

/// How hold'em terms such as `AKs` are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Syntax {
    /// A hold'em term shaped like shorthand is shorthand: AKs is ace-king suited
    #[default]
    Auto,
    /// ProPokerTools' generic syntax only: AKs is any ace with the king of spades
    Ppt,
}

/// What a text describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Hand,
    Board,
}

/// A test on one hand or board.
pub type Test<'a> = Box<dyn FnMut(&Hand) -> Result<bool> + 'a>;

/// An OpenPPL expression, ready to be tried on hands or boards.
pub trait Filter {
    /// Whether it tells the flop, turn and river apart.
    fn needs_order(&self) -> bool;
    fn notices(&self) -> &[String];
    fn test(&self) -> Test<'_>;
}

/// The words that range text can refer to.
pub trait Vocabulary {
    fn named_range(&self, name: &str) -> Result<Option<&str>>;
    fn range_names(&self) -> Vec<&str>;
    fn ordering(&self, table: TableSize) -> Result<Arc<Ordering>>;
    /// Whether an expression that starts with this word is OpenPPL.
    fn starts_expression(&self, word: &str) -> bool;
    fn filter(&self, expression: &str, subject: Subject) -> Result<Box<dyn Filter + '_>>;
}
