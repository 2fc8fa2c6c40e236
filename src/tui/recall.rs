//! The texts that were entered earlier, which Ctrl-R offers again.

use strum::VariantArray;

use crate::request::RequestOption as Opt;
use crate::tui::form::Forms;
use crate::tui::tab::TabId;
use crate::tui::tabs;

use super::form::Entry;

const MAX_LINES: usize = 100;
const MAX_QUERIES: usize = 20;

/// A line of this many bytes was pasted and not typed, and would bloat the saved state.
const TOO_LONG: usize = 5000;

/// The options of one line that take effort to type again.
const RECALLED_LINES: [Opt; 7] = [
    Opt::Ranges,
    Opt::Board,
    Opt::Board2,
    Opt::File,
    Opt::Set,
    Opt::Line,
    Opt::Files,
];

/// Both lists have the latest text first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RecalledTexts {
    /// One list for all the fields of one line.
    pub lines: Vec<String>,
    pub queries: Vec<String>,
}

impl RecalledTexts {
    pub fn offered_in(&self, entry: Entry) -> &[String] {
        if entry.is_query() {
            &self.queries
        } else {
            &self.lines
        }
    }

    /// Puts an entry's text first, if it is of a kind that takes effort to type again.
    pub fn remember(&mut self, entry: Entry, text: &str) {
        let is_recalled_line = entry
            .option()
            .is_some_and(|option| RECALLED_LINES.contains(&option));
        if entry.is_query() {
            put_first(&mut self.queries, text, MAX_QUERIES);
        } else if is_recalled_line && text.len() < TOO_LONG {
            put_first(&mut self.lines, text, MAX_LINES);
        }
    }

    /// Keeps what the forms held and no longer do.
    pub fn remember_replaced(&mut self, before: &Forms, after: &Forms) {
        let fields = TabId::VARIANTS
            .iter()
            .flat_map(|&tab| tabs::of(tab).fields())
            .map(|field| Entry::Field(field));
        let ranges = (0..before.spot.rows()).map(Entry::Range);
        for entry in [Entry::BOARD, Entry::BOARD2]
            .into_iter()
            .chain(fields)
            .chain(ranges)
        {
            if before.text(entry) != after.text(entry) {
                self.remember(entry, before.text(entry));
            }
        }
    }

    /// Puts the texts that are new in `after` first, and keeps the others.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        let lists = [
            (&mut self.lines, &before.lines, &after.lines, MAX_LINES),
            (
                &mut self.queries,
                &before.queries,
                &after.queries,
                MAX_QUERIES,
            ),
        ];
        for (kept, old, new, max) in lists {
            if old != new {
                new.iter().rev().for_each(|text| put_first(kept, text, max));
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
