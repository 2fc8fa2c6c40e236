//! The betting rounds: those of a game with a board, and those of any game.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A betting round of a game with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Street {
    /// No board cards.
    Preflop,
    /// Three board cards.
    Flop,
    /// Four board cards.
    Turn,
    /// Five board cards.
    River,
}

impl Street {
    pub(crate) const ALL: [Self; 4] = [Self::Preflop, Self::Flop, Self::Turn, Self::River];

    /// The board cards dealt by this street.
    pub const fn board_cards(self) -> usize {
        match self {
            Self::Preflop => 0,
            Self::Flop => 3,
            Self::Turn => 4,
            Self::River => 5,
        }
    }

    /// The street that a board of this many cards is on. A flop that is partly known is a flop.
    pub(crate) const fn of_board(cards: usize) -> Self {
        match cards {
            0 => Self::Preflop,
            1..=3 => Self::Flop,
            4 => Self::Turn,
            _ => Self::River,
        }
    }

    pub(crate) const fn next(self) -> Option<Self> {
        match self {
            Self::Preflop => Some(Self::Flop),
            Self::Flop => Some(Self::Turn),
            Self::Turn => Some(Self::River),
            Self::River => None,
        }
    }

    /// `before the flop`, or `on the turn`.
    pub(crate) fn when(self) -> String {
        match self {
            Self::Preflop => "before the flop".to_owned(),
            street => format!("on the {street}"),
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Preflop => "preflop",
            Self::Flop => "flop",
            Self::Turn => "turn",
            Self::River => "river",
        }
    }
}

impl fmt::Display for Street {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A betting round of any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameStreet {
    pub name: &'static str,
    /// The cards that are out on it: on the board, or in each stud hand.
    pub cards: usize,
}

impl GameStreet {
    pub(super) const WITH_BOARD: [Self; 4] = [
        Self::of(Street::Preflop),
        Self::of(Street::Flop),
        Self::of(Street::Turn),
        Self::of(Street::River),
    ];

    pub(super) const OF_STUD: [Self; 5] = [
        Self::new("third", 3),
        Self::new("fourth", 4),
        Self::new("fifth", 5),
        Self::new("sixth", 6),
        Self::new("seventh", 7),
    ];

    pub const fn of(street: Street) -> Self {
        Self::new(street.name(), street.board_cards())
    }

    const fn new(name: &'static str, cards: usize) -> Self {
        Self { name, cards }
    }

    /// As a sentence has it: `the turn`, or `fifth street`.
    pub fn in_words(self) -> String {
        if Self::OF_STUD.contains(&self) {
            format!("{} street", self.name)
        } else {
            format!("the {}", self.name)
        }
    }
}
