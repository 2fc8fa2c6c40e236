//! The level of every pair of cards on one board.
//!
//! In hold'em a pair is a hand. In Omaha a hand is as good as the best of its pairs, so 1,326
//! evaluations serve all the 270,725 hands.

use super::grades::{Grades, NO_LOW, ScoredWith};
use super::levels::{DEAD, LevelTable};
use super::packed::PackedSets;
use crate::cards::{Card, CardSet, subsets};
use crate::lanes::{Backend, Row, WIDTH};

/// A card's [`Card::index`].
pub type CardIndex = u8;

/// A power of two, so that a remainder, which costs next to nothing, replaces a check of the bounds.
const CARDS_IN_TABLE: usize = Card::COUNT.next_power_of_two();

/// The indexes of a set's cards, lowest first. Any places beyond its size are zero.
#[inline]
pub fn card_indexes<const PLACES: usize>(cards: CardSet) -> [CardIndex; PLACES] {
    let mut indexes = [0; PLACES];
    let mut rest = cards.by_index();
    for index in &mut indexes {
        if rest != 0 {
            *index = rest.trailing_zeros() as CardIndex;
            rest &= rest - 1;
        }
    }
    indexes
}

/// The batches of lanes that it takes to give each card one.
const BATCHES: usize = CARDS_IN_TABLE / WIDTH;

/// A level or a low for each pair of cards, by the higher card and then in lanes by the lower.
pub struct ByPair(Box<[[Row; BATCHES]; CARDS_IN_TABLE]>);

impl ByPair {
    fn filled_with(value: u16) -> Self {
        Self(Box::new([[Row([value; WIDTH]); BATCHES]; CARDS_IN_TABLE]))
    }

    /// The pairs of this card with one batch of cards. Only the lanes of lower cards count.
    #[inline(always)]
    pub fn with_lower_cards(&self, higher: CardIndex, batch: usize) -> &Row {
        &self.0[usize::from(higher) % CARDS_IN_TABLE][batch % BATCHES]
    }

    #[inline(always)]
    pub fn get(&self, lower: CardIndex, higher: CardIndex) -> u16 {
        let lower = usize::from(lower);
        self.with_lower_cards(higher, lower / WIDTH).0[lower % WIDTH]
    }

    fn fill(&mut self, pairs: &[[CardIndex; 2]], values: &[u16]) {
        for (&[lower, higher], &value) in pairs.iter().zip(values) {
            let lower = usize::from(lower);
            self.0[usize::from(higher)][lower / WIDTH].0[lower % WIDTH] = value;
        }
    }
}

/// Every pair of a deck's cards.
pub struct Pairs {
    card_indexes: Vec<[CardIndex; 2]>,
    packed: PackedSets,
}

impl Pairs {
    pub fn of(deck: CardSet) -> Self {
        let pairs = subsets(deck, 2);
        Self {
            card_indexes: pairs.iter().map(|&pair| card_indexes(pair)).collect(),
            packed: pairs.into_iter().collect(),
        }
    }
}

/// It is kept from board to board, to spare allocations.
pub struct PairGrades {
    pub levels: ByPair,
    pub lows: ByPair,
    listed: Grades,
}

impl Default for PairGrades {
    fn default() -> Self {
        Self {
            levels: ByPair::filled_with(DEAD),
            lows: ByPair::filled_with(NO_LOW),
            listed: Grades::default(),
        }
    }
}

impl PairGrades {
    /// Grades every pair as a hand of its own, and returns the number of levels.
    pub fn grade(
        &mut self,
        pairs: &Pairs,
        scored_with: ScoredWith,
        table: &mut LevelTable,
        backend: Backend,
    ) -> usize {
        table.clear();
        self.listed
            .score(&pairs.packed, scored_with, table, backend);
        let level_count = table.assign_levels();
        self.listed.read_levels(table);

        self.levels.fill(&pairs.card_indexes, &self.listed.levels);
        self.lows.fill(&pairs.card_indexes, &self.listed.lows);
        level_count
    }
}
