//! Whether renaming the suits leaves a set as it is, in one pass over its diagram.
//!
//! A renaming keeps every card's rank, and a diagram asks about one rank after another. So follow
//! two paths from the root, a rank at a time: one takes some cards of that rank, and the other
//! takes the same cards renamed. If hearts and clubs are swapped, the node after `As Ah` must hold
//! the same endings as the node after `As Ac`, renamed. Each such pair of nodes is compared once,
//! however many hands lead to it.

use super::diagram::NodeId;
use super::layout::Hand;
use super::set::HandSet;
use crate::cards::{CardSet, Rank, SuitMap};

impl HandSet {
    /// Whether renaming the suits leaves every hand's weight as it is.
    pub fn is_unchanged_by(&self, map: SuitMap) -> bool {
        let mut comparison = Comparison {
            set: self,
            map,
            images: vec![None; self.size()],
        };
        comparison.turns_into(self.root(), self.root())
    }
}

struct Comparison<'a> {
    set: &'a HandSet,
    map: SuitMap,
    /// For each node that has been met, the node that it must turn into.
    images: Vec<Option<NodeId>>,
}

impl Comparison<'_> {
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
