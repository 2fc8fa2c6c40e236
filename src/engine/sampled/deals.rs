//! Legal deals, kept as a column of hands for each draw, which is how the lanes take them.

use crate::cards::CardSet;

/// Nanoseconds to put one card of a deal into its lane.
pub const PACK_CARD: f64 = 1.1;

/// Deals that a dealer has made so far.
#[derive(Default)]
pub struct Deals {
    /// For each draw, its hand in each deal.
    pub columns: Vec<Vec<CardSet>>,
    /// For each deal, the cards of all its hands.
    pub cards: Vec<CardSet>,
}

impl Deals {
    pub fn len(&self) -> usize {
        self.cards.len()
    }

    /// Adds a deal with a hand for each draw.
    pub fn push(&mut self, hands: &[CardSet]) {
        self.columns.resize(hands.len(), Vec::new());
        for (column, &hand) in self.columns.iter_mut().zip(hands) {
            column.push(hand);
        }
        self.cards.push(hands.iter().copied().collect());
    }

    pub fn truncate(&mut self, deals: usize) {
        for column in &mut self.columns {
            column.truncate(deals);
        }
        self.cards.truncate(deals);
    }
}

/// A deal that is made of two halves, by their positions among the halves of each side.
#[derive(Clone, Copy, Default)]
pub struct Pairing {
    pub left: u32,
    pub right: u32,
}

/// Deals as they are handed out.
#[derive(Default)]
pub struct DrawnDeals {
    /// The first draw's hand in each deal, then the second draw's, and so on.
    pub hands: Vec<CardSet>,
    /// For each deal, the factor on its weight.
    pub corrections: Vec<f64>,
    /// For each deal, the halves that it may share with others. Independent deals have none.
    pub pairings: Vec<Pairing>,
}

impl DrawnDeals {
    /// This draw's hand in each deal.
    #[inline(always)]
    pub fn column(&self, draw: usize) -> &[CardSet] {
        let deals = self.corrections.len();
        &self.hands[draw * deals..][..deals]
    }

    pub fn clear(&mut self) {
        self.hands.clear();
        self.corrections.clear();
        self.pairings.clear();
    }
}
