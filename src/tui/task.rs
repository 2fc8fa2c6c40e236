//! Work that may touch the disk or take a while. Tasks are done in order, off the event loop.

use std::path::PathBuf;
use std::sync::Arc;

use super::form::{Entry, SpotForm};
use super::saved_state::SavedState;
use super::theme::Paper;
use crate::cards::Card;
use crate::error::Result;
use crate::hands::HandSet;
use crate::range::{RangeStyle, short_text};
use crate::report::{self, Format};
use crate::request::Update;
use crate::{Game, input, limits};

pub enum Task {
    /// Stores what differs between the state as this app last saved it and as it is now.
    SaveState {
        before: Box<SavedState>,
        now: Box<SavedState>,
    },
    Save(Document, IfExists),
    ListSpots(SpotPurpose),
    DeleteSpot(String),
    Compute(Box<dyn FnOnce() -> Result<TaskOutcome> + Send>),
}

impl Task {
    fn compute(work: impl FnOnce() -> Result<TaskOutcome> + Send + 'static) -> Self {
        Self::Compute(Box::new(work))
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
    Spot {
        name: String,
        spot: SpotForm,
    },
    Range {
        name: String,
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
            Self::Spot { name, .. } => name.clone(),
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

/// Why the saved spots are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpotPurpose {
    Open,
    Delete,
}

/// What the app hears of a task that is done.
pub enum TaskOutcome {
    Message(String),
    Narrowed(NarrowedRange),
    /// Text for the clipboard.
    Copied(String),
    /// The text of a file of queries.
    QueryRead(String),
    Spots(SpotList),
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

pub struct SpotList {
    pub purpose: SpotPurpose,
    /// Each spot with its name.
    pub spots: Vec<(String, SpotForm)>,
    /// About files that could not be read.
    pub warnings: Vec<String>,
}
