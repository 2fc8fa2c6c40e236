//! What a view, the grid editor or a prompt may ask the app to do. They cannot do it themselves.

use super::form::Entry;
use super::overlay::Prompt;
use super::tab::ViewId;
use super::task::{PictureFile, Task};
use crate::range::LineOfPlay;
use crate::tui::form::SpotForm;
use crate::tui::form::TabForm;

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
    /// Moves the focus from the results to the view's main field.
    FocusFields,
    SelectRow(usize),
    /// Selects the player this many rows on.
    StepPlayer(isize),
}
