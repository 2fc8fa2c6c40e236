//! A set of cards in one 64-bit word.
//!
//! Each suit has 16 bits, with clubs lowest. They hold the mask of the ranks that the set has in
//! that suit, and the top three of them are always zero. This is `AsTd2c`:
//!
//! ```text
//!      spades            hearts           diamonds           clubs
//! ...AKQJT98765432  ...AKQJT98765432  ...AKQJT98765432  ...AKQJT98765432
//! 0001000000000000  0000000000000000  0000000100000000  0000000000000001
//! ```
//!
//! So union and intersection take one instruction each, and the evaluator gets a suit's ranks with
//! a shift. A card's bit is not its [`Card::index`], which counts by rank first.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};

use super::card::{Card, Rank, Suit, spell_each};

/// The bits from the start of one suit to the start of the next.
const SUIT_BITS: usize = 16;

/// The lowest bit of each suit. Multiplying a rank mask by this copies it into all four.
const EACH_SUIT: u64 = 0x0001_0001_0001_0001;

/// Any number of different cards, in no order.
///
/// ```
/// use flopwise::CardSet;
/// let flop: CardSet = "[2c 10d As]".parse()?;
/// assert_eq!(flop.len(), 3);
/// assert_eq!(flop.to_string(), "AsTd2c");
/// # Ok::<(), flopwise::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardSet(u64);

impl CardSet {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// All 52 cards.
    pub const DECK: Self = Self::of_ranks(Rank::FULL_MASK);

    /// Just this card.
    #[inline]
    pub const fn of(card: Card) -> Self {
        Self(1 << (SUIT_BITS * card.suit().index() + card.rank().index()))
    }

    /// Every card whose rank is in the mask.
    #[inline]
    pub(crate) const fn of_ranks(mask: u16) -> Self {
        Self(mask as u64 * EACH_SUIT)
    }

    #[inline]
    pub(crate) const fn of_rank(rank: Rank) -> Self {
        Self::of_ranks(rank.bit())
    }

    #[inline]
    pub(crate) const fn of_suit(suit: Suit) -> Self {
        Self((Rank::FULL_MASK as u64) << (SUIT_BITS * suit.index()))
    }

    /// The inverse of [`Self::suits`].
    #[inline]
    pub(crate) const fn from_suits(masks: [u16; Suit::COUNT]) -> Self {
        let [clubs, diamonds, hearts, spades] = masks;
        Self(
            clubs as u64
                | (diamonds as u64) << SUIT_BITS
                | (hearts as u64) << (2 * SUIT_BITS)
                | (spades as u64) << (3 * SUIT_BITS),
        )
    }

    /// The mask of the ranks held in each suit, clubs first.
    #[inline]
    pub(crate) const fn suits(self) -> [u16; Suit::COUNT] {
        [
            self.0 as u16,
            (self.0 >> SUIT_BITS) as u16,
            (self.0 >> (2 * SUIT_BITS)) as u16,
            (self.0 >> (3 * SUIT_BITS)) as u16,
        ]
    }

    /// The mask of the ranks held in any suit.
    #[inline]
    pub(crate) const fn ranks(self) -> u16 {
        let [clubs, diamonds, hearts, spades] = self.suits();
        clubs | diamonds | hearts | spades
    }

    /// The number of cards.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no cards.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the card is in the set.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.overlaps(Self::of(card))
    }

    /// Whether the sets have a card in common.
    #[inline]
    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The same cards, and this one.
    #[inline]
    pub fn with(self, card: Card) -> Self {
        self | Self::of(card)
    }

    /// The cards, in no promised order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        // Seeded results depend on this order: the clubs from the deuce up, then the next suit.
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let lowest_bit = rest.trailing_zeros() as usize;
            rest &= rest - 1;

            let rank_index = lowest_bit % SUIT_BITS;
            let suit_index = lowest_bit / SUIT_BITS;
            Some(Card::at(Suit::COUNT * rank_index + suit_index))
        })
    }

    /// The cards, highest first.
    pub(crate) fn descending(self) -> Vec<Card> {
        self.highest_first().collect()
    }

    fn highest_first(self) -> impl Iterator<Item = Card> {
        let mut rest = self.by_index();
        std::iter::from_fn(move || {
            let highest = rest.checked_ilog2()?;
            rest ^= 1 << highest;
            Some(Card::at(highest as usize))
        })
    }

    /// The text that the set is displayed as.
    pub(crate) fn spelled(self) -> String {
        spell_each(self.highest_first())
    }

    /// One bit for each card at its [`Card::index`], so that a set with higher cards is a larger number.
    #[inline]
    pub(crate) fn by_index(self) -> u64 {
        let [clubs, diamonds, hearts, spades] = self.suits().map(clubs_by_index);
        clubs | diamonds << 1 | hearts << 2 | spades << 3
    }
}

/// [`CardSet::by_index`] of the clubs of these ranks, which is the mask with its bits four apart.
#[inline]
fn clubs_by_index(ranks: u16) -> u64 {
    // Each step splits every group of bits in two, and moves the upper half away.
    let mut bits = u64::from(ranks);
    bits = (bits | bits << 24) & 0x0000_00ff_0000_00ff;
    bits = (bits | bits << 12) & 0x000f_000f_000f_000f;
    bits = (bits | bits << 6) & 0x0303_0303_0303_0303;
    (bits | bits << 3) & 0x1111_1111_1111_1111
}

impl BitOr for CardSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for CardSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for CardSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CardSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// The rest of all 52 cards, whatever deck a game is played with.
impl Not for CardSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::DECK - self
    }
}

impl FromIterator<Card> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl From<&[Card]> for CardSet {
    fn from(cards: &[Card]) -> Self {
        cards.iter().copied().collect()
    }
}

impl<const N: usize> From<[Card; N]> for CardSet {
    fn from(cards: [Card; N]) -> Self {
        cards.into_iter().collect()
    }
}

/// The union of the sets.
impl FromIterator<CardSet> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spelled())
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_suit_has_its_own_sixteen_bits() {
        let flop: CardSet = "AsTd2c".parse().unwrap();
        assert_eq!(flop.0, 0x1000_0000_0100_0001);
        assert_eq!(flop.suits(), [0x0001, 0x0100, 0, 0x1000]);
        assert_eq!(CardSet::from_suits(flop.suits()), flop);
        assert_eq!(flop.ranks(), 0x1101);
    }

    #[test]
    fn by_index_has_a_bit_at_each_index() {
        for card in Card::all() {
            assert_eq!(CardSet::of(card).by_index(), 1 << card.index());
        }
        assert_eq!(CardSet::DECK.by_index(), (1 << Card::COUNT) - 1);
    }

    #[test]
    fn cards_come_suit_by_suit_from_the_deuce_up() {
        let set: CardSet = "2sAcKd3d4c".parse().unwrap();
        let cards: Vec<Card> = set.iter().collect();
        assert_eq!(spell_each(cards.into_iter()), "4cAc3dKd2s");
    }
}
