//! What a rollout reports.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::request::MadeHand;

/// The result of `rollout`: a study, or one hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rollout {
    /// Players at the table.
    pub players: usize,
    /// The seed.
    pub seed: u64,
    /// One for each opponent model and number of deals; empty for one hand.
    pub conditions: Vec<Condition>,
    /// Each hand of the study, when rows were asked for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rows: Vec<HandRow>,
    /// The estimate for one typed hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand: Option<OneHand>,
    /// Whether every condition's table by whole percent was asked for.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub percents: bool,
}

impl Rollout {
    /// A rollout with neither a study nor a hand in it yet.
    pub(super) fn blank(players: usize, seed: u64) -> Self {
        Self {
            players,
            seed,
            conditions: Vec::new(),
            rows: Vec::new(),
            hand: None,
            percents: false,
        }
    }
}

/// One typed hand on a full board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OneHand {
    /// The three hole cards.
    pub hole: String,
    /// The five board cards.
    pub board: String,
    /// The two board cards that it plays.
    pub chosen: String,
    /// The five cards and their name.
    pub best: MadeHand,
    /// One for each opponent model.
    pub estimates: Vec<WinEstimate>,
}

/// A hand's chance of being strictly highest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WinEstimate {
    /// The opponent model.
    pub opponents: Opponents,
    /// The deals behind it.
    pub trials: u64,
    /// From 0 to 1.
    pub estimate: f64,
    /// Its standard error.
    pub std_error: f64,
    /// Whether it is above 1 / players, to the nearest percent.
    pub stay: bool,
}

/// The figures for one opponent model and number of deals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Condition {
    /// Deals behind each estimate.
    pub deals: u16,
    /// The opponent model.
    pub opponents: Opponents,
    /// Hands played.
    pub hands: u64,
    /// The mean estimate.
    pub expected: f64,
    /// The share really won.
    pub actual: f64,
    /// The share really tied.
    pub tied: f64,
    /// The standard error of `expected - actual`.
    pub gap_error: f64,
    /// The square of `expected - actual`.
    pub squared_error: f64,
    /// The mean of (estimate - outcome) squared.
    pub brier: f64,
    /// Hands that stayed in.
    pub stayed: u64,
    /// The share of those that won.
    pub stayed_won: Option<f64>,
    /// The share of the folded hands that would have won.
    pub folded_won: Option<f64>,
    /// One for each estimate that occurred, lowest first.
    pub buckets: Vec<Bucket>,
    /// The mean of (estimate - the hand's true chance to win) squared: the measure of accuracy.
    /// It is measured without bias, so noise can take it below zero when it is very small.
    pub squared_miss: Option<f64>,
    /// The standard error of `squared_miss`.
    pub squared_miss_error: Option<f64>,
    /// The hands behind `squared_miss`, which are the study's first.
    pub miss_hands: u64,
}

/// The hands with one estimate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bucket {
    /// In whole percent.
    pub estimate: u8,
    /// Hands with this estimate.
    pub hands: u64,
    /// Those that won.
    pub won: u64,
}

/// How a hand really fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum HandResult {
    /// Strictly highest.
    Won,
    /// Shared the best hand.
    Tied,
    /// Beaten.
    Lost,
}

/// One hand of a study.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HandRow {
    /// Our three cards.
    pub hole: String,
    /// The five board cards.
    pub board: String,
    /// The two of them that we play.
    pub chosen: String,
    /// Our hand's name.
    pub name: String,
    /// In whole percent, one for each condition.
    pub estimates: Vec<u8>,
    /// Whether we stay, for each condition.
    pub stays: Vec<bool>,
    /// The opponents' real cards.
    pub opponents: Vec<String>,
    /// The real showdown.
    pub result: HandResult,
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
