//! One rank, one suit, one card.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;

/// A card's rank. The deuce is lowest and the ace highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    pub(crate) const COUNT: usize = 13;
    pub(crate) const TWO: Self = Self(0);
    pub(crate) const ACE: Self = Self(12);
    const LETTERS: &[u8; 13] = b"23456789TJQKA";
    const NAMES: [&str; 13] = [
        "deuce", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
        "king", "ace",
    ];

    /// The thirteen ranks, deuce first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..13).map(Self)
    }

    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 13);
        Self(index as u8)
    }

    /// 0 for the deuce up to 12 for the ace.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn bit(self) -> u16 {
        1 << self.0
    }

    /// The highest rank in a mask of rank bits.
    pub(crate) fn highest(mask: u16) -> Option<Self> {
        mask.checked_ilog2().map(|index| Self(index as u8))
    }

    /// The ranks in a mask, highest first.
    pub(crate) fn each(mask: u16) -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::all().rev().filter(move |rank| mask & rank.bit() != 0)
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::LETTERS
            .iter()
            .position(|&known| char::from(known) == letter.to_ascii_uppercase())
            .map(Self::at)
    }

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    pub(crate) fn plural(self) -> String {
        format!(
            "{}{}",
            self.name(),
            if self.name().ends_with('x') {
                "es"
            } else {
                "s"
            }
        )
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(Self::LETTERS[self.index()]).fmt(f)
    }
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

    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn letter(self) -> char {
        ['c', 'd', 'h', 's'][self.index()]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|suit| suit.letter() == letter.to_ascii_lowercase())
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// One of the 52 cards.
///
/// ```
/// use flopwise::{Card, Suit};
/// let card: Card = "10\u{2660}".parse()?;
/// assert_eq!((card.to_string(), card.suit()), ("Ts".to_owned(), Suit::Spades));
/// # Ok::<(), flopwise::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// How many different cards there are, and so the length of a table that [`Self::index`] looks up.
    /// A game may be played with fewer: ask it for its deck.
    pub(crate) const COUNT: usize = Rank::COUNT * Suit::COUNT;

    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(4 * rank.0 + suit as u8)
    }

    /// The deck, from `2c` up to `As`.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..52).map(Self)
    }

    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 52);
        Self(index as u8)
    }

    /// Four times the rank's index, plus 0 to 3 for the suit.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The card's rank.
    pub const fn rank(self) -> Rank {
        Rank(self.0 >> 2)
    }

    /// The card's suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize & 3]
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

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match super::read_cards(text)?[..] {
            [card] => Ok(card),
            _ => Err(Error::at(0..text.len(), "expected one card, such as As")),
        }
    }
}
