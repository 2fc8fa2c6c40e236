//! What each command does.

use strum::VariantArray;

use super::App;
use crate::error::{Error, Result};
use crate::tui::action::{AppAction, AppEffect};
use crate::tui::editing::dealing::DealTarget;
use crate::tui::editing::{Focus, UndoDirection};
use crate::tui::form::{Entry, SpotForm};
use crate::tui::keys::AppCommand;
use crate::tui::motion::{Motion, cycled};
use crate::tui::overlay::{DeckPicker, Overlay};
use crate::tui::shelf::ListPurpose;
use crate::tui::tab::{TabId, ViewId};
use crate::tui::tabs::ViewInput;
use crate::tui::task::Task;
use crate::tui::workspace::Workspace;
use crate::tui::{help, menus, prompts};

/// A play has a seed that is short enough to copy from a projector.
const SEEDS: usize = 100_000;

impl App {
    pub(super) fn perform(&mut self, command: AppCommand) {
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
            AppCommand::Confirm => self.confirm()?,
            AppCommand::StepTab(step) => {
                workspace.show_tab(cycled(TabId::VARIANTS, workspace.tab(), step));
            }
            AppCommand::ShowTab(tab) => workspace.show_tab(tab),
            AppCommand::StepView(step) => workspace.show(workspace.view_after(step)),
            AppCommand::ShowView(view) => workspace.show(view),
            AppCommand::StepPlayer(step) => workspace.step_player(step),
            AppCommand::GoToBoard => self.go_to_board()?,
            AppCommand::Zoom => workspace.toggle_zoom(),

            AppCommand::PlayOrPause => workspace.play_or_pause(self.random.below(SEEDS) as u64),
            AppCommand::StepPace(steps) => {
                workspace.step_pace(steps, self.random.below(SEEDS) as u64)
            }
            AppCommand::Stop => self.stop_or_quit(),
            AppCommand::Quit => self.effects.push(AppEffect::Quit),
            AppCommand::Suspend => self.effects.push(AppEffect::Suspend),
            AppCommand::Redraw => self.effects.push(AppEffect::Redraw),

            AppCommand::Palette => self.open(menus::palette(&self.keymap, &self.workspace)),
            AppCommand::Help => self.open(help::about_here(&self.keymap, &self.workspace)),
            AppCommand::AllKeys => self.open(help::all_keys(&self.keymap, &self.workspace)),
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
            AppCommand::PickCards => self.pick_cards(),
            AppCommand::StepStreet(step) => self.step_street(step)?,
            AppCommand::SwitchFilter => self.switch_filter()?,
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
                workspace.change_spot(|spot| spot.remove_row(row));
            }
            AppCommand::ClearSpot => self.clear_spot(),
            AppCommand::EnterPotOdds => self.enter_pot_odds(),
            AppCommand::EnterStacks => self.enter_chips(Entry::Stack(0)),
            AppCommand::ToggleSecondBoard => self.toggle_second_board(),
            AppCommand::Ask(entry) => self.open(menus::ask_for(entry, &self.workspace)),

            AppCommand::Pin => self.pin()?,
            AppCommand::Unpin => self.unpin()?,
            AppCommand::Library => self.start(Task::ListLibrary),
            AppCommand::NamePlayer => self.ask(prompts::player_name(&self.workspace)),
            AppCommand::Handout => self.ask(prompts::handout_file(&self.workspace)?),
            AppCommand::NameRange => self.ask(prompts::range_name(&self.workspace)?),
            AppCommand::Save(shelf) => self.ask(prompts::form_name(shelf)),
            AppCommand::Open(shelf) => self.start(Task::List(shelf, ListPurpose::Open)),
            AppCommand::Delete(shelf) => self.start(Task::List(shelf, ListPurpose::Delete)),
            AppCommand::OpenQuery => self.ask(prompts::query_to_open()),
            AppCommand::SaveQuery => self.ask(prompts::query_file(self.workspace.forms())?),
            AppCommand::CopyResult => {
                let report = workspace.shown_run().fresh_result()?;
                self.start(Task::copy_report(report));
            }
            AppCommand::CopyRange => {
                let hands = workspace.context().selected_hands()?;
                let style = workspace.spot().range_style();
                self.start(Task::copy_range(hands, style));
            }
            AppCommand::ExportResult(format) => {
                self.ask(prompts::result_file(&self.workspace, format)?);
            }
            AppCommand::ExportRange => self.ask(prompts::range_file(&self.workspace)?),
            AppCommand::ExportPicture(paper) => self.ask(prompts::picture_file(paper)),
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

