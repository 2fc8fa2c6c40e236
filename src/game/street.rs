//! The betting rounds of every game.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A betting round. Games with a board have the first four, and stud games the other five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Street {
    /// No board cards.
    Preflop,
    /// Three board cards.
    Flop,
    /// Four board cards.
    Turn,
    /// Five board cards.
    River,
    /// Each stud player has two cards down and one up.
    Third,
    /// Four cards each.
    Fourth,
    /// Five cards each.
    Fifth,
    /// Six cards each.
    Sixth,
    /// Seven cards each, of which the last is down.
    Seventh,
}

impl Street {
    pub(crate) const WITH_BOARD: [Self; 4] = [Self::Preflop, Self::Flop, Self::Turn, Self::River];
    pub(crate) const STUD: [Self; 5] = [
        Self::Third,
        Self::Fourth,
        Self::Fifth,
        Self::Sixth,
        Self::Seventh,
    ];

    /// The cards that are out on this street: on the board, or in each stud hand.
    pub const fn cards(self) -> usize {
        match self {
            Self::Preflop => 0,
            Self::Flop | Self::Third => 3,
            Self::Turn | Self::Fourth => 4,
            Self::River | Self::Fifth => 5,
            Self::Sixth => 6,
            Self::Seventh => 7,
        }
    }

    /// The board cards dealt by this street, which in stud is none.
    pub const fn board_cards(self) -> usize {
        if self.is_stud() { 0 } else { self.cards() }
    }

    pub(crate) const fn is_stud(self) -> bool {
        self as usize >= Self::Third as usize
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

    /// The street after this one in its game.
    pub const fn next(self) -> Option<Self> {
        match self {
            Self::Preflop => Some(Self::Flop),
            Self::Flop => Some(Self::Turn),
            Self::Turn => Some(Self::River),
            Self::Third => Some(Self::Fourth),
            Self::Fourth => Some(Self::Fifth),
            Self::Fifth => Some(Self::Sixth),
            Self::Sixth => Some(Self::Seventh),
            Self::River | Self::Seventh => None,
        }
    }

    /// As in JSON and in a filter, such as `turn` or `fifth`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Preflop => "preflop",
            Self::Flop => "flop",
            Self::Turn => "turn",
            Self::River => "river",
            Self::Third => "third",
            Self::Fourth => "fourth",
            Self::Fifth => "fifth",
            Self::Sixth => "sixth",
            Self::Seventh => "seventh",
        }
    }

    /// `turn`, or `fifth street`.
    pub(crate) fn noun(self) -> String {
        if self.is_stud() {
            format!("{self} street")
        } else {
            self.to_string()
        }
    }

    /// `the turn`, or `fifth street`.
    pub(crate) fn in_words(self) -> String {
        if self.is_stud() {
            self.noun()
        } else {
            format!("the {self}")
        }
    }

    /// `before the flop`, or `on the turn`.
    pub(crate) fn when(self) -> String {
        match self {
            Self::Preflop => "before the flop".to_owned(),
            street => format!("on {}", street.in_words()),
        }
    }
}

impl fmt::Display for Street {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
