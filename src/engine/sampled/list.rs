//! The hands of one draw as a plain list, or the legal combinations of several draws' hands.

use crate::cards::{Card, CardSet};
use crate::hands::HandSet;

/// Hands of one range that are worth listing. A larger range is drawn from its diagram.
pub const MOST_LISTED: u64 = 1 << 20;

/// A number for each card, by its index.
pub type ByCard = [f64; Card::COUNT];

/// Each *entry* gives a hand to each of the list's draws, with no card used twice.
pub struct HandList {
    /// The positions of its draws among the dealer's.
    draws: Vec<usize>,
    /// For each entry, the cards of all its hands.
    pub cards: Vec<CardSet>,
    /// For each entry, the product of its hands' weights.
    pub weights: Vec<f64>,
    /// Entry by entry, one hand for each draw.
    hands: Vec<CardSet>,
}

impl HandList {
    pub fn of(draw: usize, hands: &HandSet) -> Self {
        let (cards, weights): (Vec<CardSet>, Vec<f64>) = hands.list().into_iter().unzip();
        Self {
            draws: vec![draw],
            hands: cards.clone(),
            cards,
            weights,
        }
    }

    pub fn len(&self) -> usize {
        self.cards.len()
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
    pub fn join(&self, other: &Self) -> Self {
        let mut joined = Self {
            draws: [&self.draws[..], &other.draws].concat(),
            cards: Vec::new(),
            weights: Vec::new(),
            hands: Vec::new(),
        };
        for (own_entry, &own_cards) in self.cards.iter().enumerate() {
            for (other_entry, &other_cards) in other.cards.iter().enumerate() {
                if own_cards.overlaps(other_cards) {
                    continue;
                }
                joined.cards.push(own_cards | other_cards);
                joined
                    .weights
                    .push(self.weights[own_entry] * other.weights[other_entry]);
                joined.hands.extend(self.hands_of(own_entry));
                joined.hands.extend(other.hands_of(other_entry));
            }
        }
        joined
    }

    /// Writes an entry's hands into a deal. The caller has its `cards` at hand, which spares a list
    /// of one draw a look-up that would often miss the cache.
    #[inline(always)]
    pub fn write(&self, entry: usize, cards: CardSet, deal: &mut [CardSet]) {
        if let [draw] = self.draws[..] {
            deal[draw] = cards;
            return;
        }
        for (&draw, &hand) in self.draws.iter().zip(self.hands_of(entry)) {
            deal[draw] = hand;
        }
    }

    fn hands_of(&self, entry: usize) -> &[CardSet] {
        &self.hands[entry * self.draws.len()..][..self.draws.len()]
    }
}
