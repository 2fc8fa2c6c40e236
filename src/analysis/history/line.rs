//! What one line of a hand history says.

use std::ops::Range;

use crate::cards::{Card, read_cards};
use crate::error::{Error, Result};
use crate::game::Game;

/// How the lines that give the board begin. Of a hand that was run twice, the first board is read.
const BOARD_OPENINGS: [&str; 8] = [
    "*** flop",
    "*** turn",
    "*** river",
    "*** first flop",
    "*** first turn",
    "*** first river",
    "board [",
    "first board [",
];

/// What may follow a name in the summary at the end of a hand.
const ROLES: [&str; 3] = ["(big blind)", "(small blind)", "(button)"];

/// A line, without the blanks around it.
pub struct HistoryLine<'a> {
    text: &'a str,
    /// Only ASCII letters are changed, so an offset in it is also one in `text`.
    lower_case: String,
    /// Its bytes in the whole history, up to the start of the next line.
    pub span: Range<usize>,
}

/// A player whose cards a line gives.
pub struct CardHolder<'a> {
    pub name: &'a str,
    /// The offset in the line from which to look for the cards.
    pub cards_from: usize,
}

impl<'a> HistoryLine<'a> {
    pub fn all_in(source: &'a str) -> impl Iterator<Item = Self> {
        let mut next_start = 0;
        source.split_inclusive('\n').map(move |untrimmed| {
            next_start += untrimmed.len();
            let start = next_start - untrimmed.trim_start().len();
            let text = untrimmed.trim();
            Self {
                text,
                lower_case: text.to_ascii_lowercase(),
                span: start..next_start,
            }
        })
    }

    fn has_any(&self, phrases: &[&str]) -> bool {
        phrases
            .iter()
            .any(|phrase| self.lower_case.contains(phrase))
    }

    /// Whether this is a player talking, who may say anything.
    pub fn is_chat(&self) -> bool {
        self.lower_case.contains(" said, \"")
    }

    /// The game, if this line opens a hand. Every Omaha is taken for the one with four cards.
    pub fn header_game(&self) -> Option<Game> {
        if !self.has_any(&["hand #", "game #"]) {
            return None;
        }

        let is_split = self.has_any(&["hi/lo", "hi-lo", "h/l", "hilo", "8 or better"]);
        if self.has_any(&["razz"]) {
            Some(Game::Razz)
        } else if self.has_any(&["stud"]) {
            Some(if is_split { Game::Stud8 } else { Game::Stud })
        } else if self.has_any(&["omaha"]) {
            Some(if is_split { Game::Omaha8 } else { Game::Omaha })
        } else if self.has_any(&["hold'em", "hold\u{2019}em", "holdem", "hold em"]) {
            Some(Game::Holdem)
        } else {
            None
        }
    }

    pub fn names_short_deck(&self) -> bool {
        self.has_any(&["6+ hold", "short deck"])
    }

    pub fn gives_board(&self) -> bool {
        BOARD_OPENINGS
            .iter()
            .any(|opening| self.lower_case.starts_with(opening))
    }

    /// Whether any cards on this line are being dealt, and not shown down.
    pub fn is_deal(&self) -> bool {
        self.lower_case.starts_with("dealt")
    }

    /// The name in `Ann: folds`.
    pub fn folding_player(&self) -> Option<&'a str> {
        let name_end = self.lower_case.find(": folds")?;
        if self.is_chat() {
            return None;
        }
        Some(&self.text[..name_end])
    }

    pub fn card_holder(&self) -> Option<CardHolder<'a>> {
        const DEALT_TO: &str = "dealt to ";

        if self.lower_case.starts_with(DEALT_TO) {
            return self.holder_in_deal(DEALT_TO.len());
        }
        self.holder_in_showdown()
            .or_else(|| self.holder_in_summary())
    }

    /// The holder in `Dealt to Ann [Ah Kh]`.
    fn holder_in_deal(&self, name_start: usize) -> Option<CardHolder<'a>> {
        // A name may have brackets of its own, so it ends at the first that hold cards.
        // Where none do, the last ones are blamed.
        let mut name_end = None;
        for (bracket, _) in self.text.match_indices(" [") {
            if bracket < name_start {
                continue;
            }
            name_end = Some(bracket);
            if self.cards_from(bracket).is_ok() {
                break;
            }
        }

        let name_end = name_end?;
        Some(CardHolder {
            name: &self.text[name_start..name_end],
            cards_from: name_end,
        })
    }

    /// The holder in `Ann: shows [Ah Kh]`.
    fn holder_in_showdown(&self) -> Option<CardHolder<'a>> {
        let name_end = self.lower_case.find(": shows [")?;
        if self.is_chat() {
            return None;
        }
        Some(CardHolder {
            name: &self.text[..name_end],
            cards_from: name_end,
        })
    }

    /// The holder in `Seat 1: Ann (button) showed [Ah Kh]`, or in the same with `mucked`.
    fn holder_in_summary(&self) -> Option<CardHolder<'a>> {
        if !self.lower_case.starts_with("seat ") {
            return None;
        }
        let name_start = self.text.find(": ")? + ": ".len();
        let showed = self.lower_case.find(" showed [");
        let verb_start = showed.or_else(|| self.lower_case.find(" mucked ["))?;

        let mut name = self.text.get(name_start..verb_start)?;
        for role in ROLES {
            name = name.trim_end_matches(role).trim_end();
        }
        Some(CardHolder {
            name,
            cards_from: verb_start,
        })
    }

    /// The cards in the first run of bracketed groups from this offset on.
    /// In `*** TURN *** [2c 7d 9h] [Js] (pot [12])` they are the first four.
    pub fn cards_from(&self, offset: usize) -> Result<Vec<Card>> {
        let Some(to_bracket) = self.text[offset..].find('[') else {
            return Ok(Vec::new());
        };
        let start = offset + to_bracket;

        let mut end = start;
        while self.text[end..].trim_start().starts_with('[') {
            end = match self.text[end..].find(']') {
                Some(to_close) => end + to_close + 1,
                None => self.text.len(),
            };
        }

        read_cards(&self.text[start..end]).map_err(|error| {
            let line_start = self.span.start;
            Error::at(line_start + start..line_start + end, error.message())
        })
    }
}
