//! The tabs, and the views inside each. Both appear on the screen in the order of their variants.

use strum::{EnumCount, VariantArray};

use crate::request::{Command, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount, VariantArray)]
pub enum TabId {
    Simulate,
    Count,
    Graph,
    Rank,
    Rollout,
    Rules,
    Query,
    Review,
    Shove,
}

impl TabId {
    pub fn name(self) -> &'static str {
        match self {
            Self::Simulate => "Simulate",
            Self::Count => "Count",
            Self::Graph => "Graph",
            Self::Rank => "Rank",
            Self::Rollout => "Rollout",
            Self::Rules => "Rules",
            Self::Query => "Query",
            Self::Review => "Review",
            Self::Shove => "Shove",
        }
    }

    /// Whether the tab works on the shared spot: its game, board and players.
    pub fn has_spot(self) -> bool {
        match self {
            Self::Simulate | Self::Count | Self::Graph | Self::Rank => true,
            Self::Rollout | Self::Rules | Self::Query | Self::Review | Self::Shove => false,
        }
    }

    pub fn views(self) -> Vec<ViewId> {
        ViewId::all().filter(|view| view.tab() == self).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum ViewId {
    #[default]
    Convergence,
    Streets,
    Hands,
    NextCard,
    Breakdown,
    Bet,
    Flops,
    Count,
    Graph,
    Now,
    Rank,
    Summary,
    Calibration,
    Dealt,
    OneHand,
    Actions,
    Trace,
    Warnings,
    Functions,
    Openings,
    RuleFlops,
    Match,
    Examples,
    Answers,
    Played,
    Groups,
    Replay,
    Winnings,
    Skipped,
    Chart,
    Icm,
}

impl ViewId {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn tab(self) -> TabId {
        match self {
            Self::Convergence
            | Self::Streets
            | Self::Hands
            | Self::NextCard
            | Self::Breakdown
            | Self::Bet
            | Self::Flops => TabId::Simulate,
            Self::Count => TabId::Count,
            Self::Graph | Self::Now => TabId::Graph,
            Self::Rank => TabId::Rank,
            Self::Summary | Self::Calibration | Self::Dealt | Self::OneHand => TabId::Rollout,
            Self::Actions
            | Self::Trace
            | Self::Warnings
            | Self::Functions
            | Self::Openings
            | Self::RuleFlops
            | Self::Match => TabId::Rules,
            Self::Examples | Self::Answers => TabId::Query,
            Self::Played | Self::Groups | Self::Replay | Self::Winnings | Self::Skipped => {
                TabId::Review
            }
            Self::Chart | Self::Icm => TabId::Shove,
        }
    }

    /// The view that shows the answer to a request from the command line, or the nearest to it.
    pub fn answering(request: &Request) -> Self {
        match request.command {
            Command::Simulate => Self::Convergence,
            Command::Unroll => Self::Streets,
            Command::Hands => Self::Hands,
            Command::Next => Self::NextCard,
            Command::Breakdown => Self::Breakdown,
            Command::Count | Command::List => Self::Count,
            Command::Bet => Self::Bet,
            Command::Shove => Self::Chart,
            Command::Icm => Self::Icm,
            Command::Flops => Self::Flops,
            Command::Graph if request.now => Self::Now,
            Command::Graph => Self::Graph,
            Command::Rank | Command::Ordering => Self::Rank,
            Command::Rollout if request.hole.is_empty() => Self::Summary,
            Command::Rollout => Self::OneHand,
            Command::Match => Self::Match,
            Command::Query => Self::Answers,
            Command::Review if request.number.is_some() => Self::Replay,
            Command::Review if request.by.is_some() => Self::Groups,
            Command::Review if request.money => Self::Winnings,
            Command::Review => Self::Played,
            Command::Rules if request.openings => Self::Openings,
            Command::Rules if request.flops => Self::RuleFlops,
            Command::Rules if request.hand.is_empty() => Self::Actions,
            Command::Rules => Self::Trace,
        }
    }
}
