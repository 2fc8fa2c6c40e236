//! The form, the runs and the views, kept in step.
//!
//! None of the three changes another. Every change goes through here, which discards
//! the results that it puts out of date, brings the grid editor up to date, and tells the views.
//!
//! This file has the state. [`shown`] works out the panes and their runs, and [`edits`] has the
//! changes that the user makes. [`pacing`] plays a sample slowly.

mod edits;
mod pacing;
mod shown;

use std::collections::BTreeMap;
use std::sync::Arc;

use ratatui::layout::Size;

use super::action::AppAction;
use super::editing::completion::{Completion, NameSources};
use super::editing::{Focus, FormEditor, completion};
use super::form::{Entry, FormMethod, Forms, Sampling, SpotForm, spot_field};
use super::job::{JobNews, JobOrder, JobUpdate, RunId};
use super::motion::cycled;
use super::pace::Pace;
use super::recall::RecalledTexts;
use super::runs::{Runs, ViewRun};
use super::stored::SavedState;
use super::tab::{TabId, ViewId};
use super::tabs;
use super::tabs::query::editor::{QueryPlace, place_at_end, query_words};
use super::tabs::{ViewEvent, ViewInput, Views};
use crate::config::Settings;
use crate::error::{Error, Field, Result};
use crate::game::Game;
use crate::request::{Calculator, Findings, RequestOption};

/// The window until the terminal has said otherwise.
const USUAL_WINDOW: Size = Size::new(80, 24);

pub struct Workspace {
    settings: Settings,
    editor: FormEditor,
    recalled: RecalledTexts,
    runs: Runs,
    views: Views,
    /// The view with the focus, or the one that Esc leads to.
    current: ViewId,
    is_zoomed: bool,
    window: Size,
    /// The view that each tab was last on.
    last_views: BTreeMap<TabId, ViewId>,
    pace: Option<Pace>,
    /// Whether the latest equities that came to their end were exact, with nothing more to say.
    is_plainly_exact: bool,
}

/// Reading the state.
impl Workspace {
    pub fn editor(&self) -> &FormEditor {
        &self.editor
    }

    pub fn forms(&self) -> &Forms {
        self.editor.forms()
    }

    pub fn spot(&self) -> &SpotForm {
        self.editor.spot()
    }

    pub fn recalled(&self) -> &RecalledTexts {
        &self.recalled
    }

    pub fn runs(&self) -> &Runs {
        &self.runs
    }

    pub fn views(&self) -> &Views {
        &self.views
    }

    pub fn current_view(&self) -> ViewId {
        self.current
    }

    pub fn is_zoomed(&self) -> bool {
        self.is_zoomed
    }

    pub fn window(&self) -> Size {
        self.window
    }

    pub fn tab(&self) -> TabId {
        self.current.tab()
    }

    /// The view that is this many on in the tab, going round.
    pub fn view_after(&self, step: isize) -> ViewId {
        cycled(&self.tab().views(), self.current, step)
    }

    pub fn saved_state(&self) -> SavedState {
        SavedState {
            forms: self.forms().clone(),
            view: self.current,
            recalled: self.recalled.clone(),
        }
    }

    /// What stops the main run, and what is wrong with any other field.
    pub fn errors(&self) -> Vec<&Error> {
        let run_error = self.main_run().error();
        let mut errors = Vec::from_iter(run_error);
        if self.tab().has_spot() {
            let field_errors = self.runs.readings().errors().into_iter();
            errors.extend(field_errors.filter(|&error| Some(error) != run_error));
        }
        errors
    }

    pub fn entry_at_fault(&self, error: &Error) -> Option<Entry> {
        let option = match error.field()? {
            Field::Range(seat) => {
                return self
                    .spot()
                    .seated_rows()
                    .get(*seat)
                    .copied()
                    .map(Entry::Range);
            }
            Field::File(_) => return None,
            Field::Board => RequestOption::Board,
            Field::Dead => RequestOption::Dead,
            Field::Option(name) => RequestOption::all().find(|option| option.name() == *name)?,
        };
        match tabs::of(self.tab()).field_for(option) {
            Some(field) => Some(Entry::Field(field)),
            None => spot_field(self.views.info(self.current).command, option),
        }
    }

    /// The first error that is about this entry.
    pub fn error_in(&self, entry: Entry) -> Option<&Error> {
        let mut errors = self.errors().into_iter();
        errors.find(|error| self.entry_at_fault(error) == Some(entry))
    }

    /// The notices about the current input, each once.
    pub fn notices(&self) -> Vec<&String> {
        let runs = [self.main_run(), self.shown_run()].into_iter();
        let reports = runs
            .filter(|run| run.is_fresh())
            .filter_map(ViewRun::report);

        let mut notices = Vec::new();
        for notice in reports.flat_map(|report| &report.notices) {
            if !notices.contains(&notice) {
                notices.push(notice);
            }
        }
        notices
    }

    /// The notices from reading the players' ranges and the board.
    pub fn field_notices(&self) -> Vec<&String> {
        let readings = self.runs.readings();
        if !self.tab().has_spot() || !readings.is_current() {
            return Vec::new();
        }
        let ranges = (0..self.spot().rows()).filter_map(|row| readings.range(row));
        let fields = ranges.chain(readings.board());
        fields.flat_map(|reading| &reading.notices).collect()
    }

