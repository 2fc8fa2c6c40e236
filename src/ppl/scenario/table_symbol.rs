//! The symbols that describe the table, with their defaults.
//!
//! The defaults tell the story of one hand. Six players have 100 big blinds each, and it is folded
//! to us on the button. We raise to 2.5, the big blind calls, and checks to us on every street.

use strum::{IntoStaticStr, VariantArray};

use super::constant::LAST_TO_ACT;
use super::position::BUTTON;
use crate::game::Street;
use crate::ppl::action;

/// In big blinds, as every amount is.
const SMALL_BLIND: f64 = 0.5;
pub const BIG_BLIND: f64 = 1.0;
const STARTING_STACK: f64 = 100.0;
const OPENING_RAISE: f64 = 2.5;

/// The position of a raiser or caller when there is none.
const NO_SEAT: f64 = -1.0;

/// Each variant's name is its name in OpenPPL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum TableSymbol {
    Seat,
    Opponents,
    OpponentsAtTable,
    AmountToCall,
    BetSize,
    PotSize,
    StackSize,
    TotalInvested,
    MinimumBet,
    Bets,
    Raises,
    Calls,
    Checks,
    RaisesSinceLastPlay,
    CallsSinceLastRaise,
    OpponentIsAllin,
    FirstRaiserPosition,
    LastRaiserPosition,
    FirstCallerPosition,
    LastCallerPosition,
    StillToAct,
    Position,
    BotsLastAction,
    BotsLastPreflopAction,
    BotsActionsOnThisRound,
    BotsActionsOnThisRoundIncludingChecks,
    BotRaisedBeforeFlop,
    BotIsLastRaiser,
    NoBettingOnFlop,
    NoBettingOnTurn,
    BotCalledBeforeFlop,
    BotCalledOnFlop,
    BotCalledOnTurn,
    BotRaisedOnFlop,
    BotRaisedOnTurn,
    RaisesBeforeFlop,
    RaisesOnFlop,
    RaisesOnTurn,
    NumberOfRaisesBeforeFlop,
    NumberOfRaisesOnFlop,
    NumberOfRaisesOnTurn,
}

impl TableSymbol {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn called(name: &str) -> Option<Self> {
        Self::all().find(|symbol| symbol.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn default_on(self, street: Street) -> f64 {
        let preflop_or_later = |preflop: f64, later: f64| match street {
            Street::Preflop => preflop,
            Street::Flop | Street::Turn | Street::River => later,
        };
        match self {
            Self::Seat => BUTTON.into(),
            Self::Position => LAST_TO_ACT,
            Self::OpponentsAtTable => 5.0,
            Self::Opponents => preflop_or_later(2.0, 1.0),
            Self::StillToAct => preflop_or_later(2.0, 0.0),

            Self::MinimumBet => BIG_BLIND,
            Self::AmountToCall | Self::BetSize => preflop_or_later(BIG_BLIND, 0.0),
            Self::PotSize => {
                preflop_or_later(SMALL_BLIND + BIG_BLIND, SMALL_BLIND + 2.0 * OPENING_RAISE)
            }
            Self::StackSize => preflop_or_later(STARTING_STACK, STARTING_STACK - OPENING_RAISE),
            Self::TotalInvested => preflop_or_later(0.0, OPENING_RAISE),

            Self::BotsLastAction => match street {
                Street::Preflop => action::NONE,
                Street::Flop => action::RAISE,
                Street::Turn | Street::River => action::CHECK,
            },
            Self::BotsLastPreflopAction => preflop_or_later(action::NONE, action::RAISE),
            Self::Checks | Self::BotRaisedBeforeFlop | Self::BotIsLastRaiser => {
                preflop_or_later(0.0, 1.0)
            }
            Self::NoBettingOnFlop | Self::NoBettingOnTurn => 1.0,

            Self::FirstRaiserPosition
            | Self::LastRaiserPosition
            | Self::FirstCallerPosition
            | Self::LastCallerPosition => NO_SEAT,

            Self::Bets
            | Self::Raises
            | Self::Calls
            | Self::RaisesSinceLastPlay
            | Self::CallsSinceLastRaise
            | Self::OpponentIsAllin
            | Self::BotsActionsOnThisRound
            | Self::BotsActionsOnThisRoundIncludingChecks
            | Self::BotCalledBeforeFlop
            | Self::BotCalledOnFlop
            | Self::BotCalledOnTurn
            | Self::BotRaisedOnFlop
            | Self::BotRaisedOnTurn
            | Self::RaisesBeforeFlop
            | Self::RaisesOnFlop
            | Self::RaisesOnTurn
            | Self::NumberOfRaisesBeforeFlop
            | Self::NumberOfRaisesOnFlop
            | Self::NumberOfRaisesOnTurn => 0.0,
        }
    }

    /// The least that a user may set it to.
    pub(super) fn least_value(self) -> f64 {
        match self {
            // The codes of actions are far below zero.
            Self::BotsLastAction | Self::BotsLastPreflopAction => f64::NEG_INFINITY,
            Self::FirstRaiserPosition
            | Self::LastRaiserPosition
            | Self::FirstCallerPosition
            | Self::LastCallerPosition => NO_SEAT,
            _ => 0.0,
        }
    }
}
