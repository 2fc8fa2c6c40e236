//! An ordering: a game's suit classes, best first.
//!
//! A class is measured where it *ends*, by the share of all hands that are in it or better. If a
//! hold'em ordering starts with `AA`, `KK` and `QQ`, they end after 6, 12 and 18 of the 1,326
//! hands, which is 0.45%, 0.90% and 1.36%. So `1%` holds aces and kings, and leaves out the queens,
//! which straddle the cut. A class's rank is its share rounded up: here 1, 1 and 2.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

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

/// The classes of an ordering that end after one share of all hands, and no later than another.
///
/// Shares are whole millionths of a percent, so that no rounding decides where a cut falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub after: u64,
    pub until: u64,
    pub table: TableSize,
}

impl Band {
    const ONE_PERCENT: u64 = 1_000_000;
    /// The share that is all hands.
    pub(super) const WHOLE: u64 = 100 * Self::ONE_PERCENT;

    /// `the top 15%`.
    pub fn in_words(self) -> String {
        let top = |share: u64| format!("the top {}%", share as f64 / Self::ONE_PERCENT as f64);
        match self.after {
            0 => top(self.until),
            after => format!("{} less {}", top(self.until), top(after)),
        }
    }

    /// `15%`: the best hands, down to this percent.
    pub fn top(percent: f64, table: TableSize) -> Self {
        Self {
            after: 0,
            until: (percent * Self::ONE_PERCENT as f64).round() as u64,
            table,
        }
    }

    /// `30%-50%`: the classes whose ranks are 30 to 50. Rank 30 begins just after 29%.
    pub fn of_ranks(first: u64, last: u64, table: TableSize) -> Self {
        Self {
            after: first.saturating_sub(1) * Self::ONE_PERCENT,
            until: last * Self::ONE_PERCENT,
            table,
        }
    }
}

/// The table that an ordering was evolved for. In JSON it is 10 or 6.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantArray,
)]
#[serde(into = "u8", try_from = "u8")]
#[non_exhaustive]
pub enum TableSize {
    /// Ten seats, or nine in five-card games and seven in six-card ones.
    #[default]
    FullRing,
    /// Six seats.
    SixHanded,
}

impl TableSize {
    const FULL_RING_SEATS: u8 = 10;
    const SIX_HANDED_SEATS: u8 = 6;

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::FullRing => "full ring",
            Self::SixHanded => "six-handed",
        }
    }
}

impl From<TableSize> for u8 {
    fn from(table: TableSize) -> Self {
        match table {
            TableSize::FullRing => TableSize::FULL_RING_SEATS,
            TableSize::SixHanded => TableSize::SIX_HANDED_SEATS,
        }
    }
}

impl TryFrom<u8> for TableSize {
    type Error = &'static str;

    fn try_from(seats: u8) -> Result<Self, Self::Error> {
        match seats {
            Self::FULL_RING_SEATS => Ok(Self::FullRing),
            Self::SIX_HANDED_SEATS => Ok(Self::SixHanded),
            _ => Err("a table has 10 or 6 seats"),
        }
    }
}
