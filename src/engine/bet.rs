//! The game of one bet. The bettor bets or checks, and after a bet the caller calls or folds.
//!
//! Take a bet of 50 into 100, with a hand that has 30% against the whole range, and 20% against the
//! 60% of it that calls. A check is worth 30. A bet wins 100 on the 40% that fold, and on the rest it
//! has 20% of 200 for its 50. That is 40 - 6 = 34, so betting gains 4.

use super::control::Control;
use super::estimate::Estimate;
use super::matchup::{Against, Effort, Matchup};
use super::solver::{Choices, Plays};

pub const BETTOR: usize = 0;
pub const CALLER: usize = 1;

/// Up to this many nanoseconds, every step goes through all the runouts.
const EXACT_STEP: f64 = 1e7;
/// Otherwise a step samples about this share of them, and at least so many.
const SAMPLED_SHARE: f64 = 1.0 / 128.0;
const MIN_SAMPLED_RUNOUTS: u64 = 4;
/// The steps of a round when they are sampled.
const SAMPLED_ROUND: u64 = 40;
/// Exact steps go on for this many nanoseconds, up to so many, even if fewer would do. The plays then
/// have fewer stray percents.
const EXACT_ROUND_WORK: f64 = 2e7;
const MAX_EXACT_ROUND: u64 = 400;
/// The most nanoseconds that a glance takes for a seat, unless one runout takes longer.
const GLANCE_WORK: f64 = 2e7;
/// The numbers of the samples that measure start here, apart from those that teach.
const MEASURING: u64 = 1 << 30;

/// A gain under this share of the pot is rounding.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stakes {
    /// Before the bet.
    pub pot: f64,
    pub bet: f64,
}

impl Stakes {
    /// What a player takes from a called bet with this equity, less their own chips.
    pub fn when_called(self, equity: f64) -> f64 {
        equity * (self.pot + 2.0 * self.bet) - self.bet
    }
}

/// What one class of hands can expect.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HandOutlook {
    /// The weight of its deals, and of those in which the opponent bets or calls.
    pub deals: f64,
    pub contested: f64,
    /// Against the whole range, and against the hands that bet or call.
    pub equity: Option<Estimate>,
    pub equity_contested: Option<Estimate>,
    /// Betting less checking, or calling less folding. A hand that never has the choice has none.
    pub gain: Option<f64>,
}

/// Some plays, measured.
#[derive(Clone, Debug)]
pub struct Assessed {
    /// By seat and then by class.
    pub hands: [Vec<HandOutlook>; 2],
    /// By seat, in chips.
    pub regrets: [f64; 2],
    /// What the bettor takes, and would take by always checking.
    pub value: f64,
    pub check_value: f64,
}

pub struct BetGame<'a> {
    pub matchup: &'a Matchup,
    pub stakes: Stakes,
    /// By seat.
    pub is_fixed: [bool; 2],
    pub control: &'a Control,
}

