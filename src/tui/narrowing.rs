//! Turning a result into a range: by equity, by class, or by a rule file's action.

use std::collections::BTreeMap;

use super::app::{App, Done};
use super::entry::Entry;
use super::view::View;
use crate::analysis::{Findings, narrowed_to_classes};
use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::hands::HandSet;
use crate::range::{GridCell, short_text};
use crate::report::{self};

impl App {
    pub fn equity_at_cursor(&self) -> Option<f64> {
        let Findings::Hands(hands) = self.findings()? else {
            return None;
        };
        let cell = GridCell {
            row: self.cursor.0,
            column: self.cursor.1,
        };
        match self.form().game().has_grid() {
            true => hands
                .hands
                .iter()
                .rfind(|hand| GridCell::of(hand.cards) == cell)
                .map(|hand| hand.equity),
            false => hands.hands.get(self.cursor.0).map(|hand| hand.equity),
        }
    }

    pub fn tick(&mut self) {
        let Some(Findings::Breakdown(breakdown)) = self.findings() else {
            return;
        };
        let Some(name) = super::draw::shown_classes(breakdown)
            .get(self.cursor.0)
            .map(|&class| breakdown.players[0].classes[class].name.clone())
        else {
            return;
        };
        match self.ticked.iter().position(|ticked| *ticked == name) {
            Some(index) => drop(self.ticked.remove(index)),
            None => self.ticked.push(name),
        }
    }

    pub fn keep_ticked(&mut self, entry: Entry) -> Result<()> {
        if self.ticked.is_empty() {
            return Err(Error::input("Tick some classes with Space first"));
        }
        let (hands, game, names, old) = (
            self.selected_hands()?,
            self.form().game(),
            self.ticked.clone(),
            self.form().text(entry).to_owned(),
        );
        let board = self
            .readings
            .as_ref()
            .and_then(|readings| readings.0.board.as_ref().ok()?.hands.only())
            .unwrap_or_default()
            .cards();
        self.work(move || {
            Ok(Done::Rewritten {
                entry,
                old: old.clone(),
                new: narrowed_to_classes(game, &hands, board, &names)?,
            })
        });
        Ok(())
    }

    pub fn send_action(&mut self) -> Result<()> {
        let result = self.result()?;
        let Findings::Rules(rules) = &result.findings else {
            return Ok(());
        };
        let Some(row) = rules.actions.get(self.cursor.0) else {
            return Ok(());
        };
        // Several lines may lead to one action, and its range is all their hands.
        let mut weights: BTreeMap<CardSet, f64> = BTreeMap::new();
        let alike = rules
            .actions
            .iter()
            .filter(|other| (other.action, other.amount) == (row.action, row.amount));
        alike
            .flat_map(|other| &other.members)
            .for_each(|&(hand, weight)| *weights.entry(hand).or_default() += weight);
        let range = short_text(&HandSet::listed(result.game.hole_cards(), weights))?;
        self.change(|form| {
            if form.game() != result.game {
                form.ranges.clear();
            }
            let texts = [
                (Entry::Game, result.game.name()),
                (Entry::Syntax, ""),
                (Entry::Board, &rules.board),
                (Entry::Range(0), &range),
            ];
            texts
                .into_iter()
                .for_each(|(entry, text)| form.set(entry, text));
            form.ranges
                .resize(form.ranges.len().max(2), "random".into());
        });
        self.selected = 0;
        self.show(View::Convergence);
        self.say(format!(
            "Player 1 now holds all the hands that {}; u undoes it",
            report::action_name(row.action, row.amount)
        ));
        Ok(())
    }
}
