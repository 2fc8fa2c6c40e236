//! What the player to act may do.
//!
//! After raises to 3 and to 10, the largest increase is 7, so the least raise is to 17. A player
//! with only 12 may still go all in. That is no full raise, so whoever made it 10 may then only call
//! or fold, unless somebody else raises too.

use std::ops::RangeInclusive;

use super::action::Move;
use super::chips::Chips;
use super::hand::Betting;
use super::position::Position;
use super::stakes::Limit;

/// The bets and raises that a street of fixed limit may have.
const CAP: usize = 4;

/// Why a player may not raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRaise {
    CallTakesStack,
    NobodyCanAnswer,
    NotReopened,
    Capped,
}

impl NoRaise {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::CallTakesStack => "a call takes the whole stack",
            Self::NobodyCanAnswer => "no opponent has chips to answer it",
            Self::NotReopened => "an all-in of less than a full raise does not reopen the betting",
            Self::Capped => "fixed limit allows four bets on a street",
        }
    }
}

impl Betting {
    /// At most the player's stack.
    pub fn to_call(&self, position: Position) -> Chips {
        let stack = self.stack(position);
        (self.high - stack.bet).min(stack.behind)
    }

    /// All the chips that have been put in.
    pub fn pot(&self) -> Chips {
        self.dead_money + self.stacks().iter().map(|stack| stack.invested).sum()
    }

    pub fn bets_on_street(&self) -> Chips {
        self.stacks().iter().map(|stack| stack.bet).sum()
    }

    /// The part of those bets that this player has too few chips to match.
    pub fn bets_beyond_reach(&self, position: Position) -> Chips {
        let reach = self.stack(position).reach();
        let excess = self
            .stacks()
            .iter()
            .map(|stack| stack.bet.max(reach) - reach);
        excess.sum()
    }

    /// The total after raising by this share of the pot, with the player's call in it.
    pub fn pot_raise(&self, position: Position, share: f64) -> Chips {
        let after_call = self.pot() + self.to_call(position);
        self.high + Chips::from_units(share * after_call.in_units())
    }

    /// The least by which a player may raise without being all in.
    pub fn least_increase(&self) -> Chips {
        self.increase
    }

    /// The totals to which the player may bet or raise.
    pub fn raises(&self, position: Position) -> Result<RangeInclusive<Chips>, NoRaise> {
        let stack = self.stack(position);
        let can_answer =
            |other: Position| other != position && self.stack(other).reach() > self.high;
        if stack.reach() <= self.high {
            return Err(NoRaise::CallTakesStack);
        }
        if !self.in_hand().any(can_answer) {
            return Err(NoRaise::NobodyCanAnswer);
        }
        if stack
            .acted_at
            .is_some_and(|then| self.high - then < self.increase)
        {
            return Err(NoRaise::NotReopened);
        }

        let least = self.high + self.increase;
        let most = match self.stakes.limit {
            Limit::No => stack.reach(),
            Limit::Pot => self.pot_raise(position, 1.0).max(least),
            Limit::Fixed if self.full_bets >= CAP => return Err(NoRaise::Capped),
            Limit::Fixed => least,
        };
        Ok(least.min(stack.reach())..=most.min(stack.reach()))
    }

    /// The legal move that is nearest to this one. Nobody folds when a check is free.
    pub fn nearest_legal(&self, position: Position, wanted: Move) -> Move {
        match wanted {
            Move::Fold if self.to_call(position) > Chips::ZERO => Move::Fold,
            Move::Fold | Move::Call => Move::Call,
            Move::RaiseTo(total) => match self.raises(position) {
                Ok(totals) => Move::RaiseTo(total.clamp(*totals.start(), *totals.end())),
                Err(_) => Move::Call,
            },
        }
    }
}
