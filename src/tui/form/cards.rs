//! The spot's exact cards, and stepping it back and forth through its streets.

use super::field::Entry;
use super::spot::SpotForm;
use crate::cards::{Card, CardSet, read_cards};
use crate::game::{Dealing, Street};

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

/// The cards of a text that has no more than `room` of them, and nothing else.
pub fn just_cards(text: &str, room: usize) -> Option<Vec<Card>> {
    let cards = read_cards(Some(text).filter(|text| text.len() <= LONGEST_LIST)?).ok()?;
    (cards.len() <= room).then_some(cards)
}

impl SpotForm {
    /// The most cards that an entry can hold.
    pub fn room_for_cards(&self, entry: Entry) -> usize {
        match entry {
            Entry::Range(_) => self.game().hole_cards(),
            Entry::BOARD | Entry::BOARD2 => Dealing::FULL_BOARD,
            _ => self.game().deck().size(),
        }
    }

    /// An entry's cards, if its text is just cards. In a range, `AsKs,AhKh` is two hands instead.
    pub fn exact_cards(&self, entry: Entry) -> Option<Vec<Card>> {
        let (text, room) = (self.text(entry), self.room_for_cards(entry));
        match entry {
            Entry::Range(_) if text.contains(',') => None,
            // A stud hand may have its down cards in parentheses, and a bar before its later streets.
            Entry::Range(_) if self.game().is_stud() => {
                just_cards(&text.replace(['(', ')', '|'], ""), room)
            }
            _ => just_cards(text, room),
        }
    }

    /// The exact cards of the spot's other entries.
    pub fn cards_outside(&self, entry: Entry) -> CardSet {
        let players = (0..self.rows()).map(Entry::Range);
        let holders = players.chain([Entry::BOARD, Entry::BOARD2, Entry::DEAD]);
        holders
            .filter(|&holder| holder != entry)
            .filter_map(|holder| self.exact_cards(holder))
            .flatten()
            .collect()
    }

    /// The board's cards on the street that the spot is on, unless it is a pattern.
    pub fn board_so_far(&self) -> Option<Vec<Card>> {
        let mut cards = self.exact_cards(Entry::BOARD)?;
        if (1..Street::Flop.board_cards()).contains(&cards.len()) {
            return None;
        }
        if let Some(street) = self.earlier_street {
            cards.truncate(street.cards());
        }
        Some(cards)
    }

    /// The board on which the row was cut by equity, if the spot's board no longer holds those cards.
    pub fn outdated_cut(&self, row: usize) -> Option<&[Card]> {
        let cut_on = self.cut_on(row)?;
        let board = self.exact_cards(Entry::BOARD).unwrap_or_default();
        cut_on
            .iter()
            .any(|card| !board.contains(card))
            .then_some(cut_on)
    }

    /// The streets that a spot with this many cards has reached, earliest first.
    pub fn streets_up_to(&self, cards_given: usize) -> Vec<Street> {
        let mut streets = self.game().streets().to_vec();
        streets.retain(|street| street.cards() <= cards_given);
        streets
    }

    /// Which of these streets the spot is on.
    pub fn street_index(&self, streets: &[Street]) -> usize {
        let index = streets
            .iter()
            .position(|&street| Some(street) == self.earlier_street);
        index.unwrap_or(streets.len().saturating_sub(1))
    }

    /// The spot this many streets on, or `None` if the cards do not reach there.
    pub fn after_street_step(&self, step: isize, cards_given: usize) -> Option<Self> {
        let streets = self.streets_up_to(cards_given);
        let street = streets.get(self.street_index(&streets).checked_add_signed(step)?)?;
        let mut spot = self.clone();
        spot.earlier_street = (Some(street) != streets.last()).then_some(*street);
        Some(spot)
    }
}
