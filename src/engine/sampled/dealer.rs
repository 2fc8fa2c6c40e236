//! Drawing one hand from each range, so that every legal combination is as likely as its weight.
//!
//! There are two ways. Dealing [`Afresh`] gives deals of even weight, and is the quicker for most
//! spots. When its candidates nearly all clash, dealing [`InTurn`] gives weighted deals instead.
//! The dealer makes a few deals each way from a fixed seed, counts their work, and keeps the better.

use super::afresh::{Afresh, CANDIDATES, Stages};
use super::in_turn::{InTurn, Scratch};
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

/// Dealing in turn must seem this many times as quick, because a few deals flatter uneven weights.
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
    /// It takes more deals to see how uneven their weights are.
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
    InTurn(InTurn),
}

pub struct Dealer {
    technique: Technique,
    draws: usize,
    /// Counted nanoseconds for one legal deal. It is infinite if the calibration found none.
    pub work: f64,
    /// About the share of tries that are legal when all hands are drawn afresh.
    pub acceptance: f64,
    /// What one deal is worth beside one of even weight, up to 1.
    evenness: f64,
}

/// Deals that have been made and wait to be played, and the room to make more.
#[derive(Default)]
pub struct DealQueue {
    /// For each deal in turn, a hand for each draw.
    hands: Vec<CardSet>,
    weights: Vec<f64>,
    /// The deals at the front that have been handed out already.
    taken: usize,
    stages: Stages,
    scratch: Scratch,
}

/// Deals as they are handed out.
#[derive(Clone, Copy)]
pub struct DrawnDeals<'a> {
    /// For each deal in turn, a hand for each draw.
    pub hands: &'a [CardSet],
    pub weights: &'a [f64],
}

impl Dealer {
    /// A dealer that suits about `expected` deals.
    pub fn new(draws: &[Draw], expected: u64, cancel: &Cancel) -> Result<Self> {
        let mut afresh = Self::uncalibrated(Technique::Afresh(Afresh::new(draws, expected)), draws);
        if draws.is_empty() {
            return Ok(afresh);
        }
        afresh.calibrate(Effort::AFRESH, cancel);
        let found_no_deal = afresh.work.is_infinite();

        if afresh.work > SLOW_DEAL && afresh.work * expected as f64 > SLOW_RUN {
            let mut in_turn = Self::uncalibrated(Technique::InTurn(InTurn::new(draws)), draws);
            in_turn.calibrate(
                if found_no_deal {
                    Effort::LAST_RESORT
                } else {
                    Effort::IN_TURN
                },
                cancel,
            );
            if IN_TURN_HANDICAP * in_turn.work / in_turn.evenness < afresh.work {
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
            draws: draws.len(),
            work: 0.0,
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
        while queue.weights.len() < effort.deals && work < effort.work && !cancel.is_cancelled() {
            work += self.attempt(&mut queue, &mut stream, CardSet::EMPTY);
            tries += tries_per_attempt;
        }

        let deals = queue.weights.len() as f64;
        let total_weight: f64 = queue.weights.iter().sum();
        // This is 1 when the weights are even, and `deals` when one deal has them all.
        let unevenness: f64 = queue
            .weights
            .iter()
            .map(|weight| deals * (weight / total_weight).powi(2))
            .sum();

        self.work = work / deals;
        self.acceptance = total_weight / tries.max(1) as f64;
        self.evenness = 1.0 / unevenness.max(1.0);
    }

    /// Whether all deals have the same weight.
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
        if queue.weights.len() < queue.taken + count {
            queue.hands.drain(..queue.taken * self.draws);
            queue.weights.drain(..queue.taken);
            queue.taken = 0;
            while queue.weights.len() < count {
                if cancel.is_cancelled() {
                    return None;
                }
                self.attempt(queue, stream, blocked);
            }
        }

        let first = queue.taken;
        queue.taken += count;
        Some(DrawnDeals {
            hands: &queue.hands[first * self.draws..queue.taken * self.draws],
            weights: &queue.weights[first..queue.taken],
        })
    }

    /// Tries to add deals to the queue, and returns the counted work.
    fn attempt(&self, queue: &mut DealQueue, stream: &mut RandomStream, blocked: CardSet) -> f64 {
        match &self.technique {
            Technique::Afresh(afresh) => {
                let work = afresh.deal_batch(blocked, &mut queue.stages, stream, &mut queue.hands);
                queue.weights.resize(queue.hands.len() / self.draws, 1.0);
                work
            }
            Technique::InTurn(in_turn) => {
                let start = queue.hands.len();
                queue.hands.resize(start + self.draws, CardSet::EMPTY);
                let attempt = in_turn.deal(
                    &mut queue.hands[start..],
                    blocked,
                    &mut queue.scratch,
                    stream,
                );
                if attempt.weight > 0.0 {
                    queue.weights.push(attempt.weight);
                } else {
                    queue.hands.truncate(start);
                }
                attempt.work
            }
        }
    }
}
