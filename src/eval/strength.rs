//! A hand's strength as two words that compare in order.

use crate::lanes::Lanes;

/// The kinds of five-card hand, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    pub const ALL: [Self; 9] = {
        use Category::*;
        [
            HighCard,
            Pair,
            TwoPair,
            Trips,
            Straight,
            Flush,
            FullHouse,
            Quads,
            StraightFlush,
        ]
    };

    /// The top three bits of a major word. Nine kinds fit in eight tags because high card is
    /// a pair with no paired rank.
    pub const fn tag(self) -> u16 {
        (self as u16).saturating_sub(1) << 13
    }
}

/// The greater `major` wins, then the greater `minor`.
///
/// `major` is a category's tag over the ranks that make the hand; `minor` holds the kickers and is below 2^15.
#[derive(Clone, Copy)]
pub struct Strength<V> {
    pub major: V,
    pub minor: V,
}

impl<V: Lanes> Strength<V> {
    #[inline(always)]
    pub fn new(major: V, minor: V) -> Self {
        Self { major, minor }
    }

    /// A hand of this category in the lanes where `ranks` is not zero, and the least strength elsewhere.
    #[inline(always)]
    pub fn of(category: Category, ranks: V, kickers: V) -> Self {
        Self::new(
            (ranks | V::splat(category.tag())).given(ranks),
            kickers.given(ranks),
        )
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        let major = self.major.max(other.major);
        Self::new(
            major,
            (self.minor & self.major.equals(major)).max(other.minor & other.major.equals(major)),
        )
    }

    #[inline(always)]
    pub fn equals(self, other: Self) -> V {
        self.major.equals(other.major) & self.minor.equals(other.minor)
    }

    #[inline(always)]
    pub fn beats(self, other: Self) -> V {
        !other.major.at_least(self.major)
            | (self.major.equals(other.major) & self.minor.exceeds_signed(other.minor))
    }
}
