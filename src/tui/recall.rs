//! The texts that were entered earlier, which Ctrl-R offers again.

use serde::{Deserialize, Serialize};

use super::form::{Entry, Form};

const MAX_LINES: usize = 100;
const MAX_QUERIES: usize = 20;

/// A line of this many bytes was pasted and not typed, and would bloat the saved state.
const TOO_LONG: usize = 5000;

/// The fields of one line that take effort to type again, besides the ranges.
const RECALLED_LINES: [Entry; 6] = [
    Entry::Board,
    Entry::Board2,
    Entry::File,
    Entry::Scenario,
    Entry::Line,
    Entry::Against,
];

/// Both lists have the latest text first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RecalledTexts {
    /// One list for all the fields of one line.
    history: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    queries: Vec<String>,
}

impl RecalledTexts {
    pub fn offered_in(&self, entry: Entry) -> &[String] {
        if entry == Entry::Query {
            &self.queries
        } else {
            &self.history
        }
    }

    /// Puts an entry's text first, if it is of a kind that takes effort to type again.
    pub fn remember(&mut self, entry: Entry, text: &str) {
        let is_recalled_line = matches!(entry, Entry::Range(_)) || RECALLED_LINES.contains(&entry);
        if entry == Entry::Query {
            put_first(&mut self.queries, text, MAX_QUERIES);
        } else if is_recalled_line && text.len() < TOO_LONG {
            put_first(&mut self.history, text, MAX_LINES);
        }
    }

    /// Keeps what one form held and the next does not. A range whose filters alone differ is still there.
    pub fn remember_replaced(&mut self, before: &Form, after: &Form) {
        for entry in RECALLED_LINES.into_iter().chain([Entry::Query]) {
            if before.text(entry) != after.text(entry) {
                self.remember(entry, before.text(entry));
            }
        }
        for row in 0..before.rows() {
            let (entry, text) = (Entry::Range(row), before.text(Entry::Range(row)));
            if text.len() < TOO_LONG
                && text != after.text(entry)
                && before.line(row).start() != after.line(row).start()
            {
                self.remember(entry, text);
            }
        }
    }

    /// Puts the texts that are new in `after` first, and keeps the others.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        for entry in [Entry::Range(0), Entry::Query] {
            let (old, new) = (before.offered_in(entry), after.offered_in(entry));
            if old != new {
                new.iter().rev().for_each(|text| self.remember(entry, text));
            }
        }
    }
}

fn put_first(texts: &mut Vec<String>, text: &str, max: usize) {
    let text = text.trim();
    if !text.is_empty() {
        texts.retain(|earlier| earlier != text);
        texts.insert(0, text.to_owned());
        texts.truncate(max);
    }
}
