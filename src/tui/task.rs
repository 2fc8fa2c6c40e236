//! Work that may touch the disk or take a while. Tasks are done in order, off the event loop.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::form::{Entry, SpotForm};
use super::library::{LibraryChange, LibraryListing, LibraryOutcome};
use super::shelf::{ListPurpose, SavedForm, Shelf, ShelfList};
use super::stored::{SavedState, StoredState};
use super::theme::Paper;
use crate::cards::Card;
use crate::config::{Home, Settings, StateFile};
use crate::error::{Error, Result};
use crate::hands::HandSet;
use crate::range::{RangeStyle, short_text};
use crate::report::Format;
use crate::request::{NamedRange, Update};
use crate::whole_file::{IfTaken, write_whole};
use crate::{Game, input, limits, report};

pub enum Task {
    /// Stores what differs between the state as this app last saved it and as it is now.
    SaveState {
        before: Box<SavedState>,
        now: Box<SavedState>,
    },
    Save(Document, IfExists),
    List(Shelf, ListPurpose),
    Delete(Shelf, String),
    ListLibrary,
    ChangeLibrary {
        change: LibraryChange,
        is_confirmed: bool,
    },
    Compute(Box<dyn FnOnce() -> Result<TaskOutcome> + Send>),
}

impl Task {
    fn compute(work: impl FnOnce() -> Result<TaskOutcome> + Send + 'static) -> Self {
        Self::Compute(Box::new(work))
    }

    pub fn change_library(change: LibraryChange) -> Self {
        Self::ChangeLibrary {
            change,
            is_confirmed: false,
        }
    }

    pub fn copy_report(result: Arc<Update>) -> Self {
        Self::compute(move || {
            Ok(TaskOutcome::Copied(report::to_string(
                &result.report,
                Format::Table,
            )))
        })
    }

    pub fn copy_range(hands: HandSet, style: RangeStyle) -> Self {
        Self::compute(move || short_text(&hands, style).map(TaskOutcome::Copied))
    }

    pub fn open_query(path: PathBuf) -> Self {
        Self::compute(move || {
            input::read_file(&path, limits::QUERY_BYTES).map(TaskOutcome::QueryRead)
        })
    }

    /// Works out which hands of the range in a row of the form make a cut by equity.
    pub fn narrow(
        spot: &SpotForm,
        row: usize,
        narrowed: impl FnOnce() -> Result<Narrowing> + Send + 'static,
    ) -> Self {
        let old = spot.text(Entry::Range(row)).to_owned();
        let board = spot.board_so_far().unwrap_or_default();
        Self::compute(move || {
            let Narrowing { text: new, share } = narrowed()?;
            Ok(TaskOutcome::Narrowed(NarrowedRange {
                row,
                old,
                new,
                share,
                board,
            }))
        })
    }
}

/// Something that the user saves under a name.
pub enum Document {
    Form {
        name: String,
        form: SavedForm,
    },
    Range {
        name: String,
        folder: String,
        range: String,
        game: Game,
    },
    File {
        path: PathBuf,
        /// Called by the task, since writing out a large range takes a while.
        content: Box<dyn Fn() -> Result<String> + Send>,
    },
}

impl Document {
    /// Its name as the user knows it.
    pub fn name(&self) -> String {
        match self {
            Self::Form { name, .. } => name.clone(),
            Self::Range { name, .. } => format!("${name}"),
            Self::File { path, .. } => path.display().to_string(),
        }
    }
}

/// Where a picture of the screen goes, and the background that it has.
pub struct PictureFile {
    pub path: PathBuf,
    pub paper: Paper,
}

/// What to do when a name is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    Ask,
    Replace,
}

/// What the app hears of a task that is done.
pub enum TaskOutcome {
    Message(String),
    Narrowed(NarrowedRange),
    /// Text for the clipboard.
    Copied(String),
    /// The text of a file of queries.
    QueryRead(String),
    Listed(ShelfList),
    Library(LibraryOutcome),
    /// A range was saved under this name.
    RangeNamed(String),
    /// The document was not saved, because its name is in use. Saved spots may depend on it.
    NameTaken {
        document: Document,
        used_by: Vec<String>,
    },
}

