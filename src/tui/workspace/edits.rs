//! Moving the focus, changing the form, and the grid editor.

use crossterm::event::KeyEvent;

use super::Workspace;
use crate::error::Result;
use crate::range::LineOfPlay;
use crate::tui::action::AppAction;
use crate::tui::editing::rows::RowPlace;
use crate::tui::editing::{Focus, GridEditor, UndoDirection};
use crate::tui::form::Entry;
use crate::tui::form::Forms;
use crate::tui::form::SpotForm;
use crate::tui::keys::GridCommand;
use crate::tui::motion::Motion;
use crate::tui::panes::query_width;
use crate::tui::runs::Outdated;
use crate::tui::tab::ViewId;
use crate::tui::tabs::ViewInput;

/// Moving the focus and the cursors.
impl Workspace {
    /// The text of the field that is left is kept for Ctrl-R.
    pub fn focus_on(&mut self, focus: Focus) {
        // A zoomed pane hides the fields.
        self.is_zoomed &= focus == Focus::Results;
        self.remember_focused();
        let outdated = self.editor.focus_on(focus);
        self.follow_edit(outdated);
    }

    pub fn focus_main_field(&mut self) {
        self.focus_on(Focus::Field(self.editor.main_entry()));
    }

    pub fn step_focus(&mut self, step: isize) {
        self.focus_on(self.editor.focus_after(step));
    }

    /// Moves among the fields, in the grid editor or in the view, whichever has the focus.
    pub fn move_cursor(&mut self, motion: Motion) -> Result<Vec<AppAction>> {
        let to_other_row = |place: RowPlace| {
            Some(RowPlace {
                row: place.row.checked_add_signed(motion.down)?,
                ..place
            })
        };
        if self.move_in_query(to_other_row) {
            return Ok(Vec::new());
        }
        if let Focus::Field(entry) = self.editor.focus() {
            let is_at_top = entry == self.editor.entries()[0];
            if motion.down >= 0 || !is_at_top {
                self.step_focus(motion.down.signum());
            }
        } else if let Some(grid) = self.editor.grid_mut() {
            grid.move_by(motion);
        } else {
            return self.send_to_view(ViewInput::Move(motion));
        }
        Ok(Vec::new())
    }

    /// Moves the cursor in the editor of a query, if that has the focus and has such a row.
    pub fn move_in_query(&mut self, to: impl FnOnce(RowPlace) -> Option<RowPlace>) -> bool {
        let is_in_query = self.editor.focus().entry().is_some_and(Entry::is_query);
        is_in_query
            && self
                .editor
                .move_among_rows(query_width(self.window.width), to)
    }

    /// Goes out by one level: from a field to the results, from suits or a block to the grid, out of
    /// the grid, or out of a zoom.
    pub fn go_back(&mut self) {
        if self.editor.focus() == Focus::Results {
            if self.editor.grid_mut().is_some_and(GridEditor::go_back) {
                return;
            }
            self.editor.close_grid();
            self.is_zoomed = false;
            self.pace = None;
        }
        self.focus_on(Focus::Results);
    }

    pub fn toggle_zoom(&mut self) {
        self.focus_on(Focus::Results);
        self.is_zoomed = !self.is_zoomed;
    }

    pub fn select_row(&mut self, row: usize) {
        self.editor.select_row(row);
    }

    /// Selects the player this many rows on, if the tab has players.
    pub fn step_player(&mut self, step: isize) {
        if self.tab().has_spot() {
            let focus = self.editor.step_selection(step);
            self.focus_on(focus);
        }
    }
}

/// Changing the form.
impl Workspace {
    /// Replaces the forms as one step of undo, and keeps the texts that they lose for Ctrl-R.
    pub fn set_forms(&mut self, forms: Forms) {
        self.recalled.remember_replaced(self.editor.forms(), &forms);
        let outdated = self.editor.set_forms(forms);
        self.follow_edit(outdated);
    }

