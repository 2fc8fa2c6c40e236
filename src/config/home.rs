//! Where a user's files are, and the calculator that they describe.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::settings::Settings;
use super::store;
use super::store::Store;
use crate::error::Result;
use crate::request::{Calculator, Defaults, NamedRange, SavedRanges};

/// The ranges that everyone has, such as `$BTN`.
const EXAMPLE_RANGES: &str = include_str!("../../config/ranges.toml");

/// The folders of the settings and of everything that is saved. They are made when first written to.
#[derive(Clone, Debug)]
pub struct Home {
    settings: PathBuf,
    pub data: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct StoredRange {
    range: String,
}

impl Home {
    /// `FLOPWISE_HOME`, or else the platform's folders, or with no home at all a folder here.
    pub fn locate() -> Self {
        if let Some(folder) = std::env::var_os("FLOPWISE_HOME")
            && !folder.is_empty()
        {
            return Self::at(folder.into());
        }
        match etcetera::choose_base_strategy() {
            Ok(platform) => Self {
                settings: platform.config_dir().join("flopwise"),
                data: platform.data_dir().join("flopwise"),
            },
            Err(_) => Self::at(".flopwise".into()),
        }
    }

    /// Everything in one folder.
    pub fn at(folder: PathBuf) -> Self {
        Self {
            settings: folder.clone(),
            data: folder,
        }
    }

    pub fn settings_file(&self) -> PathBuf {
        self.settings.join("settings.toml")
    }

    pub fn settings(&self) -> Result<Settings> {
        Settings::load(&self.settings_file())
    }

    pub fn spots(&self) -> Store {
        Store::at(self.data.join("spots"))
    }

    #[cfg(feature = "tui")]
    pub fn tables(&self) -> Store {
        Store::at(self.data.join("tables"))
    }

    pub fn ranges(&self) -> Store {
        Store::at(self.data.join("ranges"))
    }

    /// Returns false when `replace` is not set and the name is taken: by a saved range, or by a
    /// built-in one that a saved spot uses.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn save_range(&self, name: &str, range: &str, replace: bool) -> Result<bool> {
        let name = NamedRange::checked_name(name)?;
        let is_built_in = example_ranges().any(|range| range.name.eq_ignore_ascii_case(&name));
        if !replace && is_built_in && !self.spots_using(&name).is_empty() {
            return Ok(false);
        }
        let content = StoredRange {
            range: range.to_owned(),
        };
        self.ranges().save(&name, &content, replace)
    }

    /// The saved spots that name this range, or a saved range that leads to it.
    pub fn spots_using(&self, name: &str) -> Vec<String> {
        #[derive(Deserialize)]
        struct SpotRanges {
            ranges: Vec<String>,
        }

        let (spots, _unreadable) = self.spots().list::<SpotRanges>();
        let leads_to_name = |spot: &SpotRanges| {
            let mut waiting: Vec<String> =
                spot.ranges.iter().flat_map(|text| names_in(text)).collect();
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

    /// A calculator with the settings and the named ranges.
    pub fn calculator(&self, settings: &Settings) -> Calculator {
        Calculator::with(Defaults {
            game: settings.game,
            goal: Some(settings.goal()),
            threads: settings.chosen_threads(),
            orderings: settings.orderings.clone(),
            ranges: example_ranges()
                .map(|range| (range.name.to_ascii_lowercase(), range))
                .collect(),
            saved_ranges: Some(Arc::new(self.ranges())),
        })
    }
}

impl SavedRanges for Store {
    fn path(&self, name: &str) -> PathBuf {
        self.file_of(name)
    }

    fn open(&self, name: &str) -> Result<NamedRange> {
        let file = store::read::<StoredRange>(&self.file_of(name))?;
        Ok(NamedRange {
            name: file.name,
            text: file.content.range.into(),
            is_example: false,
        })
    }

    fn names(&self) -> Vec<String> {
        self.plain_names()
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

fn example_ranges() -> impl Iterator<Item = NamedRange> {
    // The file is built in, and a test shows that it reads.
    let texts: BTreeMap<String, String> = toml::from_str(EXAMPLE_RANGES).unwrap_or_default();
    texts.into_iter().map(|(name, text)| NamedRange {
        name,
        text: text.into(),
        is_example: true,
    })
}

impl Calculator {
    /// A calculator with the user's settings and named ranges, as the command line has them.
    /// A saved range is read when it is named, and again once its file has changed.
    pub fn from_settings() -> Result<Self> {
        let home = Home::locate();
        Ok(home.calculator(&home.settings()?))
    }
}
