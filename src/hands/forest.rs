//! Building sets of hands as zero-suppressed decision diagrams.
//!
//! A node asks "is this card in this place?", from the ace of spades down. A path ends in the
//! hand's weight, or in nothing. Equal nodes are shared, so `AA` in six-card Omaha takes a few hundred.

use rustc_hash::FxHashMap;

use super::layout::PLACES;
use super::{Hand, HandSet, Layout};
use crate::cards::{Card, CardSet};
use crate::error::{Error, Result};
use crate::limits;

/// A set of hands inside a [`DiagramBuilder`] or a [`HandSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    pub const NOTHING: Self = Self(0);

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A card and a place. Questions are asked in ascending order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Question(u16);

impl Question {
    const END: Self = Self(u16::MAX);

    pub fn new(card: Card, place: usize) -> Self {
        Self(((51 - card.index()) * 8 + place) as u16)
    }

    pub fn card(self) -> Card {
        Card::at(51 - usize::from(self.0 / 8))
    }

    pub fn place(self) -> usize {
        usize::from(self.0 % 8)
    }
}

/// A question and its two answers. The end of a path keeps a weight's bits in their stead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub question: Question,
    pub no: NodeId,
    pub yes: NodeId,
}

impl Node {
    /// Negative zero keeps "no hand" apart from a hand of weight zero, which removes it from a union.
    pub const NOTHING: Self = Self::end(-0.0);

    const fn end(weight: f64) -> Self {
        let bits = weight.to_bits();
        Self {
            question: Question::END,
            no: NodeId(bits as u32),
            yes: NodeId((bits >> 32) as u32),
        }
    }

    pub fn weight(self) -> Option<f64> {
        (self.question == Question::END)
            .then(|| f64::from_bits(u64::from(self.yes.0) << 32 | u64::from(self.no.0)))
    }
}

/// How two sets combine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// In either, at the larger weight. A weight of zero always wins.
    Union,
    /// In both, at the left weight.
    Keep,
    /// In the left only.
    Remove,
    /// In both, at the product of the weights.
    Multiply,
}

/// A workshop for diagrams. Past its limits it yields nothing, and [`DiagramBuilder::finish`] says so.
pub struct DiagramBuilder {
    nodes: Vec<Node>,
    known: FxHashMap<Node, NodeId>,
    steps: u64,
}

impl Default for DiagramBuilder {
    fn default() -> Self {
        Self {
            nodes: vec![Node::NOTHING],
            known: FxHashMap::default(),
            steps: 0,
        }
    }
}

impl DiagramBuilder {
    fn is_spent(&self) -> bool {
        self.steps > limits::RANGE_STEPS || self.nodes.len() > limits::RANGE_NODES
    }

    /// Counts work, and says whether the limits still hold.
    pub(super) fn spend(&mut self, steps: usize) -> bool {
        self.steps += steps as u64;
        !self.is_spent()
    }

    pub fn check_limits(&self) -> Result<()> {
        if self.is_spent() {
            return Err(Error::input(
                "this range is too intricate to work out; use fewer or simpler terms",
            ));
        }
        Ok(())
    }

