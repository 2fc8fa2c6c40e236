//! What a game makes of a text. The steps of reading ask a [`Dialect`], and never the game.

use serde::{Deserialize, Serialize};

use super::vocabulary::Subject;
use crate::game::{Dealing, Deck, Game, Making, Ranking};

/// How terms such as `AKs` and `AAxx` are read.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Syntax {
    /// A term means what players mean by it: AKs is ace-king suited
    #[default]
    Auto,
    /// ProPokerTools' generic syntax only: AKs is any ace with the king of spades
    Ppt,
}

#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub subject: Subject,
    pub deck: Deck,
    /// The most cards that a pattern may describe.
    pub most_cards: usize,
    /// Whether all those cards are in no order, so that a full row of exact cards is one hand.
    pub is_unordered: bool,
    /// Whether `|` adds the cards of later streets.
    pub has_streets: bool,
    /// Whether the ace is below the deuce in a span such as `5-`.
    pub is_ace_low: bool,
    /// Whether `AKs` and the other forms of hold'em tools are read, and blanks separate terms.
    pub has_shorthand: bool,
    /// Whether the hands are hold'em's in any syntax, so that `AA:75` was likely meant as a weight.
    pub has_grid: bool,
    /// Whether `AAxx`, `AAds` and the other forms of Omaha players are read.
    pub has_omaha_shorthand: bool,
    /// Whether a text that players mean otherwise than ProPokerTools reads it goes their way, or is
    /// refused where they could mean two things.
    pub follows_players: bool,
    /// The game whose class words and streets a text can name. A board's can name none.
    pub classes_of: Option<Game>,
}

impl Dialect {
    /// For a player's range.
    pub fn of_hands(game: Game, syntax: Syntax) -> Self {
        Self {
            subject: Subject::Hand,
            deck: game.deck(),
            most_cards: game.hole_cards(),
            is_unordered: !game.is_stud(),
            has_streets: game.is_stud(),
            is_ace_low: match game.ranking() {
                Ranking::High(_) => false,
                Ranking::AceToFive => true,
            },
            has_shorthand: match syntax {
                Syntax::Auto => game.has_grid(),
                Syntax::Ppt => false,
            },
            has_grid: game.has_grid(),
            has_omaha_shorthand: match game.making() {
                Making::TwoFromHole => syntax == Syntax::Auto,
                Making::AnyFive | Making::ThreeFromHole => false,
            },
            follows_players: syntax == Syntax::Auto,
            classes_of: Some(game),
        }
    }

    /// For a board, which reads the same in every game with this deck.
    pub fn of_boards(deck: Deck) -> Self {
        Self {
            subject: Subject::Board,
            deck,
            most_cards: Dealing::FULL_BOARD,
            is_unordered: false,
            has_streets: false,
            is_ace_low: false,
            has_shorthand: false,
            has_grid: false,
            has_omaha_shorthand: false,
            follows_players: false,
            classes_of: None,
        }
    }
}
