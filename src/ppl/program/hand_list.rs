//! Lists of hold'em starting hands, such as `AA KK AKs`.

use crate::cards::{CardSet, Rank, subsets};
use crate::game::Game;
use crate::hands::HandSet;
use crate::holding::Texture;

pub struct StartingHandList {
    pub name: String,
    /// The line of its header.
    pub line: usize,
    /// For asking whether a hand is in the list.
    pub cells: ListedCells,
    /// The same hands as a range, for `vs$listX$prwin`.
    pub hands: HandSet,
}

impl StartingHandList {
    pub fn new(name: String, line: usize, cells: ListedCells) -> Self {
        let hole_cards = Game::Holdem.hole_cards();
        let listed = subsets(Game::Holdem.deck().cards(), hole_cards)
            .into_iter()
            .filter(|&hole| cells.contains(hole))
            .map(|hole| (hole, 1.0));
        let hands = HandSet::listed(hole_cards, listed);
        Self {
            name,
            line,
            cells,
            hands,
        }
    }
}

/// Cells of the grid of starting hands, by their high rank and then their low one.
#[derive(Default, PartialEq)]
pub struct ListedCells {
    suited: [[bool; Rank::COUNT]; Rank::COUNT],
    /// Pairs are here too.
    offsuit: [[bool; Rank::COUNT]; Rank::COUNT],
}

impl ListedCells {
    pub fn insert_suited(&mut self, high: Rank, low: Rank) {
        self.suited[high.index()][low.index()] = true;
    }

    pub fn insert_offsuit(&mut self, high: Rank, low: Rank) {
        self.offsuit[high.index()][low.index()] = true;
    }

    /// Whether these two cards are in one of the cells.
    pub fn contains(&self, hole: CardSet) -> bool {
        let hole = Texture::of(hole);
        let Some((high, low)) = hole.ranks().highest().zip(hole.ranks().lowest()) else {
            return false;
        };
        let cells = if hole.suit_count() == 1 {
            &self.suited
        } else {
            &self.offsuit
        };
        cells[high.index()][low.index()]
    }
}
