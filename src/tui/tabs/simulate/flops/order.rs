//! The orders that the lists can be in.

use std::cmp::Reverse;

use super::list::ListRow;
use crate::cards::CardSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FlopOrder {
    #[default]
    BestFirst,
    WorstFirst,
    /// The largest share of the chosen classes first.
    ByShare,
    /// Textures group by group, and flops from the highest cards down.
    ByCards,
}

impl FlopOrder {
    pub fn next(self, has_shares: bool) -> Self {
        match self {
            Self::BestFirst => Self::WorstFirst,
            Self::WorstFirst if has_shares => Self::ByShare,
            Self::WorstFirst | Self::ByShare => Self::ByCards,
            Self::ByCards => Self::BestFirst,
        }
    }

    pub fn in_words(self, seat: usize) -> String {
        let player = seat + 1;
        match self {
            Self::BestFirst => format!("player {player}'s best first"),
            Self::WorstFirst => format!("player {player}'s worst first"),
            Self::ByShare => format!("by player {player}'s share"),
            Self::ByCards => "by their cards".to_owned(),
        }
    }

    pub fn sort(self, rows: &mut [ListRow], seat: usize) {
        let equity = |row: &ListRow| row.figures.equities[seat];
        let share = |row: &ListRow| row.figures.shares.get(seat).copied().unwrap_or(0.0);
        match self {
            Self::BestFirst => rows.sort_by(|a, b| equity(b).total_cmp(&equity(a))),
            Self::WorstFirst => rows.sort_by(|a, b| equity(a).total_cmp(&equity(b))),
            Self::ByShare => rows.sort_by(|a, b| share(b).total_cmp(&share(a))),
            // A texture's name is no cards, so those all keep their places.
            Self::ByCards => rows.sort_by_cached_key(|row| {
                let cards = row.name.parse::<CardSet>().unwrap_or_default();
                let ranks: Vec<_> = cards
                    .descending()
                    .into_iter()
                    .map(|card| card.rank())
                    .collect();
                Reverse((ranks, cards))
            }),
        }
    }
}
