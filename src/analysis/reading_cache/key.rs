//! A text, and the options that it is read by.

use std::hash::BuildHasher;
use std::mem;
use std::path::PathBuf;
use std::sync::{Arc, Weak};

use rustc_hash::FxBuildHasher;

use crate::game::Game;
use crate::ppl::RuleFile;
use crate::range::{BoardOptions, Syntax};

#[derive(PartialEq)]
pub struct ReadingKey {
    pub text: String,
    pub game: Game,
    pub read_as: ReadAs,
    pub ordering_file: Option<PathBuf>,
    /// A rule file bears on every text, because its lists decide which words are OpenPPL.
    pub rules: Option<Identity<RuleFile>>,
}

impl ReadingKey {
    /// A number that equal keys share, and others seldom.
    pub(super) fn fingerprint(&self) -> u64 {
        let rules = self.rules.as_ref().map(|rules| rules.0.as_ptr());
        let options = (
            self.game,
            mem::discriminant(&self.read_as),
            &self.ordering_file,
            rules,
        );
        FxBuildHasher.hash_one((&self.text, options))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum ReadAs {
    Range(Syntax),
    Board(BoardOptions),
}

/// Tells one loading of a file from any other, without keeping its content in memory.
/// A file that has changed is loaded again, and so has a new identity.
pub struct Identity<T>(Weak<T>);

impl<T> Identity<T> {
    pub(super) fn of(loaded: &Arc<T>) -> Self {
        Self(Arc::downgrade(loaded))
    }
}

impl Identity<RuleFile> {
    /// `None` for empty rules, which each request without a file makes anew.
    pub fn of_rules(rules: &Arc<RuleFile>) -> Option<Self> {
        (!rules.is_empty()).then(|| Self::of(rules))
    }
}

impl<T> PartialEq for Identity<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0)
    }
}
