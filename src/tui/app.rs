//! Routing: an event goes to the overlay, a command, a field or the view, and effects come out.
//!
//! Take the key `a` on the results of Breakdown. No overlay is open, so the keymap is asked, and
//! gives one of the view's own shortcuts. The view returns [`AppAction::Start`] with a task, which
//! leaves as an effect. The task's outcome arrives as a later event and rewrites the range. The
//! requests then differ from those that were last run, so new jobs leave as effects in their turn.

use crossterm::event::{KeyCode, KeyEvent};
use strum::VariantArray;

use super::action::AppAction;
use super::editing::dealing::DealTarget;
use super::editing::{Focus, UndoDirection, paste};
use super::event::{AppEffect, AppEvent};
use super::form::{Entry, Form};
use super::job::{JobNews, JobOrder, JobUpdate};
use super::keymap::Keymap;
use super::keys::{AppCommand, KeyPress};
use super::motion::{Motion, cycled};
use super::overlay::{Overlay, OverlayStatus, Picked, Prompt};
use super::tab::{Tab, ViewId};
use super::task::{NarrowedRange, SpotList, SpotPurpose, Task, TaskOutcome};
use super::views::ViewInput;
use super::workspace::Workspace;
use super::{menus, prompts};
use crate::analysis::History;
use crate::error::{Error, Result};
use crate::lanes::RandomStream;
use crate::{input, limits};

