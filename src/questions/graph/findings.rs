//! What `graph` reports.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::game::Street;
use crate::questions::figures::Method;

/// The result of `graph`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Graph {
    /// The player, counted from 1.
    pub player: usize,
    /// That player's range, as it was given.
    pub range: String,
    /// What each point knows.
    pub versus: Versus,
    /// The street that each point is on.
    pub street: Street,
    /// Whether every point was visited.
    pub method: Method,
    /// The number of points.
    pub trials: u64,
    /// The seed of a sampled run.
    pub seed: Option<u64>,
    /// The area under the curve, which is the equity now.
    pub mean: f64,
    /// The largest standard error of a share in `at_least`, with what comes from `point_error`.
    pub share_error: f64,
    /// The typical standard error of one point's equity; 0 when points are exact.
    pub point_error: f64,
    /// For 0% to 100%, the share of deals with at least that equity.
    pub at_least: Vec<f64>,
    /// A deal for each whole percent of equity that occurred, lowest first.
    pub examples: Vec<GraphExample>,
    /// The curve at each equity of `at`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub readings: Vec<GraphReading>,
    /// The standard error of `mean`.
    pub mean_error: f64,
}

/// The result of `graph` with `now`: how each player's equity is spread over their hands on the board as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "command", rename = "graph")]
#[non_exhaustive]
pub struct EquityDistribution {
    /// The street that the spot is on.
    pub street: Street,
    /// Whether every hand of every player was visited.
    pub method: Method,
    /// The number of points, over all the players.
    pub trials: u64,
    /// The seed of a sampled run.
    pub seed: Option<u64>,
    /// The typical standard error of one hand's equity; 0 when those are exact.
    pub point_error: f64,
    /// Every player's curve. A run that is not complete may lack some.
    pub players: Vec<GraphCurve>,
}

/// How one player's equity is spread over their hands. Each hand counts by its share of the deals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GraphCurve {
    /// Counted from 1.
    pub player: usize,
    /// As it was given.
    pub range: String,
    /// The player's equity.
    pub mean: f64,
    /// The largest standard error of a share.
    pub share_error: f64,
    /// For 0% to 100%, the share of the range with at least that equity.
    pub at_least: Vec<f64>,
    /// The highest first.
    pub bands: Vec<EquityBand>,
    /// The curve at each equity of `at`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub readings: Vec<GraphReading>,
}

/// The hands with at least one equity, and less than another. The highest band has its end too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EquityBand {
    /// From 0 to 1.
    pub from: f64,
    /// From 0 to 1.
    pub to: f64,
    /// Their share of the range.
    pub share: f64,
}

/// One place on a curve.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GraphReading {
    /// From 0 to 1.
    pub equity: f64,
    /// The share of the points with at least that equity.
    pub at_least: f64,
}

/// One point of a graph.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GraphExample {
    /// The player's equity.
    pub equity: f64,
    /// Every player's hand, or against ranges on a board just the player's.
    pub hands: Vec<String>,
    /// The board.
    pub board: String,
    /// The second board, where there are two.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board2: Option<String>,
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
