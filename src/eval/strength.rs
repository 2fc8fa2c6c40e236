//! A hand's strength as two words that compare in order.

use strum::VariantArray;

use crate::cards::Rank;
use crate::game::HighOrder;
use crate::lanes::{Lanes, Row};

/// The kinds of five-card hand, weakest first in the standard order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
#[allow(missing_docs, reason = "each is the poker word")]
pub enum Category {
    HighCard,
    Pair,
    TwoPair,
    Trips,
    Straight,
    Flush,
    FullHouse,
    Quads,
    StraightFlush,
}

impl Category {
    /// The kind that has this one's standard place in another order. Kinds only ever swap places,
    /// so this also leads back.
    #[inline(always)]
    pub(crate) const fn swapped_in(self, order: HighOrder) -> Self {
        use HighOrder::{ShortDeck, ShortDeckTrips, Standard};

        match (order, self) {
            (ShortDeck | ShortDeckTrips, Self::Flush) => Self::FullHouse,
            (ShortDeck | ShortDeckTrips, Self::FullHouse) => Self::Flush,
            (ShortDeckTrips, Self::Trips) => Self::Straight,
            (ShortDeckTrips, Self::Straight) => Self::Trips,
            (Standard | ShortDeck | ShortDeckTrips, _) => self,
        }
    }

    /// The three bits of a major word above its ranks. Nine kinds fit in eight tags, because high
    /// card is taken as a pair with no paired rank.
    #[inline(always)]
    pub(crate) const fn tag(self) -> u16 {
        (self as u16).saturating_sub(1) << Rank::COUNT
    }

    #[inline(always)]
    pub(crate) const fn tag_in(self, order: HighOrder) -> u16 {
        self.swapped_in(order).tag()
    }

    #[inline]
    pub(super) fn of_major_word(major: u16, order: HighOrder) -> Self {
        if major == 0 {
            return Self::HighCard;
        }
        Self::VARIANTS[usize::from(major >> Rank::COUNT) + 1].swapped_in(order)
    }
}

/// The greater `major` wins, and then the greater `minor`.
#[derive(Clone, Copy, Default)]
pub struct Strength<V> {
    /// A category's tag, above the ranks that make the hand.
    pub major: V,
    /// The ranks of the kickers. It is below 2^15, so it can be compared as a signed number.
    pub minor: V,
}

impl Strength<Row> {
    #[inline(always)]
    pub fn load<V: Lanes>(&self) -> Strength<V> {
        Strength::new(V::load(&self.major), V::load(&self.minor))
    }

    /// One lane's strength as one number, which is never zero.
    #[inline(always)]
    pub fn packed(&self, lane: usize) -> u32 {
        u32::from(self.major.0[lane]) << u16::BITS | u32::from(self.minor.0[lane])
    }
}

impl<V: Lanes> Strength<V> {
    #[inline(always)]
    pub fn new(major: V, minor: V) -> Self {
        Self { major, minor }
    }

    /// Less than any hand.
    #[inline(always)]
    pub fn least() -> Self {
        Self::new(V::zero(), V::zero())
    }

    #[inline(always)]
    pub fn rows(self) -> Strength<Row> {
        Strength {
            major: self.major.row(),
            minor: self.minor.row(),
        }
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        let major = self.major.max(other.major);
        let own_minor = self.minor & self.major.equals(major);
        let other_minor = other.minor & other.major.equals(major);
        Self::new(major, own_minor.max(other_minor))
    }

    /// The better of this and a straight or flush, which has a major word and no kickers.
    #[inline(always)]
    pub(super) fn or_without_kickers(self, other_major: V) -> Self {
        let major = self.major.max(other_major);
        Self::new(major, self.minor & major.equals(self.major))
    }

    #[inline(always)]
    pub fn equals(self, other: Self) -> V {
        self.major.equals(other.major) & self.minor.equals(other.minor)
    }

    #[inline(always)]
    pub fn beats(self, other: Self) -> V {
        let by_major = !other.major.at_least(self.major);
        let by_minor = self.major.equals(other.major) & self.minor.exceeds_signed(other.minor);
        by_major | by_minor
    }
}
