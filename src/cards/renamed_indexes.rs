//! The numbers of all the sets in a suit class, found together.
//!
//! A set's number is a sum with one term for each card, which depends on that card and on how many
//! are below it (see `subsets`). Renaming the suits moves cards only within their rank. So the
//! cards of one rank add the same to every set that has as many lower cards: in `AsKhKd2c` and in
//! `AcKhKd9s`, the kings are `KhKd` over one card. What they add under each of the 24
//! renamings is worked out once, as a row. A class's numbers are then the sum of a few rows.

use super::card::Card;
use super::rank::Rank;
use super::set::CardSet;
use super::subsets::share_of_index;
use super::suit::Suit;
use super::symmetry::SuitMap;

/// One number for each of [`SuitMap::ALL`].
type ByRenaming = [u32; SuitMap::COUNT];

/// The ways to hold cards of one rank: one bit for each suit.
const SUIT_CHOICES: usize = 1 << Suit::COUNT;

/// Numbers the renamings of sets of one size. That is at most eight cards, whose numbers fit.
pub struct RenamedIndexes {
    /// By the number of lower cards, then the rank, then its suits. Each is made on first use.
    rows: Vec<Option<Box<ByRenaming>>>,
}

impl RenamedIndexes {
    pub fn new(size: usize) -> Self {
        Self {
            rows: vec![None; size * Rank::COUNT * SUIT_CHOICES],
        }
    }

    /// The set's [`subset_index`](super::subset_index) under each renaming of the suits.
    #[inline]
    pub fn of(&mut self, cards: CardSet) -> ByRenaming {
        let mut indexes = [0; SuitMap::COUNT];
        let mut lower_cards = 0;
        let mut rest = cards.by_index();
        while rest != 0 {
            // By index, the four cards of a rank are side by side.
            let rank = Card::at(rest.trailing_zeros() as usize).rank();
            let first_bit = Suit::COUNT * rank.index();
            let suits = (rest >> first_bit) as usize % SUIT_CHOICES;
            rest ^= (suits as u64) << first_bit;

            let place = (lower_cards * Rank::COUNT + rank.index()) * SUIT_CHOICES + suits;
            let row = self.rows[place]
                .get_or_insert_with(|| row_of(cards & CardSet::of_rank(rank), lower_cards));
            for (index, share) in indexes.iter_mut().zip(row.iter()) {
                *index += share;
            }
            lower_cards += suits.count_ones() as usize;
        }
        indexes
    }
}

#[cold]
fn row_of(cards: CardSet, lower_cards: usize) -> Box<ByRenaming> {
    Box::new(SuitMap::ALL.map(|map| share_of_index(map.apply(cards), lower_cards) as u32))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{subset_index, subsets};

    #[test]
    fn agrees_with_numbering_each_renamed_flop() {
        let mut renamed = RenamedIndexes::new(3);
        for flop in subsets(CardSet::DECK, 3) {
            let one_by_one = SuitMap::ALL.map(|map| subset_index(map.apply(flop)) as u32);
            assert_eq!(renamed.of(flop), one_by_one);
        }
    }
}
