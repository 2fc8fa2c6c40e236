//! Where a user's files are, and the calculator that they describe.

use std::collections::BTreeMap;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::{Settings, Store};
use crate::analysis::{Calculator, Defaults, NamedRange};
use crate::error::Result;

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
        match (
            std::env::var_os("FLOPWISE_HOME").filter(|folder| !folder.is_empty()),
            etcetera::choose_base_strategy(),
        ) {
            (Some(folder), _) => Self::at(folder.into()),
            (None, Ok(base)) => Self {
                settings: base.config_dir().join("flopwise"),
                data: base.data_dir().join("flopwise"),
            },
            (None, Err(_)) => Self::at(".flopwise".into()),
        }
    }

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

    pub fn save_range(&self, name: &str, range: &str, replace: bool) -> Result<bool> {
        self.ranges().save(
            &NamedRange::checked_name(name)?,
            &StoredRange {
                range: range.to_owned(),
            },
            replace,
        )
    }

    /// A calculator with the settings and named ranges, and a warning for each stored range that cannot be read.
    pub fn calculator(&self, settings: &Settings) -> (Calculator, Vec<String>) {
        let examples: BTreeMap<String, String> =
            toml::from_str(include_str!("../../config/ranges.toml")).unwrap_or_default();
        let (stored, warnings) = self.ranges().list::<StoredRange>();
        let examples = examples.into_iter().map(|(name, text)| NamedRange {
            name,
            text,
            is_example: true,
        });
        let stored = stored.into_iter().map(|(name, stored)| NamedRange {
            name,
            text: stored.range,
            is_example: false,
        });
        let defaults = Defaults {
            game: settings.game,
            goal: Some(settings.goal()),
            threads: Some(settings.threads).filter(|&threads| threads > 0),
            orderings: settings.orderings.clone(),
            ranges: examples
                .chain(stored)
                .map(|named| (named.name.to_ascii_lowercase(), named))
                .collect(),
        };
        (Calculator::with(defaults), warnings)
    }
}

impl Calculator {
    /// A calculator with the user's settings and named ranges, as the command line has them.
    /// A stored range that cannot be read is an error.
    pub fn from_settings() -> Result<Self> {
        let home = Home::locate();
        let (calculator, warnings) = home.calculator(&home.settings()?);
        warnings
            .first()
            .map_or(Ok(calculator), |warning| Err(crate::Error::input(warning)))
    }
}
