//! The form: a text for each entry, valid or not. It is stored just as it is held here.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::entry::{Entry, FormSection};
use super::method::{FormMethod, Sampling};
use crate::cards::is_blank;
use crate::config::Settings;
use crate::game::Game;
use crate::questions::review::EXAMPLE_HANDS;
use crate::range::{RangeStyle, Syntax};
use crate::request::{
    DEFAULT_ROLLOUT_DEALS, DEFAULT_ROLLOUT_HANDS, DEFAULT_ROLLOUT_PLAYERS, EXAMPLE_RULES,
};
use crate::tui::motion::cycled;
use crate::{input, limits, text};

/// Characters of a range or a board in a spot's summary.
const SUMMARY_WIDTH: usize = 24;

/// A text of this many bytes is a solver's export. It names no function, and is slow to search.
const EXPORT_BYTES: usize = 100_000;

/// Everything that the user has typed.
///
/// A *row* is a place in the list of players, and a *seat* is a place at the table. They differ
/// when a row is blank: with the rows `AA`, nothing and `KK`, the kings are in row 2 and in seat 1.
///
/// Texts are shared between copies, so that undo stays small after a paste of megabytes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Form {
    ranges: Vec<Arc<str>>,
    /// By row. Those after the last that was typed are left out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) stacks: Vec<Arc<str>>,
    /// By the entry's key. An empty text is left out.
    fields: BTreeMap<String, Arc<str>>,
}

impl Form {
    /// The worked example that the app first opens on.
    pub fn example(settings: &Settings) -> Self {
        let mut form = Self::default();
        if settings.game.has_grid() {
            form.set_ranges(["99+,AJs+,AQo+", "25%", "random"]);
        } else {
            form.set_ranges(["AA", "random"]);
        }
        form.set(Entry::Game, settings.game.name());
        form.set_method(FormMethod::of_settings(settings));

        for entry in [Entry::Players, Entry::Hands, Entry::Deals] {
            form.reset(entry);
        }
        form.set(Entry::Hole, "As Kd 2c");
        form.set(Entry::RolloutBoard, "Ah 7s 7d Tc 3h");

        let example_file = EXAMPLE_RULES[0].name;
        form.set(Entry::File, example_file);
        form.set(Entry::Hand, "AJs");
        form.set(Entry::Paths, EXAMPLE_HANDS);
        form
    }

    /// An entry's text. For one with choices it is always a choice, whatever a stored file held.
    pub fn text(&self, entry: Entry) -> &str {
        let stored = match entry {
            Entry::Range(row) => self.ranges.get(row),
            Entry::Stack(row) => self.stacks.get(row),
            _ => self.fields.get(entry.key()),
        };
        let stored = stored.map_or("", |text| text);
        match entry.choices() {
            Some(choices) if !choices.contains(&stored) => choices[0],
            _ => stored,
        }
    }

    /// Whether the entry has something other than its default.
    pub fn is_set(&self, entry: Entry) -> bool {
        match entry.choices() {
            Some(choices) => self.text(entry) != choices[0],
            None => !is_blank(self.text(entry)),
        }
    }

    /// Setting a row past the last adds a player, if there is room.
    pub fn set(&mut self, entry: Entry, text: &str) {
        // New cards are there to be seen, so they end any step back to an earlier street.
        let holds_streets = match entry {
            Entry::Game | Entry::Board | Entry::Board2 => true,
            Entry::Range(_) => self.game().is_stud(),
            _ => false,
        };
        if holds_streets {
            self.fields.remove(Entry::CardsOut.key());
        }

        match entry {
            Entry::Range(row) if row < self.rows() => self.ranges[row] = text.into(),
            Entry::Range(_) => {
                if !text.is_empty() && !self.is_full() {
                    self.ranges.push(text.into());
                }
            }
            Entry::Stack(row) => self.change_stacks(|stacks| {
                if let Some(stack) = stacks.get_mut(row) {
                    *stack = text.into();
                }
            }),
            _ if text.is_empty() => {
                self.fields.remove(entry.key());
            }
            _ => {
                self.fields.insert(entry.key().to_owned(), text.into());
            }
        }
    }

    /// A copy with one entry changed.
    pub fn with(&self, entry: Entry, text: &str) -> Self {
        let mut form = self.clone();
        form.set(entry, text);
        form
    }

