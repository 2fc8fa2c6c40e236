//! Sampling a setup, with the dealer and the size of group that suit it.
//!
//! Drawing hands from ranges can cost far more than dealing a board in lanes, so it pays to play
//! each deal out several times, as a *group* of trials. More of them do nothing for the part of the
//! error that comes from the hands. The time to a given error is in proportion to
//!
//! ```text
//! (work of a deal + work of its trials) * (variance from the hands + variance from the boards / trials)
//! ```
//!
//! If the boards give 4 times the variance of the hands, and a deal costs as much as 9 trials, that
//! is least with 6 trials. A larger group also [evens out](super::lattice) more of the boards' luck.

use super::dealer::{DealQueue, Dealer, DrawnDeals, PACK_CARD};
use super::lattice::{GROUP_SIZES, LARGEST_GROUP};
use super::on_flop::FlopDealers;
use super::pool::TRIES;
use super::trials::{Batch, PlayRound};
use crate::cards::CardSet;
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::cost;
use crate::engine::setup::Setup;
use crate::engine::table::Draw;
use crate::engine::tally::Tally;
use crate::error::Result;
use crate::lanes::{RandomStream, WIDTH};

/// The batches whose deals come from the dealer together. With more, they would leave the cache
/// before they are played.
const BATCHES_PER_ROUND: usize = 32;
const DEALS_PER_ROUND: u64 = (BATCHES_PER_ROUND * WIDTH) as u64;

/// Nanoseconds to add a group to its cell.
const RECORD_CELL: f64 = 150.0;
/// Nanoseconds to draw one card in all lanes from a full deck.
const DRAW_CARD: f64 = 8.0;
/// Nanoseconds more for each card that is gone from the deck.
const STEP_PAST_CARD: f64 = 0.4;

/// The hands' share of the variance is only measured for a run of at least this many trials.
const WORTH_CALIBRATING: u64 = 100_000;
/// What it is taken to be otherwise.
const USUAL_SHARE_OF_HANDS: f64 = 0.33;
/// It is measured on the largest groups, for about this many nanoseconds...
const CALIBRATION_WORK: f64 = 3e5;
/// ...but on at least this many batches of them.
const MIN_CALIBRATION_BATCHES: u64 = 4;
/// So few trials measure it roughly, so it is not believed beyond these bounds.
const MIN_SHARE_OF_HANDS: f64 = 0.01;
const MAX_SHARE_OF_HANDS: f64 = 0.9;
/// Groups that all agree prove little, so their error is taken as at least this over their number.
const UNSEEN_EVENTS: f64 = 1.5;
/// Keeps a division finite when every trial has the same winner.
const MIN_VARIANCE: f64 = 1e-12;
/// About what part of the boards' variance the largest group evens out.
const EVENED_OUT: f64 = 0.5;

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
    given_draws: usize,
    /// Where it is given flops that filters look at, these take the place of the dealer.
    on_flops: Option<FlopDealers>,
    /// Estimated nanoseconds to make one deal, hand it to its lane and record it.
    deal_work: f64,
    /// The trials in a group.
    group: u64,
    /// Estimated nanoseconds for one trial, with its part of the deal.
    pub work: f64,
    /// Whether the run is so short that its deals are kept.
    pub shows_deals: bool,
}

