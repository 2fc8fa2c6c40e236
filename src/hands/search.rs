//! The search for a legal deal: one hand from each of several sets, with no card twice.
//!
//! It starts with a few random guesses, which nearly always find a deal when there is one. Only a
//! complete search can show that there is none. That goes down all the diagrams at once, and gives
//! each card, highest first, to one of the sets that ask about it or to nobody.
//!
//! With the sets `AsAh, KsKh` and `AsKd, AhKs`:
//!
//! ```text
//!   As to the first
//!       Ah to the first     the second has no hand left
//!       Ah to the second    the first has no hand left
//!       Ah to nobody        neither has a hand left
//!   As to the second
//!       Ks to the first
//!           Kh to the first
//!               Kd to the second    both are complete: KsKh and AsKd
//! ```
//!
//! Whether a deal can be finished depends only on the node that each set has reached, and not on the
//! cards that led there. So a combination of nodes that has failed once is never tried again.

use rustc_hash::FxHashSet;

use super::diagram::NodeId;
use super::pick::Masses;
use super::set::HandSet;
use crate::cards::{Card, CardSet};
use crate::lanes::RandomStream;
use crate::limits;

/// Random deals that are tried before the complete search.
const GUESSES: usize = 12;

/// Hands that are picked to find the deals that vouch for most of a set.
const PICKS: usize = 20_000;
/// Picking is given up after so many of them find no deal at once.
const MAX_FAILED_PICKS: usize = 200;
/// The tries at a hand of each other set, for one such deal.
const TRIES_PER_SET: usize = 200;
/// Going through a set's hands is quicker than passes over the diagrams, up to so many hands for each node.
const HANDS_PER_NODE: u64 = 60;

// A step is one node in a pass over a diagram. These are rough costs of other work in that unit.
/// Copying one node into a new diagram.
const STEPS_PER_COPIED_NODE: usize = 8;
/// One set's share of giving out a card in the complete search.
const STEPS_PER_SET_AND_CARD: usize = 100;

/// The search ran past its limit, or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undecided;

/// The work done so far, and whether to go on.
struct SearchBudget<'a> {
    steps: u64,
    cancelled: &'a dyn Fn() -> bool,
}

impl SearchBudget<'_> {
    fn spend(&mut self, steps: usize) -> Result<(), Undecided> {
        self.steps += steps as u64;
        if self.steps > limits::SEARCH_STEPS || (self.cancelled)() {
            return Err(Undecided);
        }
        Ok(())
    }
}

/// Looks for legal deals, with one budget of steps for all that it is asked.
pub struct DealSearch<'a> {
    budget: SearchBudget<'a>,
    stream: RandomStream,
}

impl<'a> DealSearch<'a> {
    pub fn new(cancelled: &'a dyn Fn() -> bool) -> Self {
        Self {
            budget: SearchBudget {
                steps: 0,
                cancelled,
            },
            // A fixed stream, so that a request always gets the same answer.
            stream: RandomStream::new(0, 0),
        }
    }

    /// One hand from each set with no card twice, if there is any such deal.
    pub fn find(&mut self, sets: &[&HandSet]) -> Result<Option<Vec<CardSet>>, Undecided> {
        if sets.iter().any(|set| set.is_empty()) {
            return Ok(None);
        }

        let steps_per_guess = sets.iter().map(|set| set.size()).sum();
        for _ in 0..GUESSES {
            self.budget.spend(steps_per_guess)?;
            if let Some(hands) = self.guess(sets) {
                return Ok(Some(hands));
            }
        }
        CompleteSearch::new(sets).run(&mut self.budget)
    }

