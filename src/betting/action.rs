//! What a player can do, and the record of it.

use serde::{Deserialize, Serialize};

use super::chips::Chips;
use super::position::Position;
use crate::game::Street;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Fold,
    /// A check, when there is nothing to call.
    Call,
    /// A bet or a raise, to this total on the street.
    RaiseTo(Chips),
}

/// What a player did on their turn. A blind or an ante is none of these, and before the flop
/// there is no bet, only raises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each is the poker word")]
pub enum ActionKind {
    Fold,
    Check,
    Call,
    Bet,
    Raise,
}

impl ActionKind {
    /// Whether it is a bet or a raise.
    pub fn is_aggressive(self) -> bool {
        matches!(self, Self::Bet | Self::Raise)
    }

    /// Whether it puts chips in the pot.
    pub(crate) fn pays(self) -> bool {
        self == Self::Call || self.is_aggressive()
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Fold => "fold",
            Self::Check => "check",
            Self::Call => "call",
            Self::Bet => "bet",
            Self::Raise => "raise",
        }
    }
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub street: Street,
    pub position: Position,
    pub kind: ActionKind,
    /// The player's total on the street after it.
    pub total: Chips,
    pub is_all_in: bool,
    /// Whether it was a bet or a raise of the least size allowed.
    pub is_least: bool,
}

impl Played {
    pub fn as_move(self) -> Move {
        match self.kind {
            ActionKind::Fold => Move::Fold,
            ActionKind::Check | ActionKind::Call => Move::Call,
            ActionKind::Bet | ActionKind::Raise => Move::RaiseTo(self.total),
        }
    }
}
