//! The game that a header names.
//!
//! Tables and tournaments have names such as `Stud Farm` and `PLO Main Event`, and a mixed game
//! comes before the one that is being played. Every site puts the game after those. So the last word
//! that is a game counts, along with the words beside it.

use crate::error::{Error, Result};
use crate::game::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameName {
    Exactly(Game),
    /// Headers do not reliably say how many cards are dealt.
    Omaha {
        is_split: bool,
        cards: usize,
    },
    Courchevel {
        is_split: bool,
    },
    /// iPoker has no name for five-card Omaha.
    Unnamed,
}

const LACKING: [&str; 10] = [
    "draw",
    "lowball",
    "badugi",
    "badacey",
    "badeucey",
    "irish",
    "pineapple",
    "fusion",
    "soko",
    "drawmaha",
];

const SPLIT_WORDS: [&str; 6] = ["hilo", "hilow", "hl", "8", "o8", "highlow"];

impl GameName {
    /// `None` if no word is a game, and an error for a game that flopwise lacks.
    pub fn in_header(header: &str) -> Option<Result<Self>> {
        // `Hold'em`, `Hi/Lo` and `Hi-Lo` each become one word.
        let mut joined = header.to_ascii_lowercase();
        for (apart, together) in [
            ("hold em", "holdem"),
            ("hi-lo", "hilo"),
            ("hi lo", "hilo"),
            ("short deck", "shortdeck"),
            ("nlh/plo", ""),
            ("-max", "max"),
            (" max", "max"),
        ] {
            if joined.contains(apart) {
                joined = joined.replace(apart, together);
            }
        }
        // The stakes become words that mean nothing, or `PLO ($5/$10)` would have five cards.
        joined.retain(|c| !matches!(c, '\'' | '\u{2019}' | '/'));
        let joined = joined.replace(
            |c: char| c == '$' || (!c.is_ascii() && !c.is_whitespace() && !c.is_alphabetic()),
            "0",
        );
        let words = joined.split(|c: char| !c.is_ascii_alphanumeric() && c != '+');
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();

        (0..words.len())
            .rev()
            .find_map(|at| Self::at(&words[..at], words[at], &words[at + 1..]))
    }

    fn at(before: &[&str], word: &str, after: &[&str]) -> Option<Result<Self>> {
        let is_split = after.first().is_some_and(|next| SPLIT_WORDS.contains(next));
        let omaha = |cards| Self::Omaha { is_split, cards };
        let named_cards = match before {
            [.., "5" | "five", "card" | "cards"] | [.., "5card"] => 5,
            [.., "6" | "six", "card" | "cards"] | [.., "6card"] => 6,
            _ => 4,
        };

        Some(Ok(match word {
            "holdem" | "holdemzonepoker" | "nlh" | "nlhe" => match before {
                [.., "6+" | "shortdeck"] | [.., "six" | "6", "plus"] => {
                    Self::Exactly(Game::ShortDeck)
                }
                [.., "swap"] => return Some(Err(lacking("swap hold'em"))),
                _ => Self::Exactly(Game::Holdem),
            },
            "shortdeck" => Self::Exactly(Game::ShortDeck),
            "plo" if after.first() == Some(&"5") => omaha(5),
            "plo" if after.first() == Some(&"6") => omaha(6),
            "omaha" | "omahazonepoker" | "plo" | "nlo" => omaha(named_cards),
            "omaha5" | "plo5" => omaha(5),
            "omaha6" | "plo6" => omaha(6),
            "omahahl" | "omahahilo" | "omaha8" | "plo8" => Self::Omaha {
                is_split: true,
                cards: named_cards,
            },
            "courchevel" => Self::Courchevel { is_split },
            "razz" => Self::Exactly(Game::Razz),
            "stud" if named_cards == 5 => return Some(Err(lacking("five-card stud"))),
            "5stud" => return Some(Err(lacking("five-card stud"))),
            "studhilo" | "studhl" => Self::Exactly(Game::Stud8),
            "stud" | "7stud" | "7card" if is_split => Self::Exactly(Game::Stud8),
            "stud" | "7stud" | "7card" => Self::Exactly(Game::Stud),
            _ if LACKING.contains(&word) => return Some(Err(lacking(word))),
            _ => return None,
        }))
    }

    /// The game that a header must name.
    pub fn read(header: &str) -> Result<Self> {
        Self::in_header(header)
            .unwrap_or_else(|| Err(Error::input("its header names no game that flopwise has")))
    }

    pub fn is_stud(self) -> bool {
        matches!(self, Self::Exactly(game) if game.is_stud())
    }

    /// The game, given the most cards that any player was seen to hold.
    pub fn game(self, most_held: usize) -> Result<Game> {
        let (is_split, cards) = match self {
            Self::Exactly(game) => return Ok(game),
            Self::Omaha { is_split, cards } => (is_split, cards.max(most_held)),
            Self::Courchevel { is_split } => (is_split, Game::Omaha5.hole_cards()),
            Self::Unnamed if most_held == Game::Omaha5.hole_cards() => (false, most_held),
            Self::Unnamed => return Err(Error::input("it names no game that flopwise has")),
        };
        let omahas = if is_split {
            [Game::Omaha8, Game::Omaha58, Game::Omaha68]
        } else {
            [Game::Omaha, Game::Omaha5, Game::Omaha6]
        };
        let game = omahas.into_iter().find(|game| game.hole_cards() == cards);
        game.ok_or_else(|| lacking(&format!("Omaha with {cards} cards")))
    }
}

pub fn lacking(game: &str) -> Error {
    Error::input(format!("flopwise does not have this game ({game})"))
}