    fn share(&mut self, node: Node) -> NodeId {
        *self.known.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            NodeId(self.nodes.len() as u32 - 1)
        })
    }

    pub(super) fn end(&mut self, weight: f64) -> NodeId {
        self.share(Node::end(weight.abs()))
    }

    pub(super) fn ask(&mut self, question: Question, no: NodeId, yes: NodeId) -> NodeId {
        if yes == NodeId::NOTHING {
            no
        } else {
            self.share(Node { question, no, yes })
        }
    }

    /// Unordered hands of one size. A hand that is listed twice follows [`Operation::Union`].
    pub fn listed(&mut self, hands: impl IntoIterator<Item = (CardSet, f64)>) -> NodeId {
        let mut hands: Vec<(u64, f64)> = hands
            .into_iter()
            .map(|(cards, weight)| (cards.by_index(), weight))
            .collect();
        hands.sort_unstable_by_key(|hand| hand.0);
        if self.spend(hands.len()) {
            self.sorted(&hands, u64::MAX)
        } else {
            NodeId::NOTHING
        }
    }

    /// Hands in ascending order that differ only in the `open` bits.
    fn sorted(&mut self, hands: &[(u64, f64)], open: u64) -> NodeId {
        let top = |hand: &(u64, f64)| (hand.0 & open).checked_ilog2();
        let mut node = NodeId::NOTHING;
        for group in hands.chunk_by(|a, b| top(a) == top(b)) {
            node = match top(&group[0]) {
                None => self.end(
                    group
                        .iter()
                        .map(|hand| hand.1)
                        .fold(group[0].1, larger_unless_zero),
                ),
                Some(card) => {
                    let rest = self.sorted(group, (1 << card) - 1);
                    self.ask(Question::new(Card::at(card as usize), 0), node, rest)
                }
            };
        }
        node
    }

    pub fn single(&mut self, hand: Hand) -> NodeId {
        let placed = hand.0.iter().enumerate();
        let mut questions: Vec<Question> = placed
            .flat_map(|(place, cards)| cards.iter().map(move |card| Question::new(card, place)))
            .collect();
        questions.sort_unstable();
        let end = self.end(1.0);
        questions.into_iter().rev().fold(end, |rest, question| {
            self.ask(question, NodeId::NOTHING, rest)
        })
    }

    /// Every hand from `deck` that passes the test.
    pub fn passing(
        &mut self,
        layout: Layout,
        deck: CardSet,
        test: &mut dyn FnMut(&Hand) -> Result<bool>,
    ) -> Result<NodeId> {
        let whole = self.end(1.0);
        let cards: Vec<Card> = Card::all().filter(|&card| deck.contains(card)).collect();
        self.completions(&cards, layout, &mut Hand::default(), &mut |hand| {
            Ok(if test(hand)? { whole } else { NodeId::NOTHING })
        })
    }

    fn completions(
        &mut self,
        cards: &[Card],
        open: Layout,
        hand: &mut Hand,
        end: &mut dyn FnMut(&Hand) -> Result<NodeId>,
    ) -> Result<NodeId> {
        if open.0 == [0; PLACES] {
            return end(hand);
        }
        self.check_limits()?;
        let mut node = NodeId::NOTHING;
        for (lower, &card) in cards.iter().enumerate() {
            for place in (0..PLACES).rev().filter(|&place| open.0[place] > 0) {
                let (before, mut still_open) = (hand.0[place], open);
                still_open.0[place] -= 1;
                hand.0[place] = before.with(card);
                let rest = self.completions(&cards[..lower], still_open, hand, end)?;
                hand.0[place] = before;
                node = self.ask(Question::new(card, place), node, rest);
            }
        }
        Ok(node)
    }

    pub fn combine(&mut self, operation: Operation, left: NodeId, right: NodeId) -> NodeId {
        self.apply(operation, [left, right], &mut FxHashMap::default())
    }

    /// Merges in a balanced tree, so that a long list costs little more than its length.
    pub fn union(&mut self, sets: &[NodeId]) -> NodeId {
        match sets {
            [] => NodeId::NOTHING,
            [only] => *only,
            _ => {
                let (first, second) = sets.split_at(sets.len() / 2);
                let (first, second) = (self.union(first), self.union(second));
                self.combine(Operation::Union, first, second)
            }
        }
    }

    fn apply(
        &mut self,
        operation: Operation,
        pair: [NodeId; 2],
        done: &mut FxHashMap<[NodeId; 2], NodeId>,
    ) -> NodeId {
        match (operation, pair) {
            (Operation::Union, [NodeId::NOTHING, only]) => return only,
            (Operation::Union | Operation::Remove, [only, NodeId::NOTHING]) => return only,
            (Operation::Union, [left, right]) if left == right => return left,
            (_, [NodeId::NOTHING, _] | [_, NodeId::NOTHING]) => return NodeId::NOTHING,
            _ => {}
        }
        let nodes = pair.map(|id| self.nodes[id.index()]);
        if let [Some(left), Some(right)] = nodes.map(Node::weight) {
            return match (operation, right > 0.0) {
                (Operation::Union, _) => self.end(larger_unless_zero(left, right)),
                (Operation::Multiply, _) => self.end(left * right),
                (Operation::Keep, true) | (Operation::Remove, false) => pair[0],
                (Operation::Keep, false) | (Operation::Remove, true) => NodeId::NOTHING,
            };
        }
        if let Some(&node) = done.get(&pair) {
            return node;
        }
        if !self.spend(2) {
            return NodeId::NOTHING;
        }
        let question = nodes[0].question.min(nodes[1].question);
        let [left, right] = [0, 1].map(|side| match nodes[side] {
            node if node.question == question => (node.no, node.yes),
            _ => (pair[side], NodeId::NOTHING),
        });
        let no = self.apply(operation, [left.0, right.0], done);
        let yes = self.apply(operation, [left.1, right.1], done);
        let node = self.ask(question, no, yes);
        done.insert(pair, node);
        node
    }

    /// The same hands with every weight changed; `None` drops a hand.
    fn reweigh(
        &mut self,
        id: NodeId,
        change: &dyn Fn(f64) -> Option<f64>,
        done: &mut FxHashMap<NodeId, NodeId>,
    ) -> NodeId {
        if let Some(&node) = done.get(&id).or((id == NodeId::NOTHING).then_some(&id)) {
            return node;
        }
        let node = self.nodes[id.index()];
        let changed = match node.weight() {
            _ if !self.spend(1) => NodeId::NOTHING,
            Some(weight) => change(weight).map_or(NodeId::NOTHING, |weight| self.end(weight)),
            None => {
                let (no, yes) = (
                    self.reweigh(node.no, change, done),
                    self.reweigh(node.yes, change, done),
                );
                self.ask(node.question, no, yes)
            }
        };
        done.insert(id, changed);
        changed
    }

    pub fn scale(&mut self, set: NodeId, factor: f64) -> NodeId {
        // Kept finite and above zero, so that the check on weights sees what went out of bounds.
        let scaled = |weight: f64| match weight == 0.0 || factor == 0.0 {
            true => Some(0.0),
            false => Some((weight * factor).clamp(1e-100, 1e100)),
        };
        self.reweigh(set, &scaled, &mut FxHashMap::default())
    }

    /// Copies a finished set in, node by node and children first, through `rebuild`.
    pub(super) fn import<T: Copy>(
        &mut self,
        set: &HandSet,
        nothing: T,
        end: impl Fn(NodeId) -> T,
        mut rebuild: impl FnMut(&mut Self, Question, T, T) -> T,
    ) -> T {
        let mut copies = vec![nothing];
        for node in &set.nodes()[1..] {
            copies.push(match node.weight() {
                Some(weight) => end(self.end(weight)),
                None => rebuild(
                    self,
                    node.question,
                    copies[node.no.index()],
                    copies[node.yes.index()],
                ),
            });
        }
        copies[copies.len() - 1]
    }

    pub fn finish(mut self, mut set: NodeId, layout: Layout) -> Result<HandSet> {
        if self.known.contains_key(&Node::end(0.0)) {
            set = self.reweigh(
                set,
                &|weight| (weight > 0.0).then_some(weight),
                &mut FxHashMap::default(),
            );
        }
        self.check_limits()?;
        Ok(self.freeze(set, layout))
    }

    /// Keeps the nodes that the set reaches, in an order that depends only on its hands.
    pub(super) fn freeze(self, set: NodeId, layout: Layout) -> HandSet {
        fn copy(from: &[Node], id: NodeId, kept: &mut Vec<Node>, moved: &mut [NodeId]) -> NodeId {
            if id != NodeId::NOTHING && moved[id.index()] == NodeId::NOTHING {
                let mut node = from[id.index()];
                if node.weight().is_none() {
                    node.no = copy(from, node.no, kept, moved);
                    node.yes = copy(from, node.yes, kept, moved);
                }
                moved[id.index()] = NodeId(kept.len() as u32);
                kept.push(node);
            }
            moved[id.index()]
        }
        let mut kept = vec![Node::NOTHING];
        copy(
            &self.nodes,
            set,
            &mut kept,
            &mut vec![NodeId::NOTHING; self.nodes.len()],
        );
        HandSet::new(kept, layout)
    }
}

fn larger_unless_zero(left: f64, right: f64) -> f64 {
    if left.min(right) == 0.0 {
        0.0
    } else {
        left.max(right)
    }
}
