//! What a breakdown reports.

use serde::{Deserialize, Serialize};

use crate::analysis::questions::figures::{Method, serialize_count};
use crate::holding::HandClassSet;

/// The result of `breakdown`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Breakdown {
    /// The board's cards or pattern; empty when the classes are over all flops.
    pub board: String,
    /// Exhaustive only when every player's equities are.
    pub method: Method,
    /// The seed of a sampled run.
    pub seed: Option<u64>,
    /// In the order of the ranges.
    pub players: Vec<RangeBreakdown>,
    /// With `keep`, the player's hands in those classes, as range text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept: Option<String>,
}

/// One range's classes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RangeBreakdown {
    /// As it was given.
    pub range: String,
    /// Its hands without the dead and board cards.
    pub combos: u64,
    /// The whole range's equity.
    pub equity: f64,
    /// 0 when exact.
    pub std_error: f64,
    /// Made hands from the best down, then draws, then lows.
    pub classes: Vec<ClassShare>,
    /// The range split by the classes that its hands are in at once.
    #[serde(skip)]
    pub(crate) mixes: Vec<ClassMix>,
}

impl RangeBreakdown {
    /// The share of the range that is in any of the classes with these names. Adding up their own
    /// shares would count a pair with a flush draw twice.
    #[cfg(feature = "tui")]
    pub(crate) fn share_in_any(&self, names: &[String]) -> f64 {
        let is_named = |mix: &&ClassMix| {
            let mut classes = mix.classes.iter();
            classes.any(|class| names.iter().any(|name| name == class.name()))
        };
        let named = self.mixes.iter().filter(is_named);
        named.fold(0.0, |sum, mix| sum + mix.share)
    }
}

/// The hands that are in just these classes, such as top pair with a flush draw.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassMix {
    pub classes: HandClassSet,
    /// Their share of the range, by weight.
    pub share: f64,
}

/// The part of a range that is in one class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClassShare {
    /// Such as "top pair".
    pub name: String,
    /// `made`, `draw` or `low`. Every hand is in exactly one made class.
    pub kind: String,
    /// Its hands, whatever their weights; over several boards, their mean number on one board.
    #[serde(serialize_with = "serialize_count")]
    pub combos: f64,
    /// Its share of the range, by weight.
    pub share: f64,
    /// Its share of the deals, which also allows for the cards that the other ranges hold.
    pub deal_share: f64,
    /// `None` when it was in no deal.
    pub equity: Option<f64>,
    /// 0 when exact.
    pub std_error: f64,
    /// Like `combos`, with each hand counting by its weight.
    #[serde(default, serialize_with = "serialize_count")]
    pub weighted_combos: f64,
}
