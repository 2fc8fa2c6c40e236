//! What `hands` reports.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cut::{ClassEquity, EquityCut, KeptHands, StudiedRange};
use crate::analysis::questions::simulate::Simulation;
use crate::cards::CardSet;
use crate::error::{Error, Result};

/// The result of `hands`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HandEquities {
    /// The player, counted from 1.
    pub player: usize,
    /// The whole spot.
    #[serde(flatten)]
    pub simulation: Simulation,
    /// Highest equity first. In hold'em every combo is listed. In other games, hands that are the
    /// same apart from suits that do not matter are listed once.
    pub hands: Vec<HandEquity>,
    /// With `above`, the hands that reach it, as range text. A run that was stopped has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept: Option<String>,
    /// With `above`, their share of the range, by weight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept_share: Option<f64>,
    /// It is not in a report that was read back from JSON.
    #[serde(skip)]
    pub(super) studied: Option<Arc<StudiedRange>>,
}

/// One hand's equity against the other ranges.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HandEquity {
    /// Its cards. In razz, a row that stands for several hands has just their ranks.
    pub hand: String,
    /// The hands that it stands for.
    pub combos: usize,
    /// Its share of all deals. Multiply each hand's equity by this and add them up, and you get the player's equity.
    pub weight: f64,
    /// From 0 to 1.
    pub equity: f64,
    /// 0 when exact.
    pub std_error: f64,
    #[serde(skip)]
    pub(crate) cards: CardSet,
}

impl HandEquities {
    /// The player's hands that reach the cut. After a sampled run this samples on, until each hand
    /// is settled. An exact run must have come to its end.
    pub(crate) fn above(
        &self,
        cut: &EquityCut,
        on_progress: &mut (dyn FnMut(f64) + Send),
    ) -> Result<KeptHands> {
        let Some(range) = &self.studied else {
            return Err(Error::input("a range can only be cut from a fresh run"));
        };
        let known = self.hands.iter().map(|hand| ClassEquity {
            class: range.likeness.class_of(hand.cards),
            equity: hand.equity,
            std_error: hand.std_error,
        });
        cut.apply(range, known, self.simulation.seed, on_progress)
    }
}
