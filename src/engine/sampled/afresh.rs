//! Dealing by rejection: draw a hand from every range, and after any clash draw them all afresh.
//!
//! Redrawing only the hand that clashed would be unfair. Take `AA,KK` against `AA`. Each `AA` of
//! the first seat leaves the second one combo, and each `KK` leaves it six, so the first seat has
//! kings in six legal deals out of seven. Keeping its first pick would give it kings half the time.
//!
//! Two things make rejection quick. Ranges that often clash are joined beforehand into one list of
//! their legal pairs, which changes no odds. And candidates go through the pools in batches, where
//! one that has clashed gets no further picks.

use super::list::{ByCard, HandList, MOST_LISTED};
use super::pool::{Candidate, Pool};
use crate::cards::{Card, CardSet};
use crate::engine::table::Draw;
use crate::lanes::RandomStream;

/// Candidates that start in one batch.
pub const CANDIDATES: usize = 128;

/// Nanoseconds to write one hand of a legal deal.
const WRITE_HAND: f64 = 3.0;

/// A range is listed if it has at most this many hands for each deal that is expected...
const LISTED_PER_DEAL: u64 = 4;
/// ...or at most this many in any case, which covers every hold'em range.
const ALWAYS_LISTED: u64 = 1 << 11;

/// Two lists are joined if at least this many deals are expected for each pair of their entries...
const DEALS_PER_JOINED: u64 = 16;
/// ...or if there are at most this many pairs...
const ALWAYS_JOINED: u64 = 64;
/// ...but never beyond this many, which would no longer fit in the cache.
const MOST_JOINED: u64 = 1 << 16;

pub struct Afresh {
    pools: Vec<Pool>,
    draws: usize,
}

/// The candidates of a batch: those that started, and then those that passed each pool.
/// They are kept between batches to spare allocations.
#[derive(Default)]
pub struct Stages(Vec<Vec<Candidate>>);

impl Afresh {
    /// The more deals are `expected`, the more listing and joining pays off.
    pub fn new(draws: &[Draw], expected: u64) -> Self {
        let most_listed = expected
            .saturating_mul(LISTED_PER_DEAL)
            .clamp(ALWAYS_LISTED, MOST_LISTED);
        let most_joined = (expected / DEALS_PER_JOINED).clamp(ALWAYS_JOINED, MOST_JOINED);

        let mut lists = Vec::new();
        let mut diagrams = Vec::new();
        for (index, draw) in draws.iter().enumerate() {
            if draw.hands.count() <= most_listed {
                lists.push(HandList::of(index, &draw.hands));
            } else {
                diagrams.push(Pool::diagram(index, &draw.hands));
            }
        }

        let joined = join_clashing(lists, most_joined as usize);
        let pools = joined
            .into_iter()
            .map(Pool::listed)
            .chain(diagrams)
            .collect();
        Self {
            pools,
            draws: draws.len(),
        }
    }

    /// Tries one batch of candidates, which must avoid the `blocked` cards. Adds a hand for each
    /// draw of each legal deal to `hands`, and returns the counted work.
    pub fn deal_batch(
        &self,
        blocked: CardSet,
        stages: &mut Stages,
        stream: &mut RandomStream,
        hands: &mut Vec<CardSet>,
    ) -> f64 {
        let Stages(stages) = stages;
        if stages.is_empty() {
            stages.resize(self.pools.len() + 1, Vec::new());
            stages[0] = vec![Candidate::avoiding(blocked); CANDIDATES];
        }

        let mut work = 0.0;
        for (index, pool) in self.pools.iter().enumerate() {
            let (done, to_come) = stages.split_at_mut(index + 1);
            work += done[index].len() as f64 * pool.work();
            pool.extend(&done[index], stream, &mut to_come[0]);
        }

        let legal = &stages[self.pools.len()];
        let start = hands.len();
        hands.resize(start + legal.len() * self.draws, CardSet::EMPTY);
        for (deal, &finished) in hands[start..].chunks_mut(self.draws).zip(legal) {
            // Each candidate knows its parent, so its hands are found from the last pool backwards.
            let mut candidate = finished;
            for (pool, stage) in self.pools.iter().zip(stages.iter()).rev() {
                let parent = stage[candidate.parent as usize];
                pool.write(candidate, parent, deal);
                candidate = parent;
            }
        }
        work + WRITE_HAND * (legal.len() * self.draws) as f64
    }
}

/// A list that may yet be joined with another.
struct Joinable {
    list: HandList,
    card_chances: ByCard,
}

impl Joinable {
    fn new(list: HandList, most_joined: usize) -> Self {
        // A list that is already too long is never joined, and needs no chances.
        let card_chances = if list.len() <= most_joined {
            list.card_chances()
        } else {
            [0.0; Card::COUNT]
        };
        Self { list, card_chances }
    }

    /// The cards that an entry of each list have in common, on average.
    fn clashes_with(&self, other: &Self) -> f64 {
        let chances = self.card_chances.iter().zip(&other.card_chances);
        chances.map(|(own, other)| own * other).sum()
    }
}

/// Joins the two lists that clash most, again and again, for as long as a join stays small.
fn join_clashing(lists: Vec<HandList>, most_joined: usize) -> Vec<HandList> {
    if lists.len() < 2 {
        return lists;
    }
    let mut joinable: Vec<Joinable> = lists
        .into_iter()
        .map(|list| Joinable::new(list, most_joined))
        .collect();
    while let Some([first, second]) = worst_affordable_pair(&joinable, most_joined) {
        let other = joinable.remove(second);
        joinable[first] = Joinable::new(joinable[first].list.join(&other.list), most_joined);
    }
    joinable.into_iter().map(|joinable| joinable.list).collect()
}

/// The positions of the pair that clashes most, the lower first.
fn worst_affordable_pair(lists: &[Joinable], most_joined: usize) -> Option<[usize; 2]> {
    let mut worst_pair = None;
    let mut most_clashes = 0.0;
    for (second, later) in lists.iter().enumerate() {
        for (first, earlier) in lists[..second].iter().enumerate() {
            let is_affordable = earlier.list.len() * later.list.len() <= most_joined;
            let clashes = earlier.clashes_with(later);
            if is_affordable && clashes >= most_clashes {
                worst_pair = Some([first, second]);
                most_clashes = clashes;
            }
        }
    }
    worst_pair
}
