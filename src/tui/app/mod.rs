//! Routing: an event goes to the overlay, a command, a field or the view, and effects come out.
//!
//! Take Space on the results of Breakdown. No overlay is open, so the keymap is asked, and gives
//! one of the view's own shortcuts. The view returns [`AppAction::SetLine`], with the class added to
//! the range's filter. The requests then differ from those that were last run, so new jobs leave as
//! effects, and their reports arrive as later events.
//!
//! This file takes in events and what comes back from other threads. [`commands`] carries out the
//! commands, and [`library`] those of the library of ranges.

mod commands;
mod library;

use crossterm::event::{KeyCode, KeyEvent};

use super::action::{AppAction, AppEffect, AppEvent};
use super::editing::rows::RowPlace;
use super::editing::{Focus, paste};
use super::form::{Entry, as_lines};
use super::job::{JobOrder, JobUpdate};
use super::keymap::Keymap;
use super::keys::{AppCommand, KeyPress};
use super::overlay::{Overlay, OverlayStatus, Picked, Prompt};
use super::shelf::{SavedForm, ShelfList};
use super::tab::{TabId, ViewId};
use super::tabs::ViewInput;
use super::tabs::query::QUERY;
use super::task::{NarrowedRange, Task, TaskOutcome};
use super::workspace::Workspace;
use super::{menus, prompts};
use crate::lanes::RandomStream;
use crate::{input, limits, text};

/// The characters of a message that the narrowest window has room for.
const SHORT_MESSAGE: usize = 68;

/// What the status line shows until the next key.
pub enum StatusMessage {
    Plain(String),
    Warning(String),
}

pub struct App {
    workspace: Workspace,
    keymap: Keymap,
    overlay: Option<Overlay>,
    message: Option<StatusMessage>,
    /// The latest message, if the status line may have cut it short. It outlasts the next key.
    long_message: Option<String>,
    /// Whether the last key was one to stop a run, with none going. A second one quits.
    is_asking_to_quit: bool,
    /// Deals the random cards.
    random: RandomStream,
    /// The effects of the event that is being handled.
    effects: Vec<AppEffect>,
}

