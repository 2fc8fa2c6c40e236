//! Work that may touch the disk or take a while. Tasks are done in order, off the event loop.

use std::path::PathBuf;
use std::sync::Arc;

use super::form::{Entry, Form};
use super::saved_state::SavedState;
use super::theme::Paper;
use crate::analysis::{Calculator, Report};
use crate::error::Result;
use crate::hands::HandSet;
use crate::range::{RangeStyle, short_text};
use crate::report::{self, Format};

pub enum Task {
    SaveState(SavedState),
    Save(Document, IfExists),
    ListSpots(SpotPurpose),
    DeleteSpot(String),
    Compute(Box<dyn FnOnce() -> Result<TaskOutcome> + Send>),
}

impl Task {
    fn compute(work: impl FnOnce() -> Result<TaskOutcome> + Send + 'static) -> Self {
        Self::Compute(Box::new(work))
    }

    pub fn copy_report(report: Arc<Report>) -> Self {
        Self::compute(move || {
            Ok(TaskOutcome::Copied(report::to_string(
                &report,
                Format::Table,
            )))
        })
    }

    pub fn copy_range(hands: HandSet, style: RangeStyle) -> Self {
        Self::compute(move || short_text(&hands, style).map(TaskOutcome::Copied))
    }

    /// Works out a narrower text for the range in a row of the form.
    pub fn narrow<N: Into<Narrowing>>(
        form: &Form,
        row: usize,
        narrowed: impl FnOnce() -> Result<N> + Send + 'static,
    ) -> Self {
        let entry = Entry::Range(row);
        let old = form.text(entry).to_owned();
        Self::compute(move || {
            let Narrowing { text: new, share } = narrowed()?.into();
            Ok(TaskOutcome::Narrowed(NarrowedRange {
                entry,
                old,
                new,
                share,
            }))
        })
    }
}

/// Something that the user saves under a name.
pub enum Document {
    Spot {
        name: String,
        form: Form,
    },
    Range {
        name: String,
        range: String,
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
    Spots(SpotList),
    /// A range was saved under a name, and this calculator knows it.
    RangeNamed {
        name: String,
        calculator: Arc<Calculator>,
    },
    /// The document was not saved, because its name is in use.
    NameTaken(Document),
}

/// What is left of a range.
pub struct Narrowing {
    pub text: String,
    /// Its share of the range before, where that is known.
    pub share: Option<f64>,
}

impl From<String> for Narrowing {
    fn from(text: String) -> Self {
        Self { text, share: None }
    }
}

/// New text for an entry. It applies only if the entry still holds the old text.
pub struct NarrowedRange {
    pub entry: Entry,
    pub old: String,
    pub new: String,
    /// As in [`Narrowing`].
    pub share: Option<f64>,
}

pub struct SpotList {
    pub purpose: SpotPurpose,
    /// Each spot with its name.
    pub spots: Vec<(String, Form)>,
    /// About files that could not be read.
    pub warnings: Vec<String>,
}
