//! An answer, whole or so far.

use serde::{Deserialize, Serialize};

use super::findings::{Breakdown, Flops, HandEquities, NextCards, Simulation, Unrolled};
use crate::game::Game;
use crate::questions::bet::Bet;
use crate::questions::count::Counts;
use crate::questions::figures::Method;
use crate::questions::graph::{EquityDistribution, Graph};
use crate::questions::icm::Icm;
use crate::questions::list::Listing;
use crate::questions::matches::Match;
use crate::questions::ordering::OrderingList;
use crate::questions::query::Queries;
use crate::questions::rank::Ranks;
use crate::questions::review::Review;
use crate::questions::rollout::Rollout;
use crate::questions::rules::Rules;
use crate::questions::shove::Shove;

/// The answer to a [`Request`](crate::Request). As JSON it is what `--format json` prints.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The version of the JSON layout.
    pub schema: u32,
    /// The game.
    pub game: Game,
    /// The command's own results.
    #[serde(flatten)]
    pub findings: Findings,
    /// What the players are called, if the request named any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    /// The orderings that percentages and ranks came from.
    pub orderings: Vec<String>,
    /// What the user should know about how the request was read.
    pub notices: Vec<String>,
    /// False while the run goes on, and after it was cancelled.
    pub complete: bool,
    /// The share of the work that is done, from 0 to 1.
    pub progress: f64,
    /// Computing time.
    pub seconds: f64,
}

impl Report {
    /// The version of the JSON layout that this program writes.
    pub(crate) const SCHEMA: u32 = 2;

    /// Whether this is an exact run that has not ended, whose figures so far are no fair sample.
    #[cfg(feature = "cli")]
    pub(crate) fn is_partly_counted(&self) -> bool {
        !self.complete && self.findings.method() == Some(Method::Exhaustive)
    }

    /// Whether every deal has been counted.
    pub fn is_exact(&self) -> bool {
        let is_counted = |method| method == Method::Exhaustive;
        self.complete
            && match &self.findings {
                Findings::Unroll(unrolled) => {
                    let mut streets = unrolled.streets.iter();
                    streets.all(|street| is_counted(street.simulation.method))
                }
                Findings::Query(script) => {
                    script.queries.iter().all(|query| is_counted(query.method))
                }
                Findings::Graph(graph) => is_counted(graph.method) && graph.point_error == 0.0,
                Findings::Distribution(all) => is_counted(all.method) && all.point_error == 0.0,
                Findings::Bet(bet) => is_counted(bet.method),
                Findings::Shove(shove) => is_counted(shove.method),
                other => other.method().is_some_and(is_counted),
            }
    }
}

/// The results of each command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "command", rename_all = "lowercase")]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "each variant is its command, and its type says the rest"
)]
pub enum Findings {
    Simulate(Simulation),
    Unroll(Unrolled),
    Count(Counts),
    List(Listing),
    Graph(Graph),
    Rank(Ranks),
    Ordering(OrderingList),
    Rollout(Rollout),
    Rules(Rules),
    Hands(HandEquities),
    Next(NextCards),
    Breakdown(Breakdown),
    Flops(Flops),
    Match(Match),
    Review(Review),
    Query(Queries),
    Bet(Bet),
    Icm(Icm),
    Shove(Shove),
    /// Of `graph` with `now`.
    #[serde(untagged)]
    Distribution(EquityDistribution),
}

impl Findings {
    /// The game of a script's first query, which its `from` can name.
    pub(super) fn own_game(&self) -> Option<Game> {
        match self {
            Self::Query(script) => Some(script.queries.first()?.game),
            _ => None,
        }
    }

    /// How the latest equities were reached, in an analysis that can either count or sample them.
    fn method(&self) -> Option<Method> {
        match self {
            Self::Simulate(simulation) => Some(simulation.method),
            Self::Unroll(unrolled) => Some(unrolled.streets.last()?.simulation.method),
            Self::Graph(graph) => Some(graph.method),
            Self::Distribution(all) => Some(all.method),
            Self::Hands(hands) => Some(hands.simulation.method),
            Self::Next(next) => Some(next.simulation.method),
            Self::Breakdown(breakdown) => Some(breakdown.method),
            Self::Flops(flops) => Some(flops.method),
            Self::Query(script) => Some(script.queries.last()?.method),
            Self::Count(_)
            | Self::List(_)
            | Self::Rank(_)
            | Self::Ordering(_)
            | Self::Rollout(_)
            | Self::Rules(_)
            | Self::Match(_)
            | Self::Bet(_)
            | Self::Icm(_)
            | Self::Shove(_)
            | Self::Review(_) => None,
        }
    }
}
