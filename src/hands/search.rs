//! Whether several sets can give one hand each with no card twice, and which hands can take part.

use rustc_hash::FxHashSet;

use super::{HandSet, Masses, NodeId};
use crate::cards::{Card, CardSet};
use crate::lanes::RandomStream;
use crate::limits;

/// The search ran past its limit, or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undecided;

/// A search with one budget of steps over all its questions.
pub struct DealSearch<'a> {
    steps: u64,
    stream: RandomStream,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> DealSearch<'a> {
    const GUESSES: usize = 12;

    pub fn new(cancelled: &'a dyn Fn() -> bool) -> Self {
        Self {
            steps: 0,
            stream: RandomStream::new(0, 0),
            cancelled,
        }
    }

    fn spend(&mut self, steps: usize) -> Result<(), Undecided> {
        self.steps += steps as u64;
        if self.steps > limits::SEARCH_STEPS || (self.cancelled)() {
            Err(Undecided)
        } else {
            Ok(())
        }
    }

    /// One legal hand from each set, if there is any such deal.
    pub fn find(&mut self, sets: &[&HandSet]) -> Result<Option<Vec<CardSet>>, Undecided> {
        if sets.iter().any(|set| set.is_empty()) {
            return Ok(None);
        }
        for _ in 0..Self::GUESSES {
            self.spend(sets.iter().map(|set| set.size()).sum())?;
            if let Some(hands) = self.guess(sets) {
                return Ok(Some(hands));
            }
        }
        let twins = sets
            .iter()
            .map(|set| sets.iter().position(|other| other == set).unwrap_or(0))
            .collect();
        let at = sets.iter().map(|set| set.root()).collect();
        let mut walk = Walk {
            sets,
            twins,
            at,
            hands: vec![CardSet::EMPTY; sets.len()],
            failed: FxHashSet::default(),
        };
        Ok(walk.completes(52, self)?.then_some(walk.hands))
    }

    /// Deals the narrowest sets first, which nearly always works when any deal does.
    fn guess(&mut self, sets: &[&HandSet]) -> Option<Vec<CardSet>> {
        let mut order: Vec<usize> = (0..sets.len()).collect();
        order.sort_by_key(|&index| sets[index].count());
        let (mut hands, mut used, mut masses) = (
            vec![CardSet::EMPTY; sets.len()],
            CardSet::EMPTY,
            Masses::default(),
        );
        for index in order {
            sets[index].weigh(used, &mut masses);
            hands[index] = (masses.total() > 0.0)
                .then(|| sets[index].pick(&masses, self.stream.fraction()))?;
            used |= hands[index];
        }
        Some(hands)
    }

    /// How many hands of `set` occur in some legal deal with the `others`.
    ///
    /// One deal vouches for every hand that avoids the others' cards in it, so few deals settle them all.
    pub fn count_dealable(&mut self, set: &HandSet, others: &[&HandSet]) -> Result<u64, Undecided> {
        let mut doubtful = set.clone();
        while let Some(deal) = self.find(&[&[&doubtful], others].concat())? {
            self.spend(8 * doubtful.size())?;
            doubtful = doubtful.touching(deal[1..].iter().copied().collect());
        }
        Ok(set.count() - doubtful.count())
    }
}

/// A complete search: each card, highest first, goes to one set or to none.
struct Walk<'a> {
    sets: &'a [&'a HandSet],
    /// For each set, the first that equals it. Equal sets can swap places, which shrinks the memo.
    twins: Vec<usize>,
    at: Vec<NodeId>,
    hands: Vec<CardSet>,
    failed: FxHashSet<Vec<(u8, NodeId)>>,
}

impl Walk<'_> {
    /// Whether the hands can be finished from the lowest `left` cards.
    fn completes(&mut self, left: usize, search: &mut DealSearch) -> Result<bool, Undecided> {
        let before = self.at.clone();
        let mut top: Option<Card> = None;
        for (set, id) in self.sets.iter().zip(&mut self.at) {
            let asked =
                |id: NodeId| Some(set.nodes()[id.index()]).filter(|node| node.weight().is_none());
            while let Some(node) = asked(*id).filter(|node| node.question.card().index() >= left) {
                *id = node.no;
            }
            top = top.max(asked(*id).map(|node| node.question.card()));
        }
        let found = !self.at.contains(&NodeId::NOTHING)
            && top.map_or(Ok(true), |card| self.places(card, search))?;
        self.at = before;
        Ok(found)
    }

    fn places(&mut self, card: Card, search: &mut DealSearch) -> Result<bool, Undecided> {
        let mut state: Vec<(u8, NodeId)> = self
            .twins
            .iter()
            .zip(&self.at)
            .map(|(&twin, &id)| (twin as u8, id))
            .collect();
        state.sort_unstable();
        if self.failed.contains(&state) {
            return Ok(false);
        }
        search.spend(100 * self.sets.len())?;
        for index in 0..self.sets.len() {
            let (start, hand) = (self.at[index], self.hands[index]);
            let mut node = self.sets[index].nodes()[start.index()];
            while node.weight().is_none() && node.question.card() == card {
                (self.at[index], self.hands[index]) = (node.yes, hand.with(card));
                if self.completes(card.index(), search)? {
                    return Ok(true);
                }
                node = self.sets[index].nodes()[node.no.index()];
            }
            (self.at[index], self.hands[index]) = (start, hand);
        }
        let found = self.completes(card.index(), search)?;
        self.failed.insert(state);
        Ok(found)
    }
}
