//! The players of the spot's form: their rows, seats, names and stacks.

use std::cmp::Ordering;

use super::{PlayerRow, SpotForm};
use crate::cards::{Card, is_blank};
use crate::error::Result;
use crate::limits;
use crate::range::LineOfPlay;
use crate::report::with_names;
use crate::request::{Request, RequestOption as Opt};
use crate::tui::form::field::Entry;

impl SpotForm {
    /// The number of players' rows, blank ones included.
    pub fn rows(&self) -> usize {
        self.players.len()
    }

    pub fn is_full(&self) -> bool {
        self.rows() >= limits::PLAYERS
    }

    /// For each seat, its row.
    pub fn seated_rows(&self) -> Vec<usize> {
        (0..self.rows())
            .filter(|&row| !is_blank(&self.players[row].range))
            .collect()
    }

    /// The seat of a row. A blank row has none, and stands for the nearest player above it.
    pub fn seat_at(&self, row: usize) -> usize {
        self.seated_rows()
            .iter()
            .rposition(|&seated| seated <= row)
            .unwrap_or(0)
    }

    /// Replaces all the players. Those that no table has room for are dropped.
    pub fn set_ranges(&mut self, ranges: impl IntoIterator<Item = impl AsRef<str>>) {
        let player = |range: &str| PlayerRow {
            range: range.into(),
            ..PlayerRow::default()
        };
        self.players = ranges
            .into_iter()
            .take(limits::PLAYERS)
            .map(|range| player(range.as_ref()))
            .collect();
    }

    pub(super) fn set_range(&mut self, row: usize, text: &str) {
        if let Some(player) = self.players.get_mut(row) {
            player.cut_on.take_if(|_| !text.contains(&*player.range));
            (player.range, player.line) = (text.into(), None);
        } else if !text.is_empty() && !self.is_full() {
            self.players.push(PlayerRow {
                range: text.into(),
                ..PlayerRow::default()
            });
        }
    }

    /// The name that the user gave the row's player, or nothing.
    pub fn name(&self, row: usize) -> &str {
        self.players.get(row).map_or("", |player| &player.name)
    }

    pub fn set_name(&mut self, row: usize, name: &str) {
        if let Some(player) = self.players.get_mut(row) {
            name.clone_into(&mut player.name);
        }
    }

    /// By seat, and none if nobody has one.
    pub fn seated_names(&self) -> Vec<String> {
        let mut names: Vec<String> = self
            .seated_rows()
            .into_iter()
            .map(|row| self.name(row).to_owned())
            .collect();
        while names.pop_if(|name| name.is_empty()).is_some() {}
        names
    }

    /// The seat's name, or else its number.
    pub fn seat_label(&self, seat: usize) -> String {
        let name = self
            .seated_names()
            .into_iter()
            .nth(seat)
            .filter(|name| !name.is_empty());
        name.unwrap_or_else(|| (seat + 1).to_string())
    }

    /// The sentence, with names in place of such words as `player 2`.
    pub fn with_names(&self, sentence: &str) -> String {
        with_names(sentence, &self.seated_names())
    }

    /// The line that a row's text was written from, unless it was typed.
    pub fn written_line(&self, row: usize) -> Option<&LineOfPlay> {
        self.players.get(row)?.line.as_ref()
    }

    /// Writes a line as the row's range. The spot stays on the street that it is on.
    pub fn set_line(&mut self, row: usize, line: LineOfPlay) {
        let text = line.to_string();
        if row >= self.rows() {
            self.set_range(row, &text);
        }
        let Some(player) = self.players.get_mut(row) else {
            return;
        };
        player
            .cut_on
            .take_if(|_| !player.range.contains(line.start()));
        (player.range, player.line) = (text.into(), Some(line));
    }

    /// The board on which the row's hands were chosen by their equity, if they were.
    pub fn cut_on(&self, row: usize) -> Option<&[Card]> {
        self.players.get(row)?.cut_on.as_deref()
    }

    pub fn note_cut(&mut self, row: usize, board: Vec<Card>) {
        if let Some(player) = self.players.get_mut(row) {
            player.cut_on = Some(board);
        }
    }

    pub fn remove_row(&mut self, row: usize) {
        if row >= self.rows() {
            return;
        }
        self.players.remove(row);
        match self.caller.cmp(&row) {
            Ordering::Less => {}
            Ordering::Greater => self.caller -= 1,
            Ordering::Equal => {
                self.caller = 0;
                // The odds were that player's, and say nothing of another.
                if self.is_set(Entry::CALL) {
                    self.set(Entry::POT, "");
                    self.set(Entry::CALL, "");
                }
            }
        }
    }

    /// Swaps a row with the next, or the last row with the first.
    pub fn swap_with_next(&mut self, row: usize) {
        let next = (row + 1) % self.rows();
        self.players.swap(row, next);
        if self.is_set(Entry::CALL) && [row, next].contains(&self.caller) {
            self.caller = row + next - self.caller;
        }
    }

    pub fn has_stacks(&self) -> bool {
        self.players.iter().any(|player| !is_blank(&player.stack))
    }

    /// Gives each row its stack, or all of them the same one. With none, the stacks are cleared.
    pub fn set_stacks(&mut self, stacks: &[f64]) {
        for (row, player) in self.players.iter_mut().enumerate() {
            let stack = match stacks {
                [for_all] => Some(for_all),
                _ => stacks.get(row),
            };
            player.stack = stack.map_or(String::new(), f64::to_string).into();
        }
    }

    /// The stack of each seat, if any has one. A player with none covers all the others.
    pub(super) fn seated_stacks(&self) -> Result<Vec<f64>> {
        let typed = self
            .seated_rows()
            .into_iter()
            .map(|row| self.stack(row))
            .collect::<Result<Vec<_>>>()?;
        let Some(largest) = typed.iter().flatten().copied().reduce(f64::max) else {
            return Ok(Vec::new());
        };
        Ok(typed.iter().map(|stack| stack.unwrap_or(largest)).collect())
    }

    fn stack(&self, row: usize) -> Result<Option<f64>> {
        if !self.is_set(Entry::Stack(row)) {
            return Ok(None);
        }
        // A stack is one amount, as the pot is, so that `1,500` is not taken for a list.
        let mut request = Request::default();
        let read = request.set_text(Opt::Pot, self.text(Entry::Stack(row)));
        read.map_err(|error| {
            Opt::Stacks.error(format!("player {}: {}", row + 1, error.message()))
        })?;
        Ok(request.pot)
    }
}
