//! A deal in each lane.

use std::ops::ControlFlow;

use crate::cards::{Card, CardSet};
use crate::engine::owner::{ByOwner, Owner};
use crate::engine::{SeatFilter, Table};
use crate::eval::Suits;
use crate::game::Dealing;
use crate::hands::{Hand, Layout};
use crate::lanes::{Lanes, Row, WIDTH};
use crate::range::CardsByStreet;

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

    /// The owner's cards as a hand of this layout.
    pub fn hand(&self, owner: Owner, layout: Layout, lane: usize) -> Hand {
        let cards: [Card; Dealing::FULL_STUD_HAND] =
            std::array::from_fn(|position| self.card(owner, position, lane));
        Hand::new(layout, &cards[..layout.cards()])
    }

    /// The weight that a range with filters gives a seat's hand, whose cards must all be
    /// [wanted](super::WantedCards::read_for_filters).
    pub fn weight_in(&self, filter: &SeatFilter, layout: Layout, lane: usize) -> f64 {
        let mut streets = CardsByStreet::default();
        for position in 0..Dealing::FULL_STUD_HAND {
            streets[position + 1] =
                streets[position].with(self.card(filter.streets_of, position, lane));
        }
        filter
            .range
            .weight(&self.hand(Owner::seat(filter.seat), layout, lane), &streets)
    }

    /// Each deal's weight, once the table's filters have had their say.
    pub fn filtered_weights(&self, table: &Table) -> [f64; WIDTH] {
        let mut weights = self.weights;
        for filter in table.filters() {
            let range = table.range(filter.seat);
            for (lane, weight) in weights[..self.deals]
                .iter_mut()
                .enumerate()
                .filter(|(_, weight)| **weight > 0.0)
            {
                let hand = self.hand(Owner::seat(filter.seat), range.layout(), lane);
                *weight *= self.weight_in(filter, range.layout(), lane) / range.weight_of(&hand);
            }
        }
        weights
    }

    /// The owner's first so many cards in every lane.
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
