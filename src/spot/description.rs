//! A spot as a caller describes it.

use std::sync::Arc;

use super::board::Board;
use super::range::Range;
use crate::betting::ActionKind;
use crate::cards::CardSet;
use crate::error::{Error, Field, Result};
use crate::game::{Game, Street};
use crate::history::{Moment, PlayedHand};

pub const SECOND_BOARD: Field = Field::Option("board2");

/// A player's place in a [`Spot`], counted from 0 in the order in which the players were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub usize);

impl Seat {
    /// Counted from 1, as requests, reports and messages do.
    pub(crate) const fn number(self) -> usize {
        self.0 + 1
    }

    /// The field of a request that holds this seat's range.
    pub(crate) const fn field(self) -> Field {
        Field::Range(self.0)
    }

    /// The seats before this one.
    pub(crate) fn earlier(self) -> impl Iterator<Item = Self> {
        (0..self.0).map(Self)
    }
}

/// A game, its players' hands or ranges, and the cards that are out. Everyone is taken to be all in.
///
/// Building one never fails and costs next to nothing. Its parts are checked when it is asked a
/// question, such as its [`equity`](Self::equity), and an error names the part at fault.
#[derive(Clone, Debug)]
#[must_use]
pub struct Spot {
    pub(crate) game: Game,
    pub(crate) players: Vec<Range>,
    pub(crate) board: Board,
    pub(crate) second_board: Option<Board>,
    pub(crate) dead: CardSet,
    /// As they were typed, for errors to point into.
    pub(crate) dead_text: Option<Arc<str>>,
    pub(crate) stacks: Vec<f64>,
    pub(crate) dead_money: f64,
    /// The street that it has been taken back to.
    pub(crate) street: Option<Street>,
}

impl Spot {
    /// A spot with no players and no cards.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            players: Vec::new(),
            board: Board::default(),
            second_board: None,
            dead: CardSet::EMPTY,
            dead_text: None,
            stacks: Vec::new(),
            dead_money: 0.0,
            street: None,
        }
    }

    /// Adds a player in the next [`Seat`], with a [`Range`] or with known cards as a [`CardSet`].
    pub fn player(mut self, range: impl Into<Range>) -> Self {
        self.players.push(range.into());
        self
    }

    /// Sets the board, as a [`Board`] or a [`CardSet`].
    pub fn board(self, board: impl Into<Board>) -> Self {
        Self {
            board: board.into(),
            ..self
        }
    }

    /// Adds a second board of exact cards, which takes half of the pot. It may be empty.
    /// To run it twice, give the first board's cards again.
    pub fn second_board(self, board: impl Into<Board>) -> Self {
        Self {
            second_board: Some(board.into()),
            ..self
        }
    }

    /// Sets the cards that nobody can be dealt, such as folded hands or other stud players' upcards.
    pub fn dead(self, dead: CardSet) -> Self {
        Self {
            dead,
            dead_text: None,
            ..self
        }
    }

    /// Has each player all in for their own stack, which makes side pots. One stack is for everybody.
    pub fn stacks(self, stacks: impl Into<Vec<f64>>) -> Self {
        Self {
            stacks: stacks.into(),
            ..self
        }
    }

    /// With [`stacks`](Self::stacks), sets the chips that are in the main pot already.
    pub fn dead_money(self, dead_money: f64) -> Self {
        Self { dead_money, ..self }
    }

    /// Takes the spot back to an earlier street: without the later cards, or their filters.
    pub fn as_of(self, street: Street) -> Self {
        Self {
            street: Some(street),
            ..self
        }
    }

    /// The seats of its players.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players.len()).map(Seat)
    }
}

impl Spot {
    /// Whether a range or the board holds an OpenPPL expression, which may name things in a rule file.
    pub(crate) fn has_openppl(&self) -> bool {
        self.players.iter().any(Range::has_openppl) || self.board.has_openppl()
    }

    pub(crate) fn of_moment(moment: &Moment) -> Result<Self> {
        Ok(Self {
            players: moment
                .hands
                .iter()
                .map(|cards| Range::with_known_cards(moment.game, cards))
                .collect(),
            board: Board::new(&moment.board)?,
            second_board: moment.board2.as_deref().map(Board::new).transpose()?,
            dead: moment.dead,
            stacks: moment.stacks.clone(),
            dead_money: moment.dead_money,
            ..Self::new(moment.game)
        })
    }
}

impl PlayedHand {
    /// The spot as this street began, between the players who were still in. The hero is first, and
    /// the others are in the order of [`players`](Self::players). A hand that was never shown is any
    /// hand with the cards of it that were seen, and the known cards of those who folded are dead.
    pub fn spot(&self, street: Street) -> Result<Spot> {
        if !self.game().streets().contains(&street) {
            return Err(Error::input(format!(
                "{} has no {}",
                self.game().title(),
                street.noun()
            )));
        }
        let has_folded = |player| {
            self.replay.steps.iter().any(|step| {
                step.player == player && step.street < street && step.kind == ActionKind::Fold
            })
        };
        let players = self
            .dealt_in()
            .map(|(player, _)| player)
            .filter(|&player| !has_folded(player));
        Spot::of_moment(&Moment::on_street(&self.record, players.collect(), street))
    }
}
