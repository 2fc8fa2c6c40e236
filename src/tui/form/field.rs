//! A field of a form, and the texts of one tab's fields.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use strum::VariantArray;

use super::method::FormMethod;
use crate::cards::is_blank;
use crate::error::Result;
use crate::game::Game;
use crate::limits;
use crate::request::{Command, Request, RequestOption, ValueKind};
use crate::tui::tab::TabId;

pub(super) const PLAYER_NUMBERS: [&str; limits::PLAYERS] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

/// An option of a request, as a tab shows it. What it takes, and how it is checked, is the option's.
#[derive(Debug, PartialEq, Eq)]
pub struct FormField {
    pub tab: TabId,
    pub option: RequestOption,
    pub label: &'static str,
    pub help: &'static str,
    /// The one command that it is for, where the spot has another field for the same option.
    pub only_for: Option<Command>,
    /// What a blank text stands for.
    pub usual: &'static str,
    /// A first choice that leaves the option out, such as `all`.
    blank_choice: Option<&'static str>,
    /// Its choices, where they are not the option's own.
    own_choices: &'static [&'static str],
}

impl FormField {
    pub const fn new(
        tab: TabId,
        option: RequestOption,
        label: &'static str,
        help: &'static str,
    ) -> Self {
        Self {
            tab,
            option,
            label,
            help,
            only_for: None,
            usual: "-",
            blank_choice: None,
            own_choices: &[],
        }
    }

    /// Offers just these words, of which the first is the default.
    pub const fn among(self, own_choices: &'static [&'static str]) -> Self {
        Self {
            own_choices,
            ..self
        }
    }

    pub const fn only_for(self, command: Command, usual: &'static str) -> Self {
        Self {
            only_for: Some(command),
            usual,
            ..self
        }
    }

    fn key(&self) -> FieldKey {
        (self.only_for, self.option)
    }

    pub const fn or_blank(self, word: &'static str) -> Self {
        Self {
            blank_choice: Some(word),
            ..self
        }
    }

    /// The words that it can hold, the default first, or `None` if any text can be typed.
    fn choices(&self) -> Option<Vec<&'static str>> {
        let words = match self.option.kind() {
            _ if !self.own_choices.is_empty() => self.own_choices.to_vec(),
            _ if self.option == RequestOption::Game => Game::all().map(Game::name).collect(),
            ValueKind::Choice(words) => words,
            ValueKind::Switch | ValueKind::Text | ValueKind::Path | ValueKind::Number => {
                return None;
            }
        };
        Some(self.blank_choice.into_iter().chain(words).collect())
    }
}

/// Anything that can have the focus, or be asked for from the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Field(&'static FormField),
    /// A player's range, by its row.
    Range(usize),
    /// That player's stack.
    Stack(usize),
    Method,
    /// The player who faces the call.
    Caller,
}

impl From<&'static FormField> for Entry {
    fn from(field: &'static FormField) -> Self {
        Self::Field(field)
    }
}

