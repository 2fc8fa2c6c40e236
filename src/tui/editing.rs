//! Changing the form: focus, typing, pasting, undo, history and completion.

use crossterm::event::{Event as TerminalEvent, KeyCode, KeyEvent};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::app::{App, Focus};
use super::entry::Entry;
use super::form::Form;
use super::view::View;
use crate::analysis::{EXAMPLE_RULES, History};
use crate::cards::is_blank;
use crate::input;
use crate::ppl::{Scenario, symbol_names};
use crate::range::MACROS;
use crate::{limits, text};

const UNDO_STEPS: usize = 200;
const HISTORY_ENTRIES: usize = 100;

/// Several lines as one. In a range, a line break between terms becomes a comma.
fn on_one_line(pasted: &str, is_range: bool) -> String {
    let mut line = String::new();
    for part in pasted
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|part| !part.is_empty())
    {
        let open = line.ends_with([',', ':', '!', '|', '(', '{'])
            || part.starts_with([',', ':', '!', '|', ')', '}']);
        let is_chart = part.contains(' ') && !part.contains(',');
        line += if line.is_empty() {
            ""
        } else if is_range && !open && !is_chart {
            ","
        } else {
            " "
        };
        line += part;
    }
    line.replace('\t', " ")
}

impl App {
    /// Moves the focus. The field that is left goes into the history, and an emptied row goes away.
    pub fn focus_on(&mut self, mut focus: Focus) {
        if let Focus::Field(entry) = self.focus {
            self.remember(entry);
        }
        if let Focus::Field(Entry::Range(left)) = self.focus
            && focus != self.focus
            && self.editor.is_none()
            && self
                .form()
                .ranges
                .get(left)
                .is_some_and(|range| is_blank(range))
        {
            self.state.form.ranges.remove(left);
            self.forget_results();
            if let Focus::Field(Entry::Range(row)) = &mut focus {
                *row -= usize::from(*row > left);
            }
        }
        (self.focus, self.typing) = (focus, None);
        self.settle();
    }

    /// Makes the focus, the selection and the input agree with the form.
    fn settle(&mut self) {
        let rows = self.form().ranges.len();
        if let Focus::Field(entry) = self.focus {
            let entry = match entry {
                Entry::Range(row) if self.tab().has_spot() => {
                    Entry::Range(row.min(rows).min(limits::PLAYERS - 1))
                }
                _ if self.entries().contains(&entry) => entry,
                _ => self.home_entry(),
            };
            self.focus = Focus::Field(entry);
            self.input = Input::new(self.form().text(entry).to_owned());
            if let Entry::Range(row) = entry {
                self.selected = row;
            }
        }
        self.selected = self.selected.min(if self.editor.is_some() {
            rows
        } else {
            rows.max(1) - 1
        });
        self.sync_editor();
    }

    pub fn remember(&mut self, entry: Entry) {
        let text = self.form().text(entry).trim().to_owned();
        let worth_it = matches!(
            entry,
            Entry::Range(_) | Entry::Board | Entry::File | Entry::Scenario
        ) && (1..5000).contains(&text.len());
        if worth_it
            && !self
                .errors()
                .iter()
                .any(|error| self.blamed(error) == Some(entry))
        {
            self.state.history.retain(|earlier| *earlier != text);
            self.state.history.insert(0, text);
            self.state.history.truncate(HISTORY_ENTRIES);
        }
    }

    pub fn show(&mut self, view: View) {
        if view != self.view() {
            self.editor = None;
        }
        self.last_views[self.tab() as usize] = self.view();
        // The graph's cursor starts at an even chance.
        (self.state.view, self.cursor) = (view, (0, if view == View::Graph { 50 } else { 0 }));
        self.settle();
    }

    /// Applies a change as one step of undo, or as part of the step before when `continued`.
    fn record(&mut self, continued: bool, change: impl FnOnce(&mut Form)) {
        let before = self.form().clone();
        change(&mut self.state.form);
        if before != *self.form() {
            self.note_change(&before);
            self.redo.clear();
            self.undo.extend((!continued).then_some(before));
            self.undo
                .drain(..self.undo.len().saturating_sub(UNDO_STEPS));
        }
    }

