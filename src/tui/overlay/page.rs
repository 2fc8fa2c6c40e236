//! A page of text that scrolls.

use crate::tui::motion::step_within;

pub struct TextPage {
    title: &'static str,
    lines: Vec<String>,
    first_shown: usize,
}

impl TextPage {
    pub fn new(title: &'static str, lines: Vec<String>) -> Self {
        Self {
            title,
            lines,
            first_shown: 0,
        }
    }

    pub fn title(&self) -> &str {
        self.title
    }

    pub fn lines(&self) -> &[String] {
        &self.lines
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
