//! A board as a value: exact cards, or a pattern that stands for many boards.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::range::{Deferred, RangeParser};
use super::run::Context;
use super::vocabulary::Surroundings;
use crate::cards::{Card, CardSet, spell};
use crate::error::{Error, Field, Result};
use crate::game::{Dealing, Game, Street};
use crate::hands::{Hand, HandSet, Layout};
use crate::range::{ParsedBoard, Reading, check_board_size, parse_board};

const FLOP: usize = Street::Flop.board_cards();

/// The shared cards so far, in the order in which they came. It can also be a pattern such as `K72r`
/// or `KK`, and each deal then has one of the boards that match. It is cheap to clone.
///
/// ```
/// use flopwise::{Board, Street};
/// let flop: Board = "Ks 9s 7d".parse()?;
/// let turn = flop.with("2c".parse()?)?;
/// assert_eq!((turn.to_string().as_str(), turn.street()), ("Ks9s7d2c", Some(Street::Turn)));
/// assert_eq!("K72r".parse::<Board>()?.cards(), None);
/// # Ok::<(), flopwise::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Board {
    form: BoardSource,
    /// As it was typed, for errors to point into.
    text: Option<Arc<str>>,
}

#[derive(Clone)]
enum BoardSource {
    /// The first `count` are the board.
    Cards {
        cards: [Card; Dealing::FULL_BOARD],
        count: usize,
    },
    /// Cards that came in an order which is not known.
    Unordered(CardSet),
    /// An OpenPPL expression in it sees the cards of this street.
    Pattern(Arc<Deferred>, Street),
}

impl Default for BoardSource {
    fn default() -> Self {
        Self::Cards {
            cards: [Card::at(0); Dealing::FULL_BOARD],
            count: 0,
        }
    }
}

impl Board {
    /// Up to five different cards, in order. One or two are the start of the flop.
    pub fn new(cards: &[Card]) -> Result<Self> {
        check_board_size(cards.len())?;
        if cards.iter().copied().collect::<CardSet>().len() < cards.len() {
            return Err(Error::input(format!("{} has a card twice", spell(cards))));
        }
        let all = std::array::from_fn(|place| cards.get(place).copied().unwrap_or(Card::at(0)));
        Ok(Self {
            form: BoardSource::Cards {
                cards: all,
                count: cards.len(),
            },
            text: None,
        })
    }

    /// The board once this card has come too.
    pub fn with(&self, card: Card) -> Result<Self> {
        match self.form {
            BoardSource::Cards { .. } => Self::new(&[&self.in_order()[..], &[card]].concat()),
            BoardSource::Unordered(cards) if cards.len() <= FLOP => {
                Self::new(&cards.descending())?.with(card)
            }
            BoardSource::Unordered(_) => Err(unknown_order()),
            BoardSource::Pattern(..) => Err(Error::input(
                "a card can be added only to a board of exact cards",
            )),
        }
    }

    /// Its cards, unless it is a pattern.
    pub fn cards(&self) -> Option<CardSet> {
        match self.form {
            BoardSource::Cards { cards, count } => Some(cards[..count].iter().copied().collect()),
            BoardSource::Unordered(cards) => Some(cards),
            BoardSource::Pattern(..) => None,
        }
    }

    /// The street that it has reached, unless it is a pattern.
    pub fn street(&self) -> Option<Street> {
        self.cards().map(|cards| Street::of_board(cards.len()))
    }

    /// Its cards. A pattern has none.
    pub(crate) fn in_order(&self) -> Vec<Card> {
        match self.form {
            BoardSource::Cards { cards, count } => cards[..count].to_vec(),
            BoardSource::Unordered(cards) => cards.descending(),
            BoardSource::Pattern(..) => Vec::new(),
        }
    }

    pub(super) fn has_openppl(&self) -> bool {
        matches!(&self.form, BoardSource::Pattern(pattern, _) if pattern.parsed.has_openppl())
    }

