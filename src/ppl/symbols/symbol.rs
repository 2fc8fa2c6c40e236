//! How a card symbol is declared: its name, the cards that it looks at, and what it asks of them.

use super::board_by_street::BoardByStreet;
use crate::game::Street;
use crate::holding::{Holding, Texture};

pub struct CardSymbol {
    pub name: &'static str,
    pub meaning: Meaning,
    /// Whether it has no meaning before the flop.
    pub needs_flop: bool,
}

/// The cards that a symbol looks at.
///
/// A street is the last whose cards count, so the river stands for the whole board so far.
#[derive(Clone, Copy)]
pub enum Meaning {
    /// The hole cards of any game.
    Hole(HoleFact),
    Board(Street, Measure<Texture>),
    /// The board, with the order in which it came.
    Runout(fn(BoardByStreet) -> bool),
    /// Two hole cards on the board.
    Hand(Street, Measure<Holding>),
    /// Two hole cards on the whole board, against a number of opponents.
    Contested(fn(Holding, usize) -> bool),
}

/// What can be asked of the hole cards of any game. They are named, and not just functions, because
/// `hole_view` has to know what each one sees.
#[derive(Clone, Copy)]
pub enum HoleFact {
    IsPaired,
    SuitCount,
}

impl HoleFact {
    pub fn of(self, hole: Texture) -> f64 {
        match self {
            Self::IsPaired => hole.is_paired().into(),
            Self::SuitCount => hole.suit_count() as f64,
        }
    }
}

/// What a symbol asks of its cards.
#[derive(Clone, Copy)]
pub enum Measure<Cards> {
    Whether(fn(Cards) -> bool),
    Number(fn(Cards) -> usize),
}

impl<Cards> Measure<Cards> {
    pub fn of(self, cards: Cards) -> f64 {
        match self {
            Self::Whether(test) => test(cards).into(),
            Self::Number(number) => number(cards) as f64,
        }
    }
}

impl CardSymbol {
    pub(super) const fn new(name: &'static str, meaning: Meaning) -> Self {
        Self {
            name,
            meaning,
            needs_flop: !matches!(meaning, Meaning::Hole(_)),
        }
    }

    pub(super) const fn also_before_flop(self) -> Self {
        Self {
            needs_flop: false,
            ..self
        }
    }
}
