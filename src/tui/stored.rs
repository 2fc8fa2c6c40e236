//! What `state.json`, a saved spot and a saved table hold, in version 1 of their format.
//!
//! Users' files must open in every later release. So the format has types and names of its own, and
//! this is the only file that converts between them and the app's.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::form::{Entry, FormField, Forms, SPOT_FIELDS, SpotForm, TabForm};
use super::recall::RecalledTexts;
use super::tab::{TabId, ViewId};
use super::tabs;
use crate::cards::{Card, read_cards, spell};
use crate::request::RequestOption;

const METHOD: &str = "method";
/// `yes` where there is a second board, even with no card on it.
const DOUBLE: &str = "double";
/// The caller's row, counted from 0.
const CALLER: &str = "caller";
/// The number of cards on the street that the spot is stepped back to.
const CARDS_OUT: &str = "cards_out";
/// Flopwise 1.1 wrote this in place of `cut_boards`. It is only ever read.
const HASHED_CUTS: &str = "cuts";

/// A saved spot. In `state.json` its fields have the other tabs' too.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredForms {
    ranges: Vec<String>,
    /// By row, without those after the last that was typed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stacks: Vec<String>,
    /// By row in the same way.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    /// By row in the same way: the board on which the range was cut by equity.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cut_boards: Vec<String>,
    /// An empty text is left out.
    fields: BTreeMap<String, String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredState {
    #[serde(flatten)]
    forms: StoredForms,
    view: String,
    /// Earlier texts of the fields of one line, the latest first.
    history: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    queries: Vec<String>,
}

/// A saved table of the Shove tab.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredTable {
    /// By the names of their options. An empty text is left out.
    fields: BTreeMap<String, String>,
}

impl StoredTable {
    pub fn of(form: &TabForm) -> Self {
        let fields = tabs::of(TabId::Shove)
            .fields()
            .iter()
            .filter(|field| form.is_set(field));
        Self {
            fields: fields
                .map(|field| (field.option.name().to_owned(), form.typed(field).to_owned()))
                .collect(),
        }
    }

    pub fn into_form(self) -> TabForm {
        let mut form = TabForm::default();
        for field in tabs::of(TabId::Shove).fields() {
            form.set(
                field,
                self.fields
                    .get(field.option.name())
                    .map_or("", String::as_str),
            );
        }
        form
    }
}

impl StoredForms {
    pub fn of_spot(spot: &SpotForm) -> Self {
        let by_row = |text: &dyn Fn(usize) -> String| {
            let mut texts: Vec<String> = (0..spot.rows()).map(text).collect();
            while texts.pop_if(|text| text.is_empty()).is_some() {}
            texts
        };
        let mut stored = Self {
            ranges: (0..spot.rows())
                .map(|row| spot.text(Entry::Range(row)).to_owned())
                .collect(),
            stacks: by_row(&|row| spot.text(Entry::Stack(row)).to_owned()),
            names: by_row(&|row| spot.name(row).to_owned()),
            cut_boards: by_row(&|row| spot.cut_on(row).map(spell).unwrap_or_default()),
            fields: BTreeMap::new(),
        };

        for field in spot_fields() {
            stored.put(&key(field), spot.fields.typed(field));
        }
        stored.put(METHOD, spot.method.word());
        if spot.is_double {
            stored.put(DOUBLE, "yes");
        }
        if spot.caller > 0 {
            stored.put(CALLER, &spot.caller.to_string());
        }
        if let Some(street) = spot.earlier_street {
            stored.put(CARDS_OUT, &street.cards().to_string());
        }
        stored
    }

    pub fn into_spot(self) -> SpotForm {
        let mut spot = SpotForm::default();
        spot.set_ranges(&self.ranges);
        for (row, stack) in self.stacks.iter().enumerate() {
            spot.set(Entry::Stack(row), stack);
        }
        for (row, name) in self.names.iter().enumerate() {
            spot.set_name(row, name);
        }
        for (row, range) in self.ranges.iter().enumerate() {
            if let Some(board) = self.cut_board(row, range) {
                spot.note_cut(row, board);
            }
        }

        for field in spot_fields() {
            spot.fields.set(field, self.text(&key(field)));
        }
        spot.set(Entry::Method, self.text(METHOD));
        spot.is_double = self.text(DOUBLE) == "yes";
        spot.caller = self.text(CALLER).parse().unwrap_or(0);
        spot.earlier_street = self
            .text(CARDS_OUT)
            .parse()
            .ok()
            .and_then(|cards| spot.game().street_with(cards));
        spot
    }

    fn text(&self, key: &str) -> &str {
        self.fields.get(key).map_or("", String::as_str)
    }

    fn put(&mut self, key: &str, text: &str) {
        if !text.is_empty() {
            self.fields.insert(key.to_owned(), text.to_owned());
        }
    }

    fn cut_board(&self, row: usize, range: &str) -> Option<Vec<Card>> {
        let board = self
            .cut_boards
            .get(row)
            .map(String::as_str)
            .or_else(|| self.hashed_cut_board(range))?;
        read_cards(board).ok().filter(|cards| !cards.is_empty())
    }

