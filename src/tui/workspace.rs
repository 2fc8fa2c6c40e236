//! The form, the runs and the views, kept in step.
//!
//! None of the three changes another. Every change goes through here, which discards
//! the results that it puts out of date, brings the grid editor up to date, and tells the views.

use std::collections::BTreeMap;
use std::sync::Arc;

use crossterm::event::KeyEvent;

use super::action::AppAction;
use super::editing::completion::{self, Completion, NameSources};
use super::editing::{Focus, FormEditor, RecalledTexts, UndoDirection};
use super::form::{Entry, FieldSet, Form, Sampling};
use super::job::{JobNews, JobOrder, JobUpdate, RunRole};
use super::keys::GridCommand;
use super::motion::{Motion, cycled};
use super::runs::{Outdated, Runs, ViewRun, WantedRun};
use super::saved_state::SavedState;
use super::tab::{Tab, ViewId};
use super::views::{ViewContext, ViewEvent, ViewInput, Views};
use super::widgets::Pointer;
use crate::analysis::{Calculator, Findings};
use crate::config::Settings;
use crate::error::{Error, Result};

pub struct Workspace {
    settings: Settings,
    editor: FormEditor,
    recalled: RecalledTexts,
    runs: Runs,
    views: Views,
    current: ViewId,
    /// The view that each tab was last on.
    last_views: BTreeMap<Tab, ViewId>,
}

/// Reading the state.
impl Workspace {
    pub fn editor(&self) -> &FormEditor {
        &self.editor
    }

    pub fn form(&self) -> &Form {
        self.editor.form()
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

    pub fn tab(&self) -> Tab {
        self.current.tab()
    }

    /// The view that is this many on in the tab, going round.
    pub fn view_after(&self, step: isize) -> ViewId {
        cycled(&self.tab().views(), self.current, step)
    }

    pub fn saved_state(&self) -> SavedState {
        SavedState {
            form: self.form().clone(),
            view: self.current,
            history: self.recalled.latest_first().to_vec(),
        }
    }

    /// What the current view may see.
    pub fn context(&self) -> ViewContext<'_> {
        view_context(&self.editor, &self.settings, &self.runs, self.shown_owner())
    }

    /// The run that the current view shows.
    pub fn shown_run(&self) -> &ViewRun {
        self.runs.of(self.shown_owner())
    }

    /// The run that the fields are about.
    pub fn main_run(&self) -> &ViewRun {
        self.runs.of(self.main_owner())
    }

    fn shown_owner(&self) -> ViewId {
        self.views.run_owner(self.current)
    }

