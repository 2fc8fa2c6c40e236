//! What a view, the grid editor or a prompt may ask the app to do. They cannot do it themselves.

use super::form::{Entry, Form};
use super::overlay::Prompt;
use super::tab::ViewId;
use super::task::{PictureFile, Task};

pub enum AppAction {
    /// Shows a message until the next key.
    Say(String),
    Warn(String),
    Ask(Prompt),
    Start(Task),
    TakePicture(PictureFile),
    /// Replaces the form, as one step of undo.
    SetForm(Form),
    /// Replaces an entry's text as one step of undo, and keeps the old text for Ctrl-R.
    Rewrite(Entry, String),
    Show(ViewId),
    /// Moves the focus from the results to the view's main field.
    FocusFields,
    SelectRow(usize),
    /// Selects the player this many rows on.
    StepPlayer(isize),
}

impl AppAction {
    /// Moves an entry on through its choices, or back with a negative step.
    pub fn step_choice(form: &Form, entry: Entry, step: isize) -> Self {
        Self::Rewrite(entry, form.choice_after(entry, step).to_owned())
    }
}
