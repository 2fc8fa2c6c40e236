//! The values of the language.
//!
//! Every value is kept as one number, so that the same few loops serve all types. Types are checked
//! beforehand, so the number never has to say what it is. A hand type is its place in the game's
//! order, a rating its packed strength, and a string its place in a list of strings.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::cards::{Card, CardSet, Rank, for_each_subset};
use crate::engine::{Showdowns, gcd};
use crate::eval::{Category, HighValue, LowValue};
use crate::game::{Game, GameRules};
use crate::holding::{HandInPlay, Holding, RankSet};

/// Numbers that are this close are equal.
pub const TOLERANCE: f64 = 1e-9;

/// A larger result of arithmetic is none. This leaves room to sum its square over any run.
const LARGEST_NUMBER: f64 = 1e100;

/// In the standard order of [`Category`].
pub const HAND_TYPES: [&str; 9] = [
    "highcard",
    "pair",
    "twopair",
    "trips",
    "straight",
    "flush",
    "fullhouse",
    "quads",
    "straightflush",
];

pub const NONE_WORD: &str = "none";

#[derive(Clone, Copy, Debug)]
pub struct Value(f64);

impl Value {
    /// No value: what a `case` gives when it takes no arm. It equals nothing, and is not true.
    pub const NONE: Self = Self(f64::NAN);

    #[inline]
    pub fn number(number: f64) -> Self {
        if number.abs() <= LARGEST_NUMBER {
            Self(number)
        } else {
            Self::NONE
        }
    }

    pub fn hand_type(category: Category, rules: GameRules) -> Self {
        Self::from(category.swapped_in(rules.high_order()) as usize)
    }

    /// None is not a number, so that arithmetic on it is none again.
    #[inline]
    pub fn as_number(self) -> f64 {
        self.0
    }

    #[inline]
    pub fn is_none(self) -> bool {
        self.0.is_nan()
    }

    #[inline]
    pub fn is_true(self) -> bool {
        self.0 == 1.0
    }

    /// The place of a string, a street or the like among all of its type.
    #[inline]
    pub fn as_index(self) -> usize {
        self.0 as usize
    }

    pub fn as_ranks(self) -> Option<RankSet> {
        (!self.is_none()).then(|| RankSet::from_bits(self.0 as u16))
    }

    /// How a value of this type is written. A string is its own text, which a value does not hold.
    pub fn printed(self, kind: Kind, game: Game) -> String {
        if self.is_none() {
            return NONE_WORD.to_owned();
        }
        let order = game.rules().high_order();
        let index = self.as_index();
        match kind {
            Kind::Boolean => self.is_true().to_string(),
            // Adding zero takes the sign off a negative zero.
            Kind::Integer | Kind::Real | Kind::Equity | Kind::Text => (self.0 + 0.0).to_string(),
            Kind::Fraction => fraction_text(self.0),
            Kind::Street => game.streets()[index].name().to_owned(),
            Kind::HandType => {
                hand_type_word(Category::VARIANTS[index].swapped_in(order)).to_owned()
            }
            Kind::FlopCategory => <&str>::from(FlopCategory::VARIANTS[index]).to_owned(),
            Kind::Rank => Rank::at(index).to_string(),
            Kind::Card => Card::at(index).to_string(),
            Kind::RankSet => letters(RankSet::from_bits(index as u16).iter()),
            Kind::HighRating => {
                let high = HighValue::from_packed(index as u32, order);
                format!(
                    "{} {}",
                    hand_type_word(high.category()),
                    letters(high.ranks())
                )
            }
            Kind::LowRating => LowValue::from_packed(index as u32).to_string(),
        }
    }
}

fn hand_type_word(category: Category) -> &'static str {
    HAND_TYPES[category as usize]
}

fn letters(ranks: impl IntoIterator<Item = Rank>) -> String {
    ranks.into_iter().map(|rank| rank.to_string()).collect()
}

/// `1/4`, `0` or `1`.
fn fraction_text(share: f64) -> String {
    let whole = u64::from(Showdowns::POT_PARTS);
    let parts = (share * whole as f64).round() as u64;
    let common = gcd(parts, whole);
    match whole / common {
        1 => (parts / common).to_string(),
        denominator => format!("{}/{denominator}", parts / common),
    }
}

/// Two values are the same constant when they have the same bits. The language's `=` is another matter.
impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_bits() == other.0.to_bits()
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_bits().hash(state);
    }
}

impl From<bool> for Value {
    #[inline]
    fn from(is_true: bool) -> Self {
        Self(f64::from(u8::from(is_true)))
    }
}

impl From<usize> for Value {
    #[inline]
    fn from(count: usize) -> Self {
        Self(count as f64)
    }
}

impl From<Rank> for Value {
    fn from(rank: Rank) -> Self {
        rank.index().into()
    }
}

