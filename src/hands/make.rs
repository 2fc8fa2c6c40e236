//! Sets made in one step, from a list or from another set.

use std::cmp::Reverse;

use super::builder::DiagramBuilder;
use super::combine::SetOperation;
use super::diagram::{CardLevel, Node, NodeId};
use super::layout::{Hand, Layout};
use super::set::HandSet;
use super::slots::CardSlot;
use crate::cards::CardSet;
use crate::error::Result;

impl HandSet {
    pub fn single(layout: Layout, hand: Hand) -> Self {
        // Bots ask about known hands by the million, so this one path is made without a builder.
        let mut nodes = Vec::with_capacity(2 + layout.cards());
        nodes.extend([Node::NOTHING, Node::end(1.0)]);
        for (place, cards) in hand.places().iter().enumerate() {
            let node_of = |card| Node {
                level: CardLevel::new(card, place),
                no: NodeId::NOTHING,
                yes: NodeId::NOTHING,
            };
            nodes.extend(cards.iter().map(node_of));
        }
        nodes[2..].sort_unstable_by_key(|node| Reverse(node.level));
        for (index, node) in nodes.iter_mut().enumerate().skip(2) {
            node.yes = NodeId::at(index - 1);
        }
        Self::of_one_path(nodes, layout)
    }

    /// Unordered hands of this many cards, with weights above zero.
    pub fn listed(cards: usize, hands: impl IntoIterator<Item = (CardSet, f64)>) -> Self {
        let mut builder = DiagramBuilder::default();
        let root = builder.listed(hands);
        builder.extract(root, Layout::unordered(cards))
    }

    /// Any `cards` of all the cards that there are, in no order.
    #[cfg(test)]
    pub fn any(cards: usize) -> Self {
        Self::any_from(CardSet::DECK, cards)
    }

    /// Any `cards` cards of this deck, in no order.
    pub fn any_from(deck: CardSet, cards: usize) -> Self {
        let layout = Layout::unordered(cards);
        let slots = vec![CardSlot::any_of(deck); cards];

        let mut builder = DiagramBuilder::default();
        let root = builder.matching(layout, &slots);
        builder.extract(root, layout)
    }

    /// The hands that pass the test, at their weights. Each hand is tried in turn.
    pub fn filtered(&self, mut keep: impl FnMut(CardSet) -> bool) -> Self {
        self.weighed_by_hand(|hand, weight| if keep(hand) { weight } else { 0.0 })
    }

    /// Gives each hand in turn a new weight, from its cards and its old one. Zero leaves it out.
    pub fn weighed_by_hand(&self, mut weigh: impl FnMut(CardSet, f64) -> f64) -> Self {
        let mut builder = DiagramBuilder::default();
        let root = self.copy_kept(self.root(), CardSet::EMPTY, &mut builder, &mut weigh);
        builder.extract(root, self.layout())
    }

    /// Copies the paths from `id` that, with the cards `above` it, spell a hand to keep.
    fn copy_kept(
        &self,
        id: NodeId,
        above: CardSet,
        builder: &mut DiagramBuilder,
        weigh: &mut dyn FnMut(CardSet, f64) -> f64,
    ) -> NodeId {
        if id == NodeId::NOTHING {
            return id;
        }

        let node = self.node(id);
        match node.weight().map(|weight| weigh(above, weight)) {
            Some(weight) if weight > 0.0 => builder.end(weight),
            Some(_) => NodeId::NOTHING,
            None => {
                let no = self.copy_kept(node.no, above, builder, weigh);
                let yes = self.copy_kept(node.yes, above.with(node.level.card()), builder, weigh);
                builder.branch(node.level, no, yes)
            }
        }
    }

    /// The hands that hold none of these cards.
    pub fn without(&self, cards: CardSet) -> Self {
        let is_asked_about = |node: &Node| !node.is_end() && cards.contains(node.level.card());
        if cards.is_empty() || !self.nodes().iter().any(is_asked_about) {
            return self.clone();
        }

        let mut builder = DiagramBuilder::default();
        builder.reserve(self.size());
        let mut copies = vec![None; self.size()];
        copies[NodeId::NOTHING.index()] = Some(NodeId::NOTHING);
        self.copy_without(self.root(), cards, &mut builder, &mut copies);
        builder.into_set(self.layout())
    }

