//! A page of text that scrolls.

use crate::tui::keys::AppCommand;
use crate::tui::motion::step_within;

pub enum PageLine {
    Text(String),
    Heading(&'static str),
    /// Some keys, and what they do.
    Keys {
        keys: String,
        meaning: String,
    },
}

impl PageLine {
    pub fn blank() -> Self {
        Self::Text(String::new())
    }
}

pub struct TextPage {
    title: String,
    lines: Vec<PageLine>,
    first_shown: usize,
    /// What Enter does, apart from closing the page.
    sequel: Option<AppCommand>,
}

impl TextPage {
    pub fn new(title: impl Into<String>, lines: Vec<PageLine>) -> Self {
        Self {
            title: title.into(),
            lines,
            first_shown: 0,
            sequel: None,
        }
    }

    pub fn of_text(title: &str, lines: impl IntoIterator<Item = String>) -> Self {
        Self::new(title, lines.into_iter().map(PageLine::Text).collect())
    }

    pub fn leading_to(self, sequel: AppCommand) -> Self {
        Self {
            sequel: Some(sequel),
            ..self
        }
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn lines(&self) -> &[PageLine] {
        &self.lines
    }

    pub fn sequel(&self) -> Option<AppCommand> {
        self.sequel
    }

    /// The index of the line at the top.
    pub fn first_shown(&self) -> usize {
        self.first_shown
    }

    pub(super) fn scroll(&mut self, by: isize) {
        self.first_shown = step_within(self.first_shown, by, self.lines.len());
    }

    pub(super) fn scroll_to_top(&mut self) {
        self.first_shown = 0;
    }
}
