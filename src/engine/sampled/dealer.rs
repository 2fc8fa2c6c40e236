//! Drawing one hand from each range, so that every legal deal counts as its hands' weights say.
//!
//! There are three ways. [`Rejection`] gives each deal its true probability, and is the quickest
//! for a few ranges. Dealing by [`Halves`] is quicker at a crowded table, but its deals are not
//! independent. Dealing [in turn](super::in_turn) never clashes, but each of its deals needs a
//! correction. The dealer makes a few deals by rejection from a fixed seed, and counts their work. It
//! tries each further way only while the best so far is slow.

use std::sync::Arc;

use super::halves::{Halves, HalvesScratch};
use super::in_turn::Scratch;
use super::pool::{Picks, Pool, TRIES};
use super::rejection::Rejection;
use super::strata::Strata;
use crate::cards::CardSet;
use crate::engine::control::Cancel;
use crate::engine::cost;
use crate::engine::setup::Setup;
use crate::engine::table::Draw;
use crate::error::{Error, Result};
use crate::lanes::{RandomStream, WIDTH};

/// Dealing by halves is tried when one legal deal takes more nanoseconds than this by rejection...
const SLOW_FOR_HALVES: f64 = 25.0;
/// ...and this many deals are expected. In a short run, a few shared halves would be much of it.
const MANY_DEALS: u64 = 10_000;

/// Dealing in turn is tried when one legal deal still takes more nanoseconds than this...
const SLOW_DEAL: f64 = 2000.0;
/// ...and all the deals more than this, which repays its preparation.
const SLOW_RUN: f64 = cost::SECOND;

/// Dealing in turn must seem this many times as quick, because a few deals flatter uneven corrections.
const IN_TURN_HANDICAP: f64 = 2.0;

/// Given hands can leave the filters nothing to keep. That is taken to be so after this many deals.
const MAX_FILTERED_OUT: usize = 2_000_000;

/// When a calibration stops: after so many legal deals, or so many nanoseconds.
#[derive(Clone, Copy)]
struct CalibrationLimit {
    deals: usize,
    work: f64,
}

impl CalibrationLimit {
    const REJECTION: Self = Self {
        deals: 24,
        work: 3e7,
    };
    /// More deals show rarer kinds of halves, but they are not worth a wait.
    const FOR_HALVES: Self = Self {
        deals: 256,
        work: 2e6,
    };
    /// It takes more deals to see how uneven their corrections are.
    const IN_TURN: Self = Self {
        deals: 500,
        work: 3e7,
    };
    /// A filter can keep one deal in a million, as one for quads on the flop nearly does.
    const WITH_FILTERS: Self = Self {
        deals: 24,
        work: 2.0 * cost::SECOND,
    };
    /// When dealing by rejection found nothing, the choice is between this and a refusal.
    const LAST_RESORT: Self = Self {
        deals: 500,
        work: cost::SECOND,
    };
}

enum Technique {
    /// No draw is open, so a deal has no hands.
    Nothing,
    Independent(Independent),
    Halves(Halves),
}

/// The ways whose deals do not depend on each other.
enum Independent {
    Rejection(Rejection),
    InTurn { strata: Strata, draws: usize },
}

pub struct Dealer {
    technique: Technique,
    /// The setup, if it has filters.
    filtered: Option<Setup>,
    /// Estimated nanoseconds for one legal deal. It is infinite if the calibration found none.
    pub work_per_deal: f64,
    /// About the share of tries that are legal when all hands are drawn again.
    pub acceptance: f64,
    /// What one deal is worth beside an independent one that needs no correction, up to 1.
    evenness: f64,
}

/// Deals that have been made and wait to be played, and the room to make more.
#[derive(Default)]
pub struct DealQueue {
    waiting: Deals,
    /// For each of the waiting deals.
    corrections: Vec<f64>,
    /// Those that were handed out last.
    drawn: DrawnDeals,
    picks: Vec<Picks>,
    in_turn: Scratch,
    in_turn_deal: Vec<CardSet>,
    halves: HalvesScratch,
}

/// What some tries at a deal came to.
pub struct TriedDeals<'a> {
    /// Whole batches. The last is filled up with repeats.
    pub deals: &'a DrawnDeals,
    /// The deals without those repeats.
    pub found: usize,
    pub tries: u64,
    /// Estimated nanoseconds.
    pub work: f64,
}

impl Dealer {
    /// A dealer of independent deals that suits about `expected` of them. It deals the setup's draws
    /// after the first `given` ones.
    pub fn new(setup: &Setup, given: usize, expected: u64, cancel: &Cancel) -> Result<Self> {
        let mut dealer = Self::choose(&setup.draws[given..], expected, false, cancel)?;
        // Given hands have passed the filters that look at nothing else.
        if setup.has_filters() && given < setup.kept_draws {
            dealer.filtered = Some(setup.clone());
            dealer.allow_for_filters(setup, given, cancel)?;
        }
        Ok(dealer)
    }

