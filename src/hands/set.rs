//! A finished set of weighted hands: counting, listing, narrowing and drawing from it.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::forest::Node;
use super::{DiagramBuilder, Hand, Layout, NodeId, Operation};
use crate::cards::{CardSet, SuitMap};

/// Hands of one layout, each with a weight above zero. Cloning is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct HandSet {
    layout: Layout,
    count: u64,
    /// Children come before parents; the first node is nothing and the last is the root.
    nodes: Arc<[Node]>,
}

/// The total weight below each node of one set, once some cards are blocked.
#[derive(Clone, Debug, Default)]
pub struct Masses {
    below: Vec<f64>,
    blocked: CardSet,
}

impl Masses {
    pub fn total(&self) -> f64 {
        self.below.last().map_or(0.0, |mass| mass.abs())
    }
}

impl HandSet {
    pub(super) fn new(nodes: Vec<Node>, layout: Layout) -> Self {
        let mut set = Self {
            layout,
            count: 0,
            nodes: nodes.into(),
        };
        set.count = set.count_without(CardSet::EMPTY);
        set
    }

    fn build(layout: Layout, make: impl FnOnce(&mut DiagramBuilder) -> NodeId) -> Self {
        let mut forest = DiagramBuilder::default();
        let root = make(&mut forest);
        forest.freeze(root, layout)
    }

    pub fn single(layout: Layout, hand: Hand) -> Self {
        Self::build(layout, |forest| forest.single(hand))
    }

    /// Unordered hands of this many cards, with weights above zero.
    pub fn listed(cards: usize, hands: impl IntoIterator<Item = (CardSet, f64)>) -> Self {
        Self::build(Layout::unordered(cards), |forest| forest.listed(hands))
    }

