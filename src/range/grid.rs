//! The 169 starting hands of hold'em, as cells of the usual grid.
//!
//! ```text
//!   AA   AKs  AQs  ...
//!   AKo  KK   KQs
//!   AQo  KQo  QQ
//!   ...
//! ```

use std::cmp::Reverse;
use std::fmt;

use crate::cards::{CardSet, Rank, Suit, choose, subsets};

/// Aces are in row and column 0. Suited hands lie above the diagonal of pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GridCell {
    pub row: usize,
    pub column: usize,
}

/// The row, or the column, that belongs to a rank.
fn line_of(rank: Rank) -> usize {
    Rank::ACE.index() - rank.index()
}

fn rank_of(line: usize) -> Rank {
    Rank::at(Rank::ACE.index() - line)
}

impl GridCell {
    /// The length of a table that [`Self::index`] looks up.
    pub const COUNT: usize = Rank::COUNT * Rank::COUNT;

    pub fn pair(rank: Rank) -> Self {
        Self::offsuit(rank, rank)
    }

    pub fn suited(high: Rank, low: Rank) -> Self {
        Self {
            row: line_of(high),
            column: line_of(low),
        }
    }

    /// With equal ranks, this is the pair.
    pub fn offsuit(high: Rank, low: Rank) -> Self {
        Self {
            row: line_of(low),
            column: line_of(high),
        }
    }

    /// The cell of a two-card hand.
    pub fn of(hand: CardSet) -> Self {
        let mut ranks = Rank::each(hand.ranks());
        let high = ranks.next().unwrap_or(Rank::TWO);
        let low = ranks.next().unwrap_or(high);

        let is_suited = hand.suits().iter().any(|suit| suit.count_ones() == 2);
        if is_suited {
            Self::suited(high, low)
        } else {
            Self::offsuit(high, low)
        }
    }

    /// The cell's number, row by row.
    pub fn index(self) -> usize {
        Rank::COUNT * self.row + self.column
    }

    pub fn high(self) -> Rank {
        rank_of(self.row.min(self.column))
    }

    pub fn low(self) -> Rank {
        rank_of(self.row.max(self.column))
    }

    pub fn is_pair(self) -> bool {
        self.row == self.column
    }

    pub fn is_suited(self) -> bool {
        self.row < self.column
    }

    /// The number of hands in the cell: 6 for a pair, 4 suited and 12 offsuit.
    pub fn size(self) -> usize {
        if self.is_pair() {
            choose(Suit::COUNT, 2) as usize
        } else if self.is_suited() {
            Suit::COUNT
        } else {
            Suit::COUNT * (Suit::COUNT - 1)
        }
    }

    /// The cell's hands, spades first.
    pub fn combos(self) -> Vec<CardSet> {
        let both_ranks = CardSet::of_rank(self.high()) | CardSet::of_rank(self.low());
        let mut combos = subsets(both_ranks, 2);
        combos.retain(|&hand| Self::of(hand) == self);
        combos.sort_unstable_by_key(|hand| Reverse(hand.by_index()));
        combos
    }

    /// The next higher pair, or the same top card with the next higher kicker.
    pub fn better(self) -> Option<Self> {
        let high = self.high();
        if self.low() == Rank::ACE {
            return None;
        }

        let raised = Rank::at(self.low().index() + 1);
        if self.is_pair() {
            Some(Self::pair(raised))
        } else if raised == high {
            None
        } else if self.is_suited() {
            Some(Self::suited(high, raised))
        } else {
            Some(Self::offsuit(high, raised))
        }
    }
}

impl fmt::Display for GridCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = if self.is_pair() {
            ""
        } else if self.is_suited() {
            "s"
        } else {
            "o"
        };
        f.pad(&format!("{}{}{suffix}", self.high(), self.low()))
    }
}
