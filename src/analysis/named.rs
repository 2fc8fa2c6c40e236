//! What `$name` stands for.
//!
//! A range that a program has named comes first, then a saved one, and then a built-in one. A saved
//! range is read from its file only when it is named, and again whenever that file has changed.

use std::path::PathBuf;

use super::calculator::Calculator;
use super::file_cache::Stamp;
use crate::error::{Error, Result};
use crate::game::{Deck, Game};
use crate::range::is_macro_name;

/// A list of names reads no file longer than this.
const PREVIEWED_BYTES: u64 = 8192;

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

/// The ranges that a user has saved.
pub trait SavedRanges: Send + Sync {
    /// The file that holds the range of this name, or would.
    fn path(&self, name: &str) -> PathBuf;

    fn open(&self, name: &str) -> Result<NamedRange>;

    /// In lower case.
    fn names(&self) -> Vec<String>;
}

impl Calculator {
    /// The version of the saved range that this name would use, if there is one.
    pub(super) fn saved_version(&self, name: &str) -> Option<Stamp> {
        let saved = self.defaults.saved_ranges.as_ref()?;
        let own = self.defaults.ranges.get(&name.to_ascii_lowercase());
        let could_be_saved =
            own.is_none_or(|own| own.is_example) && NamedRange::checked_name(name).is_ok();
        could_be_saved.then(|| self.files.add(&saved.path(name)))?
    }

    /// A saved range that cannot be read is an error, also where a built-in one has its name.
    pub(crate) fn named_range(&self, name: &str) -> Result<Option<NamedRange>> {
        match &self.defaults.saved_ranges {
            Some(saved) if self.saved_version(name).is_some() => saved.open(name).map(Some),
            _ => Ok(self
                .defaults
                .ranges
                .get(&name.to_ascii_lowercase())
                .cloned()),
        }
    }

    /// The game's ranges whose names start like this, by name. A long or damaged one has no text here.
    pub(crate) fn ranges_starting(&self, start: &str, game: Game) -> Vec<NamedRange> {
        let start = start.to_ascii_lowercase();
        let mut ranges = self.defaults.ranges.clone();
        ranges.retain(|name, range| name.starts_with(&start) && range.is_usable_in(game));
        if let Some(saved) = &self.defaults.saved_ranges {
            for name in saved
                .names()
                .into_iter()
                .filter(|name| name.starts_with(&start))
            {
                let is_short =
                    Stamp::of(&saved.path(&name)).is_some_and(|file| file.bytes <= PREVIEWED_BYTES);
                let range = is_short.then(|| saved.open(&name).ok()).flatten();
                let unread = || NamedRange {
                    name: name.clone(),
                    text: String::new(),
                    is_example: false,
                };
                ranges.insert(name.clone(), range.unwrap_or_else(unread));
            }
        }
        ranges.into_values().collect()
    }
}