    /// Puts an entry back to its default. The size of a study is written out, for the user to see.
    pub fn reset(&mut self, entry: Entry) {
        let text = match entry {
            Entry::Players => DEFAULT_ROLLOUT_PLAYERS.to_string(),
            Entry::Hands => DEFAULT_ROLLOUT_HANDS.to_string(),
            Entry::Deals => DEFAULT_ROLLOUT_DEALS
                .map(|deals| deals.to_string())
                .join(","),
            _ => String::new(),
        };
        self.set(entry, &text);
    }

    /// Those of an entry's choices that this form has a use for.
    pub fn choices(&self, entry: Entry) -> Option<Vec<&'static str>> {
        let mut choices = entry.choices()?;
        if entry == Entry::Caller {
            choices.truncate(self.rows().max(1));
        }
        Some(choices)
    }

    /// The choice that is this many after the entry's own, going round.
    pub fn choice_after(&self, entry: Entry, step: isize) -> &str {
        match self.choices(entry) {
            Some(choices) => cycled(&choices, self.text(entry), step),
            None => self.text(entry),
        }
    }

    /// One of an entry's choices as the screen names it, such as `600,000 trials`.
    pub fn choice_label(&self, entry: Entry, choice: &str, usual: Sampling) -> String {
        match entry {
            Entry::Method => self.method_label(FormMethod::from_word(choice), usual),
            Entry::Caller => (choice.parse().unwrap_or(0) + 1).to_string(),
            Entry::Game | Entry::RulesGame => match choice.parse::<Game>() {
                Ok(game) => game.title().to_owned(),
                Err(_) => choice.to_owned(),
            },
            _ => choice.to_owned(),
        }
    }

    fn method_label(&self, method: FormMethod, usual: Sampling) -> String {
        match method {
            FormMethod::Trials => {
                let trials = input::read_whole(self.text(Entry::Trials)).unwrap_or(usual.trials);
                format!("{} trials", text::grouped(trials))
            }
            FormMethod::Precision => match self.text(Entry::Precision) {
                "" => format!("to +/-{}", usual.precision),
                typed => format!("to +/-{typed}"),
            },
            FormMethod::Auto | FormMethod::Exact | FormMethod::UntilStopped => {
                method.word().to_owned()
            }
        }
    }

    pub fn game(&self) -> Game {
        self.text(Entry::Game).parse().unwrap_or_default()
    }

    /// How text must be written to read back the same in this form.
    pub fn range_style(&self) -> RangeStyle {
        // The entry has two choices, and is set when it is not at the first.
        let syntax = if self.is_set(Entry::Syntax) {
            Syntax::Ppt
        } else {
            Syntax::Auto
        };
        RangeStyle {
            game: self.game(),
            syntax,
        }
    }

    pub fn method(&self) -> FormMethod {
        FormMethod::from_word(self.text(Entry::Method))
    }

    pub fn set_method(&mut self, method: FormMethod) {
        self.set(Entry::Method, method.word());
    }

    /// The number of players' rows, blank ones included.
    pub fn rows(&self) -> usize {
        self.ranges.len()
    }

    pub fn is_full(&self) -> bool {
        self.rows() >= limits::PLAYERS
    }

    /// For each seat, its row.
    pub fn seated_rows(&self) -> Vec<usize> {
        (0..self.rows())
            .filter(|&row| !is_blank(&self.ranges[row]))
            .collect()
    }

    /// The seat of a row. A blank row has none, and stands for the nearest player above it.
    pub fn seat_at(&self, row: usize) -> usize {
        let rows = self.seated_rows();
        rows.iter().rposition(|&seated| seated <= row).unwrap_or(0)
    }

    /// The row of the player whom the pot odds are for.
    pub fn caller(&self) -> usize {
        self.text(Entry::Caller).parse().unwrap_or(0)
    }

    pub fn set_caller(&mut self, row: usize) {
        let text = if row == 0 {
            String::new()
        } else {
            row.to_string()
        };
        self.set(Entry::Caller, &text);
    }

    pub fn set_ranges(&mut self, ranges: impl IntoIterator<Item = impl AsRef<str>>) {
        let ranges = ranges.into_iter().map(|range| range.as_ref().into());
        self.ranges = ranges.collect();
        self.drop_extra_rows();
    }

    /// Drops the rows that no table has room for, which a stored file may hold.
    pub fn drop_extra_rows(&mut self) {
        self.ranges.truncate(limits::PLAYERS);
        self.stacks.truncate(self.ranges.len());
    }

    pub fn clear_ranges(&mut self) {
        self.ranges.clear();
        self.stacks.clear();
    }

    pub fn remove_row(&mut self, row: usize) {
        if row < self.rows() {
            self.change_stacks(|stacks| drop(stacks.remove(row)));
            self.ranges.remove(row);
            match self.caller().cmp(&row) {
                Ordering::Less => {}
                Ordering::Greater => self.set_caller(self.caller() - 1),
                // The odds were that player's, and say nothing of another.
                Ordering::Equal if self.is_set(Entry::Call) => {
                    for entry in [Entry::Pot, Entry::Call, Entry::Caller] {
                        self.reset(entry);
                    }
                }
                Ordering::Equal => self.reset(Entry::Caller),
            }
        }
    }

    /// Swaps a row with the next, or the last row with the first.
    pub fn swap_with_next(&mut self, row: usize) {
        let next = (row + 1) % self.rows();
        self.ranges.swap(row, next);
        if self.is_set(Entry::Call) && [row, next].contains(&self.caller()) {
            self.set_caller(row + next - self.caller());
        }
        self.change_stacks(|stacks| stacks.swap(row, next));
    }

    /// Empties the spot's players, cards and chips, and keeps its game and its options.
    pub fn clear_spot(&mut self) {
        self.clear_ranges();
        for entry in [
            Entry::Board,
            Entry::Double,
            Entry::Board2,
            Entry::Dead,
            Entry::Pot,
            Entry::Call,
            Entry::Caller,
            Entry::Cuts,
        ] {
            self.reset(entry);
        }
    }

    /// The spot in one line, such as `hold'em: AsAh v JdTc on Ks9s7d`.
    pub fn summary(&self) -> String {
        let ranges: Vec<String> = self
            .ranges
            .iter()
            .map(|range| text::shortened(range, SUMMARY_WIDTH))
            .collect();
        let mut summary = format!("{}: {}", self.game().title(), ranges.join(" v "));
        if self.is_set(Entry::Board) {
            summary += " on ";
            summary += &text::shortened(self.text(Entry::Board), SUMMARY_WIDTH);
        }
        if self.is_set(Entry::Board2) {
            summary += " and ";
            summary += &text::shortened(self.text(Entry::Board2), SUMMARY_WIDTH);
        }
        if let Some(street) = self.earlier_street() {
            summary += &format!(", stepped back to {}", street.name());
        }
        summary
    }

    /// The spot and its options, without the other tabs' fields.
    pub fn spot_only(&self) -> Self {
        let mut spot = self.clone();
        spot.fields.retain(|key, _| !is_key_of_other_tab(key));
        spot
    }

    /// Takes the spot from a saved one, and keeps the other tabs' fields.
    pub fn take_spot(&mut self, saved: Self) {
        self.fields.retain(|key, _| is_key_of_other_tab(key));
        self.fields.extend(saved.fields);
        self.ranges = saved.ranges;
        self.stacks = saved.stacks;
        self.drop_extra_rows();
    }

    /// Takes over each part that differs between two other forms, and leaves the rest as it is.
    /// The spot is one part, and so is each of the other tabs.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        if before.spot_only() != after.spot_only() {
            self.take_spot(after.spot_only());
        }
        for section in OTHER_TABS {
            if section
                .entries()
                .any(|entry| before.text(entry) != after.text(entry))
            {
                section
                    .entries()
                    .for_each(|entry| self.set(entry, after.text(entry)));
            }
        }
    }

    /// Whether the spot seems to name a function or a list, and so needs the Rules tab's file.
    pub fn uses_rule_file(&self) -> bool {
        let ranges = self.ranges.iter().map(|range| &**range);
        let mut texts = ranges.chain([self.text(Entry::Board)]);
        self.is_set(Entry::File) && texts.any(mentions_definition)
    }
}

const OTHER_TABS: [FormSection; 4] = [
    FormSection::Rollout,
    FormSection::Rules,
    FormSection::Query,
    FormSection::Review,
];

fn is_key_of_other_tab(key: &str) -> bool {
    let mut entries = OTHER_TABS.into_iter().flat_map(FormSection::entries);
    entries.any(|entry| entry.key() == key)
}

/// In OpenPPL a function's name starts with `f$`, and a list's with `list`.
fn mentions_definition(text: &str) -> bool {
    if text.len() >= EXPORT_BYTES {
        return false;
    }
    let text = text.to_ascii_lowercase();
    text.contains("f$") || text.contains("list")
}
