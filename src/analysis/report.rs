//! An answer, whole or so far.

use serde::{Deserialize, Serialize, Serializer};

use super::{
    Breakdown, Counts, Graph, HandEquities, Listing, NextCards, OrderingList, Ranks, Rollout,
    Rules, Simulation, Unrolled,
};
use crate::cards::spell;
use crate::eval::BestHand;
use crate::game::Game;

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
    /// Whether this is an exact run that has not ended, whose figures so far are no fair sample.
    pub(crate) fn is_partly_counted(&self) -> bool {
        let method = match &self.findings {
            Findings::Simulate(simulation) => Some(simulation.method),
            Findings::Hands(hands) => Some(hands.simulation.method),
            Findings::Next(next) => Some(next.simulation.method),
            Findings::Unroll(unrolled) => unrolled
                .streets
                .last()
                .map(|street| street.simulation.method),
            Findings::Breakdown(breakdown) => Some(breakdown.method),
            Findings::Graph(graph) => Some(graph.method),
            _ => None,
        };
        !self.complete && method == Some(Method::Exhaustive)
    }

    /// How much longer the run should take at its pace so far.
    pub(crate) fn seconds_left(&self) -> Option<f64> {
        (self.progress > 0.0).then(|| self.seconds * (1.0 - self.progress) / self.progress)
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
}

/// How a result was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Method {
    /// Every legal deal was counted.
    Exhaustive,
    /// Deals were sampled.
    MonteCarlo,
}

impl Method {
    pub(super) fn of(exact: bool) -> Self {
        if exact {
            Self::Exhaustive
        } else {
            Self::MonteCarlo
        }
    }
}

/// A hand's best five cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MadeHand {
    /// Such as "two pair, aces and tens".
    pub name: String,
    /// The five cards, the most telling first.
    pub cards: String,
}

impl MadeHand {
    pub(super) fn of(best: BestHand) -> Self {
        Self {
            name: best.name,
            cards: spell(&best.cards),
        }
    }
}

/// Writes a whole count without a fraction, so that scripts can read it as an integer.
pub(super) fn whole<S: Serializer>(count: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if count.fract() == 0.0 && (0.0..9e15).contains(count) {
        serializer.serialize_u64(*count as u64)
    } else {
        serializer.serialize_f64(*count)
    }
}

pub(super) fn whole_if_any<S: Serializer>(
    count: &Option<f64>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match count {
        Some(count) => whole(count, serializer),
        None => serializer.serialize_none(),
    }
}
