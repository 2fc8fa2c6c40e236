//! What each command does.

use std::sync::Arc;

use super::app::{App, Chore, Done, Effect, Focus};
use super::commands::Action;
use super::entry::Entry;
use super::overlay::{Overlay, Question};
use super::view::{Tab, View};
use crate::analysis::Report;
use crate::error::{Error, Result};
use crate::hands::HandSet;
use crate::limits;
use crate::range::short_text;
use crate::report::{self, Format};

fn step<T: Copy + PartialEq>(all: &[T], now: T, by: isize) -> T {
    let index = all.iter().position(|&item| item == now).unwrap_or(0);
    all[(index as isize + by).rem_euclid(all.len() as isize) as usize]
}

impl App {
    pub fn perform(&mut self, action: Action) {
        if let Err(error) = self.attempt(action) {
            self.warn(error.message());
        }
    }

    fn attempt(&mut self, action: Action) -> Result<()> {
        let range = Entry::Range(self.selected);
        match action {
            Action::NextField => self.step_focus(1),
            Action::PreviousField => self.step_focus(-1),
            Action::Move(down, right) => self.move_cursor(down, right),
            Action::Jump(by) if self.view() == View::Graph => self.move_cursor(0, by),
            Action::Jump(by) => self.move_cursor(by, 0),
            Action::Back => self.go_back(),
            Action::Run => self.run_or_choose(),
            Action::Stop if self.is_running() => self
                .effects
                .extend(self.runs.keys().copied().map(Effect::Cancel)),
            Action::Stop | Action::Quit => self.effects.push(Effect::Quit),
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Redraw => self.effects.push(Effect::Redraw),
            Action::Palette => self.open_palette(),
            Action::Help => self.overlay = Some(Overlay::page("Keys", self.help_lines())),
            Action::SyntaxCard => {
                self.overlay = Some(Overlay::page(
                    "Range syntax",
                    include_str!("syntax.txt")
                        .lines()
                        .map(str::to_owned)
                        .collect(),
                ))
            }
            Action::Notices => self.open_notices(),
            Action::StepTab(by) => {
                self.show(self.last_views[step(&Tab::ALL, self.tab(), by) as usize])
            }
            Action::Tab(tab) if tab == self.tab() => {}
            Action::Tab(tab) => self.show(self.last_views[tab as usize]),
            Action::StepView(by) => self.show(step(&self.tab().views(), self.view(), by)),
            Action::View(view) => self.show(view),
            Action::Undo | Action::Redo => self.time_travel(action == Action::Undo),
            Action::Recall | Action::Complete => self.offer_texts(action == Action::Recall)?,
            Action::Grid => self.open_editor(),
            Action::StepPlayer(by) => self.select_next(by),
            Action::RandomFlop | Action::RandomCard => self.deal(action == Action::RandomFlop)?,
            Action::RandomOpponent if self.form().ranges.len() >= limits::PLAYERS => {
                return Err(Error::input("The table is full"));
            }
            Action::RandomOpponent => {
                self.rewrite(Entry::Range(self.form().ranges.len()), "random")
            }
            Action::Swap => self.swap(),
            Action::Remove => {
                let row = self.selected;
                self.change(|form| {
                    drop(
                        form.ranges
                            .drain(row.min(form.ranges.len())..(row + 1).min(form.ranges.len())),
                    )
                });
            }
            Action::DealChosen => self.deal_chosen()?,
            Action::Clear => {
                self.change(|form| {
                    form.ranges.clear();
                    [Entry::Board, Entry::Dead, Entry::Pot, Entry::Call]
                        .into_iter()
                        .for_each(|entry| form.set(entry, ""));
                });
                self.focus_on(Focus::Field(Entry::Range(0)));
                self.say("Cleared, so type the first range; Esc and then u undoes it");
            }
            Action::Focus(entry) => {
                self.show(if self.tab() == Tab::Simulate {
                    self.view()
                } else {
                    View::Convergence
                });
                self.focus_on(Focus::Field(entry));
            }
            Action::Ask(entry) => self.ask(entry),
            Action::Cycle(entry) => self.cycle(entry, 1),
            Action::NameRange => self.selected_hands().map(|_| {
                self.prompt(
                    "Name the range",
                    Question::RangeName,
                    "Any range can then use it as $name",
                    "",
                )
            })?,
            Action::SaveSpot => self.prompt(
                "Save the spot",
                Question::SpotName,
                "A name to open it by",
                "",
            ),
            Action::OpenSpot | Action::DeleteSpot => self.chore(Chore::ListSpots {
                to_delete: action == Action::DeleteSpot,
            }),
            Action::CopyResult => self.result().map(|result| {
                self.work(move || Ok(Done::Copied(report::to_string(&result, Format::Table))))
            })?,
            Action::CopyRange => self
                .selected_hands()
                .map(|hands| self.work(move || short_text(&hands).map(Done::Copied)))?,
            Action::Export(format) => {
                let name = format!(
                    "{}.{}",
                    self.view().command().name(),
                    ["txt", "json", "csv"][format as usize]
                );
                self.result().map(|_| {
                    self.prompt(
                        "Export the result",
                        Question::ResultFile(format),
                        "A file ending in .txt, .json or .csv",
                        &name,
                    )
                })?;
            }
            Action::ExportRange => self.selected_hands().map(|_| {
                self.prompt(
                    "Export the range",
                    Question::RangeFile,
                    "A file, which @FILE reads back",
                    "range.txt",
                )
            })?,
            Action::KeepAbove => {
                let suggestion = format!(
                    "{}",
                    (100.0 * self.equity_at_cursor().unwrap_or(0.5)).floor()
                );
                self.result().map(|_| {
                    self.prompt(
                        "Keep hands",
                        Question::LeastEquity,
                        "With at least this percent of equity",
                        &suggestion,
                    )
                })?;
            }
            Action::Tick => self.tick(),
            Action::KeepTicked => self.keep_ticked(range)?,
            Action::Tens => (self.in_tens, self.cursor.0) = (!self.in_tens, 0),
            Action::SendHands => self.send_action()?,
            Action::Toggle
            | Action::AndBetter
            | Action::Resize(_)
            | Action::Weigh
            | Action::Suits
            | Action::Empty => self.edit_grid(action),
        }
        Ok(())
    }

