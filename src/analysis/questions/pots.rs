//! What a simulation says of side pots and of two boards.

use serde::{Deserialize, Serialize};

use crate::analysis::spot::AllIn;
use crate::engine::{Contest, Prizes, Tally};

/// The main pot or a side pot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PotResult {
    /// Its chips.
    pub amount: f64,
    /// The players who can win it, counted from 1.
    pub players: Vec<usize>,
    /// For each of those players, their mean share of it.
    pub equities: Vec<f64>,
}

/// How the chips at a table are shared out.
#[derive(Clone, Debug)]
pub(super) struct Payouts {
    pub prizes: Prizes,
    pub all_in: Option<AllIn>,
}

/// A player's mean stack after the hand.
pub(super) struct ExpectedChips {
    pub mean: f64,
    pub std_error: f64,
}

impl Payouts {
    /// There are none without stacks.
    pub fn pots(&self, tally: &Tally) -> Vec<PotResult> {
        let mut results = Vec::new();
        for (number, pot) in self
            .all_in
            .iter()
            .flat_map(|all_in| &all_in.pots)
            .enumerate()
        {
            let seats = pot.contestants.iter().map(|position| position.0);
            let equity = |seat| self.equity_over(tally, seat, |contest| contest.pot == number);
            results.push(PotResult {
                amount: pot.amount.in_units(),
                players: seats.clone().map(|seat| seat + 1).collect(),
                equities: seats.map(equity).collect(),
            });
        }
        results
    }

    /// The seat's equity on each board, where there are two.
    pub fn board_equities(&self, tally: &Tally, seat: usize) -> Vec<f64> {
        if self.prizes.boards() == 1 {
            return Vec::new();
        }
        let equity = |board| self.equity_over(tally, seat, |contest| contest.board == board);
        (0..self.prizes.boards()).map(equity).collect()
    }

    pub fn chips(&self, tally: &Tally, seat: usize) -> Option<ExpectedChips> {
        let all_in = self.all_in.as_ref()?;
        Some(ExpectedChips {
            mean: all_in.uncalled[seat] + tally.equity(seat) * all_in.contested(),
            std_error: tally.std_error(seat) * all_in.contested(),
        })
    }

    /// The seat's mean share of the chips in some of the contests.
    fn equity_over(&self, tally: &Tally, seat: usize, is_wanted: impl Fn(&Contest) -> bool) -> f64 {
        let mut taken = 0.0;
        let mut at_stake = 0.0;
        for contest in self.prizes.contests().filter(is_wanted) {
            // A main pot can be too small a part of the whole to tell from nothing.
            let fraction = self.prizes.fraction(contest).max(f64::EPSILON);
            taken += fraction * tally.equity_in(&self.prizes, contest, seat);
            at_stake += fraction;
        }
        taken / at_stake
    }
}
