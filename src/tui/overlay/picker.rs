//! A list to pick from, which typing narrows.

use crossterm::event::KeyEvent;
use tui_input::Input;

use super::append;
use crate::tui::form::Entry;
use crate::tui::keys::{AppCommand, edit_line};
use crate::tui::motion::step_within;
use crate::tui::shelf::SavedForm;
use crate::tui::task::Task;

/// What picking an item does.
pub enum Picked {
    Command(AppCommand),
    /// Gives the entry this text.
    Text(Entry, String),
    /// Completes the word at the cursor to this name.
    Name(String),
    /// Opens this spot or table.
    Form(SavedForm),
    Task(Task),
    /// Opens the deck for this entry.
    Deck(Entry),
    Nothing,
}

pub struct PickerItem {
    pub label: String,
    /// Shown at the right, and searched like the label.
    pub hint: String,
    /// Searched too, but not shown.
    other_names: &'static [&'static str],
    picked: Picked,
}

impl PickerItem {
    pub fn new(label: impl Into<String>, hint: impl Into<String>, picked: Picked) -> Self {
        Self {
            label: label.into(),
            hint: hint.into(),
            other_names: &[],
            picked,
        }
    }

    pub fn also_called(self, other_names: &'static [&'static str]) -> Self {
        Self {
            other_names,
            ..self
        }
    }

    /// Whether the item holds every word of a query, which is in lower case.
    fn holds(&self, query: &str) -> bool {
        let text = format!("{} {}", self.label, self.hint).to_lowercase();
        let holds = |word| {
            text.contains(word) || self.other_names.iter().any(|name| name.starts_with(word))
        };
        query.split_whitespace().all(holds)
    }
}

pub struct Picker {
    title: String,
    items: Vec<PickerItem>,
    query: Input,
    /// The cursor's place among the items that match.
    cursor: usize,
}

impl Picker {
    pub fn new(title: impl Into<String>, items: Vec<PickerItem>) -> Self {
        Self {
            title: title.into(),
            items,
            query: Input::default(),
            cursor: 0,
        }
    }

    pub fn starting_at(self, cursor: usize) -> Self {
        Self { cursor, ..self }
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn query(&self) -> &Input {
        &self.query
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The number of items, whether or not they match.
    pub fn size(&self) -> usize {
        self.items.len()
    }

    /// The items that hold every word typed. Those that start with the query come first.
    pub fn matches(&self) -> Vec<&PickerItem> {
        let indices = self.matching_indices().into_iter();
        indices.map(|index| &self.items[index]).collect()
    }

    fn matching_indices(&self) -> Vec<usize> {
        let query = self.query.value().to_lowercase();
        let mut indices: Vec<usize> = (0..self.items.len())
            .filter(|&index| self.items[index].holds(&query))
            .collect();
        indices.sort_by_key(|&index| {
            let label = self.items[index].label.to_lowercase();
            !label.starts_with(query.trim())
        });
        indices
    }

    /// What the item at the cursor does.
    pub fn into_picked(mut self) -> Picked {
        match self.matching_indices().get(self.cursor) {
            Some(&index) => self.items.swap_remove(index).picked,
            None => Picked::Nothing,
        }
    }

    pub(super) fn step(&mut self, by: isize) {
        self.cursor = step_within(self.cursor, by, self.matching_indices().len());
    }

    pub(super) fn edit(&mut self, key: KeyEvent) {
        edit_line(&mut self.query, key);
        self.cursor = 0;
    }

    pub(super) fn paste(&mut self, line: &str) {
        append(&mut self.query, line);
        self.cursor = 0;
    }
}
