//! Sampling a setup, with the dealer and the size of group that suit it.

use super::dealer::Dealer;
use super::deals::PACK_CARD;
use super::group::{Grouping, missing_cards};
use super::trials::PlayTrials;
use crate::cards::CardSet;
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::setup::Setup;
use crate::error::Result;
use crate::lanes::{RandomStream, WIDTH};

/// Nanoseconds to add a group to its cell.
const RECORD_CELL: f64 = 150.0;

/// The ratio of the variances is only measured for a run of at least this many trials.
const WORTH_CALIBRATING: u64 = 100_000;
/// What it is taken to be otherwise.
const USUAL_VARIANCE_RATIO: f64 = 2.0;
/// It is measured on the largest groups, for about this many nanoseconds...
const CALIBRATION_WORK: f64 = 3e5;
/// ...but on at least this many batches of them.
const FEWEST_CALIBRATION_BATCHES: u64 = 4;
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

impl SamplerUse {
    /// Whether all trials go into one tally, with no cells and no hands from the caller.
    fn is_plain_run(self) -> bool {
        self.given_draws == 0 && !self.is_partitioned
    }
}

pub struct Sampler {
    setup: Setup,
    dealer: Dealer,
    /// Counted nanoseconds to make one deal, hand it to its lane and record it.
    deal_work: f64,
    grouping: Grouping,
    /// Counted nanoseconds for one trial, with its part of the deal.
    pub work: f64,
}

impl Sampler {
    pub fn new(setup: Setup, usage: SamplerUse, control: &Control) -> Result<Self> {
        // The error of kin is worked out from whole numbers, which a share of side pots is not.
        let dealer = if usage.is_plain_run() && setup.prizes.side_pots.is_empty() {
            Dealer::allowing_kin(&setup, usage.expected_trials, &control.cancel)?
        } else {
            Dealer::new(
                &setup,
                usage.given_draws,
                usage.expected_trials,
                &control.cancel,
            )?
        };

        let recording = if usage.is_partitioned {
            RECORD_CELL
        } else {
            0.0
        };
        let deal_work = dealer.work_per_deal + setup.drawn_cards() as f64 * PACK_CARD + recording;

        let mut sampler = Self {
            setup,
            dealer,
            deal_work,
            grouping: Grouping::LARGEST,
            work: 0.0,
        };
        sampler.regroup(Grouping::LARGEST);
        if missing_cards(&sampler.setup) == 0 {
            // A second trial would only repeat the first.
            sampler.regroup(Grouping::SINGLE);
        } else if deal_work > 0.0 {
            let variance_ratio = sampler.variance_ratio(usage, control);
            sampler.regroup(Grouping::best(&sampler.setup, deal_work, variance_ratio));
        }
        Ok(sampler)
    }

    fn regroup(&mut self, grouping: Grouping) {
        self.grouping = grouping;
        self.work = grouping.trial_work(&self.setup) + self.deal_work / grouping.trials as f64;
    }

    /// How many times more of the variance comes from the cards to come than from the hands.
    ///
    /// Groups of `n` trials with correlation `r` have `1 + (n - 1) * r` times the variance of
    /// independent trials. A short run gives `r`, which is the hands' share of the variance.
    fn variance_ratio(&self, usage: SamplerUse, control: &Control) -> f64 {
        if !usage.is_plain_run() || usage.expected_trials < WORTH_CALIBRATING {
            return USUAL_VARIANCE_RATIO;
        }
        let batches = (CALIBRATION_WORK / self.work) as u64 / self.batch_trials();
        let trials = batches.max(FEWEST_CALIBRATION_BATCHES) * self.batch_trials();
        let mut stream = RandomStream::for_calibration();
        let Some(Tallies { whole, .. }) = self.run(&mut stream, trials, &[], None, control) else {
            // The run was cancelled, so any answer will do.
            return USUAL_VARIANCE_RATIO;
        };

        let least_error = UNSEEN_EVENTS / whole.groups as f64;
        let mut measured = 0.0;
        let mut if_independent = 0.0;
        for seat in 0..self.setup.seats {
            let equity = whole.equity(seat);
            measured += whole.measured_error(seat).max(least_error).powi(2);
            if_independent += equity * (1.0 - equity) / trials as f64;
        }

        let inflation = measured / f64::max(if_independent, LEAST_VARIANCE);
        let correlation = (inflation - 1.0) / (self.grouping.trials - 1) as f64;
        let correlation = correlation.clamp(LEAST_CORRELATION, MOST_CORRELATION);
        (1.0 - correlation) / correlation
    }

    /// The trials that fill all lanes with whole groups.
    pub fn batch_trials(&self) -> u64 {
        self.grouping.trials * WIDTH as u64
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
            grouping: self.grouping,
            trials,
            partition,
            stream,
            cancel: &control.cancel,
        })
    }
}