    fn confirm(&mut self) -> Result<()> {
        let editor = self.workspace.editor();
        let view = self.workspace.views().info(self.workspace.current_view());
        match editor.focus() {
            Focus::Field(entry) if entry.has_choices() => {
                self.open(menus::ask_for(entry, &self.workspace));
            }
            Focus::Field(entry) if entry.is_query() => self.workspace.insert("\n"),
            Focus::Field(entry) if entry == Entry::FIND => self.workspace.go_back(),
            Focus::Results if editor.grid().is_some() => self.workspace.go_back(),
            Focus::Results if view.is_menu => {
                return self.try_to_perform(AppCommand::InView(view.shortcuts[0]));
            }
            Focus::Field(_) | Focus::Results => {
                self.workspace.remember_focused();
                self.workspace.reseed_pace(self.random.below(SEEDS) as u64);
                self.workspace.run_again();
            }
        }
        Ok(())
    }

    /// A key that was meant for a run which has just ended must not quit.
    fn stop_or_quit(&mut self) {
        if self.is_asking_to_quit {
            self.effects.push(AppEffect::Quit);
        } else if self.workspace.runs().is_any_running() || self.workspace.wants_tick() {
            let orders = self.workspace.stop_runs();
            self.order(orders);
        } else {
            self.is_asking_to_quit = true;
            let key = self.key_name(AppCommand::Stop);
            self.say(format!("Nothing is running; press {key} again to quit"));
        }
    }

    fn key_name(&self, command: AppCommand) -> String {
        self.keymap.key_name(command, &self.workspace)
    }

    fn go_to_board(&mut self) -> Result<()> {
        let board = self.workspace.editor().layout().board;
        let board = board.ok_or_else(|| Error::input("This view has no board"))?;
        // In stud, the cards that everybody can see are the dead ones.
        let is_stud = board == Entry::BOARD && self.workspace.spot().game().is_stud();
        let entry = if is_stud { Entry::DEAD } else { board };
        self.workspace.focus_on(Focus::Field(entry));
        Ok(())
    }

    /// Picks for the dead cards or a range that has the focus, and otherwise for the board.
    fn pick_cards(&mut self) {
        let spot = self.workspace.spot();
        let target = match self.workspace.editor().focus() {
            Focus::Field(entry @ Entry::DEAD) => entry,
            // Whoever is in a range such as `15%` is far more likely to want a board than to lose it.
            Focus::Field(entry @ Entry::Range(_)) if spot.exact_cards(entry).is_some() => entry,
            Focus::Field(Entry::BOARD2) => Entry::BOARD2,
            _ => Entry::BOARD,
        };

        let readings = self.workspace.runs().readings();
        let is_pattern = readings.is_current() && spot.exact_cards(Entry::BOARD).is_none();
        match readings.board_pattern() {
            Some(pattern) if target == Entry::BOARD && is_pattern => {
                let taken = spot.cards_outside(Entry::BOARD);
                self.open(menus::boards_of_pattern(&pattern.hands, taken));
            }
            _ => self.open_deck(target),
        }
    }

    pub(super) fn open_deck(&mut self, target: Entry) {
        let editor = self.workspace.editor();
        let row = match editor.focus() {
            Focus::Field(Entry::Range(row)) => row,
            _ => editor.selected_row(),
        };
        self.open(Overlay::Deck(DeckPicker::new(editor.spot(), target, row)));
    }

