//! The form as it is being edited: where the focus is, the text cursor, and the selected player.
//!
//! After any change these agree with the form. The focus is on a field that is shown, the input
//! holds that field's text, and the selected row exists.
//!
//! Under the players is the row where typing adds one. It is `Entry::Range(form.rows())`.

use crossterm::event::KeyEvent;
use tui_input::{Input, InputRequest};

use super::completion::word_at_cursor;
use super::grid::GridEditor;
use super::rows::{RowPlace, WrappedText, cursor_byte};
use crate::cards::is_blank;
use crate::limits;
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, FieldContext, FieldLayout, FieldRow, Forms, SpotForm};
use crate::tui::keys::{GridCommand, edit_line};
use crate::tui::motion::{cycled, last_index, step_around};
use crate::tui::runs::{Outdated, SpotReadings};

/// In a field, keys are text. On the results, letters are commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Field(Entry),
    Results,
}

impl Focus {
    pub fn entry(self) -> Option<Entry> {
        match self {
            Self::Field(entry) => Some(entry),
            Self::Results => None,
        }
    }
}

pub struct FormEditor {
    forms: Forms,
    history: UndoHistory,
    /// The fields that the current view shows.
    layout: FieldLayout,
    focus: Focus,
    /// The text and cursor of the field that has the focus, or last had it.
    input: Input,
    selected_row: usize,
    /// The entry that is being typed in. A run of keys in it is one step of undo.
    typing: Option<Entry>,
    /// The grid of the selected range, while it is open.
    grid: Option<GridEditor>,
}

impl FormEditor {
    /// Starts with the focus on the main field.
    pub fn new(forms: Forms, layout: FieldLayout) -> Self {
        let mut editor = Self {
            forms,
            history: UndoHistory::default(),
            layout,
            focus: Focus::Field(layout.main_entry(0)),
            input: Input::default(),
            selected_row: 0,
            typing: None,
            grid: None,
        };
        editor.settle();
        editor
    }

    pub fn forms(&self) -> &Forms {
        &self.forms
    }

    pub fn spot(&self) -> &SpotForm {
        &self.forms.spot
    }

    pub fn layout(&self) -> FieldLayout {
        self.layout
    }

    pub fn focus(&self) -> Focus {
        self.focus
    }

    pub fn input(&self) -> &Input {
        &self.input
    }

    pub fn selected_row(&self) -> usize {
        self.selected_row
    }

    pub fn typing(&self) -> Option<Entry> {
        self.typing
    }

    pub fn grid(&self) -> Option<&GridEditor> {
        self.grid.as_ref()
    }

    /// The fields on the screen, in the order of the Tab key.
    pub fn entries(&self) -> Vec<Entry> {
        self.layout.entries(self.field_context())
    }

    pub fn field_rows(&self) -> Vec<FieldRow> {
        (self.layout.rows)(self.field_context())
    }