    pub fn change_forms(&mut self, change: impl FnOnce(&mut Forms)) {
        let mut forms = self.forms().clone();
        change(&mut forms);
        self.set_forms(forms);
    }

    pub fn change_spot(&mut self, change: impl FnOnce(&mut SpotForm)) {
        self.change_forms(|forms| change(&mut forms.spot));
    }

    pub fn rewrite(&mut self, entry: Entry, text: &str) {
        self.change_forms(|forms| forms.set(entry, text));
    }

    /// One step of undo too, but not worth recalling: a range is ticked and painted in many such steps.
    pub fn set_line(&mut self, row: usize, line: LineOfPlay) {
        let mut forms = self.forms().clone();
        forms.spot.set_line(row, line);
        let outdated = self.editor.set_forms(forms);
        self.follow_edit(outdated);
    }

    pub fn offer_undo_to(&mut self, earlier: Forms) {
        self.recalled
            .remember_replaced(&earlier, self.editor.forms());
        self.editor.offer_undo_to(earlier);
    }

    /// Undoes or redoes a step, and returns whether there was one.
    pub fn travel(&mut self, direction: UndoDirection) -> bool {
        let Some(outdated) = self.editor.travel(direction) else {
            return false;
        };
        self.follow_edit(outdated);
        true
    }

    // The grid follows these three edits of the text when its new reading arrives.

    pub fn type_key(&mut self, key: KeyEvent) {
        let outdated = self.editor.type_key(key);
        self.follow_typing(outdated);
    }

    pub fn insert(&mut self, text: &str) {
        let outdated = self.editor.insert(text);
        self.follow_typing(outdated);
    }

    pub fn complete_word(&mut self, name: &str) {
        let outdated = self.editor.complete_word(name);
        self.follow_typing(outdated);
    }

    fn follow_typing(&mut self, outdated: Outdated) {
        self.runs.discard(outdated);
        // Whoever types a query wants its answers. The two views have the same fields, so the cursor stays.
        if self.current == ViewId::Examples {
            self.current = ViewId::Answers;
            self.last_views.insert(self.tab(), self.current);
        }
    }

    pub fn remember_focused(&mut self) {
        if let Focus::Field(entry) = self.editor.focus() {
            self.remember(entry);
        }
    }

    /// Keeps an entry's text for Ctrl-R, unless it is faulty. A query is worth mending.
    pub fn remember(&mut self, entry: Entry) {
        if entry.is_query() || self.error_in(entry).is_none() {
            self.recalled
                .remember(entry, self.editor.forms().text(entry));
        }
    }

    fn follow_edit(&mut self, outdated: Outdated) {
        self.runs.discard(outdated);
        self.sync_grid();
    }
}

/// The grid editor.
impl Workspace {
    /// Opens or closes the grid editor. If it cannot open, the action says why.
    pub fn toggle_grid(&mut self) -> Option<AppAction> {
        if self.editor.grid().is_some() {
            self.editor.close_grid();
            return None;
        }
        if !self.spot().game().has_grid() {
            let reason = "The grid is for hold'em; Ctrl-T shows how to write other games' ranges";
            return Some(AppAction::Say(reason.to_owned()));
        }
        if self.forms().is_set(Entry::SYNTAX) {
            let reason = "The grid writes shorthand, so choose the syntax auto first";
            return Some(AppAction::Say(reason.to_owned()));
        }
        self.editor.open_grid();
        self.focus_on(Focus::Results);
        None
    }

    pub fn perform_in_grid(&mut self, command: GridCommand) -> Option<AppAction> {
        self.editor.perform_in_grid(command)
    }

    pub fn weigh_in_grid(&mut self, weight: f64) -> Option<AppAction> {
        self.editor.weigh_in_grid(weight)
    }

    pub(super) fn sync_grid(&mut self) {
        self.editor.sync_grid(self.runs.readings());
    }
}
