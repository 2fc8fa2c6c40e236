//! The hands of one draw as a plain list, or the legal combinations of several draws' hands.

use crate::cards::{Card, CardSet};
use crate::hands::HandSet;

/// Hands of one range that are worth listing. A larger range is drawn from its diagram.
pub const MOST_LISTED: u64 = 1 << 20;

/// A number for each card, by its index.
pub type ByCard = [f64; Card::COUNT];

/// Each *entry* gives a hand to each of the list's draws, with no card used twice.
#[derive(Default)]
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

    /// Every pair of an entry of this list and one of the other that have no card in common.
    /// The other's draws come after this one's.
    pub fn join(&self, other: &Self) -> Self {
        let mut joined = Self::default();
        let mut own_entries = Vec::new();
        let mut other_entries = Vec::new();
        for (own_entry, &own_cards) in self.cards.iter().enumerate() {
            for (other_entry, &other_cards) in other.cards.iter().enumerate() {
                if own_cards.overlaps(other_cards) {
                    continue;
                }
                let weight = self.weights[own_entry] * other.weights[other_entry];
                joined.cards.push(own_cards | other_cards);
                joined.weights.push(weight);
                own_entries.push(own_entry);
                other_entries.push(other_entry);
            }
        }

        for (list, entries) in [(self, own_entries), (other, other_entries)] {
            for column in list.columns() {
                let hands = entries.iter().map(|&entry| column[entry]);
                joined.columns.push(hands.collect());
            }
        }
        joined
    }
}
