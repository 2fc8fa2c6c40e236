//! What a match reports.

use serde::{Deserialize, Serialize};

use crate::betting::Limit;
use crate::game::Street;

/// The result of `match`. Its results are in big blinds for each hundred hands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Match {
    /// The hands that were played, which is a whole number of rotations.
    pub hands: u64,
    /// It repeats the match.
    pub seed: u64,
    /// How much a player could bet.
    pub limit: Limit,
    /// In the order of the files.
    pub players: Vec<MatchPlayer>,
}

/// One of the players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MatchPlayer {
    /// As it was given.
    pub file: String,
    /// What the player won.
    pub bb_per_100: f64,
    /// Its standard error.
    pub std_error: f64,
    /// The share of hands in which the player called or raised before the flop.
    pub vpip: f64,
    /// The share in which the player raised before the flop.
    pub pfr: f64,
    /// From the first to act to the big blind.
    pub seats: Vec<SeatResult>,
    /// Each rule that decided something, by street and line.
    pub rules: Vec<RuleResult>,
    /// The result as it stood after more and more hands.
    #[serde(skip)]
    pub(crate) path: Vec<MatchCheckpoint>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MatchCheckpoint {
    pub hands: u64,
    pub bb_per_100: f64,
    pub std_error: f64,
}

/// A player's hands in one seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatResult {
    /// Such as `BTN`.
    pub seat: String,
    /// Their number.
    pub hands: u64,
    /// What they won.
    pub bb_per_100: f64,
    /// Its standard error.
    pub std_error: f64,
}

/// The decisions that one rule made on one street.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RuleResult {
    /// The street.
    pub street: Street,
    /// `None` for the decisions that no rule made.
    pub line: Option<usize>,
    /// The file that the line is in, unless that is the player's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// Its text.
    pub rule: String,
    /// How often it decided.
    pub fired: u64,
    /// The hands in which it did.
    pub hands: u64,
    /// What those hands won in all, in big blinds.
    pub won: f64,
}
