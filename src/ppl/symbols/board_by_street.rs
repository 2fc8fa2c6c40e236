//! A board that knows which card came when.

use crate::cards::{Card, CardSet};
use crate::game::Street;
use crate::hands::Hand;

const FLOP: usize = Street::Flop.board_cards();

/// A street that is not dealt is empty. Where order is of no account, all the cards are the flop.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardByStreet {
    flop: CardSet,
    turn: CardSet,
    river: CardSet,
    /// The flop as it was written or dealt, if that is known.
    flop_in_order: Option<[Card; FLOP]>,
}

impl BoardByStreet {
    pub fn of(cards: &Hand) -> Self {
        let places = cards.places();
        Self {
            flop: places[0],
            turn: places[1],
            river: places[2],
            flop_in_order: None,
        }
    }

    /// The board whose cards came in this order.
    pub fn dealt(cards: &[Card]) -> Self {
        let part = |from: usize, length| cards.iter().skip(from).take(length).copied().collect();
        Self {
            flop: part(0, FLOP),
            turn: part(FLOP, 1),
            river: part(FLOP + 1, 1),
            flop_in_order: cards.first_chunk().copied(),
        }
    }

    /// The board as it stood on this street.
    pub fn up_to(self, street: Street) -> Self {
        let by_then = |dealt: Street| {
            if dealt <= street {
                self.dealt_on(dealt)
            } else {
                CardSet::EMPTY
            }
        };
        Self {
            flop: by_then(Street::Flop),
            turn: by_then(Street::Turn),
            river: by_then(Street::River),
            flop_in_order: self.flop_in_order.filter(|_| street >= Street::Flop),
        }
    }

    /// The card in this place, from 0. A flop in no order has its highest card first.
    pub fn card(&self, place: usize) -> Option<Card> {
        match (place, self.flop_in_order) {
            (..FLOP, Some(flop)) => Some(flop[place]),
            (..FLOP, None) => self.flop.descending().get(place).copied(),
            (FLOP, _) => self.turn.iter().next(),
            _ => self.river.iter().next(),
        }
    }

    /// All the cards so far.
    pub fn cards(&self) -> CardSet {
        self.as_of(Street::River)
    }

    /// The cards of this street and those before it.
    pub fn as_of(&self, street: Street) -> CardSet {
        match street {
            Street::Flop => self.flop,
            Street::Turn => self.flop | self.turn,
            Street::River => self.flop | self.turn | self.river,
            _ => CardSet::EMPTY,
        }
    }

    /// The cards of this street alone.
    pub fn dealt_on(&self, street: Street) -> CardSet {
        match street {
            Street::Flop => self.flop,
            Street::Turn => self.turn,
            Street::River => self.river,
            _ => CardSet::EMPTY,
        }
    }
}
