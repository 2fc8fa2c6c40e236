//! What comes back from other threads: the news of runs, and the outcomes of tasks.

use super::App;
use crate::tui::event::AppEffect;
use crate::tui::form::Entry;
use crate::tui::form::as_lines;
use crate::tui::job::JobUpdate;
use crate::tui::menus;
use crate::tui::tab::ViewId;
use crate::tui::tabs::query::QUERY;
use crate::tui::task::{NarrowedRange, SpotList, TaskOutcome};

/// Terminals commonly drop an OSC 52 sequence of over 100,000 bytes, and base64 adds a third.
const CLIPBOARD_BYTES: usize = 70_000;

impl App {
    pub(super) fn take_news(&mut self, update: JobUpdate) {
        if self.workspace.runs().expects(&update) {
            self.workspace.take_news(update);
        }
    }

    pub(super) fn take_outcome(&mut self, outcome: TaskOutcome) {
        match outcome {
            TaskOutcome::Message(message) => self.say(message),
            TaskOutcome::Narrowed(narrowed) => self.take_narrowed(narrowed),
            TaskOutcome::Copied(text) => self.copy(text),
            TaskOutcome::QueryRead(text) => {
                self.workspace
                    .rewrite(Entry::Field(QUERY), as_lines(&text).trim_end());
                self.workspace.show(ViewId::Answers);
            }
            TaskOutcome::Spots(list) => self.offer_spots(list),
            TaskOutcome::RangeNamed(name) => {
                self.workspace.run_again();
                self.say(format!("Saved; any range can now use ${name}"));
            }
            TaskOutcome::NameTaken { document, used_by } => {
                self.open(menus::keep_or_replace(document, &used_by))
            }
        }
    }

    fn take_narrowed(&mut self, narrowed: NarrowedRange) {
        let NarrowedRange {
            row,
            old,
            new,
            share,
            board,
        } = narrowed;
        let entry = Entry::Range(row);
        if new.is_empty() {
            self.warn("That would leave no hands, so the range is unchanged");
        } else if self.workspace.forms().text(entry) != old {
            self.warn("The range changed meanwhile, so it is left as it is");
        } else {
            self.workspace.change_spot(|spot| {
                spot.set(entry, &new);
                spot.note_cut(row, board);
            });
            self.say(format!(
                "The range is narrowed to {:.1}% of its weight; u undoes it",
                100.0 * share
            ));
        }
    }

    fn copy(&mut self, text: String) {
        if text.len() > CLIPBOARD_BYTES {
            self.warn("That is too long for a terminal's clipboard; export it to a file instead");
        } else {
            self.effects.push(AppEffect::Copy(text));
            self.say("Copied, if this terminal allows OSC 52; e and E export to a file instead");
        }
    }

    fn offer_spots(&mut self, mut list: SpotList) {
        if list.spots.is_empty() {
            self.say("No spot is saved yet; Ctrl-S saves this one");
        } else {
            self.open(menus::saved_spots(list.spots, list.purpose));
        }
        // The status line has room for one.
        if let Some(warning) = list.warnings.pop() {
            self.warn(warning);
        }
    }
}
