//! The spot that most analyses share: reading its fields, and checking that it can be dealt.

use std::borrow::Cow;
use std::path::Path;

use super::Command;
use super::context::{Context, Reporter};
use super::request::bad;
use super::vocabulary::Words;
use crate::cards::{CardSet, is_blank, read_located};
use crate::engine::Table;
use crate::error::{Error, Field, Result};
use crate::game::{Game, Street};
use crate::hands::{DealSearch, HandSet, Undecided};
use crate::input;
use crate::limits;
use crate::range::{Reading, read_board, read_range};

/// Each field on its own, so that a screen can show what is wrong with one and still count the others.
#[derive(Clone, Debug)]
pub struct Readings {
    pub board: Result<Reading>,
    pub dead: Result<CardSet>,
    pub ranges: Vec<Result<Reading>>,
}

impl Readings {
    /// The dead cards, and those that are on every board.
    pub fn seen(&self) -> CardSet {
        self.dead.clone().unwrap_or_default()
            | self
                .board
                .as_ref()
                .map(|board| board.hands.common_cards())
                .unwrap_or_default()
    }
}

#[derive(Clone)]
pub(super) struct Spot {
    pub game: Game,
    pub texts: Vec<String>,
    pub ranges: Vec<HandSet>,
    pub board_text: String,
    pub board: HandSet,
    pub dead: CardSet,
}

/// An error about one card, pointing at it where the text is exact cards.
fn about_card(cards: CardSet, source: &str, field: Field, message: &str) -> Error {
    let card = cards.descending()[0];
    let found = read_located(source)
        .ok()
        .and_then(|cards| cards.into_iter().find(|located| located.0 == card));
    Error::at(
        found.map_or(0..source.len(), |located| located.1),
        format!("{card} {message}"),
    )
    .in_text(field, source)
}

impl Context<'_> {
    pub fn readings(&self) -> &Readings {
        self.readings.get_or_init(|| {
            let request = &self.request;
            let dead = request
                .dead
                .parse::<CardSet>()
                .map_err(|error| error.in_text(Field::Dead, &request.dead));
            let board = self.read_board(dead.clone().unwrap_or_default());
            let words = Words::new(
                self,
                board.as_ref().ok().map(|board| &board.hands),
                dead.clone().unwrap_or_default(),
            );
            let mut ranges: Vec<Result<Reading>> = Vec::new();
            for (seat, text) in request.ranges.iter().enumerate().take(limits::PLAYERS) {
                let twin = request.ranges[..seat]
                    .iter()
                    .position(|other| other == text)
                    .and_then(|twin| ranges[twin].clone().ok());
                ranges.push(
                    twin.map_or_else(|| self.read_range(text, Field::Range(seat), &words), Ok),
                );
            }
            Readings {
                board,
                dead,
                ranges,
            }
        })
    }

    fn read_board(&self, dead: CardSet) -> Result<Reading> {
        let (source, street) = (
            &self.request.board,
            self.request.street.unwrap_or(Street::Flop),
        );
        if self.game.is_stud() && !is_blank(source) {
            return Err(Error::input(format!(
                "{} has no board; put cards that are showing among the dead cards",
                self.game.title()
            ))
            .in_field(Field::Board));
        }
        let board = read_board(
            source,
            street,
            self.request.command == Command::Unroll,
            &Words::new(self, None, dead),
        );
        let board = board.map_err(|error| error.in_text(Field::Board, source))?;
        match board.hands.only().map(|exact| exact.cards() & dead).filter(|both| !both.is_empty()) {
            Some(both) => Err(about_card(both, &self.request.dead, Field::Dead, "is on the board too")),
            None if board.hands.count_without(dead) == 0 => Err(Error::input(
                "no board matches this; an expression sees only the flop unless a later street is chosen",
            )
            .in_field(Field::Board)),
            None => Ok(board),
        }
    }

    pub(super) fn read_range(&self, text: &str, field: Field, words: &Words) -> Result<Reading> {
        let (source, field) = match text
            .trim()
            .strip_prefix('@')
            .filter(|path| !path.is_empty())
        {
            Some(path) => (
                Cow::Owned(input::read_file(Path::new(path), limits::TEXT_BYTES)?),
                Field::File(path.to_owned()),
            ),
            None => (Cow::Borrowed(text), field),
        };
        if is_blank(&source) {
            return Err(
                Error::input("the range is empty; write `random` for any hand").in_field(field),
            );
        }
        read_range(&source, self.game, self.request.syntax, words)
            .map_err(|error| error.in_text(field, &source))
    }

    /// The spot, with at least this many ranges.
    pub(super) fn spot(&self, least: usize, reporter: &mut Reporter) -> Result<Spot> {
        let request = &self.request;
        if request.ranges.len() > limits::PLAYERS {
            return Err(bad(
                "ranges",
                format!("there are at most {} players", limits::PLAYERS),
            ));
        }
        if let Some(file) = &request.ordering {
            self.calculator
                .ordering(self.game, request.table, Some(file))?;
        }
        let Readings {
            board,
            dead,
            ranges,
        } = self.readings().clone();
        let (dead, board, ranges) = (
            dead?,
            board?,
            ranges.into_iter().collect::<Result<Vec<Reading>>>()?,
        );
        if ranges.len() < least {
            let wanted = if least == 1 {
                "a range"
            } else {
                "two ranges or more; `random` is any hand"
            };
            return Err(Error::input(format!(
                "{} needs {wanted}",
                request.command.name()
            )));
        }
        for (reading, field) in ranges
            .iter()
            .zip((0..).map(Field::Range))
            .chain([(&board, Field::Board)])
        {
            reporter.note_reading(reading, &field);
        }
        let ranges = ranges.into_iter().map(|reading| reading.hands).collect();
        Ok(Spot {
            game: self.game,
            texts: request.ranges.clone(),
            ranges,
            board_text: request.board.clone(),
            board: board.hands,
            dead,
        })
    }
}

