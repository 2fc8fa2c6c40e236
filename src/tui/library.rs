//! What the app asks of the library of ranges on the disk. The overlay that browses it is `overlay::library`.

use std::path::PathBuf;

use crate::config::{Home, Import, Imported, LISTED_CHARACTERS, split_path};
use crate::error::Result;
use crate::game::Game;
use crate::request::{Calculator, NamedRange};
use crate::text;

pub enum LibraryChange {
    Delete(String),
    /// From a name, to a path such as `Opens/BTN`.
    Move(String, String),
    Import(PathBuf, Game),
}

pub struct LibraryListing {
    /// The text of each is cut short.
    pub ranges: Vec<NamedRange>,
    /// What has just been done.
    pub message: Option<String>,
    pub warnings: Vec<String>,
}

pub enum LibraryOutcome {
    Listed(LibraryListing),
    /// Nothing has been changed.
    Asks {
        change: LibraryChange,
        question: String,
        consequence: String,
    },
}

impl LibraryListing {
    pub fn of(home: &Home) -> Self {
        let mut listing = Self {
            ranges: Vec::new(),
            message: None,
            warnings: Vec::new(),
        };
        for range in home.library() {
            match range {
                Ok(range) => listing.ranges.push(NamedRange {
                    text: text::shortened(&range.text, LISTED_CHARACTERS).into(),
                    ..range
                }),
                Err(error) => listing.warnings.push(error.to_string()),
            }
        }
        listing
    }
}

impl LibraryChange {
    /// Until it is confirmed, a change that would lose a range or break a spot only asks.
    pub fn make(
        self,
        is_confirmed: bool,
        home: &Home,
        calculator: &Calculator,
    ) -> Result<LibraryOutcome> {
        let users_of = |name: &str| match &home.users_of(name)[..] {
            [] => String::new(),
            users => format!("it is used by {}", text::some_of(users)),
        };
        let asks = |change, question, consequence| {
            Ok(LibraryOutcome::Asks {
                change,
                question,
                consequence,
            })
        };

        let mut imported = Imported::default();
        let message = match &self {
            Self::Delete(name) if !is_confirmed => {
                let (question, users) = (format!("Delete ${name}?"), users_of(name));
                return asks(self, question, users);
            }
            Self::Delete(name) => {
                home.ranges().delete(name)?;
                format!("Deleted ${name}")
            }
            Self::Move(name, path) => {
                let new_name = NamedRange::checked_name(split_path(path).1)?;
                if !is_confirmed && !new_name.eq_ignore_ascii_case(name) {
                    let (question, users) = (format!("Rename ${name}?"), users_of(name));
                    if !users.is_empty() {
                        return asks(self, question, users);
                    }
                }
                home.move_range(name, path)?;
                format!("${name} is now {path}")
            }
            Self::Import(path, game) => {
                Import {
                    path,
                    game: *game,
                    replace: is_confirmed,
                    calculator,
                }
                .save_in(home, &mut imported)?;
                if !imported.taken.is_empty() {
                    return asks(
                        self,
                        "Replace ranges of the same names?".to_owned(),
                        text::some_of(&imported.taken),
                    );
                }
                let names: Vec<String> = imported
                    .ranges
                    .iter()
                    .map(|range| format!("${}", range.name))
                    .collect();
                format!(
                    "Imported {}: {}",
                    text::counted(names.len() as u64, "range"),
                    text::some_of(&names)
                )
            }
        };
        let mut listing = LibraryListing::of(home);
        listing.message = Some(message);
        listing.warnings.extend(imported.warnings);
        Ok(LibraryOutcome::Listed(listing))
    }
}
