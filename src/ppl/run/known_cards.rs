//! The cards at hand, and the values of tests and symbols on them.
//!
//! Each method takes the name of whatever is asking, for the error when its cards are not there.

use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::holding::RankSet;
use crate::ppl::symbols::{BoardByStreet, CardSymbol, CardTest, Meaning, TestedCards};

#[derive(Clone, Copy, Default)]
pub struct KnownCards {
    /// `None` while an expression describes a board.
    pub hole: Option<CardSet>,
    /// `None` when there are several boards. Before the flop there is one, and it is empty.
    pub board: Option<BoardByStreet>,
}

impl KnownCards {
    /// The ranks by which rules can be skipped. With no hole cards that is all, so none is skipped.
    pub(super) fn hole_ranks(&self) -> RankSet {
        self.hole.map_or(RankSet::ALL, RankSet::of)
    }

    fn hole(&self, name: &str) -> Result<CardSet> {
        self.hole.ok_or_else(|| {
            Error::input(format!(
                "{name} is about hole cards, so it cannot describe a board"
            ))
        })
    }

    pub(super) fn holdem_hole(&self, name: &str) -> Result<CardSet> {
        let hole = self.hole(name)?;
        if hole.len() != Game::Holdem.hole_cards() {
            return Err(Error::input(format!("{name} exists only in hold'em")));
        }
        Ok(hole)
    }

    pub(super) fn board(&self, name: &str) -> Result<BoardByStreet> {
        self.board.ok_or_else(|| {
            Error::input(format!(
                "{name} needs a known board; give the board's exact cards"
            ))
        })
    }

    pub(super) fn pass(&self, test: &CardTest) -> Result<bool> {
        let cards = match test.tested {
            TestedCards::Hand => self.hole(&test.text)?,
            TestedCards::Board => self.board(&test.text)?.cards(),
        };
        Ok(test.holds(cards))
    }

    /// The hole cards and the board that a symbol looks at, or `None` if it needs a flop and there is
    /// none yet.
    pub(super) fn seen_by(&self, symbol: &CardSymbol) -> Result<Option<(CardSet, BoardByStreet)>> {
        let hole = match symbol.meaning {
            Meaning::Hole(_) => self.hole(symbol.name)?,
            meaning if meaning.sees_hole() => self.holdem_hole(symbol.name)?,
            _ => CardSet::EMPTY,
        };
        let board = if symbol.meaning.sees_board() {
            self.board(symbol.name)?
        } else {
            BoardByStreet::default()
        };
        let has_meaning = !symbol.needs_flop || !board.cards().is_empty();
        Ok(has_meaning.then_some((hole, board)))
    }
}
