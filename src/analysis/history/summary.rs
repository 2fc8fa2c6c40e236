//! The spot that a hand history comes down to.

use super::line::HistoryLine;
use super::transcript::{PlayerCards, STUD_STARTING_CARDS, Transcript, fewest_hole_cards};
use crate::cards::{Card, spell};
use crate::error::{Error, Result};
use crate::game::{Dealing, Game};

/// Pasted text is taken for a history only if a header is among this many of its first lines.
const LINES_SEARCHED_FOR_HEADER: usize = 20;

/// A header, someone's cards, and at least one thing that happened.
const FEWEST_LINES: usize = 3;

/// A played hand, as the text of a spot's fields.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub game: Game,
    /// The hero's hand first, then those that were shown. Unknown opponents are one `random`.
    pub ranges: Vec<String>,
    pub board: String,
    /// In stud, the door cards of hands that were not shown. Their later upcards were not seen on every street.
    pub dead: String,
    pub notices: Vec<String>,
}

impl History {
    /// Whether pasted text is a history rather than a range.
    pub fn is_likely(source: &str) -> bool {
        let has_header = HistoryLine::all_in(source)
            .take(LINES_SEARCHED_FOR_HEADER)
            .any(|line| line.header_game().is_some());
        has_header && source.lines().count() >= FEWEST_LINES
    }

    /// Reads the first hand in the text.
    pub fn read(source: &str) -> Result<Self> {
        let mut transcript = Transcript::read(source)?;
        let Some(named_game) = transcript.game else {
            return Err(Error::input(
                "this is not a hand history: no line has a hand number and a known game",
            ));
        };

        let mut notices = Vec::new();
        if transcript.has_more_hands {
            notices.push("the text holds several hands, and only the first is read".to_owned());
        }
        leave_out_folded_hands(&mut transcript, named_game, &mut notices);

        let game = game_with_these_hands(named_game, &transcript.players);
        let mut ranges = whole_hands(game, &transcript.players);
        if ranges.is_empty() {
            return Err(Error::input("this history shows nobody's hole cards"));
        }
        if ranges.len() == 1 {
            notices.push("one hand was shown, so its opponent is random".to_owned());
            ranges.push("random".to_owned());
        }

        Ok(Self {
            game,
            ranges,
            board: spell(&transcript.board),
            dead: spell(&door_cards(game, &transcript.players)),
            notices,
        })
    }
}

/// Takes out the known hands that folded, provided that two known hands are left to compare.
fn leave_out_folded_hands(transcript: &mut Transcript, game: Game, notices: &mut Vec<String>) {
    let Transcript {
        players, folded, ..
    } = transcript;
    let is_known = |player: &PlayerCards| player.cards.len() >= fewest_hole_cards(game);
    let is_known_fold = |player: &PlayerCards| is_known(player) && folded.contains(&player.name);

    let Some(first_fold) = players.iter().find(|player| is_known_fold(player)) else {
        return;
    };
    let cards = spell(&first_fold.cards);

    let still_in = players
        .iter()
        .filter(|player| is_known(player) && !is_known_fold(player))
        .count();
    if still_in >= 2 {
        players.retain(|player| !is_known_fold(player));
        notices.push(format!("{cards} folded, and is left out"));
    } else {
        notices.push(format!("{cards} folded, and is played to the end"));
    }
}

/// The game that is like the named one, but deals as many hole cards as the players hold.
/// Headers do not reliably tell four-card Omaha from its larger kinds.
fn game_with_these_hands(named: Game, players: &[PlayerCards]) -> Game {
    if named.is_stud() {
        return named;
    }

    let most_held = players.iter().map(|player| player.cards.len()).max();
    let fits = |game: &Game| {
        game.making() == named.making()
            && game.ranking() == named.ranking()
            && game.is_split() == named.is_split()
            && Some(game.hole_cards()) == most_held
    };
    Game::all().find(fits).unwrap_or(named)
}

/// The hands of which no card is hidden, as range text.
fn whole_hands(game: Game, players: &[PlayerCards]) -> Vec<String> {
    let is_whole = |player: &&PlayerCards| match game.dealing() {
        Dealing::Board { hole_cards } => player.cards.len() == hole_cards,
        Dealing::Stud => player.cards.len() >= STUD_STARTING_CARDS,
    };
    players
        .iter()
        .filter(is_whole)
        .map(|player| spell(&player.cards))
        .collect()
}

/// In stud, the first upcard of each player whose hand was never shown.
fn door_cards(game: Game, players: &[PlayerCards]) -> Vec<Card> {
    if !game.is_stud() {
        return Vec::new();
    }
    let door_card = |player: &PlayerCards| match player.cards[..] {
        [door] => Some(door),
        _ => None,
    };
    players.iter().filter_map(door_card).collect()
}
