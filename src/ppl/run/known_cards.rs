//! The cards at hand, and the values of tests and symbols on them.
//!
//! Each method takes the name of whatever is asking, for the error when its cards are not there.

use super::table::TableReader;
use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::holding::{Holding, RankSet, Texture};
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
    pub fn hole_ranks(&self) -> RankSet {
        self.hole.map_or(RankSet::ALL, RankSet::of)
    }

    fn hole(&self, name: &str) -> Result<CardSet> {
        self.hole.ok_or_else(|| {
            Error::input(format!(
                "{name} is about hole cards, so it cannot describe a board"
            ))
        })
    }

    pub fn holdem_hole(&self, name: &str) -> Result<CardSet> {
        let hole = self.hole(name)?;
        if hole.len() != Game::Holdem.hole_cards() {
            return Err(Error::input(format!("{name} exists only in hold'em")));
        }
        Ok(hole)
    }

    pub fn board(&self, name: &str) -> Result<BoardByStreet> {
        self.board.ok_or_else(|| {
            Error::input(format!(
                "{name} needs a known board; give the board's exact cards"
            ))
        })
    }

    pub fn pass(&self, test: &CardTest) -> Result<bool> {
        let cards = match test.tested {
            TestedCards::Hand => self.hole(&test.text)?,
            TestedCards::Board => self.board(&test.text)?.cards(),
        };
        Ok(test.holds(cards))
    }

    /// `None` when the symbol needs a flop and there is none yet.
    pub fn symbol(&self, symbol: &CardSymbol, table: &mut TableReader) -> Result<Option<f64>> {
        let hole = match symbol.meaning {
            Meaning::Hole(_) => self.hole(symbol.name)?,
            Meaning::Hand(..) | Meaning::Contested(_) => self.holdem_hole(symbol.name)?,
            Meaning::Board(..) | Meaning::Runout(_) => CardSet::EMPTY,
        };
        let board = match symbol.meaning {
            Meaning::Hole(_) => BoardByStreet::default(),
            _ => self.board(symbol.name)?,
        };
        if symbol.needs_flop && board.cards().is_empty() {
            return Ok(None);
        }

        let on = |board| Holding { hole, board };
        Ok(Some(match symbol.meaning {
            Meaning::Hole(fact) => fact.of(Texture::of(hole)),
            Meaning::Board(street, measure) => measure.of(Texture::of(board.as_of(street))),
            Meaning::Runout(test) => test(board).into(),
            Meaning::Hand(street, measure) => measure.of(on(board.as_of(street))),
            Meaning::Contested(test) => test(on(board.cards()), table.opponents()).into(),
        }))
    }
}
