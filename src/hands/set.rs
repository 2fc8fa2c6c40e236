//! A finished set of weighted hands: counting it, listing it and looking up a hand.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::builder::DiagramBuilder;
use super::diagram::{Node, NodeId};
use super::layout::{Hand, Layout};
use crate::cards::{CardSet, Rank, SuitMap};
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

    pub(super) fn of_one_path(nodes: Vec<Node>, layout: Layout) -> Self {
        Self {
            layout,
            count: 1,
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
        match self.only() {
            Some(hand) => u64::from(!hand.cards().overlaps(blocked)),
            None => count_paths(&self.nodes, blocked),
        }
    }

    /// Each different weight, once.
    pub fn weights(&self) -> impl Iterator<Item = f64> {
        let after_nothing = &self.nodes[1..];
        after_nothing.iter().filter_map(|node| node.weight())
    }

    pub fn is_weighted(&self) -> bool {
        self.weights().any(|weight| weight != 1.0)
    }

    /// The combos that hold none of these cards, each counting by its weight.
    pub fn weight_without(&self, blocked: CardSet) -> f64 {
        self.masses(blocked).total()
    }

    /// Whether this is every hand of the deck that it was made from, at full weight.
    pub fn is_all_of(&self, deck_size: usize) -> bool {
        self.count == self.layout.hands_in(deck_size) && !self.is_weighted()
    }

    /// The hand with the highest cards.
    pub fn first(&self) -> Option<Hand> {
        // No yes leads to nothing.
        let mut hand = Hand::default();
        let mut node = self.node(self.root());
        while !node.is_end() {
            hand.places[node.level.place()] |= CardSet::of(node.level.card());
            node = self.node(node.yes);
        }
        (!self.is_empty()).then_some(hand)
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
        self.for_each_set(|cards, weight| hands.push((cards, weight)));
        hands
    }

    /// Like [`Self::for_each`], and several times as quick, for a visitor who wants only the cards.
    pub fn for_each_set(&self, mut visit: impl FnMut(CardSet, f64)) {
        self.visit_sets(self.root(), CardSet::EMPTY, &mut visit);
    }

    fn visit_sets(&self, mut id: NodeId, above: CardSet, visit: &mut impl FnMut(CardSet, f64)) {
        while id != NodeId::NOTHING {
            let node = self.node(id);
            if let Some(weight) = node.weight() {
                return visit(above, weight);
            }
            let cards = above.with(node.level.card());
            match self.node(node.yes).weight() {
                Some(weight) => visit(cards, weight),
                None => self.visit_sets(node.yes, cards, visit),
            }
            id = node.no;
        }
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

impl HandSet {
    /// The same hands with other weights. A hand whose new weight is zero is left out.
    pub fn reweighted(&self, new_weight: impl Fn(f64) -> f64) -> Self {
        let mut builder = DiagramBuilder::default();
        // Children come before their parents, so each node finds its own already copied.
        let mut copies = vec![NodeId::NOTHING];
        for node in &self.nodes()[1..] {
            let copy = match node.weight().map(&new_weight) {
                Some(weight) if weight > 0.0 => builder.end(weight),
                Some(_) => NodeId::NOTHING,
                None => builder.branch(
                    node.level,
                    copies[node.no.index()],
                    copies[node.yes.index()],
                ),
            };
            copies.push(copy);
        }
        builder.extract(copies[self.root().index()], self.layout())
    }

    /// Splits the set, heaviest hands first, so that no weight in a band is more than `ratio` times
    /// another. With a ratio of 10, the weights 1, 0.5, 0.01 and 0.002 make two bands of two.
    pub fn weight_bands(&self, ratio: f64) -> Vec<Self> {
        let heaviest_below = |limit: f64| {
            self.weights()
                .filter(|&weight| weight < limit)
                .reduce(f64::max)
        };

        let mut spans = Vec::new();
        let mut limit = f64::INFINITY;
        while let Some(heaviest) = heaviest_below(limit) {
            limit = heaviest / ratio;
            spans.push(limit..=heaviest);
        }

        if spans.len() <= 1 {
            return vec![self.clone()];
        }
        let band = |span: std::ops::RangeInclusive<f64>| {
            self.reweighted(|weight| if span.contains(&weight) { weight } else { 0.0 })
        };
        spans.into_iter().map(band).collect()
    }
}

impl HandSet {
    /// Whether renaming the suits leaves every hand's weight as it is.
    ///
    /// A renaming keeps every card's rank, and a diagram asks about one rank after another. So follow
    /// two paths from the root, a rank at a time: one takes some cards of that rank, and the other
    /// takes the same cards renamed. If hearts and clubs are swapped, the node after `As Ah` must hold
    /// the same endings as the node after `As Ac`, renamed. Each such pair of nodes is compared once,
    /// however many hands lead to it.
    pub fn is_unchanged_by(&self, map: SuitMap) -> bool {
        let mut comparison = RenamingCheck {
            set: self,
            map,
            images: vec![None; self.size()],
        };
        comparison.turns_into(self.root(), self.root())
    }
}

struct RenamingCheck<'a> {
    set: &'a HandSet,
    map: SuitMap,
    /// For each node that has been met, the node that it must turn into.
    images: Vec<Option<NodeId>>,
}

impl RenamingCheck<'_> {
    /// Whether every ending below `original` is, once renamed, below `image` at the same weight.
    fn turns_into(&mut self, original: NodeId, image: NodeId) -> bool {
        let node = self.set.node(original);
        if node.is_end() {
            return original == image;
        }
        // Equal nodes are stored once, so a node cannot turn into two different ones.
        if let Some(known) = self.images[original.index()].replace(image) {
            return known == image;
        }
        self.each_choice_matches(original, image, node.level.card().rank(), Hand::default())
    }

    /// Goes through every way to add cards of this rank to those `taken`, from the node `at`.
    fn each_choice_matches(&mut self, at: NodeId, image: NodeId, rank: Rank, taken: Hand) -> bool {
        if at == NodeId::NOTHING {
            return true;
        }
        let node = self.set.node(at);
        if node.is_end() || node.level.card().rank() != rank {
            let next_image = self.follow(image, rank, &taken);
            return self.turns_into(at, next_image);
        }

        let mut with_card = taken;
        with_card.places[node.level.place()] |= self.map.apply(CardSet::of(node.level.card()));
        self.each_choice_matches(node.yes, image, rank, with_card)
            && self.each_choice_matches(node.no, image, rank, taken)
    }

    /// Where the path from `start` leads that takes just these cards, down to the end of this rank.
    fn follow(&self, start: NodeId, rank: Rank, taken: &Hand) -> NodeId {
        let mut at = start;
        let mut spelled = CardSet::EMPTY;
        loop {
            let node = self.set.node(at);
            if node.is_end() || node.level.card().rank() < rank {
                let took_them_all = spelled == taken.cards();
                return if took_them_all { at } else { NodeId::NOTHING };
            }
            let held = CardSet::of(node.level.card()) & taken.places[node.level.place()];
            spelled |= held;
            at = if held.is_empty() { node.no } else { node.yes };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::CardSet;

    #[test]
    fn bands_hold_each_hand_once_at_its_own_weight() {
        let hand = |text: &str, weight: f64| (text.parse::<CardSet>().unwrap(), weight);
        let hands = [
            hand("AsAh", 1.0),
            hand("AsKs", 0.5),
            hand("KsKh", 0.01),
            hand("2s2h", 0.002),
        ];

        let bands = HandSet::listed(2, hands).weight_bands(10.0);
        let lists: Vec<_> = bands.iter().map(HandSet::list).collect();
        assert_eq!(lists, [&hands[..2], &hands[2..]]);
    }
}
