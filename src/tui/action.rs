//! What a view or a prompt may ask the app to do, what goes into the app, and what comes out for the runtime.

use crossterm::event::KeyEvent;
use ratatui::layout::Size;

use super::form::{Entry, SpotForm, TabForm};
use super::job::{JobOrder, JobUpdate};
use super::overlay::Prompt;
use super::tab::ViewId;
use super::task::{PictureFile, Task, TaskOutcome};
use crate::engine::Decision;
use crate::error::Result;
use crate::range::{GridCell, LineOfPlay};

pub enum AppAction {
    /// Shows a message until the next key.
    Say(String),
    Warn(String),
    Ask(Prompt),
    Start(Task),
    TakePicture(PictureFile),
    /// Replaces the spot, as one step of undo.
    SetSpot(SpotForm),
    /// Replaces the current tab's own form, likewise.
    SetForm(TabForm),
    /// Gives a row's range other filters, or hands that were painted on the grid. Such an edit is one
    /// of many small ones, so the old text is not kept for Ctrl-R.
    SetLine(usize, LineOfPlay),
    /// Moves an entry on through its choices, or back with a negative step.
    StepChoice(Entry, isize),
    /// Replaces an entry's text as one step of undo, and keeps the old text for Ctrl-R.
    Rewrite(Entry, String),
    Show(ViewId),
    /// Takes the Shove tab's chart, which must be showing, to a seat's turn and a hand.
    ShowTurn(Decision, Option<GridCell>),
    /// Moves the focus from the results to the view's main field.
    FocusFields,
    Focus(Entry),
    SelectRow(usize),
    /// Selects the player this many rows on.
    StepPlayer(isize),
}

pub enum AppEvent {
    Key(KeyEvent),
    Paste(String),
    Job(Box<JobUpdate>),
    TaskDone(Result<TaskOutcome>),
    /// The size of the window, when the app opens and whenever it may have changed.
    Window(Size),
    /// The runs should start again, since a file that they read has changed.
    Reload,
    /// It is time for the next step of a sample that is being played.
    Tick,
}

pub enum AppEffect {
    Job(JobOrder),
    Task(Task),
    /// Draws the screen into a file.
    Picture(PictureFile),
    /// Puts text on the clipboard.
    Copy(String),
    Redraw,
    Suspend,
    Quit,
}
