//! A set of cards as four 13-bit suit masks in one word.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};
use std::str::FromStr;

use super::{Card, Rank, Suit};
use crate::error::Error;

/// Any number of different cards, in no order.
///
/// ```
/// use flopwise::CardSet;
/// let flop: CardSet = "[2c 10d As]".parse()?;
/// assert_eq!((flop.len(), flop.to_string()), (3, "AsTd2c".to_owned()));
/// # Ok::<(), flopwise::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardSet(u64);

impl CardSet {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// All 52 cards.
    pub const DECK: Self = Self(0x1fff_1fff_1fff_1fff);

    pub(crate) const fn of(card: Card) -> Self {
        Self(1 << (16 * card.suit().index() + card.rank().index()))
    }

    /// Every card whose rank is in the mask.
    pub(crate) const fn of_ranks(mask: u16) -> Self {
        Self(mask as u64 * 0x0001_0001_0001_0001)
    }

    pub(crate) const fn of_rank(rank: Rank) -> Self {
        Self::of_ranks(rank.bit())
    }

    pub(crate) const fn of_suit(suit: Suit) -> Self {
        Self(0x1fff << (16 * suit.index()))
    }

    pub(crate) fn from_suits(masks: [u16; 4]) -> Self {
        Self(
            masks
                .iter()
                .rev()
                .fold(0, |bits, &mask| bits << 16 | u64::from(mask)),
        )
    }

    /// The ranks held in each suit.
    pub(crate) const fn suits(self) -> [u16; 4] {
        [
            self.0 as u16,
            (self.0 >> 16) as u16,
            (self.0 >> 32) as u16,
            (self.0 >> 48) as u16,
        ]
    }

    /// The ranks held in any suit.
    pub(crate) const fn ranks(self) -> u16 {
        let [c, d, h, s] = self.suits();
        c | d | h | s
    }

    /// The number of cards.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no cards.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the card is in the set.
    pub const fn contains(self, card: Card) -> bool {
        self.overlaps(Self::of(card))
    }

    /// Whether the sets have a card in common.
    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn with(self, card: Card) -> Self {
        self | Self::of(card)
    }

    /// The cards, in no promised order.
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let bit = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(Card::at(4 * (bit & 15) + (bit >> 4)))
        })
    }

    /// The cards, highest first.
    pub(crate) fn descending(self) -> Vec<Card> {
        let mut cards: Vec<Card> = self.iter().collect();
        cards.sort_unstable_by(|a, b| b.cmp(a));
        cards
    }

    /// One bit per card at the card's index, so that a set with higher cards is a larger number.
    pub(crate) fn by_index(self) -> u64 {
        self.iter().fold(0, |bits, card| bits | 1 << card.index())
    }
}

impl BitOr for CardSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for CardSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for CardSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CardSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for CardSet {
    type Output = Self;
    fn not(self) -> Self {
        Self::DECK - self
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl FromIterator<CardSet> for CardSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&super::spell(&self.descending()))
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

impl FromStr for CardSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(super::read_cards(text)?.into_iter().collect())
    }
}
