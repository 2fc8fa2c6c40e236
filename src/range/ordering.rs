//! An ordering of a game's suit classes, best first, and its text and packed forms.

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::expr::Band;
use crate::cards::{CardSet, Rank, choose, for_each_subset, is_invisible, subset_at, subset_index};
use crate::error::{Error, Result};
use crate::text;

/// The table that an ordering was evolved for. In JSON it is 10 or 6.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
#[non_exhaustive]
pub enum TableSize {
    /// Ten seats, or nine in five-card games.
    #[default]
    FullRing,
    /// Six seats.
    SixHanded,
}

impl TableSize {
    pub(crate) fn name(self) -> &'static str {
        ["full ring", "six-handed"][self as usize]
    }
}

impl From<TableSize> for u8 {
    fn from(table: TableSize) -> Self {
        [10, 6][table as usize]
    }
}

impl TryFrom<u8> for TableSize {
    type Error = &'static str;

    fn try_from(seats: u8) -> Result<Self, Self::Error> {
        [Self::FullRing, Self::SixHanded]
            .into_iter()
            .find(|&table| u8::from(table) == seats)
            .ok_or("a table has 10 or 6 seats")
    }
}

#[derive(Debug)]
pub struct Ordering {
    name: String,
    classes: Vec<CardSet>,
    /// For each class, the hands in it and in all better classes.
    ends: Vec<u64>,
    positions: OnceLock<FxHashMap<CardSet, usize>>,
}

impl Ordering {
    pub fn new(name: String, classes: Vec<CardSet>) -> Self {
        let ends = classes.iter().scan(0, |end, class| {
            *end += class.class_size();
            Some(*end)
        });
        Self {
            name,
            ends: ends.collect(),
            classes,
            positions: OnceLock::new(),
        }
    }

    /// Every suit class of hands of this size, in a fixed order.
    pub fn all_classes(cards: usize) -> Vec<CardSet> {
        let mut classes = Vec::new();
        for_each_subset(CardSet::DECK, cards, |hand| {
            classes.extend(hand.suits().is_sorted().then_some(hand))
        });
        classes
    }

    /// Reads ProPokerTools' format: one class a line, after an optional header of prose.
    pub fn read(name: String, source: &str, cards: usize) -> Result<Self> {
        let (mut classes, mut seen, mut at) = (Vec::new(), FxHashSet::default(), 0);
        for whole in source.split_inclusive('\n') {
            let (line, span) = (
                whole.trim_matches(|c: char| c.is_whitespace() || is_invisible(c)),
                at..at + whole.trim_end().len(),
            );
            at += whole.len();
            let shown = || text::shortened(line, 30);
            match read_class(line) {
                _ if line.is_empty() => {}
                Some(class) if class.len() != cards => {
                    return Err(Error::at(
                        span,
                        format!(
                            "`{}` is not a hand of {cards} cards, as this game has",
                            shown()
                        ),
                    ));
                }
                Some(class) if !seen.insert(class) => {
                    return Err(Error::at(span, format!("`{}` is listed twice", shown())));
                }
                Some(class) => classes.push(class),
                None if classes.is_empty() && (line.len() > 16 || line.contains(' ')) => {}
                None => {
                    return Err(Error::at(
                        span,
                        format!("cannot read `{}` as a class, such as (AK) or AK", shown()),
                    ));
                }
            }
        }
        let ordering = Self::new(name, classes);
        if ordering.total() < choose(52, cards) {
            let missing: Vec<CardSet> = Self::all_classes(cards)
                .into_iter()
                .filter(|class| !seen.contains(class))
                .collect();
            let others = if missing.len() > 1 {
                format!(", with {} more", text::grouped(missing.len() as u64 - 1))
            } else {
                String::new()
            };
            return Err(Error::input(format!(
                "the class {} is missing{others}",
                class_text(missing[0])
            )));
        }
        Ok(ordering)
    }

    /// Three bytes for each class: its number among all hands of its size.
    pub fn pack(&self) -> Vec<u8> {
        self.classes
            .iter()
            .flat_map(|&class| subset_index(class).to_le_bytes().into_iter().take(3))
            .collect()
    }

    pub fn unpack(name: String, bytes: &[u8], cards: usize) -> Self {
        let class =
            |&[a, b, c]: &[u8; 3]| subset_at(u32::from_le_bytes([a, b, c, 0]) as usize, cards);
        Self::new(name, bytes.as_chunks().0.iter().map(class).collect())
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn classes(&self) -> &[CardSet] {
        &self.classes
    }

    fn total(&self) -> u64 {
        self.ends.last().copied().unwrap_or(0)
    }

    pub(super) fn classes_in(&self, band: Band) -> &[CardSet] {
        let within = |cut: u64| {
            self.ends
                .partition_point(|end| 100 * Band::PERCENT * end <= cut * self.total())
        };
        &self.classes[within(band.after)..within(band.until)]
    }

    /// A hand's class's place in the ordering, from 0.
    pub fn position(&self, hand: CardSet) -> usize {
        self.positions
            .get_or_init(|| self.classes.iter().copied().zip(0..).collect())[&hand.suit_class()]
    }

    /// The rank of the class at this position, from 1 (best) to 100.
    pub fn rank_at(&self, position: usize) -> u8 {
        (100 * self.ends[position]).div_ceil(self.total()) as u8
    }
}

/// Ranks in one pair of parentheses share a suit, and every other rank has a suit of its own.
fn read_class(line: &str) -> Option<CardSet> {
    let (mut suits, mut used, mut open) = ([0u16; 4], 0, false);
    for letter in line.chars().filter(|&c| c != ' ') {
        match letter {
            '(' | ')' if open == (letter == ')') => open = !open,
            _ => {
                let (suit, rank) = (suits.get_mut(used)?, Rank::from_letter(letter)?);
                *suit = (*suit & rank.bit() == 0).then_some(*suit | rank.bit())?;
            }
        }
        used += usize::from(!open);
    }
    (!open).then(|| CardSet::from_suits(suits).suit_class())
}

/// A hand's suit class in ProPokerTools' notation, such as `(AK)(Q2)` or `(A5)KK`.
pub fn class_text(hand: CardSet) -> String {
    let mut suits = hand.suits();
    suits.sort_unstable_by_key(|&suit| std::cmp::Reverse((suit.count_ones() > 1, suit)));
    let group = |suit: u16| {
        let ranks: String = Rank::each(suit).map(|rank| rank.to_string()).collect();
        if ranks.len() > 1 {
            format!("({ranks})")
        } else {
            ranks
        }
    };
    suits.into_iter().map(group).collect()
}
