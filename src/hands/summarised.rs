//! The hands that pass a test, without putting the test to each.
//!
//! Most tests see little of a hand. The cards are dealt from the aces down, and after each rank the
//! test gives a *summary* of the cards so far: all that it still needs to know about them. For "an
//! ace and a king of one suit":
//!
//! ```text
//!   dealt down to    cards so far    summary
//!   the aces         AsAh            a king of spades or hearts would do
//!   the kings        AsKh, or AdAc   failed
//!   the kings        AsKs, or AdKd   passed
//! ```
//!
//! Two starts with as many cards and the same summary pass with the same endings. So the endings are
//! worked out for the first, and every later one shares that node. In the same way, the test is put
//! to just one whole hand with each summary. Here that is two of six-card Omaha's 20 million.

use rustc_hash::FxHashMap;

use super::builder::DiagramBuilder;
use super::diagram::{CardLevel, NodeId};
use super::layout::Hand;
use crate::cards::{Card, CardSet, Rank, Suit, choose};
use crate::error::Result;

/// What a test needs to know about some cards. Only its maker knows what the numbers mean.
pub type Summary = Vec<u32>;

/// Makes the summaries for one test.
pub trait Summariser {
    /// The summary of a hand that has these `cards` of the ranks from `lowest` up.
    ///
    /// Starts with equal summaries must fare alike in the test, whatever lower cards both are given.
    fn summary(&self, cards: CardSet, lowest: Rank) -> Summary;

    /// The most summaries that are worth making, where the test could be put to `hands` instead.
    fn max_summaries(&self, hands: u64) -> u64;
}

impl DiagramBuilder {
    /// Every hand of `size` cards from `deck` at the weight that the test gives it, as
    /// [`Self::passing`] gives. It is `None` if too few hands share a summary for this to pay.
    pub fn passing_by_summary(
        &mut self,
        size: usize,
        deck: CardSet,
        summariser: &dyn Summariser,
        test: &mut dyn FnMut(&Hand) -> Result<f64>,
    ) -> Result<Option<NodeId>> {
        let mut walk = SummaryWalk {
            builder: self,
            deck,
            summariser,
            test,
            summaries_left: summariser.max_summaries(choose(deck.len(), size)),
            done: FxHashMap::default(),
        };
        let root = walk.completions(CardSet::EMPTY, size, Card::COUNT)?;
        Ok((walk.summaries_left > 0).then_some(root))
    }
}

/// All that the ways to finish a hand depend on.
#[derive(PartialEq, Eq, Hash)]
struct Start {
    summary: Summary,
    missing: u8,
    lowest: Rank,
}

struct SummaryWalk<'a> {
    builder: &'a mut DiagramBuilder,
    deck: CardSet,
    summariser: &'a dyn Summariser,
    test: &'a mut dyn FnMut(&Hand) -> Result<f64>,
    /// When none is left, the walk ends quickly with a wrong set.
    summaries_left: u64,
    done: FxHashMap<Start, NodeId>,
}

impl SummaryWalk<'_> {
    /// The ways to pass by adding `missing` of the lowest `cards_left` cards to `hand`.
    fn completions(&mut self, hand: CardSet, missing: usize, cards_left: usize) -> Result<NodeId> {
        if missing > cards_left || self.summaries_left == 0 {
            return Ok(NodeId::NOTHING);
        }
        let is_between_ranks = cards_left < Card::COUNT && cards_left.is_multiple_of(Suit::COUNT);
        let lowest = match missing {
            // A whole hand has been dealt all that it gets of every rank.
            0 => Rank::at(0),
            _ if is_between_ranks => Card::at(cards_left).rank(),
            _ => return self.with_and_without_next_card(hand, missing, cards_left),
        };

        self.summaries_left -= 1;
        let start = Start {
            summary: self.summariser.summary(hand, lowest),
            missing: missing as u8,
            lowest,
        };
        if let Some(&node) = self.done.get(&start) {
            return Ok(node);
        }

        let node = match missing {
            0 => self.end_of(hand)?,
            _ => self.with_and_without_next_card(hand, missing, cards_left)?,
        };
        self.done.insert(start, node);
        Ok(node)
    }

    fn with_and_without_next_card(
        &mut self,
        hand: CardSet,
        missing: usize,
        cards_left: usize,
    ) -> Result<NodeId> {
        let lower_cards = cards_left - 1;
        let card = Card::at(lower_cards);

        // No comes first, as when each hand is tried, so that both ways meet the same error first.
        let no = self.completions(hand, missing, lower_cards)?;
        if !self.deck.contains(card) {
            return Ok(no);
        }
        let yes = self.completions(hand.with(card), missing - 1, lower_cards)?;
        Ok(self.builder.branch(CardLevel::new(card, 0), no, yes))
    }

    fn end_of(&mut self, hand: CardSet) -> Result<NodeId> {
        let weight = (self.test)(&Hand::unordered(hand))?;
        Ok(self.builder.end_unless_zero(weight))
    }
}
