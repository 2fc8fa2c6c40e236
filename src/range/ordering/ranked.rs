//! An ordering: a game's suit classes, best first.
//!
//! A class is measured where it *ends*, by the share of all hands that are in it or better. If a
//! hold'em ordering starts with `AA`, `KK` and `QQ`, they end after 6, 12 and 18 of the 1,326
//! hands, which is 0.45%, 0.90% and 1.36%. So `1%` holds aces and kings, and leaves out the queens,
//! which straddle the cut. A class's rank is its share rounded up: here 1, 1 and 2.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::band::Band;
use crate::cards::{CardSet, for_each_subset};

#[derive(Debug)]
pub struct Ordering {
    name: String,
    /// Each class, as the hand that [`CardSet::suit_class`] gives for it.
    classes: Vec<CardSet>,
    /// For each class, the number of hands in it and in all better classes.
    ends: Vec<u64>,
    /// Made on first use, since a range with a percentage does not need it.
    positions: OnceLock<FxHashMap<CardSet, usize>>,
}

impl Ordering {
    pub fn new(name: String, classes: Vec<CardSet>) -> Self {
        let mut ends = Vec::with_capacity(classes.len());
        let mut hands = 0;
        for class in &classes {
            hands += class.class_size();
            ends.push(hands);
        }

        Self {
            name,
            classes,
            ends,
            positions: OnceLock::new(),
        }
    }

    /// Every suit class of hands of this size from this deck, in a fixed order.
    pub fn classes_from(deck: CardSet, cards: usize) -> Vec<CardSet> {
        let mut classes = Vec::new();
        for_each_subset(deck, cards, |hand| {
            // The hand that stands for a class is the one whose suits are in order.
            if hand.suits().is_sorted() {
                classes.push(hand);
            }
        });
        classes
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn classes(&self) -> &[CardSet] {
        &self.classes
    }

    /// The number of hands in all the classes.
    pub(super) fn hands(&self) -> u64 {
        self.ends.last().copied().unwrap_or(0)
    }

    pub fn classes_in(&self, band: Band) -> &[CardSet] {
        let first = self.classes_within(band.after);
        let last = self.classes_within(band.until);
        &self.classes[first..last]
    }

    /// How many classes end no later than this share of all hands.
    fn classes_within(&self, share: u64) -> usize {
        // `end / hands <= share / WHOLE`, with no division.
        let scaled_cut = share * self.hands();
        self.ends
            .partition_point(|end| end * Band::WHOLE <= scaled_cut)
    }

    /// Where a hand's class stands in the ordering, from 0.
    pub fn position(&self, hand: CardSet) -> usize {
        let positions = self
            .positions
            .get_or_init(|| self.classes.iter().copied().zip(0..).collect());
        positions[&hand.suit_class()]
    }

    /// The rank of the class at this position, from 1 (best) to 100.
    pub fn rank_at(&self, position: usize) -> u8 {
        (100 * self.ends[position]).div_ceil(self.hands()) as u8
    }
}
