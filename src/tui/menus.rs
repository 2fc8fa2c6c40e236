//! The lists and pages that commands open: choices, the palette, help, notices, history and names.

use super::app::{App, Focus};
use super::commands::{Action, Scope};
use super::entry::Entry;
use super::overlay::{Choice, Item, Overlay, Question};
use super::view::Tab;
use crate::error::{Error, Result};
use crate::input;
use crate::text;

impl App {
    /// Offers an entry's choices, or asks for its text.
    pub fn ask(&mut self, entry: Entry) {
        let (spec, now) = (entry.spec(), self.form().text(entry).to_owned());
        let Some(choices) = entry.choices() else {
            return self.prompt(spec.label, Question::Entry(entry), spec.help, &now);
        };
        let item = |&choice: &&str| {
            Item::new(
                self.choice_name(entry, choice),
                choice,
                Choice::Set(entry, choice.to_owned()),
            )
        };
        let position = choices
            .iter()
            .position(|choice| *choice == now)
            .unwrap_or(0);
        self.overlay = Some(Overlay {
            position,
            ..Overlay::picker(spec.label, choices.iter().map(item).collect())
        });
    }

    /// A choice as the screen names it.
    pub fn choice_name(&self, entry: Entry, choice: &str) -> String {
        let own = |entry| Some(self.form().text(entry)).filter(|text| !text.is_empty());
        let precision = if self.tab() == Tab::Graph {
            0.5
        } else {
            self.settings.precision
        };
        match (entry, choice, choice.parse::<crate::Game>()) {
            (Entry::Method, "trials", _) => format!(
                "{} trials",
                text::grouped(
                    own(Entry::Trials)
                        .and_then(|text| input::read_whole(text).ok())
                        .unwrap_or(self.settings.trials)
                )
            ),
            (Entry::Method, "precision", _) => {
                format!(
                    "to +/-{}",
                    own(Entry::Precision).map_or(precision.to_string(), str::to_owned)
                )
            }
            (Entry::Game | Entry::RulesGame, _, Ok(game)) => game.title().to_owned(),
            _ => choice.to_owned(),
        }
    }

    pub fn open_palette(&mut self) {
        let moves = |action: Action| {
            matches!(
                action,
                Action::Move(..)
                    | Action::Jump(_)
                    | Action::Palette
                    | Action::Back
                    | Action::NextField
                    | Action::PreviousField
            )
        };
        let mut offered: Vec<_> = self
            .bindings
            .iter()
            .filter(|binding| self.in_scope(binding.scope) && !moves(binding.action))
            .collect();
        offered.sort_by_key(|binding| binding.scope == Scope::Anywhere);
        let items = offered.into_iter().map(|binding| {
            Item::new(
                binding.title,
                binding.key_names(),
                Choice::Perform(binding.action),
            )
        });
        self.overlay = Some(Overlay::picker("Commands", items.collect()));
    }

    pub fn help_lines(&self) -> Vec<String> {
        let mut lines = [
            "In a field, letters are text. Esc goes to the results, where letters are",
            "commands, and Tab goes back. Paste a hand history to fill in the spot.",
        ]
        .map(str::to_owned)
        .to_vec();
        let mut usable: Vec<_> = self
            .bindings
            .iter()
            .filter(|binding| self.in_scope(binding.scope))
            .collect();
        usable.sort_by_key(|binding| {
            (
                binding.scope == Scope::Anywhere,
                binding.scope == Scope::Spot,
            )
        });
        for group in usable.chunk_by(|a, b| a.scope == b.scope) {
            lines.extend([String::new(), group[0].scope.name()]);
            lines.extend(group.iter().map(|binding| {
                format!(
                    "  {:<12} {}",
                    if binding.keys.is_empty() {
                        "palette".to_owned()
                    } else {
                        binding.key_names()
                    },
                    binding.title
                )
            }));
        }
        lines
    }

    pub fn open_notices(&mut self) {
        let errors = self.errors().into_iter().flat_map(|error| {
            error
                .explain()
                .lines()
                .map(str::to_owned)
                .collect::<Vec<_>>()
        });
        let lines: Vec<String> = errors.chain(self.notices().into_iter().cloned()).collect();
        if lines.is_empty() {
            self.say("There are no notices")
        } else {
            self.overlay = Some(Overlay::page("Notices", lines))
        }
    }

    /// Lists earlier entries, or names to complete, for the focused field.
    pub fn offer_texts(&mut self, earlier: bool) -> Result<()> {
        if self.focus == Focus::Results {
            self.focus_on(Focus::Field(self.home_entry()));
        }
        let Focus::Field(entry) = self.focus else {
            return Ok(());
        };
        let items: Vec<Item> = match earlier {
            _ if entry.choices().is_some() => Vec::new(),
            true => self
                .state
                .history
                .iter()
                .map(|text| Item::new(text, "", Choice::Set(entry, text.clone())))
                .collect(),
            false => self
                .completions()
                .into_iter()
                .map(|(name, meaning)| Item::new(&name, meaning, Choice::Complete(name.clone())))
                .collect(),
        };
        if items.is_empty() {
            return Err(Error::input(if earlier {
                "There are no earlier entries for this field"
            } else {
                "No name starts like this"
            }));
        }
        self.overlay = Some(Overlay::picker(
            if earlier {
                "Earlier entries"
            } else {
                "Complete"
            },
            items,
        ));
        Ok(())
    }
}