    fn step_street(&mut self, step: isize) -> Result<()> {
        let cards_given = self.workspace.runs().readings().cards_given();
        let Some(spot) = self.workspace.spot().after_street_step(step, cards_given) else {
            return Err(Error::input(if step < 0 {
                "There is no earlier street".to_owned()
            } else {
                let key = self.key_name(AppCommand::RandomCard);
                format!("The cards go no further; {key} deals the next at random")
            }));
        };
        self.apply(AppAction::SetSpot(spot));
        Ok(())
    }

    /// On a street with no filter, this switches the latest one before it.
    fn switch_filter(&mut self) -> Result<()> {
        let context = self.workspace.context();
        let row = context.selected_row;
        let mut line = context.line()?;
        let Some(filter) = line.switch(context.street_to_filter()?) else {
            return Err(Error::input(
                "This range has no filter yet; tick its classes in Breakdown",
            ));
        };

        self.workspace.set_line(row, line);
        let state = if filter.is_on { "on" } else { "off" };
        self.say(format!(
            "The {} filter of range {} is {state}",
            filter.street.name(),
            row + 1
        ));
        Ok(())
    }

    fn pin(&mut self) -> Result<()> {
        // A run that is still going can be pinned, but a spot with an error cannot.
        if !self.workspace.errors().is_empty() {
            return Err(Error::input("There is no result to pin"));
        }
        let orders = self.workspace.set_pin(Some(self.workspace.spot().clone()));
        self.order(orders);
        self.say("Pinned; change a range or the board to see the differences");
        Ok(())
    }

    fn unpin(&mut self) -> Result<()> {
        if self.workspace.runs().pin().is_none() {
            return Err(Error::input("Nothing is pinned"));
        }
        let orders = self.workspace.set_pin(None);
        self.order(orders);
        Ok(())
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
        let spot = self.workspace.spot();
        if spot.is_full() {
            return Err(Error::input("The table is full"));
        }
        self.workspace.rewrite(Entry::Range(spot.rows()), "random");
        Ok(())
    }

    fn swap_players(&mut self) {
        let row = self.workspace.editor().selected_row();
        if row < self.workspace.spot().rows() {
            self.workspace.change_spot(|spot| spot.swap_with_next(row));
        }
    }

    fn clear_spot(&mut self) {
        self.workspace.change_spot(SpotForm::clear);
        self.workspace.focus_on(Focus::Field(Entry::Range(0)));
        self.say("Cleared, so type the first range; Esc and then u undoes it");
    }

    /// New odds are for the selected player. Those that are there already keep their caller.
    fn enter_pot_odds(&mut self) {
        if self.workspace.current_view() == ViewId::Bet {
            return self.workspace.focus_on(Focus::Field(Entry::BET_POT));
        }
        if !self.workspace.forms().is_set(Entry::CALL) {
            let row = self.likely_caller();
            self.workspace.change_spot(|spot| spot.caller = row);
        }
        self.enter_chips(Entry::POT);
    }

    /// One calls with a hand, so a lone player who has just one goes before the selected player.
    fn likely_caller(&self) -> usize {
        let readings = self.workspace.runs().readings();
        let has_one_hand = |&row: &usize| {
            readings
                .range(row)
                .is_some_and(|range| range.hands.count() == 1)
        };
        match Vec::from_iter((0..self.workspace.spot().rows()).filter(has_one_hand))[..] {
            [row] => row,
            _ => self.workspace.editor().selected_row(),
        }
    }

    /// Not every view has fields for the stacks, the pot and the call.
    fn enter_chips(&mut self, entry: Entry) {
        let current = self.workspace.current_view();
        let has_them = self.workspace.views().info(current).fields.has_equities();
        let view = if has_them {
            current
        } else {
            ViewId::Convergence
        };
        self.workspace.show(view);
        self.workspace.focus_on(Focus::Field(entry));
    }

    fn toggle_second_board(&mut self) {
        let wants_two = !self.workspace.spot().has_two_boards();
        self.workspace
            .change_spot(|spot| spot.set_two_boards(wants_two));
        if wants_two {
            self.workspace.focus_on(Focus::Field(Entry::BOARD2));
        }
    }
}

fn deal_target(workspace: &Workspace) -> DealTarget<'_> {
    DealTarget::new(workspace.spot(), workspace.editor().selected_row())
}