    /// Copies the paths from `id` that take none of these cards. Going from the top spares the
    /// nodes that only the other paths reach, and makes the rest in the order of a finished set.
    fn copy_without(
        &self,
        id: NodeId,
        cards: CardSet,
        builder: &mut DiagramBuilder,
        copies: &mut [Option<NodeId>],
    ) -> NodeId {
        if let Some(copy) = copies[id.index()] {
            return copy;
        }

        let node = self.node(id);
        let copy = match node.weight() {
            Some(weight) => builder.end(weight),
            None if cards.contains(node.level.card()) => {
                self.copy_without(node.no, cards, builder, copies)
            }
            None => {
                let no = self.copy_without(node.no, cards, builder, copies);
                let yes = self.copy_without(node.yes, cards, builder, copies);
                builder.branch(node.level, no, yes)
            }
        };
        copies[id.index()] = Some(copy);
        copy
    }

    /// The hands that hold at least one of these cards.
    pub fn touching(&self, cards: CardSet) -> Self {
        let mut builder = DiagramBuilder::default();
        let root = self.rebuild(&mut builder, |builder, level, no: Touches, yes| {
            // Once a hand holds one of the cards, any ending will do.
            let endings = if cards.contains(level.card()) {
                yes.all
            } else {
                yes.touching
            };
            Touches {
                all: builder.branch(level, no.all, yes.all),
                touching: builder.branch(level, no.touching, endings),
            }
        });
        builder.extract(root.touching, self.layout())
    }

    /// What is known once the first `cards` cards are dealt. The cut must fall between places.
    /// A start has the largest weight of the hands that begin with it.
    pub fn cut_to(&self, cards: usize) -> Result<Self> {
        let layout = self.layout().cut_to(cards);

        let mut builder = DiagramBuilder::default();
        let root = self.rebuild(&mut builder, |builder, level, no, yes| {
            let is_dealt = level.place() < layout.places();
            let with_card = if is_dealt {
                builder.branch(level, NodeId::NOTHING, yes)
            } else {
                yes
            };
            builder.combine(SetOperation::Union, no, with_card)
        });
        builder.finish(root, layout)
    }

    /// Goes through the nodes, children first, and returns what the root becomes.
    ///
    /// The ends of paths are copied into the builder as they are. For each other node, `replace`
    /// gets its level and what its no and its yes have become.
    fn rebuild<T: Copy + From<NodeId>>(
        &self,
        builder: &mut DiagramBuilder,
        mut replace: impl FnMut(&mut DiagramBuilder, CardLevel, T, T) -> T,
    ) -> T {
        let mut rebuilt = Vec::with_capacity(self.size());
        rebuilt.push(T::from(NodeId::NOTHING));

        for node in &self.nodes()[1..] {
            let replacement = match node.weight() {
                Some(weight) => T::from(builder.end(weight)),
                None => {
                    let no = rebuilt[node.no.index()];
                    let yes = rebuilt[node.yes.index()];
                    replace(builder, node.level, no, yes)
                }
            };
            rebuilt.push(replacement);
        }
        rebuilt[self.root().index()]
    }
}

impl DiagramBuilder {
    pub fn copy_of(&mut self, set: &HandSet) -> NodeId {
        self.spend(set.size());
        set.rebuild(self, Self::branch)
    }
}

/// What a node becomes in [`HandSet::touching`].
#[derive(Clone, Copy)]
struct Touches {
    /// All the paths from the node.
    all: NodeId,
    /// Those that take one of the cards.
    touching: NodeId,
}

impl From<NodeId> for Touches {
    /// The end of a path takes no card.
    fn from(end: NodeId) -> Self {
        Self {
            all: end,
            touching: NodeId::NOTHING,
        }
    }
}
