//! Which hands play alike, and so share a cell and a row.

use crate::cards::{CardSet, SuitMap};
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
            Ranking::High(_) => Self::Symmetries(table.symmetries()),
            Ranking::AceToFive => Self::SameRanks,
        }
    }

    /// The cards that stand for all hands like this one.
    pub fn class_of(&self, cards: CardSet) -> CardSet {
        match self {
            Self::Symmetries(maps) => SuitMap::representative(maps, cards),
            Self::SameRanks => cards.rank_class(),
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