impl Entry {
    pub fn field(self) -> Option<&'static FormField> {
        match self {
            Self::Field(field) => Some(field),
            _ => None,
        }
    }

    /// Its field, unless it is part of the spot.
    pub fn own_field(self) -> Option<&'static FormField> {
        self.field().filter(|field| !field.tab.has_spot())
    }

    pub fn option(self) -> Option<RequestOption> {
        match self {
            Self::Field(field) => Some(field.option),
            Self::Range(_) => Some(RequestOption::Ranges),
            Self::Stack(_) | Self::Method | Self::Caller => None,
        }
    }

    /// Whether it takes the range language.
    pub fn is_range(self) -> bool {
        self == Self::FIND
            || matches!(
                self.option(),
                Some(RequestOption::Ranges | RequestOption::Bets | RequestOption::Calls)
            )
    }

    /// Whether it holds a query, which alone may have several lines.
    pub fn is_query(self) -> bool {
        self.option() == Some(RequestOption::Query)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Field(field) => field.label,
            Self::Range(_) => "Range",
            Self::Stack(_) => "Stack",
            Self::Method => "Method",
            Self::Caller => "Caller",
        }
    }

    /// Its help, with examples that the spot's game takes.
    pub fn help(self, game: Game) -> &'static str {
        match self {
            Self::BOARD if game.is_stud() => {
                "Stud has no board; the upcards of folded players go in Dead"
            }
            Self::Field(field) => field.help,
            Self::Range(_) if game.is_stud() => {
                "Type As2s3h, or a pattern such as AA* or **K. Ctrl-T shows the syntax"
            }
            Self::Range(_) if !game.has_grid() && game != Game::Holdem3 => {
                "Type a hand, or AA, AK$ds or 15%. Ctrl-O lists names, Ctrl-T the syntax"
            }
            Self::Range(_) => {
                "Type AsKd, QQ+,AKs, 15% or $BTN. Ctrl-O lists names, Ctrl-T the syntax"
            }
            Self::Stack(_) => {
                "The chips that this player is all in for; leave it empty for one who covers the rest"
            }
            Self::Method => "Left and Right change the method; auto is exact when that is quick",
            Self::Caller => "The player who faces the call; Left and Right change it",
        }
    }

    /// The words that it can hold, the default first, or `None` if any text can be typed.
    pub fn choices(self) -> Option<Vec<&'static str>> {
        match self {
            Self::Field(field) => field.choices(),
            Self::Method => Some(
                FormMethod::VARIANTS
                    .iter()
                    .map(|method| method.word())
                    .collect(),
            ),
            Self::Caller => Some(PLAYER_NUMBERS.to_vec()),
            Self::Range(_) | Self::Stack(_) => None,
        }
    }

    pub fn has_choices(self) -> bool {
        self.choices().is_some()
    }

    pub(super) fn is_default(self, text: &str) -> bool {
        self.choices()
            .map_or(is_blank(text), |choices| choices[0] == text)
    }

    /// Checks that a text is of the type that the entry takes, such as a whole number.
    pub fn check(self, text: &str) -> Result<()> {
        self.option()
            .map_or(Ok(()), |option| Request::default().set_text(option, text))
    }
}

/// The texts of one tab's fields. An empty one is left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TabForm(BTreeMap<FieldKey, Arc<str>>);

type FieldKey = (Option<Command>, RequestOption);

impl TabForm {
    /// For a field with choices it is always a choice, whatever a stored file held.
    pub fn text(&self, field: &FormField) -> &str {
        let typed = self.typed(field);
        match field.choices() {
            Some(choices) if !choices.contains(&typed) => choices[0],
            _ => typed,
        }
    }

    /// Whether the field has something other than its default.
    pub fn is_set(&self, field: &'static FormField) -> bool {
        !Entry::Field(field).is_default(self.text(field))
    }

    pub fn set(&mut self, field: &FormField, text: &str) {
        if text.is_empty() {
            self.0.remove(&field.key());
        } else {
            self.0.insert(field.key(), text.into());
        }
    }

    /// A copy with one field changed.
    #[must_use]
    pub fn with(&self, field: &FormField, text: &str) -> Self {
        let mut form = self.clone();
        form.set(field, text);
        form
    }

    pub fn typed(&self, field: &FormField) -> &str {
        self.0.get(&field.key()).map_or("", |text| text)
    }

    /// A request with the options of these fields. It fails on the first text of the wrong type.
    pub fn request(&self, command: Command, fields: &[&'static FormField]) -> Result<Request> {
        let mut request = Request {
            command,
            ..Request::default()
        };
        for &field in fields {
            // A request that named no game would get the settings' one, not the one on the screen.
            if self.is_set(field) || field.option == RequestOption::Game {
                request.set_text(field.option, self.text(field))?;
            }
        }
        Ok(request)
    }

    /// Gives each of these fields its option's value in the request, or else its default.
    pub fn fill_from(&mut self, request: &Request, fields: &[&FormField]) {
        for field in fields {
            self.set(field, &request.text(field.option).unwrap_or_default());
        }
    }
}

/// No shell has been at a path that is typed here, so `~` is still to be read as the home folder.
pub fn typed_path(text: &str) -> PathBuf {
    match (Path::new(text).strip_prefix("~"), std::env::home_dir()) {
        (Ok(inside), Some(home)) => home.join(inside),
        _ => text.into(),
    }
}

/// Text from a file or a paste, with one kind of line break and no tabs.
pub fn as_lines(text: &str) -> String {
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\t', "  ")
}
