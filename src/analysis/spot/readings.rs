//! Reading the text of a spot's fields.

use std::path::Path;
use std::sync::Arc;

use super::dead::{read_dead, with_suits};
use super::options::SpotOptions;
use super::second_board::{TakenCards, read_second_board, set_of};
use super::vocabulary::SpotVocabulary;
use crate::analysis::context::Context;
use crate::analysis::reading_cache::ReadAs;
use crate::cards::{Card, CardSet, is_blank, read_located};
use crate::error::{Error, Field, Result};
use crate::game::{Dealing, Game};
use crate::hands::HandSet;
use crate::limits;
use crate::range::{BoardOptions, Ordering, Reading, TableSize, whole_file};

/// Each field on its own, so that a screen can show what is wrong with one and still count the others.
#[derive(Clone, Debug)]
pub struct Readings {
    pub board: Result<Reading>,
    /// Its cards in order, where there is one.
    pub second_board: Option<Result<Vec<Card>>>,
    pub dead: Result<CardSet>,
    pub ranges: Vec<Result<Reading>>,
    /// The cards that the text gives the board or the longest stud hand, before any are left out.
    pub cards_given: usize,
    /// In a game with a grid, the ordering by which the grid editor grows and shrinks a range.
    pub grid_ordering: Option<Arc<Ordering>>,
}

impl Readings {
    /// Reads the dead cards, then the boards and then the ranges, as each may depend on those before it.
    /// A field with a fault counts as empty for the later ones.
    pub(in crate::analysis) fn read(context: &Context, options: &SpotOptions) -> Self {
        let written_dead = read_dead(&options.dead, context.game);
        let dead_cards = written_dead
            .as_ref()
            .map_or(CardSet::EMPTY, |dead| dead.cards);

        let board = read_board_field(context, options, dead_cards);
        let boards = board.as_ref().ok().map(|board| &board.hands);

        let taken = TakenCards {
            first_board_text: &options.board,
            first_board: boards.map_or(CardSet::EMPTY, HandSet::common_cards),
            dead: dead_cards,
        };
        let second_board = options.second_board.as_ref();
        let second_board = second_board.map(|text| read_second_board(text, context.game, &taken));

        // The second board's cards cannot come on the first.
        let out_of_play = dead_cards | (cards_of(&second_board) - taken.first_board);
        let vocabulary = SpotVocabulary::new(context, options, boards, out_of_play);
        let ranges = read_range_fields(context, options, &vocabulary);

        // Bare ranks get their suits last. Only razz has them, where no range depends on dead cards.
        let hands: Vec<_> = ranges.iter().flatten().map(|range| &range.hands).collect();
        let dead = written_dead
            .and_then(|written| with_suits(&written, &hands))
            .map_err(|error| error.in_text(Field::Dead, &options.dead));

        let has_grid = context.game.has_grid();
        let grid_ordering = has_grid.then(|| options.ordering(context, TableSize::FullRing));
        let mut readings = Self {
            board,
            second_board,
            dead,
            ranges,
            cards_given: 0,
            grid_ordering: grid_ordering.and_then(Result::ok),
        };
        readings.cut_to(context.game, options.cards_out);
        readings
    }

    /// Notes how many cards were given, and leaves out those after the first `cards_out`.
    ///
    /// The ranges have been read on the whole board by then, as they are for `unroll`. So each
    /// earlier street has the equities that `unroll` gives it.
    fn cut_to(&mut self, game: Game, cards_out: Option<usize>) {
        if let Some(cards) = cards_out {
            for range in self.ranges.iter_mut().flatten() {
                range.drop_filters_after(cards);
            }
        }

        if let Some(Ok(cards)) = &mut self.second_board {
            self.cards_given = cards.len();
            cards.truncate(cards_out.unwrap_or(usize::MAX));
        }

        let dealt_by_street = match game.dealing() {
            Dealing::Board { .. } => std::slice::from_mut(&mut self.board),
            Dealing::Stud => &mut self.ranges[..],
        };
        for field in dealt_by_street {
            let Ok(reading) = field else {
                continue;
            };
            let cards = reading.hands.layout().cards();
            self.cards_given = self.cards_given.max(cards);

            if let Some(fewer) = cards_out.filter(|&cards_out| cards_out < cards) {
                match reading.hands.cut_to(fewer) {
                    Ok(hands) => reading.hands = hands,
                    Err(error) => *field = Err(error),
                }
            }
        }
    }

