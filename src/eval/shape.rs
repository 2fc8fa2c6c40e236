//! All that the strength of some cards depends on: their ranks, and the one suit that could flush.

use crate::cards::Rank;
use crate::lanes::Lanes;

/// The rank bits of a word, with the deuce lowest.
pub const RANK_BITS: u16 = (1 << Rank::COUNT) - 1;

/// A suit's word counts its cards in the three bits above the ranks. This is one card in that count.
pub const ONE_CARD: u16 = 1 << Rank::COUNT;

/// The masks of the ranks that are held at least once, twice, three and four times.
#[derive(Clone, Copy, Default)]
pub struct RanksHeld<V> {
    pub once: V,
    pub twice: V,
    pub thrice: V,
    pub four: V,
}

impl<V: Lanes> RanksHeld<V> {
    /// One card of each of these ranks.
    #[inline(always)]
    pub fn each_once(ranks: V) -> Self {
        Self {
            once: ranks,
            twice: V::zero(),
            thrice: V::zero(),
            four: V::zero(),
        }
    }

    /// The ranks of both sets of cards together.
    #[inline(always)]
    pub fn join(self, other: Self) -> Self {
        Self {
            once: self.once | other.once,
            twice: self.twice | other.twice | (self.once & other.once),
            thrice: self.thrice
                | other.thrice
                | (self.twice & other.once)
                | (self.once & other.twice),
            four: self.four
                | other.four
                | (self.thrice & other.once)
                | (self.twice & other.twice)
                | (self.once & other.thrice),
        }
    }
}

/// The same ranks with the ace in the lowest bit, and the others each one higher.
#[inline(always)]
pub fn ace_low<V: Lanes>(ranks: V) -> V {
    ace_at_both_ends(ranks) & V::splat(RANK_BITS)
}

/// The ranks moved up by one bit, with the ace also in the lowest, so that every straight is five
/// bits in a row.
#[inline(always)]
pub fn ace_at_both_ends<V: Lanes>(ranks: V) -> V {
    ranks.shl(1) | ranks.shr(Rank::ACE.index() as u32)
}

#[derive(Clone, Copy)]
pub struct Shape<V> {
    pub ranks: RanksHeld<V>,
    /// The word of the suit that could make a flush: its ranks, under its count of cards.
    pub suited: V,
}

impl<V: Lanes> Shape<V> {
    /// These ranks, as if no two cards were of one suit.
    #[inline(always)]
    pub fn without_flush(ranks: RanksHeld<V>) -> Self {
        Self {
            ranks,
            suited: V::zero(),
        }
    }

    /// Both sets of cards, whose `suited` words must be of the same suit.
    #[inline(always)]
    pub fn join(self, other: Self) -> Self {
        Self {
            ranks: self.ranks.join(other.ranks),
            suited: self.suited + other.suited,
        }
    }
}

/// The mask of the lanes in which a suit's word has this many cards or more.
#[inline(always)]
pub fn has_cards<V: Lanes>(suited: V, count: u16) -> V {
    suited.at_least(V::splat(count * ONE_CARD))
}
