//! The diagram of a long list of suit classes, such as the best 40% of Omaha hands.
//!
//! Sorting so many hands would cost more than all the rest. So each hand just sets one bit, at its
//! number among all hands (see [`crate::cards::subset_index`]). The numbers run in the diagram's
//! own order, and hands that differ only in their lowest card stand side by side:
//!
//! ```text
//!   hand   210 | 310 | 320 321 | 410 | 420 421 | 430 431 432
//!   bit     0     0     1   1     0     0   0     1   1   0
//! ```
//!
//! So one short run of bits says which cards can end a hand: after `32` they are 0 and 1, and after
//! `43` they are 0 and 1 again. Few runs differ, and each is made into nodes only once.

use rustc_hash::FxHashMap;

use super::builder::DiagramBuilder;
use super::diagram::{CardLevel, NodeId};
use crate::cards::{Card, CardSet, RenamedIndexes, choose};

/// Where fewer than one hand in this many is wanted, sorting them beats going through all the bits.
const SPARSE: u64 = 200;

/// About how many nodes a percentage of Omaha hands takes. It serves only to make room for them.
const NODES_PER_CLASS: usize = 4;

const WORD_BITS: usize = u64::BITS as usize;

impl DiagramBuilder {
    /// Every hand in the suit classes of these hands, at full weight. They are all of one size.
    pub fn suit_classes(&mut self, classes: &[CardSet]) -> NodeId {
        let size = classes.first().map_or(0, |class| class.len());
        let hand_count: u64 = classes.iter().map(|class| class.class_size()).sum();

        if size == 0 || hand_count * SPARSE < choose(Card::COUNT, size) {
            let hands = classes.iter().flat_map(|class| class.suit_variants());
            return self.listed(hands.map(|hand| (hand, 1.0)));
        }
        if !self.spend(hand_count as usize) {
            return NodeId::NOTHING;
        }

        self.reserve(NODES_PER_CLASS * classes.len());
        let mut reader = BitmapReader {
            bitmap: HandBitmap::of(classes, size),
            end: self.end(1.0),
            builder: self,
            endings: FxHashMap::default(),
        };
        reader.completions(0, size, Card::COUNT)
    }
}

/// One bit for each hand of one size, by its number.
struct HandBitmap(Vec<u64>);

impl HandBitmap {
    fn of(classes: &[CardSet], size: usize) -> Self {
        // A spare word lets every run be read from two words.
        let all_hands = choose(Card::COUNT, size) as usize;
        let mut words = vec![0; all_hands.div_ceil(WORD_BITS) + 1];
        let mut renamed = RenamedIndexes::new(size);
        for &class in classes {
            for number in renamed.of(class) {
                let number = number as usize;
                words[number / WORD_BITS] |= 1 << (number % WORD_BITS);
            }
        }
        Self(words)
    }

    /// The bits of `length` hands from number `first` on. They are fewer than a word has.
    fn run(&self, first: usize, length: usize) -> u64 {
        let word = first / WORD_BITS;
        let two_words = u128::from(self.0[word]) | u128::from(self.0[word + 1]) << WORD_BITS;
        let from_first = (two_words >> (first % WORD_BITS)) as u64;
        from_first & ((1 << length) - 1)
    }
}

struct BitmapReader<'a> {
    bitmap: HandBitmap,
    builder: &'a mut DiagramBuilder,
    /// The end of a path, at full weight.
    end: NodeId,
    /// The node of each run of bits so far.
    endings: FxHashMap<u64, NodeId>,
}

impl BitmapReader<'_> {
    /// The ways to finish a hand with `missing` of the lowest `cards_left` cards. The hands that
    /// begin as it does are numbered from `first`.
    fn completions(&mut self, first: usize, missing: usize, cards_left: usize) -> NodeId {
        if missing == 1 {
            return self.ending(self.bitmap.run(first, cards_left));
        }

        let mut so_far = NodeId::NOTHING;
        for card in missing - 1..cards_left {
            let first_with_card = first + choose(card, missing) as usize;
            let rest = self.completions(first_with_card, missing - 1, card);
            so_far = self.builder.branch(level_of(card), so_far, rest);
        }
        so_far
    }

    /// Any one of the cards whose indexes are the bits of `cards`.
    fn ending(&mut self, cards: u64) -> NodeId {
        let Some(highest) = cards.checked_ilog2() else {
            return NodeId::NOTHING;
        };
        if let Some(&node) = self.endings.get(&cards) {
            return node;
        }

        let lower = self.ending(cards ^ (1 << highest));
        let node = self
            .builder
            .branch(level_of(highest as usize), lower, self.end);
        self.endings.insert(cards, node);
        node
    }
}

fn level_of(card_index: usize) -> CardLevel {
    CardLevel::new(Card::at(card_index), 0)
}
