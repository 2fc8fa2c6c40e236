//! What goes into the app, and what comes out for the runtime to do.

use crossterm::event::KeyEvent;

use super::job::{JobOrder, JobUpdate};
use super::task::{Task, TaskOutcome};
use crate::error::Result;

pub enum AppEvent {
    Key(KeyEvent),
    Paste(String),
    Job(Box<JobUpdate>),
    TaskDone(Result<TaskOutcome>),
    /// The runs should start afresh: the app has just opened, or a file that they read has changed.
    Reload,
}

pub enum AppEffect {
    Job(JobOrder),
    Task(Task),
    /// Puts text on the clipboard.
    Copy(String),
    Redraw,
    Suspend,
    Quit,
}
