//! A list of card sets, packed once so that kernels can load it many times.

use crate::cards::CardSet;
use crate::eval::Suits;
use crate::lanes::{Row, WIDTH};

/// Sets of cards, 32 to a batch.
#[derive(Default)]
pub struct PackedSets {
    pub batches: Vec<Suits<Row>>,
    /// The last batch may be part full.
    pub count: usize,
}

impl FromIterator<CardSet> for PackedSets {
    fn from_iter<I: IntoIterator<Item = CardSet>>(sets: I) -> Self {
        let mut packed = Self::default();
        for cards in sets {
            if packed.count % WIDTH == 0 {
                packed.batches.push(Suits::default());
            }
            packed.batches[packed.count / WIDTH].set(packed.count % WIDTH, cards);
            packed.count += 1;
        }
        packed
    }
}