    /// As [`Self::new`], for a caller who gives no hands and can allow for [correlated deals](super::halves).
    pub fn allowing_correlation(setup: &Setup, expected: u64, cancel: &Cancel) -> Result<Self> {
        if setup.has_filters() {
            return Self::new(setup, 0, expected, cancel);
        }
        Self::choose(&setup.draws, expected, expected >= MANY_DEALS, cancel)
    }

    /// A dealer by rejection that takes no time to make, for [tries](Self::try_dealing) alone.
    pub fn of_pools(pools: &[Arc<Pool>]) -> Self {
        Self {
            technique: Technique::Independent(Independent::Rejection(Rejection::unjoined(pools))),
            filtered: None,
            work_per_deal: 0.0,
            acceptance: 1.0,
            evenness: 1.0,
        }
    }

    /// Adds the work on the deals that the filters drop. With hands given, that differs for each.
    fn allow_for_filters(&mut self, setup: &Setup, given: usize, cancel: &Cancel) -> Result<()> {
        self.work_per_deal += setup.filter_work();
        let (Technique::Independent(technique), 0) = (&self.technique, given) else {
            return Ok(());
        };
        let mut queue = DealQueue::default();
        let mut stream = RandomStream::for_calibration();
        let mut work = 0.0;
        let effort = CalibrationLimit::WITH_FILTERS;
        while queue.waiting.len() < effort.deals && work < effort.work && !cancel.is_cancelled() {
            let before = queue.waiting.len();
            work += technique.attempt(&mut queue, &mut stream, CardSet::EMPTY);
            work += setup.filter_work() * (queue.waiting.len() - before) as f64;
            queue.apply_filters(setup, &[], before);
        }
        if queue.waiting.len() == 0 && !cancel.is_cancelled() {
            return Err(Error::input(
                "the filters keep no deal, or too few to sample; add a class, as in flop(#set,#draw)",
            ));
        }
        self.work_per_deal = work / queue.waiting.len().max(1) as f64;
        Ok(())
    }

    fn choose(
        draws: &[Draw],
        expected: u64,
        allows_correlation: bool,
        cancel: &Cancel,
    ) -> Result<Self> {
        if draws.is_empty() {
            return Ok(Self {
                technique: Technique::Nothing,
                filtered: None,
                work_per_deal: 0.0,
                acceptance: 1.0,
                evenness: 1.0,
            });
        }

        let pools = Pool::of_each(draws, expected);
        let mut rejection =
            Calibration::of(Independent::Rejection(Rejection::new(&pools, expected)));
        rejection.run(CalibrationLimit::REJECTION, cancel);
        let deals_found = rejection.queue.waiting.len();

        let mut halves = None;
        let is_crowded = pools.len() > 1 && rejection.work_per_deal() > SLOW_FOR_HALVES;
        if allows_correlation && is_crowded && deals_found >= CalibrationLimit::REJECTION.deals {
            rejection.run(CalibrationLimit::FOR_HALVES, cancel);
            halves = Halves::new(&pools, expected, &rejection.queue.waiting);
        }

        let mut best = rejection.into_dealer();
        if let Some(halves) = halves
            && halves.is_quicker_than(best.work_per_deal)
        {
            best.work_per_deal = halves.work_per_deal;
            best.evenness = halves.evenness;
            best.technique = Technique::Halves(halves);
        }

        if best.cost() > SLOW_DEAL && best.cost() * expected as f64 > SLOW_RUN {
            let mut in_turn = Calibration::of(Independent::InTurn {
                strata: Strata::new(draws, cancel),
                draws: draws.len(),
            });
            let effort = if deals_found == 0 {
                CalibrationLimit::LAST_RESORT
            } else {
                CalibrationLimit::IN_TURN
            };
            in_turn.run(effort, cancel);
            let in_turn = in_turn.into_dealer();
            if IN_TURN_HANDICAP * in_turn.cost() < best.cost() {
                return Ok(in_turn);
            }
        }

        if deals_found == 0 && !cancel.is_cancelled() {
            return Err(Error::input(
                "these ranges fit together too rarely to sample; widen one, or ask for an exact run",
            ));
        }
        Ok(best)
    }

    /// Estimated nanoseconds for as much as one plain deal would tell.
    fn cost(&self) -> f64 {
        self.work_per_deal / self.evenness
    }

