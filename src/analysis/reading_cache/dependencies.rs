//! What a text referred to while it was read, and whether that is still the same.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::key::Identity;
use crate::analysis::file_cache::{FileWatch, Stamp};
use crate::error::Result;
use crate::hands::Hand;
use crate::ppl::{Needs, Scenario};
use crate::range::{BoardInPlay, Ordering, TableSize};
use crate::{Calculator, limits};

/// All of a spot that a class word or an OpenPPL expression can see.
#[derive(Clone)]
pub struct Surroundings {
    pub scenario: Scenario,
    /// The board, where its cards are exact.
    pub board: Option<Hand>,
    pub in_play: BoardInPlay,
    /// The seed of the chances of winning.
    pub given_seed: Option<u64>,
}

#[derive(Default)]
pub struct Dependencies {
    files: Vec<UsedFile>,
    /// Each word after a `$`, with the version of the range that is saved under it, if one is.
    names: BTreeMap<String, Option<Stamp>>,
    orderings: Vec<UsedOrdering>,
    /// What its OpenPPL expressions look at between them, if it has any.
    needs: Option<Needs>,
    /// Whether it has a class word or a street's filter.
    has_classes: bool,
}

struct UsedFile {
    path: PathBuf,
    text: String,
}

#[derive(PartialEq)]
struct UsedOrdering {
    table: TableSize,
    identity: Identity<Ordering>,
}

impl Dependencies {
    pub fn add_file(&mut self, path: &Path, text: &str) {
        self.files.push(UsedFile {
            path: path.to_owned(),
            text: text.to_owned(),
        });
    }

    pub fn add_name(&mut self, name: &str, version: Option<Stamp>) {
        self.names.entry(name.to_owned()).or_insert(version);
    }

    pub fn add_ordering(&mut self, table: TableSize, ordering: &Arc<Ordering>) {
        let used = UsedOrdering {
            table,
            identity: Identity::of(ordering),
        };
        if !self.orderings.contains(&used) {
            self.orderings.push(used);
        }
    }

    pub fn add_expression(&mut self, needs: Needs) {
        self.needs.get_or_insert_default().add(needs);
    }

    pub fn add_classes(&mut self) {
        self.has_classes = true;
    }

    pub(super) fn is_empty(&self) -> bool {
        self.files.is_empty()
            && self.names.is_empty()
            && self.orderings.is_empty()
            && self.needs.is_none()
            && !self.has_classes
    }

    pub(super) fn file_bytes(&self) -> usize {
        self.files.iter().map(|file| file.text.len()).sum()
    }

    /// Whether the text cannot tell the two spots apart.
    pub(super) fn sees_alike(&self, one: &Surroundings, other: &Surroundings) -> bool {
        if self.has_classes && one.in_play != other.in_play {
            return false;
        }
        let Some(needs) = self.needs else {
            return true;
        };
        let is_same_board = one.board == other.board;
        let are_same_chances = is_same_board
            && one.in_play.dead == other.in_play.dead
            && one.given_seed == other.given_seed;

        (is_same_board || !needs.board)
            && (are_same_chances || !needs.engine)
            && one.scenario == other.scenario
    }

    /// Whether every name, file and ordering is as it was.
    pub fn are_unchanged(
        &self,
        calculator: &Calculator,
        current_ordering: impl Fn(TableSize) -> Result<Arc<Ordering>>,
    ) -> bool {
        let is_same_ordering = |used: &UsedOrdering| {
            current_ordering(used.table).is_ok_and(|now| Identity::of(&now) == used.identity)
        };
        self.orderings.iter().all(is_same_ordering)
            && self
                .names
                .iter()
                .all(|(name, &version)| calculator.saved_version(name) == version)
            && self
                .files
                .iter()
                .all(|file| file.is_unchanged(&calculator.files))
    }
}

impl UsedFile {
    fn is_unchanged(&self, files: &FileWatch) -> bool {
        // Looking into a pipe would take its text from the reading that follows.
        self.path.is_file()
            && files
                .read(&self.path, limits::TEXT_BYTES)
                .is_ok_and(|now| now == self.text)
    }
}