/// Terminals commonly drop an OSC 52 sequence of over 100,000 bytes, and base64 adds a third.
const CLIPBOARD_BYTES: usize = 70_000;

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
            AppEvent::Job(update) => {
                // News changes no request, so it starts no run.
                self.take_news(*update);
                return Vec::new();
            }
            AppEvent::Key(key) => self.press(key),
            AppEvent::Paste(text) => self.paste(&text),
            AppEvent::TaskDone(Ok(outcome)) => self.take_outcome(outcome),
            AppEvent::TaskDone(Err(error)) => self.warn(error.to_string()),
            AppEvent::Reload => self.workspace.run_again(),
        }
        let orders = self.workspace.keep_runs_current();
        self.effects.extend(orders.into_iter().map(AppEffect::Job));
        std::mem::take(&mut self.effects)
    }

    pub fn apply(&mut self, action: AppAction) {
        match action {
            AppAction::Say(message) => self.say(message),
            AppAction::Warn(message) => self.warn(message),
            AppAction::Ask(prompt) => self.ask(prompt),
            AppAction::Start(task) => self.start(task),
            AppAction::SetForm(form) => self.workspace.set_form(form),
            AppAction::Rewrite(entry, text) => self.workspace.rewrite(entry, &text),
            AppAction::Show(view) => self.workspace.show(view),
            AppAction::FocusFields => self.workspace.focus_main_field(),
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
        } else {
            match self.workspace.editor().focus() {
                Focus::Field(entry) if entry.has_choices() => self.press_in_choice(entry, event),
                Focus::Field(_) => self.press_in_text(event),
                Focus::Results => self.say(format!(
                    "{key} is not a command here; Tab goes to a field, and ? lists the keys"
                )),
            }
        }
    }

    fn press_in_choice(&mut self, entry: Entry, event: KeyEvent) {
        let form = self.workspace.form();
        match event.code {
            KeyCode::Left => self.apply(AppAction::step_choice(form, entry, -1)),
            KeyCode::Right | KeyCode::Char(' ') => {
                self.apply(AppAction::step_choice(form, entry, 1))
            }
            // A letter starts a search among the choices.
            KeyCode::Char(_) => {
                self.open(menus::ask_for(entry, &self.workspace));
                self.press_in_overlay(event);
            }
            _ => {}
        }
    }

    fn press_in_text(&mut self, event: KeyEvent) {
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
            (OverlayStatus::Confirmed, Overlay::Page(_)) | (OverlayStatus::Dismissed, _) => {}
        }
    }

    fn pick(&mut self, picked: Picked) {
        match picked {
            Picked::Command(command) => self.perform(command),
            Picked::Text(entry, text) => self.workspace.rewrite(entry, &text),
            Picked::Name(name) => self.workspace.complete_word(&name),
            Picked::Spot(spot) => self.workspace.change_form(|form| form.take_spot(spot)),
            Picked::Task(task) => self.start(task),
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
        let editor = self.workspace.editor();
        if pasted.len() + editor.input().value().len() > limits::TEXT_BYTES {
            let megabytes = limits::TEXT_BYTES >> 20;
            self.warn(format!("That is longer than the limit of {megabytes} MB"));
            return;
        }

        let pasted = input::decode(pasted.as_bytes());
        if let Some(overlay) = &mut self.overlay {
            overlay.paste(&paste::as_line(&pasted));
        } else if History::is_likely(&pasted) {
            self.apply_all(paste::take_history(editor.form(), &pasted));
        } else {
            match editor.focus().entry() {
                Some(Entry::Range(_)) => self.workspace.insert(&paste::as_range(&pasted)),
                Some(entry) if !entry.has_choices() => {
                    self.workspace.insert(&paste::as_line(&pasted))
                }
                _ => self.say("Go to a text field with Tab, and paste there"),
            }
        }
    }

    // Commands.

    fn perform(&mut self, command: AppCommand) {
        if let Err(error) = self.try_to_perform(command) {
            self.warn(error.message());
        }
    }

    fn try_to_perform(&mut self, command: AppCommand) -> Result<()> {
        let workspace = &mut self.workspace;
        match command {
            AppCommand::InView(shortcut) => {
                let actions = workspace.send_to_view(ViewInput::Shortcut(shortcut))?;
                self.apply_all(actions);
            }
            AppCommand::InGrid(command) => {
                let action = workspace.perform_in_grid(command);
                self.apply_all(action);
            }

            AppCommand::StepFocus(step) => workspace.step_focus(step),
            AppCommand::Move(motion) => self.move_cursor(motion)?,
            AppCommand::Jump(distance) => self.jump(distance)?,
            AppCommand::Back => workspace.go_back(),
            AppCommand::Confirm => self.confirm(),
            AppCommand::StepTab(step) => {
                workspace.show_tab(cycled(Tab::VARIANTS, workspace.tab(), step));
            }
            AppCommand::ShowTab(tab) => workspace.show_tab(tab),
            AppCommand::StepView(step) => workspace.show(workspace.view_after(step)),
            AppCommand::ShowView(view) => workspace.show(view),
            AppCommand::StepPlayer(step) => workspace.step_player(step),

            AppCommand::Stop if workspace.runs().is_any_running() => self.stop_runs(),
            AppCommand::Stop | AppCommand::Quit => self.effects.push(AppEffect::Quit),
            AppCommand::Suspend => self.effects.push(AppEffect::Suspend),
            AppCommand::Redraw => self.effects.push(AppEffect::Redraw),

            AppCommand::Palette => self.open(menus::palette(&self.keymap, &self.workspace)),
            AppCommand::Help => self.open(menus::help(&self.keymap, &self.workspace)),
            AppCommand::SyntaxCard => self.open(menus::syntax_card()),
            AppCommand::Notices => match menus::notices(workspace, self.long_message.as_deref()) {
                Some(page) => self.open(page),
                None => self.say("There are no notices"),
            },

            AppCommand::Undo => self.travel(UndoDirection::Undo),
            AppCommand::Redo => self.travel(UndoDirection::Redo),
            AppCommand::Recall => self.offer_for_field(menus::earlier_entries)?,
            AppCommand::Complete => self.offer_for_field(menus::completions)?,
            AppCommand::ToggleGrid => {
                let refusal = workspace.toggle_grid();
                self.apply_all(refusal);
            }
            AppCommand::RandomFlop => {
                let action = deal_target(workspace).deal_random_flop(&mut self.random)?;
                self.apply(action);
            }
            AppCommand::RandomCard => {
                let action = deal_target(workspace).deal_random_card(&mut self.random)?;
                self.apply(action);
            }
            AppCommand::RandomOpponent => self.add_random_opponent()?,
            AppCommand::SwapPlayers => self.swap_players(),
            AppCommand::RemovePlayer => {
                let row = workspace.editor().selected_row();
                workspace.change_form(|form| form.remove_row(row));
            }
            AppCommand::ClearSpot => self.clear_spot(),
            AppCommand::EnterPotOdds => self.enter_pot_odds(),
            AppCommand::Ask(entry) => self.open(menus::ask_for(entry, &self.workspace)),

            AppCommand::NameRange => self.ask(prompts::range_name(&self.workspace)?),
            AppCommand::SaveSpot => self.ask(prompts::spot_name()),
            AppCommand::OpenSpot => self.start(Task::ListSpots(SpotPurpose::Open)),
            AppCommand::DeleteSpot => self.start(Task::ListSpots(SpotPurpose::Delete)),
            AppCommand::CopyResult => {
                let report = workspace.shown_run().fresh_report()?;
                self.start(Task::copy_report(report));
            }
            AppCommand::CopyRange => {
                let hands = workspace.context().selected_hands()?;
                let style = workspace.form().range_style();
                self.start(Task::copy_range(hands, style));
            }
            AppCommand::ExportResult(format) => {
                self.ask(prompts::result_file(&self.workspace, format)?);
            }
            AppCommand::ExportRange => self.ask(prompts::range_file(&self.workspace)?),
        }
        Ok(())
    }

    fn move_cursor(&mut self, motion: Motion) -> Result<()> {
        let actions = self.workspace.move_cursor(motion)?;
        self.apply_all(actions);
        Ok(())
    }

    fn jump(&mut self, distance: isize) -> Result<()> {
        let view = self.workspace.views().info(self.workspace.current_view());
        self.move_cursor(if view.jumps_sideways {
            Motion::horizontal(distance)
        } else {
            Motion::vertical(distance)
        })
    }

    fn confirm(&mut self) {
        let editor = self.workspace.editor();
        match editor.focus() {
            Focus::Field(entry) if entry.has_choices() => {
                self.open(menus::ask_for(entry, &self.workspace));
            }
            Focus::Results if editor.grid().is_some() => self.workspace.go_back(),
            Focus::Field(_) | Focus::Results => {
                self.workspace.remember_focused();
                self.workspace.run_again();
            }
        }
    }

    /// Each run then ends as usual, with whatever it has found so far.
    fn stop_runs(&mut self) {
        for view in self.workspace.runs().running() {
            self.effects.push(AppEffect::Job(JobOrder::Cancel(view)));
        }
    }

    fn travel(&mut self, direction: UndoDirection) {
        if !self.workspace.travel(direction) {
            self.say(match direction {
                UndoDirection::Undo => "Nothing to undo",
                UndoDirection::Redo => "Nothing to redo",
            });
        }
    }

    /// Opens a list of texts for the focused field, or from the results for the main one.
    fn offer_for_field(&mut self, list: fn(&Workspace) -> Result<Overlay>) -> Result<()> {
        if self.workspace.editor().focus() == Focus::Results {
            self.workspace.focus_main_field();
        }
        self.open(list(&self.workspace)?);
        Ok(())
    }

    fn add_random_opponent(&mut self) -> Result<()> {
        let form = self.workspace.form();
        if form.is_full() {
            return Err(Error::input("The table is full"));
        }
        self.workspace.rewrite(Entry::Range(form.rows()), "random");
        Ok(())
    }

    fn swap_players(&mut self) {
        let row = self.workspace.editor().selected_row();
        if row < self.workspace.form().rows() {
            self.workspace.change_form(|form| form.swap_with_next(row));
        }
    }

    fn clear_spot(&mut self) {
        self.workspace.change_form(Form::clear_spot);
        self.workspace.focus_on(Focus::Field(Entry::Range(0)));
        self.say("Cleared, so type the first range; Esc and then u undoes it");
    }

    /// Only the Simulate tab has fields for the pot and the call.
    fn enter_pot_odds(&mut self) {
        let view = match self.workspace.tab() {
            Tab::Simulate => self.workspace.current_view(),
            _ => ViewId::Convergence,
        };
        self.workspace.show(view);
        self.workspace.focus_on(Focus::Field(Entry::Pot));
    }

    // Results from other threads.

    fn take_news(&mut self, update: JobUpdate) {
        if !self.workspace.runs().expects(&update) {
            return;
        }
        if matches!(update.news, JobNews::Stopped) {
            self.say("Stopped; Enter runs again");
        }
        self.workspace.take_news(update);
    }

    fn take_outcome(&mut self, outcome: TaskOutcome) {
        match outcome {
            TaskOutcome::Message(message) => self.say(message),
            TaskOutcome::Narrowed(narrowed) => self.take_narrowed(narrowed),
            TaskOutcome::Copied(text) => self.copy(text),
            TaskOutcome::Spots(list) => self.offer_spots(list),
            TaskOutcome::RangeNamed { name, calculator } => {
                self.workspace.replace_calculator(calculator);
                self.say(format!("Saved; any range can now use ${name}"));
            }
            TaskOutcome::NameTaken(document) => self.open(menus::keep_or_replace(document)),
        }
    }

    fn take_narrowed(&mut self, narrowed: NarrowedRange) {
        let NarrowedRange {
            entry,
            old,
            new,
            share,
        } = narrowed;
        if new.is_empty() {
            self.warn("That would leave no hands, so the range is unchanged");
        } else if self.workspace.form().text(entry) != old {
            self.warn("The range changed meanwhile, so it is left as it is");
        } else {
            self.workspace.rewrite(entry, &new);
            self.workspace.announce_new_range();
            match share {
                Some(share) => self.say(format!(
                    "The range is narrowed to {:.1}% of its weight; u undoes it",
                    100.0 * share
                )),
                None => self.say("The range is narrowed; u undoes it"),
            }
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

fn deal_target(workspace: &Workspace) -> DealTarget<'_> {
    DealTarget::new(workspace.form(), workspace.editor().selected_row())
}
