//! Each range as a line of play: its filters, and the board that a cut by equity was made on.
//!
//! A cut writes out hands, and nothing in that text says which board they were good on. So the form
//! keeps a note of each cut, such as `9f3a...@Ks7s2d`, under a hash of the text. The note goes with
//! the range through undo, saving and swapping, and lapses when the hands are edited.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::entry::Entry;
use super::texts::Form;
use crate::cards::{Card, read_cards, spell};
use crate::game::Street;
use crate::limits;
use crate::range::LineOfPlay;

/// Older notes are dropped.
const MOST_CUTS: usize = 2 * limits::PLAYERS;

impl Form {
    pub fn line(&self, row: usize) -> LineOfPlay {
        LineOfPlay::read(self.text(Entry::Range(row)), self.game())
    }

    /// A copy with another line in this row. The spot stays on the street that it is on.
    pub fn with_line(&self, row: usize, line: &LineOfPlay) -> Self {
        let form = self.with(Entry::Range(row), &line.to_string());
        form.with(Entry::CardsOut, self.text(Entry::CardsOut))
    }

    /// The board's cards on the street that the spot is on, unless it is a pattern.
    pub fn board_so_far(&self) -> Option<Vec<Card>> {
        let mut cards = self.exact_cards(Entry::Board)?;
        if (1..Street::Flop.board_cards()).contains(&cards.len()) {
            return None;
        }
        if let Some(street) = self.earlier_street() {
            cards.truncate(street.cards());
        }
        Some(cards)
    }

    /// Notes that the row's hands were chosen by their equity on this board.
    pub fn note_cut(&mut self, row: usize, board: &[Card]) {
        let note = format!("{}{}", self.cut_label(row), spell(board));
        let earlier = self.text(Entry::Cuts).split_whitespace().take(MOST_CUTS);
        let notes: Vec<&str> = [note.as_str()].into_iter().chain(earlier).collect();
        self.set(Entry::Cuts, &notes.join(" "));
    }

    /// The board on which the row was cut, if the spot's board no longer holds those cards.
    pub fn outdated_cut(&self, row: usize) -> Option<&str> {
        if !self.is_set(Entry::Cuts) {
            return None;
        }
        let label = self.cut_label(row);
        let mut notes = self.text(Entry::Cuts).split_whitespace();
        let cut_on = notes.find_map(|note| note.strip_prefix(&label))?;

        let board = self.exact_cards(Entry::Board).unwrap_or_default();
        let still_holds = read_cards(cut_on)
            .ok()?
            .iter()
            .all(|card| board.contains(card));
        (!still_holds).then_some(cut_on)
    }

    fn cut_label(&self, row: usize) -> String {
        format!("{:x}@", FxBuildHasher.hash_one(self.line(row).start()))
    }
}
