//! The app's state, the events that change it, and the effects that it asks for.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use crossterm::event::KeyEvent;
use serde::{Deserialize, Serialize};
use tui_input::Input;

use super::commands::{self, Binding, Scope};
use super::entry::Entry;
use super::form::Form;
use super::grid_editor::GridEditor;
use super::overlay::Overlay;
use super::view::{Tab, View};
use crate::analysis::{Calculator, Findings, Readings, Report, Request};
use crate::config::Settings;
use crate::error::{Error, Field, Result};
use crate::lanes::RandomStream;
use crate::limits;
use crate::range::Reading;

pub enum Event {
    Key(KeyEvent),
    Paste(String),
    /// From the run of a view, with the number it was started under.
    Run(View, u64, Box<News>),
    /// From work in the background.
    Done(Result<Done>),
    /// A file that the runs read has changed.
    Reload,
}

pub enum News {
    Read(Readings),
    Partial(Report),
    Finished(Result<Report>),
}

pub enum Done {
    Said(String),
    /// New text for an entry, if it still holds the old text.
    Rewritten {
        entry: Entry,
        old: String,
        new: String,
    },
    Copied(String),
    Spots {
        spots: Vec<(String, Form)>,
        warnings: Vec<String>,
        to_delete: bool,
    },
    Calculator(Arc<Calculator>, String),
    /// The name is taken, and this would replace what has it.
    Taken(String, Box<Chore>),
}

/// Work that may touch the disk or take a while. Chores are done one after another.
#[derive(Clone)]
pub enum Chore {
    SaveState(State),
    SaveSpot {
        name: String,
        form: Form,
        replace: bool,
    },
    SaveRange {
        name: String,
        range: String,
        replace: bool,
    },
    ListSpots {
        to_delete: bool,
    },
    DeleteSpot(String),
    Write {
        path: PathBuf,
        content: Arc<dyn Fn() -> Result<String> + Send + Sync>,
        replace: bool,
    },
    Work(Arc<dyn Fn() -> Result<Done> + Send + Sync>),
}

pub enum Effect {
    /// Cancels the view's run, and starts this one.
    Start {
        view: View,
        number: u64,
        request: Box<Request>,
        is_main: bool,
    },
    Cancel(View),
    Chore(Chore),
    Copy(String),
    Redraw,
    Suspend,
    Quit,
}

/// What is kept between starts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    #[serde(flatten)]
    pub form: Form,
    pub view: View,
    /// Earlier entries, latest first.
    pub history: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Field(Entry),
    Results,
}

/// One view's latest run.
#[derive(Default)]
pub struct Run {
    pub number: u64,
    /// `None` when it has to be started again.
    pub request: Option<Result<Request>>,
    pub running: bool,
    /// The latest good report, the row of each of its seats, and whether it is of this run.
    pub report: Option<Arc<Report>>,
    pub rows: Vec<usize>,
    pub fresh: bool,
    pub error: Option<Error>,
}

pub struct App {
    pub state: State,
    pub settings: Settings,
    pub bindings: Vec<Binding>,
    pub calculator: Arc<Calculator>,
    pub focus: Focus,
    /// The focused field's text and cursor.
    pub input: Input,
    /// The selected player's row.
    pub selected: usize,
    /// The cursor on the results: row and column.
    pub cursor: (usize, usize),
    /// By tab, the view that it was left on.
    pub last_views: [View; Tab::ALL.len()],
    pub ticked: Vec<String>,
    pub in_tens: bool,
    pub editor: Option<GridEditor>,
    pub overlay: Option<Overlay>,
    /// Shown until the next key, with whether it is a warning.
    pub message: Option<(String, bool)>,
    pub runs: BTreeMap<View, Run>,
    /// The spot's fields as last read, the row of each range, and whether the text is still the same.
    pub readings: Option<(Readings, Vec<usize>, bool)>,
    pub undo: Vec<Form>,
    pub redo: Vec<Form>,
    /// The entry that is being typed in, whose keys are one step of undo.
    pub typing: Option<Entry>,
    pub random: RandomStream,
    pub effects: Vec<Effect>,
}

impl App {
    pub fn new(
        mut state: State,
        settings: Settings,
        calculator: Arc<Calculator>,
        seed: u64,
    ) -> Result<Self> {
        state.form.ranges.truncate(limits::PLAYERS);
        let mut app = Self {
            state,
            bindings: commands::bindings(&settings)?,
            settings,
            calculator,
            focus: Focus::Results,
            input: Input::default(),
            selected: 0,
            cursor: (0, 0),
            last_views: Tab::ALL.map(|tab| tab.views()[0]),
            ticked: Vec::new(),
            in_tens: true,
            editor: None,
            overlay: None,
            message: None,
            runs: BTreeMap::new(),
            readings: None,
            undo: Vec::new(),
            redo: Vec::new(),
            typing: None,
            random: RandomStream::new(seed, 0),
            effects: Vec::new(),
        };
        app.show(app.state.view);
        app.focus_on(Focus::Field(app.home_entry()));
        Ok(app)
    }