    /// Deals at random from the cards that are left, to the narrowest sets first.
    fn guess(&mut self, sets: &[&HandSet]) -> Option<Vec<CardSet>> {
        let mut narrowest_first: Vec<usize> = (0..sets.len()).collect();
        narrowest_first.sort_by_key(|&index| sets[index].count());

        let mut hands = vec![CardSet::EMPTY; sets.len()];
        let mut dealt = CardSet::EMPTY;
        let mut masses = Masses::default();
        for index in narrowest_first {
            sets[index].weigh(dealt, &mut masses);
            if masses.total() == 0.0 {
                return None;
            }
            hands[index] = sets[index].pick(&masses, self.stream.fraction());
            dealt |= hands[index];
        }
        Some(hands)
    }

    /// How many hands of `set` occur in some legal deal with the `others`.
    ///
    /// One deal vouches for every hand that avoids the others' cards in it. So each deal that is
    /// found leaves far fewer hands in doubt, and those left at the end have no deal.
    pub fn count_dealable(&mut self, set: &HandSet, others: &[&HandSet]) -> Result<u64, Undecided> {
        let mut in_doubt = set.clone();
        let nodes = others.iter().map(|other| other.size() as u64).sum::<u64>() + set.size() as u64;
        if nodes > PICKS as u64 && set.count() <= HANDS_PER_NODE * nodes {
            let mut before = u64::MAX;
            while in_doubt.count() < before {
                before = in_doubt.count();
                in_doubt = self.without_easy_hands(&in_doubt, others);
            }
        }
        loop {
            let mut sets = vec![&in_doubt];
            sets.extend(others);
            let Some(deal) = self.find(&sets)? else {
                return Ok(set.count() - in_doubt.count());
            };

            self.budget.spend(STEPS_PER_COPIED_NODE * in_doubt.size())?;
            let others_cards = deal[1..].iter().copied().collect();
            in_doubt = in_doubt.touching(others_cards);
        }
    }

    /// The set without the hands that some quick deals vouch for. A pick costs far less than a pass
    /// over a large diagram, so these deals are made by picking until the hands fit.
    pub(super) fn without_easy_hands(&mut self, set: &HandSet, others: &[&HandSet]) -> HandSet {
        if set.is_empty() || others.iter().any(|other| other.is_empty()) {
            return set.clone();
        }
        let own_masses = set.masses(CardSet::EMPTY);
        let mut others: Vec<(&HandSet, Masses)> = others
            .iter()
            .map(|&other| (other, other.masses(CardSet::EMPTY)))
            .collect();
        others.sort_by_key(|(other, _)| other.count());

        let mut deals: Vec<CardSet> = Vec::new();
        let is_in_doubt =
            |hand: CardSet, deals: &[CardSet]| deals.iter().all(|deal| deal.overlaps(hand));
        let mut failures = 0;
        for _ in 0..PICKS {
            let hand = set.pick(&own_masses, self.stream.fraction());
            if !is_in_doubt(hand, &deals) {
                continue;
            }
            let dealt = others.iter().try_fold(hand, |dealt, (other, masses)| {
                let mut picks =
                    (0..TRIES_PER_SET).map(|_| other.pick(masses, self.stream.fraction()));
                Some(dealt | picks.find(|pick| !pick.overlaps(dealt))?)
            });
            match dealt {
                Some(dealt) => deals.push(dealt - hand),
                None if failures == MAX_FAILED_PICKS => break,
                None => failures += 1,
            }
        }
        set.filtered(|hand| is_in_doubt(hand, &deals))
    }
}

/// How far one set has got, in a form that is the same for equal sets.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct SetPosition {
    first_equal_set: u8,
    node: NodeId,
}

/// The search that tries every way to give out the cards.
struct CompleteSearch<'a> {
    sets: &'a [&'a HandSet],
    /// For each set, the index of the first one that equals it.
    first_equal_sets: Vec<u8>,
    /// The node that each set has reached.
    reached: Vec<NodeId>,
    /// The cards that each set has been given.
    hands: Vec<CardSet>,
    failed: FxHashSet<Vec<SetPosition>>,
}

