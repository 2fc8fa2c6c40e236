//! A finished set of weighted hands: counting it, listing it and looking up a hand.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::diagram::{Node, NodeId};
use super::layout::{Hand, Layout};
use crate::cards::CardSet;
use crate::lanes::RandomStream;

/// Hands of one layout, each with a weight above zero. Cloning is cheap.
///
/// Two sets are equal when they hold the same hands at the same weights, however they were made.
#[derive(Clone, Debug, PartialEq)]
pub struct HandSet {
    layout: Layout,
    count: u64,
    /// Children come before their parents. The first node is nothing, and the last is the root.
    nodes: Arc<[Node]>,
}

impl HandSet {
    pub(super) fn new(nodes: Vec<Node>, layout: Layout) -> Self {
        Self {
            layout,
            count: count_paths(&nodes, CardSet::EMPTY),
            nodes: nodes.into(),
        }
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(super) fn node(&self, id: NodeId) -> Node {
        self.nodes[id.index()]
    }

    pub(super) fn root(&self) -> NodeId {
        NodeId::at(self.nodes.len() - 1)
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The number of nodes in the diagram, which is the cost of one pass over it.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// The number of hands, whatever their weights.
    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// The number of hands that hold none of the blocked cards.
    pub fn count_without(&self, blocked: CardSet) -> u64 {
        count_paths(&self.nodes, blocked)
    }

    /// Each different weight, once.
    pub fn weights(&self) -> impl Iterator<Item = f64> {
        let after_nothing = &self.nodes[1..];
        after_nothing.iter().filter_map(|node| node.weight())
    }

    pub fn is_weighted(&self) -> bool {
        self.weights().any(|weight| weight != 1.0)
    }

    /// Whether this is every hand of the deck that it was made from, at full weight.
    pub fn is_all_of(&self, deck_size: usize) -> bool {
        self.count == self.layout.hands_in(deck_size) && !self.is_weighted()
    }

    /// The hand with the highest cards.
    pub fn first(&self) -> Option<Hand> {
        self.try_for_each(|hand, _| ControlFlow::Break(*hand))
            .break_value()
    }

    /// The hand, when there is just one.
    pub fn only(&self) -> Option<Hand> {
        if self.count == 1 { self.first() } else { None }
    }

    /// The cards that every hand holds.
    pub fn common_cards(&self) -> CardSet {
        let Some(first) = self.first() else {
            return CardSet::EMPTY;
        };
        let is_in_every_hand = |card| self.count_without(CardSet::of(card)) == 0;
        first
            .cards()
            .iter()
            .filter(|&card| is_in_every_hand(card))
            .collect()
    }

    /// A hand's weight, which is zero when it is not in the set.
    pub fn weight_of(&self, hand: &Hand) -> f64 {
        self.find(hand).unwrap_or(0.0)
    }

    /// A hand's weight, if it is in the set.
    pub fn find(&self, hand: &Hand) -> Option<f64> {
        let mut node = self.node(self.root());
        let mut spelled = CardSet::EMPTY;
        loop {
            if let Some(weight) = node.weight() {
                // A path that never asked about one of the hand's cards spells another hand.
                let is_this_hand = spelled == hand.cards() && node != Node::NOTHING;
                return is_this_hand.then_some(weight);
            }

            let held = CardSet::of(node.level.card()) & hand.places[node.level.place()];
            spelled |= held;
            node = self.node(if held.is_empty() { node.no } else { node.yes });
        }
    }

    /// Every hand's cards and weight, in the order of [`Self::for_each`].
    /// Hands that differ only in the order of the deal are listed apart.
    pub fn list(&self) -> Vec<(CardSet, f64)> {
        let mut hands = Vec::with_capacity(self.count as usize);
        self.for_each(|hand, weight| hands.push((hand.cards(), weight)));
        hands
    }

    /// Visits each hand and its weight, highest cards first. Seeded results depend on this order.
    pub fn for_each(&self, mut visit: impl FnMut(&Hand, f64)) {
        let _ = self.try_for_each(|hand, weight| -> ControlFlow<()> {
            visit(hand, weight);
            ControlFlow::Continue(())
        });
    }

    /// Like [`Self::for_each`], until the visitor breaks off.
    pub fn try_for_each<B>(
        &self,
        mut visit: impl FnMut(&Hand, f64) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.visit_below(self.root(), CardSet::DECK, &mut Hand::default(), &mut visit)
    }

    /// Visits each hand that is made of just these cards, with its weight. There must be one.
    pub fn for_each_order(&self, cards: CardSet, mut visit: impl FnMut(&Hand, f64)) {
        if self.layout.is_unordered() {
            let hand = Hand::unordered(cards);
            return visit(&hand, self.weight_of(&hand));
        }
        let mut visit_all = |hand: &Hand, weight: f64| -> ControlFlow<()> {
            visit(hand, weight);
            ControlFlow::Continue(())
        };
        let _ = self.visit_below(self.root(), cards, &mut Hand::default(), &mut visit_all);
    }

    /// One of the hands that are made of just these cards, by their weights. There must be one.
    pub fn pick_order(&self, cards: CardSet, stream: &mut RandomStream) -> Hand {
        // Each hand takes the place of the pick with its share of the weight so far.
        let mut picked = Hand::default();
        let mut total = 0.0;
        self.for_each_order(cards, |hand, weight| {
            total += weight;
            if stream.fraction() * total < weight {
                picked = *hand;
            }
        });
        picked
    }

    /// Visits every way to finish `hand` from this node with the `usable` cards, taking yes before no.
    fn visit_below<B>(
        &self,
        mut id: NodeId,
        usable: CardSet,
        hand: &mut Hand,
        visit: &mut impl FnMut(&Hand, f64) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        while id != NodeId::NOTHING {
            let node = self.node(id);
            if let Some(weight) = node.weight() {
                return visit(hand, weight);
            }

            let card = node.level.card();
            if usable.contains(card) {
                let place = node.level.place();
                let before = hand.places[place];
                hand.places[place] = before.with(card);
                self.visit_below(node.yes, usable, hand, visit)?;
                hand.places[place] = before;
            }
            id = node.no;
        }
        ControlFlow::Continue(())
    }
}

/// The number of paths from the last node to a weight that say yes to no blocked card.
fn count_paths(nodes: &[Node], blocked: CardSet) -> u64 {
    let mut paths = vec![0; nodes.len()];
    for (index, node) in nodes.iter().enumerate().skip(1) {
        paths[index] = if node.is_end() {
            1
        } else if blocked.contains(node.level.card()) {
            paths[node.no.index()]
        } else {
            paths[node.no.index()] + paths[node.yes.index()]
        };
    }
    paths[nodes.len() - 1]
}