/// The trials that came of some tries at a deal.
pub struct Tried {
    pub tally: Tally,
    pub tries: u64,
    /// Estimated nanoseconds of the dealing.
    dealing: f64,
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
            given_draws: usage.given_draws,
            on_flops: None,
            deal_work,
            group: LARGEST_GROUP,
            work: 0.0,
            shows_deals: false,
        };
        sampler.regroup(LARGEST_GROUP);

        let mut share_of_hands = USUAL_SHARE_OF_HANDS;
        if deal_work == 0.0 {
            share_of_hands = 0.0;
        } else if usage.is_plain_run() && usage.expected_trials >= WORTH_CALIBRATING {
            let batches = (CALIBRATION_WORK / sampler.work) as u64 / sampler.batch_trials();
            let trials = batches.max(MIN_CALIBRATION_BATCHES) * sampler.batch_trials();
            if let Some(pilot) = sampler.run(
                &mut RandomStream::for_calibration(),
                trials,
                &[],
                None,
                control,
            ) {
                share_of_hands = measured_share_of_hands(&[pilot.whole]);
            }
        }
        sampler.choose_group(share_of_hands);
        Ok(sampler)
    }

    /// A sampler for [tries](Self::run_tries) beside a hand of the first draw, such as these `examples`.
    pub fn beside<'a>(
        setup: Setup,
        examples: impl Iterator<Item = &'a CardSet>,
        expected_trials: u64,
        control: &Control,
    ) -> Result<Self> {
        let usage = SamplerUse {
            expected_trials,
            given_draws: 1,
            is_partitioned: false,
        };
        let mut sampler = Self::new(setup, usage, control)?;
        sampler.on_flops = FlopDealers::new(&sampler.setup, expected_trials);
        sampler.calibrate_beside(examples.map(std::slice::from_ref), control);
        Ok(sampler)
    }

    /// The fewest tries that are worth the time that it takes to start on them.
    pub fn least_tries(&self) -> u64 {
        if self.on_flops.is_some() {
            DEALS_PER_ROUND / 2
        } else {
            TRIES as u64
        }
    }

    /// Chooses the size of group by some examples of the hands that it will be given.
    pub fn calibrate_beside<'a>(
        &mut self,
        examples: impl Iterator<Item = &'a [CardSet]>,
        control: &Control,
    ) {
        self.regroup(LARGEST_GROUP);
        let mut stream = RandomStream::for_calibration();
        let pilot = |given| self.run_tries(&mut stream, DEALS_PER_ROUND / 2, given, control);
        let pilots: Vec<Tried> = examples.filter_map(pilot).collect();
        let dealing: f64 = pilots.iter().map(|pilot| pilot.dealing).sum();
        let tallies: Vec<Tally> = pilots.into_iter().map(|pilot| pilot.tally).collect();
        let deals: u64 = tallies.iter().map(|tally| tally.groups).sum();
        let dealt_cards = self.setup.draws[self.given_draws..]
            .iter()
            .map(Draw::cards)
            .sum::<usize>();
        self.deal_work = dealing / deals.max(1) as f64 + dealt_cards as f64 * PACK_CARD;
        self.choose_group(measured_share_of_hands(&tallies));
    }

    /// Takes the quickest size of group, where the hands give this share of the variance.
    fn choose_group(&mut self, share_of_hands: f64) {
        let time = |&group: &u64| {
            let work = self.deal_work + group as f64 * self.trial_work();
            work * (share_of_hands + (1.0 - share_of_hands) * variance_left(group) / group as f64)
        };
        // With no card to come, a second trial would only repeat the first.
        let sizes = GROUP_SIZES
            .into_iter()
            .filter(|_| self.setup.missing_cards() > 0);
        self.regroup(
            sizes
                .min_by(|a, b| time(a).total_cmp(&time(b)))
                .unwrap_or(1),
        );
    }

    pub fn regroup(&mut self, group: u64) {
        self.group = group;
        self.work = self.trial_work() + self.deal_work / group as f64;
    }

    /// Nanoseconds to deal the missing cards and score the seats, in one lane.
    fn trial_work(&self) -> f64 {
        let setup = &self.setup;
        let cards = setup.missing_cards() as f64;
        let gone_on_average = (setup.game.deck().size() - setup.cards_left()) as f64 + cards / 2.0;
        let dealing = cards * (DRAW_CARD + STEP_PAST_CARD * gone_on_average);
        let scoring = (setup.seats * setup.prizes.boards) as f64 * cost::seat_in_lanes(setup.game);
        (dealing + scoring) / WIDTH as f64
    }

    /// The trials that fill all lanes with whole groups.
    pub fn batch_trials(&self) -> u64 {
        self.group * WIDTH as u64
    }

    /// Estimated nanoseconds for a deal and its group of trials.
    pub fn group_work(&self) -> f64 {
        self.work * self.group as f64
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
        let mut queue = DealQueue::default();
        let mut tallies = Tallies::new(self.setup.seats);
        let mut to_play = Batch::of_trials(trials, self.group).peekable();
        while to_play.peek().is_some() {
            let batches: Vec<Batch> = to_play.by_ref().take(BATCHES_PER_ROUND).collect();
            let deals = self.dealer.deal(
                &mut queue,
                batches.len() * WIDTH,
                stream,
                given,
                &control.cancel,
            )?;
            control.backend.run(PlayRound {
                partition,
                ..self.round(given, deals, &batches, stream, &mut tallies)
            });
        }
        Some(tallies)
    }

    /// Makes at least this many tries at a deal beside the `given` hands, and plays all that are legal.
    pub fn run_tries(
        &self,
        stream: &mut RandomStream,
        tries: u64,
        given: &[CardSet],
        control: &Control,
    ) -> Option<Tried> {
        let mut queue = DealQueue::default();
        let mut tallies = Tallies::new(self.setup.seats);
        let on_flop = self.on_flops.as_ref().map(|dealers| dealers.on(given[0]));
        let (dealer, share_kept) = match &on_flop {
            None => (&self.dealer, 1.0),
            Some(Some((dealer, share_kept))) => (dealer, *share_kept),
            Some(None) => {
                return Some(Tried {
                    tally: tallies.whole,
                    tries,
                    dealing: 0.0,
                });
            }
        };
        let mut tries_made = 0;
        let mut dealing = 0.0;
        while tries_made < tries {
            if control.cancel.is_cancelled() {
                return None;
            }
            let tried = dealer.try_dealing(
                &mut queue,
                (tries - tries_made).min(2 * DEALS_PER_ROUND),
                stream,
                given,
            );
            tries_made += tried.tries;
            dealing += tried.work;
            let batches: Vec<Batch> = Batch::of_deals(tried.found, self.group).collect();
            if !batches.is_empty() {
                control
                    .backend
                    .run(self.round(given, tried.deals, &batches, stream, &mut tallies));
            }
        }
        tallies.whole.reweigh(share_kept);
        Some(Tried {
            tally: tallies.whole,
            tries: tries_made,
            dealing,
        })
    }

    fn round<'a>(
        &'a self,
        given: &'a [CardSet],
        deals: &'a DrawnDeals,
        batches: &'a [Batch],
        stream: &'a mut RandomStream,
        tallies: &'a mut Tallies,
    ) -> PlayRound<'a> {
        PlayRound {
            setup: &self.setup,
            given,
            deals,
            batches,
            partition: None,
            stream,
            tallies,
            shows_deals: self.shows_deals,
        }
    }
}

