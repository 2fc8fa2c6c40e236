//! Sampling a setup, with the dealer and the size of group that suit it.

use super::dealer::{Dealer, PACK_CARD};
use super::trials::PlayTrials;
use crate::cards::CardSet;
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::cost;
use crate::engine::setup::Setup;
use crate::engine::table::Owner;
use crate::engine::tally::POT;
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
const MIN_CALIBRATION_BATCHES: u64 = 4;
/// So few trials measure a correlation roughly, so it is not believed beyond these bounds.
const MIN_CORRELATION: f64 = 0.01;
const MAX_CORRELATION: f64 = 0.9;
/// Groups that all agree prove little, so their error is taken as at least this over their number.
const UNSEEN_EVENTS: f64 = 1.5;
/// Keeps a division finite when every trial has the same winner.
const MIN_VARIANCE: f64 = 1e-12;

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
    /// Estimated nanoseconds to make one deal, hand it to its lane and record it.
    deal_work: f64,
    grouping: Grouping,
    /// Estimated nanoseconds for one trial, with its part of the deal.
    pub work: f64,
}

impl Sampler {
    pub fn new(setup: Setup, usage: SamplerUse, control: &Control) -> Result<Self> {
        // The error of correlated deals needs whole numbers, which shares of side pots are not.
        let dealer = if usage.is_plain_run() && setup.prizes.side_pots.is_empty() {
            Dealer::allowing_correlation(&setup, usage.expected_trials, &control.cancel)?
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
        let trials = batches.max(MIN_CALIBRATION_BATCHES) * self.batch_trials();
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

        let inflation = measured / f64::max(if_independent, MIN_VARIANCE);
        let correlation = (inflation - 1.0) / (self.grouping.trials - 1) as f64;
        let correlation = correlation.clamp(MIN_CORRELATION, MAX_CORRELATION);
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

/// The most trials in a group. The pots that a lane wins in them must fit in its 16 bits.
const MAX_TRIALS: u64 = 12;
const _: () = assert!(MAX_TRIALS * POT as u64 <= u16::MAX as u64);

/// Nanoseconds to draw one card in all lanes from a full deck.
const DRAW_CARD: f64 = 16.0;
/// Nanoseconds more for each card that is gone from the deck.
const STEP_PAST_CARD: f64 = 0.4;

/// About what part of the boards' variance is gone when they use up the deck. It measures 0.3 to
/// 0.4 for ranges before the flop, and more with fewer cards to come.
const EVENED_OUT: f64 = 0.35;

/// How each deal is played out.
///
/// Drawing hands from ranges can cost far more than dealing a board in lanes, so it pays to play
/// each deal out several times, as a *group* of trials. More of them do nothing for the part of the
/// error that comes from the hands. The time to a given error is in proportion to
///
/// ```text
/// (work of a deal + work of its trials) * (variance from the hands + variance from the boards / trials)
/// ```
///
/// If the boards give 4 times the variance of the hands, and a deal costs as much as 9 trials, that
/// is least with 6 trials.
///
/// It also helps to run the board several times from one deck, without putting its cards back.
/// Each board is still as likely as any other, but luck evens out between them. Six hold'em hands
/// leave 40 cards, which make eight boards, and `AK` then gets each ace that is left exactly once.
/// The price is that cards are slower to deal when many are gone.
#[derive(Clone, Copy)]
pub struct Grouping {
    pub trials: u64,
    /// The trials that are dealt from one deck, before their cards go back.
    pub per_deck: u64,
}

impl Grouping {
    /// Each deal is played once.
    pub const SINGLE: Self = Self {
        trials: 1,
        per_deck: 1,
    };

    /// As many trials as there can be, each from a whole deck.
    pub const LARGEST: Self = Self {
        trials: MAX_TRIALS,
        per_deck: 1,
    };

    /// The quickest for a setup with cards to come, which give `variance_ratio` times as much of
    /// the variance as the hands do.
    pub fn best(setup: &Setup, deal_work: f64, variance_ratio: f64) -> Self {
        // Little evens out when hands are random too, as a card then helps whoever gets it.
        let for_boards: usize = Owner::BOARDS
            .iter()
            .map(|&board| setup.missing[board])
            .sum();
        let is_only_the_board = for_boards == missing_cards(setup);
        let max_per_deck = if is_only_the_board {
            (cards_left(setup) / missing_cards(setup)) as u64
        } else {
            1
        };

        let time = |grouping: &Self| {
            let trials = grouping.trials as f64;
            let work = deal_work + trials * grouping.trial_work(setup);
            work * (1.0 + variance_ratio * grouping.variance_left(setup) / trials)
        };
        let choices = (1..=MAX_TRIALS).flat_map(|trials| {
            (1..=max_per_deck.min(trials)).map(move |per_deck| Self { trials, per_deck })
        });
        choices
            .min_by(|a, b| time(a).total_cmp(&time(b)))
            .unwrap_or(Self::SINGLE)
    }

    /// Nanoseconds to deal the missing cards and score the seats, in one lane.
    pub fn trial_work(self, setup: &Setup) -> f64 {
        let cards = missing_cards(setup) as f64;
        let gone_at_first = (setup.game.deck().size() - cards_left(setup)) as f64;
        let gone_on_average = gone_at_first + cards * (self.earlier_from_deck() + 0.5);
        let dealing = cards * (DRAW_CARD + STEP_PAST_CARD * gone_on_average);
        let hands = setup.seats * setup.prizes.boards;
        let scoring = hands as f64 * cost::seat_in_lanes(setup.game);
        (dealing + scoring) / WIDTH as f64
    }

    /// The part of the boards' variance that does not even out.
    fn variance_left(self, setup: &Setup) -> f64 {
        let cards = missing_cards(setup);
        let other_cards = (cards_left(setup) - cards).max(1);
        let on_other_boards = 2.0 * self.earlier_from_deck() * cards as f64;
        1.0 - EVENED_OUT * on_other_boards / other_cards as f64
    }

    /// How many trials come before a trial from its deck, on average.
    fn earlier_from_deck(self) -> f64 {
        let earlier: u64 = (0..self.trials).map(|trial| trial % self.per_deck).sum();
        earlier as f64 / self.trials as f64
    }
}

/// The cards that one trial deals.
pub fn missing_cards(setup: &Setup) -> usize {
    setup.missing.values().sum()
}

/// The cards that a deal leaves in the deck.
fn cards_left(setup: &Setup) -> usize {
    setup.deck.len() - setup.drawn_cards()
}