impl<'a> CompleteSearch<'a> {
    fn new(sets: &'a [&'a HandSet]) -> Self {
        let first_equal = |set| sets.iter().position(|other| other == set).unwrap_or(0) as u8;
        Self {
            sets,
            first_equal_sets: sets.iter().map(first_equal).collect(),
            reached: sets.iter().map(|set| set.root()).collect(),
            hands: vec![CardSet::EMPTY; sets.len()],
            failed: FxHashSet::default(),
        }
    }

    fn run(mut self, budget: &mut SearchBudget) -> Result<Option<Vec<CardSet>>, Undecided> {
        let is_found = self.finish_from(Card::COUNT, budget)?;
        Ok(is_found.then_some(self.hands))
    }

    /// Whether the hands can be finished from the lowest `cards_left` cards. If so, they are.
    fn finish_from(
        &mut self,
        cards_left: usize,
        budget: &mut SearchBudget,
    ) -> Result<bool, Undecided> {
        let before = self.reached.clone();
        let next_card = self.skip_to(cards_left);

        let is_found = match next_card {
            _ if self.reached.contains(&NodeId::NOTHING) => false,
            Some(card) => self.give_out(card, budget)?,
            None => true,
        };
        self.reached = before;
        Ok(is_found)
    }

    /// Makes every set answer no to all but the lowest `cards_left` cards.
    /// Returns the highest card that any set then asks about.
    fn skip_to(&mut self, cards_left: usize) -> Option<Card> {
        let mut highest = None;
        for (set, reached) in self.sets.iter().zip(&mut self.reached) {
            let mut node = set.node(*reached);
            while !node.is_end() && node.level.card().index() >= cards_left {
                *reached = node.no;
                node = set.node(node.no);
            }
            if !node.is_end() {
                highest = highest.max(Some(node.level.card()));
            }
        }
        highest
    }

    /// Whether the hands can be finished with this card going to one of the sets, or to none.
    fn give_out(&mut self, card: Card, budget: &mut SearchBudget) -> Result<bool, Undecided> {
        let positions = self.positions();
        if self.failed.contains(&positions) {
            return Ok(false);
        }
        budget.spend(STEPS_PER_SET_AND_CARD * self.sets.len())?;

        for index in 0..self.sets.len() {
            if self.give_to(index, card, budget)? {
                return Ok(true);
            }
        }
        if self.finish_from(card.index(), budget)? {
            return Ok(true);
        }

        self.failed.insert(positions);
        Ok(false)
    }

    /// Whether the hands can be finished with this card in any place of this set's hand.
    fn give_to(
        &mut self,
        index: usize,
        card: Card,
        budget: &mut SearchBudget,
    ) -> Result<bool, Undecided> {
        let set = self.sets[index];
        let start = self.reached[index];
        let hand = self.hands[index];

        let mut node = set.node(start);
        while !node.is_end() && node.level.card() == card {
            self.reached[index] = node.yes;
            self.hands[index] = hand.with(card);
            if self.finish_from(card.index(), budget)? {
                return Ok(true);
            }
            node = set.node(node.no);
        }

        self.reached[index] = start;
        self.hands[index] = hand;
        Ok(false)
    }

    /// Where the sets are. They are sorted, because it makes no difference which of two equal sets
    /// is at which node.
    fn positions(&self) -> Vec<SetPosition> {
        let position = |(&first_equal_set, &node)| SetPosition {
            first_equal_set,
            node,
        };
        let by_set = self.first_equal_sets.iter().zip(&self.reached);
        let mut positions: Vec<SetPosition> = by_set.map(position).collect();
        positions.sort_unstable();
        positions
    }
}

/// The complete search alone, which [`DealSearch::find`] seldom needs when there is a deal.
#[cfg(test)]
pub(super) fn find_without_guessing(sets: &[&HandSet]) -> Result<Option<Vec<CardSet>>, Undecided> {
    let mut budget = SearchBudget {
        steps: 0,
        cancelled: &|| false,
    };
    CompleteSearch::new(sets).run(&mut budget)
}
