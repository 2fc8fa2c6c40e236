//! The 169 starting hands of hold'em, as cells of the usual grid.

use std::fmt;

use crate::cards::{CardSet, Rank, subsets};

/// Aces are in row and column 0. Suited hands lie above the diagonal of pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GridCell {
    pub row: usize,
    pub column: usize,
}

impl GridCell {
    pub fn new(high: Rank, low: Rank, suited: bool) -> Self {
        let (near, far) = (12 - high.index(), 12 - low.index());
        if suited {
            Self {
                row: near,
                column: far,
            }
        } else {
            Self {
                row: far,
                column: near,
            }
        }
    }

    /// The cell of a two-card hand.
    pub fn of(hand: CardSet) -> Self {
        let mut ranks = Rank::each(hand.ranks());
        let high = ranks.next().unwrap_or(Rank::TWO);
        Self::new(
            high,
            ranks.next().unwrap_or(high),
            hand.suits().iter().any(|suit| suit.count_ones() == 2),
        )
    }

    pub fn index(self) -> usize {
        13 * self.row + self.column
    }

    pub fn high(self) -> Rank {
        Rank::at(12 - self.row.min(self.column))
    }

    pub fn low(self) -> Rank {
        Rank::at(12 - self.row.max(self.column))
    }

    pub fn is_pair(self) -> bool {
        self.row == self.column
    }

    pub fn is_suited(self) -> bool {
        self.row < self.column
    }

    /// The number of hands in the cell.
    pub fn size(self) -> usize {
        [4, 6, 12][(self.row.cmp(&self.column) as i8 + 1) as usize]
    }

    /// The cell's hands, spades first.
    pub fn combos(self) -> Vec<CardSet> {
        let mut combos = subsets(CardSet::of_ranks(self.high().bit() | self.low().bit()), 2);
        combos.retain(|&hand| Self::of(hand) == self);
        combos.sort_unstable_by_key(|hand| std::cmp::Reverse(hand.by_index()));
        combos
    }

    /// The next higher pair, or the same top card with the next higher kicker.
    pub fn better(self) -> Option<Self> {
        let (high, low) = (self.high().index(), self.low().index());
        match self.is_pair() {
            true => (high < 12).then(|| Self::new(Rank::at(high + 1), Rank::at(high + 1), false)),
            false => (low + 1 < high)
                .then(|| Self::new(self.high(), Rank::at(low + 1), self.is_suited())),
        }
    }
}

impl fmt::Display for GridCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_suited() { "s" } else { "o" };
        f.pad(&format!(
            "{}{}{}",
            self.high(),
            self.low(),
            if self.is_pair() { "" } else { kind }
        ))
    }
}
