//! One card, its rank and its suit.
//!
//! Cards are numbered by rank and then by suit: `2c` is 0, `2d` is 1, `2s` is 3, `3c` is 4, and
//! `As` is 51. They compare by that number.

use std::fmt;

/// One of the 52 cards.
///
/// ```
/// use flopwise::{Card, Suit};
/// let card: Card = "10\u{2660}".parse()?;
/// assert_eq!(card.to_string(), "Ts");
/// assert_eq!(card.suit(), Suit::Spades);
/// # Ok::<(), flopwise::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// How many different cards there are, and so the length of a table that [`Self::index`] looks up.
    /// A game may be played with fewer: ask it for its deck.
    pub(crate) const COUNT: usize = Rank::COUNT * Suit::COUNT;

    /// The card of this rank and suit.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self((Suit::COUNT * rank.index() + suit.index()) as u8)
    }

    /// The deck, from `2c` up to `As`.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The card with this [`Self::index`].
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// Four times the rank's index, plus 0 to 3 for the suit.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The card's rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank::at(self.index() / Suit::COUNT)
    }

    /// The card's suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() % Suit::COUNT]
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), self.suit())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Cards as text, in the order given.
pub fn spell(cards: &[Card]) -> String {
    spell_each(cards.iter().copied())
}

/// [`spell`], for cards that are not in a list.
pub(super) fn spell_each(cards: impl Iterator<Item = Card>) -> String {
    let mut text = String::new();
    for card in cards {
        text.push(card.rank().letter());
        text.push(card.suit().letter());
    }
    text
}

/// A card's suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// Written `c`.
    Clubs,
    /// Written `d`.
    Diamonds,
    /// Written `h`.
    Hearts,
    /// Written `s`.
    Spades,
}

impl Suit {
    pub(crate) const COUNT: usize = 4;

    /// The four suits, in order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// The suit's place in [`Self::ALL`].
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn letter(self) -> char {
        match self {
            Self::Clubs => 'c',
            Self::Diamonds => 'd',
            Self::Hearts => 'h',
            Self::Spades => 's',
        }
    }

    /// The suit that is written with this letter, in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_lowercase();
        Self::ALL.into_iter().find(|suit| suit.letter() == letter)
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A card's rank. The deuce is lowest and the ace highest.
///
/// A *rank mask* is a `u16` with the bit at each rank's index. The ace, the ten and the deuce are
/// bits 12, 8 and 0, so together they are `0x1101`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    pub(crate) const COUNT: usize = 13;
    pub(crate) const TWO: Self = Self(0);
    pub(crate) const FIVE: Self = Self(3);
    pub(crate) const SIX: Self = Self(4);
    pub(crate) const ACE: Self = Self(12);

    /// The mask that has every rank.
    pub(crate) const FULL_MASK: u16 = (1 << Self::COUNT) - 1;

    const LETTERS: &[u8; Self::COUNT] = b"23456789TJQKA";
    const NAMES: [&str; Self::COUNT] = [
        "deuce", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
        "king", "ace",
    ];

    /// The thirteen ranks, deuce first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The rank with this [`Self::index`].
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// 0 for the deuce up to 12 for the ace.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The mask that has only this rank.
    #[inline]
    pub(crate) const fn bit(self) -> u16 {
        1 << self.0
    }

    /// The highest rank in a mask.
    pub(crate) fn highest(mask: u16) -> Option<Self> {
        mask.checked_ilog2().map(|index| Self(index as u8))
    }

    /// The ranks in a mask, highest first.
    pub(crate) fn each(mask: u16) -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::all().rev().filter(move |rank| mask & rank.bit() != 0)
    }

    /// The rank that is written with this digit, or with this letter in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        Self::all().find(|rank| rank.letter() == letter)
    }

    pub(super) fn letter(self) -> char {
        char::from(Self::LETTERS[self.index()])
    }

    /// Such as `deuce` or `king`.
    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    /// Such as `sixes` or `kings`.
    pub(crate) fn plural(self) -> String {
        let ending = if self == Self::SIX { "es" } else { "s" };
        format!("{}{ending}", self.name())
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_are_numbered_by_rank_and_then_by_suit() {
        assert_eq!(spell(&[0, 1, 3, 4, 51].map(Card::at)), "2c2d2s3cAs");
    }

    #[test]
    fn a_mask_gives_its_ranks_highest_first() {
        let letters: String = Rank::each(0x1101).map(Rank::letter).collect();
        assert_eq!(letters, "AT2");
        assert_eq!(Rank::highest(0x1101), Some(Rank::ACE));
        assert_eq!(Rank::highest(0), None);
    }

    #[test]
    fn plurals_are_english() {
        let plural = |letter| Rank::from_letter(letter).unwrap().plural();
        assert_eq!(['2', '6', 'k'].map(plural), ["deuces", "sixes", "kings"]);
    }
}
