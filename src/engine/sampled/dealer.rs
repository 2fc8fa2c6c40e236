//! Drawing one hand from each range so that every legal combination is as likely as its weight.
//!
//! All hands are drawn afresh after any clash. Ranges that clash most are first joined into one list
//! of their legal pairs, which changes no odds. When even that seldom succeeds, hands are dealt [`InTurn`].

use super::in_turn::{InTurn, Scratch};
use super::pool::{Candidate, List, MOST_LISTED, Pool};
use crate::cards::CardSet;
use crate::engine::Cancel;
use crate::engine::table::Draw;
use crate::error::{Error, Result};
use crate::lanes::RandomStream;

/// Candidates that are sifted together.
const BATCH: usize = 128;
/// Nanoseconds for one legal deal, beyond which dealing in turn is considered.
const SLOW: f64 = 2000.0;
/// That work times the trials, below which it would not repay its preparation.
const WORTH_PREPARING: f64 = 1e9;

enum Way {
    Afresh(Vec<Pool>),
    InTurn(InTurn),
}

pub struct Dealer {
    way: Way,
    draws: usize,
    /// Counted nanoseconds for one legal deal.
    pub work: f64,
    /// About the share of tries that are legal when all hands are drawn afresh.
    pub acceptance: f64,
}

/// Deals that wait to be played, and the room to make more.
#[derive(Default)]
pub struct Tuples {
    hands: Vec<CardSet>,
    weights: Vec<f64>,
    taken: usize,
    stages: Vec<Vec<Candidate>>,
    scratch: Scratch,
}

impl Dealer {
    /// The more deals are `expected`, the more listing and joining pays off.
    pub fn new(draws: &[Draw], expected: u64, cancel: &Cancel) -> Result<Self> {
        let unrehearsed = |way| Self {
            way,
            draws: draws.len(),
            work: 0.0,
            acceptance: 1.0,
        };
        let mut dealer = unrehearsed(Way::Afresh(pools(draws, expected)));
        if draws.is_empty() {
            return Ok(dealer);
        }
        dealer.rehearse(24, 3e7, cancel);
        if dealer.work > SLOW && dealer.work * expected as f64 > WORTH_PREPARING {
            let mut in_turn = unrehearsed(Way::InTurn(InTurn::new(draws)));
            let evenness =
                in_turn.rehearse(500, if dealer.work.is_finite() { 3e7 } else { 1e9 }, cancel);
            // Uneven weights cost precision, and a short rehearsal flatters them.
            if 2.0 * in_turn.work / evenness < dealer.work {
                return Ok(in_turn);
            }
        }
        if dealer.work.is_infinite() && !cancel.is_cancelled() {
            return Err(Error::input(
                "these ranges fit together too rarely to sample; widen one, or ask for an exact run",
            ));
        }
        Ok(dealer)
    }

    /// Measures the work and the acceptance on about so many deals from a fixed seed.
    /// Returns what one deal is worth beside one of even weight.
    fn rehearse(&mut self, deals: usize, most_work: f64, cancel: &Cancel) -> f64 {
        let (mut tuples, mut stream, mut tries, mut work) =
            (Tuples::default(), RandomStream::new(0, 0), 0.0, 1.0);
        while tuples.weights.len() < deals && work < most_work && !cancel.is_cancelled() {
            work += self.attempt(&mut tuples, &mut stream, CardSet::EMPTY);
            tries += if self.is_even() { BATCH as f64 } else { 1.0 };
        }
        let (legal, total) = (
            tuples.weights.len() as f64,
            tuples.weights.iter().sum::<f64>(),
        );
        (self.work, self.acceptance) = (work / legal, total / f64::max(tries, 1.0));
        1.0 / tuples
            .weights
            .iter()
            .map(|weight| legal * (weight / total).powi(2))
            .sum::<f64>()
            .max(1.0)
    }

    /// Whether all deals have the same weight.
    pub fn is_even(&self) -> bool {
        matches!(self.way, Way::Afresh(_))
    }