impl BetGame<'_> {
    fn outlooks(&self, seat: usize, plays: &Plays, effort: Effort) -> Option<Vec<HandOutlook>> {
        let against = self
            .matchup
            .against(seat, &plays[1 - seat], effort, self.control)?;
        let classes = self.matchup.ranges[seat].classes.iter();
        let outlook = |(against, class): (Against, &super::SuitClass)| {
            let weight = class.weight * class.hands as f64;
            HandOutlook {
                deals: weight * against.whole.weight,
                contested: weight * against.part.weight.min(against.whole.weight),
                equity: against.whole.equity,
                equity_contested: against.part.equity,
                gain: self.gain(seat, against),
            }
        };
        Some(against.into_iter().zip(classes).map(outlook).collect())
    }

    fn gain(&self, seat: usize, Against { whole, part }: Against) -> Option<f64> {
        let when_called = part
            .equity
            .map(|equity| self.stakes.when_called(equity.mean));
        if seat == CALLER {
            return when_called;
        }
        let checking = self.stakes.pot * whole.equity?.mean;
        let calls = (part.weight / whole.weight).min(1.0);
        let called = if calls > 0.0 {
            calls * when_called?
        } else {
            0.0
        };
        Some((1.0 - calls) * self.stakes.pot + called - checking)
    }

    /// The seat's best play against the other's. A hand that gains nothing checks or folds.
    pub fn best_reply(&self, seat: usize, plays: &Plays) -> Option<Vec<f64>> {
        let outlooks = self.outlooks(seat, plays, Effort::Full { number: 0 })?;
        let gains = |hand: &HandOutlook| {
            hand.gain
                .is_some_and(|gain| gain > ROUNDING * self.stakes.pot)
        };
        Some(outlooks.iter().map(|hand| f64::from(gains(hand))).collect())
    }

    /// A quick assessment, to show while the run goes on. No cancelling stops it.
    pub fn glance(&self, plays: &Plays) -> Assessed {
        let control = Control {
            cancel: super::Cancel::new(),
            threads: 1,
            ..*self.control
        };
        let runouts = ((GLANCE_WORK / self.matchup.cost().per_runout) as u64).max(1);
        let game = BetGame {
            control: &control,
            ..*self
        };
        game.assess_with(plays, Effort::Sample { runouts, number: 0 })
            .expect("nothing cancels it")
    }

    fn assess_with(&self, plays: &Plays, effort: Effort) -> Option<Assessed> {
        let hands = [
            self.outlooks(BETTOR, plays, effort)?,
            self.outlooks(CALLER, plays, effort)?,
        ];
        let all_deals: f64 = hands[BETTOR].iter().map(|hand| hand.deals).sum();
        let mean = |seat: usize, of_hand: &dyn Fn(&HandOutlook, f64) -> f64| {
            let hands = hands[seat].iter().zip(&plays[seat]);
            hands.map(|(hand, &play)| of_hand(hand, play)).sum::<f64>() / all_deals
        };
        let regret_of = |seat| {
            mean(seat, &|hand, play| {
                let gain = weighted_gain(seat, hand);
                gain.max(0.0) - play * gain
            })
        };
        let check_value = self.stakes.pot
            * mean(BETTOR, &|hand, _| {
                hand.deals * hand.equity.map_or(0.5, |equity| equity.mean)
            });
        Some(Assessed {
            regrets: [regret_of(BETTOR), regret_of(CALLER)],
            value: check_value + mean(BETTOR, &|hand, play| play * weighted_gain(BETTOR, hand)),
            check_value,
            hands,
        })
    }

    fn runouts_per_step(&self) -> u64 {
        let cost = self.matchup.cost();
        if self.is_noisy() {
            ((SAMPLED_SHARE * cost.runouts as f64) as u64).max(MIN_SAMPLED_RUNOUTS)
        } else {
            cost.runouts
        }
    }
}

/// The hand's gain, times the weight of the deals in which it has the choice.
fn weighted_gain(seat: usize, hand: &HandOutlook) -> f64 {
    hand.gain.unwrap_or(0.0)
        * if seat == BETTOR {
            hand.deals
        } else {
            hand.contested
        }
}

impl Choices for BetGame<'_> {
    type Assessment = Assessed;

    fn turns(&self) -> Vec<Vec<usize>> {
        vec![vec![BETTOR], vec![CALLER]]
    }

    fn is_noisy(&self) -> bool {
        let cost = self.matchup.cost();
        !self.matchup.is_exact()
            || (cost.runouts > MIN_SAMPLED_RUNOUTS && cost.in_all() > EXACT_STEP)
    }

    fn pace(&self) -> (f64, u64) {
        let step = 2.0 * self.runouts_per_step() as f64 * self.matchup.cost().per_runout;
        let exact_round = ((EXACT_ROUND_WORK / step) as u64).min(MAX_EXACT_ROUND);
        (
            step,
            if self.is_noisy() {
                SAMPLED_ROUND
            } else {
                exact_round
            },
        )
    }

    fn gains(&self, players: &[usize], plays: &Plays, step: u64) -> Option<Vec<Vec<f64>>> {
        if self.control.cancel.is_cancelled() {
            return None;
        }
        let of_seat = |&seat: &usize| {
            let effort = Effort::Sample {
                runouts: self.runouts_per_step(),
                number: step,
            };
            Some(
                self.outlooks(seat, plays, effort)?
                    .iter()
                    .map(|hand| weighted_gain(seat, hand))
                    .collect(),
            )
        };
        players.iter().map(of_seat).collect()
    }

    fn assess(&self, plays: &Plays, round: u64) -> Option<Assessed> {
        self.assess_with(
            plays,
            Effort::Full {
                number: MEASURING + round,
            },
        )
    }

    fn regret(&self, assessed: &Assessed) -> f64 {
        let free = [BETTOR, CALLER]
            .into_iter()
            .filter(|&seat| !self.is_fixed[seat]);
        free.map(|seat| assessed.regrets[seat]).fold(0.0, f64::max)
    }
}
