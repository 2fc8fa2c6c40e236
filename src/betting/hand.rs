//! The state of a hand, and whose turn it is.
//!
//! After raises to 3 and to 10, the largest increase is 7, so the least raise is to 17. A player
//! with only 12 may still go all in. That is no full raise, so whoever made it 10 may then only call
//! or fold, unless somebody else raises too.

use std::ops::RangeInclusive;

use super::action::{ActionKind, Move, Played};
use super::chips::{Chips, Limit, Stakes};
use super::position::Position;
use crate::game::Street;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stack {
    pub behind: Chips,
    /// The total on this street, with any blind.
    pub bet: Chips,
    /// All that was put in during the hand, with the ante.
    pub invested: Chips,
    pub has_folded: bool,
    /// The highest total when the player last acted on this street.
    pub(super) acted_at: Option<Chips>,
}

impl Stack {
    /// Before the blinds and the ante.
    pub fn at_start(self) -> Chips {
        self.behind + self.invested
    }

    /// The highest total that the player can reach on this street.
    pub fn reach(self) -> Chips {
        self.behind + self.bet
    }

    pub fn is_all_in(self) -> bool {
        !self.has_folded && self.behind == Chips::ZERO
    }

    pub(super) fn can_act(self) -> bool {
        !self.has_folded && self.behind > Chips::ZERO
    }

    /// Puts in this much, or all that is left.
    fn pay(&mut self, amount: Chips) -> Chips {
        let paid = amount.min(self.behind);
        self.behind -= paid;
        self.invested += paid;
        paid
    }