impl From<Card> for Value {
    fn from(card: Card) -> Self {
        card.index().into()
    }
}

impl From<RankSet> for Value {
    fn from(ranks: RankSet) -> Self {
        Self(ranks.bits().into())
    }
}

impl From<FlopCategory> for Value {
    fn from(category: FlopCategory) -> Self {
        Self::from(category as usize)
    }
}

impl From<HighValue> for Value {
    fn from(high: HighValue) -> Self {
        Self(high.packed().into())
    }
}

impl From<LowValue> for Value {
    fn from(low: LowValue) -> Self {
        Self(low.packed().into())
    }
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::NONE, Into::into)
    }
}

/// The type of an expression in a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// True or false.
    Boolean,
    /// A whole number.
    Integer,
    /// Any number.
    Real,
    /// A share of the pot, from 0 to 1.
    Equity,
    /// The same, printed as `1/4`.
    Fraction,
    /// A betting round.
    Street,
    /// From `highcard` to `straightflush`.
    HandType,
    /// From `flopnothing` to `flopstraightflush`.
    FlopCategory,
    /// From `2` to `A`.
    Rank,
    /// One card.
    Card,
    /// Some different ranks.
    RankSet,
    /// A string.
    Text,
    /// The strength of a high hand.
    HighRating,
    /// The strength of a low. The better is the greater.
    LowRating,
}

impl Kind {
    pub(crate) fn is_number(self) -> bool {
        matches!(
            self,
            Self::Integer | Self::Real | Self::Equity | Self::Fraction
        )
    }

    /// Whether its values are from 0 to 1.
    pub(crate) fn is_share(self) -> bool {
        matches!(self, Self::Equity | Self::Fraction)
    }

    /// Whether one of its values can be less than another.
    pub(super) fn is_ordered(self) -> bool {
        !matches!(self, Self::Card | Self::RankSet | Self::Text)
    }

    /// The type that holds the values of both, if they can stand for each other.
    pub(super) fn shared_with(self, other: Self) -> Option<Self> {
        if self == other {
            return Some(self);
        }
        (self.is_number() && other.is_number()).then_some(Self::Real)
    }

    /// As a message has it.
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Boolean => "a condition",
            Self::Integer | Self::Real => "a number",
            Self::Equity => "an equity",
            Self::Fraction => "a fraction",
            Self::Street => "a street",
            Self::HandType => "a hand type",
            Self::FlopCategory => "a flop category",
            Self::Rank => "a rank",
            Self::Card => "a card",
            Self::RankSet => "a set of ranks",
            Self::Text => "a string",
            Self::HighRating => "a high rating",
            Self::LowRating => "a low rating",
        }
    }
}

/// Weakest first. "First", "second" and "third" are the flop's different ranks, from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase", prefix = "flop")]
pub enum FlopCategory {
    Nothing,
    Underpair,
    ThirdPair,
    Pocket23,
    SecondPair,
    Pocket12,
    TopPair,
    Overpair,
    BottomTwo,
    TopAndBottom,
    TopTwo,
    Trips,
    Set,
    Straight,
    Flush,
    FullHouse,
    Quads,
    StraightFlush,
}

impl FlopCategory {
    /// A hand of more than two cards gets the strongest category of any two.
    pub fn of(hand: HandInPlay) -> Self {
        match hand.high().category() {
            Category::Straight => Self::Straight,
            Category::Flush => Self::Flush,
            Category::FullHouse => Self::FullHouse,
            Category::Quads => Self::Quads,
            Category::StraightFlush => Self::StraightFlush,
            Category::HighCard | Category::Pair | Category::TwoPair | Category::Trips => {
                let mut best = Self::Nothing;
                for_each_subset(hand.holding.hole, 2, |hole: CardSet| {
                    best = best.max(Self::of_two_cards(Holding {
                        hole,
                        ..hand.holding
                    }));
                });
                best
            }
        }
    }

    fn of_two_cards(holding: Holding) -> Self {
        if let Some(pair) = holding.pocket_pair() {
            let flop = holding.board_ranks();
            return match flop.iter().filter(|&rank| rank > pair).count() {
                _ if flop.contains(pair) => Self::Set,
                0 => Self::Overpair,
                _ if holding.has_underpair() => Self::Underpair,
                1 => Self::Pocket12,
                _ => Self::Pocket23,
            };
        }
        if holding
            .matched_ranks()
            .overlaps(holding.board_texture().paired_ranks())
        {
            return Self::Trips;
        }
        match [1, 2, 3].map(|place| holding.matches_board_rank(place)) {
            [true, true, _] => Self::TopTwo,
            [true, false, true] => Self::TopAndBottom,
            [false, true, true] => Self::BottomTwo,
            [true, false, false] => Self::TopPair,
            [false, true, false] => Self::SecondPair,
            [false, false, true] => Self::ThirdPair,
            [false, false, false] => Self::Nothing,
        }
    }
}
