//! A question with one line for its answer.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::Input;

use super::append;
use crate::error::{Error, Result};
use crate::input;
use crate::report::Format;
use crate::tui::form::Entry;
use crate::tui::keys::edit_line;
use crate::tui::shelf::Shelf;
use crate::tui::theme::Paper;

/// What the answer is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PromptPurpose {
    Entry(Entry),
    FormName(Shelf),
    RangeName,
    /// The saved range of this name.
    RangeToMove(String),
    RangesToImport,
    PlayerName,
    HandoutFile,
    /// With the format to use if the file's ending names none.
    ResultFile(Format),
    RangeFile,
    QueryFile,
    QueryToOpen,
    PictureFile(Paper),
    GridWeight,
    /// The current view asked, and gets the answer.
    View,
}

pub struct Prompt {
    purpose: PromptPurpose,
    title: &'static str,
    help: &'static str,
    input: Input,
    is_suggestion: bool,
}

impl Prompt {
    pub fn new(purpose: PromptPurpose, title: &'static str, help: &'static str) -> Self {
        Self {
            purpose,
            title,
            help,
            input: Input::default(),
            is_suggestion: false,
        }
    }

    /// Offers an answer, which Enter accepts and typing replaces.
    pub fn suggesting(self, answer: impl Into<String>) -> Self {
        let answer = answer.into();
        Self {
            is_suggestion: !answer.is_empty(),
            input: Input::new(answer),
            ..self
        }
    }

    pub fn purpose(&self) -> PromptPurpose {
        self.purpose.clone()
    }

    pub fn title(&self) -> &str {
        self.title
    }

    pub fn help(&self) -> &str {
        self.help
    }

    pub fn input(&self) -> &Input {
        &self.input
    }

    /// Whether the input is still the suggestion, untouched.
    pub fn is_suggestion(&self) -> bool {
        self.is_suggestion
    }

    pub fn answer(&self) -> &str {
        self.input.value().trim()
    }

    /// An answer that is a percent, as a share from 0 to 1.
    pub fn answer_as_share(&self) -> Result<f64> {
        match input::read_number(self.answer()) {
            Ok(percent) if (0.0..=100.0).contains(&percent) => Ok(percent / 100.0),
            _ => Err(Error::input("Type a percent from 0 to 100")),
        }
    }

    pub(super) fn edit(&mut self, key: KeyEvent) {
        let is_shortcut = key
            .modifiers
            .intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
        let is_typing = matches!(key.code, KeyCode::Char(_)) && !is_shortcut;
        if self.is_suggestion && is_typing {
            self.input.reset();
        }
        self.is_suggestion = false;
        edit_line(&mut self.input, key);
    }

    pub(super) fn paste(&mut self, line: &str) {
        if self.is_suggestion {
            self.input.reset();
        }
        self.is_suggestion = false;
        append(&mut self.input, line);
    }
}
