//! Drawing one hand from each range, so that every legal deal counts as its hands' weights say.
//!
//! There are two ways. Dealing [`Afresh`] makes each deal just that likely, and is the quicker for
//! most spots. Dealing [in turn](super::in_turn) never clashes, but each of its deals needs a correction.
//! The dealer makes a few deals afresh from a fixed seed, and counts their work. Only if that is
//! slow does it try dealing in turn too, and keep the better.

use super::afresh::{Afresh, CANDIDATES, Stages};
use super::in_turn::Scratch;
use super::strata::Strata;
use crate::cards::CardSet;
use crate::engine::control::Cancel;
use crate::engine::cost;
use crate::engine::table::Draw;
use crate::error::{Error, Result};
use crate::lanes::RandomStream;

/// Dealing in turn is tried when one legal deal takes more nanoseconds than this afresh...
const SLOW_DEAL: f64 = 2000.0;
/// ...and all the deals more than this, which repays its preparation.
const SLOW_RUN: f64 = cost::SECOND;

/// Dealing in turn must seem this many times as quick, because a few deals flatter uneven corrections.
const IN_TURN_HANDICAP: f64 = 2.0;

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
    /// It takes more deals to see how uneven their corrections are.
    const IN_TURN: Self = Self {
        deals: 500,
        work: 3e7,
    };
    /// When dealing afresh found nothing, the choice is between this and a refusal.
    const LAST_RESORT: Self = Self {
        deals: 500,
        work: cost::SECOND,
    };
}

enum Technique {
    Afresh(Afresh),
    InTurn(Strata),
}

pub struct Dealer {
    technique: Technique,
    draw_count: usize,
    /// Counted nanoseconds for one legal deal. It is infinite if the calibration found none.
    pub work_per_deal: f64,
    /// About the share of tries that are legal when all hands are drawn afresh.
    pub acceptance: f64,
    /// What one deal is worth beside one that needs no correction, up to 1.
    evenness: f64,
}

/// Deals that have been made and wait to be played, and the room to make more.
#[derive(Default)]
pub struct DealQueue {
    /// Deal by deal, a hand for each draw.
    hands: Vec<CardSet>,
    corrections: Vec<f64>,
    /// The deals at the front that have been handed out already.
    taken: usize,
    stages: Stages,
    scratch: Scratch,
}

/// Deals as they are handed out.
#[derive(Clone, Copy)]
pub struct DrawnDeals<'a> {
    /// Deal by deal, a hand for each draw.
    pub hands: &'a [CardSet],
    pub corrections: &'a [f64],
}

impl Dealer {
    /// A dealer that suits about `expected` deals.
    pub fn new(draws: &[Draw], expected: u64, cancel: &Cancel) -> Result<Self> {
        let mut afresh = Self::uncalibrated(Technique::Afresh(Afresh::new(draws, expected)), draws);
        if draws.is_empty() {
            return Ok(afresh);
        }
        afresh.calibrate(Effort::AFRESH, cancel);
        let found_no_deal = afresh.work_per_deal.is_infinite();

        if afresh.work_per_deal > SLOW_DEAL && afresh.work_per_deal * expected as f64 > SLOW_RUN {
            let mut in_turn =
                Self::uncalibrated(Technique::InTurn(Strata::new(draws, cancel)), draws);
            in_turn.calibrate(
                if found_no_deal {
                    Effort::LAST_RESORT
                } else {
                    Effort::IN_TURN
                },
                cancel,
            );
            if IN_TURN_HANDICAP * in_turn.work_per_deal / in_turn.evenness < afresh.work_per_deal {
                return Ok(in_turn);
            }
        }

        if found_no_deal && !cancel.is_cancelled() {
            return Err(Error::input(
                "these ranges fit together too rarely to sample; widen one, or ask for an exact run",
            ));
        }
        Ok(afresh)
    }

    fn uncalibrated(technique: Technique, draws: &[Draw]) -> Self {
        Self {
            technique,
            draw_count: draws.len(),
            work_per_deal: 0.0,
            acceptance: 1.0,
            evenness: 1.0,
        }
    }

    /// Makes some deals, to measure the work, the acceptance and the evenness.
    fn calibrate(&mut self, effort: Effort, cancel: &Cancel) {
        let mut queue = DealQueue::default();
        let mut stream = RandomStream::for_calibration();
        let tries_per_attempt = if self.is_even() { CANDIDATES } else { 1 };

        let mut tries = 0;
        // Starting above zero makes the work for each deal infinite, and not NaN, if there is none.
        let mut work = 1.0;
        while queue.corrections.len() < effort.deals && work < effort.work && !cancel.is_cancelled()
        {
            work += self.attempt(&mut queue, &mut stream, CardSet::EMPTY);
            tries += tries_per_attempt;
        }

        let deals = queue.corrections.len() as f64;
        let total: f64 = queue.corrections.iter().sum();
        // This is 1 when the corrections are even, and `deals` when one deal has them all.
        let unevenness: f64 = queue
            .corrections
            .iter()
            .map(|correction| deals * (correction / total).powi(2))
            .sum();

        self.work_per_deal = work / deals;
        self.acceptance = total / tries.max(1) as f64;
        self.evenness = 1.0 / unevenness.max(1.0);
    }

    /// Whether all deals count the same.
    pub fn is_even(&self) -> bool {
        matches!(self.technique, Technique::Afresh(_))
    }

    /// The next `count` deals, or `None` when cancelled. The dealer must have a draw.
    /// The deals avoid the `blocked` cards, which must be the same for as long as a queue is used.
    pub fn deal<'q>(
        &self,
        queue: &'q mut DealQueue,
        count: usize,
        stream: &mut RandomStream,
        blocked: CardSet,
        cancel: &Cancel,
    ) -> Option<DrawnDeals<'q>> {
        if queue.corrections.len() < queue.taken + count {
            queue.hands.drain(..queue.taken * self.draw_count);
            queue.corrections.drain(..queue.taken);
            queue.taken = 0;
            while queue.corrections.len() < count {
                if cancel.is_cancelled() {
                    return None;
                }
                self.attempt(queue, stream, blocked);
            }
        }

        let first = queue.taken;
        queue.taken += count;
        Some(DrawnDeals {
            hands: &queue.hands[first * self.draw_count..queue.taken * self.draw_count],
            corrections: &queue.corrections[first..queue.taken],
        })
    }

    /// Tries to add deals to the queue, and returns the counted work.
    fn attempt(&self, queue: &mut DealQueue, stream: &mut RandomStream, blocked: CardSet) -> f64 {
        match &self.technique {
            Technique::Afresh(afresh) => {
                let work = afresh.deal_batch(blocked, &mut queue.stages, stream, &mut queue.hands);
                queue
                    .corrections
                    .resize(queue.hands.len() / self.draw_count, 1.0);
                work
            }
            Technique::InTurn(in_turn) => {
                let start = queue.hands.len();
                queue.hands.resize(start + self.draw_count, CardSet::EMPTY);
                let attempt = in_turn.deal(
                    &mut queue.hands[start..],
                    blocked,
                    &mut queue.scratch,
                    stream,
                );
                if attempt.correction > 0.0 {
                    queue.corrections.push(attempt.correction);
                } else {
                    queue.hands.truncate(start);
                }
                attempt.work
            }
        }
    }
}