    /// Results of other players or another game would mislead, even dimmed.
    fn forget_results(&mut self) {
        self.readings = None;
        self.runs
            .iter_mut()
            .filter(|(view, _)| view.tab().has_spot())
            .for_each(|(_, run)| (run.report, run.request) = (None, None));
    }

    fn note_change(&mut self, before: &Form) {
        if before.game() != self.form().game() || before.ranges.len() > self.form().ranges.len() {
            self.forget_results();
        }
        if before.spot_only() != self.form().spot_only() {
            self.readings
                .iter_mut()
                .for_each(|readings| readings.2 = false);
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Form)) {
        self.record(false, change);
        self.typing = None;
        self.settle();
    }

    pub fn rewrite(&mut self, entry: Entry, text: &str) {
        self.remember(entry);
        self.change(|form| form.set(entry, text));
    }

    /// Steps back through the changes, or forward again.
    pub fn time_travel(&mut self, back: bool) {
        let (from, to) = if back {
            (&mut self.undo, &mut self.redo)
        } else {
            (&mut self.redo, &mut self.undo)
        };
        let Some(form) = from.pop() else {
            return self.say(if back {
                "Nothing to undo"
            } else {
                "Nothing to redo"
            });
        };
        let before = std::mem::replace(&mut self.state.form, form);
        to.push(before.clone());
        self.note_change(&before);
        self.typing = None;
        self.settle();
    }

    pub fn cycle(&mut self, entry: Entry, step: isize) {
        let choices = entry.choices().unwrap_or(&[""]);
        let now = choices
            .iter()
            .position(|choice| *choice == self.form().text(entry))
            .unwrap_or(0);
        self.rewrite(
            entry,
            choices[(now as isize + step).rem_euclid(choices.len() as isize) as usize],
        );
    }

    /// A key in a field.
    pub fn edit(&mut self, entry: Entry, key: KeyEvent) {
        let at_end = self.input.cursor() == self.input.value().chars().count();
        match (entry.choices(), key.code) {
            (Some(_), KeyCode::Left) => self.cycle(entry, -1),
            (Some(_), KeyCode::Right | KeyCode::Char(' ')) => self.cycle(entry, 1),
            (Some(_), KeyCode::Char(_)) => {
                self.ask(entry);
                self.press_in_overlay(key);
            }
            (Some(_), _) => {}
            (None, KeyCode::Right) if at_end && !self.word().is_empty() => {
                if let Some((word, _)) = self.completions().into_iter().next() {
                    self.complete_with(&word);
                }
            }
            (None, _) => {
                if self
                    .input
                    .handle_event(&TerminalEvent::Key(key))
                    .is_some_and(|change| change.value)
                {
                    self.commit_input(entry, self.typing == Some(entry));
                    self.typing = Some(entry);
                }
            }
        }
    }

    fn commit_input(&mut self, entry: Entry, continued: bool) {
        let text = self.input.value().to_owned();
        self.record(continued, |form| form.set(entry, &text));
        if let Entry::Range(row) = entry {
            self.selected = row.min(self.form().ranges.len().max(1) - 1);
        }
    }

    /// Puts text in place of the `replaced` characters before the cursor.
    fn insert(&mut self, text: &str, replaced: usize) {
        let Focus::Field(entry) = self.focus else {
            return;
        };
        let (value, kept) = (self.input.value(), self.input.cursor() - replaced);
        let joined: String = value
            .chars()
            .take(kept)
            .chain(text.chars())
            .chain(value.chars().skip(self.input.cursor()))
            .collect();
        self.input = Input::new(joined).with_cursor(kept + text.chars().count());
        self.commit_input(entry, false);
        self.typing = None;
    }

    pub fn paste(&mut self, pasted: &str) {
        self.message = None;
        if pasted.len() + self.input.value().len() > limits::TEXT_BYTES {
            return self.warn(format!(
                "That is longer than the limit of {} MB",
                limits::TEXT_BYTES >> 20
            ));
        }
        let pasted = input::decode(pasted.as_bytes());
        match self.focus {
            _ if self.overlay.is_some() => self.paste_in_overlay(&on_one_line(&pasted, false)),
            _ if History::is_likely(&pasted) => self.take_history(&pasted),
            Focus::Field(entry) if entry.choices().is_none() => {
                self.insert(&on_one_line(&pasted, matches!(entry, Entry::Range(_))), 0)
            }
            _ => self.say("Go to a text field with Tab, and paste there"),
        }
    }

