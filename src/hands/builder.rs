//! Making diagrams.
//!
//! A builder holds the nodes of many sets at once, and a [`NodeId`] names one of them. Nodes are
//! made from the bottom up and never changed, so a new set shares all that it can with the others.
//! When the wanted set is there, [`DiagramBuilder::finish`] copies out just its nodes.

use rustc_hash::FxHashMap;

use super::diagram::{CardLevel, Node, NodeId};
use super::layout::{Hand, Layout, PLACES};
use super::list::HandList;
use super::set::HandSet;
use crate::cards::{Card, CardSet};
use crate::error::{Error, Result};
use crate::limits;

/// A scaled weight is held within this factor of 1. That is far beyond [`limits::WEIGHT`], so the
/// check on weights still refuses it, and far short of becoming infinity or zero.
const LARGEST_SCALED_WEIGHT: f64 = 1e100;
const SMALLEST_SCALED_WEIGHT: f64 = 1e-100;

/// The nodes of the sets that are being built, each stored once.
///
/// Past its limits on work and size, a builder gives wrong sets quickly instead of right ones
/// slowly. [`Self::check_limits`] and [`Self::finish`] then return an error.
#[derive(Default)]
pub struct DiagramBuilder {
    nodes: NodeTable,
    steps: u64,
}

impl DiagramBuilder {
    /// Makes room for this many more nodes.
    pub(super) fn reserve(&mut self, nodes: usize) {
        self.nodes.reserve(nodes);
    }

    fn is_within_limits(&self) -> bool {
        self.steps <= limits::RANGE_STEPS && self.nodes.len() <= limits::RANGE_NODES
    }

    /// Counts work, and says whether the limits still hold.
    pub(super) fn spend(&mut self, steps: usize) -> bool {
        self.steps += steps as u64;
        self.is_within_limits()
    }

    pub fn check_limits(&self) -> Result<()> {
        if !self.is_within_limits() {
            return Err(Error::input(
                "this range is too intricate to work out; use fewer or simpler terms",
            ));
        }
        Ok(())
    }

    pub(super) fn node(&self, id: NodeId) -> Node {
        self.nodes.get(id)
    }

    /// The end of a path, at this weight.
    pub(super) fn end(&mut self, weight: f64) -> NodeId {
        // Negative zero is kept for `Node::NOTHING`.
        self.nodes.intern(Node::end(weight.abs()))
    }

    /// The hands of `no`, and the hands of `yes` with this level's card added.
    /// Both must start at a later level.
    #[inline(always)]
    pub(super) fn branch(&mut self, level: CardLevel, no: NodeId, yes: NodeId) -> NodeId {
        if yes == NodeId::NOTHING {
            return no;
        }
        self.nodes.intern(Node { level, no, yes })
    }

    /// Unordered hands of one size. A hand that is listed twice is weighted as in a union.
    pub fn listed(&mut self, hands: impl IntoIterator<Item = (CardSet, f64)>) -> NodeId {
        let mut list = HandList::default();
        for (cards, weight) in hands {
            list.push(&Hand::unordered(cards), weight);
        }
        list.build(self)
    }

    /// Every hand from `deck` at the weight that the test gives it. Each hand is tried in turn.
    pub fn passing(
        &mut self,
        layout: Layout,
        deck: CardSet,
        test: &mut dyn FnMut(&Hand) -> Result<f64>,
    ) -> Result<NodeId> {
        let ascending: Vec<Card> = Card::all().filter(|&card| deck.contains(card)).collect();
        self.completions(&ascending, layout, &mut Hand::default(), test)
    }

    pub(super) fn end_unless_zero(&mut self, weight: f64) -> NodeId {
        if weight > 0.0 {
            self.end(weight)
        } else {
            NodeId::NOTHING
        }
    }

