//! Sets of ranks.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::cards::{CardSet, Rank};

/// Any number of different ranks, as one bit for each with the deuce lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct RankSet(u16);

impl RankSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self::spelled("AKQJT98765432");

    /// The ranks of these cards.
    pub const fn of(cards: CardSet) -> Self {
        Self(cards.ranks())
    }

    /// The ranks of which these cards hold every suit.
    pub const fn all_four_in(cards: CardSet) -> Self {
        let [clubs, diamonds, hearts, spades] = cards.suits();
        Self(clubs & diamonds & hearts & spades)
    }

    /// The ranks that these cards have in each suit.
    pub fn by_suit(cards: CardSet) -> [Self; 4] {
        cards.suits().map(Self)
    }

    /// From a mask of [`Rank::bit`]s, which is how the evaluator gives ranks.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The ranks with these capital letters and digits, for writing constants such as `"A2345"`.
    pub const fn spelled(letters: &str) -> Self {
        let mut bits = 0;
        let mut rest = letters.as_bytes();
        while let [letter, others @ ..] = rest {
            let index = match *letter {
                b'2'..=b'9' => *letter - b'2',
                b'T' => 8,
                b'J' => 9,
                b'Q' => 10,
                b'K' => 11,
                b'A' => 12,
                _ => panic!("not the letter of a rank"),
            };
            bits |= Rank::at(index as usize).bit();
            rest = others;
        }
        Self(bits)
    }

    /// The ranks above this one. Every rank is above `None`.
    pub fn above(rank: Option<Rank>) -> Self {
        match rank {
            Some(rank) => {
                let up_to_rank = Self(2 * rank.bit() - 1);
                Self::ALL - up_to_rank
            }
            None => Self::ALL,
        }
    }

    pub const fn len(self) -> usize {
        /// Outside a kernel the compiler may not use the instruction that counts bits, and takes twelve.
        static LENGTHS: [u8; 1 << Rank::COUNT] = {
            let mut lengths = [0; 1 << Rank::COUNT];
            let mut ranks = 0;
            while ranks < lengths.len() {
                lengths[ranks] = ranks.count_ones() as u8;
                ranks += 1;
            }
            lengths
        };
        LENGTHS[self.0 as usize % LENGTHS.len()] as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, rank: Rank) -> bool {
        self.0 & rank.bit() != 0
    }

    pub const fn contains_all(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn with(self, rank: Rank) -> Self {
        Self(self.0 | rank.bit())
    }

    pub const fn without(self, rank: Rank) -> Self {
        Self(self.0 & !rank.bit())
    }

    /// `None` compares as lower than every rank, so results can be compared as they are.
    pub fn highest(self) -> Option<Rank> {
        Rank::highest(self.0)
    }

    pub fn lowest(self) -> Option<Rank> {
        (!self.is_empty()).then(|| Rank::at(self.0.trailing_zeros() as usize))
    }

    /// The ranks, highest first.
    pub fn iter(self) -> impl Iterator<Item = Rank> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let rank = rest.highest()?;
            rest = rest.without(rank);
            Some(rank)
        })
    }

    /// Every card of these ranks.
    pub const fn cards(self) -> CardSet {
        CardSet::of_ranks(self.0)
    }

    /// Whether `count` of the ranks are in a row. The ace is above the king and below the deuce.
    pub fn has_in_a_row(self, count: usize) -> bool {
        let low_ace = u16::from(self.contains(Rank::ACE));
        let line = self.0 << 1 | low_ace;

        // Each round keeps the ranks that start a row one longer than before.
        let mut row_starts = line;
        for distance in 1..count {
            row_starts &= line >> distance;
        }
        row_starts != 0
    }
}

impl BitOr for RankSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for RankSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for RankSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for RankSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Rank> for RankSet {
    fn from_iter<I: IntoIterator<Item = Rank>>(ranks: I) -> Self {
        ranks.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for RankSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: String = self.iter().map(|rank| rank.to_string()).collect();
        write!(f, "[{letters}]")
    }
}