    /// Any `cards` cards, in no order.
    pub fn any(cards: usize) -> Self {
        let layout = Layout::unordered(cards);
        Self::build(layout, |forest| {
            forest.matching(layout, &vec![super::Slot::ANY; cards])
        })
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(super) fn root(&self) -> NodeId {
        NodeId(self.nodes.len() as u32 - 1)
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The size of the diagram, which is the cost of one pass over it.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn count_without(&self, blocked: CardSet) -> u64 {
        let mut counts = vec![0; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            counts[index] = match node.weight() {
                Some(_) => 1,
                None if blocked.contains(node.question.card()) => counts[node.no.index()],
                None => counts[node.no.index()] + counts[node.yes.index()],
            };
        }
        counts[self.root().index()]
    }

    /// The sum of the hands' weights.
    pub fn weight(&self) -> f64 {
        self.masses(CardSet::EMPTY).total()
    }

    /// Each different weight.
    pub fn weights(&self) -> impl Iterator<Item = f64> {
        self.nodes[1..].iter().filter_map(|node| node.weight())
    }

    pub fn is_weighted(&self) -> bool {
        self.weights().any(|weight| weight != 1.0)
    }

    /// Whether this is every hand of a deck of this size, at full weight.
    pub fn is_all_of(&self, deck: usize) -> bool {
        self.count == self.layout.hands_in(deck) && !self.is_weighted()
    }

    /// The hand, when there is just one.
    pub fn only(&self) -> Option<Hand> {
        self.first().filter(|_| self.count == 1)
    }

    /// The cards that every hand holds.
    pub fn common_cards(&self) -> CardSet {
        self.first()
            .unwrap_or_default()
            .cards()
            .iter()
            .filter(|&card| self.count_without(CardSet::of(card)) == 0)
            .collect()
    }

    /// The hand with the highest cards.
    pub fn first(&self) -> Option<Hand> {
        self.try_for_each(|hand, _| ControlFlow::Break(*hand))
            .break_value()
    }

    /// A hand's weight, which is zero when it is not in the set.
    pub fn weight_of(&self, hand: &Hand) -> f64 {
        let (mut node, mut taken) = (self.nodes[self.root().index()], CardSet::EMPTY);
        loop {
            if let Some(weight) = node.weight() {
                return if taken == hand.cards() {
                    weight.abs()
                } else {
                    0.0
                };
            }
            let card = CardSet::of(node.question.card()) & hand.0[node.question.place()];
            taken |= card;
            node = self.nodes[if card.is_empty() { node.no } else { node.yes }.index()];
        }
    }

    /// The hands that pass the test, at their weights.
    pub fn filtered(&self, mut keep: impl FnMut(CardSet) -> bool) -> Self {
        fn copy(
            set: &HandSet,
            id: NodeId,
            cards: CardSet,
            forest: &mut DiagramBuilder,
            keep: &mut dyn FnMut(CardSet) -> bool,
        ) -> NodeId {
            let node = set.nodes[id.index()];
            match node.weight() {
                Some(weight) if id != NodeId::NOTHING && keep(cards) => forest.end(weight),
                Some(_) => NodeId::NOTHING,
                None => {
                    let no = copy(set, node.no, cards, forest, keep);
                    let yes = copy(
                        set,
                        node.yes,
                        cards.with(node.question.card()),
                        forest,
                        keep,
                    );
                    forest.ask(node.question, no, yes)
                }
            }
        }
        Self::build(self.layout, |forest| {
            copy(self, self.root(), CardSet::EMPTY, forest, &mut keep)
        })
    }

    /// Visits hands and their weights, highest cards first.
    pub fn try_for_each<B>(
        &self,
        mut visit: impl FnMut(&Hand, f64) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.descend(self.root(), &mut Hand::default(), &mut visit)
    }

    pub fn for_each(&self, mut visit: impl FnMut(&Hand, f64)) {
        let _ = self.try_for_each(|hand, weight| -> ControlFlow<()> {
            visit(hand, weight);
            ControlFlow::Continue(())
        });
    }

    fn descend<B>(
        &self,
        mut id: NodeId,
        hand: &mut Hand,
        visit: &mut impl FnMut(&Hand, f64) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        while id != NodeId::NOTHING {
            let node = self.nodes[id.index()];
            if let Some(weight) = node.weight() {
                return visit(hand, weight);
            }
            let (place, before) = (node.question.place(), hand.0[node.question.place()]);
            hand.0[place] = before.with(node.question.card());
            self.descend(node.yes, hand, visit)?;
            hand.0[place] = before;
            id = node.no;
        }
        ControlFlow::Continue(())
    }

    /// Every hand's cards and weight. Hands that differ only in order are listed apart.
    pub fn list(&self) -> Vec<(CardSet, f64)> {
        let mut hands = Vec::with_capacity(self.count as usize);
        self.for_each(|hand, weight| hands.push((hand.cards(), weight)));
        hands
    }

    /// The hands that hold none of these cards.
    pub fn without(&self, cards: CardSet) -> Self {
        if cards.is_empty() {
            return self.clone();
        }
        Self::build(self.layout, |forest| {
            forest.import(
                self,
                NodeId::NOTHING,
                |end| end,
                |forest, question, no, yes| {
                    if cards.contains(question.card()) {
                        no
                    } else {
                        forest.ask(question, no, yes)
                    }
                },
            )
        })
    }

    /// The hands that hold at least one of these cards.
    pub fn touching(&self, cards: CardSet) -> Self {
        // Each node becomes a pair: all its hands, and those that still have to meet one of the cards.
        Self::build(self.layout, |forest| {
            let nothing = NodeId::NOTHING;
            let root = forest.import(
                self,
                (nothing, nothing),
                |end| (end, nothing),
                |forest, question, no, yes| {
                    let rest = if cards.contains(question.card()) {
                        yes.0
                    } else {
                        yes.1
                    };
                    (
                        forest.ask(question, no.0, yes.0),
                        forest.ask(question, no.1, rest),
                    )
                },
            );
            root.1
        })
    }

    /// What is known once `cards` cards are dealt. A start has the largest weight of its endings.
    pub fn cut_to(&self, cards: usize) -> crate::error::Result<Self> {
        let (layout, mut forest) = (self.layout.cut_to(cards), DiagramBuilder::default());
        let root = forest.import(
            self,
            NodeId::NOTHING,
            |end| end,
            |forest, question, no, yes| match question.place() < layout.places() {
                true => {
                    let taken = forest.ask(question, NodeId::NOTHING, yes);
                    forest.combine(Operation::Union, no, taken)
                }
                false => forest.combine(Operation::Union, no, yes),
            },
        );
        forest.finish(root, layout)
    }

    /// Whether renaming the suits leaves every hand's weight as it is.
    pub fn is_unchanged_by(&self, map: SuitMap) -> bool {
        let differs = |hand: &Hand, weight| match self
            .weight_of(&Hand(hand.0.map(|place| map.apply(place))))
            == weight
        {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        self.try_for_each(differs).is_continue()
    }

    pub fn masses(&self, blocked: CardSet) -> Masses {
        let mut masses = Masses::default();
        self.weigh(blocked, &mut masses);
        masses
    }

    /// [`Self::masses`] into a buffer that is used again.
    pub fn weigh(&self, blocked: CardSet, masses: &mut Masses) {
        masses.blocked = blocked;
        let below = &mut masses.below;
        below.clear();
        for node in self.nodes.iter() {
            below.push(node.weight().unwrap_or_else(|| {
                let open = !blocked.contains(node.question.card());
                below[node.no.index()] + below[node.yes.index()] * f64::from(u8::from(open))
            }));
        }
    }

    /// The hand at this fraction of the total weight, which must be above zero.
    pub fn pick(&self, masses: &Masses, fraction: f64) -> CardSet {
        let (mut rest, mut cards) = (fraction * masses.total(), CardSet::EMPTY);
        let mut node = self.nodes[self.root().index()];
        while node.weight().is_none() {
            let card = node.question.card();
            let with = if masses.blocked.contains(card) {
                0.0
            } else {
                masses.below[node.yes.index()]
            };
            // Rounding must never lead into a branch with no hands.
            if with > 0.0 && (rest < with || masses.below[node.no.index()] == 0.0) {
                cards = cards.with(card);
                node = self.nodes[node.yes.index()];
            } else {
                rest -= with;
                node = self.nodes[node.no.index()];
            }
        }
        cards
    }
}
