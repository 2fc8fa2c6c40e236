//! What holds where a request is silent: the program's own defaults, and the user's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::engine::Goal;
use crate::error::{Error, Result};
use crate::game::{Deck, Game};
use crate::range::{TableSize, is_macro_name};

/// Trials when a run is too costly to count and no method was given.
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
#[derive(Clone, Debug, Default)]
pub struct Defaults {
    pub game: Game,
    pub goal: Option<Goal>,
    pub threads: Option<usize>,
    pub orderings: BTreeMap<Game, OrderingFiles>,
    /// By name in lower case.
    pub ranges: BTreeMap<String, NamedRange>,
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

/// Range text that `$name` stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedRange {
    pub name: String,
    pub text: String,
    /// Whether it is one of the built-in hold'em examples.
    pub is_example: bool,
}

impl NamedRange {
    /// Characters in a name.
    pub const LONGEST_NAME: usize = 40;

    /// The name without a leading `$`, if a range may have it.
    pub fn checked_name(name: &str) -> Result<String> {
        let name = name.trim().trim_start_matches('$');

        let is_one_word = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !is_one_word || !(1..=Self::LONGEST_NAME).contains(&name.len()) {
            return Err(Error::input(format!(
                "a range's name is 1 to {} letters, digits and underscores",
                Self::LONGEST_NAME
            )));
        }
        if is_macro_name(name) {
            return Err(Error::input(format!(
                "${name} is a macro; choose another name"
            )));
        }
        Ok(name.to_owned())
    }

    /// Whether ranges of this game may refer to it. The examples are in a grid's shorthand, and go
    /// down to deuces.
    pub fn is_usable_in(&self, game: Game) -> bool {
        !self.is_example || (game.has_grid() && game.deck() == Deck::Standard)
    }
}
