//! The values of options that take one of a few words, such as `--street turn`.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::betting::Limit;
use crate::game::Street;
use crate::range::{Syntax, TableSize};

/// A value that is chosen by a word.
pub trait WordChoice: Copy + 'static {
    /// Every value, in the order of `--help`.
    const CHOICES: &[Self];

    /// The word for this value.
    fn word(self) -> &'static str;
}

/// What is known at each point of a graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Versus {
    /// Every player's hand.
    #[default]
    Hand,
    /// Only the player's own hand.
    Range,
}

impl WordChoice for Versus {
    const CHOICES: &[Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        match self {
            Self::Hand => "hand",
            Self::Range => "range",
        }
    }
}

/// How the opponents in a rollout's estimates pick their two board cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Opponents {
    /// At random.
    Random,
    /// The best two.
    Best,
    /// Each model in turn.
    #[default]
    Both,
}

impl Opponents {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Best => "best",
            Self::Both => "both",
        }
    }
}

impl WordChoice for Opponents {
    const CHOICES: &[Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        self.name()
    }
}

/// The order of the hands in a review.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum HandOrder {
    /// As they are in the files.
    #[default]
    Played,
    /// The biggest pot first, in big blinds.
    Pot,
    /// The hero's biggest win first.
    Won,
    /// The hero's biggest loss first.
    Lost,
    /// The hero's worst luck first.
    Unlucky,
}

impl WordChoice for HandOrder {
    const CHOICES: &[Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        match self {
            Self::Played => "played",
            Self::Pot => "pot",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Unlucky => "unlucky",
        }
    }
}

impl WordChoice for Limit {
    const CHOICES: &[Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        self.name()
    }
}

impl WordChoice for Street {
    const CHOICES: &[Self] = &Self::WITH_BOARD;

    fn word(self) -> &'static str {
        self.name()
    }
}

impl WordChoice for Syntax {
    const CHOICES: &[Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Ppt => "ppt",
        }
    }
}

impl WordChoice for TableSize {
    const CHOICES: &[Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        match self {
            Self::FullRing => "10",
            Self::SixHanded => "6",
        }
    }
}
