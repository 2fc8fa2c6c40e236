//! Drawing one hand from each range, so that every legal deal counts as its hands' weights say.
//!
//! There are three ways. Dealing [`Afresh`] makes each deal just that likely, and is the quickest
//! for a few ranges. Dealing by [`Halves`] is quicker at a crowded table, but its deals are not
//! independent. Dealing [in turn](super::in_turn) never clashes, but each of its deals needs a
//! correction. The dealer makes a few deals afresh from a fixed seed, and counts their work. It
//! tries each further way only while the best so far is slow.

use super::afresh::Afresh;
use super::deals::{Deals, DrawnDeals};
use super::halves::{Halves, HalvesScratch};
use super::in_turn::Scratch;
use super::pool::{Picks, Pool, TRIES};
use super::strata::Strata;
use crate::cards::CardSet;
use crate::engine::control::Cancel;
use crate::engine::cost;
use crate::engine::setup::Setup;
use crate::engine::table::Draw;
use crate::error::{Error, Result};
use crate::lanes::RandomStream;

/// Dealing by halves is tried when one legal deal takes more nanoseconds than this afresh...
const SLOW_FOR_HALVES: f64 = 25.0;
/// ...and this many deals are expected. In a short run, a few large families would be much of it.
const MANY_DEALS: u64 = 10_000;

/// Dealing in turn is tried when one legal deal still takes more nanoseconds than this...
const SLOW_DEAL: f64 = 2000.0;
/// ...and all the deals more than this, which repays its preparation.
const SLOW_RUN: f64 = cost::SECOND;

/// Dealing in turn must seem this many times as quick, because a few deals flatter uneven corrections.
const IN_TURN_HANDICAP: f64 = 2.0;

/// Given hands can leave the filters nothing to keep. That is taken to be so after this many deals.
const MOST_FILTERED_OUT: usize = 2_000_000;

/// When a calibration stops: after so many legal deals, or so many nanoseconds.
#[derive(Clone, Copy)]
struct Effort {
    deals: usize,
    work: f64,
}

impl Effort {
    const AFRESH: Self = Self {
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
    /// When dealing afresh found nothing, the choice is between this and a refusal.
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
    Afresh(Afresh),
    InTurn { strata: Strata, draws: usize },
}

pub struct Dealer {
    technique: Technique,
    /// The setup, if it has filters.
    filtered: Option<Setup>,
    /// Counted nanoseconds for one legal deal. It is infinite if the calibration found none.
    pub work_per_deal: f64,
    /// About the share of tries that are legal when all hands are drawn afresh.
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

    /// As [`Self::new`], for a caller who gives no hands and can allow for [kin](super::kin).
    pub fn allowing_kin(setup: &Setup, expected: u64, cancel: &Cancel) -> Result<Self> {
        if setup.has_filters() {
            return Self::new(setup, 0, expected, cancel);
        }
        Self::choose(&setup.draws, expected, expected >= MANY_DEALS, cancel)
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
        let effort = Effort::WITH_FILTERS;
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

    fn choose(draws: &[Draw], expected: u64, allows_kin: bool, cancel: &Cancel) -> Result<Self> {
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
        let mut afresh = Calibration::of(Independent::Afresh(Afresh::new(&pools, expected)));
        afresh.run(Effort::AFRESH, cancel);
        let deals_found = afresh.queue.waiting.len();

        let mut halves = None;
        let is_crowded = pools.len() > 1 && afresh.work_per_deal() > SLOW_FOR_HALVES;
        if allows_kin && is_crowded && deals_found >= Effort::AFRESH.deals {
            afresh.run(Effort::FOR_HALVES, cancel);
            halves = Halves::new(&pools, expected, &afresh.queue.waiting);
        }

        let mut best = afresh.into_dealer();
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
                Effort::LAST_RESORT
            } else {
                Effort::IN_TURN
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

    /// Counted nanoseconds for as much as one plain deal would tell.
    fn cost(&self) -> f64 {
        self.work_per_deal / self.evenness
    }

    /// Whether the deals that are handed out together all have the same correction.
    pub fn is_even(&self) -> bool {
        self.filtered.is_none()
            && !matches!(
                self.technique,
                Technique::Independent(Independent::InTurn { .. })
            )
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
                        && filtered_out > MOST_FILTERED_OUT;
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
        let mut drawn = given.to_vec();
        let mut kept = first;
        let dealt = self.waiting.len();
        for deal in first..dealt {
            drawn.truncate(given.len());
            drawn.extend(self.waiting.columns.iter().map(|column| column[deal]));
            let factor = setup.filter_factor(&drawn);
            if factor > 0.0 {
                for column in self
                    .waiting
                    .columns
                    .iter_mut()
                    .chain([&mut self.waiting.cards])
                {
                    column[kept] = column[deal];
                }
                self.corrections[kept] = self.corrections[deal] * factor;
                kept += 1;
            }
        }
        self.waiting.truncate(kept);
        self.corrections.truncate(kept);
        dealt - kept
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

impl Independent {
    fn tries_per_attempt(&self) -> usize {
        match self {
            Self::Afresh(_) => TRIES,
            Self::InTurn { .. } => 1,
        }
    }

    /// Tries to add deals to the queue, and returns the counted work.
    fn attempt(&self, queue: &mut DealQueue, stream: &mut RandomStream, blocked: CardSet) -> f64 {
        match self {
            Self::Afresh(afresh) => {
                let work =
                    afresh.try_dealing(blocked, &mut queue.picks, stream, &mut queue.waiting);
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
    fn run(&mut self, effort: Effort, cancel: &Cancel) {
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
