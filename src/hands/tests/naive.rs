//! A set of hands as a plain list, and random sets to try.

use std::cmp::Reverse;

use crate::cards::{Card, CardSet, subsets};
use crate::game::Game;
use crate::hands::{DiagramBuilder, Hand, HandSet, Layout, NodeId};
use crate::lanes::RandomStream;

/// Powers of two, so that sums and products are exact in any order.
pub const WEIGHTS: [f64; 4] = [0.25, 0.5, 1.0, 2.0];

pub fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

/// Few enough cards to list every hand, with the first and the last level among them.
pub fn small_deck() -> CardSet {
    cards("AsAhAdAc KsKhKdKc 2s2h2d2c")
}

/// Layouts with one, two and three places.
pub fn layouts() -> [Layout; 6] {
    [
        Layout::unordered(1),
        Layout::unordered(2),
        Layout::unordered(4),
        Layout::hand(Game::Stud, 3),
        Layout::hand(Game::Stud, 4),
        Layout::board(4),
    ]
}

/// Runs a check on each layout, with several seeds.
pub fn for_each_case(mut check: impl FnMut(Layout, &mut Dice)) {
    const SEEDS: u64 = 8;

    for layout in layouts() {
        for seed in 0..SEEDS {
            println!("{layout:?}, seed {seed}");
            check(layout, &mut Dice::new(seed));
        }
    }
}

/// Every hand of the layout from these cards.
pub fn all_hands(layout: Layout, deck: CardSet) -> Vec<Hand> {
    let mut hands = vec![Hand::default()];
    for place in 0..layout.places() {
        let mut longer = Vec::new();
        for mut hand in hands {
            let unused = deck - hand.cards();
            for chosen in subsets(unused, layout.size_of(place)) {
                hand.places[place] = chosen;
                longer.push(hand);
            }
        }
        hands = longer;
    }
    hands
}

/// Hands are listed by their highest card, then by the place that it is in, and so on down.
fn listing_key(hand: &Hand) -> Vec<(Reverse<Card>, usize)> {
    let mut key = Vec::new();
    for (place, cards) in hand.places().iter().enumerate() {
        key.extend(cards.iter().map(|card| (Reverse(card), place)));
    }
    key.sort();
    key
}

/// Different hands with their weights, in the order of listing.
#[derive(Clone, Debug, PartialEq)]
pub struct NaiveSet {
    pub layout: Layout,
    pub hands: Vec<(Hand, f64)>,
}

impl NaiveSet {
    pub fn new(layout: Layout, mut hands: Vec<(Hand, f64)>) -> Self {
        hands.sort_by_cached_key(|(hand, _)| listing_key(hand));
        Self { layout, hands }
    }

    /// The hands of the small deck to which `weigh` gives a weight above zero.
    pub fn from_weights(layout: Layout, mut weigh: impl FnMut(&Hand) -> f64) -> Self {
        let mut hands = Vec::new();
        for hand in all_hands(layout, small_deck()) {
            let weight = weigh(&hand);
            if weight > 0.0 {
                hands.push((hand, weight));
            }
        }
        Self::new(layout, hands)
    }

    /// What a diagram holds, in the order in which it visits them.
    pub fn visited(set: &HandSet) -> Self {
        let mut hands = Vec::new();
        set.for_each(|hand, weight| hands.push((*hand, weight)));
        Self {
            layout: set.layout(),
            hands,
        }
    }

    pub fn count(&self) -> u64 {
        self.hands.len() as u64
    }

    pub fn total_weight(&self) -> f64 {
        self.hands.iter().map(|(_, weight)| weight).sum()
    }

    pub fn find(&self, wanted: &Hand) -> Option<f64> {
        let found = self.hands.iter().find(|(hand, _)| hand == wanted);
        found.map(|&(_, weight)| weight)
    }

    pub fn filtered(&self, keep: impl Fn(CardSet) -> bool) -> Self {
        let mut kept = self.clone();
        kept.hands.retain(|(hand, _)| keep(hand.cards()));
        kept
    }

    pub fn add_to(&self, builder: &mut DiagramBuilder) -> NodeId {
        let mut singles = Vec::new();
        for &(hand, weight) in &self.hands {
            let single = builder.copy_of(&HandSet::single(self.layout, hand));
            singles.push(builder.scale(single, weight));
        }
        builder.union(&singles)
    }

    pub fn to_diagram(&self) -> HandSet {
        let mut builder = DiagramBuilder::default();
        let root = self.add_to(&mut builder);
        builder.finish(root, self.layout).unwrap()
    }
}

/// Seeded random choices.
pub struct Dice(RandomStream);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(RandomStream::new(seed, 0))
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len())]
    }

    /// Exactly `count` cards of the small deck.
    pub fn cards(&mut self, count: usize) -> CardSet {
        self.one_of(&subsets(small_deck(), count))
    }

    /// About `size` hands of the small deck, or all of them if it has fewer.
    pub fn set_of(&mut self, layout: Layout, size: usize, weights: &[f64]) -> NaiveSet {
        let candidates = all_hands(layout, small_deck());
        let mut hands = Vec::new();
        for &hand in &candidates {
            if self.0.below(candidates.len()) < size {
                hands.push((hand, self.one_of(weights)));
            }
        }
        NaiveSet::new(layout, hands)
    }

    /// A weighted set that may be empty, sparse or dense.
    pub fn set(&mut self, layout: Layout) -> NaiveSet {
        let size = self.one_of(&[0, 1, 3, 30, 300, 300]);
        self.set_of(layout, size, &WEIGHTS)
    }
}
