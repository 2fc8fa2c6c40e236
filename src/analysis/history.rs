//! The game, the known hands and the board of a PokerStars-style hand history.

use std::path::Path;

use super::Request;
use super::request::bad;
use crate::cards::{Card, read_cards, spell};
use crate::error::{Error, Field, Result};
use crate::game::Game;
use crate::input;
use crate::limits;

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

fn is_header(line: &str) -> bool {
    let lower = line.to_ascii_lowercase();
    (lower.contains("hand #") || lower.contains("game #")) && game_named(&lower).is_some()
}

/// The game in a header, whatever the number of hole cards in Omaha.
fn game_named(lower: &str) -> Option<Game> {
    let has = |words: &[&str]| words.iter().any(|word| lower.contains(word));
    let split = has(&["hi/lo", "hi-lo", "h/l", "hilo", "8 or better"]);
    match () {
        () if has(&["razz"]) => Some(Game::Razz),
        () if has(&["stud"]) => Some(if split { Game::Stud8 } else { Game::Stud }),
        () if has(&["omaha"]) => Some(if split { Game::Omaha8 } else { Game::Omaha }),
        () => has(&["hold'em", "hold\u{2019}em", "holdem", "hold em"]).then_some(Game::Holdem),
    }
}

/// The cards in the bracketed groups that end at the first word after them.
fn cards_after(line: &str, lead: usize) -> Option<Result<Vec<Card>>> {
    let open = lead + line[lead..].find('[')?;
    let mut end = open;
    while line[end..].trim_start().starts_with('[') {
        end += line[end..]
            .find(']')
            .map_or(line.len() - end, |close| close + 1);
    }
    Some(read_cards(&line[open..end]).map_err(|error| Error::at(open..end, error.message())))
}

/// A player whose cards a line gives, and where the rest of the line starts.
fn holder(line: &str, lower: &str) -> Option<(String, usize)> {
    if lower.starts_with("dealt to ") {
        let cards = line
            .match_indices(" [")
            .map(|(at, _)| at)
            .find(|&at| at >= 9 && cards_after(line, at).is_some_and(|cards| cards.is_ok()));
        return cards
            .or(line.rfind(" ["))
            .filter(|&at| at >= 9)
            .map(|at| (line[9..at].to_owned(), at));
    }
    if let Some(at) = lower
        .find(": shows [")
        .filter(|_| !lower.contains(" said, \""))
    {
        return Some((line[..at].to_owned(), at));
    }
    let (start, at) = (
        lower.strip_prefix("seat ").and(line.find(": "))? + 2,
        lower.find(" showed [").or(lower.find(" mucked ["))?,
    );
    let name = ["(big blind)", "(small blind)", "(button)"]
        .into_iter()
        .fold(line.get(start..at)?, |name, role| {
            name.trim_end_matches(role).trim_end()
        });
    Some((name.to_owned(), at))
}

impl History {
    /// Whether pasted text is a history rather than a range.
    pub fn is_likely(source: &str) -> bool {
        source.lines().take(20).any(is_header) && source.lines().count() > 2
    }

