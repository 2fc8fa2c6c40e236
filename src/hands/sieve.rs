//! The hands of a set whose first cards pass a test, without putting the test to each.
//!
//! The walk goes down the set's own diagram, and keeps a summary of the cards that it has taken:
//! all that the test needs to know about them. Two paths that reach a node with the same summary
//! pass with the same endings, so the second shares the node that was made for the first. To a
//! test for three of a kind, `AsAh` and `AdAc` are both just two aces.
//!
//! Unlike the walk in `summarised`, this one starts from any set and keeps to its places. So it can
//! test the first four cards of a stud hand that has six.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::builder::DiagramBuilder;
use super::diagram::NodeId;
use crate::cards::CardSet;
use crate::limits;

/// A test of the cards in a hand's first places.
pub struct Sieve<'a, S> {
    /// The places whose cards are tested.
    pub places: usize,
    /// Cards with equal summaries must fare alike in the test, whatever cards both are given.
    pub summary: &'a dyn Fn(CardSet) -> S,
    pub passes: &'a dyn Fn(CardSet) -> bool,
}

impl DiagramBuilder {
    /// The hands of the set that pass, each at full weight. It is `None` if they have too many
    /// different summaries.
    pub fn sifted<S: Copy + Eq + Hash>(&mut self, set: NodeId, sieve: Sieve<S>) -> Option<NodeId> {
        let nothing_taken = (sieve.summary)(CardSet::EMPTY);
        let mut walk = SieveWalk {
            builder: self,
            sieve,
            done: FxHashMap::default(),
        };
        walk.passing(set, CardSet::EMPTY, nothing_taken)
    }
}

struct SieveWalk<'a, S> {
    builder: &'a mut DiagramBuilder,
    sieve: Sieve<'a, S>,
    done: FxHashMap<(NodeId, S), NodeId>,
}

impl<S: Copy + Eq + Hash> SieveWalk<'_, S> {
    /// The endings below `id` that pass with the cards `taken`, which have this summary.
    fn passing(&mut self, id: NodeId, taken: CardSet, summary: S) -> Option<NodeId> {
        if id == NodeId::NOTHING {
            return Some(id);
        }
        if let Some(&known) = self.done.get(&(id, summary)) {
            return Some(known);
        }
        if self.done.len() >= limits::SIFTED_STARTS {
            return None;
        }

        let node = self.builder.node(id);
        let passing = if !node.is_end() {
            let no = self.passing(node.no, taken, summary)?;
            let yes = if node.level.place() < self.sieve.places {
                let taken = taken.with(node.level.card());
                self.passing(node.yes, taken, (self.sieve.summary)(taken))?
            } else {
                self.passing(node.yes, taken, summary)?
            };
            self.builder.branch(node.level, no, yes)
        } else if (self.sieve.passes)(taken) {
            self.builder.end(1.0)
        } else {
            NodeId::NOTHING
        };
        self.done.insert((id, summary), passing);
        Some(passing)
    }
}
