//! The analyses that can be asked for.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// An analysis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Command {
    /// All-in equity.
    #[default]
    Simulate,
    /// Equity on every street.
    Unroll,
    /// The number of hands in each range.
    Count,
    /// The hands of a range.
    List,
    /// How equity is spread after the next street.
    Graph,
    /// Ranks in the game's ordering.
    Rank,
    /// The game's ordering.
    Ordering,
    /// Estimates checked against real showdowns.
    Rollout,
    /// The actions that an OpenPPL file takes.
    Rules,
    /// Equity of each hand in a range.
    Hands,
    /// Equity after each next card.
    Next,
    /// Made hands and draws.
    Breakdown,
    /// Equity on each flop.
    Flops,
    /// Whole hands between OpenPPL files.
    Match,
    /// Played hands, and their luck.
    Review,
    /// Queries in PQL.
    Query,
}

impl Command {
    /// Every command.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// The name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Simulate => "simulate",
            Self::Unroll => "unroll",
            Self::Count => "count",
            Self::List => "list",
            Self::Graph => "graph",
            Self::Rank => "rank",
            Self::Ordering => "ordering",
            Self::Rollout => "rollout",
            Self::Rules => "rules",
            Self::Hands => "hands",
            Self::Next => "next",
            Self::Breakdown => "breakdown",
            Self::Flops => "flops",
            Self::Match => "match",
            Self::Review => "review",
            Self::Query => "query",
        }
    }
}