/// The part of the boards' variance that a group of this size does not even out.
fn variance_left(group: u64) -> f64 {
    1.0 - EVENED_OUT * ((group - 1) as f64 / (LARGEST_GROUP - 1) as f64).sqrt()
}

/// The hands' share of the variance, by some runs with the largest groups. If that share is `h`, groups
/// of `n` have `n * h + (1 - h) * variance_left(n)` times the variance of independent trials.
fn measured_share_of_hands(pilots: &[Tally]) -> f64 {
    let mut measured = 0.0;
    let mut if_independent = 0.0;
    for pilot in pilots.iter().filter(|pilot| pilot.groups > 0) {
        let least_error = UNSEEN_EVENTS / pilot.groups as f64;
        for seat in 0..pilot.seats.len() {
            let equity = pilot.equity(seat);
            measured += pilot.measured_error(seat).max(least_error).powi(2) * pilot.deals as f64;
            if_independent += equity * (1.0 - equity);
        }
    }
    let inflation = measured / f64::max(if_independent, MIN_VARIANCE);
    let of_boards = variance_left(LARGEST_GROUP);
    ((inflation - of_boards) / (LARGEST_GROUP as f64 - of_boards))
        .clamp(MIN_SHARE_OF_HANDS, MAX_SHARE_OF_HANDS)
}
