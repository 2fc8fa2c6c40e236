//! Up to seven cards in each lane, as a word for each suit.
//!
//! A word has the suit's ranks in its low 13 bits and their count above them, so `AsKs` is
//! `010_1100000000000`. With the count in place, adding two words joins two sets of cards, and the
//! largest of the four words is the longest suit.

use super::shape::{ONE_CARD, RANK_BITS, RanksHeld, Shape, has_cards};
use crate::cards::{CardSet, Rank, Suit};
use crate::lanes::{Lanes, LookupTable, Row};

/// A card's index is its rank above two bits for its suit.
const SUIT_BITS: u32 = 2;
const SUIT_MASK: u16 = (1 << SUIT_BITS) - 1;

/// By rank, the word of that one card.
const WORD_OF_RANK: LookupTable = {
    let mut words = [0; LookupTable::LENGTH];
    let mut rank = 0;
    while rank < Rank::COUNT {
        words[rank] = ONE_CARD | 1 << rank;
        rank += 1;
    }
    LookupTable::new(words)
};

/// A de Bruijn sequence: each four neighbouring bits of it are different. Multiplying it by a
/// single bit shifts it up, and its top four bits then tell which bit that was.
const DE_BRUIJN: u16 = 0x09af;
const TOP_FOUR_BITS: u32 = 12;

/// By those top four bits, the index of the rank's first card.
const FIRST_CARD_OF_RANK: LookupTable = {
    let mut cards = [0; LookupTable::LENGTH];
    let mut rank = 0;
    while rank < Rank::COUNT as u16 {
        cards[(DE_BRUIJN << rank >> TOP_FOUR_BITS) as usize] = rank << SUIT_BITS;
        rank += 1;
    }
    LookupTable::new(cards)
};

/// The words of clubs, diamonds, hearts and spades.
#[derive(Clone, Copy, Default)]
pub struct Suits<V>([V; Suit::COUNT]);

#[inline(always)]
fn words_of(cards: CardSet) -> [u16; Suit::COUNT] {
    let mut words = cards.suits();
    for word in &mut words {
        *word |= word.count_ones() as u16 * ONE_CARD;
    }
    words
}

impl Suits<Row> {
    #[inline(always)]
    pub fn set(&mut self, lane: usize, cards: CardSet) {
        self.set_words(lane, words_of(cards));
    }

    /// Like [`Self::set`], but quicker, as it leaves out the counts. Only for [`Suits::take_lowest`]
    /// and [`Suits::counted`].
    #[inline(always)]
    pub fn set_ranks(&mut self, lane: usize, cards: CardSet) {
        self.set_words(lane, cards.suits());
    }

    #[inline(always)]
    fn set_words(&mut self, lane: usize, words: [u16; Suit::COUNT]) {
        for (row, word) in self.0.iter_mut().zip(words) {
            row.0[lane] = word;
        }
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> CardSet {
        CardSet::from_suits(self.0.each_ref().map(|row| row.0[lane] & RANK_BITS))
    }

    #[inline(always)]
    pub fn load<V: Lanes>(&self) -> Suits<V> {
        let [c, d, h, s] = &self.0;
        Suits([V::load(c), V::load(d), V::load(h), V::load(s)])
    }
}

impl<V: Lanes> Suits<V> {
    #[inline(always)]
    pub fn empty() -> Self {
        Self([V::zero(); Suit::COUNT])
    }

    /// The same cards in every lane.
    #[inline(always)]
    pub fn splat(cards: CardSet) -> Self {
        Self::splat_words(words_of(cards))
    }

    /// Any number of cards in every lane, of which only a few will be played. A long suit counts as seven.
    #[inline(always)]
    pub fn splat_many(cards: CardSet) -> Self {
        let word =
            |ranks: u16| ranks | ((ranks.count_ones() as u16).min(u16::MAX / ONE_CARD) * ONE_CARD);
        Self::splat_words(cards.suits().map(word))
    }

    /// Any number of cards in every lane, with no counts. Only for [`Self::avoids`].
    #[inline(always)]
    pub fn splat_ranks(cards: CardSet) -> Self {
        Self::splat_words(cards.suits())
    }

    #[inline(always)]
    fn splat_words([c, d, h, s]: [u16; Suit::COUNT]) -> Self {
        Self([V::splat(c), V::splat(d), V::splat(h), V::splat(s)])
    }

    #[inline(always)]
    pub fn rows(self) -> Suits<Row> {
        let [c, d, h, s] = self.0;
        Suits([c.row(), d.row(), h.row(), s.row()])
    }

    /// Adds the card whose index is in each lane.
    #[inline(always)]
    pub fn add_card(&mut self, card: V) {
        let word = card.shr(SUIT_BITS).lookup(&WORD_OF_RANK);
        let card_suit = card & V::splat(SUIT_MASK);
        for suit in 0..Suit::COUNT {
            let is_this_suit = card_suit.equals(V::splat(suit as u16));
            self.0[suit] = self.0[suit] + (word & is_this_suit);
        }
    }

    /// The same with more cards, which are given by their indices.
    #[inline(always)]
    pub fn with_cards(mut self, cards: &[V]) -> Self {
        for &card in cards {
            self.add_card(card);
        }
        self
    }

