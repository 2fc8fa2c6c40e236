//! Everything that the user has typed, valid or not, and the request that it makes for a view.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::entry::{Entry, SPECS};
use super::view::{Tab, View};
use crate::analysis::{Command, EXAMPLE_RULES, Request};
use crate::cards::is_blank;
use crate::config::Settings;
use crate::error::Result;
use crate::game::Game;
use crate::{limits, text};

/// Views that work through streets or players in turn stop this early by default, in percentage points.
const PRECISION_IN_TURN: f64 = 0.05;
/// What a rollout is when nothing else is asked for.
const USUAL_STUDY: [(Entry, &str); 3] = [
    (Entry::Players, "5"),
    (Entry::Hands, "500"),
    (Entry::Deals, "20,100,200"),
];

/// Texts are shared, so that the undo history of a pasted solver export stays small.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Form {
    pub(super) ranges: Vec<Arc<str>>,
    fields: BTreeMap<String, Arc<str>>,
}

impl Form {
    /// The worked example that the app first opens on.
    pub(super) fn example(settings: &Settings) -> Self {
        let ranges: &[&str] = if settings.game.has_grid() {
            &["99+,AJs+,AQo+", "25%", "random"]
        } else {
            &["AA", "random"]
        };
        let mut form = Self {
            ranges: ranges.iter().map(|&range| range.into()).collect(),
            fields: BTreeMap::new(),
        };
        let method = Entry::Method.choices().unwrap_or_default()[settings.method as usize];
        let texts = [
            (Entry::Game, settings.game.name()),
            (Entry::Method, method),
            (Entry::Hole, "As Kd 2c"),
            (Entry::RolloutBoard, "Ah 7s 7d Tc 3h"),
            (Entry::File, EXAMPLE_RULES[0].0),
            (Entry::Hand, "AJs"),
        ];
        texts
            .into_iter()
            .chain(USUAL_STUDY)
            .for_each(|(entry, text)| form.set(entry, text));
        form
    }

    pub(super) fn text(&self, entry: Entry) -> &str {
        let stored = if let Entry::Range(row) = entry {
            self.ranges.get(row)
        } else {
            self.fields.get(entry.spec().key)
        };
        match entry.choices() {
            Some(choices) => choices
                .iter()
                .find(|choice| Some(**choice) == stored.map(|text| &**text))
                .unwrap_or(&choices[0]),
            None => stored.map_or("", |text| text),
        }
    }

    /// Setting the row after the last adds a player.
    pub(super) fn set(&mut self, entry: Entry, text: &str) {
        match entry {
            Entry::Range(row) if row < self.ranges.len() => self.ranges[row] = text.into(),
            Entry::Range(_) => self.ranges.extend(
                (!text.is_empty() && self.ranges.len() < limits::PLAYERS).then(|| text.into()),
            ),
            _ if text.is_empty() => drop(self.fields.remove(entry.spec().key)),
            _ => drop(self.fields.insert(entry.spec().key.to_owned(), text.into())),
        }
    }

    /// Whether the entry has something other than its default.
    pub(super) fn is_set(&self, entry: Entry) -> bool {
        entry
            .choices()
            .map_or(!is_blank(self.text(entry)), |choices| {
                self.text(entry) != choices[0]
            })
    }

    pub(super) fn game(&self) -> Game {
        self.text(Entry::Game).parse().unwrap_or_default()
    }

    /// By seat, its row. An emptied row has no seat.
    pub(super) fn seated_rows(&self) -> Vec<usize> {
        (0..self.ranges.len())
            .filter(|&row| !is_blank(&self.ranges[row]))
            .collect()
    }

    /// The spot in one line.
    pub fn summary(&self) -> String {
        let ranges: Vec<String> = self
            .ranges
            .iter()
            .map(|range| text::shortened(range, 24))
            .collect();
        let board = if self.is_set(Entry::Board) {
            format!(" on {}", text::shortened(self.text(Entry::Board), 24))
        } else {
            String::new()
        };
        format!("{}: {}{board}", self.game().title(), ranges.join(" v "))
    }

    /// The shared spot and its options, without the other tabs' fields.
    pub(super) fn spot_only(&self) -> Self {
        let fields = self
            .fields
            .iter()
            .filter(|(key, _)| !key.contains('.'))
            .map(|(key, text)| (key.clone(), Arc::clone(text)));
        Self {
            ranges: self.ranges.clone(),
            fields: fields.collect(),
        }
    }

    /// Takes the spot from `other`, and keeps the other tabs' fields.
    pub(super) fn take_spot(&mut self, other: Self) {
        self.fields.retain(|key, _| key.contains('.'));
        self.fields.extend(other.fields);
        self.ranges = other.ranges.into_iter().take(limits::PLAYERS).collect();
    }

