//! Union, intersection and difference, worked on the diagrams and never on lists of hands.
//!
//! Split both sets by the first card that either asks about. The hands with that card combine only
//! with each other, and so do the hands without it. That leaves two smaller problems of the same
//! kind, whose answers become the yes and the no of a new node.
//!
//! To take `AsQs` out of `AsKs, AsQs, KsQs`, split by `As`:
//!
//! ```text
//!   yes:  {Ks, Qs}  minus  {Qs}  =  {Ks}
//!   no:   {KsQs}    minus  { }   =  {KsQs}
//! ```
//!
//! The same pair of nodes is met along many paths, so each pair's answer is remembered.

use rustc_hash::FxHashMap;

use super::builder::{DiagramBuilder, union_weight};
use super::diagram::{CardLevel, Node, NodeId};

/// The steps that one new pair of nodes counts for: one for each of its two smaller problems.
const STEPS_PER_PAIR: usize = 2;

/// How two sets combine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetOperation {
    /// The hands in either, at the larger weight. A weight of zero always wins.
    Union,
    /// The hands in both, at the left weight.
    Keep,
    /// The hands in the left only.
    Remove,
    /// The hands in both, at the product of the weights.
    Multiply,
}

impl SetOperation {
    /// The answer, where it is plain without looking inside either set.
    fn shortcut(self, left: NodeId, right: NodeId) -> Option<NodeId> {
        let is_left_empty = left == NodeId::NOTHING;
        let is_right_empty = right == NodeId::NOTHING;
        let is_either_empty = is_left_empty || is_right_empty;
        match self {
            Self::Union if is_left_empty => Some(right),
            Self::Union => (is_right_empty || left == right).then_some(left),
            Self::Remove => is_either_empty.then_some(left),
            Self::Keep | Self::Multiply => is_either_empty.then_some(NodeId::NOTHING),
        }
    }

    /// What becomes of one hand, given its weight in each set or `None` where it is not in it.
    pub fn on_hand(self, left: Option<f64>, right: Option<f64>) -> Option<f64> {
        match (left, right, self) {
            (Some(left), Some(right), _) => self.weight(left, right),
            (_, _, Self::Union) => left.or(right),
            (_, _, Self::Remove) => left,
            (_, _, Self::Keep | Self::Multiply) => None,
        }
    }

    /// What becomes of a hand that is in both sets: its weight, or `None` if it is dropped.
    /// To `Keep` and `Remove`, a hand of weight zero on the right is not there.
    fn weight(self, left: f64, right: f64) -> Option<f64> {
        let is_in_right = right > 0.0;
        match self {
            Self::Union => Some(union_weight(left, right)),
            Self::Keep => is_in_right.then_some(left),
            Self::Remove => (!is_in_right).then_some(left),
            Self::Multiply => Some(left * right),
        }
    }
}

/// The answers so far, by the left and the right node.
type CombinedPairs = FxHashMap<(NodeId, NodeId), NodeId>;

/// A set, split by whether its hands hold one card.
struct CombinedNodes {
    no: NodeId,
    yes: NodeId,
}

impl CombinedNodes {
    /// Splits the set `id`, whose root is `node`, at the root's level or an earlier one.
    fn at(level: CardLevel, id: NodeId, node: Node) -> Self {
        if node.level == level {
            Self {
                no: node.no,
                yes: node.yes,
            }
        } else {
            // The set does not ask about the card, so none of its hands holds it.
            Self {
                no: id,
                yes: NodeId::NOTHING,
            }
        }
    }
}

impl DiagramBuilder {
    pub fn combine(&mut self, operation: SetOperation, left: NodeId, right: NodeId) -> NodeId {
        self.combine_pair(operation, left, right, &mut CombinedPairs::default())
    }

    /// Merges in a balanced tree, so that a long list costs little more than its length.
    pub fn union(&mut self, sets: &[NodeId]) -> NodeId {
        match sets {
            [] => NodeId::NOTHING,
            [only] => *only,
            _ => {
                let (first_half, second_half) = sets.split_at(sets.len() / 2);
                let left = self.union(first_half);
                let right = self.union(second_half);
                self.combine(SetOperation::Union, left, right)
            }
        }
    }

    fn combine_pair(
        &mut self,
        operation: SetOperation,
        left: NodeId,
        right: NodeId,
        done: &mut CombinedPairs,
    ) -> NodeId {
        if let Some(combined) = operation.shortcut(left, right) {
            return combined;
        }

        let left_node = self.node(left);
        let right_node = self.node(right);
        if let Some(left_weight) = left_node.weight()
            && let Some(right_weight) = right_node.weight()
        {
            return match operation.weight(left_weight, right_weight) {
                // Spares looking up an end that is at hand.
                Some(weight) if weight == left_weight => left,
                Some(weight) => self.end(weight),
                None => NodeId::NOTHING,
            };
        }

        if let Some(&combined) = done.get(&(left, right)) {
            return combined;
        }
        if !self.spend(STEPS_PER_PAIR) {
            return NodeId::NOTHING;
        }

        let level = left_node.level.min(right_node.level);
        let left_halves = CombinedNodes::at(level, left, left_node);
        let right_halves = CombinedNodes::at(level, right, right_node);
        let no = self.combine_pair(operation, left_halves.no, right_halves.no, done);
        let yes = self.combine_pair(operation, left_halves.yes, right_halves.yes, done);

        let combined = self.branch(level, no, yes);
        done.insert((left, right), combined);
        combined
    }
}
