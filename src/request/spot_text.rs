//! From the text of a spot's fields to a [`Spot`].

use std::path::Path;
use std::sync::Arc;

use super::calculator::Calculator;
use crate::cards::{BareRank, Card, CardSet, CardsAndRanks, read_cards_and_ranks};
use crate::error::{Error, Field, Result};
use crate::game::{Game, Ranking, Street};
use crate::hands::HandSet;
use crate::limits;
use crate::spot::{
    BindOptions, Board, Context, Orderings, Range, RangeParser, Readings, SECOND_BOARD, Spot,
};

/// A spot as it was typed.
pub struct SpotText<'a> {
    pub ranges: Vec<&'a str>,
    pub board: &'a str,
    /// `None` where there is one board.
    pub second_board: Option<&'a str>,
    pub dead: &'a str,
    /// The earlier street to take it back to.
    pub as_of: Option<Street>,
}

/// A spot in which each field with a fault is left blank, and what came of each field.
#[derive(Clone, Debug)]
pub struct ReadSpot {
    pub spot: Spot,
    pub readings: Readings,
}

/// Parses ranges and boards with a calculator's names, files and cache.
pub struct SpotReader<'a> {
    pub calculator: &'a Calculator,
    pub context: Context,
    /// Takes the place of the ordering in the settings, or of the built-in one.
    pub ordering_file: Option<&'a Path>,
    /// The street whose cards an OpenPPL expression in a board sees.
    pub street: Street,
}

impl SpotReader<'_> {
    pub fn orderings(&self) -> Orderings {
        self.calculator
            .orderings(self.context.game, self.ordering_file)
    }

    pub fn parser(&self) -> RangeParser<'_> {
        RangeParser {
            game: self.context.game,
            syntax: self.context.syntax,
            resolver: self.calculator,
            rules: Arc::clone(&self.context.rules),
            orderings: self.orderings(),
            cancel: self.context.control.cancel.clone(),
        }
    }

    pub fn range(&self, text: &str, field: &Field) -> Result<Range> {
        self.calculator
            .ranges
            .get_or_parse(text, None, &self.parser(), |parser| {
                parser.parse_field(text, field)
            })
    }

    pub fn board(&self, text: &str) -> Result<Board> {
        self.calculator
            .boards
            .get_or_parse(text, Some(self.street), &self.parser(), |parser| {
                parser.parse_board(text, self.street)
            })
    }

    pub fn spot(&self, text: &SpotText, options: BindOptions) -> ReadSpot {
        let game = self.context.game;
        let written_dead = read_dead(text.dead, game);
        let board = self.board(text.board);
        let second_board = text.second_board.map(|text| {
            Board::parse_cards(text, game).map_err(|error| error.in_text(SECOND_BOARD, text))
        });
        let parse_range = |(seat, text): (usize, &&str)| self.range(text, &Field::Range(seat));
        let ranges: Vec<_> = text
            .ranges
            .iter()
            .enumerate()
            .take(limits::PLAYERS)
            .map(parse_range)
            .collect();

        let parsed_or_any = |seat| {
            ranges
                .get(seat)
                .cloned()
                .and_then(Result::ok)
                .unwrap_or_else(|| Range::any(game))
        };
        let mut spot = Spot {
            players: (0..text.ranges.len()).map(parsed_or_any).collect(),
            board: board.clone().unwrap_or_default(),
            second_board: second_board.clone().map(Result::unwrap_or_default),
            dead: written_dead
                .as_ref()
                .map_or(CardSet::EMPTY, |dead| dead.cards),
            dead_text: Some(text.dead.into()),
            street: text.as_of,
            ..Spot::new(game)
        };

        let mut readings = spot.readings(options, &self.context);
        if let Err(error) = board {
            readings.board = Err(error);
        }
        if let Some(Err(error)) = second_board {
            readings.second_board = Some(Err(error));
        }
        for (reading, range) in readings.ranges.iter_mut().zip(ranges) {
            if let Err(error) = range {
                *reading = Err(error);
            }
        }

        // Bare ranks get their suits last. Only razz has them, where no range depends on dead cards.
        let hands: Vec<_> = readings
            .ranges
            .iter()
            .flatten()
            .map(|range| &range.hands)
            .collect();
        let dead = written_dead.and_then(|written| with_suits(&written, &hands));
        readings.dead = dead.map_err(|error| error.in_text(Field::Dead, text.dead));
        spot.dead = readings.dead.clone().unwrap_or(spot.dead);
        ReadSpot { spot, readings }
    }
}

/// Suits mean nothing in razz, so there the dead cards may be bare ranks.
fn read_dead(source: &str, game: Game) -> Result<CardsAndRanks> {
    game.deck().check_written_cards(source)?;
    match game.ranking() {
        Ranking::AceToFive => read_cards_and_ranks(source),
        Ranking::High(_) => Ok(CardsAndRanks {
            cards: source.parse()?,
            ranks: Vec::new(),
        }),
    }
}

/// The exact cards, and for each bare rank the card that the ranges miss least. With `4c3c2c` against
/// `4d5d6d`, a dead `4` is the four of hearts.
fn with_suits(written: &CardsAndRanks, ranges: &[&HandSet]) -> Result<CardSet> {
    let mut dead = written.cards;
    for bare in &written.ranks {
        dead = dead.with(least_missed(bare, dead, ranges)?);
    }
    Ok(dead)
}

/// The card of this rank whose loss leaves the ranges the most hands. A card that a range names is
/// in more of its hands than the others of that rank are, so it is the last to be taken.
fn least_missed(bare: &BareRank, dead: CardSet, ranges: &[&HandSet]) -> Result<Card> {
    // A range that is empty already has its own error, and says nothing about suits.
    let mut ranges = ranges.to_vec();
    ranges.retain(|range| range.count_without(dead) > 0);

    let mut best = None;
    let mut max_deals = 0.0;
    for card in (CardSet::of_rank(bare.rank) - dead).iter() {
        let hands_left = |range: &&HandSet| range.count_without(dead.with(card)) as f64;
        let deals: f64 = ranges.iter().map(hands_left).product();
        if deals > max_deals {
            best = Some(card);
            max_deals = deals;
        }
    }

    best.ok_or_else(|| {
        let message = format!(
            "the ranges need all the {} that are left",
            bare.rank.plural()
        );
        Error::at(bare.span.clone(), message)
    })
}
