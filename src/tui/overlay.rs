//! What opens over the screen: a searchable list, a question, or a page of text.

use crossterm::event::{Event as TerminalEvent, KeyCode, KeyEvent, KeyModifiers};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::app::{App, Chore};
use super::commands::Action;
use super::entry::Entry;
use super::form::Form;
use crate::report::Format;

/// What picking an item does.
#[derive(Clone)]
pub enum Choice {
    Perform(Action),
    Set(Entry, String),
    Complete(String),
    Open(Form),
    Chore(Chore),
    Nothing,
}

pub struct Item {
    pub label: String,
    pub hint: String,
    choice: Choice,
}

impl Item {
    pub fn new(label: impl Into<String>, hint: impl Into<String>, choice: Choice) -> Self {
        Self {
            label: label.into(),
            hint: hint.into(),
            choice,
        }
    }
}

/// What a typed answer is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Entry(Entry),
    SpotName,
    RangeName,
    ResultFile(Format),
    RangeFile,
    LeastEquity,
    Weight,
}

pub enum Body {
    Picker(Vec<Item>),
    /// With a line of help.
    Prompt(Question, String),
    Page(Vec<String>),
}

pub struct Overlay {
    pub title: String,
    pub body: Body,
    pub input: Input,
    /// The chosen item, or the first line shown.
    pub position: usize,
    /// Whether the input is a suggestion, which typing replaces.
    pub suggested: bool,
}

impl Overlay {
    fn new(title: &str, body: Body, text: &str) -> Self {
        Self {
            title: title.to_owned(),
            body,
            input: Input::new(text.to_owned()),
            position: 0,
            suggested: !text.is_empty(),
        }
    }

    pub fn picker(title: &str, items: Vec<Item>) -> Self {
        Self::new(title, Body::Picker(items), "")
    }

    pub fn prompt(title: &str, question: Question, help: &str, suggestion: &str) -> Self {
        Self::new(title, Body::Prompt(question, help.to_owned()), suggestion)
    }

    pub fn page(title: &str, lines: Vec<String>) -> Self {
        Self::new(title, Body::Page(lines), "")
    }

    /// The items that hold every word typed, those that start with the first word before the others.
    pub fn matches(&self) -> Vec<&Item> {
        let (Body::Picker(items), query) = (&self.body, self.input.value().to_lowercase()) else {
            return Vec::new();
        };
        let fits = |item: &&Item| {
            query.split_whitespace().all(|word| {
                format!("{} {}", item.label, item.hint)
                    .to_lowercase()
                    .contains(word)
            })
        };
        let mut found: Vec<&Item> = items.iter().filter(fits).collect();
        found.sort_by_key(|item| !item.label.to_lowercase().starts_with(query.trim()));
        found
    }
}

impl App {
    pub fn press_in_overlay(&mut self, key: KeyEvent) {
        let Some(overlay) = &mut self.overlay else {
            return;
        };
        let (is_page, control) = (
            matches!(overlay.body, Body::Page(_)),
            key.modifiers.contains(KeyModifiers::CONTROL),
        );
        let length = if let Body::Page(lines) = &overlay.body {
            lines.len()
        } else {
            overlay.matches().len()
        };
        let step = match key.code {
            KeyCode::Esc => return self.overlay = None,
            KeyCode::Char('c' | 't') if control => return self.overlay = None,
            KeyCode::Char('q' | '?') if is_page => return self.overlay = None,
            KeyCode::Enter => return self.confirm(),
            KeyCode::Down | KeyCode::Tab => 1,
            KeyCode::Up | KeyCode::BackTab => -1,
            KeyCode::Char('n') if control => 1,
            KeyCode::Char('p') if control => -1,
            KeyCode::Char('j') if is_page => 1,
            KeyCode::Char('k') if is_page => -1,
            KeyCode::Char(' ') if is_page => 10,
            KeyCode::PageDown => 10,
            KeyCode::PageUp => -10,
            _ if is_page => 0,
            code => {
                if std::mem::take(&mut overlay.suggested)
                    && matches!(code, KeyCode::Char(_))
                    && !control
                {
                    overlay.input.reset();
                }
                overlay.input.handle_event(&TerminalEvent::Key(key));
                isize::MIN
            }
        };
        overlay.position = overlay
            .position
            .saturating_add_signed(step)
            .min(length.max(1) - 1);
    }

    pub fn paste_in_overlay(&mut self, pasted: &str) {
        if let Some(overlay) = &mut self.overlay {
            let before = if std::mem::take(&mut overlay.suggested) {
                ""
            } else {
                overlay.input.value()
            };
            (overlay.input, overlay.position) = (
                Input::new(before.chars().chain(pasted.chars()).take(4096).collect()),
                0,
            );
        }
    }

    fn confirm(&mut self) {
        let Some(overlay) = self.overlay.take() else {
            return;
        };
        if let Body::Prompt(question, _) = overlay.body {
            // A wrong answer stays where it is, to be put right.
            if let Err(error) = self.answer(question, overlay.input.value().trim()) {
                self.warn(error.message());
                self.overlay = Some(overlay);
            }
            return;
        }
        match overlay
            .matches()
            .get(overlay.position)
            .map_or(Choice::Nothing, |item| item.choice.clone())
        {
            Choice::Perform(action) => self.perform(action),
            Choice::Set(entry, text) => self.rewrite(entry, &text),
            Choice::Complete(name) => self.complete_with(&name),
            Choice::Open(spot) => self.change(|form| form.take_spot(spot)),
            Choice::Chore(chore) => self.chore(chore),
            Choice::Nothing => {}
        }
    }
}
