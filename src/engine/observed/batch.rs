//! A deal in each lane.

use std::ops::ControlFlow;

use crate::cards::{Card, CardSet};
use crate::engine::owner::{ByOwner, Owner};
use crate::eval::Suits;
use crate::game::Dealing;
use crate::lanes::{Lanes, Row, WIDTH};

/// Is shown each batch, and may break off.
pub type Observe<'a> = &'a mut dyn FnMut(&DealBatch) -> ControlFlow<()>;

/// Only the cards that are wanted mean anything, and only in the first [`Self::deals`] lanes.
pub struct DealBatch {
    pub deals: usize,
    pub weights: [f64; WIDTH],
    /// For each of an owner's cards in turn, its index in each lane.
    pub(super) cards: ByOwner<[Row; Dealing::FULL_STUD_HAND]>,
}

impl DealBatch {
    pub(super) fn new() -> Self {
        Self {
            deals: 0,
            weights: [1.0; WIDTH],
            cards: ByOwner::default(),
        }
    }

    /// The owner's card at this position, counted from 0.
    #[inline]
    pub fn card(&self, owner: Owner, position: usize, lane: usize) -> Card {
        Card::at(self.cards[owner][position].0[lane].into())
    }

    /// The owner's first so many cards.
    #[inline]
    pub fn held(&self, owner: Owner, cards: usize, lane: usize) -> CardSet {
        (0..cards)
            .map(|position| self.card(owner, position, lane))
            .collect()
    }

    /// The same in every lane.
    #[inline(always)]
    pub(super) fn held_in_lanes<V: Lanes>(&self, owner: Owner, cards: usize) -> Suits<V> {
        let mut held = Suits::empty();
        for row in &self.cards[owner][..cards] {
            held.add_card(V::load(row));
        }
        held
    }

    #[inline]
    pub(super) fn set_cards(
        &mut self,
        owner: Owner,
        lane: usize,
        cards: impl Iterator<Item = Card>,
    ) {
        for (row, card) in self.cards[owner].iter_mut().zip(cards) {
            row.0[lane] = card.index() as u16;
        }
    }
}
