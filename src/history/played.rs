//! A hand whose chips add up, as the library gives it.

use std::io::Read;

use super::play::Play;
use super::record::{HandRecord, Participant, Site};
use super::replay::{Replay, Step};
use super::settle::Settlement;
use super::split::{HandText, HandTexts};
use super::time::HandTime;
use crate::betting::{ActionKind, Chips};
use crate::cards::{Card, CardSet};
use crate::error::{Error, Result};
use crate::game::{Game, Street};

/// Reads a hand history in any format that flopwise knows, one hand at a time.
///
/// A hand that cannot be read, or whose chips do not add up, is an error that names its line.
/// The hands after it still come.
pub fn read(reader: impl Read) -> impl Iterator<Item = Result<PlayedHand>> {
    HandTexts::new(reader).map(|text| {
        let text = text?;
        text.read()
            .and_then(PlayedHand::of)
            .map_err(|error| text.place(&error))
    })
}

/// One played hand. Its amounts are in its own [`currency`](Self::currency).
#[derive(Clone, Debug)]
pub struct PlayedHand {
    pub(crate) record: HandRecord,
    pub(crate) replay: Replay,
    pub(crate) settlement: Settlement,
    /// By player.
    pub(crate) plays: Vec<Play>,
}

/// One player's part in a hand.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerResult<'a> {
    /// As the site prints it.
    pub name: &'a str,
    /// Whether this is the player whose history it is.
    pub is_hero: bool,
    /// Their chips before the hand, if the history gives them.
    pub stack: Option<f64>,
    /// Their hand, when every card that was dealt to them is known.
    pub cards: Option<CardSet>,
    /// What they collected, less what they put in.
    pub net: f64,
    /// Their position, and how they played.
    pub play: Play,
}

/// A decision that a player made. Blinds and antes are none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerAction<'a> {
    /// The player's name.
    pub player: &'a str,
    /// The street that it was on.
    pub street: Street,
    /// What the player did.
    pub kind: ActionKind,
    /// The chips that it added.
    pub paid: f64,
    /// Whether it left the player no chips.
    pub is_all_in: bool,
    /// What a call would have cost.
    pub to_call: f64,
    /// The pot that the player could win, before this action.
    pub pot: f64,
}

impl PlayedHand {
    pub(crate) fn of(record: HandRecord) -> Result<Self> {
        let replay = Replay::of(&record);
        Ok(Self {
            settlement: Settlement::of(&record, &replay)?,
            plays: Play::of_all(&record, &replay),
            record,
            replay,
        })
    }

    /// Who wrote it.
    pub fn site(&self) -> Site {
        self.record.site
    }

    /// As the site prints it.
    pub fn id(&self) -> &str {
        &self.record.id
    }

    /// When it began, if the history says.
    pub fn time(&self) -> Option<HandTime> {
        self.record.time
    }

    /// The game.
    pub fn game(&self) -> Game {
        self.record.game
    }

    /// A code such as `USD`; `chips` in a tournament; `play`; or `units` if it names none.
    pub fn currency(&self) -> &str {
        &self.record.currency
    }

    /// In stud, the first full bet.
    pub fn big_blind(&self) -> f64 {
        self.record.big_blind.in_units()
    }

    /// The board's cards in order, once for each time that it was run.
    pub fn boards(&self) -> &[Vec<Card>] {
        &self.record.boards
    }

    /// Without uncalled bets, and before the rake.
    pub fn pot(&self) -> f64 {
        self.settlement.pot.in_units()
    }

    /// With every fee.
    pub fn rake(&self) -> f64 {
        self.settlement.rake.in_units()
    }

    /// Those who were dealt in, in the order of the history.
    pub fn players(&self) -> impl Iterator<Item = PlayerResult<'_>> {
        self.dealt_in().map(|(index, player)| PlayerResult {
            name: &player.name,
            is_hero: player.is_hero,
            stack: player.stack.map(Chips::in_units),
            cards: self.record.whole_hand(index),
            net: self.settlement.nets[index].in_units(),
            play: self.plays[index],
        })
    }

    /// The player whose history it is, if it says.
    pub fn hero(&self) -> Option<PlayerResult<'_>> {
        self.players().find(|player| player.is_hero)
    }

    /// Every decision, in order.
    pub fn actions(&self) -> impl Iterator<Item = PlayerAction<'_>> {
        self.replay.steps.iter().map(|step: &Step| PlayerAction {
            player: &self.record.players[step.player].name,
            street: step.street,
            kind: step.kind,
            paid: step.paid.in_units(),
            is_all_in: step.is_all_in,
            to_call: step.to_call.in_units(),
            pot: step.pot.in_units(),
        })
    }

    /// The same as [`players`](Self::players), each after its place in the record.
    pub(crate) fn dealt_in(&self) -> impl Iterator<Item = (usize, &Participant)> {
        let took_part = |&(index, _): &(usize, _)| {
            self.replay.was_dealt_in[index] || self.settlement.nets[index] != Chips::ZERO
        };
        self.record.players.iter().enumerate().filter(took_part)
    }
}

impl HandText {
    /// The same fault, with the line on which this hand starts.
    pub fn place(&self, error: &Error) -> Error {
        Error::input(format!(
            "the hand on line {}: {}",
            self.line,
            error.message()
        ))
    }
}
