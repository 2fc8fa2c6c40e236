//! What a player can do, and the numbers that stand for it in OpenPPL.
//!
//! A street's function returns one number. Above zero it is the total to raise to, in big blinds.
//! From -1000 up to zero it is a share of the pot, so -2 raises by twice the pot. Zero checks, and
//! the other actions have codes from -1,000,000 down. A file can see those codes, as in
//! `BotsLastAction = Call`, so they are part of the language.

use serde::{Deserialize, Serialize};

use crate::betting::{ActionKind, Chips, Move, Played};

pub const CHECK: f64 = 0.0;
const BEEP: f64 = -1_000_000.0;
pub const FOLD: f64 = -1_000_001.0;
pub const ALL_IN: f64 = -1_000_009.0;
pub const CALL: f64 = -1_000_010.0;
/// The value of `BotsLastAction` before there is one.
pub const NONE: f64 = -1_000_011.0;
pub const RAISE: f64 = -1_000_012.0;

/// The most pots that a negative number can ask for.
const MAX_POTS: f64 = 1000.0;

/// A raise by a share of the pot that has a name and a code of its own.
struct NamedPotRaise {
    /// What follows `Raise` or `Bet`.
    suffix: &'static str,
    code: f64,
    share: f64,
}

const NAMED_POT_RAISES: [NamedPotRaise; 6] = [
    NamedPotRaise {
        suffix: "fourthpot",
        code: -1_000_003.0,
        share: 0.25,
    },
    NamedPotRaise {
        suffix: "thirdpot",
        code: -1_000_004.0,
        share: 1.0 / 3.0,
    },
    NamedPotRaise {
        suffix: "halfpot",
        code: -1_000_005.0,
        share: 0.5,
    },
    NamedPotRaise {
        suffix: "twothirdpot",
        code: -1_000_006.0,
        share: 2.0 / 3.0,
    },
    NamedPotRaise {
        suffix: "threefourthpot",
        code: -1_000_007.0,
        share: 0.75,
    },
    NamedPotRaise {
        suffix: "pot",
        code: -1_000_008.0,
        share: 1.0,
    },
];

/// The code of the action with this name.
pub fn code_of(name: &str) -> Option<f64> {
    let name = name.to_ascii_lowercase();
    match name.as_str() {
        "check" => Some(CHECK),
        "fold" | "sitout" => Some(FOLD),
        "call" | "play" => Some(CALL),
        "beep" => Some(BEEP),
        "allin" => Some(ALL_IN),
        other => {
            let suffix = other.strip_prefix("raise").or(other.strip_prefix("bet"))?;
            code_of_raise(suffix)
        }
    }
}

fn code_of_raise(suffix: &str) -> Option<f64> {
    match suffix {
        "" | "min" => Some(RAISE),
        "max" => Some(ALL_IN),
        _ => NAMED_POT_RAISES
            .iter()
            .find(|raise| raise.suffix == suffix)
            .map(|raise| raise.code),
    }
}

/// What a street's function asks for, which the table may not allow.
#[derive(Clone, Copy, Debug)]
pub enum Intention {
    CheckOrFold,
    Call,
    Raise(RaiseSize),
}

#[derive(Clone, Copy, Debug)]
pub enum RaiseSize {
    Minimum,
    AllIn,
    /// To this total, in big blinds.
    To(f64),
    /// By this share of the pot after our call.
    PotShare(f64),
}

impl Intention {
    /// `None` when the value is neither an action nor an amount.
    pub fn of(value: f64) -> Option<Self> {
        let size = match value {
            CHECK | FOLD | BEEP | NONE => return Some(Self::CheckOrFold),
            CALL => return Some(Self::Call),
            RAISE => RaiseSize::Minimum,
            ALL_IN => RaiseSize::AllIn,
            _ if value > 0.0 => RaiseSize::To(value),
            _ if value >= -MAX_POTS => RaiseSize::PotShare(-value),
            _ => {
                let named = NAMED_POT_RAISES.iter().find(|raise| raise.code == value)?;
                RaiseSize::PotShare(named.share)
            }
        };
        Some(Self::Raise(size))
    }
}

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Action {
    /// Bets the whole stack.
    AllIn,
    /// Bets or raises.
    Raise,
    /// Calls.
    Call,
    /// Checks.
    Check,
    /// Folds.
    Fold,
}

impl Decision {
    pub fn as_move(self) -> Move {
        match self.action {
            Action::AllIn | Action::Raise => Move::RaiseTo(Chips::from_units(self.amount)),
            Action::Call | Action::Check => Move::Call,
            Action::Fold => Move::Fold,
        }
    }
}

impl Action {
    /// The kind of action that was played.
    pub(crate) fn of(played: Played) -> Self {
        match played.kind {
            ActionKind::Bet | ActionKind::Raise if played.is_all_in => Self::AllIn,
            ActionKind::Bet | ActionKind::Raise => Self::Raise,
            ActionKind::Call => Self::Call,
            ActionKind::Check => Self::Check,
            ActionKind::Fold => Self::Fold,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::AllIn => "allin",
            Self::Raise => "raise",
            Self::Call => "call",
            Self::Check => "check",
            Self::Fold => "fold",
        }
    }
}

/// What a rule file does with one hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    pub action: Action,
    /// In big blinds: the total of a raise, or the cost of a call.
    pub amount: f64,
    /// The line that decided; `None` when no rule matched.
    pub line: Option<usize>,
}
