//! The entries of the spot that hold exact cards: the board, the dead cards, and known hands.

use super::entry::Entry;
use super::texts::Form;
use crate::cards::{Card, CardSet, read_cards};
use crate::game::Dealing;

/// No list of cards is longer, in bytes, however it is spaced. A longer text is not even read.
const LONGEST_LIST: usize = 500;

impl Entry {
    /// A hand is written in one piece, and other cards with blanks between them.
    pub fn text_of_cards(self, cards: &[Card]) -> String {
        let separator = if matches!(self, Self::Range(_)) {
            ""
        } else {
            " "
        };
        let names: Vec<String> = cards.iter().map(Card::to_string).collect();
        names.join(separator)
    }
}

impl Form {
    /// The most cards that an entry can hold.
    pub fn room_for_cards(&self, entry: Entry) -> usize {
        match (entry, self.game().dealing()) {
            (Entry::Range(_), Dealing::Board { hole_cards }) => hole_cards,
            (Entry::Range(_), Dealing::Stud) => Dealing::FULL_STUD_HAND,
            (Entry::Board | Entry::Board2 | Entry::RolloutBoard | Entry::RulesBoard, _) => {
                Dealing::FULL_BOARD
            }
            _ => self.game().deck().size(),
        }
    }

    /// An entry's cards, if its text is just cards. In a range, `AsKs,AhKh` is two hands instead.
    pub fn exact_cards(&self, entry: Entry) -> Option<Vec<Card>> {
        let text = self.text(entry);
        let is_list_of_hands = matches!(entry, Entry::Range(_)) && text.contains(',');
        if is_list_of_hands || text.len() > LONGEST_LIST {
            return None;
        }
        // A stud hand may have its down cards in parentheses, and a bar before its later streets.
        let cards = match entry {
            Entry::Range(_) if self.game().is_stud() => {
                read_cards(&text.replace(['(', ')', '|'], ""))
            }
            _ => read_cards(text),
        };
        let cards = cards.ok()?;
        (cards.len() <= self.room_for_cards(entry)).then_some(cards)
    }

    /// The exact cards of the spot's other entries.
    pub fn cards_outside(&self, entry: Entry) -> CardSet {
        let players = (0..self.rows()).map(Entry::Range);
        let holders = players.chain([Entry::Board, Entry::Board2, Entry::Dead]);
        holders
            .filter(|&holder| holder != entry)
            .filter_map(|holder| self.exact_cards(holder))
            .flatten()
            .collect()
    }
}