    /// Takes the lowest card out of words that have no counts, and returns its index.
    #[inline(always)]
    pub fn take_lowest(&mut self) -> V {
        let [c, d, h, s] = self.0;
        let ranks = c | d | h | s;
        let rank_bit = ranks & (V::zero() - ranks);

        // The bit is sought in suit after suit. The card's suit is the number that lacked it.
        let mut sought = rank_bit;
        let mut card_suit = V::splat(Suit::COUNT as u16);
        for suit in 0..Suit::COUNT {
            let word = self.0[suit];
            self.0[suit] = word & !sought;
            sought = sought & !word;
            // A mask is minus one.
            card_suit = card_suit + sought.is_zero();
        }
        let which_bit = (rank_bit * V::splat(DE_BRUIJN)).shr(TOP_FOUR_BITS);
        which_bit.lookup(&FIRST_CARD_OF_RANK) + card_suit
    }

    /// Puts the counts into words that have none, and at most so many cards.
    #[inline(always)]
    pub fn counted(self, most_cards: usize) -> Self {
        // Each round drops a card from each word, and one that is empty already counts one less.
        let mut counts = [V::splat(most_cards as u16); Suit::COUNT];
        let mut uncounted = self.0;
        for _ in 0..most_cards {
            for suit in 0..Suit::COUNT {
                counts[suit] = counts[suit] + uncounted[suit].is_zero();
                uncounted[suit] = uncounted[suit].without_lowest();
            }
        }

        let mut words = self.0;
        for suit in 0..Suit::COUNT {
            words[suit] = words[suit] | counts[suit].shl(Rank::COUNT as u32);
        }
        Self(words)
    }

    /// Both sets of cards, which must not overlap.
    #[inline(always)]
    pub fn join(self, other: Self) -> Self {
        let [c, d, h, s] = self.0;
        Self([
            c + other.0[0],
            d + other.0[1],
            h + other.0[2],
            s + other.0[3],
        ])
    }

    /// The mask of the lanes where the sets have no card in common.
    #[inline(always)]
    pub fn avoids(self, other: Self) -> V {
        let [c, d, h, s] = self.0;
        let common = (c & other.0[0]) | (d & other.0[1]) | (h & other.0[2]) | (s & other.0[3]);
        (common & V::splat(RANK_BITS)).is_zero()
    }

    #[inline(always)]
    pub fn ranks(self) -> RanksHeld<V> {
        // Count within two pairs of suits first, and then across the pairs.
        let [c, d, h, s] = self.0;
        let rank_bits = V::splat(RANK_BITS);
        let one_of_first = (c | d) & rank_bits;
        let both_of_first = c & d & rank_bits;
        let one_of_last = (h | s) & rank_bits;
        let both_of_last = h & s & rank_bits;
        RanksHeld {
            once: one_of_first | one_of_last,
            twice: both_of_first | both_of_last | (one_of_first & one_of_last),
            thrice: (both_of_first & one_of_last) | (both_of_last & one_of_first),
            four: both_of_first & both_of_last,
        }
    }

    /// The shape of these cards, with the suit of the card whose index is in each lane.
    #[inline(always)]
    pub fn shape_in_suit_of(self, card: V) -> Shape<V> {
        let card_suit = card & V::splat(SUIT_MASK);
        let mut suited = V::zero();
        for suit in 0..Suit::COUNT {
            suited = suited | (self.0[suit] & card_suit.equals(V::splat(suit as u16)));
        }
        Shape {
            ranks: self.ranks(),
            suited,
        }
    }

    /// The shape of these cards, with their own longest suit.
    #[inline(always)]
    pub fn shape(self) -> Shape<V> {
        let [c, d, h, s] = self.0;
        Shape {
            ranks: self.ranks(),
            suited: c.max(d).max(h.max(s)),
        }
    }

    /// The shape of these cards, with the suit in which the `other` cards have three or more.
    /// Where those have no such suit there is no flush, and the suit is of no account.
    #[inline(always)]
    pub fn shape_beside(self, other: Self) -> Shape<V> {
        let mut suited = V::zero();
        for suit in 0..Suit::COUNT {
            suited = suited | (self.0[suit] & has_cards(other.0[suit], 3));
        }
        Shape {
            ranks: self.ranks(),
            suited,
        }
    }
}

/// The shape of a few cards, given by their indices, all of which are played. Only a flush of them
/// all counts, so this is quicker than sorting them into [`Suits`].
#[inline(always)]
pub fn shape_of_all<V: Lanes, const CARDS: usize>(cards: [V; CARDS]) -> Shape<V> {
    let mut ranks = RanksHeld::each_once(V::zero());
    let mut suits_differ = V::zero();
    for card in cards {
        let rank_bit = card.shr(SUIT_BITS).lookup(&WORD_OF_RANK) & V::splat(RANK_BITS);
        ranks = ranks.join(RanksHeld::each_once(rank_bit));
        suits_differ = suits_differ | (card ^ cards[0]);
    }

    let is_flush = (suits_differ & V::splat(SUIT_MASK)).is_zero();
    let word = ranks.once | V::splat(CARDS as u16 * ONE_CARD);
    Shape {
        ranks,
        suited: word & is_flush,
    }
}