    fn bet_up_to(&mut self, total: Chips) {
        let paid = self.pay(total - self.bet);
        self.bet += paid;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    ToAct(Position),
    /// There will be more betting on the next street.
    StreetOver,
    /// One player is left, or there is a showdown once the board is complete.
    HandOver,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Betting {
    pub stakes: Stakes,
    /// By position.
    stacks: Vec<Stack>,
    street: Street,
    stage: Stage,
    history: Vec<Played>,
    /// The highest total on this street.
    pub(super) high: Chips,
    /// The largest bet or raise on this street, and so the least by which the next may raise.
    pub(super) increase: Chips,
    /// The bets and raises of full size on this street. The big blind is the first.
    pub(super) full_bets: usize,
    /// Chips in the main pot that no player put there.
    pub dead_money: Chips,
}

impl Betting {
    /// A hand with its antes and blinds posted. There are two stacks or more, by position.
    pub fn new(stakes: Stakes, stacks: impl IntoIterator<Item = Chips>) -> Self {
        let mut hand = Self {
            stakes,
            stacks: Vec::new(),
            street: Street::Preflop,
            stage: Stage::HandOver,
            history: Vec::new(),
            high: Chips::ZERO,
            increase: Chips::ZERO,
            full_bets: 0,
            dead_money: Chips::ZERO,
        };
        hand.restart(stacks);
        hand
    }

    /// Starts another hand in the same memory.
    pub fn restart(&mut self, stacks: impl IntoIterator<Item = Chips>) {
        self.stacks.clear();
        for behind in stacks {
            let mut stack = Stack {
                behind,
                ..Stack::default()
            };
            stack.pay(self.stakes.ante);
            self.stacks.push(stack);
        }
        let big_blind = Position::big_blind(self.players());
        let small_blind = Position::small_blind(self.players());
        self.stacks[small_blind.0].bet_up_to(Chips::SMALL_BLIND);
        self.stacks[big_blind.0].bet_up_to(Chips::BIG_BLIND);

        self.street = Street::Preflop;
        self.history.clear();
        // A big blind who is all in for less sets a lower price, which is how a PHH log is replayed.
        self.high = self.stacks[small_blind.0]
            .bet
            .max(self.stacks[big_blind.0].bet);
        self.increase = Chips::BIG_BLIND;
        self.full_bets = 1;
        self.dead_money = Chips::ZERO;
        self.stage = self.stage_after(big_blind);
    }

    pub fn players(&self) -> usize {
        self.stacks.len()
    }

    pub fn street(&self) -> Street {
        self.street
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn history(&self) -> &[Played] {
        &self.history
    }

    pub fn stack(&self, position: Position) -> Stack {
        self.stacks[position.0]
    }

    pub fn stacks(&self) -> &[Stack] {
        &self.stacks
    }

    /// The highest total on this street.
    pub fn high_bet(&self) -> Chips {
        self.high
    }

    /// The players who have not folded, from the button's left.
    pub fn in_hand(&self) -> impl DoubleEndedIterator<Item = Position> + Clone {
        Position::all(self.players()).filter(|&position| !self.stack(position).has_folded)
    }

    /// Makes a [legal](Self::nearest_legal) move for the player whose turn it is.
    pub fn play(&mut self, position: Position, chosen: Move) {
        let kind = match chosen {
            Move::Fold => ActionKind::Fold,
            Move::Call if self.to_call(position) == Chips::ZERO => ActionKind::Check,
            Move::Call => ActionKind::Call,
            Move::RaiseTo(_) if self.high == Chips::ZERO => ActionKind::Bet,
            Move::RaiseTo(_) => ActionKind::Raise,
        };
        let is_least = chosen == Move::RaiseTo(self.high + self.increase);

        if let Move::RaiseTo(total) = chosen {
            let by = total - self.high;
            self.full_bets += usize::from(by >= self.increase);
            self.increase = self.increase.max(by);
            self.high = total;
        }
        let stack = &mut self.stacks[position.0];
        match chosen {
            Move::Fold => stack.has_folded = true,
            Move::Call | Move::RaiseTo(_) => stack.bet_up_to(self.high),
        }
        stack.acted_at = Some(self.high);

        self.history.push(Played {
            street: self.street,
            position,
            kind,
            total: stack.bet,
            is_all_in: stack.is_all_in(),
            is_least,
        });
        self.stage = self.stage_after(position);
    }

    /// Goes on from a street that is over.
    pub fn start_next_street(&mut self) {
        self.street = self.street.next().unwrap_or(Street::River);
        for stack in &mut self.stacks {
            stack.bet = Chips::ZERO;
            stack.acted_at = None;
        }
        self.high = Chips::ZERO;
        self.increase = self.stakes.bet_on(self.street);
        self.full_bets = 0;
        self.stage = self.stage_after(Position::button(self.players()));
    }

    /// The hand as it stood before the action at this index of its history.
    pub fn before_action(&self, index: usize) -> Self {
        let mut hand = Self::new(
            self.stakes,
            self.stacks.iter().map(|stack| stack.at_start()),
        );
        for (done, played) in self.history[..=index].iter().enumerate() {
            while hand.street != played.street {
                hand.start_next_street();
            }
            if done < index {
                hand.play(played.position, played.as_move());
            }
        }
        hand
    }

    /// Changes what a player has behind, as if they had started with that much more or less.
    pub fn set_behind(&mut self, position: Position, behind: Chips) {
        self.stacks[position.0].behind = behind;
    }

    fn stage_after(&self, last: Position) -> Stage {
        if self.in_hand().count() < 2 {
            return Stage::HandOver;
        }
        let able = self.stacks.iter().filter(|stack| stack.can_act()).count();

        let mut position = last;
        for _ in 0..self.players() {
            position = position.next(self.players());
            let stack = self.stack(position);
            // A player who is alone against all-ins has only to answer them.
            let is_due = if able > 1 {
                stack.acted_at != Some(self.high)
            } else {
                self.in_hand()
                    .any(|other| self.stack(other).bet > stack.bet)
            };
            if stack.can_act() && is_due {
                return Stage::ToAct(position);
            }
        }

        if able > 1 && self.street != Street::River {
            Stage::StreetOver
        } else {
            Stage::HandOver
        }
    }
}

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
