//! What a breakdown reports.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::analysis::questions::figures::{Method, serialize_count};
use crate::game::Game;
use crate::hands::Hand;
use crate::holding::ClassWord;

/// The result of `breakdown`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Breakdown {
    /// The board's cards or pattern; empty in stud, and when the classes are over all flops.
    pub board: String,
    /// The second board's cards, where there are two. The classes are those of the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board2: Option<String>,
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
    /// In the app, the figures are of the range before its filter for this street. These are the
    /// hands that the filter keeps, by weight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticked_combos: Option<f64>,
    /// Made hands from the best down, then draws, then lows.
    pub classes: Vec<ClassShare>,
    /// The classes that refine those or cut across them, such as "top kicker". They overlap.
    #[serde(default)]
    pub finer_classes: Vec<ClassShare>,
}

impl RangeBreakdown {
    /// All its classes, with each of the finer ones after the class that it refines.
    pub(crate) fn outline(&self, game: Game) -> Vec<(ClassWord, &ClassShare)> {
        let mut plain = self.classes.iter();
        let mut finer = self.finer_classes.iter();
        let with_share = |word: ClassWord| {
            let rows = if word.role(game).is_finer() {
                &mut finer
            } else {
                &mut plain
            };
            Some((word, rows.next()?))
        };
        ClassWord::listed(game)
            .into_iter()
            .filter_map(with_share)
            .collect()
    }
}

/// The part of a range that is in one class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClassShare {
    /// Such as "top pair".
    pub name: String,
    /// `made`, `draw`, `low` or `finer`. Every hand is in exactly one made class.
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
    /// Those of them that the filter keeps, as in [`RangeBreakdown::ticked_combos`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticked_combos: Option<f64>,
    /// The name of the class that a finer one is part of, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<String>,
    /// On one board, its hands with their weights, or if they are many an even spread of them.
    #[serde(skip)]
    pub(crate) hands: Arc<[(Hand, f64)]>,
}
