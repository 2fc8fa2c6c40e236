//! What holds where a request is silent: the program's own defaults, and the user's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use super::named::{NamedRange, SavedRanges};
use crate::engine::Goal;
use crate::game::Game;
use crate::range::TableSize;

/// Trials where the settings ask for a number of them, and give none.
pub const DEFAULT_TRIALS: u64 = 600_000;

/// The only game that a rollout plays, whatever game the user prefers.
pub const ROLLOUT_GAME: Game = Game::Holdem3;

/// Players at a rollout's table.
pub const DEFAULT_ROLLOUT_PLAYERS: usize = 5;

/// Hands in a rollout's study.
pub const DEFAULT_ROLLOUT_HANDS: u64 = 500;

/// The numbers of deals behind the estimates of a rollout's study.
pub const DEFAULT_ROLLOUT_DEALS: [u64; 3] = [20, 100, 200];

/// The user's own defaults, from their settings and their stored ranges.
#[derive(Clone, Default)]
pub struct Defaults {
    pub game: Game,
    pub goal: Option<Goal>,
    pub threads: Option<usize>,
    pub orderings: BTreeMap<Game, OrderingFiles>,
    /// The built-in ranges and those that a program has named, by name in lower case.
    pub ranges: BTreeMap<String, NamedRange>,
    pub saved_ranges: Option<Arc<dyn SavedRanges>>,
}

impl Defaults {
    /// The file that takes the place of a built-in ordering, if the settings name one.
    pub(super) fn ordering_file(&self, game: Game, table: TableSize) -> Option<&Path> {
        let files = self.orderings.get(&game)?;
        match table {
            TableSize::FullRing => files.full_ring.as_deref(),
            TableSize::SixHanded => files.six_handed.as_deref(),
        }
    }
}

/// A game's ordering files.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OrderingFiles {
    pub full_ring: Option<PathBuf>,
    pub six_handed: Option<PathBuf>,
}
