//! Sampling a setup, with as many trials for each deal as reach a given error soonest.
//!
//! Drawing hands from ranges can cost far more than dealing a board in lanes, so it pays to play
//! each deal out several times. Those trials share their hands, and more of them do nothing for
//! the part of the error that comes from the hands. As in any two-stage sample, the best number is
//!
//! ```text
//! sqrt(variance from the cards to come / variance from the hands * cost of a deal / cost of a trial)
//! ```
//!
//! If the cards to come give 4 times the variance, and a deal costs as much as 9 trials, that is 6.

use super::dealer::Dealer;
use super::trials::{LARGEST_GROUP, PlayTrials};
use crate::cards::{Card, CardSet};
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::cost;
use crate::engine::setup::Setup;
use crate::error::Result;
use crate::lanes::{RandomStream, WIDTH};

/// Nanoseconds to draw one card in all lanes from a full deck.
const DRAW_CARD: f64 = 20.0;
/// Nanoseconds more for each card that is gone from the deck.
const STEP_PAST_CARD: f64 = 1.2;
/// Nanoseconds to put one card of a deal into its lane.
const PACK_CARD: f64 = 1.5;
/// Nanoseconds to add a group to its cell.
const RECORD_CELL: f64 = 150.0;

/// The ratio of the variances is only measured for a run of at least this many trials.
const WORTH_CALIBRATING: u64 = 100_000;
/// What it is taken to be otherwise.
const USUAL_VARIANCE_RATIO: f64 = 2.0;
/// Four batches of the largest groups.
const CALIBRATION_TRIALS: u64 = 4 * WIDTH as u64 * LARGEST_GROUP;
/// So few trials measure a correlation roughly, so it is not believed beyond these bounds.
const LEAST_CORRELATION: f64 = 0.01;
const MOST_CORRELATION: f64 = 0.9;
/// Groups that all agree prove little, so their error is taken as at least this over their number.
const UNSEEN_EVENTS: f64 = 1.5;
/// Keeps a division finite when every trial has the same winner.
const LEAST_VARIANCE: f64 = 1e-12;

/// What a sampler will be asked for.
#[derive(Clone, Copy)]
pub struct SamplerUse {
    /// About how many trials in all.
    pub expected_trials: u64,
    /// How many of the setup's first draws get their hands from the caller.
    pub given_draws: usize,
    /// Whether the trials are sorted into cells.
    pub is_partitioned: bool,
}

pub struct Sampler {
    setup: Setup,
    dealer: Dealer,
    /// Trials for each deal.
    group: u64,
    /// Counted nanoseconds for one trial, with its part of the deal.
    pub work: f64,
}

impl Sampler {
    pub fn new(setup: Setup, usage: SamplerUse, control: &Control) -> Result<Self> {
        let dealt_draws = &setup.draws[usage.given_draws..];
        let dealer = Dealer::new(dealt_draws, usage.expected_trials, &control.cancel)?;

        let missing_cards: usize = setup.missing.values().sum();
        let trial_work = trial_work(&setup, missing_cards);
        let recording = if usage.is_partitioned {
            RECORD_CELL
        } else {
            0.0
        };
        let deal_work = dealer.work_per_deal + setup.drawn_cards() as f64 * PACK_CARD + recording;

        let mut sampler = Self {
            setup,
            dealer,
            group: LARGEST_GROUP,
            work: 0.0,
        };
        if missing_cards == 0 {
            // A second trial would only repeat the first.
            sampler.group = 1;
        } else if deal_work > 0.0 {
            let variance_ratio = sampler.variance_ratio(usage, control);
            let best = (variance_ratio * deal_work / trial_work).sqrt().round();
            sampler.group = (best as u64).clamp(1, LARGEST_GROUP);
        }
        sampler.work = trial_work + deal_work / sampler.group as f64;
        Ok(sampler)
    }

    /// How many times more of the variance comes from the cards to come than from the hands.
    ///
    /// Groups of `n` trials with correlation `r` have `1 + (n - 1) * r` times the variance of
    /// independent trials. A short run gives `r`, which is the hands' share of the variance.
    fn variance_ratio(&self, usage: SamplerUse, control: &Control) -> f64 {
        let is_plain_run = usage.given_draws == 0 && !usage.is_partitioned;
        if !is_plain_run || usage.expected_trials < WORTH_CALIBRATING {
            return USUAL_VARIANCE_RATIO;
        }
        let mut stream = RandomStream::for_calibration();
        let Some(Tallies { whole, .. }) =
            self.run(&mut stream, CALIBRATION_TRIALS, &[], None, control)
        else {
            // The run was cancelled, so any answer will do.
            return USUAL_VARIANCE_RATIO;
        };

        let least_error = UNSEEN_EVENTS / whole.effective_groups();
        let mut measured = 0.0;
        let mut if_independent = 0.0;
        for seat in 0..self.setup.seats {
            let equity = whole.equity(seat);
            measured += whole.measured_error(seat).max(least_error).powi(2);
            if_independent += equity * (1.0 - equity) / CALIBRATION_TRIALS as f64;
        }

        let inflation = measured / f64::max(if_independent, LEAST_VARIANCE);
        let correlation = (inflation - 1.0) / (LARGEST_GROUP - 1) as f64;
        let correlation = correlation.clamp(LEAST_CORRELATION, MOST_CORRELATION);
        (1.0 - correlation) / correlation
    }

    /// The trials that fill all lanes with whole groups.
    pub fn batch_trials(&self) -> u64 {
        self.group * WIDTH as u64
    }

    /// About the share of tries at dealing the ranges that are legal.
    pub fn acceptance(&self) -> f64 {
        self.dealer.acceptance
    }

    /// Plays exactly this many trials, or gives `None` when cancelled.
    /// `given` has a hand for each of the [`SamplerUse::given_draws`].
    pub fn run(
        &self,
        stream: &mut RandomStream,
        trials: u64,
        given: &[CardSet],
        partition: Option<&Partition>,
        control: &Control,
    ) -> Option<Tallies> {
        control.backend.run(PlayTrials {
            setup: &self.setup,
            given,
            dealer: &self.dealer,
            group: self.group,
            trials,
            partition,
            stream,
            cancel: &control.cancel,
        })
    }
}

/// Nanoseconds to deal the missing cards and score the seats, in one lane.
fn trial_work(setup: &Setup, missing_cards: usize) -> f64 {
    let gone_at_first = Card::COUNT - setup.deck.len() + setup.drawn_cards();
    let gone_on_average = gone_at_first + missing_cards / 2;
    let dealing = missing_cards as f64 * (DRAW_CARD + STEP_PAST_CARD * gone_on_average as f64);
    let scoring = setup.seats as f64 * cost::seat_in_lanes(setup.game);
    (dealing + scoring) / WIDTH as f64
}
