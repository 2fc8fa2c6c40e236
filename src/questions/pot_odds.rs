//! Whether a call pays.
//!
//! One calls with a hand, so only a caller who has one hand gets a verdict. For a range, the answer
//! is how much of it can call.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::equity::EquityOptions;
use super::hands::{EquityCut, StudiedRange};
use crate::engine::{Estimate, Goal, Precision, Table};
use crate::error::{Error, Result};
use crate::hands::HandSet;
use crate::spot::{BindOptions, BoundSpot, Context, Run, Seat, Spot};
use crate::{limits, text};

/// A call that is still too close at this margin is left so. It gains or loses a ten-thousandth of the pot.
const FINEST_MARGIN: f64 = 0.000_05;

/// Each further sample has a margin this many times as narrow.
const NARROWING: f64 = 3.2;

/// Of a range with more hands than this, [`STANDING_IN`] stand for them all, to within a point.
const MAX_CUT_HANDS: u64 = 300_000;
const STANDING_IN: usize = 20_000;

/// The price of calling all-in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PotOdds {
    /// The pot before the call, with the bet in it.
    pub pot: f64,
    /// The cost of calling.
    pub call: f64,
    /// The equity at which calling neither gains nor loses.
    pub break_even: f64,
    /// The player who faces the call, counted from 1.
    pub player: usize,
    /// What that player should do. A range has no verdict.
    pub verdict: Option<Verdict>,
    /// For a range, the share of it whose hands have the equity to call, by weight.
    pub calling_share: Option<f64>,
}

/// What a hand should do when it faces an all-in call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// Its equity is above the break-even.
    Call,
    /// Its equity is below it.
    Fold,
    /// Its equity is at the break-even, as far as the run can tell.
    TooClose,
}

impl Spot {
    /// Whether this player should call all in. `pot` has the bet in it, and `call` is the cost of calling.
    pub fn pot_odds(
        &self,
        caller: Seat,
        pot: f64,
        call: f64,
        run: impl Into<Run>,
    ) -> Result<PotOdds> {
        let equities = self.ask(run.into(), BindOptions::default(), |spot, goal, context| {
            let odds = PotOdds::new(&spot, caller, pot, call)?;
            EquityOptions::new(spot, Some(odds), goal, context)
        })?;
        Ok(equities.pot_odds.expect("the question had pot odds"))
    }
}

impl PotOdds {
    pub(crate) fn new(spot: &BoundSpot, caller: Seat, pot: f64, call: f64) -> Result<Self> {
        spot.check_seat(caller)?;
        if spot.all_in.is_some() {
            return Err(Error::in_option(
                "call",
                "with stacks every player is all in already; give stacks or a call",
            ));
        }
        check_amount("pot", pot)?;
        check_amount("call", call)?;
        Ok(Self {
            pot,
            call,
            break_even: call / (pot + call),
            player: caller.number(),
            verdict: (spot.live_combos(caller) == 1).then_some(Verdict::TooClose),
            calling_share: None,
        })
    }

    pub(super) fn caller(self) -> Seat {
        Seat(self.player - 1)
    }

    /// The mean gain from calling with this equity.
    pub fn call_value(self, equity: f64) -> f64 {
        equity * (self.pot + self.call) - self.call
    }

    /// Gives a caller with one hand the verdict for this equity.
    pub(super) fn judge(&mut self, equity: Estimate) {
        self.verdict = self.verdict.map(|_| match equity.side_of(self.break_even) {
            Some(Ordering::Greater) => Verdict::Call,
            Some(Ordering::Less) => Verdict::Fold,
            Some(Ordering::Equal) | None => Verdict::TooClose,
        });
    }

    /// The goal for a further run, if this sampled equity leaves the verdict open.
    pub(super) fn sharper_goal(self, goal: Goal, equity: Estimate) -> Option<Goal> {
        let margin = goal.precision()?.headline.min(equity.margin());
        let is_open = self.verdict == Some(Verdict::TooClose) && margin > FINEST_MARGIN;
        is_open.then(|| {
            goal.with_precision(|_| Precision::of((margin / NARROWING).max(FINEST_MARGIN)))
        })
    }

    /// The share of the caller's range that has the equity to call.
    pub(super) fn share_that_calls(
        self,
        spot: &BoundSpot,
        table: &Table,
        context: &Context,
    ) -> Result<f64> {
        let mut range = StudiedRange::new(spot, table.clone(), self.caller());
        if range.live.count() > MAX_CUT_HANDS {
            let hands = range.live.spread(STANDING_IN, 0.5).map(|hand| (hand, 1.0));
            range.live = HandSet::listed(range.live.layout().cards(), hands);
        }
        let cut = EquityCut::new(self.break_even, &context.control)?;
        Ok(cut
            .apply(&range, std::iter::empty(), Some(context.seed), &mut |_| {})?
            .share)
    }
}

pub(super) fn check_amount(option: &'static str, amount: f64) -> Result<()> {
    if amount > 0.0 && amount <= limits::CHIPS as f64 {
        return Ok(());
    }
    Err(Error::in_option(
        option,
        format!(
            "must be an amount above zero, and at most {}",
            text::grouped(limits::CHIPS)
        ),
    ))
}
