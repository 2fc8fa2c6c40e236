//! Five-card boards by what matters about them: their ranks, and the ranks in a suit of three or more.

use std::sync::OnceLock;

use super::deals::next_with_as_many_bits;
use crate::eval::{ONE_CARD, RanksHeld};
use crate::lanes::{Lanes, LookupTable, Row, WIDTH};

/// Marks a lane that only fills up a batch.
const UNUSED: u16 = 0x8000;

/// The classes of boards that have one number of cards in the suit.
pub struct Section {
    /// 3, 4 or 5; or 0 in the section that ignores suits.
    pub suited_cards: usize,
    /// By batch, the mask of ranks in the suit.
    suited: Vec<Row>,
    /// By batch, a row for each other card's rank, in ascending order.
    others: Vec<Row>,
}

/// The cards that a board cannot have.
pub struct Stock {
    /// The mask of ranks that are gone from the suit.
    pub suited_gone: u16,
    /// By rank, the cards that are left outside the suit.
    pub others_left: LookupTable,
}

impl Section {
    /// Batches in each section, by [`Section::get`]'s index: 6,175, 26,026, 9,295 and 1,287 classes.
    pub const BATCHES: [usize; 4] = [193, 814, 291, 41];

    /// Section 0 ignores suits, and sections 1 to 3 have three to five cards in the suit.
    pub fn get(index: usize) -> &'static Self {
        static SECTIONS: [OnceLock<Section>; 4] = [const { OnceLock::new() }; 4];
        SECTIONS[index].get_or_init(|| Self::new([0, 3, 4, 5][index], Self::BATCHES[index]))
    }

    fn new(suited_cards: usize, batches: usize) -> Self {
        let others = 5 - suited_cards;
        let masks = |bits: usize, width: usize| {
            let next = |&mask: &u64| (mask > 0).then(|| next_with_as_many_bits(mask));
            std::iter::successors(Some((1u64 << bits) - 1), next)
                .take_while(move |mask| mask >> width == 0)
        };
        // A multiset of ranks is a set of positions, each moved down by the number before it.
        let multiset = |mut positions: u64| {
            std::array::from_fn::<u16, 5, _>(|index| {
                let position = positions.trailing_zeros() as u16;
                positions &= positions.wrapping_sub(1);
                position - index as u16
            })
        };
        let multisets: Vec<[u16; 5]> = masks(others, 12 + others)
            .map(multiset)
            .filter(|ranks| ranks[0] != ranks[4])
            .collect();
        let mut section = Self {
            suited_cards,
            suited: vec![Row([UNUSED; WIDTH]); batches],
            others: vec![Row::default(); batches * others],
        };
        let mut class = 0;
        for suited in masks(suited_cards, 13) {
            for ranks in &multisets {
                let (batch, lane) = (class / WIDTH, class % WIDTH);
                section.suited[batch].0[lane] = suited as u16;
                (0..others)
                    .for_each(|card| section.others[batch * others + card].0[lane] = ranks[card]);
                class += 1;
            }
        }
        section
    }

    pub fn batches(&self) -> usize {
        self.suited.len()
    }

    #[inline(always)]
    fn others(&self, batch: usize) -> &[Row] {
        let cards = 5 - self.suited_cards;
        &self.others[batch * cards..][..cards]
    }

    /// The suit's word, with its count of cards.
    #[inline(always)]
    pub fn suited_word<V: Lanes>(&self, batch: usize) -> V {
        V::load(&self.suited[batch]) | V::splat(self.suited_cards as u16 * ONE_CARD)
    }

    #[inline(always)]
    pub fn ranks<V: Lanes>(&self, batch: usize) -> RanksHeld<V> {
        const BITS: LookupTable = LookupTable::new([
            1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 0, 0, 0,
        ]);
        let zero = V::zero();
        let mut ranks = RanksHeld {
            once: V::load(&self.suited[batch]) & V::splat(!UNUSED),
            twice: zero,
            thrice: zero,
            four: zero,
        };
        for row in self.others(batch) {
            ranks = ranks.join(RanksHeld {
                once: V::load(row).lookup(&BITS),
                twice: zero,
                thrice: zero,
                four: zero,
            });
        }
        ranks
    }

    /// The real boards in each class: a product of binomials, built up one card at a time.
    #[inline(always)]
    pub fn ways<V: Lanes>(&self, batch: usize, stock: &Stock) -> V {
        /// Twice a number, times these, over 2^16, is that number over 1, 2, 3 or 4.
        const RECIPROCALS: LookupTable = LookupTable::new([
            32768, 16384, 10923, 8192, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        ]);
        let possible =
            (V::load(&self.suited[batch]) & V::splat(stock.suited_gone | UNUSED)).is_zero();
        let Some((first, rest)) = self.others(batch).split_first() else {
            return possible.shr(15);
        };
        let (mut previous, mut repeats) = (V::load(first), V::zero());
        let mut ways = previous.lookup(&stock.others_left);
        for row in rest {
            let rank = V::load(row);
            repeats = (repeats + V::splat(1)) & rank.equals(previous);
            ways = (ways * (rank.lookup(&stock.others_left) - repeats))
                .shl(1)
                .mul_high(repeats.lookup(&RECIPROCALS));
            previous = rank;
        }
        ways & possible
    }
}
