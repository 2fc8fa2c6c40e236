//! Where a user's files are, and the calculator that they describe.

use std::collections::BTreeMap;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::settings::Settings;
use super::store::Store;
use crate::analysis::{Calculator, Defaults, NamedRange};
use crate::error::{Error, Result};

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

    pub fn ranges(&self) -> Store {
        Store::at(self.data.join("ranges"))
    }

    /// Returns false when the name is taken and `replace` is not set.
    pub fn save_range(&self, name: &str, range: &str, replace: bool) -> Result<bool> {
        let name = NamedRange::checked_name(name)?;
        let content = StoredRange {
            range: range.to_owned(),
        };
        self.ranges().save(&name, &content, replace)
    }

    /// A calculator with the settings and named ranges, and a warning for each stored range that
    /// cannot be read.
    pub fn calculator(&self, settings: &Settings) -> (Calculator, Vec<String>) {
        let (stored, warnings) = self.ranges().list::<StoredRange>();
        let saved_ranges = stored.into_iter().map(|(name, stored)| NamedRange {
            name,
            text: stored.range,
            is_example: false,
        });
        // A saved range comes later, and so replaces an example of the same name.
        let ranges = example_ranges()
            .chain(saved_ranges)
            .map(|range| (range.name.to_ascii_lowercase(), range))
            .collect();

        let defaults = Defaults {
            game: settings.game,
            goal: Some(settings.goal()),
            threads: settings.chosen_threads(),
            orderings: settings.orderings.clone(),
            ranges,
        };
        (Calculator::with(defaults), warnings)
    }
}

fn example_ranges() -> impl Iterator<Item = NamedRange> {
    // The file is built in, and a test shows that it reads.
    let texts: BTreeMap<String, String> = toml::from_str(EXAMPLE_RANGES).unwrap_or_default();
    texts.into_iter().map(|(name, text)| NamedRange {
        name,
        text,
        is_example: true,
    })
}

impl Calculator {
    /// A calculator with the user's settings and named ranges, as the command line has them.
    /// A stored range that cannot be read is an error.
    pub fn from_settings() -> Result<Self> {
        let home = Home::locate();
        let (calculator, warnings) = home.calculator(&home.settings()?);
        match warnings.first() {
            Some(warning) => Err(Error::input(warning)),
            None => Ok(calculator),
        }
    }
}