    /// Leaves out each range's filter for the street that it is on.
    pub(in crate::analysis) fn before_latest_filters(&self, game: Game) -> Result<Vec<HandSet>> {
        let board_cards = self
            .board
            .as_ref()
            .map_or(0, |board| board.hands.layout().cards());
        let mut ranges = Vec::new();
        for range in self.ranges.iter().flatten() {
            let own_cards = range.hands.layout().cards();
            let cards_out = if game.is_stud() {
                own_cards
            } else {
                board_cards
            };
            ranges.push(match &range.funnel {
                Some(funnel) if game.is_stud() => {
                    funnel.hands_with(cards_out - 1).cut_to(own_cards)?
                }
                Some(funnel) => funnel.hands_with(cards_out - 1).clone(),
                None => range.hands.clone(),
            });
        }
        Ok(ranges)
    }

    /// The dead cards, and those that are on a board for certain.
    pub fn seen(&self) -> CardSet {
        let dead = self.dead.clone().unwrap_or_default() | cards_of(&self.second_board);
        match &self.board {
            Ok(board) => dead | board.hands.common_cards(),
            Err(_) => dead,
        }
    }
}

fn cards_of(second_board: &Option<Result<Vec<Card>>>) -> CardSet {
    match second_board {
        Some(Ok(cards)) => set_of(cards),
        Some(Err(_)) | None => CardSet::EMPTY,
    }
}

pub fn read_board_field(
    context: &Context,
    options: &SpotOptions,
    dead: CardSet,
) -> Result<Reading> {
    let source = &options.board;
    if context.game.is_stud() && !is_blank(source) {
        let message = format!(
            "{} has no board; put cards that are showing among the dead cards",
            context.game.title()
        );
        return Err(Error::input(message).in_field(Field::Board));
    }

    let vocabulary = SpotVocabulary::new(context, options, None, dead);
    let board_options = BoardOptions {
        deck: context.game.deck(),
        street: options.street,
        keeps_order: options.keeps_board_order,
    };
    let board = vocabulary
        .read(source, ReadAs::Board(board_options))
        .map_err(|error| error.in_text(Field::Board, source))?;

    if let Some(exact) = board.hands.only()
        && exact.cards().overlaps(dead)
    {
        let error = clash(exact.cards() & dead, &options.dead, "is on the board too");
        return Err(error.in_text(Field::Dead, &options.dead));
    }
    if board.hands.count_without(dead) == 0 {
        let message = "no board matches this; an expression sees only the flop unless a later street is chosen";
        return Err(Error::input(message).in_field(Field::Board));
    }
    Ok(board)
}

fn read_range_fields(
    context: &Context,
    options: &SpotOptions,
    vocabulary: &SpotVocabulary,
) -> Vec<Result<Reading>> {
    let texts = &options.ranges;
    let mut readings: Vec<Result<Reading>> = Vec::new();
    for (index, text) in texts.iter().enumerate().take(limits::PLAYERS) {
        // The same text is read only once, unless it has a fault, which must name each seat's own field.
        let twin = texts[..index].iter().position(|earlier| earlier == text);
        let reading = match twin.map(|twin| &readings[twin]) {
            Some(Ok(same)) => Ok(same.clone()),
            _ => read_range_field(context, vocabulary, text, Field::Range(index)),
        };
        readings.push(reading);
    }
    readings
}

/// Reads a field that holds range text, or `@FILE` for the text in that file.
pub fn read_range_field(
    context: &Context,
    vocabulary: &SpotVocabulary,
    text: &str,
    field: Field,
) -> Result<Reading> {
    let read = |source: &str, field: Field| {
        if is_blank(source) {
            let message = "the range is empty; write `random` for any hand";
            return Err(Error::input(message).in_field(field));
        }
        let placed = |error: Error| error.in_text(field.clone(), source);
        let mut reading = vocabulary
            .read(source, ReadAs::Range(context.syntax))
            .map_err(placed)?;
        if let Some(funnel) = &mut reading.funnel {
            for stage in &mut Arc::make_mut(funnel).stages {
                stage.dead_end = stage.dead_end.take().map(placed);
            }
        }
        Ok(reading)
    };

    match whole_file(text) {
        Some(path) => {
            let source = context
                .calculator
                .files
                .read(Path::new(path), limits::TEXT_BYTES)?;
            read(&source, Field::File(path.to_owned()))
        }
        None => read(text, field),
    }
}

/// An error about the highest of some cards that `source` names although they are elsewhere.
/// It marks that card where the text is exact cards, and otherwise the whole text.
pub(super) fn clash(cards: CardSet, source: &str, complaint: &str) -> Error {
    let card = cards.descending()[0];
    let span = read_located(source)
        .unwrap_or_default()
        .into_iter()
        .find(|(written, _)| *written == card)
        .map_or(0..source.len(), |(_, span)| span);
    Error::at(span, format!("{card} {complaint}"))
}