impl Spot {
    /// The board's cards, where they are exact.
    pub fn exact_board(&self) -> Option<CardSet> {
        self.board.only().map(|board| board.cards())
    }

    /// The cards that no hand can hold.
    pub fn seen(&self) -> CardSet {
        self.dead | self.board.common_cards()
    }

    /// The board's cards in order, or the text of its pattern.
    pub fn board_name(&self) -> String {
        let written = crate::cards::read_cards(&self.board_text)
            .ok()
            .filter(|cards| cards.len() >= 3)
            .map(|cards| crate::cards::spell(&cards));
        let count = self.board.layout().cards();
        match (self.board.only(), written) {
            (Some(_), Some(written)) => written[..2 * count].to_owned(),
            (Some(board), None) => board.to_string(),
            (None, _) => self.board_text.clone(),
        }
    }

    /// The table, once it is known to have a legal deal.
    pub fn table(&self, context: &Context) -> Result<Table> {
        let (game, seats) = (self.game, self.ranges.len());
        let needed = seats * game.hole_cards() + game.board_cards();
        if needed + self.dead.len() > 52 {
            let (title, left) = (game.title(), 52 - self.dead.len());
            return Err(Error::input(format!(
                "{seats} players of {title} need {needed} cards, and the deck has {left}"
            )));
        }
        (0..seats).try_for_each(|seat| self.check_seat(seat))?;
        let table = Table::new(game, &self.ranges, &self.board, self.dead);
        let cancelled = || context.control.cancel.is_cancelled();
        let mut search = DealSearch::new(&cancelled);
        let mut fits = |seats: usize| {
            let draws = (0..seats)
                .chain([table.board_draw()])
                .filter(|&draw| !table.is_random(draw));
            search
                .find(&draws.map(|draw| table.hands(draw)).collect::<Vec<_>>())
                .map(|deal| deal.is_some())
        };
        match fits(seats) {
            Ok(true) => Ok(table),
            Ok(false) => {
                let seat = (0..seats)
                    .find(|&seat| fits(seat + 1) == Ok(false))
                    .unwrap_or(seats - 1);
                let rivals = if seat == 0 {
                    "the board takes"
                } else {
                    "the ranges before it take"
                };
                Err(self.blame(
                    seat,
                    format!("no legal deal: {rivals} cards that every hand here needs"),
                ))
            }
            Err(Undecided) if cancelled() => Err(Error::interrupted()),
            Err(Undecided) => Err(Error::input(
                "no legal deal was found for these ranges within the search limit; widen one",
            )),
        }
    }

    pub fn blame(&self, seat: usize, message: impl AsRef<str>) -> Error {
        Error::at(0..self.texts[seat].len(), message).in_text(Field::Range(seat), &self.texts[seat])
    }

    fn check_seat(&self, seat: usize) -> Result<()> {
        let range = &self.ranges[seat];
        let Some(hand) = range.only() else {
            return self.check_some_left(seat);
        };
        let earlier = self.ranges[..seat]
            .iter()
            .zip(1..)
            .filter_map(|(other, number)| {
                Some((other.only()?.cards(), format!("is in range {number} too")))
            });
        let known = [
            (self.board.common_cards(), "is on the board too".to_owned()),
            (self.dead, "is dead".to_owned()),
        ];
        match known
            .into_iter()
            .chain(earlier)
            .find(|(cards, _)| cards.overlaps(hand.cards()))
        {
            Some((cards, place)) => Err(about_card(
                cards & hand.cards(),
                &self.texts[seat],
                Field::Range(seat),
                &place,
            )),
            None => Ok(()),
        }
    }

    pub fn check_some_left(&self, seat: usize) -> Result<()> {
        match self.ranges[seat].count_without(self.seen()) {
            0 if self.ranges[seat].is_empty() => Err(self.blame(seat, "this range holds no hand")),
            0 => Err(self.blame(
                seat,
                "every hand in this range needs a board card or a dead card",
            )),
            _ => Ok(()),
        }
    }
}
