//! What `flops` reports.

use serde::{Deserialize, Serialize};

use crate::analysis::questions::figures::Method;

/// The result of `flops`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Flops {
    /// The pattern that the flops match; empty for all of them.
    pub board: String,
    /// The player by whose equity the flops are in order, counted from 1.
    pub player: usize,
    /// How the equities were reached.
    pub method: Method,
    /// The deals that were counted or sampled.
    pub trials: u64,
    /// The seed of a sampled run.
    pub seed: Option<u64>,
    /// In the order of the ranges.
    pub players: Vec<FlopsPlayer>,
    /// The names of the classes whose shares are given.
    pub classes: Vec<String>,
    /// All the flops together.
    pub all: FlopFigures,
    /// The player's best first. A flop that is in no deal has no row.
    pub flops: Vec<FlopRow>,
    /// Group by group. A flop is in one texture of each group.
    pub textures: Vec<TextureRow>,
}

/// One of the players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FlopsPlayer {
    /// As it was given.
    pub range: String,
}

/// The flops that the spot's suits do not tell apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FlopRow {
    /// One of them.
    pub flop: String,
    /// Their figures.
    #[serde(flatten)]
    pub figures: FlopFigures,
    /// The names of their textures, one from each group.
    pub textures: Vec<String>,
}

/// The flops of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TextureRow {
    /// Such as `two-tone` or `king-high`.
    pub name: String,
    /// What it goes by, such as `suits`.
    pub group: String,
    /// Their figures.
    #[serde(flatten)]
    pub figures: FlopFigures,
}

/// The results on some flops.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FlopFigures {
    /// The number of flops.
    pub count: u64,
    /// Their share of the deals.
    pub weight: f64,
    /// Each player's equity on them.
    pub equities: Vec<f64>,
    /// Their standard errors; 0 when exact.
    pub std_errors: Vec<f64>,
    /// With `classes`, the share of each player's range that is in any of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shares: Vec<f64>,
    /// With `classes`, for each player the share that is in each of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub class_shares: Vec<Vec<f64>>,
}
