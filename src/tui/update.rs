//! An event in, effects out: routing keys, taking in results, and keeping the runs in step with the form.

use std::sync::Arc;

use crossterm::event::KeyEvent;

use super::app::{App, Done, Effect, Event, Focus, News};
use super::key::Key;
use super::overlay::{Choice, Item, Overlay};
use super::view::View;
use crate::analysis::Findings;
use crate::error::ErrorKind;

impl App {
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Key(key) => self.press(key),
            Event::Paste(text) => self.paste(&text),
            Event::Run(view, number, news) => {
                self.take_news(view, number, *news);
                return std::mem::take(&mut self.effects);
            }
            Event::Done(Ok(done)) => self.take_done(done),
            Event::Done(Err(error)) => self.warn(error.to_string()),
            Event::Reload => self.run_again(),
        }
        self.keep_runs_current();
        std::mem::take(&mut self.effects)
    }

    fn press(&mut self, event: KeyEvent) {
        self.message = None;
        let key = Key::of(event);
        if self.overlay.is_some() {
            return self.press_in_overlay(event);
        }
        let is_command = self.focus == Focus::Results || !key.is_text();
        let binding = self.bindings.iter().find(|binding| {
            is_command && binding.keys.contains(&key) && self.in_scope(binding.scope)
        });
        match (binding, self.focus) {
            (Some(binding), _) => self.perform(binding.action),
            (None, Focus::Field(entry)) => self.edit(entry, event),
            (None, Focus::Results) => self.say(format!(
                "{key} is not a command here; Tab goes to a field, and ? lists the keys"
            )),
        }
    }

    pub fn run_again(&mut self) {
        self.runs.values_mut().for_each(|run| run.request = None);
    }

    /// Starts the runs that the view needs and does not have, and cancels those that it does not need.
    fn keep_runs_current(&mut self) {
        let wanted = [self.view().main(), self.view().source()];
        for (&view, run) in self
            .runs
            .iter_mut()
            .filter(|(view, run)| run.running && !wanted.contains(view))
        {
            (run.running, run.request, run.number) = (false, None, run.number + 1);
            self.effects.push(Effect::Cancel(view));
        }
        for view in wanted {
            let request = self.form().request(view, self.seat(), &self.settings);
            let is_main = view == wanted[0];
            // Readings come with the main run, so a spot that changed on another tab has to be read again.
            let needs_reading = is_main
                && view.tab().has_spot()
                && self.readings.as_ref().is_none_or(|readings| !readings.2);
            let run = self.runs.entry(view).or_default();
            if run.request.as_ref() == Some(&request)
                && (run.running || run.error.is_some() || !needs_reading)
            {
                continue;
            }
            if let (Some(Ok(before)), Ok(now)) = (&run.request, &request)
                && before.player != now.player
            {
                run.report = None;
            }
            (run.number, run.fresh, run.running, run.error) = (
                run.number + 1,
                false,
                request.is_ok(),
                request.clone().err(),
            );
            self.effects.push(match request.clone() {
                Ok(request) => Effect::Start {
                    view,
                    number: run.number,
                    request: Box::new(request),
                    is_main,
                },
                Err(_) => Effect::Cancel(view),
            });
            run.request = Some(request);
        }
    }

    fn take_news(&mut self, view: View, number: u64, news: News) {
        let rows = self.form().seated_rows();
        let Some(run) = self.runs.get_mut(&view).filter(|run| run.number == number) else {
            return;
        };
        run.running = !matches!(news, News::Finished(_));
        match news {
            News::Read(readings) => {
                self.readings = Some((readings, rows, true));
                self.sync_editor();
            }
            News::Partial(report) | News::Finished(Ok(report)) => {
                (run.report, run.rows, run.fresh) = (Some(Arc::new(report)), rows, true)
            }
            News::Finished(Err(error)) if error.kind() == ErrorKind::Interrupted => {
                self.say("Stopped; Enter runs again")
            }
            News::Finished(Err(error)) => run.error = Some(error),
        }
        if self.editor.is_none() && self.findings().is_some() {
            let (rows, columns) = self.extent();
            self.cursor = (
                self.cursor.0.min(rows.max(1) - 1),
                self.cursor.1.min(columns.max(1) - 1),
            );
        }
    }

    fn take_done(&mut self, done: Done) {
        match done {
            Done::Said(message) => self.say(message),
            Done::Rewritten { new, .. } if new.is_empty() => {
                self.warn("That would leave no hands, so the range is unchanged")
            }
            Done::Rewritten { entry, old, new } if self.form().text(entry) == old => {
                self.rewrite(entry, &new);
                self.ticked.clear();
                self.say("The range is narrowed; u undoes it");
            }
            Done::Rewritten { .. } => {
                self.warn("The range changed meanwhile, so it is left as it is")
            }
            Done::Copied(text) if text.len() > 70_000 => self
                .warn("That is too long for a terminal's clipboard; export it to a file instead"),
            Done::Copied(text) => {
                self.effects.push(Effect::Copy(text));
                self.say(
                    "Copied, if this terminal allows OSC 52; e and E export to a file instead",
                );
            }
            Done::Spots {
                spots,
                warnings,
                to_delete,
            } => {
                let item = |(name, form): (String, super::Form)| {
                    let (hint, choice) = (
                        form.summary(),
                        if to_delete {
                            Choice::Chore(super::app::Chore::DeleteSpot(name.clone()))
                        } else {
                            Choice::Open(form)
                        },
                    );
                    Item::new(name, hint, choice)
                };
                match spots.is_empty() {
                    true => self.say("No spot is saved yet; Ctrl-S saves this one"),
                    false => {
                        self.overlay = Some(Overlay::picker(
                            if to_delete {
                                "Delete a spot"
                            } else {
                                "Open a spot"
                            },
                            spots.into_iter().map(item).collect(),
                        ))
                    }
                }
                warnings.into_iter().for_each(|warning| self.warn(warning));
            }
            Done::Calculator(calculator, message) => {
                self.calculator = calculator;
                self.run_again();
                self.say(message);
            }
            Done::Taken(name, chore) => {
                let items = vec![
                    Item::new("Keep it", "", Choice::Nothing),
                    Item::new("Replace it", "", Choice::Chore(*chore)),
                ];
                self.overlay = Some(Overlay::picker(&format!("{name} already exists"), items));
            }
        }
    }

    /// The rows and columns that the cursor can move over.
    pub fn extent(&self) -> (usize, usize) {
        match (self.view(), self.findings()) {
            (View::Hands, Some(Findings::Hands(hands))) if !self.form().game().has_grid() => {
                (hands.hands.len(), 1)
            }
            (View::Hands, _) => (13, 13),
            (View::NextCard, _) => (13, 4),
            (View::Graph, _) => (1, 101),
            (View::Breakdown, Some(Findings::Breakdown(breakdown))) => {
                (super::draw::shown_classes(breakdown).len(), 1)
            }
            (View::Calibration, Some(Findings::Rollout(rollout))) => {
                let rows = |condition| {
                    crate::report::calibration_sheet(condition, self.in_tens)
                        .rows
                        .len()
                };
                (
                    rollout.conditions.get(self.cursor.1).map_or(1, rows),
                    rollout.conditions.len(),
                )
            }
            (View::Dealt, Some(Findings::Rollout(rollout))) => {
                (rollout.rows.len(), rollout.conditions.len())
            }
            (View::Actions, Some(Findings::Rules(rules))) => (rules.actions.len(), 1),
            (View::Trace, Some(Findings::Rules(rules))) => (
                rules
                    .trace
                    .as_ref()
                    .map_or(1, |trace| crate::report::trace_lines(trace).len()),
                1,
            ),
            (View::Warnings, Some(Findings::Rules(rules))) => (rules.warnings.len(), 1),
            (View::Functions, Some(Findings::Rules(rules))) => (rules.definitions.len(), 1),
            _ => (1, 1),
        }
    }
}