    /// Makes at least so many tries beside the `given` hands, and hands out all the deals that they
    /// give. Their corrections, over the tries, estimate the share of the weight that those hands leave.
    pub fn try_dealing<'q>(
        &self,
        queue: &'q mut DealQueue,
        tries: u64,
        stream: &mut RandomStream,
        given: &[CardSet],
    ) -> TriedDeals<'q> {
        queue.drawn.clear();
        let Technique::Independent(technique) = &self.technique else {
            debug_assert!(
                matches!(self.technique, Technique::Nothing),
                "halves take no given hands"
            );
            queue
                .drawn
                .corrections
                .resize((tries as usize).next_multiple_of(WIDTH), 1.0);
            return TriedDeals {
                deals: &queue.drawn,
                found: tries as usize,
                tries,
                work: 0.0,
            };
        };
        let attempts = tries.div_ceil(technique.tries_per_attempt() as u64);
        let mut work = 0.0;
        for _ in 0..attempts {
            work += technique.attempt(queue, stream, given.iter().copied().collect());
        }
        if let Some(setup) = &self.filtered {
            work += queue.waiting.len() as f64 * setup.filter_work();
            queue.apply_filters(setup, given, 0);
        }
        let found = queue.waiting.len();
        queue.repeat_first_up_to(found.next_multiple_of(WIDTH));
        queue.draw(queue.waiting.len());
        TriedDeals {
            deals: &queue.drawn,
            found,
            tries: attempts * technique.tries_per_attempt() as u64,
            work,
        }
    }

    /// The next `count` deals, or `None` when cancelled.
    /// They go with the `given` hands, which must be the same for as long as a queue is used.
    pub fn deal<'q>(
        &self,
        queue: &'q mut DealQueue,
        count: usize,
        stream: &mut RandomStream,
        given: &[CardSet],
        cancel: &Cancel,
    ) -> Option<&'q DrawnDeals> {
        queue.drawn.clear();
        let blocked: CardSet = given.iter().copied().collect();
        match &self.technique {
            Technique::Nothing => queue.drawn.corrections.resize(count, 1.0),
            Technique::Independent(technique) => {
                let mut filtered_out = 0;
                while queue.waiting.len() < count {
                    let is_hopeless = !given.is_empty()
                        && queue.waiting.len() == 0
                        && filtered_out > MAX_FILTERED_OUT;
                    if cancel.is_cancelled() || is_hopeless {
                        return None;
                    }
                    let before = queue.waiting.len();
                    technique.attempt(queue, stream, blocked);
                    if let Some(setup) = &self.filtered {
                        filtered_out += queue.apply_filters(setup, given, before);
                    }
                }
                queue.draw(count);
            }
            Technique::Halves(halves) => {
                halves.deal(
                    count,
                    blocked,
                    &mut queue.halves,
                    stream,
                    cancel,
                    &mut queue.drawn,
                )?;
            }
        }
        Some(&queue.drawn)
    }
}

impl DealQueue {
    /// Weighs the waiting deals from `first` on by the setup's filters, and says how many they drop.
    fn apply_filters(&mut self, setup: &Setup, given: &[CardSet], first: usize) -> usize {
        let dealt = self.waiting.len();
        let Self {
            waiting,
            corrections,
            ..
        } = self;
        let mut drawn = given.to_vec();
        for (deal, correction) in corrections.iter_mut().enumerate().skip(first) {
            drawn.truncate(given.len());
            drawn.extend(waiting.columns.iter().map(|column| column[deal]));
            *correction *= setup.filter_factor(&drawn);
        }

        for column in waiting.columns.iter_mut().chain([&mut waiting.cards]) {
            keep_where(column, first, |deal, _| corrections[deal] > 0.0);
        }
        keep_where(corrections, first, |_, correction| correction > 0.0);
        dealt - waiting.len()
    }

    fn repeat_first_up_to(&mut self, deals: usize) {
        let Some(&correction) = self.corrections.first() else {
            return;
        };
        self.corrections.resize(deals, correction);
        for column in self
            .waiting
            .columns
            .iter_mut()
            .chain([&mut self.waiting.cards])
        {
            column.resize(deals, column[0]);
        }
    }

    /// Moves the last `count` of the waiting deals to those that are handed out.
    fn draw(&mut self, count: usize) {
        let first = self.waiting.len() - count;
        for column in &self.waiting.columns {
            self.drawn.hands.extend(&column[first..]);
        }
        self.drawn
            .corrections
            .extend(self.corrections.drain(first..));
        self.waiting.truncate(first);
    }
}

/// Drops the items from `first` on that fail a test of their position and value. Each is written
/// and perhaps overwritten, so there is no branch to mispredict.
fn keep_where<T: Copy>(items: &mut Vec<T>, first: usize, is_kept: impl Fn(usize, T) -> bool) {
    let mut kept = first;
    for position in first..items.len() {
        let item = items[position];
        items[kept] = item;
        kept += usize::from(is_kept(position, item));
    }
    items.truncate(kept);
}

