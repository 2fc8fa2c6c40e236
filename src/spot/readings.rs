//! Each part of a spot with its hands worked out, or with its own error.

use super::board::Board;
use super::description::{SECOND_BOARD, Seat, Spot};
use super::run::Context;
use super::vocabulary::Surroundings;
use crate::cards::{Card, CardSet, read_located};
use crate::error::{Error, Field, Result};
use crate::game::Street;
use crate::hands::{Hand, HandSet, Layout};
use crate::limits;
use crate::range::{BoardInPlay, Reading, check_board_size};

/// What a question needs of the way that a spot is bound.
#[derive(Clone, Copy, Default)]
pub struct BindOptions {
    /// Whether the turn and the river stay apart even where the board's pattern does not care.
    pub keeps_board_order: bool,
    /// Whether a class word with no board to read waits for the flop, and is no error.
    pub waits_for_flop: bool,
}

/// Each part on its own, so that a screen can show what is wrong with one and still count the others.
#[derive(Clone, Debug)]
pub struct Readings {
    pub board: Result<Reading>,
    /// Its cards in order, where there is one.
    pub second_board: Option<Result<Vec<Card>>>,
    pub dead: Result<CardSet>,
    pub ranges: Vec<Result<Reading>>,
    /// What the ranges were read against.
    pub surroundings: Surroundings,
    /// The cards of the board or of the longest stud hand, before the spot was taken back.
    pub cards_given: usize,
}

impl Spot {
    /// Reads the boards and then the ranges. A board with a fault counts as empty for the ranges.
    pub(crate) fn readings(&self, options: BindOptions, context: &Context) -> Readings {
        let opponents = self.players.len().saturating_sub(1).max(1);
        let before_board = Surroundings {
            opponents,
            seed: context.given_seed,
            ..Surroundings::bare(Street::Flop, self.dead)
        };
        let keeps_order = options.keeps_board_order || self.street.is_some();
        let board = self.read_board(before_board, keeps_order, context);
        let on_first_board = board
            .as_ref()
            .map_or(CardSet::EMPTY, |board| board.hands.common_cards());
        let second_board = self
            .second_board
            .as_ref()
            .map(|second| self.read_second_board(second, on_first_board));

        // The second board's cards cannot come on the first.
        let out_of_play = self.dead | (cards_of(&second_board) - on_first_board);
        let mut surroundings = match &board {
            Ok(board) => Surroundings {
                opponents,
                seed: context.given_seed,
                ..Surroundings::on_boards(&board.hands, out_of_play)
            },
            Err(_) => before_board,
        };
        surroundings.in_play.waits_for_flop = options.waits_for_flop;
        surroundings.in_play.second = second_board.as_ref().map(|cards| {
            let cards = cards.as_deref().unwrap_or_default();
            Hand::new(Layout::board(cards.len()), cards)
        });

        let read = |seat: Seat| {
            let reading = self.players[seat.0].read(surroundings, &seat.field(), context)?;
            if reading.funnel.is_some() {
                self.board.check_has_order()?;
            }
            Ok(reading)
        };
        let ranges = self.seats().take(limits::PLAYERS).map(read).collect();
        let mut readings = Readings {
            board,
            second_board,
            dead: Ok(self.dead),
            ranges,
            surroundings,
            cards_given: 0,
        };
        readings.take_back(self);
        if let (Some(_), Ok(board)) = (self.street, &readings.board) {
            let in_play = BoardInPlay {
                cards: board.hands.layout().cards(),
                ..surroundings.in_play
            };
            readings.surroundings = Surroundings {
                in_play,
                ..Surroundings::on_boards(&board.hands, out_of_play)
            };
        }
        readings
    }

    fn read_board(
        &self,
        surroundings: Surroundings,
        keeps_order: bool,
        context: &Context,
    ) -> Result<Reading> {
        if self.game.is_stud() && self.board.cards() != Some(CardSet::EMPTY) {
            let message = format!(
                "{} has no board; put cards that are showing among the dead cards",
                self.game.title()
            );
            return Err(Error::input(message).in_field(Field::Board));
        }
        if keeps_order {
            self.board.check_has_order()?;
        }
        if let Some(street) = self
            .street
            .filter(|street| !self.game.streets().contains(street))
        {
            return Err(Error::in_option(
                "street",
                format!("{} has no {}", self.game.title(), street.noun()),
            ));
        }
        let board = self
            .board
            .read(surroundings, keeps_order, context)
            .map_err(|error| error.in_text(Field::Board, &self.board.text()))?;

        if let Some(exact) = board.hands.only()
            && exact.cards().overlaps(self.dead)
        {
            let text = self
                .dead_text
                .as_deref()
                .map_or_else(|| self.dead.to_string(), str::to_owned);
            return Err(
                clash(exact.cards() & self.dead, &text, "is on the board too")
                    .in_text(Field::Dead, &text),
            );
        }
        if board.hands.count_without(self.dead) == 0 {
            let message = "no board matches this; an expression sees only the flop unless a later street is chosen";
            return Err(Error::input(message).in_field(Field::Board));
        }
        Ok(board)
    }

