//! Where a user's files are, and the calculator that they describe.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use etcetera::BaseStrategy;

use super::library::starter_ranges;
use super::settings::Settings;
use super::store::Store;
use crate::error::Result;
use crate::request::{Calculator, Defaults};

/// The folders of the settings and of everything that is saved. They are made when first written to.
#[derive(Clone, Debug)]
pub struct Home {
    settings: PathBuf,
    pub data: PathBuf,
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

    /// A calculator with the settings and the named ranges.
    pub fn calculator(&self, settings: &Settings) -> Calculator {
        Calculator::with(Defaults {
            game: settings.game,
            goal: Some(settings.goal()),
            threads: settings.chosen_threads(),
            orderings: settings.orderings.clone(),
            starters: starter_ranges(),
            ranges: BTreeMap::new(),
            saved_ranges: Some(Arc::new(self.ranges())),
        })
    }
}

impl Calculator {
    /// A calculator with the user's settings and named ranges, as the command line has them.
    /// A saved range is read when it is named, and again once its file has changed.
    pub fn from_settings() -> Result<Self> {
        let home = Home::locate();
        Ok(home.calculator(&home.settings()?))
    }
}
