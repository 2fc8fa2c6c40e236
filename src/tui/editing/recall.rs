//! The texts that were entered earlier, which Ctrl-R offers again.

use crate::tui::form::Entry;

const MOST_TEXTS: usize = 100;

/// A text of this many bytes was pasted and not typed, and would bloat the saved state.
const TOO_LONG: usize = 5000;

/// One list for all fields, the latest first.
pub struct RecalledTexts(Vec<String>);

impl RecalledTexts {
    pub fn new(latest_first: Vec<String>) -> Self {
        Self(latest_first)
    }

    pub fn latest_first(&self) -> &[String] {
        &self.0
    }

    /// Puts an entry's text first, if it is of a kind that takes effort to type again.
    pub fn remember(&mut self, entry: Entry, text: &str) {
        let text = text.trim();
        let takes_effort = matches!(
            entry,
            Entry::Range(_)
                | Entry::Board
                | Entry::Board2
                | Entry::File
                | Entry::Scenario
                | Entry::Line
                | Entry::Against
        );
        if !takes_effort || text.is_empty() || text.len() >= TOO_LONG {
            return;
        }

        self.0.retain(|earlier| earlier != text);
        self.0.insert(0, text.to_owned());
        self.0.truncate(MOST_TEXTS);
    }
}
