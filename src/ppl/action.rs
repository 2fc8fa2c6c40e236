//! Actions as OpenPPL's numbers, and what a street's number means at the table.

use serde::{Deserialize, Serialize};

use crate::error::Result;

pub const FOLD: f64 = -1_000_001.0;
pub const CALL: f64 = -1_000_010.0;
pub const RAISE: f64 = -1_000_012.0;
pub const ALL_IN: f64 = -1_000_009.0;
pub const NONE: f64 = -1_000_011.0;
const BEEP: f64 = -1_000_000.0;

/// After `Raise` or `Bet`: the name, the number and the share of the pot.
const POT_SIZES: [(&str, f64, f64); 6] = [
    ("fourthpot", -1_000_003.0, 0.25),
    ("thirdpot", -1_000_004.0, 1.0 / 3.0),
    ("halfpot", -1_000_005.0, 0.5),
    ("twothirdpot", -1_000_006.0, 2.0 / 3.0),
    ("threefourthpot", -1_000_007.0, 0.75),
    ("pot", -1_000_008.0, 1.0),
];

/// The number of the action with this name.
pub fn named(name: &str) -> Option<f64> {
    let name = name.to_ascii_lowercase();
    match (
        name.as_str(),
        name.strip_prefix("raise").or(name.strip_prefix("bet")),
    ) {
        ("check", _) => Some(0.0),
        ("fold" | "sitout", _) => Some(FOLD),
        ("call" | "play", _) => Some(CALL),
        ("beep", _) => Some(BEEP),
        ("allin", _) | (_, Some("max")) => Some(ALL_IN),
        (_, Some("" | "min")) => Some(RAISE),
        (_, size) => POT_SIZES
            .iter()
            .find(|known| Some(known.0) == size)
            .map(|known| known.1),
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

impl Action {
    pub(crate) fn name(self) -> &'static str {
        ["allin", "raise", "call", "check", "fold"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    pub action: Action,
    /// In big blinds: the total of a raise, or the cost of a call.
    pub amount: f64,
    /// The line that decided; `None` when no rule matched.
    pub line: Option<usize>,
}

/// Reads one scenario value by name.
pub type Table<'a> = &'a mut dyn FnMut(&'static str) -> Result<f64>;

/// The total after raising by this share of the pot.
pub fn pot_raise(share: f64, table: Table) -> Result<f64> {
    Ok(table("BetSize")? + share * (table("PotSize")? + table("AmountToCall")?))
}

/// The legal action and amount for a street's value, or `None` when the value is no action.
pub fn resolve(value: f64, preflop: bool, table: Table) -> Result<Option<(Action, f64)>> {
    let to_call = table("AmountToCall")?;
    let call = |stack: f64| {
        if to_call > 0.0 {
            (Action::Call, to_call.min(stack))
        } else {
            (Action::Check, 0.0)
        }
    };
    let wanted = match value {
        0.0 | FOLD | BEEP | NONE => {
            return Ok(Some((
                if to_call > 0.0 {
                    Action::Fold
                } else {
                    Action::Check
                },
                0.0,
            )));
        }
        CALL if to_call <= 0.0 => return Ok(Some(call(0.0))),
        CALL => return Ok(Some(call(table("StackSize")?))),
        RAISE => 0.0,
        ALL_IN => f64::INFINITY,
        0.0.. => value,
        -1000.0.. => pot_raise(-value, table)?,
        _ => match POT_SIZES.iter().find(|size| size.1 == value) {
            Some(size) => pot_raise(size.2, table)?,
            None => return Ok(None),
        },
    };
    let (stack, bet) = (table("StackSize")?, table("BetSize")?);
    if stack <= to_call
        || (to_call > 0.0 && table("OpponentIsAllin")? != 0.0 && table("Opponents")? == 1.0)
    {
        return Ok(Some(call(stack)));
    }
    // A raise must match the last one. A scenario tells its size only for a first raise over the blind.
    let last_raise = if preflop && table("Raises")? <= 1.0 {
        bet - 1.0
    } else {
        to_call
    };
    let (total, most) = (
        wanted.max(bet + last_raise.max(1.0)),
        stack + (bet - to_call).max(0.0),
    );
    Ok(Some(if total >= most {
        (Action::AllIn, most)
    } else {
        (Action::Raise, total)
    }))
}