    fn main_owner(&self) -> ViewId {
        match self.editor.fields() {
            FieldSet::Equity => ViewId::Convergence,
            _ => self.shown_owner(),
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
        self.editor.fields().entry_at_fault(error, self.form())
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
        let ranges = (0..self.form().rows()).filter_map(|row| readings.range(row));
        let fields = ranges.chain(readings.board());
        fields.flat_map(|reading| &reading.notices).collect()
    }

    /// The names that the word at the text cursor could become.
    pub fn completions(&self) -> Vec<Completion> {
        let Focus::Field(entry) = self.editor.focus() else {
            return Vec::new();
        };
        let definitions = match self.runs.of(ViewId::Actions).findings() {
            Some(Findings::Rules(rules)) => &rules.definitions[..],
            _ => &[],
        };
        let sources = NameSources {
            game: self.form().game(),
            calculator: self.runs.calculator(),
            definitions,
        };
        completion::candidates(entry, &self.editor.word(), &sources)
    }

    /// One of an entry's choices, as it is named in the current view.
    pub fn choice_label(&self, entry: Entry, choice: &str) -> String {
        let mut usual = Sampling::one_run(&self.settings);
        if let Some(precision) = self.views.info(self.current).own_precision {
            usual = usual.with_precision(precision);
        }
        self.form().choice_label(entry, choice, usual)
    }
}

/// Going from view to view, and passing things on to them.
impl Workspace {
    pub fn new(mut state: SavedState, settings: Settings, calculator: Arc<Calculator>) -> Self {
        state.form.drop_extra_rows();
        let views = Views::new();
        let mut workspace = Self {
            settings,
            editor: FormEditor::new(state.form, views.info(state.view).fields),
            recalled: RecalledTexts::new(state.history),
            runs: Runs::new(calculator),
            views,
            current: state.view,
            last_views: BTreeMap::new(),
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
    pub fn show_tab(&mut self, tab: Tab) {
        if tab != self.tab() {
            let last = self.last_views.get(&tab).copied();
            self.show(last.unwrap_or(tab.views()[0]));
        }
    }

    pub fn send_to_view(&mut self, input: ViewInput) -> Result<Vec<AppAction>> {
        let context = view_context(&self.editor, &self.settings, &self.runs, self.shown_owner());
        self.views.get_mut(self.current).handle(input, &context)
    }

    fn tell(&mut self, view: ViewId, event: ViewEvent) {
        let owner = self.views.run_owner(view);
        let context = view_context(&self.editor, &self.settings, &self.runs, owner);
        self.views.get_mut(view).observe(event, &context);
    }

    /// Tells every view that the hands under study are others now.
    pub fn announce_new_range(&mut self) {
        for view in ViewId::all() {
            self.tell(view, ViewEvent::PlayerSteppedOrNarrowed);
        }
    }
}

/// Keeping the runs in step.
impl Workspace {
    /// Starts the runs that the screen needs and does not have, and cancels the others.
    pub fn keep_runs_current(&mut self) -> Vec<JobOrder> {
        let mut wanted = vec![self.wanted_run(self.main_owner(), RunRole::Main)];
        if self.shown_owner() != self.main_owner() {
            wanted.push(self.wanted_run(self.shown_owner(), RunRole::Side));
        }
        self.runs.keep_current(wanted)
    }

    fn wanted_run(&self, view: ViewId, role: RunRole) -> WantedRun {
        let context = view_context(&self.editor, &self.settings, &self.runs, view);
        WantedRun {
            view,
            role,
            request: self.views.get(view).request(&context),
        }
    }

    /// Takes in news that the runs expect.
    pub fn take_news(&mut self, update: JobUpdate) {
        let brings_readings = matches!(update.news, JobNews::Read(_));
        self.runs.take_news(update, self.form().seated_rows());
        if brings_readings {
            self.sync_grid();
        }
        if self.editor.grid().is_none() && self.shown_run().report().is_some() {
            self.tell(self.current, ViewEvent::ReportChanged);
        }
    }

    pub fn run_again(&mut self) {
        self.runs.run_again();
    }

    pub fn replace_calculator(&mut self, calculator: Arc<Calculator>) {
        self.runs.replace_calculator(calculator);
    }
}

/// Moving the focus and the cursors.
impl Workspace {
    /// The text of the field that is left is kept for Ctrl-R.
    pub fn focus_on(&mut self, focus: Focus) {
        self.remember_focused();
        let outdated = self.editor.focus_on(focus);
        self.follow_edit(outdated);
    }

    pub fn focus_main_field(&mut self) {
        self.focus_on(Focus::Field(self.editor.main_entry()));
    }

    pub fn step_focus(&mut self, step: isize) {
        self.focus_on(self.editor.focus_after(step));
    }

    /// Moves among the fields, in the grid editor or in the view, whichever has the focus.
    pub fn move_cursor(&mut self, motion: Motion) -> Result<Vec<AppAction>> {
        if let Focus::Field(entry) = self.editor.focus() {
            let is_at_top = entry == self.editor.entries()[0];
            if motion.down >= 0 || !is_at_top {
                self.step_focus(motion.down.signum());
            }
        } else if let Some(grid) = self.editor.grid_mut() {
            grid.move_by(motion);
        } else {
            return self.send_to_view(ViewInput::Move(motion));
        }
        Ok(Vec::new())
    }

    /// Goes out by one level: from a field to the results, from suits to the grid, or out of the
    /// grid.
    pub fn go_back(&mut self) {
        if self.editor.focus() == Focus::Results
            && let Some(grid) = self.editor.grid_mut()
        {
            if grid.combo().is_some() {
                grid.stop_picking_suits();
                return;
            }
            self.editor.close_grid();
        }
        self.focus_on(Focus::Results);
    }

    pub fn select_row(&mut self, row: usize) {
        self.editor.select_row(row);
    }

    /// Selects the player this many rows on, if the tab has players.
    pub fn step_player(&mut self, step: isize) {
        if self.tab().has_spot() {
            let focus = self.editor.step_selection(step);
            self.announce_new_range();
            self.focus_on(focus);
        }
    }
}

/// Changing the form.
impl Workspace {
    /// Replaces the form, as one step of undo.
    pub fn set_form(&mut self, form: Form) {
        let outdated = self.editor.set_form(form);
        self.follow_edit(outdated);
    }

    /// Changes the form, as one step of undo.
    pub fn change_form(&mut self, change: impl FnOnce(&mut Form)) {
        let mut form = self.form().clone();
        change(&mut form);
        self.set_form(form);
    }

    /// Replaces an entry's text as one step of undo, and keeps the old text for Ctrl-R.
    pub fn rewrite(&mut self, entry: Entry, text: &str) {
        self.remember(entry);
        self.set_form(self.form().with(entry, text));
    }

    pub fn offer_undo_to(&mut self, earlier: Form) {
        self.editor.offer_undo_to(earlier);
    }

    /// Undoes or redoes a step, and returns whether there was one.
    pub fn travel(&mut self, direction: UndoDirection) -> bool {
        let Some(outdated) = self.editor.travel(direction) else {
            return false;
        };
        self.follow_edit(outdated);
        true
    }

    // The grid follows these three edits of the text when its new reading arrives.

    pub fn type_key(&mut self, key: KeyEvent) {
        let outdated = self.editor.type_key(key);
        self.runs.discard(outdated);
    }

    pub fn insert(&mut self, text: &str) {
        let outdated = self.editor.insert(text);
        self.runs.discard(outdated);
    }

    pub fn complete_word(&mut self, name: &str) {
        let outdated = self.editor.complete_word(name);
        self.runs.discard(outdated);
    }

    pub fn remember_focused(&mut self) {
        if let Focus::Field(entry) = self.editor.focus() {
            self.remember(entry);
        }
    }

    /// Keeps an entry's text for Ctrl-R, unless it is faulty.
    fn remember(&mut self, entry: Entry) {
        if self.error_in(entry).is_none() {
            self.recalled
                .remember(entry, self.editor.form().text(entry));
        }
    }

    fn follow_edit(&mut self, outdated: Outdated) {
        self.runs.discard(outdated);
        self.sync_grid();
    }
}

/// The grid editor.
impl Workspace {
    /// Opens or closes the grid editor. If it cannot open, the action says why.
    pub fn toggle_grid(&mut self) -> Option<AppAction> {
        if self.editor.grid().is_some() {
            self.editor.close_grid();
            return None;
        }
        if !self.form().game().has_grid() {
            let reason = "The grid is for hold'em; Ctrl-T shows how to write other games' ranges";
            return Some(AppAction::Say(reason.to_owned()));
        }
        if self.form().is_set(Entry::Syntax) {
            let reason = "The grid writes shorthand, so choose the syntax auto first";
            return Some(AppAction::Say(reason.to_owned()));
        }
        self.editor.open_grid();
        self.focus_on(Focus::Results);
        None
    }

    pub fn perform_in_grid(&mut self, command: GridCommand) -> Option<AppAction> {
        self.editor.perform_in_grid(command)
    }

    pub fn weigh_in_grid(&mut self, weight: f64) -> Option<AppAction> {
        self.editor.weigh_in_grid(weight)
    }

    fn sync_grid(&mut self) {
        self.editor.sync_grid(self.runs.readings());
    }
}

/// Borrows only the parts that a view may see, so that the view itself can be changed meanwhile.
fn view_context<'a>(
    editor: &'a FormEditor,
    settings: &'a Settings,
    runs: &'a Runs,
    run_owner: ViewId,
) -> ViewContext<'a> {
    ViewContext {
        form: editor.form(),
        settings,
        selected_row: editor.selected_row(),
        pointer: match editor.focus() {
            Focus::Results => Pointer::Active,
            Focus::Field(_) => Pointer::Idle,
        },
        run: runs.of(run_owner),
        readings: runs.readings(),
    }
}
