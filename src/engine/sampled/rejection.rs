//! Dealing by rejection: draw a hand from every range, and after any clash draw them all again.
//!
//! Redrawing only the hand that clashed would be unfair. Take `AA,KK` against `AA`. Each `AA` of
//! the first seat leaves the second one combo, and each `KK` leaves it six, so the first seat has
//! kings in six legal deals out of seven. Keeping its first pick would give it kings half the time.
//!
//! Two things make rejection quick. Ranges that often clash are joined beforehand into one list of
//! their legal pairs, which changes no odds. And many tries are made side by side, one pool after
//! another, in short loops with no branch on a clash, which the CPU could not predict.

use std::sync::Arc;

use super::dealer::Deals;
use super::pool::{ByCard, DrawList, MAX_JOINED, Picks, Pool, TRIES, Tries};
use crate::cards::CardSet;
use crate::lanes::RandomStream;

/// Nanoseconds to sort one try into legal or not.
const SIFT_TRY: f64 = 1.2;
/// Nanoseconds to write one hand of a legal deal.
const WRITE_HAND: f64 = 0.6;

/// Two lists may be joined if at least this many deals are expected for each pair of their entries...
const DEALS_PER_JOINED: u64 = 16;
/// ...or if there are at most this many pairs. Beyond [`MAX_JOINED`], they would not fit in the cache.
const ALWAYS_JOINED: u64 = 64;

pub struct Rejection {
    /// Diagrams come last, when most tries that will be lost are known.
    sources: Vec<Source>,
    draws: usize,
}

/// A pool, and whose hands it gives.
struct Source {
    pool: Arc<Pool>,
    /// The positions of its draws among the dealer's.
    draws: Vec<usize>,
}

impl Rejection {
    /// Takes a pool for each draw. The more deals are `expected`, the more joining pays off.
    pub fn new(pools: &[Arc<Pool>], expected: u64) -> Self {
        let max_joined = (expected / DEALS_PER_JOINED).clamp(ALWAYS_JOINED, MAX_JOINED) as usize;
        let mut sources = Self::unjoined(pools).sources;
        while let Some(join) = best_join(&sources, max_joined) {
            let second = sources.remove(join.second);
            sources[join.first].pool = Arc::new(join.pool);
            sources[join.first].draws.extend(second.draws);
        }
        Self {
            sources,
            draws: pools.len(),
        }
    }

    pub fn unjoined(pools: &[Arc<Pool>]) -> Self {
        let source = |(draw, pool)| Source {
            pool: Arc::clone(pool),
            draws: vec![draw],
        };
        let mut sources: Vec<Source> = pools.iter().enumerate().map(source).collect();
        sources.sort_by_key(|source| matches!(*source.pool, Pool::Diagram { .. }));
        Self {
            sources,
            draws: pools.len(),
        }
    }

    /// Makes [`TRIES`] tries, which must avoid the `blocked` cards. Adds the legal ones to `deals`,
    /// and returns the estimated work. `picks` is only room to work in.
    pub fn try_dealing(
        &self,
        blocked: CardSet,
        picks: &mut Vec<Picks>,
        stream: &mut RandomStream,
        deals: &mut Deals,
    ) -> f64 {
        if picks.len() < self.sources.len() {
            picks.resize(self.sources.len(), Picks::NONE);
        }

        let mut tries = Tries {
            used: [blocked; TRIES],
            cards: blocked.len(),
        };
        let mut work = SIFT_TRY * TRIES as f64;
        for (source, picks) in self.sources.iter().zip(picks.iter_mut()) {
            work += source.pool.pick(&mut tries, stream, picks);
        }

        // Counting cards is quicker in a loop of its own, where the compiler takes several at once.
        let is_legal: [bool; TRIES] = std::array::from_fn(|index| tries.is_legal(index));
        // Every try is written, and the next overwrites it if it clashed.
        let mut legal = [0; TRIES];
        let mut kept = 0;
        for (index, &is_legal) in is_legal.iter().enumerate() {
            legal[kept % TRIES] = index;
            kept += usize::from(is_legal);
        }
        let legal = &legal[..kept];

        deals
            .cards
            .extend(legal.iter().map(|&index| tries.used[index]));
        deals.columns.resize(self.draws, Vec::new());
        for (source, picks) in self.sources.iter().zip(picks.iter()) {
            source.pool.write(picks, legal, &source.draws, deals);
        }
        work + WRITE_HAND * (kept * self.draws) as f64
    }
}

/// Two sources by their positions, the lower first, and their lists as one.
struct Join {
    first: usize,
    second: usize,
    pool: Pool,
}

/// A source whose list is short enough to be joined with another.
struct Joinable<'a> {
    position: usize,
    list: &'a DrawList,
    is_weighted: bool,
    card_chances: ByCard,
}

impl Joinable<'_> {
    /// The cards that an entry of each list have in common, on average.
    fn clashes_with(&self, other: &Self) -> f64 {
        let chances = self.card_chances.iter().zip(&other.card_chances);
        chances.map(|(own, other)| own * other).sum()
    }

    /// The nanoseconds that a join adds to a try, as one long list is slower than two short ones.
    fn added_work_with(&self, other: &Self) -> f64 {
        let entries = self.list.len() * other.list.len();
        Pool::work_if_joined(entries, self.is_weighted || other.is_weighted)
            - Pool::work_in_list(self.list.len(), self.is_weighted)
            - Pool::work_in_list(other.list.len(), other.is_weighted)
    }
}

/// The affordable join that saves the most work, if any saves some.
fn best_join(sources: &[Source], max_joined: usize) -> Option<Join> {
    let mut joinable = Vec::new();
    for (position, source) in sources.iter().enumerate() {
        if let Pool::Listed(list, _) = &*source.pool
            && list.len() <= max_joined / 2
        {
            joinable.push(Joinable {
                position,
                list,
                is_weighted: list.is_weighted(),
                card_chances: list.card_chances(),
            });
        }
    }

    let work_per_try = sources.len() as f64 * Pool::work_in_list(0, false);
    let mut best_pair = None;
    let mut most_saved = 0.0;
    for (index, second) in joinable.iter().enumerate() {
        for first in &joinable[..index] {
            let is_affordable = first.list.len() * second.list.len() <= max_joined;
            let saved = first.clashes_with(second) * work_per_try - first.added_work_with(second);
            if is_affordable && saved > most_saved {
                best_pair = Some((first, second));
                most_saved = saved;
            }
        }
    }
    best_pair.map(|(first, second)| Join {
        first: first.position,
        second: second.position,
        pool: Pool::joined(first.list, second.list),
    })
}
