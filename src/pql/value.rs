//! The values of the language.
//!
//! Every value is kept as one number, so that the same few loops serve all types. Types are checked
//! beforehand, so the number never has to say what it is. A hand type is its place in the game's
//! order, a rating its packed strength, and a string its place in a list of strings.

use std::hash::{Hash, Hasher};

use strum::VariantArray;

use super::flop_category::FlopCategory;
use super::kind::Kind;
use crate::cards::{Card, Rank};
use crate::engine::{Showdowns, gcd};
use crate::eval::{Category, HighValue, LowValue};
use crate::game::{Game, GameRules};
use crate::holding::RankSet;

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
