//! The best pair of each Omaha hand, with most of the look-ups made in lanes.
//!
//! Hands that differ only in their lowest card are a *family*, such as `AsKd9h` with any lower card.
//! The table of pairs has a row for each card, with a lane for each lower card. So the greatest of
//! the rows of `As`, `Kd` and `9h`, and of the three pairs among those, is in each lane the value of
//! the hand that this lane's card completes. A hand then takes one look-up and not six.

use super::sides::{ListedHand, MOST_CARDS};
use crate::engine::exact::pairs::{ByPair, CardIndex};
use crate::lanes::{Kernel, Lanes, Row, WIDTH};

/// The families whose rows are made together. They stay in the fastest cache until they are read.
const FAMILIES_PER_BLOCK: usize = 128;
const LANES_PER_BLOCK: usize = FAMILIES_PER_BLOCK * WIDTH;

#[derive(Clone, Copy, PartialEq)]
struct Family {
    /// Lowest first.
    upper_cards: [CardIndex; MOST_CARDS - 1],
    /// There are more cards than lanes, so this says which batch of them the lowest card is in.
    batch: u8,
}

#[derive(Default)]
struct Block {
    families: Vec<Family>,
    /// For each hand, its place among the lanes of all the block's rows.
    lanes: Vec<u16>,
}

/// A list of hands, as families.
pub struct Families {
    hand_size: usize,
    blocks: Vec<Block>,
}

impl Families {
    /// In a list that has its highest cards first, the hands of a family stand together.
    pub fn of(hands: &[ListedHand], hand_size: usize) -> Self {
        let mut blocks = Vec::new();
        let mut block = Block::default();
        for hand in hands {
            let [lowest, upper_cards @ ..] = hand.cards;
            let family = Family {
                upper_cards,
                batch: lowest / WIDTH as u8,
            };
            if block.families.last() != Some(&family) {
                if block.families.len() == FAMILIES_PER_BLOCK {
                    blocks.push(std::mem::take(&mut block));
                }
                block.families.push(family);
            }
            let row = block.families.len() - 1;
            let lane = usize::from(lowest) % WIDTH;
            block.lanes.push((row * WIDTH + lane) as u16);
        }
        blocks.push(block);
        Self { hand_size, blocks }
    }
}

/// Fills in, for each hand, the greatest value of its pairs.
pub struct BestPairs<'a> {
    pub families: &'a Families,
    pub pairs: &'a ByPair,
    pub values: &'a mut Vec<u16>,
}

impl Kernel for BestPairs<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        match self.families.hand_size {
            4 => self.with_upper_cards::<V, 3>(),
            5 => self.with_upper_cards::<V, 4>(),
            _ => self.with_upper_cards::<V, { MOST_CARDS - 1 }>(),
        }
    }
}

impl BestPairs<'_> {
    #[inline(always)]
    fn with_upper_cards<V: Lanes, const UPPER: usize>(self) {
        self.values.clear();
        let mut rows = [Row::default(); FAMILIES_PER_BLOCK];
        for block in &self.families.blocks {
            for (family, row) in block.families.iter().zip(&mut rows) {
                *row = best_of_family::<V, UPPER>(family, self.pairs).row();
            }
            let lanes: &[u16; LANES_PER_BLOCK] = bytemuck::cast_ref(&rows);
            let value_in = |&lane: &u16| lanes[usize::from(lane) % LANES_PER_BLOCK];
            self.values.extend(block.lanes.iter().map(value_in));
        }
    }
}

#[inline(always)]
fn best_of_family<V: Lanes, const UPPER: usize>(family: &Family, pairs: &ByPair) -> V {
    let cards = &family.upper_cards[..UPPER];
    let mut best = V::zero();
    for (place, &card) in cards.iter().enumerate() {
        best = best.max(V::load(pairs.with_lower_cards(card, family.batch.into())));
        for &lower in &cards[..place] {
            best = best.max(V::splat(pairs.get(lower, card)));
        }
    }
    best
}
