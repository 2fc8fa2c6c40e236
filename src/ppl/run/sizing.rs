//! From what a file asks for to a legal action. All amounts are in big blinds.
//!
//! Say that we have 40, and face a raise to 3 before the flop with 4.5 in the pot. `RaisePot` calls
//! the 3 and adds the 7.5 that is then in the pot, for a total of 10.5. `RaiseTo 4` becomes 5, as
//! a raise must be as large as the last one, which was by 2. `RaiseTo 90` is all in for 40.

use super::table::TableReader;
use crate::ppl::action::{self, Action, Intention, RaiseSize};
use crate::ppl::program::RaiseUnit;
use crate::ppl::scenario::{BIG_BLIND, TableSymbol};

pub struct LegalAction {
    pub action: Action,
    /// The total of a raise, or the cost of a call.
    pub amount: f64,
}

impl LegalAction {
    const CHECK: Self = Self {
        action: Action::Check,
        amount: 0.0,
    };
    const FOLD: Self = Self {
        action: Action::Fold,
        amount: 0.0,
    };

    /// The nearest thing to the intention that the table allows.
    pub fn of(intention: Intention, table: &mut TableReader) -> Self {
        match intention {
            Intention::CheckOrFold if faces_bet(table) => Self::FOLD,
            Intention::CheckOrFold => Self::CHECK,
            Intention::Call => Self::check_or_call(table),
            Intention::Raise(size) => Self::raise(size, table),
        }
    }

    fn check_or_call(table: &mut TableReader) -> Self {
        if !faces_bet(table) {
            return Self::CHECK;
        }
        let to_call = table.get(TableSymbol::AmountToCall);
        Self {
            action: Action::Call,
            amount: to_call.min(table.get(TableSymbol::StackSize)),
        }
    }

    fn raise(size: RaiseSize, table: &mut TableReader) -> Self {
        let wanted = match size {
            RaiseSize::Minimum => 0.0,
            RaiseSize::AllIn => f64::INFINITY,
            RaiseSize::To(total) => total,
            RaiseSize::PotShare(share) => pot_raise(share, table),
        };
        let to_call = table.get(TableSymbol::AmountToCall);
        let stack = table.get(TableSymbol::StackSize);
        let bet = table.get(TableSymbol::BetSize);
        if stack <= to_call || faces_lone_all_in(table) {
            return Self::check_or_call(table);
        }

        let least = bet + last_raise(table).max(BIG_BLIND);
        let already_in = (bet - to_call).max(0.0);
        let most = stack + already_in;
        let total = wanted.max(least);
        if total >= most {
            Self {
                action: Action::AllIn,
                amount: most,
            }
        } else {
            Self {
                action: Action::Raise,
                amount: total,
            }
        }
    }
}

fn faces_bet(table: &mut TableReader) -> bool {
    table.get(TableSymbol::AmountToCall) > 0.0
}

/// Whether nobody is left who could answer a raise.
fn faces_lone_all_in(table: &mut TableReader) -> bool {
    faces_bet(table)
        && table.get(TableSymbol::OpponentIsAllin) != 0.0
        && table.get(TableSymbol::Opponents) == 1.0
}

/// By how much the last raise was. A scenario tells that only for a first raise over the blind,
/// so otherwise the amount to call stands in for it.
fn last_raise(table: &mut TableReader) -> f64 {
    if table.is_preflop() && table.get(TableSymbol::Raises) <= 1.0 {
        table.get(TableSymbol::BetSize) - BIG_BLIND
    } else {
        table.get(TableSymbol::AmountToCall)
    }
}

/// The total after raising by this share of the pot.
fn pot_raise(share: f64, table: &mut TableReader) -> f64 {
    let bet = table.get(TableSymbol::BetSize);
    let pot_after_call = table.get(TableSymbol::PotSize) + table.get(TableSymbol::AmountToCall);
    bet + share * pot_after_call
}

/// The value of `RaiseBy`, which is the total to raise to.
pub fn raise_by(amount: f64, unit: RaiseUnit, table: &mut TableReader) -> f64 {
    let total = match unit {
        RaiseUnit::BigBlinds => table.get(TableSymbol::BetSize) + amount,
        RaiseUnit::PercentOfPot => pot_raise(amount / 100.0, table),
    };
    // Zero and the numbers below it would mean something else.
    if total > 0.0 { total } else { action::RAISE }
}
