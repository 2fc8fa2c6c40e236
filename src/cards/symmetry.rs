//! Renaming suits, which changes no hand's strength.
//!
//! Sets that differ only by the names of the suits form a *suit class*, so work that is done for one
//! of them holds for all. One member stands for the class: the one whose rank masks rise from clubs
//! to spades. For `AhKh2c` that is `AsKs2h`. There are 24 ways to rename the suits, but swapping the
//! two that this set lacks changes nothing, so its class has 24 / 2 = 12 members.
//!
//! A spot often allows only some renamings, such as those that leave its board as it is. The sets
//! that these turn a set into are its *orbit*.

use super::card::{Card, Rank, Suit};
use super::set::CardSet;
use super::subsets::share_of_index;

/// A renaming of the four suits. For each suit, it holds the index of the suit whose cards go there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SuitMap([u8; Suit::COUNT]);

impl SuitMap {
    /// Leaves every suit as it is.
    pub const IDENTITY: Self = Self([0, 1, 2, 3]);

    /// The orders of four suits.
    pub const COUNT: usize = 4 * 3 * 2;

    /// Every renaming in dictionary order, and so the one that changes nothing first.
    pub const ALL: [Self; Self::COUNT] = {
        let mut all = [Self([0; Suit::COUNT]); Self::COUNT];
        let mut found = 0;

        // The bytes are all the numbers of four digits in base four. Keep those with no digit twice.
        let mut number = 0;
        while found < Self::COUNT {
            let [a, b, c, d] = [number / 64, number / 16 % 4, number / 4 % 4, number % 4];
            let digits_seen: u8 = (1 << a) | (1 << b) | (1 << c) | (1 << d);
            if digits_seen == 0b1111 {
                all[found] = Self([a, b, c, d]);
                found += 1;
            }
            number += 1;
        }
        all
    };

    /// The index of the suit that takes the place of suit `index`.
    #[inline]
    pub fn source(self, index: usize) -> usize {
        self.0[index].into()
    }

    /// The cards with their suits renamed.
    pub fn apply(self, cards: CardSet) -> CardSet {
        let suits = cards.suits();
        CardSet::from_suits(self.0.map(|source| suits[usize::from(source)]))
    }

    /// All the renamings that pass a test of leaving something as it is, in the order of [`Self::ALL`].
    /// Two that pass, one after the other, pass too, so at most three have to pass the test itself.
    pub fn all_that(mut keep: impl FnMut(Self) -> bool) -> Vec<Self> {
        let mut found = vec![Self::IDENTITY];
        for map in Self::ALL {
            if found.contains(&map) || !keep(map) {
                continue;
            }
            found.push(map);
            let mut next = 0;
            while let Some(&first) = found.get(next) {
                for second in found.clone() {
                    let both = Self(second.0.map(|source| first.0[usize::from(source)]));
                    if !found.contains(&both) {
                        found.push(both);
                    }
                }
                next += 1;
            }
        }
        Self::ALL
            .into_iter()
            .filter(|map| found.contains(map))
            .collect()
    }

    /// The different sets that these maps turn `cards` into, in rising order.
    pub fn orbit(maps: &[Self], cards: CardSet) -> Vec<CardSet> {
        let mut orbit: Vec<CardSet> = maps.iter().map(|map| map.apply(cards)).collect();
        orbit.sort_unstable();
        orbit.dedup();
        orbit
    }

    /// The number of sets in an [orbit](Self::orbit). The maps must be all the symmetries of something.
    pub fn orbit_size(maps: &[Self], cards: CardSet) -> usize {
        // Each set of the orbit is reached by as many maps as leave this one as it is.
        let idle_maps = maps.iter().filter(|map| map.apply(cards) == cards);
        maps.len() / idle_maps.count()
    }

    /// The one set that stands for the whole orbit, which is its last.
    pub fn representative(maps: &[Self], cards: CardSet) -> CardSet {
        let renamed = maps.iter().map(|map| map.apply(cards));
        renamed.max().unwrap_or(cards)
    }
}