    /// Fails if nothing tells which of its cards were the flop.
    pub(super) fn check_has_order(&self) -> Result<()> {
        match self.form {
            BoardSource::Unordered(cards) if cards.len() > FLOP => {
                Err(unknown_order().in_field(Field::Board))
            }
            _ => Ok(()),
        }
    }

    /// As it was typed, or else its cards.
    pub(crate) fn text(&self) -> Cow<'_, str> {
        self.text
            .as_deref()
            .map_or_else(|| self.to_string().into(), Cow::Borrowed)
    }

    /// The boards that it stands for. An error is not yet placed in a field.
    pub(crate) fn read(
        &self,
        surroundings: Surroundings,
        keeps_order: bool,
        context: &Context,
    ) -> Result<Reading> {
        let deck = context.game.deck();
        if let BoardSource::Pattern(pattern, street) = &self.form {
            let surroundings = Surroundings {
                street: *street,
                ..surroundings
            };
            let mut reading = pattern.compile(surroundings, context, |words| {
                pattern.parsed.board_layout(*street, keeps_order, words)
            })?;
            reading.hands = reading.hands.without(!deck.cards());
            return Ok(reading);
        }

        let cards = self.in_order();
        check_board_size(cards.len())?;
        cards
            .iter()
            .try_for_each(|card| deck.check_rank(card.rank()))?;
        let (hands, description) = match cards.len() {
            known @ 1..FLOP => {
                let start: Vec<_> = cards.into_iter().map(Some).collect();
                let what = if known == 1 {
                    "the first card is"
                } else {
                    "two cards are"
                };
                (
                    HandSet::with_known_cards(deck.cards(), Layout::board(FLOP), &start),
                    format!("{what} known, and the rest of the flop is to come"),
                )
            }
            count => {
                let layout = Layout::board(count);
                (
                    HandSet::single(layout, Hand::new(layout, &cards)),
                    Street::of_board(count).to_string(),
                )
            }
        };
        Ok(Reading {
            description,
            ..Reading::of(hands)
        })
    }

    /// The nodes of the diagrams that it keeps.
    pub(crate) fn size(&self) -> usize {
        match &self.form {
            BoardSource::Pattern(pattern, _) => pattern.size(),
            BoardSource::Cards { .. } | BoardSource::Unordered(_) => 0,
        }
    }
}

fn unknown_order() -> Error {
    Error::input("this needs to know which cards were the flop; give the board's cards in order")
}

impl RangeParser<'_> {
    /// Parses a board. An OpenPPL expression in it sees the cards of `street`.
    pub(crate) fn parse_board(&self, text: &str, street: Street) -> Result<Board> {
        let parsed = parse_board(text, self.references())
            .map_err(|error| error.in_text(Field::Board, text))?;
        let form = match parsed {
            ParsedBoard::Cards(cards) => Board::new(&cards)?.form,
            ParsedBoard::Pattern(pattern) => {
                BoardSource::Pattern(Arc::new(self.defer(*pattern)), street)
            }
        };
        Ok(Board {
            form,
            text: Some(text.into()),
        })
    }
}

impl Board {
    /// Parses a board that has to be exact cards.
    pub(crate) fn parse_cards(text: &str, game: Game) -> Result<Self> {
        game.deck().check_written_cards(text)?;
        let board = Self::new(&crate::cards::read_cards(text)?)
            .map_err(|error| error.or_at(0..text.len()))?;
        Ok(Self {
            text: Some(text.into()),
            ..board
        })
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        RangeParser::new(Game::Holdem).parse_board(text, Street::Flop)
    }
}

/// Cards in no order. That is enough for any equity, but not for a street's filter after the flop.
impl From<CardSet> for Board {
    fn from(cards: CardSet) -> Self {
        Self {
            form: BoardSource::Unordered(cards),
            text: None,
        }
    }
}

impl From<&Board> for Board {
    fn from(board: &Board) -> Self {
        board.clone()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.form, &self.text) {
            (BoardSource::Pattern(..), Some(text)) => f.pad(text),
            _ => f.pad(&spell(&self.in_order())),
        }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
