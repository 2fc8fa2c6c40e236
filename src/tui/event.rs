//! What goes into the app, and what comes out for the runtime to do.

use crossterm::event::KeyEvent;
use ratatui::layout::Size;

use super::job::{JobOrder, JobUpdate};
use super::task::{PictureFile, Task, TaskOutcome};
use crate::error::Result;

pub enum AppEvent {
    Key(KeyEvent),
    Paste(String),
    Job(Box<JobUpdate>),
    TaskDone(Result<TaskOutcome>),
    /// The size of the window, when the app opens and whenever it may have changed.
    Window(Size),
    /// The runs should start afresh, since a file that they read has changed.
    Reload,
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