    /// Every way to fill the `open` places of `hand` from `cards`, which are in ascending order.
    fn completions(
        &mut self,
        cards: &[Card],
        open: Layout,
        hand: &mut Hand,
        test: &mut dyn FnMut(&Hand) -> Result<f64>,
    ) -> Result<NodeId> {
        if open.is_empty() {
            return Ok(self.end_unless_zero(test(hand)?));
        }
        self.check_limits()?;

        // From the last level up: the lowest card first, and its last place first.
        let mut so_far = NodeId::NOTHING;
        for (index, &card) in cards.iter().enumerate() {
            let lower_cards = &cards[..index];
            for place in (0..PLACES).rev().filter(|&place| open.size_of(place) > 0) {
                let before = hand.places[place];
                hand.places[place] = before.with(card);
                let rest = self.completions(lower_cards, open.after_card_in(place), hand, test)?;
                hand.places[place] = before;

                so_far = self.branch(CardLevel::new(card, place), so_far, rest);
            }
        }
        Ok(so_far)
    }

    /// The same hands, with every weight multiplied by `factor`.
    pub fn scale(&mut self, set: NodeId, factor: f64) -> NodeId {
        let scaled = |weight: f64| {
            if weight == 0.0 || factor == 0.0 {
                return Some(0.0);
            }
            Some((weight * factor).clamp(SMALLEST_SCALED_WEIGHT, LARGEST_SCALED_WEIGHT))
        };
        self.reweigh(set, &scaled, &mut FxHashMap::default())
    }

    /// The same hands with every weight changed. A change to `None` drops the hand.
    fn reweigh(
        &mut self,
        set: NodeId,
        change: &dyn Fn(f64) -> Option<f64>,
        done: &mut FxHashMap<NodeId, NodeId>,
    ) -> NodeId {
        if set == NodeId::NOTHING {
            return set;
        }
        if let Some(&changed) = done.get(&set) {
            return changed;
        }
        if !self.spend(1) {
            return NodeId::NOTHING;
        }

        let node = self.node(set);
        let changed = match node.weight() {
            Some(weight) => match change(weight) {
                Some(weight) => self.end(weight),
                None => NodeId::NOTHING,
            },
            None => {
                let no = self.reweigh(node.no, change, done);
                let yes = self.reweigh(node.yes, change, done);
                self.branch(node.level, no, yes)
            }
        };
        done.insert(set, changed);
        changed
    }

    /// The set without its hands of weight zero.
    pub fn without_zeros(&mut self, set: NodeId) -> NodeId {
        if !self.nodes.has_end(0.0) {
            return set;
        }
        let unless_zero = |weight| (weight > 0.0).then_some(weight);
        self.reweigh(set, &unless_zero, &mut FxHashMap::default())
    }

    /// The finished set, without its hands of weight zero.
    pub fn finish(mut self, set: NodeId, layout: Layout) -> Result<HandSet> {
        let set = self.without_zeros(set);
        self.check_limits()?;
        Ok(self.extract(set, layout))
    }

    /// A set as it stands, while the builder goes on. Any hands of weight zero are still in it.
    pub fn snapshot(&self, set: NodeId, layout: Layout) -> HandSet {
        HandSet::new(self.nodes_of(set), layout)
    }

    pub(super) fn extract(self, set: NodeId, layout: Layout) -> HandSet {
        let kept = self.nodes_of(set);
        // The finished set can then take the builder's memory, which is quicker than fresh pages.
        drop(self);
        HandSet::new(kept, layout)
    }

    /// Copies out the nodes that the set reaches, in an order that depends only on its hands.
    fn nodes_of(&self, set: NodeId) -> Vec<Node> {
        let mut kept = Vec::with_capacity(self.nodes.len());
        kept.push(Node::NOTHING);
        let mut new_ids = vec![NodeId::NOTHING; self.nodes.len()];
        self.copy_out(set, &mut kept, &mut new_ids);
        kept
    }