    /// Whether the spot names a function or a list, and so needs the Rules tab's file.
    pub(super) fn uses_rule_file(&self) -> bool {
        let mentions = |source: &str| {
            source.len() < 100_000
                && ["f$", "list"]
                    .iter()
                    .any(|word| source.to_ascii_lowercase().contains(word))
        };
        self.is_set(Entry::File)
            && self
                .ranges
                .iter()
                .map(|range| &**range)
                .chain([self.text(Entry::Board)])
                .any(mentions)
    }

    /// The request of a view, about the player in `seat`.
    pub(super) fn request(&self, view: View, seat: usize, settings: &Settings) -> Result<Request> {
        let skipped: &[&str] = match view {
            View::Summary => &["hole", "board"],
            View::OneHand => &["hands", "deals"],
            View::Actions => &["hand"],
            _ => &[],
        };
        let mut fields = Map::from_iter([("command".to_owned(), json!(view.command()))]);
        for option in view
            .command()
            .options()
            .filter(|option| !skipped.contains(option))
        {
            if let Some(entry) = Entry::of_option(option, view)
                .filter(|&entry| self.is_set(entry) || entry == Entry::Game)
            {
                fields.insert(option.to_owned(), entry.spec().value(self.text(entry))?);
            }
        }
        let mut request = Request::from_json(fields)?;
        let applies = |name: &str| view.command().options().any(|option| option == name);
        if view.tab().has_spot() {
            request.ranges = self
                .seated_rows()
                .into_iter()
                .map(|row| self.ranges[row].to_string())
                .collect();
            request.rules = self
                .uses_rule_file()
                .then(|| self.text(Entry::File).trim().into());
            request.player = (applies("player") && view != View::Breakdown).then_some(seat + 1);
            (request.pot, request.call) = request.pot.zip(request.call).unzip();
        }
        if applies("exact") {
            self.choose_method(&mut request, view, settings);
        }
        match view {
            View::Summary => {
                request.rows = request
                    .hands
                    .is_none_or(|hands| hands <= limits::ROLLOUT_ROWS)
            }
            View::OneHand => request.trials = Some(30_000_000),
            View::Actions | View::Trace => request.game = request.game.or(Some(Game::Holdem)),
            _ => {}
        }
        Ok(request)
    }

    fn choose_method(&self, request: &mut Request, view: View, settings: &Settings) {
        let (trials, precision) = (request.trials.take(), request.precision.take());
        let usual = match view {
            View::Graph => 0.5,
            View::Streets | View::Breakdown => settings.precision.max(PRECISION_IN_TURN),
            _ => settings.precision,
        };
        match self.text(Entry::Method) {
            "exact" => request.exact = true,
            "trials" => request.trials = trials.or(Some(settings.trials)),
            "precision" => request.precision = precision.or(Some(usual)),
            "until stopped" if !matches!(view, View::Streets | View::Breakdown) => {
                request.trials = Some(limits::TRIALS)
            }
            _ => (request.auto, request.precision) = (true, Some(usual)),
        }
    }

    /// Takes over a request from the command line, and returns the view that answers it.
    pub(super) fn fill_from(&mut self, request: &Request) -> View {
        let view = match request.command {
            Command::Rollout if !request.hole.is_empty() => View::OneHand,
            Command::Rules if !request.hand.is_empty() => View::Trace,
            command => View::of(command),
        };
        let given = serde_json::to_value(request).unwrap_or_default();
        let spell = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
        let own = |entry: Entry| {
            Entry::of_option(entry.spec().key.rsplit('.').next().unwrap_or(""), view) == Some(entry)
        };
        for spec in SPECS.iter().filter(|spec| own(spec.entry)) {
            match &given[spec.key.rsplit('.').next().unwrap_or("")] {
                Value::Null
                    if [Entry::Hole, Entry::RolloutBoard, Entry::Hand].contains(&spec.entry) => {}
                Value::Null => {
                    let usual = USUAL_STUDY.into_iter().find(|usual| usual.0 == spec.entry);
                    self.set(spec.entry, usual.map_or("", |usual| usual.1));
                }
                Value::Array(items) => self.set(
                    spec.entry,
                    &items.iter().map(spell).collect::<Vec<_>>().join(" "),
                ),
                value => self.set(spec.entry, &spell(value)),
            }
        }
        if let Some(path) = &request.rules {
            self.set(Entry::File, &path.display().to_string());
        }
        if view.tab() != Tab::Rollout && view.tab() != Tab::Rules && !request.ranges.is_empty() {
            self.ranges = request
                .ranges
                .iter()
                .map(|range| range.as_str().into())
                .collect();
            let methods = [
                ("auto", request.auto),
                ("exact", request.exact),
                ("trials", request.trials.is_some()),
                ("precision", request.precision.is_some()),
            ];
            self.set(
                Entry::Method,
                methods
                    .into_iter()
                    .find(|method| method.1)
                    .map_or("auto", |method| method.0),
            );
        }
        view
    }
}
