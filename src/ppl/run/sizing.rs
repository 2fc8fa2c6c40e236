//! From what a file asks for to a legal action. All amounts are in big blinds.
//!
//! Say that we have 40, and face a raise to 3 before the flop with 4.5 in the pot. `RaisePot` calls
//! the 3 and adds the 7.5 that is then in the pot, for a total of 10.5. `RaiseTo 4` becomes 5, as
//! a raise must be as large as the last one, which was by 2. `RaiseTo 90` is all in for 40.
//!
//! The amounts are read as symbols and not from the hand, since a user may have set them.

use super::interpreter::Turn;
use crate::betting::Limit;
use crate::error::Result;
use crate::game::Street;
use crate::ppl::action::{self, Action, Intention, RaiseSize};
use crate::ppl::program::RaiseUnit;

pub struct LegalAction {
    pub action: Action,
    /// The total of a raise, or the cost of a call.
    pub amount: f64,
}

impl LegalAction {
    const fn free(action: Action) -> Self {
        Self {
            action,
            amount: 0.0,
        }
    }
}

impl Turn<'_> {
    /// The nearest thing to the intention that the table allows.
    pub(super) fn legal_action(&mut self, intention: Intention) -> Result<LegalAction> {
        Ok(match intention {
            Intention::CheckOrFold if self.amount_to_call() > 0.0 => {
                LegalAction::free(Action::Fold)
            }
            Intention::CheckOrFold => LegalAction::free(Action::Check),
            Intention::Call => self.check_or_call(),
            Intention::Raise(size) => self.raise(size)?,
        })
    }

    fn amount_to_call(&mut self) -> f64 {
        self.table_value(self.file.implied.amount_to_call)
    }

    fn check_or_call(&mut self) -> LegalAction {
        let to_call = self.amount_to_call();
        if to_call <= 0.0 {
            return LegalAction::free(Action::Check);
        }
        LegalAction {
            action: Action::Call,
            amount: to_call.min(self.table_value(self.file.implied.stack_size)),
        }
    }

    fn raise(&mut self, size: RaiseSize) -> Result<LegalAction> {
        let implied = self.file.implied;
        let to_call = self.amount_to_call();
        let stack = self.table_value(implied.stack_size);
        let bet = self.table_value(implied.bet_size);
        if stack <= to_call || !self.may_raise() {
            return Ok(self.check_or_call());
        }

        let reach = stack + (bet - to_call).max(0.0);
        let wanted = match size {
            RaiseSize::Minimum => 0.0,
            RaiseSize::AllIn => reach,
            RaiseSize::To(total) => self.all_in_if_committed(total, reach)?,
            RaiseSize::PotShare(share) => {
                let total = self.pot_raise(share);
                self.all_in_if_committed(total, reach)?
            }
        };
        let hand = self.situation.table.hand;
        let least = bet + hand.least_increase().in_units();
        let most = match hand.stakes.limit {
            Limit::No => reach,
            Limit::Pot => self.pot_raise(1.0).max(least),
            Limit::Fixed => least,
        };

        let total = wanted.max(least).min(most).min(reach);
        let action = if total == reach {
            Action::AllIn
        } else {
            Action::Raise
        };
        Ok(LegalAction {
            action,
            amount: total,
        })
    }

    fn may_raise(&mut self) -> bool {
        let implied = self.file.implied;
        let table = self.situation.table;
        // The raises so far decide the least size of the next, so they count as read.
        if self.situation.is_as_set && table.street() == Street::Preflop {
            self.read(implied.raises);
        }
        let faces_lone_all_in = self.amount_to_call() > 0.0
            && self.table_value(implied.opponent_is_all_in) != 0.0
            && self.table_value(implied.opponents) == 1.0;
        !faces_lone_all_in && table.hand.raises(table.us).is_ok()
    }

    /// A file can ask that a raise of much of the stack be made all in.
    fn all_in_if_committed(&mut self, total: f64, reach: f64) -> Result<f64> {
        let Some(function) = self.file.program.entry_points.all_in_ratio else {
            return Ok(total);
        };
        let threshold = self.call(function)? * reach;
        let already_in = reach - self.table_value(self.file.implied.stack_size);
        let is_committed = total >= threshold && already_in < threshold;
        Ok(if is_committed { reach } else { total })
    }

    /// The total after raising by this share of the pot.
    fn pot_raise(&mut self, share: f64) -> f64 {
        let bet = self.table_value(self.file.implied.bet_size);
        bet + share * (self.table_value(self.file.implied.pot_size) + self.amount_to_call())
    }

    /// The value of `RaiseBy`, which is the total to raise to.
    pub(super) fn raise_by(&mut self, amount: f64, unit: RaiseUnit) -> f64 {
        let total = match unit {
            RaiseUnit::BigBlinds => self.table_value(self.file.implied.bet_size) + amount,
            RaiseUnit::PercentOfPot => self.pot_raise(amount / 100.0),
        };
        // Zero and the numbers below it would mean something else.
        if total > 0.0 { total } else { action::RAISE }
    }
}