    pub fn form(&self) -> &Form {
        &self.state.form
    }

    pub fn view(&self) -> View {
        self.state.view
    }

    pub fn tab(&self) -> Tab {
        self.view().tab()
    }

    /// The tab's fields, in the order of the Tab key.
    pub fn entries(&self) -> Vec<Entry> {
        use Entry::*;
        match self.tab() {
            Tab::Rollout if self.view() == View::OneHand => {
                vec![Players, Model, RolloutSeed, Hole, RolloutBoard]
            }
            Tab::Rollout => vec![Players, Hands, Deals, Model, RolloutSeed],
            Tab::Rules => vec![
                File,
                RulesGame,
                RulesStreet,
                RulesBoard,
                RulesDead,
                Hand,
                Scenario,
            ],
            tab => {
                let rows = (0..(self.form().ranges.len() + 1).min(limits::PLAYERS)).map(Range);
                let has_odds = [Pot, Call]
                    .into_iter()
                    .any(|entry| self.form().is_set(entry) || self.focus == Focus::Field(entry));
                let odds = [Pot, Call]
                    .into_iter()
                    .filter(|_| has_odds && tab == Tab::Simulate);
                [Game, Board, Dead, Method]
                    .into_iter()
                    .chain(rows)
                    .chain(odds)
                    .collect()
            }
        }
    }

    /// The field that the view is most about.
    pub fn home_entry(&self) -> Entry {
        match self.view() {
            View::OneHand => Entry::Hole,
            View::Trace => Entry::Hand,
            view if view.tab() == Tab::Rollout => Entry::Hands,
            view if view.tab() == Tab::Rules => Entry::Scenario,
            _ => Entry::Range(self.selected),
        }
    }

    pub fn in_scope(&self, scope: Scope) -> bool {
        match scope {
            Scope::Anywhere => true,
            Scope::Spot => self.tab().has_spot(),
            Scope::In(view) => self.view() == view && self.editor.is_none(),
            Scope::GridEditor => self.editor.is_some(),
        }
    }

    /// The selected player's seat.
    pub fn seat(&self) -> usize {
        self.form()
            .seated_rows()
            .iter()
            .rposition(|&row| row <= self.selected)
            .unwrap_or(0)
    }

    pub fn is_running(&self) -> bool {
        self.runs.values().any(|run| run.running)
    }

    pub fn report(&self) -> Option<&Arc<Report>> {
        self.runs.get(&self.view().source())?.report.as_ref()
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.report().map(|report| &report.findings)
    }

    /// How a row's range was last read.
    pub fn reading(&self, row: usize) -> Option<&Result<Reading>> {
        let (readings, rows, _) = self.readings.as_ref()?;
        readings
            .ranges
            .get(rows.iter().position(|&read| read == row)?)
    }

    /// The entry that an error is about.
    pub fn blamed(&self, error: &Error) -> Option<Entry> {
        match error.field()? {
            Field::Range(seat) => self
                .form()
                .seated_rows()
                .get(*seat)
                .copied()
                .map(Entry::Range),
            Field::Board => Entry::of_option("board", self.view()),
            Field::Dead => Entry::of_option("dead", self.view()),
            Field::Option(name) => Entry::of_option(name, self.view()),
            _ => None,
        }
    }

    /// What stops the tab's main run, and what is wrong with any other field.
    pub fn errors(&self) -> Vec<&Error> {
        let readings = self
            .readings
            .iter()
            .filter(|readings| readings.2 && self.tab().has_spot())
            .map(|readings| &readings.0);
        let fields = readings.flat_map(|read| {
            read.ranges
                .iter()
                .chain([&read.board])
                .filter_map(|field| field.as_ref().err())
                .chain(read.dead.as_ref().err())
        });
        let mut errors: Vec<&Error> = self
            .runs
            .get(&self.view().main())
            .and_then(|run| run.error.as_ref())
            .into_iter()
            .collect();
        errors.extend(
            fields
                .filter(|error| !errors.contains(error))
                .collect::<Vec<_>>(),
        );
        errors
    }

    pub fn notices(&self) -> Vec<&String> {
        let runs = [self.view().main(), self.view().source()]
            .into_iter()
            .filter_map(|view| self.runs.get(&view))
            .filter(|run| run.fresh);
        let mut notices: Vec<&String> = Vec::new();
        for notice in runs
            .filter_map(|run| run.report.as_ref())
            .flat_map(|report| &report.notices)
        {
            notices.extend((!notices.contains(&notice)).then_some(notice));
        }
        notices
    }

    pub fn say(&mut self, message: impl Into<String>) {
        self.message = Some((message.into(), false));
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        self.message = Some((message.into(), true));
    }

    pub fn chore(&mut self, chore: Chore) {
        self.effects.push(Effect::Chore(chore));
    }
}