    fn field_context(&self) -> FieldContext<'_> {
        FieldContext {
            forms: &self.forms,
            focused: self.focus.entry(),
        }
    }

    pub fn shows(&self, entry: Entry) -> bool {
        self.entries().contains(&entry)
    }

    /// The players, and the row that adds one or holds the pot.
    pub fn player_rows(&self) -> usize {
        let has_last_row =
            self.shows(Entry::Range(self.forms.spot.rows())) || self.shows(Entry::POT);
        self.forms.spot.rows() + usize::from(has_last_row)
    }

    /// The field that the view is most about.
    pub fn main_entry(&self) -> Entry {
        self.layout.main_entry(self.selected_row)
    }

    /// Where Tab, or with a negative step Shift-Tab, leads.
    pub fn focus_after(&self, step: isize) -> Focus {
        // From the results, the field that is most likely wanted comes first.
        if self.focus == Focus::Results && step > 0 {
            return Focus::Field(self.main_entry());
        }
        let mut stops: Vec<Focus> = self.entries().into_iter().map(Focus::Field).collect();
        stops.push(Focus::Results);
        cycled(&stops, self.focus, step)
    }

    /// The word that ends at the text cursor. It is empty on the results.
    pub fn word(&self) -> String {
        match self.focus {
            Focus::Field(entry) => word_at_cursor(entry, &self.input),
            Focus::Results => String::new(),
        }
    }

    /// Whether the text cursor is at the end of its line.
    pub fn is_cursor_at_end(&self) -> bool {
        let next = self.input.value().chars().nth(self.input.cursor());
        next.is_none_or(|next| next == '\n')
    }

    pub fn text_before_cursor(&self) -> &str {
        &self.input.value()[..cursor_byte(&self.input)]
    }

    /// Moves the text cursor in a field of several rows, and says whether it has such a row.
    pub fn move_among_rows(
        &mut self,
        width: u16,
        to: impl FnOnce(RowPlace) -> Option<RowPlace>,
    ) -> bool {
        let text = self.input.value();
        let wrapped = WrappedText::new(text, width);
        let place = to(wrapped.place_of(cursor_byte(&self.input)));
        let Some(byte) = place.and_then(|place| wrapped.byte_at(place)) else {
            return false;
        };
        let cursor = text[..byte].chars().count();
        self.input.handle(InputRequest::SetCursor(cursor));
        true
    }

    pub fn show_fields(&mut self, layout: FieldLayout) {
        self.layout = layout;
        self.settle();
    }

    /// Moves the focus. A player's row that is left empty goes away.
    pub fn focus_on(&mut self, mut focus: Focus) -> Outdated {
        let mut outdated = Outdated::Nothing;
        if focus != self.focus
            && let Some(emptied) = self.emptied_row()
        {
            self.forms.spot.remove_row(emptied);
            outdated = Outdated::Results;
            if let Focus::Field(Entry::Range(row)) = &mut focus
                && *row > emptied
            {
                *row -= 1;
            }
        }

        self.focus = focus;
        self.typing = None;
        self.settle();
        outdated
    }

    /// The focused row, if its player has no range. The grid may be about to fill it, though.
    fn emptied_row(&self) -> Option<usize> {
        let Focus::Field(entry @ Entry::Range(row)) = self.focus else {
            return None;
        };
        let is_emptied = row < self.forms.spot.rows() && is_blank(self.forms.text(entry));
        (is_emptied && self.grid.is_none()).then_some(row)
    }

    pub fn select_row(&mut self, row: usize) {
        self.selected_row = row;
    }

    /// Selects the player this many rows on, and returns where the focus should follow to.
    pub fn step_selection(&mut self, step: isize) -> Focus {
        self.selected_row = step_around(self.selected_row, step, self.forms.spot.rows());
        match self.focus {
            Focus::Field(Entry::Range(_)) => Focus::Field(Entry::Range(self.selected_row)),
            elsewhere => elsewhere,
        }
    }

    /// Replaces the form, as one step of undo.
    pub fn set_forms(&mut self, forms: Forms) -> Outdated {
        self.typing = None;
        let outdated = self.record(forms);
        self.settle();
        outdated
    }

    /// Puts a form one undo away, as if it had just been replaced by the current one.
    pub fn offer_undo_to(&mut self, earlier: Forms) {
        if earlier != self.forms {
            self.history.add_step(earlier);
        }
    }

    /// Undoes or redoes a step. Returns `None` when there is none.
    pub fn travel(&mut self, direction: UndoDirection) -> Option<Outdated> {
        let forms = self.history.travel(direction, &self.forms)?;
        let outdated = Outdated::by_change(&self.forms.spot, &forms.spot);
        self.forms = forms;
        self.typing = None;
        self.settle();
        Some(outdated)
    }

    /// Takes a key in the focused text field.
    pub fn type_key(&mut self, key: KeyEvent) -> Outdated {
        if !edit_line(&mut self.input, key) {
            return Outdated::Nothing;
        }
        let outdated = self.commit_input();
        self.typing = self.focus.entry();
        outdated
    }

    /// Puts text in at the cursor, as one step of undo.
    pub fn insert(&mut self, text: &str) -> Outdated {
        self.replace_before_cursor(0, text)
    }

    /// Puts a name in place of the word at the cursor, as one step of undo.
    pub fn complete_word(&mut self, name: &str) -> Outdated {
        self.replace_before_cursor(self.word().chars().count(), name)
    }

    fn replace_before_cursor(&mut self, characters: usize, text: &str) -> Outdated {
        let cursor = self.input.cursor();
        let start = cursor - characters;
        let before = self.input.value().chars().take(start);
        let after = self.input.value().chars().skip(cursor);
        let joined = before.chain(text.chars()).chain(after).collect();

        self.input = Input::new(joined).with_cursor(start + text.chars().count());
        self.typing = None;
        self.commit_input()
    }

    /// Copies the input into the form, and leaves the text cursor where it is.
    fn commit_input(&mut self) -> Outdated {
        let Focus::Field(entry) = self.focus else {
            return Outdated::Nothing;
        };
        let outdated = self.record(self.forms.with(entry, self.input.value()));
        if let Entry::Range(row) = entry {
            self.selected_row = row.min(last_index(self.forms.spot.rows()));
        }
        outdated
    }

    fn record(&mut self, forms: Forms) -> Outdated {
        if forms == self.forms {
            return Outdated::Nothing;
        }
        let before = std::mem::replace(&mut self.forms, forms);
        let outdated = Outdated::by_change(&before.spot, &self.forms.spot);
        if self.typing.map(Focus::Field) == Some(self.focus) {
            self.history.continue_step();
        } else {
            self.history.add_step(before);
        }
        outdated
    }

    /// Makes the focus, the input and the selection agree with the form.
    fn settle(&mut self) {
        if let Focus::Field(entry) = self.focus {
            let entry = self.nearest_shown(entry);
            self.focus = Focus::Field(entry);
            self.input = Input::new(self.forms.text(entry).to_owned());
            if let Entry::Range(row) | Entry::Stack(row) = entry {
                self.selected_row = row;
            }
        }

        // The grid may be open on the row that adds a player.
        let last_selectable = match self.grid {
            Some(_) => self.forms.spot.rows(),
            None => last_index(self.forms.spot.rows()),
        };
        self.selected_row = self.selected_row.min(last_selectable);
    }

    fn nearest_shown(&self, entry: Entry) -> Entry {
        match entry {
            Entry::Range(row) if self.layout.has_players() => {
                let last_row = self.forms.spot.rows().min(limits::PLAYERS - 1);
                Entry::Range(row.min(last_row))
            }
            _ if self.entries().contains(&entry) => entry,
            _ => self.main_entry(),
        }
    }

    /// Opens the grid on the focused range, or else on the selected one.
    pub fn open_grid(&mut self) {
        self.grid = Some(GridEditor::default());
        if let Focus::Field(Entry::Range(row)) = self.focus {
            self.selected_row = row;
        }
    }

    pub fn close_grid(&mut self) {
        self.grid = None;
    }

    pub fn grid_mut(&mut self) -> Option<&mut GridEditor> {
        self.grid.as_mut()
    }

    /// Brings an open grid up to date with the selected range, or closes it if the game has none.
    pub fn sync_grid(&mut self, readings: &SpotReadings) {
        let Some(grid) = &mut self.grid else {
            return;
        };
        if self.forms.spot.game().has_grid() {
            grid.follow_text(&self.forms.spot, self.selected_row, readings);
        } else {
            self.close_grid();
        }
    }

    pub fn perform_in_grid(&mut self, command: GridCommand) -> Option<AppAction> {
        let grid = self.grid.as_mut()?;
        grid.perform(command, self.selected_row)
    }

    pub fn weigh_in_grid(&mut self, weight: f64) -> Option<AppAction> {
        let grid = self.grid.as_mut()?;
        Some(grid.weigh_at_cursor(weight, self.selected_row))
    }
}

/// Steps that can be undone. Older ones are dropped.
const MAX_STEPS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoDirection {
    Undo,
    Redo,
}

#[derive(Default)]
pub struct UndoHistory {
    /// In both lists, the form nearest to the present is last.
    earlier: Vec<Forms>,
    later: Vec<Forms>,
}

impl UndoHistory {
    /// Notes a change that is a step of its own.
    pub fn add_step(&mut self, before: Forms) {
        self.later.clear();
        self.earlier.push(before);
        if self.earlier.len() > MAX_STEPS {
            self.earlier.remove(0);
        }
    }

    /// Notes a change that is undone together with the last one, as the letters of a word are.
    pub fn continue_step(&mut self) {
        self.later.clear();
    }

    /// The form one step away from the current one, if there is any.
    pub fn travel(&mut self, direction: UndoDirection, current: &Forms) -> Option<Forms> {
        let (from, to) = match direction {
            UndoDirection::Undo => (&mut self.earlier, &mut self.later),
            UndoDirection::Redo => (&mut self.later, &mut self.earlier),
        };
        let form = from.pop()?;
        to.push(current.clone());
        Some(form)
    }
}