    /// Each note is `HASH@BOARD`, where the hash is that of the range's text before its filters.
    fn hashed_cut_board(&self, range: &str) -> Option<&str> {
        let notes = self.fields.get(HASHED_CUTS)?;
        let starts_filter = |&end: &usize| {
            range[end + 1..].starts_with(|c: char| c == '~' || c.is_ascii_lowercase())
        };
        // The hands of a cut have no filter among them, so the first one in the text ends them.
        let end = range
            .match_indices(':')
            .map(|(end, _)| end)
            .find(starts_filter);
        let start = range[..end.unwrap_or(range.len())].trim();
        let start = start
            .strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(')'))
            .unwrap_or(start);
        let label = format!("{:x}@", FxBuildHasher.hash_one(start));
        notes
            .split_whitespace()
            .find_map(|note| note.strip_prefix(&label))
    }
}

impl From<&SavedState> for StoredState {
    fn from(state: &SavedState) -> Self {
        let mut forms = StoredForms::of_spot(&state.forms.spot);
        for field in fields_of_tabs() {
            forms.put(&key(field), state.forms.of(field.tab).typed(field));
        }
        Self {
            forms,
            view: view_name(state.view).to_owned(),
            history: state.recalled.lines.clone(),
            queries: state.recalled.queries.clone(),
        }
    }
}

impl From<StoredState> for SavedState {
    fn from(stored: StoredState) -> Self {
        let mut forms = Forms::default();
        for field in fields_of_tabs() {
            forms
                .of_mut(field.tab)
                .set(field, stored.forms.text(&key(field)));
        }
        forms.spot = stored.forms.into_spot();
        Self {
            forms,
            view: ViewId::all()
                .find(|&view| view_name(view) == stored.view)
                .unwrap_or_default(),
            recalled: RecalledTexts {
                lines: stored.history,
                queries: stored.queries,
            },
        }
    }
}

fn spot_fields() -> impl Iterator<Item = &'static FormField> {
    SPOT_FIELDS.iter().filter_map(|entry| entry.field())
}

fn fields_of_tabs() -> impl Iterator<Item = &'static FormField> {
    TabId::VARIANTS
        .iter()
        .flat_map(|&tab| tabs::of(tab).fields())
        .copied()
}

/// Most keys are the tab's prefix and the option's name, which the command line has fixed.
fn key(field: &FormField) -> String {
    if let Some(command) = field.only_for {
        return format!("{}.{}", command.name(), field.option.name());
    }
    let (prefix, name) = match (field.tab, field.option) {
        (TabId::Simulate | TabId::Count | TabId::Graph | TabId::Rank, option) => {
            ("", option.name())
        }
        (TabId::Rollout, option) => ("rollout.", option.name()),
        (TabId::Rules, RequestOption::Files) => ("match.", "against"),
        (TabId::Rules, option @ (RequestOption::Hands | RequestOption::Seed)) => {
            ("match.", option.name())
        }
        (TabId::Rules, option) => ("rules.", option.name()),
        (TabId::Query, _) => ("query.", "text"),
        (TabId::Review, RequestOption::AllIns) => ("review.", "only"),
        (TabId::Review, RequestOption::History) => ("review.", "file"),
        (TabId::Review, option) => ("review.", option.name()),
        (TabId::Shove, option) => ("shove.", option.name()),
    };
    format!("{prefix}{name}")
}

fn view_name(view: ViewId) -> &'static str {
    match view {
        ViewId::Convergence => "convergence",
        ViewId::Streets => "streets",
        ViewId::Hands => "hands",
        ViewId::NextCard => "next_card",
        ViewId::Breakdown => "breakdown",
        ViewId::Flops => "flops",
        ViewId::Bet => "bet",
        ViewId::Count => "count",
        ViewId::Graph => "graph",
        ViewId::Now => "now",
        ViewId::Rank => "rank",
        ViewId::Summary => "summary",
        ViewId::Calibration => "calibration",
        ViewId::Dealt => "dealt",
        ViewId::OneHand => "one_hand",
        ViewId::Actions => "actions",
        ViewId::Trace => "trace",
        ViewId::Warnings => "warnings",
        ViewId::Functions => "functions",
        ViewId::Openings => "openings",
        ViewId::RuleFlops => "rule_flops",
        ViewId::Match => "match",
        ViewId::Examples => "examples",
        ViewId::Answers => "answers",
        ViewId::Played => "played",
        ViewId::Groups => "groups",
        ViewId::Replay => "replay",
        ViewId::Winnings => "winnings",
        ViewId::Skipped => "skipped",
        ViewId::Chart => "chart",
        ViewId::Icm => "icm",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedState {
    pub forms: Forms,
    pub view: ViewId,
    pub recalled: RecalledTexts,
}

impl SavedState {
    /// The state of an app that has never run.
    pub fn starting_with(forms: Forms) -> Self {
        Self {
            forms,
            view: ViewId::default(),
            recalled: RecalledTexts::default(),
        }
    }

    /// Takes over what one app has changed since it last saved. Another app may have stored this
    /// state meanwhile, so the rest stays, and whatever is replaced can be recalled.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        let stored = self.forms.clone();
        self.forms.take_changes(&before.forms, &after.forms);
        self.recalled
            .take_changes(&before.recalled, &after.recalled);

        // What this app stored itself is an earlier state of its own typing.
        let mut by_others = self.forms.clone();
        by_others.take_changes(&before.forms, &stored);
        self.recalled.remember_replaced(&by_others, &self.forms);
        if before.view != after.view {
            self.view = after.view;
        }
    }
}