    /// Like [`Self::extract`], for a builder that has made one set in just that order and nothing
    /// else: first all of a node's no, then all of its yes, and then the node.
    pub(super) fn into_set(self, layout: Layout) -> HandSet {
        HandSet::new(self.nodes.into_list(), layout)
    }

    /// Appends a node to `kept`, after its children, unless it is there already. Returns its new id.
    fn copy_out(&self, id: NodeId, kept: &mut Vec<Node>, new_ids: &mut [NodeId]) -> NodeId {
        let is_copied = id == NodeId::NOTHING || new_ids[id.index()] != NodeId::NOTHING;
        if !is_copied {
            let mut node = self.node(id);
            if !node.is_end() {
                node.no = self.copy_out(node.no, kept, new_ids);
                node.yes = self.copy_out(node.yes, kept, new_ids);
            }
            new_ids[id.index()] = NodeId::at(kept.len());
            kept.push(node);
        }
        new_ids[id.index()]
    }
}

/// The weight of a hand that is given twice: the larger one, except that zero always wins.
/// That is how `AA, AsAh:0` leaves out one pair of aces.
pub(super) fn union_weight(left: f64, right: f64) -> f64 {
    if left.min(right) == 0.0 {
        0.0
    } else {
        left.max(right)
    }
}

/// In a percentage of Omaha hands, about one node in this many is not a first parent.
const NODES_PER_OTHER: usize = 7;

/// The nodes of a builder, each stored once.
///
/// Making a diagram is mostly asking "is this node there already?", and a large hash map answers
/// slowly, because each question goes to another part of memory. But most nodes are made straight
/// after one of their children, and are the first to be made from it. So a node is filed under its
/// younger child, which has room for one such parent and is usually still in the cache. Only the
/// nodes that find that room taken go into a hash map.
pub(super) struct NodeTable {
    nodes: Vec<Node>,
    /// For each node, the first that was made with it as the younger child, or else nothing.
    first_parents: Vec<NodeId>,
    /// The ends of paths, and the nodes that are not a first parent.
    others: FxHashMap<Node, NodeId>,
}

impl Default for NodeTable {
    fn default() -> Self {
        Self {
            nodes: vec![Node::NOTHING],
            first_parents: vec![NodeId::NOTHING],
            others: FxHashMap::default(),
        }
    }
}

impl NodeTable {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn get(&self, id: NodeId) -> Node {
        self.nodes[id.index()]
    }

    /// Whether some path ends in this weight.
    pub fn has_end(&self, weight: f64) -> bool {
        self.others.contains_key(&Node::end(weight))
    }

    /// The nodes, in the order of their ids.
    pub fn into_list(self) -> Vec<Node> {
        self.nodes
    }

    /// Makes room for this many more nodes.
    pub fn reserve(&mut self, more: usize) {
        self.nodes.reserve(more);
        self.first_parents.reserve(more);
        self.others.reserve(more / NODES_PER_OTHER);
    }

    /// The id of this node, which is added unless an equal one is there already.
    #[inline(always)]
    pub fn intern(&mut self, node: Node) -> NodeId {
        let next_id = NodeId::at(self.nodes.len());
        let id = match self.as_first_parent(node, next_id) {
            Some(id) => id,
            None => *self.others.entry(node).or_insert(next_id),
        };
        if id == next_id {
            self.nodes.push(node);
            self.first_parents.push(NodeId::NOTHING);
        }
        id
    }

    /// The node's id, if it is the first parent of its younger child or now becomes that.
    #[inline(always)]
    fn as_first_parent(&mut self, node: Node, next_id: NodeId) -> Option<NodeId> {
        if node.is_end() {
            return None;
        }

        let younger_child = node.no.max(node.yes);
        let first_parent = &mut self.first_parents[younger_child.index()];
        if *first_parent == NodeId::NOTHING {
            *first_parent = next_id;
            return Some(next_id);
        }
        (self.nodes[first_parent.index()] == node).then_some(*first_parent)
    }
}