    /// Reads the first hand in the text.
    pub fn read(source: &str) -> Result<Self> {
        let (mut game, mut hands, mut board, mut notices, mut next) = (
            None,
            Vec::<(String, Vec<Card>)>::new(),
            Vec::new(),
            Vec::new(),
            0,
        );
        let mut folded = Vec::new();
        for whole in source.split_inclusive('\n') {
            let (line, start) = (whole.trim(), next + whole.len() - whole.trim_start().len());
            next += whole.len();
            let lower = line.to_ascii_lowercase();
            let cards = |lead| {
                let placed = |error: Error| {
                    Error::at(
                        error
                            .span()
                            .map_or(start..next, |span| start + span.start..start + span.end),
                        error.message(),
                    )
                };
                cards_after(line, lead)
                    .unwrap_or(Ok(Vec::new()))
                    .map_err(placed)
            };
            let street = ["flop", "turn", "river"].iter().any(|street| {
                lower.starts_with(&format!("*** {street}"))
                    || lower.starts_with(&format!("*** first {street}"))
            });
            if is_header(line) && !lower.contains(" said, \"") {
                if game.is_some() {
                    notices.push(
                        "the text holds several hands, and only the first is read".to_owned(),
                    );
                    break;
                }
                if ["6+ hold", "short deck"]
                    .iter()
                    .any(|name| lower.contains(name))
                {
                    return Err(Error::at(start..next, "short-deck games are not supported"));
                }
                game = game_named(&lower);
            } else if street || lower.starts_with("board [") || lower.starts_with("first board [") {
                board = cards(0)?;
            } else if let Some(at) = lower
                .find(": folds")
                .filter(|_| !lower.contains(" said, \""))
            {
                folded.extend((folded.len() < 4 * limits::PLAYERS).then_some(&line[..at]));
            } else if let Some((name, lead)) =
                holder(line, &lower).filter(|_| hands.len() < 4 * limits::PLAYERS)
            {
                let (cards, dealt) = (cards(lead)?, lower.starts_with("dealt"));
                match hands.iter_mut().find(|hand| hand.0 == name) {
                    // Stud deals show only an opponent's upcards, and a hand that began that way is not known.
                    Some(hand) if dealt && hand.1.len() < 3 => {}
                    Some(hand) if cards.len() > hand.1.len() => hand.1 = cards,
                    Some(_) => {}
                    None => hands.push((name, cards)),
                }
            }
        }
        let game = game.ok_or_else(|| {
            Error::input("this is not a hand history: no line has a hand number and a known game")
        })?;
        let is_known =
            |hand: &(String, Vec<Card>)| hand.1.len() >= if game.is_stud() { 3 } else { 2 };
        let is_folded =
            |hand: &(String, Vec<Card>)| is_known(hand) && folded.contains(&hand.0.as_str());
        if let Some(cards) = hands
            .iter()
            .find(|hand| is_folded(hand))
            .map(|hand| spell(&hand.1))
        {
            let is_spare = hands
                .iter()
                .filter(|hand| is_known(hand) && !is_folded(hand))
                .count()
                >= 2;
            hands.retain(|hand| !(is_spare && is_folded(hand)));
            notices.push(format!(
                "{cards} folded, and {}",
                if is_spare {
                    "is left out"
                } else {
                    "is played to the end"
                }
            ));
        }
        Self::assemble(
            game,
            hands.into_iter().map(|hand| hand.1).collect(),
            &board,
            notices,
        )
    }

    fn assemble(
        named: Game,
        mut hands: Vec<Vec<Card>>,
        board: &[Card],
        mut notices: Vec<String>,
    ) -> Result<Self> {
        let size = hands.iter().map(Vec::len).max().unwrap_or(0);
        let fits = |game: &Game| {
            game.making() == named.making()
                && game.ranking() == named.ranking()
                && game.is_split() == named.is_split()
                && game.hole_cards() == size
        };
        let game = Game::all()
            .find(fits)
            .filter(|_| !named.is_stud())
            .unwrap_or(named);
        let doors: Vec<Card> = hands
            .iter()
            .filter(|hand| game.is_stud() && hand.len() == 1)
            .map(|hand| hand[0])
            .collect();
        hands.retain(|hand| {
            if game.is_stud() {
                hand.len() >= 3
            } else {
                hand.len() == game.hole_cards()
            }
        });
        let mut ranges: Vec<String> = hands.iter().map(|hand| spell(hand)).collect();
        match ranges.len() {
            0 => return Err(Error::input("this history shows nobody's hole cards")),
            1 => {
                notices.push("one hand was shown, so its opponent is random".to_owned());
                ranges.push("random".to_owned());
            }
            _ => {}
        }
        Ok(Self {
            game,
            ranges,
            board: spell(board),
            dead: spell(&doors),
            notices,
        })
    }

    /// The request with the spot of the history at `path`, and the notices about it.
    pub(super) fn fill_in(request: &Request, path: &Path) -> Result<(Request, Vec<String>)> {
        if !request.ranges.is_empty() || !request.board.is_empty() || request.game.is_some() {
            return Err(bad(
                "history",
                "gives the game, the ranges and the board, so leave those out",
            ));
        }
        let source = input::read_file(path, limits::TEXT_BYTES)?;
        let history = Self::read(&source)
            .map_err(|error| error.in_text(Field::File(path.display().to_string()), &source))?;
        let Self {
            game,
            ranges,
            board,
            dead,
            notices,
        } = history;
        let dead = if request.dead.is_empty() {
            dead
        } else {
            request.dead.clone()
        };
        Ok((
            Request {
                game: Some(game),
                ranges,
                board,
                dead,
                ..request.clone()
            },
            notices,
        ))
    }
}