    pub fn take_history(&mut self, source: &str) {
        match History::read(source) {
            Ok(history) => {
                self.change(|form| {
                    form.ranges = history
                        .ranges
                        .iter()
                        .take(limits::PLAYERS)
                        .map(|range| range.as_str().into())
                        .collect();
                    [
                        (Entry::Game, history.game.name()),
                        (Entry::Board, &history.board),
                        (Entry::Dead, &history.dead),
                    ]
                    .into_iter()
                    .for_each(|(entry, text)| form.set(entry, text));
                });
                self.show(View::Streets);
                self.say(
                    history
                        .notices
                        .first()
                        .map_or("Read the hand history".to_owned(), |notice| {
                            format!("Read the hand history; {notice}")
                        }),
                );
            }
            Err(error) => self.warn(format!("Hand history: {}", error.message())),
        }
    }

    /// The word that ends at the cursor, where it could be the start of a name.
    pub fn word(&self) -> String {
        let before = self
            .input
            .value()
            .chars()
            .skip(self.input.cursor().saturating_sub(40))
            .take(self.input.cursor().min(40))
            .collect::<String>();
        let is_file = self.focus == Focus::Field(Entry::File);
        let word = before
            .rsplit(|c: char| !(c.is_ascii_alphanumeric() || "_$".contains(c) || is_file))
            .next()
            .unwrap_or("");
        match word.rfind('$') {
            Some(dollar)
                if !["f", "hand", "board"]
                    .contains(&word[..dollar].to_ascii_lowercase().as_str()) =>
            {
                word[dollar..].to_owned()
            }
            _ => word.to_owned(),
        }
    }

    /// The names that the word at the cursor could become, each with its meaning.
    pub fn completions(&self) -> Vec<(String, String)> {
        let plain = |name: &str, meaning: &str| (name.to_owned(), meaning.to_owned());
        let mut names: Vec<(String, String)> = Vec::new();
        match self.focus {
            Focus::Field(Entry::Scenario) => {
                names.extend(Scenario::names().map(|name| plain(&format!("{name}="), "")))
            }
            Focus::Field(Entry::File) => {
                names.extend(EXAMPLE_RULES.map(|example| plain(example.0, "built in")))
            }
            Focus::Field(entry @ (Entry::Range(_) | Entry::Board)) => {
                let named = self.calculator.defaults.ranges.values().filter(|named| {
                    entry != Entry::Board && (!named.is_example || self.form().game().has_grid())
                });
                names.extend(named.map(|named| {
                    plain(
                        &format!("${}", named.name),
                        &text::shortened(&named.text, 80),
                    )
                }));
                names.extend(MACROS.map(|(name, _, meaning)| plain(&format!("${name}"), meaning)));
                names.extend(if entry == Entry::Board {
                    vec![plain("board$", "OpenPPL")]
                } else {
                    vec![plain("random", "any hand"), plain("hand$", "OpenPPL")]
                });
                names.extend(symbol_names().map(|name| plain(name, "OpenPPL")));
                if let Some(crate::analysis::Findings::Rules(rules)) = self
                    .runs
                    .get(&View::Actions)
                    .and_then(|run| run.report.as_ref())
                    .map(|report| &report.findings)
                {
                    names.extend(
                        rules
                            .definitions
                            .iter()
                            .map(|definition| plain(&definition.name, "from the rule file")),
                    );
                }
            }
            _ => {}
        }
        let word = self.word().to_ascii_lowercase();
        // One or two letters are far more likely cards than the start of a name.
        let is_name = word.is_empty() || word.len() > 2 || word.contains('$');
        names.retain(|(name, _)| is_name && name.to_ascii_lowercase().starts_with(&word));
        if names.iter().any(|(name, _)| name.len() == word.len()) {
            Vec::new()
        } else {
            names
        }
    }

    pub fn complete_with(&mut self, name: &str) {
        self.insert(name, self.word().chars().count());
    }
}
