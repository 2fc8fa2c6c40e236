//! The forms that users save under a name: spots, and the tables of the Shove tab.

use super::form::{SpotForm, TabForm};
use super::stored::{StoredForms, StoredTable};
use super::tabs::shove;
use crate::config::{Home, Store};
use crate::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Spots,
    Tables,
}

#[derive(Clone)]
pub enum SavedForm {
    Spot(SpotForm),
    Table(TabForm),
}

/// Why a shelf is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListPurpose {
    Open,
    Delete,
}

pub struct ShelfList {
    pub shelf: Shelf,
    pub purpose: ListPurpose,
    /// Each with its name.
    pub forms: Vec<(String, SavedForm)>,
    /// About files that could not be read.
    pub warnings: Vec<String>,
}

impl Shelf {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Spots => "spot",
            Self::Tables => "table",
        }
    }

    pub fn store(self, home: &Home) -> Store {
        match self {
            Self::Spots => home.spots(),
            Self::Tables => home.tables(),
        }
    }

    /// The presets can be opened too, and come after the user's own.
    pub fn list(self, purpose: ListPurpose, home: &Home) -> ShelfList {
        let store = self.store(home);
        let (forms, warnings) = match self {
            Self::Spots => {
                let (spots, warnings) = store.list::<StoredForms>();
                let spots = spots
                    .into_iter()
                    .map(|(name, stored)| (name, SavedForm::Spot(stored.into_spot())));
                (spots.collect(), warnings)
            }
            Self::Tables => {
                let (tables, warnings) = store.list::<StoredTable>();
                let tables = tables
                    .into_iter()
                    .map(|(name, stored)| (name, stored.into_form()));
                let presets = shove::presets()
                    .into_iter()
                    .filter(|_| purpose == ListPurpose::Open);
                (
                    tables
                        .chain(presets)
                        .map(|(name, form)| (name, SavedForm::Table(form)))
                        .collect(),
                    warnings,
                )
            }
        };
        ShelfList {
            shelf: self,
            purpose,
            forms,
            warnings,
        }
    }
}

impl SavedForm {
    pub fn summary(&self) -> String {
        match self {
            Self::Spot(spot) => spot.summary(),
            Self::Table(form) => shove::summary(form),
        }
    }

    /// Returns false when the name is taken and may not be replaced.
    pub fn save(&self, name: &str, may_replace: bool, home: &Home) -> Result<bool> {
        match self {
            Self::Spot(spot) => home
                .spots()
                .save(name, &StoredForms::of_spot(spot), may_replace),
            Self::Table(form) => home
                .tables()
                .save(name, &StoredTable::of(form), may_replace),
        }
    }
}
