//! A board that knows which card came when.

use crate::cards::CardSet;
use crate::game::Street;
use crate::hands::Hand;

/// A street that is not dealt is empty. Where order is of no account, all the cards are the flop.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardByStreet {
    flop: CardSet,
    turn: CardSet,
    river: CardSet,
}

impl BoardByStreet {
    pub fn of(cards: &Hand) -> Self {
        let places = cards.places();
        Self {
            flop: places[0],
            turn: places[1],
            river: places[2],
        }
    }

    /// All the cards so far.
    pub fn cards(&self) -> CardSet {
        self.as_of(Street::River)
    }

    /// The cards of this street and those before it.
    pub fn as_of(&self, street: Street) -> CardSet {
        match street {
            Street::Preflop => CardSet::EMPTY,
            Street::Flop => self.flop,
            Street::Turn => self.flop | self.turn,
            Street::River => self.flop | self.turn | self.river,
        }
    }

    /// The cards of this street alone.
    pub fn dealt_on(&self, street: Street) -> CardSet {
        match street {
            Street::Preflop => CardSet::EMPTY,
            Street::Flop => self.flop,
            Street::Turn => self.turn,
            Street::River => self.river,
        }
    }
}
