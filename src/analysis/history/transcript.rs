//! What the lines of one hand say, gathered by player.

use super::line::HistoryLine;
use crate::cards::Card;
use crate::error::{Error, Result};
use crate::game::{Dealing, Game};
use crate::limits;

/// Players, and likewise folds, that are kept. No table has so many, and a text that has them
/// must not make the reading slow.
const MOST_NAMES: usize = 4 * limits::PLAYERS;

/// The cards of a stud hand on third street: two down and one up.
pub const STUD_STARTING_CARDS: usize = 3;

/// The most cards that the history gives for one player.
pub struct PlayerCards<'a> {
    pub name: &'a str,
    pub cards: Vec<Card>,
}

/// The first hand of a history.
#[derive(Default)]
pub struct Transcript<'a> {
    /// The game that the header names.
    pub game: Option<Game>,
    /// In the order in which their cards first appear, so the hero is first.
    pub players: Vec<PlayerCards<'a>>,
    /// The names of those who folded.
    pub folded: Vec<&'a str>,
    pub board: Vec<Card>,
    /// Whether another hand follows it.
    pub has_more_hands: bool,
}

impl<'a> Transcript<'a> {
    pub fn read(source: &'a str) -> Result<Self> {
        let mut transcript = Self::default();
        for line in HistoryLine::all_in(source) {
            let Some(game) = line.header_game().filter(|_| !line.is_chat()) else {
                transcript.add(&line)?;
                continue;
            };

            if transcript.game.is_some() {
                transcript.has_more_hands = true;
                break;
            }
            if line.names_short_deck() {
                return Err(Error::at(line.span, "short-deck games are not supported"));
            }
            transcript.game = Some(game);
        }
        Ok(transcript)
    }

    /// Takes in any line but a header.
    fn add(&mut self, line: &HistoryLine<'a>) -> Result<()> {
        if line.gives_board() {
            // Each street repeats the cards of those before it.
            self.board = line.cards_from(0)?;
        } else if let Some(name) = line.folding_player() {
            if self.folded.len() < MOST_NAMES {
                self.folded.push(name);
            }
        } else if let Some(holder) = line.card_holder()
            && self.players.len() < MOST_NAMES
        {
            let given = PlayerCards {
                name: holder.name,
                cards: line.cards_from(holder.cards_from)?,
            };
            self.add_cards(given, line);
        }
        Ok(())
    }

    fn add_cards(&mut self, given: PlayerCards<'a>, line: &HistoryLine) {
        let Some(known) = self
            .players
            .iter_mut()
            .find(|known| known.name == given.name)
        else {
            self.players.push(given);
            return;
        };

        // A stud deal gives only an opponent's upcards. However many follow, that hand is not known.
        let is_more_upcards = line.is_deal() && known.cards.len() < STUD_STARTING_CARDS;
        if !is_more_upcards && given.cards.len() > known.cards.len() {
            known.cards = given.cards;
        }
    }
}

/// The fewest cards that are a player's whole hand, in a game that a header names like this.
pub fn fewest_hole_cards(game: Game) -> usize {
    match game.dealing() {
        Dealing::Board { .. } => Game::Holdem.hole_cards(),
        Dealing::Stud => STUD_STARTING_CARDS,
    }
}
