//! The types of the language.

use serde::{Deserialize, Serialize};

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