impl CardSet {
    /// The one set that stands for this one's suit class.
    pub(crate) fn suit_class(self) -> Self {
        let mut suits = self.suits();
        suits.sort_unstable();
        Self::from_suits(suits)
    }

    /// The one set that stands for all those of the same ranks. It has them in spades, then in
    /// hearts and so on: `7c7d2h` becomes `7s7h2s`.
    pub(crate) fn rank_class(self) -> Self {
        let mut moved = Self::EMPTY;
        for rank in Rank::each(self.ranks()) {
            let held = (self & Self::of_rank(rank)).len();
            for suit in Suit::ALL.into_iter().rev().take(held) {
                moved = moved.with(Card::new(rank, suit));
            }
        }
        moved
    }

    /// Every set in this one's suit class.
    pub(crate) fn suit_variants(self) -> Vec<Self> {
        SuitMap::orbit(&SuitMap::ALL, self)
    }

    /// The number of sets in this one's suit class.
    #[inline]
    pub(crate) fn class_size(self) -> u64 {
        // Suits that hold the same ranks can be put in any order without changing the set. Three
        // such suits have 1 * 2 * 3 orders: each brings a factor of its place among them.
        let suits = self.suits();
        let mut idle_renamings = 1;
        for (index, ranks) in suits.iter().enumerate() {
            let earlier_alike = suits[..index].iter().filter(|&other| other == ranks);
            idle_renamings *= 1 + earlier_alike.count() as u32;
        }
        u64::from(SuitMap::COUNT as u32 / idle_renamings)
    }
}

/// One number for each of [`SuitMap::ALL`].
type ByRenaming = [u32; SuitMap::COUNT];

/// The ways to hold cards of one rank: one bit for each suit.
const SUIT_CHOICES: usize = 1 << Suit::COUNT;

/// Numbers the renamings of sets of one size. That is at most eight cards, whose numbers fit.
///
/// A set's number is a sum with one term for each card, which depends on that card and on how many
/// are below it (see `subsets`). Renaming the suits moves cards only within their rank. So the
/// cards of one rank add the same to every set that has as many lower cards: in `AsKhKd2c` and in
/// `AcKhKd9s`, the kings are `KhKd` over one card. What they add under each of the 24
/// renamings is worked out once, as a row. A class's numbers are then the sum of a few rows.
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
    fn renamings_are_in_dictionary_order() {
        assert_eq!(SuitMap::ALL[0], SuitMap::IDENTITY);
        assert_eq!(SuitMap::ALL[23], SuitMap([3, 2, 1, 0]));
        assert!(SuitMap::ALL.is_sorted_by(|a, b| a.0 < b.0));
    }

    #[test]
    fn classifies_the_worked_example() {
        let flop: CardSet = "AhKh2c".parse().unwrap();
        assert_eq!(flop.suit_class().to_string(), "AsKs2h");
        assert_eq!(flop.class_size(), 12);
    }

    #[test]
    fn flops_fall_into_1755_classes() {
        let mut classes = subsets(CardSet::DECK, 3);
        classes.retain(|&flop| flop.suit_class() == flop);
        assert_eq!(classes.len(), 1755);

        let counted: u64 = classes.iter().map(|class| class.class_size()).sum();
        assert_eq!(counted, 22_100);

        let listed = classes.iter().flat_map(|class| class.suit_variants());
        assert_eq!(listed.count(), 22_100);
    }

    #[test]
    fn agrees_with_numbering_each_renamed_flop() {
        let mut renamed = RenamedIndexes::new(3);
        for flop in subsets(CardSet::DECK, 3) {
            let one_by_one = SuitMap::ALL.map(|map| subset_index(map.apply(flop)) as u32);
            assert_eq!(renamed.of(flop), one_by_one);
        }
    }
}