    /// The next `count` deals that avoid the `blocked` cards: a hand for each draw, and a weight for each deal.
    pub fn deal<'t>(
        &self,
        tuples: &'t mut Tuples,
        count: usize,
        stream: &mut RandomStream,
        blocked: CardSet,
        cancel: &Cancel,
    ) -> Option<(&'t [CardSet], &'t [f64])> {
        if tuples.weights.len() < tuples.taken + count {
            tuples.hands.drain(..tuples.taken * self.draws);
            tuples.weights.drain(..std::mem::take(&mut tuples.taken));
            while tuples.weights.len() < count {
                (!cancel.is_cancelled()).then(|| self.attempt(tuples, stream, blocked))?;
            }
        }
        let first = tuples.taken;
        tuples.taken += count;
        Some((
            &tuples.hands[first * self.draws..][..count * self.draws],
            &tuples.weights[first..][..count],
        ))
    }

    /// Tries for more deals, and returns the counted work.
    fn attempt(&self, tuples: &mut Tuples, stream: &mut RandomStream, blocked: CardSet) -> f64 {
        match &self.way {
            Way::Afresh(pools) => self.afresh(pools, tuples, stream, blocked),
            Way::InTurn(in_turn) => {
                let start = tuples.hands.len();
                tuples.hands.resize(start + self.draws, CardSet::EMPTY);
                let (weight, work) = in_turn.deal(
                    &mut tuples.hands[start..],
                    blocked,
                    &mut tuples.scratch,
                    stream,
                );
                if weight > 0.0 {
                    tuples.weights.push(weight)
                } else {
                    tuples.hands.truncate(start)
                }
                work
            }
        }
    }

    fn afresh(
        &self,
        pools: &[Pool],
        tuples: &mut Tuples,
        stream: &mut RandomStream,
        blocked: CardSet,
    ) -> f64 {
        let Tuples {
            hands,
            weights,
            stages,
            ..
        } = tuples;
        if stages.is_empty() {
            stages.resize(pools.len() + 1, Vec::new());
            stages[0].resize(BATCH, Candidate::default());
            stages[0]
                .iter_mut()
                .for_each(|candidate| candidate.used = blocked);
        }
        let mut work = 0.0;
        for (index, pool) in pools.iter().enumerate() {
            let (before, after) = stages.split_at_mut(index + 1);
            work += before[index].len() as f64 * pool.work();
            pool.extend(&before[index], stream, &mut after[0]);
        }
        let (legal, start) = (&stages[pools.len()], hands.len());
        hands.resize(start + legal.len() * self.draws, CardSet::EMPTY);
        weights.resize(weights.len() + legal.len(), 1.0);
        for (deal, mut candidate) in hands[start..]
            .chunks_mut(self.draws.max(1))
            .zip(legal.iter().copied())
        {
            for (pool, stage) in pools.iter().zip(stages.iter()).rev() {
                let parent = stage[candidate.parent as usize];
                pool.write(candidate, parent, deal);
                candidate = parent;
            }
        }
        work + 3.0 * (legal.len() * self.draws) as f64
    }
}

/// Lists what is worth listing, and joins the lists that clash most for as long as the result stays small.
fn pools(draws: &[Draw], expected: u64) -> Vec<Pool> {
    let (most_listed, most_joined) = (
        expected.saturating_mul(4).clamp(1 << 11, MOST_LISTED),
        (expected / 16).clamp(64, 1 << 16) as usize,
    );
    let (small, large): (Vec<_>, Vec<_>) = draws
        .iter()
        .enumerate()
        .partition(|(_, draw)| draw.hands.count() <= most_listed);
    let with_chances = |list: List| {
        (
            if draws.len() > 1 && list.len() <= most_joined {
                list.card_chances()
            } else {
                [0.0; 52]
            },
            list,
        )
    };
    let mut lists: Vec<([f64; 52], List)> = small
        .into_iter()
        .map(|(index, draw)| with_chances(List::of(index, &draw.hands)))
        .collect();
    loop {
        let pairs =
            (0..lists.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let affordable = pairs
            .filter(|&(first, second)| lists[first].1.len() * lists[second].1.len() <= most_joined);
        let clashes = |(first, second): (usize, usize)| {
            lists[first]
                .0
                .iter()
                .zip(&lists[second].0)
                .map(|(a, b)| a * b)
                .sum::<f64>()
        };
        let Some((first, second)) = affordable.max_by(|&a, &b| clashes(a).total_cmp(&clashes(b)))
        else {
            break;
        };
        let (_, other) = lists.remove(second);
        lists[first] = with_chances(lists[first].1.join(&other));
    }
    let diagram = |(index, draw): (usize, &Draw)| {
        Pool::Diagram(index, draw.hands.clone(), draw.hands.masses(CardSet::EMPTY))
    };
    lists
        .into_iter()
        .map(|(_, list)| Pool::of(list))
        .chain(large.into_iter().map(diagram))
        .collect()
}
