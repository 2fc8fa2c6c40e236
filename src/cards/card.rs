//! One card.
//!
//! Cards are numbered by rank and then by suit: `2c` is 0, `2d` is 1, `2s` is 3, `3c` is 4, and
//! `As` is 51. They compare by that number.

use std::fmt;

use super::rank::Rank;
use super::suit::Suit;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_are_numbered_by_rank_and_then_by_suit() {
        assert_eq!(spell(&[0, 1, 3, 4, 51].map(Card::at)), "2c2d2s3cAs");
    }
}
