//! What the hands of a parsed range depend on: orderings, OpenPPL and the board.

use std::sync::Arc;

use super::ordering::{Ordering, TableSize};
use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::game::Street;
use crate::hands::{Hand, Layout, Summariser};

/// What a text describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Hand,
    Board,
}

/// The cards on which class words are read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardInPlay {
    /// How many cards the board has, be they exact or a pattern.
    pub cards: usize,
    /// As many of its first streets as are exact cards.
    pub exact: Hand,
    pub dead: CardSet,
    /// The known cards of the second board, where there is one.
    pub second: Option<Hand>,
    /// Whether a class word with no board to read waits for the flop, and is no error.
    pub waits_for_flop: bool,
}

/// One of two boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WhichBoard {
    First,
    Second,
}

impl WhichBoard {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// What starts a class word that is read on this board alone, as in `#board2-set`.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::First => "#board1-",
            Self::Second => "#board2-",
        }
    }

    /// The board that a class word names, if any, and the rest of the word.
    pub fn split_off(word: &str) -> (Option<Self>, &str) {
        for board in Self::BOTH {
            if let Some((start, rest)) = word.split_at_checked(board.prefix().len())
                && start.eq_ignore_ascii_case(board.prefix())
            {
                return (Some(board), rest);
            }
        }
        (None, word)
    }
}

impl BoardInPlay {
    /// The board as it was with this many cards, if those are exact.
    pub fn exact_with(&self, cards: usize) -> Option<Hand> {
        self.start_of(WhichBoard::First, cards)
    }

    /// How many of a board's first cards are exact.
    pub fn known_cards(&self, board: WhichBoard) -> usize {
        self.known(board).cards().len()
    }

    pub fn known(&self, board: WhichBoard) -> Hand {
        match board {
            WhichBoard::First => self.exact,
            WhichBoard::Second => self.second.unwrap_or_default(),
        }
    }

    /// Either board as it was with this many cards, if those are exact.
    pub fn start_of(&self, board: WhichBoard, cards: usize) -> Option<Hand> {
        let in_order = self.known(board).in_order();
        let start = in_order.get(..cards)?;
        (cards >= Street::Flop.board_cards()).then(|| Hand::new(Layout::board(cards), start))
    }
}

/// Gives the weight with which one hand or board passes a [`Filter`], which is 0 if it does not.
pub type Test<'a> = Box<dyn FnMut(&Hand) -> Result<f64> + 'a>;

/// An OpenPPL expression, ready to be tried on hands or boards.
pub trait Filter {
    /// Whether it tells the flop, turn and river apart.
    fn needs_order(&self) -> bool;

    /// What the user should know about how the expression was read.
    fn notices(&self) -> &[String];

    /// The cards that it takes to lie elsewhere. Whatever holds one of them is not to be tried.
    fn cards_elsewhere(&self) -> CardSet;

    /// What it sees of a hand in no order, where that is known to be less than every card.
    fn summariser(&self) -> Option<Box<dyn Summariser + '_>>;

    fn test(&self) -> Test<'_>;
}

/// The meaning of a range's percentages, expressions and class words in one spot.
pub trait Vocabulary {
    fn ordering(&self, table: TableSize) -> Result<Arc<Ordering>>;

    /// Reads an OpenPPL expression, which sees the board as it was on `street` if there is one.
    /// The span of an error counts from the start of the expression.
    fn filter(
        &self,
        expression: &str,
        subject: Subject,
        street: Option<Street>,
    ) -> Result<Box<dyn Filter + '_>>;

    fn board(&self) -> BoardInPlay;

    /// Fails once nobody waits for the reading any more.
    fn fail_if_cancelled(&self) -> Result<()>;
}

/// For a range that is nothing but patterns and shorthand.
pub struct NoVocabulary;

impl Vocabulary for NoVocabulary {
    fn ordering(&self, _: TableSize) -> Result<Arc<Ordering>> {
        Err(Error::input("there is no ordering here"))
    }

    fn filter(&self, _: &str, _: Subject, _: Option<Street>) -> Result<Box<dyn Filter + '_>> {
        Err(Error::input("there is no OpenPPL here"))
    }

    fn board(&self) -> BoardInPlay {
        BoardInPlay::default()
    }

    fn fail_if_cancelled(&self) -> Result<()> {
        Ok(())
    }
}
