//! The named ranges: the starters that are built in, those that are saved, and what depends on them.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::home::Home;
use super::store::{self, Store};
#[cfg(feature = "tui")]
use crate::error::Error;
use crate::error::Result;
use crate::game::Game;
use crate::request::{NamedRange, SavedRanges};

const STARTER_RANGES: &str = include_str!("../../config/ranges.toml");

#[derive(Serialize, Deserialize)]
struct StoredRange {
    range: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<Game>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    folder: String,
}

impl From<&NamedRange> for StoredRange {
    fn from(range: &NamedRange) -> Self {
        Self {
            range: range.text.to_string(),
            game: range.game,
            folder: range.folder.clone(),
        }
    }
}

impl SavedRanges for Store {
    fn path(&self, name: &str) -> PathBuf {
        self.file_of(name)
    }

    fn open(&self, name: &str) -> Result<NamedRange> {
        let file = store::read::<StoredRange>(&self.file_of(name))?;
        let StoredRange {
            range,
            game,
            folder,
        } = file.content;
        Ok(NamedRange {
            game,
            folder,
            ..NamedRange::new(file.name, &range)
        })
    }

    fn names(&self) -> Vec<String> {
        self.plain_names()
    }
}

pub(super) fn starter_ranges() -> Vec<NamedRange> {
    // The file is built in, and a test shows that it reads.
    let by_game: BTreeMap<Game, BTreeMap<String, String>> =
        toml::from_str(STARTER_RANGES).unwrap_or_default();
    let of_game = |(game, texts): (Game, BTreeMap<String, String>)| {
        texts.into_iter().map(move |(name, text)| NamedRange {
            is_example: true,
            game: Some(game),
            folder: format!("Starters/{}", game.title()),
            ..NamedRange::new(name, &text)
        })
    };
    by_game.into_iter().flat_map(of_game).collect()
}

/// Takes `Opens/BTN` apart into its folder and its name.
#[cfg(feature = "cli")]
pub fn split_path(path: &str) -> (String, &str) {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let folders = folder
        .split('/')
        .map(str::trim)
        .filter(|folder| !folder.is_empty());
    (Vec::from_iter(folders).join("/"), name)
}

#[cfg_attr(not(feature = "cli"), expect(dead_code))]
impl Home {
    /// Returns false when `replace` is not set and the name is taken: by a saved range, or by a
    /// built-in one that a saved spot uses.
    pub fn save_range(&self, range: &NamedRange, replace: bool) -> Result<bool> {
        let name = NamedRange::checked_name(&range.name)?;
        if !replace && self.hides_a_starter_in_use(&name) {
            return Ok(false);
        }
        self.ranges()
            .save(&name, &StoredRange::from(range), replace)
    }

    pub(super) fn hides_a_starter_in_use(&self, name: &str) -> bool {
        static STARTERS: std::sync::LazyLock<Vec<NamedRange>> =
            std::sync::LazyLock::new(starter_ranges);
        STARTERS
            .iter()
            .any(|starter| starter.name.eq_ignore_ascii_case(name))
            && !self.spots_using(name).is_empty()
    }

    /// Gives a saved range another name or folder, as in `Opens/BTN`. It never takes the place of another.
    #[cfg(feature = "tui")]
    pub fn move_range(&self, name: &str, path: &str) -> Result<()> {
        let (folder, new_name) = split_path(path);
        let old = SavedRanges::open(&self.ranges(), name)?;
        let new = NamedRange {
            name: NamedRange::checked_name(new_name)?,
            folder,
            ..old
        };
        let keeps_its_file = new.name.eq_ignore_ascii_case(name);
        if !self.save_range(&new, keeps_its_file)? {
            return Err(Error::input(format!(
                "there is a range ${} already",
                new.name
            )));
        }
        if keeps_its_file {
            Ok(())
        } else {
            self.ranges().delete(name)
        }
    }

    /// The saved ranges one by one, since all of them may not fit in memory, and then the starters.
    pub fn library(&self) -> impl Iterator<Item = Result<NamedRange>> {
        let store = self.ranges();
        let saved = store
            .plain_names()
            .into_iter()
            .map(move |name| SavedRanges::open(&store, &name));
        saved.chain(starter_ranges().into_iter().map(Ok))
    }

    /// The saved spots that name this range, or a saved range that leads to it.
    pub fn spots_using(&self, name: &str) -> Vec<String> {
        #[derive(Deserialize)]
        struct SpotTexts {
            ranges: Vec<String>,
            /// The hands that bet or call are ranges too.
            #[serde(default)]
            fields: BTreeMap<String, String>,
        }

        let (spots, _unreadable) = self.spots().list::<SpotTexts>();
        let leads_to_name = |spot: &SpotTexts| {
            let texts = spot.ranges.iter().chain(spot.fields.values());
            let mut waiting: Vec<String> = texts.flat_map(|text| names_in(text)).collect();
            let mut seen = HashSet::new();
            while let Some(next) = waiting.pop() {
                if seen.insert(next.clone())
                    && let Ok(saved) = self.ranges().open::<StoredRange>(&next)
                {
                    waiting.extend(names_in(&saved.range));
                }
            }
            seen.contains(&name.to_ascii_lowercase())
        };
        spots
            .into_iter()
            .filter(|(_, spot)| leads_to_name(spot))
            .map(|(name, _)| name)
            .collect()
    }

    /// Those spots, and then each saved range that names this one, with its `$`.
    #[cfg(feature = "tui")]
    pub fn users_of(&self, name: &str) -> Vec<String> {
        let names_it = |range: &NamedRange| {
            names_in(&range.text).any(|named| named.eq_ignore_ascii_case(name))
        };
        let ranges = self
            .library()
            .flatten()
            .filter(names_it)
            .map(|range| format!("${}", range.name));
        self.spots_using(name).into_iter().chain(ranges).collect()
    }
}

/// The words after each `$`, in lower case.
fn names_in(text: &str) -> impl Iterator<Item = String> {
    let words = text.split('$').skip(1);
    words
        .filter_map(|rest| {
            rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
                .next()
        })
        .map(str::to_ascii_lowercase)
}