    /// The names that the word at the text cursor could become.
    pub fn completions(&self) -> Vec<Completion> {
        let Focus::Field(mut entry) = self.editor.focus() else {
            return Vec::new();
        };
        let word = self.editor.word();
        if entry.is_query() {
            match place_at_end(self.editor.text_before_cursor()) {
                QueryPlace::Comment => return Vec::new(),
                QueryPlace::String => entry = Entry::Range(0),
                QueryPlace::Code => {
                    let words =
                        query_words(self.forms().text(entry), self.spot().seated_rows().len());
                    return completion::starting_with(&word, words);
                }
            }
        }
        if completion::looks_like_cards(entry, &word) {
            return Vec::new();
        }
        if let Some(field) = entry.own_field() {
            return completion::starting_with(
                &word,
                tabs::of(field.tab).names(field, self.forms().of(field.tab)),
            );
        }

        let definitions = match self.runs.of(RunId::of(ViewId::Actions)).findings() {
            Some(Findings::Rules(rules)) => &rules.definitions[..],
            _ => &[],
        };
        let sources = NameSources {
            game: self.spot().game(),
            calculator: self.runs.calculator(),
            definitions,
        };
        completion::starting_with(&word, completion::names_in_spot(entry, &word, &sources))
    }

    /// One of an entry's choices, as it is named in the current view.
    pub fn choice_label(&self, entry: Entry, choice: &str) -> String {
        if entry == Entry::Method {
            let precision = self
                .views
                .info(self.current)
                .own_precision
                .unwrap_or(self.settings.precision);
            let usual = Sampling::one_run(&self.settings).with_precision(precision);
            return self
                .spot()
                .method_label(FormMethod::from_word(choice), usual);
        }
        match choice.parse::<Game>() {
            Ok(game) if entry.option() == Some(RequestOption::Game) => game.title().to_owned(),
            _ => choice.to_owned(),
        }
    }
}

/// Going from view to view, and passing things on to them.
impl Workspace {
    pub fn new(state: SavedState, settings: Settings, calculator: Arc<Calculator>) -> Self {
        let views = Views::new();
        let mut workspace = Self {
            settings,
            editor: FormEditor::new(state.forms, views.info(state.view).fields),
            recalled: state.recalled,
            runs: Runs::new(calculator),
            views,
            current: state.view,
            is_zoomed: false,
            window: USUAL_WINDOW,
            last_views: BTreeMap::new(),
            pace: None,
            is_plainly_exact: false,
        };
        workspace.show(state.view);
        workspace
    }

    pub fn show(&mut self, view: ViewId) {
        if view != self.current {
            self.editor.close_grid();
        }
        self.current = view;
        self.last_views.insert(view.tab(), view);
        self.editor.show_fields(self.views.info(view).fields);
        self.sync_grid();
        self.tell(view, ViewEvent::Opened);
    }

    /// Goes to the view that another tab was last on.
    pub fn show_tab(&mut self, tab: TabId) {
        if tab != self.tab() {
            let last = self.last_views.get(&tab).copied();
            self.show(last.unwrap_or(tab.views()[0]));
        }
    }

    pub fn send_to_view(&mut self, input: ViewInput) -> Result<Vec<AppAction>> {
        let viewpoint = self.viewpoint(self.current, None);
        let context =
            viewpoint.context(&self.editor, &self.settings, &self.runs, self.pace.as_ref());
        self.views.get_mut(self.current).handle(input, &context)
    }

    fn tell(&mut self, view: ViewId, event: ViewEvent) {
        let viewpoint = self.viewpoint(view, None);
        let context =
            viewpoint.context(&self.editor, &self.settings, &self.runs, self.pace.as_ref());
        self.views.get_mut(view).observe(event, &context);
    }
}

/// Keeping the runs in step.
impl Workspace {
    /// Takes in news that the runs expect.
    pub fn take_news(&mut self, update: JobUpdate) {
        let brings_readings = matches!(update.news, JobNews::Read { .. });
        let owner = update.run.view;
        self.runs.take_news(update, self.spot().seated_rows());
        if let Some(report) = self
            .runs
            .of(RunId::EQUITIES)
            .report()
            .filter(|report| report.complete)
        {
            self.is_plainly_exact = tabs::is_plainly_exact(&report.findings);
        }
        if brings_readings {
            self.sync_grid();
        }
        for view in ViewId::all() {
            if self.views.run_owner(view) == owner {
                self.tell(view, ViewEvent::ReportChanged);
            }
        }
    }

    pub fn resize(&mut self, window: Size) {
        self.window = window;
    }

    pub fn stop_runs(&mut self) -> Vec<JobOrder> {
        self.pace
            .iter_mut()
            .for_each(|pace| pace.is_playing = false);
        self.runs.stop()
    }

    pub fn set_pin(&mut self, pin: Option<SpotForm>) -> Vec<JobOrder> {
        self.runs.set_pin(pin)
    }

    pub fn run_again(&mut self) {
        self.runs.run_again();
    }
}