impl App {
    pub fn new(workspace: Workspace, keymap: Keymap, seed: u64) -> Self {
        Self {
            workspace,
            keymap,
            overlay: None,
            message: None,
            long_message: None,
            is_asking_to_quit: false,
            random: RandomStream::new(seed, 0),
            effects: Vec::new(),
        }
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn keymap(&self) -> &Keymap {
        &self.keymap
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    pub fn message(&self) -> Option<&StatusMessage> {
        self.message.as_ref()
    }

    pub fn update(&mut self, event: AppEvent) -> Vec<AppEffect> {
        match event {
            AppEvent::Job(update) => self.take_news(*update),
            AppEvent::Window(size) => self.workspace.resize(size),
            AppEvent::Key(key) => self.press(key),
            AppEvent::Paste(text) => self.paste(&text),
            AppEvent::TaskDone(Ok(outcome)) => self.take_outcome(outcome),
            AppEvent::TaskDone(Err(error)) => self.warn(error.to_string()),
            AppEvent::Reload => self.workspace.run_again(),
            AppEvent::Tick => self.workspace.tick(),
        }
        let orders = self.workspace.keep_runs_current();
        self.order(orders);
        std::mem::take(&mut self.effects)
    }

    fn order(&mut self, orders: Vec<JobOrder>) {
        self.effects.extend(orders.into_iter().map(AppEffect::Job));
    }

    pub fn apply(&mut self, action: AppAction) {
        match action {
            AppAction::Say(message) => self.say(message),
            AppAction::Warn(message) => self.warn(message),
            AppAction::Ask(prompt) => self.ask(prompt),
            AppAction::Start(task) => self.start(task),
            AppAction::TakePicture(file) => self.effects.push(AppEffect::Picture(file)),
            AppAction::SetSpot(spot) => self.workspace.change_spot(|current| *current = spot),
            AppAction::SetForm(form) => {
                let tab = self.workspace.tab();
                self.workspace
                    .change_forms(|forms| *forms.of_mut(tab) = form);
            }
            AppAction::SetLine(row, line) => self.workspace.set_line(row, line),
            AppAction::StepChoice(entry, step) => {
                let choice = self.workspace.forms().choice_after(entry, step).to_owned();
                self.workspace.rewrite(entry, &choice);
            }
            AppAction::Rewrite(entry, text) => self.workspace.rewrite(entry, &text),
            AppAction::Show(view) => self.workspace.show(view),
            AppAction::ShowTurn(decision, hand) => {
                match self.workspace.send_to_view(ViewInput::Turn(decision, hand)) {
                    Ok(actions) => self.apply_all(actions),
                    Err(error) => self.warn(error.message()),
                }
            }
            AppAction::FocusFields => self.workspace.focus_main_field(),
            AppAction::Focus(entry) => self.workspace.focus_on(Focus::Field(entry)),
            AppAction::SelectRow(row) => self.workspace.select_row(row),
            AppAction::StepPlayer(step) => self.workspace.step_player(step),
        }
    }

    pub fn apply_all(&mut self, actions: impl IntoIterator<Item = AppAction>) {
        for action in actions {
            self.apply(action);
        }
    }

    pub fn open(&mut self, overlay: Overlay) {
        self.overlay = Some(overlay);
    }

    fn ask(&mut self, prompt: Prompt) {
        self.open(Overlay::Prompt(prompt));
    }

    fn say(&mut self, message: impl Into<String>) {
        self.show_message(StatusMessage::Plain(message.into()));
    }

    fn warn(&mut self, message: impl Into<String>) {
        self.show_message(StatusMessage::Warning(message.into()));
    }

    fn show_message(&mut self, message: StatusMessage) {
        let (StatusMessage::Plain(text) | StatusMessage::Warning(text)) = &message;
        self.long_message = (text.chars().count() > SHORT_MESSAGE).then(|| text.clone());
        self.message = Some(message);
    }

    fn start(&mut self, task: Task) {
        self.effects.push(AppEffect::Task(task));
    }

    // Keys and pastes.

    fn press(&mut self, event: KeyEvent) {
        self.message = None;
        let key = KeyPress::of(event);
        let command = self.keymap.command_for(key, &self.workspace);
        if command != Some(AppCommand::Stop) {
            self.is_asking_to_quit = false;
        }

        if self.overlay.is_some() {
            match command {
                // These are about the terminal, and leave the overlay open.
                Some(command @ (AppCommand::Redraw | AppCommand::Suspend)) if !key.is_text() => {
                    self.perform(command);
                }
                _ => self.press_in_overlay(event),
            }
        } else if let Some(command) = command {
            self.perform(command);
        } else if self.is_plea_for_help(event) {
            self.perform(AppCommand::Help);
        } else {
            match self.workspace.editor().focus() {
                Focus::Field(entry) if entry.has_choices() => self.press_in_choice(entry, event),
                Focus::Field(_) => self.press_in_text(event),
                Focus::Results => self.say(format!(
                    "{key} is not a command here; Tab goes to a field, and ? gives help"
                )),
            }
        }
    }

    /// Whether a `?` in a field asks for help. It is also OpenPPL's operator in `a ? b : c`, so it
    /// stays text after a blank, inside the text, and after text that is not complete.
    fn is_plea_for_help(&self, event: KeyEvent) -> bool {
        let editor = self.workspace.editor();
        let command = self
            .keymap
            .command_on_results(KeyPress::of(event), &self.workspace);
        let is_help_key = event.code == KeyCode::Char('?') && command == Some(AppCommand::Help);
        let Some(entry) = editor.focus().entry().filter(|_| is_help_key) else {
            return false;
        };

        let text = editor.forms().text(entry);
        let is_complete = !text.ends_with(' ') && self.workspace.error_in(entry).is_none();
        text.is_empty() || entry.has_choices() || (is_complete && editor.is_cursor_at_end())
    }

    fn press_in_choice(&mut self, entry: Entry, event: KeyEvent) {
        match event.code {
            KeyCode::Left => self.apply(AppAction::StepChoice(entry, -1)),
            KeyCode::Right | KeyCode::Char(' ') => self.apply(AppAction::StepChoice(entry, 1)),
            // A letter starts a search among the choices.
            KeyCode::Char(_) => {
                self.open(menus::ask_for(entry, &self.workspace));
                self.press_in_overlay(event);
            }
            _ => {}
        }
    }

    fn press_in_text(&mut self, event: KeyEvent) {
        let column = match event.code {
            KeyCode::Home => Some(0),
            KeyCode::End => Some(usize::MAX),
            _ => None,
        };
        if let Some(column) = column
            && self
                .workspace
                .move_in_query(|place| Some(RowPlace { column, ..place }))
        {
            return;
        }

        let editor = self.workspace.editor();
        let is_after_word = editor.is_cursor_at_end() && !editor.word().is_empty();
        if event.code != KeyCode::Right || !is_after_word {
            self.workspace.type_key(event);
        } else if let Some(first) = self.workspace.completions().first() {
            self.workspace.complete_word(&first.name);
        }
    }

    fn press_in_overlay(&mut self, event: KeyEvent) {
        let Some(mut overlay) = self.overlay.take() else {
            return;
        };
        match (overlay.press(event), overlay) {
            (OverlayStatus::Open, overlay) => self.open(overlay),
            (OverlayStatus::Confirmed, Overlay::Picker(picker)) => self.pick(picker.into_picked()),
            (OverlayStatus::Confirmed, Overlay::Prompt(prompt)) => self.take_answer(prompt),
            (OverlayStatus::Confirmed, Overlay::Deck(deck)) => {
                self.apply(AppAction::SetSpot(deck.into_spot()))
            }
            (OverlayStatus::Confirmed, Overlay::Page(page)) => {
                if let Some(sequel) = page.sequel() {
                    self.perform(sequel);
                }
            }
            (OverlayStatus::Confirmed, Overlay::Library(library)) => self.leave_library(library),
            (OverlayStatus::Dismissed, _) => {}
        }
    }

    fn pick(&mut self, picked: Picked) {
        match picked {
            Picked::Command(command) => self.perform(command),
            Picked::Text(entry, text) => self.workspace.rewrite(entry, &text),
            Picked::Name(name) => self.workspace.complete_word(&name),
            Picked::Form(SavedForm::Spot(spot)) => self.apply(AppAction::SetSpot(spot)),
            Picked::Form(SavedForm::Table(form)) => self
                .workspace
                .change_forms(|forms| *forms.of_mut(TabId::Shove) = form),
            Picked::Task(task) => self.start(task),
            Picked::Deck(entry) => self.open_deck(entry),
            Picked::Nothing => {}
        }
    }

    fn take_answer(&mut self, prompt: Prompt) {
        match prompts::answer(&prompt, &mut self.workspace) {
            Ok(actions) => self.apply_all(actions),
            Err(error) => {
                // A wrong answer stays where it is, to be put right.
                self.warn(error.message());
                self.ask(prompt);
            }
        }
    }

    fn paste(&mut self, pasted: &str) {
        self.message = None;
        self.is_asking_to_quit = false;
        let editor = self.workspace.editor();
        let is_in_query = editor.focus().entry().is_some_and(Entry::is_query);
        let limit = if is_in_query {
            limits::QUERY_BYTES
        } else {
            limits::PASTE_BYTES
        };
        if pasted.len() + editor.input().value().len() > limit {
            self.warn(format!(
                "That is longer than the limit of {}",
                text::megabytes(limit)
            ));
            return;
        }

        let pasted = input::decode(pasted.as_bytes());
        if let Some(overlay) = &mut self.overlay {
            overlay.paste(&paste::as_line(&pasted));
        } else if let Some(actions) = paste::take_history(editor.spot(), &pasted) {
            self.apply_all(actions);
        } else {
            match editor.focus().entry() {
                Some(Entry::Range(_)) => self.workspace.insert(&paste::as_range(&pasted)),
                Some(_) if is_in_query => self.workspace.insert(&as_lines(&pasted)),
                Some(entry) if !entry.has_choices() => {
                    self.workspace.insert(&paste::as_line(&pasted))
                }
                _ => self.say("Go to a text field with Tab, and paste there"),
            }
        }
    }
}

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
            TaskOutcome::Listed(list) => self.offer_forms(list),
            TaskOutcome::Library(outcome) => self.take_library(outcome),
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

    fn offer_forms(&mut self, mut list: ShelfList) {
        // The status line has room for one.
        let warning = list.warnings.pop();
        if list.forms.is_empty() {
            self.say(format!(
                "No {} is saved yet; Ctrl-S saves this one",
                list.shelf.noun()
            ));
        } else {
            self.open(menus::saved_forms(list));
        }
        if let Some(warning) = warning {
            self.warn(warning);
        }
    }
}
