//! What a script of queries finds.

use serde::{Deserialize, Serialize};

use crate::analysis::questions::figures::Method;
use crate::game::Game;
use crate::pql::SelectorResult;

/// The result of `query`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Queries {
    /// In the order of the script. Those that a stopped run never started are left out.
    pub queries: Vec<QueryResult>,
}

/// The answer to one query.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct QueryResult {
    /// Its game.
    pub game: Game,
    /// Whether every deal was counted.
    pub method: Method,
    /// The deals that its `where` kept. A count has one for each deal that the query can tell apart.
    pub trials: u64,
    /// Their share of all the deals, from 0 to 1.
    pub kept: f64,
    /// The seed of a sample.
    pub seed: Option<u64>,
    /// Where the equities inside a deal are sampled, about the standard error of each.
    pub equity_error: Option<f64>,
    /// One for each selector.
    pub results: Vec<SelectorResult>,
}
