//! The words in which a game states its rules.
//!
//! Code that depends on a rule matches on one of these enums, with no catch-all arm. A new deck,
//! ranking or pot then fails to compile in every place that has to learn about it.

use crate::cards::CardSet;

/// Everything about a game that decides who wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameRules {
    pub deck: Deck,
    pub dealing: Dealing,
    pub making: Making,
    pub ranking: Ranking,
    pub pot: Pot,
}

/// The cards that a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deck {
    /// Deuce to ace in four suits.
    Standard,
}

impl Deck {
    pub const fn cards(self) -> CardSet {
        match self {
            Self::Standard => CardSet::DECK,
        }
    }

    pub const fn size(self) -> usize {
        self.cards().len()
    }
}

/// How the cards reach the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealing {
    /// Every player gets all their hole cards at once, and all share a flop, a turn and a river.
    Board { hole_cards: usize },
    /// Every player gets seven cards of their own, street by street, and there is no board.
    Stud,
}

impl Dealing {
    /// The shared cards of a game with a board.
    pub const FULL_BOARD: usize = 5;
    /// The cards of a stud hand on seventh street.
    pub const FULL_STUD_HAND: usize = 7;

    pub const fn hole_cards(self) -> usize {
        match self {
            Self::Board { hole_cards } => hole_cards,
            Self::Stud => Self::FULL_STUD_HAND,
        }
    }

    pub const fn board_cards(self) -> usize {
        match self {
            Self::Board { .. } => Self::FULL_BOARD,
            Self::Stud => 0,
        }
    }
}

/// Which cards may make up a five-card hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Making {
    /// Any five of the player's own cards and the board's.
    AnyFive,
    /// Exactly two hole cards with three board cards, as in Omaha.
    TwoFromHole,
    /// Exactly three hole cards with two board cards.
    ThreeFromHole,
}

/// The order of five-card hands. The best hand by it takes the pot, or its main half.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// From a straight flush down to high card.
    High,
    /// The lowest hand wins. Aces are low, and straights and flushes do not count.
    AceToFive,
}

/// Who the pot goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pot {
    /// All of it goes to the best hand by the game's [`Ranking`].
    Whole,
    /// Half of it goes to the best low of five different ranks up to eight, if anyone has one.
    SplitWithLow,
}

/// How players write and picture a game's starting hands. It has no bearing on who wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// As cells of a grid of ranks, with shorthand such as `AKs` and `77+`.
    Grid,
    /// As patterns of cards only, such as `AA**` and `AxKxyy`.
    Patterns,
}
