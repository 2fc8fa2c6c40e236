//! Which hands play alike, and so share a cell and a row.

use crate::cards::{Card, CardSet, Rank, Suit, SuitMap};
use crate::engine::Table;
use crate::game::Ranking;

#[derive(Clone, Debug, PartialEq)]
pub enum Likeness {
    /// Hands that these renamings of suits turn into each other.
    Symmetries(Vec<SuitMap>),
    /// Hands of the same ranks, in a game where suits never count.
    SameRanks,
}

impl Likeness {
    pub fn at(table: &Table) -> Self {
        match table.game.ranking() {
            Ranking::High => Self::Symmetries(table.symmetries()),
            Ranking::AceToFive => Self::SameRanks,
        }
    }

    /// The cards that stand for all hands like this one.
    pub fn class_of(&self, cards: CardSet) -> CardSet {
        match self {
            Self::Symmetries(maps) => SuitMap::representative(maps, cards),
            Self::SameRanks => in_highest_suits(cards),
        }
    }

    /// About how many hands a class holds.
    pub fn class_size(&self) -> usize {
        match self {
            Self::Symmetries(maps) => maps.len(),
            Self::SameRanks => SuitMap::ALL.len(),
        }
    }
}

/// The same ranks in spades, then hearts and so on: `7c7d2h` becomes `7s7h2s`.
fn in_highest_suits(cards: CardSet) -> CardSet {
    let mut moved = CardSet::EMPTY;
    for rank in Rank::each(cards.ranks()) {
        let held = (cards & CardSet::of_rank(rank)).len();
        for suit in Suit::ALL.into_iter().rev().take(held) {
            moved = moved.with(Card::new(rank, suit));
        }
    }
    moved
}