    pub fn prompt(&mut self, title: &str, question: Question, help: &str, suggestion: &str) {
        self.overlay = Some(Overlay::prompt(title, question, help, suggestion));
    }

    pub fn work(&mut self, work: impl Fn() -> Result<Done> + Send + Sync + 'static) {
        self.chore(Chore::Work(Arc::new(work)));
    }

    pub fn result(&self) -> Result<Arc<Report>> {
        let run = self.runs.get(&self.view().source()).filter(|run| run.fresh);
        run.and_then(|run| run.report.clone())
            .ok_or_else(|| Error::input("There is no result yet"))
    }

    pub fn selected_hands(&self) -> Result<HandSet> {
        let reading = self
            .reading(self.selected)
            .filter(|_| self.readings.as_ref().is_some_and(|readings| readings.2));
        reading
            .and_then(|reading| Some(reading.as_ref().ok()?.hands.clone()))
            .ok_or_else(|| Error::input("The selected row holds no valid range"))
    }

    fn step_focus(&mut self, by: isize) {
        let stops: Vec<Focus> = self
            .entries()
            .into_iter()
            .map(Focus::Field)
            .chain([Focus::Results])
            .collect();
        // From the results, the field that is most likely wanted comes first.
        let next = if self.focus == Focus::Results && by > 0 {
            Focus::Field(self.home_entry())
        } else {
            step(&stops, self.focus, by)
        };
        self.focus_on(next);
    }

    fn move_cursor(&mut self, down: isize, right: isize) {
        let ((rows, columns), first, has_spot) =
            (self.extent(), self.entries()[0], self.tab().has_spot());
        match (self.focus, &mut self.editor) {
            (Focus::Field(entry), _) if down < 0 && entry == first => {}
            (Focus::Field(_), _) => self.step_focus(down.signum()),
            (Focus::Results, Some(editor)) => editor.move_by(down, right),
            (Focus::Results, None) if down == -1 && self.cursor.0 == 0 => {
                self.focus_on(Focus::Field(self.home_entry()))
            }
            (Focus::Results, None) if right != 0 && columns <= 1 && has_spot => {
                self.select_next(right)
            }
            (Focus::Results, None) => {
                let within = |at: usize, by: isize, size: usize| {
                    at.saturating_add_signed(by).min(size.max(1) - 1)
                };
                self.cursor = (
                    within(self.cursor.0, down, rows),
                    within(self.cursor.1, right, columns),
                );
            }
        }
    }

    fn go_back(&mut self) {
        match (self.focus, &mut self.editor) {
            (Focus::Results, Some(editor)) if editor.combo.is_some() => editor.combo = None,
            (Focus::Results, Some(_)) => {
                self.editor = None;
                self.focus_on(Focus::Results);
            }
            _ => self.focus_on(Focus::Results),
        }
    }

    fn run_or_choose(&mut self) {
        match self.focus {
            Focus::Field(entry) if entry.choices().is_some() => self.ask(entry),
            Focus::Results if self.editor.is_some() => self.go_back(),
            focus => {
                if let Focus::Field(entry) = focus {
                    self.remember(entry);
                }
                self.run_again();
            }
        }
    }

    fn select_next(&mut self, by: isize) {
        self.selected = (self.selected as isize + by)
            .rem_euclid(self.form().ranges.len().max(1) as isize) as usize;
        self.ticked.clear();
        self.focus_on(if matches!(self.focus, Focus::Field(Entry::Range(_))) {
            Focus::Field(Entry::Range(self.selected))
        } else {
            self.focus
        });
    }

    fn swap(&mut self) {
        let (row, rows) = (self.selected, self.form().ranges.len());
        if row < rows {
            self.change(|form| form.ranges.swap(row, (row + 1) % rows));
        }
    }
}