/// What is left of a range.
pub struct Narrowing {
    pub text: String,
    /// Its share of the range before.
    pub share: f64,
}

/// New text for a row. It applies only if the row still holds the old text.
pub struct NarrowedRange {
    pub row: usize,
    pub old: String,
    pub new: String,
    /// As in [`Narrowing`].
    pub share: f64,
    /// The board that the equities were for, if its cards were exact.
    pub board: Vec<Card>,
}

pub struct Storage {
    pub home: Home,
    pub settings: Settings,
    pub state_file: StateFile,
}

impl Storage {
    /// Does a task, and gives what the app should hear of it.
    pub fn perform(&self, task: Task) -> Result<Option<TaskOutcome>> {
        let outcome = match task {
            Task::SaveState { before, now } => {
                self.state_file.update(|stored: Option<StoredState>| {
                    let mut state =
                        stored.map_or_else(|| SavedState::clone(&now), SavedState::from);
                    state.take_changes(&before, &now);
                    StoredState::from(&state)
                })?;
                return Ok(None);
            }
            Task::Save(document, if_exists) => match self.save(&document, if_exists)? {
                Some(saved) => saved,
                None => {
                    let used_by = match &document {
                        Document::Range { name, .. } => self.home.spots_using(name),
                        Document::Form { .. } | Document::File { .. } => Vec::new(),
                    };
                    TaskOutcome::NameTaken { document, used_by }
                }
            },
            Task::List(shelf, purpose) => TaskOutcome::Listed(shelf.list(purpose, &self.home)),
            Task::Delete(shelf, name) => {
                shelf.store(&self.home).delete(&name)?;
                TaskOutcome::Message(format!("Deleted {name}"))
            }
            Task::ListLibrary => {
                TaskOutcome::Library(LibraryOutcome::Listed(LibraryListing::of(&self.home)))
            }
            Task::ChangeLibrary {
                change,
                is_confirmed,
            } => TaskOutcome::Library(change.make(
                is_confirmed,
                &self.home,
                &self.home.calculator(&self.settings),
            )?),
            Task::Compute(work) => work()?,
        };
        Ok(Some(outcome))
    }

    /// Returns `None` when the name is taken and may not be replaced.
    fn save(&self, document: &Document, if_exists: IfExists) -> Result<Option<TaskOutcome>> {
        let may_replace = if_exists == IfExists::Replace;
        let outcome = match document {
            Document::Form { name, form } => {
                if !form.save(name, may_replace, &self.home)? {
                    return Ok(None);
                }
                TaskOutcome::Message(format!("Saved as {name}; l on the results opens it"))
            }
            Document::Range {
                name,
                folder,
                range,
                game,
            } => {
                let calculator = self.home.calculator(&self.settings);
                let range = NamedRange {
                    folder: folder.clone(),
                    ..calculator.range_to_save(name, range, *game)?
                };
                if !self.home.save_range(&range, may_replace)? {
                    return Ok(None);
                }
                TaskOutcome::RangeNamed(name.clone())
            }
            Document::File { path, content } => {
                if !write_file(path, &content()?, if_exists)? {
                    return Ok(None);
                }
                let full_path = std::path::absolute(path).unwrap_or_else(|_| path.clone());
                TaskOutcome::Message(format!("Wrote {}", full_path.display()))
            }
        };
        Ok(Some(outcome))
    }
}

/// Returns false when the file exists and may not be replaced.
fn write_file(path: &Path, content: &str, if_exists: IfExists) -> Result<bool> {
    let if_taken = match if_exists {
        IfExists::Ask => IfTaken::Keep,
        IfExists::Replace => IfTaken::Replace,
    };
    write_whole(path, content.as_bytes(), if_taken)
        .map_err(|cause| Error::system(format!("cannot write {}: {cause}", path.display())))
}
