//! Cards in lanes, and the summary of them that strength depends on.

use crate::cards::{CardSet, Rank};
use crate::lanes::{Lanes, LookupTable, Row};

/// The thirteen rank bits of a word.
pub const RANK_BITS: u16 = 0x1fff;
/// One card in the count that a suit's word keeps in its top three bits.
pub const ONE_CARD: u16 = 0x2000;

/// Up to seven cards in each lane: per suit, a word of rank bits under a count of them.
///
/// Adding words joins sets of cards, and the largest word is the longest suit.
#[derive(Clone, Copy, Default)]
pub struct Suits<V>(pub [V; 4]);

impl Suits<Row> {
    /// The four words of at most seven cards.
    #[inline(always)]
    pub fn words(cards: CardSet) -> [u16; 4] {
        let mut words = cards.suits();
        for word in &mut words {
            *word |= word.count_ones() as u16 * ONE_CARD;
        }
        words
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, cards: CardSet) {
        for (row, word) in self.0.iter_mut().zip(Self::words(cards)) {
            row.0[lane] = word;
        }
    }

    /// Like [`Self::set`], without the counts: only for [`Suits::take_card`].
    #[inline(always)]
    pub fn set_ranks(&mut self, lane: usize, cards: CardSet) {
        for (row, ranks) in self.0.iter_mut().zip(cards.suits()) {
            row.0[lane] = ranks;
        }
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> CardSet {
        CardSet::from_suits(self.0.each_ref().map(|row| row.0[lane] & RANK_BITS))
    }

    #[inline(always)]
    pub fn load<V: Lanes>(&self) -> Suits<V> {
        Suits([
            V::load(&self.0[0]),
            V::load(&self.0[1]),
            V::load(&self.0[2]),
            V::load(&self.0[3]),
        ])
    }
}

impl<V: Lanes> Suits<V> {
    #[inline(always)]
    pub fn splat(cards: CardSet) -> Self {
        let [c, d, h, s] = Suits::words(cards);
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
        const WORDS: LookupTable = {
            let (mut words, mut rank) = ([0; 16], 0);
            while rank < 13 {
                words[rank] = ONE_CARD | 1 << rank;
                rank += 1;
            }
            LookupTable::new(words)
        };
        let (word, suit) = (card.shr(2).lookup(&WORDS), card & V::splat(3));
        for index in 0..4 {
            self.0[index] = self.0[index] + (word & suit.equals(V::splat(index as u16)));
        }
    }

    /// Takes one card out of words that have no counts, and returns its index.
    #[inline(always)]
    pub fn take_card(&mut self) -> V {
        /// A single bit times this de Bruijn number has top four bits that tell which bit it was.
        const SEQUENCE: u16 = 0x09af;
        const INDEXES: LookupTable = {
            let (mut indexes, mut rank) = ([0; 16], 0);
            while rank < 13 {
                indexes[(SEQUENCE << rank >> 12) as usize] = 4 * rank;
                rank += 1;
            }
            LookupTable::new(indexes)
        };
        let (mut bit, mut suit) = (V::zero(), V::zero());
        for word in &mut self.0 {
            bit = bit | (*word & (V::zero() - *word) & bit.is_zero());
            // Each suit before the card's own adds one.
            suit = suit - bit.is_zero();
        }
        for index in 0..4 {
            self.0[index] = self.0[index] ^ (bit & suit.equals(V::splat(index as u16)));
        }
        (bit * V::splat(SEQUENCE)).shr(12).lookup(&INDEXES) + suit
    }

    /// Both sets of cards, which must not overlap.
    #[inline(always)]
    pub fn join(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]])
    }

    /// The mask of lanes where the sets have no card in common.
    #[inline(always)]
    pub fn avoids(self, other: Self) -> V {
        let (a, b) = (self.0, other.0);
        (((a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2]) | (a[3] & b[3])) & V::splat(RANK_BITS))
            .is_zero()
    }

    #[inline(always)]
    pub fn ranks(self) -> RanksHeld<V> {
        let ([c, d, h, s], bits) = (self.0, V::splat(RANK_BITS));
        let (one_of_first, one_of_last) = ((c | d) & bits, (h | s) & bits);
        let (both_first, both_last) = (c & d & bits, h & s & bits);
        RanksHeld {
            once: one_of_first | one_of_last,
            twice: both_first | both_last | (one_of_first & one_of_last),
            thrice: (both_first & one_of_last) | (both_last & one_of_first),
            four: both_first & both_last,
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

    /// The shape of these cards, with the suit in which `leader` has three cards or more.
    /// Where it has none, the suit is of no account.
    #[inline(always)]
    pub fn shape_beside(self, leader: Self) -> Shape<V> {
        let mut suited = V::zero();
        for index in 0..4 {
            suited = suited | (self.0[index] & leader.0[index].at_least(V::splat(3 * ONE_CARD)));
        }
        Shape {
            ranks: self.ranks(),
            suited,
        }
    }
}

/// The ranks held at least once, twice, three and four times.
#[derive(Clone, Copy, Default)]
pub struct RanksHeld<V> {
    pub once: V,
    pub twice: V,
    pub thrice: V,
    pub four: V,
}

impl<V: Lanes> RanksHeld<V> {
    #[inline(always)]
    pub fn join(self, other: Self) -> Self {
        let (a, b) = (self, other);
        Self {
            once: a.once | b.once,
            twice: a.twice | b.twice | (a.once & b.once),
            thrice: a.thrice | b.thrice | (a.twice & b.once) | (a.once & b.twice),
            four: a.four | b.four | (a.thrice & b.once) | (a.twice & b.twice) | (a.once & b.thrice),
        }
    }

    /// The same ranks with the ace in the lowest bit.
    #[inline(always)]
    pub fn ace_low(self) -> Self {
        Self {
            once: ace_low(self.once),
            twice: ace_low(self.twice),
            thrice: ace_low(self.thrice),
            four: ace_low(self.four),
        }
    }
}

#[inline(always)]
pub fn ace_low<V: Lanes>(ranks: V) -> V {
    (ranks.shl(1) & V::splat(RANK_BITS)) | ranks.shr(Rank::ACE.index() as u32)
}

/// All that strength depends on: the ranks, and the word of the one suit that could make a flush.
#[derive(Clone, Copy)]
pub struct Shape<V> {
    pub ranks: RanksHeld<V>,
    pub suited: V,
}

impl<V: Lanes> Shape<V> {
    /// Both sets of cards, whose `suited` words must be of the same suit.
    #[inline(always)]
    pub fn join(self, other: Self) -> Self {
        Self {
            ranks: self.ranks.join(other.ranks),
            suited: self.suited + other.suited,
        }
    }
}
