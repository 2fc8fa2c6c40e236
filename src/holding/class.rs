//! The classes that hands are sorted into, and sets of them.

use std::fmt;

use strum::VariantArray;

use super::hand::hole_cards_played;
use crate::game::Game;

/// Something that a hand has on a board.
///
/// A hand is in exactly one made class, and in any number of the others. The order here is the
/// order of a breakdown's rows, with the made classes from the best down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum HandClass {
    StraightFlush,
    Quads,
    FullHouse,
    Flush,
    Straight,
    /// Three of a kind with a pocket pair.
    Set,
    /// Three of a kind with one hole card.
    Trips,
    /// Two pairs, each with a hole card in it.
    TwoPair,
    Overpair,
    TopPair,
    /// A pair of the board's second rank, or a pocket pair above that rank.
    MiddlePair,
    /// Any lower pair with a hole card in it.
    WeakPair,
    Nothing,

    FlushDraw,
    /// Three ranks or more make a straight, in a game that says how many hole cards play.
    Wrap,
    /// Two ranks or more make a straight, and it is no wrap. A double gutshot counts.
    OpenEnded,
    /// One rank makes a straight.
    Gutshot,
    /// A flush draw with any straight draw.
    ComboDraw,
    /// One pair with any draw.
    PairAndDraw,

    NutLow,
    OtherLow,
    NutLowDraw,
    OtherLowDraw,
}

/// The groups that classes come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum HandClassGroup {
    Made,
    Draw,
    Low,
}

impl HandClass {
    /// The classes that this game has, in order.
    pub fn of_game(game: Game) -> impl Iterator<Item = Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .filter(move |class| class.exists_in(game))
    }

    fn exists_in(self, game: Game) -> bool {
        match self.group() {
            HandClassGroup::Made => true,
            HandClassGroup::Draw => self != Self::Wrap || has_wraps(game),
            HandClassGroup::Low => game.is_split(),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::StraightFlush => "straight flush",
            Self::Quads => "quads",
            Self::FullHouse => "full house",
            Self::Flush => "flush",
            Self::Straight => "straight",
            Self::Set => "set",
            Self::Trips => "trips",
            Self::TwoPair => "two pair",
            Self::Overpair => "overpair",
            Self::TopPair => "top pair",
            Self::MiddlePair => "middle pair",
            Self::WeakPair => "weak pair",
            Self::Nothing => "nothing",
            Self::FlushDraw => "flush draw",
            Self::Wrap => "wrap",
            Self::OpenEnded => "open-ended",
            Self::Gutshot => "gutshot",
            Self::ComboDraw => "combo draw",
            Self::PairAndDraw => "pair and draw",
            Self::NutLow => "nut low",
            Self::OtherLow => "other low",
            Self::NutLowDraw => "nut low draw",
            Self::OtherLowDraw => "other low draw",
        }
    }

    /// The name of its group in a report.
    pub fn kind(self) -> &'static str {
        match self.group() {
            HandClassGroup::Made => "made",
            HandClassGroup::Draw => "draw",
            HandClassGroup::Low => "low",
        }
    }

    fn group(self) -> HandClassGroup {
        match self {
            Self::StraightFlush
            | Self::Quads
            | Self::FullHouse
            | Self::Flush
            | Self::Straight
            | Self::Set
            | Self::Trips
            | Self::TwoPair
            | Self::Overpair
            | Self::TopPair
            | Self::MiddlePair
            | Self::WeakPair
            | Self::Nothing => HandClassGroup::Made,
            Self::FlushDraw
            | Self::Wrap
            | Self::OpenEnded
            | Self::Gutshot
            | Self::ComboDraw
            | Self::PairAndDraw => HandClassGroup::Draw,
            Self::NutLow | Self::OtherLow | Self::NutLowDraw | Self::OtherLowDraw => {
                HandClassGroup::Low
            }
        }
    }

    /// Of two made classes, whether this one is as good as the other or better.
    pub(super) fn is_at_least(self, other: Self) -> bool {
        self <= other
    }

    pub(super) fn is_one_pair(self) -> bool {
        matches!(
            self,
            Self::Overpair | Self::TopPair | Self::MiddlePair | Self::WeakPair
        )
    }
}

/// Whether the game calls its widest straight draws wraps.
pub(super) fn has_wraps(game: Game) -> bool {
    hole_cards_played(game.making()).is_some()
}

/// Any number of classes, as one bit for each in their order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandClassSet(u32);

const _: () = assert!(HandClass::VARIANTS.len() <= u32::BITS as usize);

impl HandClassSet {
    pub const EMPTY: Self = Self(0);

    pub const fn of(class: HandClass) -> Self {
        Self(1 << class as u32)
    }

    pub fn insert(&mut self, class: HandClass) {
        self.0 |= Self::of(class).0;
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The classes, in order.
    pub fn iter(self) -> impl Iterator<Item = HandClass> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let first = *HandClass::VARIANTS.get(rest.trailing_zeros() as usize)?;
            rest &= !Self::of(first).0;
            Some(first)
        })
    }
}

impl fmt::Debug for HandClassSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
