//! The hands of one draw as a plain list, or the legal combinations of several draws' hands.

use crate::cards::{Card, CardSet};
use crate::hands::HandSet;

/// Hands of one range that are worth listing. A larger range is drawn from its diagram.
pub const MOST_LISTED: u64 = 1 << 20;

/// A number for each card, by its index.
pub type ByCard = [f64; Card::COUNT];

/// Each *entry* gives a hand to each of the list's draws, with no card used twice.
#[derive(Clone, Default)]
pub struct HandList {
    /// For each entry, the cards of all its hands.
    pub cards: Vec<CardSet>,
    /// For each entry, the product of its hands' weights.
    pub weights: Vec<f64>,
    /// For each draw, its hand in each entry. A list of one draw needs only its `cards`.
    columns: Vec<Vec<CardSet>>,
}

impl HandList {
    pub fn of(hands: &HandSet) -> Self {
        let mut list = Self::default();
        list.cards.reserve(hands.count() as usize);
        list.weights.reserve(hands.count() as usize);
        hands.for_each(|hand, weight| {
            list.cards.push(hand.cards());
            list.weights.push(weight);
        });
        list
    }

    pub fn len(&self) -> usize {
        self.cards.len()
    }

    pub fn is_weighted(&self) -> bool {
        self.weights.iter().any(|&weight| weight != self.weights[0])
    }

    /// For each draw, its hand in each entry.
    pub fn columns(&self) -> &[Vec<CardSet>] {
        if self.columns.is_empty() {
            std::slice::from_ref(&self.cards)
        } else {
            &self.columns
        }
    }

    /// By card, the chance that an entry holds it.
    pub fn card_chances(&self) -> ByCard {
        let total: f64 = self.weights.iter().sum();
        let mut chances = [0.0; Card::COUNT];
        for (cards, weight) in self.cards.iter().zip(&self.weights) {
            for card in cards.iter() {
                chances[card.index()] += weight / total;
            }
        }
        chances
    }
}

/// Every pair of an entry of one list and an entry of another that have no card in common. A pair
/// is kept as its two positions, so that far more of them fit in the cache than in a [`HandList`].
pub struct PairList {
    /// The second's draws come after the first's.
    pub lists: [HandList; 2],
    pub pairs: Vec<[u16; 2]>,
}

impl PairList {
    /// The entries of either list must be few enough to number in 16 bits.
    pub fn of(first: &HandList, second: &HandList) -> Self {
        let mut pairs = Vec::with_capacity(first.len() * second.len());
        for (&first_cards, first_entry) in first.cards.iter().zip(0..) {
            for (&second_cards, second_entry) in second.cards.iter().zip(0..) {
                if !first_cards.overlaps(second_cards) {
                    pairs.push([first_entry, second_entry]);
                }
            }
        }
        Self {
            lists: [first.clone(), second.clone()],
            pairs,
        }
    }

    /// For each pair, the product of its weights.
    pub fn weights(&self) -> Vec<f64> {
        let [first, second] = &self.lists;
        let weight =
            |&[a, b]: &[u16; 2]| first.weights[usize::from(a)] * second.weights[usize::from(b)];
        self.pairs.iter().map(weight).collect()
    }

    /// One list with an entry for each pair.
    pub fn flatten(&self) -> HandList {
        let [first, second] = &self.lists;
        let cards = |&[a, b]: &[u16; 2]| first.cards[usize::from(a)] | second.cards[usize::from(b)];

        let mut columns = Vec::new();
        for (side, list) in self.lists.iter().enumerate() {
            for column in list.columns() {
                let hands = self
                    .pairs
                    .iter()
                    .map(|pair| column[usize::from(pair[side])]);
                columns.push(hands.collect());
            }
        }
        HandList {
            cards: self.pairs.iter().map(cards).collect(),
            weights: self.weights(),
            columns,
        }
    }
}