impl Independent {
    fn tries_per_attempt(&self) -> usize {
        match self {
            Self::Rejection(_) => TRIES,
            Self::InTurn { .. } => 1,
        }
    }

    /// Tries to add deals to the queue, and returns the estimated work.
    fn attempt(&self, queue: &mut DealQueue, stream: &mut RandomStream, blocked: CardSet) -> f64 {
        match self {
            Self::Rejection(rejection) => {
                let work =
                    rejection.try_dealing(blocked, &mut queue.picks, stream, &mut queue.waiting);
                queue.corrections.resize(queue.waiting.len(), 1.0);
                work
            }
            Self::InTurn { strata, draws } => {
                let deal = &mut queue.in_turn_deal;
                deal.resize(*draws, CardSet::EMPTY);
                let attempt = strata.deal(deal, blocked, &mut queue.in_turn, stream);
                if attempt.correction > 0.0 {
                    queue.waiting.push(deal);
                    queue.corrections.push(attempt.correction);
                }
                attempt.work
            }
        }
    }
}

/// Deals that are made from a fixed seed, to measure their work, acceptance and evenness.
struct Calibration {
    technique: Independent,
    queue: DealQueue,
    stream: RandomStream,
    tries: usize,
    work: f64,
}

impl Calibration {
    fn of(technique: Independent) -> Self {
        Self {
            technique,
            queue: DealQueue::default(),
            stream: RandomStream::for_calibration(),
            tries: 0,
            // Starting above zero makes the work for each deal infinite, and not NaN, if there is none.
            work: 1.0,
        }
    }

    /// Goes on until all its deals or all its work come to this effort.
    fn run(&mut self, effort: CalibrationLimit, cancel: &Cancel) {
        while self.queue.waiting.len() < effort.deals
            && self.work < effort.work
            && !cancel.is_cancelled()
        {
            self.work += self
                .technique
                .attempt(&mut self.queue, &mut self.stream, CardSet::EMPTY);
            self.tries += self.technique.tries_per_attempt();
        }
    }

    fn work_per_deal(&self) -> f64 {
        self.work / self.queue.waiting.len() as f64
    }

    fn into_dealer(self) -> Dealer {
        let corrections = &self.queue.corrections;
        let deals = corrections.len() as f64;
        let total: f64 = corrections.iter().sum();
        // This is 1 when the corrections are even, and `deals` when one deal has them all.
        let unevenness: f64 = corrections
            .iter()
            .map(|correction| deals * (correction / total).powi(2))
            .sum();

        Dealer {
            work_per_deal: self.work_per_deal(),
            acceptance: total / self.tries.max(1) as f64,
            evenness: 1.0 / unevenness.max(1.0),
            technique: Technique::Independent(self.technique),
            filtered: None,
        }
    }
}

/// Nanoseconds to put one card of a deal into its lane.
pub const PACK_CARD: f64 = 1.1;

/// Deals that a dealer has made so far.
#[derive(Default)]
pub struct Deals {
    /// For each draw, its hand in each deal.
    pub columns: Vec<Vec<CardSet>>,
    /// For each deal, the cards of all its hands.
    pub cards: Vec<CardSet>,
}

impl Deals {
    pub fn len(&self) -> usize {
        self.cards.len()
    }

    /// Adds a deal with a hand for each draw.
    pub fn push(&mut self, hands: &[CardSet]) {
        self.columns.resize(hands.len(), Vec::new());
        for (column, &hand) in self.columns.iter_mut().zip(hands) {
            column.push(hand);
        }
        self.cards.push(hands.iter().copied().collect());
    }

    pub fn truncate(&mut self, deals: usize) {
        for column in &mut self.columns {
            column.truncate(deals);
        }
        self.cards.truncate(deals);
    }
}

/// A deal that is made of two halves, by their positions among the halves of each side.
#[derive(Clone, Copy, Default)]
pub struct HalfPair {
    pub left: u32,
    pub right: u32,
}

/// Deals as they are handed out.
#[derive(Default)]
pub struct DrawnDeals {
    /// The first draw's hand in each deal, then the second draw's, and so on.
    pub hands: Vec<CardSet>,
    /// For each deal, the factor on its weight.
    pub corrections: Vec<f64>,
    /// For each deal, the halves that it may share with others. Independent deals have none.
    pub pairings: Vec<HalfPair>,
}

impl DrawnDeals {
    /// This draw's hand in each deal.
    #[inline(always)]
    pub fn column(&self, draw: usize) -> &[CardSet] {
        let deals = self.corrections.len();
        &self.hands[draw * deals..][..deals]
    }

    pub fn clear(&mut self) {
        self.hands.clear();
        self.corrections.clear();
        self.pairings.clear();
    }
}