    /// A hand that is run twice from the flop has that flop on both boards. So the boards may share
    /// their first streets, and no other card.
    fn read_second_board(&self, second: &Board, on_first_board: CardSet) -> Result<Vec<Card>> {
        let refuse = |message: &str| Err(Error::input(message).in_field(SECOND_BOARD));
        if self.game.is_stud() {
            return refuse(&format!(
                "{} has no board, and so no second one",
                self.game.title()
            ));
        }
        let Some(on_second) = second.cards() else {
            return refuse("the second board is exact cards, and no pattern");
        };
        let cards = second.in_order();
        let deck = self.game.deck();
        check_board_size(cards.len())
            .and_then(|()| {
                cards
                    .iter()
                    .try_for_each(|card| deck.check_rank(card.rank()))
            })
            .map_err(|error| error.in_field(SECOND_BOARD))?;

        let text = second.text();
        let refuse_cards =
            |cards, complaint| Err(clash(cards, &text, complaint).in_text(SECOND_BOARD, &text));
        if on_second.overlaps(self.dead) {
            return refuse_cards(on_second & self.dead, "is dead");
        }
        let shared = on_second & on_first_board;
        if !shared.is_empty()
            && self.board.cards() != Some(on_second)
            && !is_start_of_both(shared, &self.board.in_order(), &cards)
        {
            return refuse_cards(
                shared,
                "is on the first board too; the boards can share only whole streets, from the flop on",
            );
        }
        Ok(cards)
    }
}

fn is_start_of_both(shared: CardSet, first: &[Card], second: &[Card]) -> bool {
    let is_start_of = |board: &[Card]| board.get(..shared.len()).map(CardSet::from) == Some(shared);
    shared.len() >= Street::Flop.board_cards() && is_start_of(first) && is_start_of(second)
}

impl Readings {
    /// Notes how many cards were given, and leaves out those after the spot's street.
    ///
    /// The ranges have been read on the whole board by then, so a bare class word keeps its meaning.
    fn take_back(&mut self, spot: &Spot) {
        let cards_out = spot.street.map(Street::cards);
        if let Some(cards) = cards_out {
            for range in self.ranges.iter_mut().flatten() {
                range.drop_filters_after(cards);
            }
        }
        if let Some(Ok(cards)) = &mut self.second_board {
            self.cards_given = cards.len();
            cards.truncate(cards_out.unwrap_or(usize::MAX));
        }

        let dealt_by_street = if spot.game.is_stud() {
            &mut self.ranges[..]
        } else {
            std::slice::from_mut(&mut self.board)
        };
        for part in dealt_by_street {
            let Ok(reading) = part else { continue };
            let cards = reading.hands.layout().cards();
            self.cards_given = self.cards_given.max(cards);
            if let Some(fewer) = cards_out.filter(|&cards_out| cards_out < cards) {
                match reading.hands.cut_to(fewer) {
                    Ok(hands) => reading.hands = hands,
                    Err(error) => *part = Err(error),
                }
            }
        }
    }

    /// The dead cards, and those that are on a board for certain.
    pub fn seen(&self) -> CardSet {
        let on_board = self
            .board
            .as_ref()
            .map_or(CardSet::EMPTY, |board| HandSet::common_cards(&board.hands));
        self.dead.clone().unwrap_or_default() | cards_of(&self.second_board) | on_board
    }
}

fn cards_of(second_board: &Option<Result<Vec<Card>>>) -> CardSet {
    match second_board {
        Some(Ok(cards)) => cards[..].into(),
        Some(Err(_)) | None => CardSet::EMPTY,
    }
}

/// An error about the highest of some cards that `source` names although they are elsewhere.
/// It marks that card where the text is exact cards, and otherwise the whole text.
pub(super) fn clash(cards: CardSet, source: &str, complaint: &str) -> Error {
    let card = cards.descending()[0];
    let written = read_located(source).unwrap_or_default();
    let span = written
        .into_iter()
        .find(|(own, _)| *own == card)
        .map_or(0..source.len(), |(_, span)| span);
    Error::at(span, format!("{card} {complaint}"))
}
