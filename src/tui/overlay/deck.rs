//! The deck, to pick the board, the dead cards or a hand from. It works on a copy of the spot.

use crossterm::event::{KeyCode, KeyEvent};

use crate::cards::{Card, CardSet, Rank, Suit};
use crate::game::Deck;
use crate::tui::form::{Entry, SpotForm};
use crate::tui::motion::{cycled, step_around};

pub struct DeckPicker {
    spot: SpotForm,
    /// The entries that Tab goes through.
    targets: Vec<Entry>,
    target: Entry,
    cursor: Card,
    /// Why the last key picked nothing.
    refusal: Option<String>,
}

impl DeckPicker {
    /// Offers the board, the dead cards and the hand in a row, and starts on `target`.
    pub fn new(spot: &SpotForm, target: Entry, row: usize) -> Self {
        let mut targets = vec![Entry::BOARD, Entry::DEAD, Entry::Range(row)];
        if spot.has_two_boards() {
            targets.insert(1, Entry::BOARD2);
        }
        if spot.game().is_stud() {
            targets.remove(0);
        }
        Self {
            spot: spot.clone(),
            target: if targets.contains(&target) {
                target
            } else {
                Entry::Range(row)
            },
            targets,
            cursor: Card::new(Rank::ACE, Suit::Spades),
            refusal: None,
        }
    }

    pub fn targets(&self) -> &[Entry] {
        &self.targets
    }

    pub fn deck(&self) -> Deck {
        self.spot.game().deck()
    }

    pub fn target(&self) -> Entry {
        self.target
    }

    pub fn cursor(&self) -> Card {
        self.cursor
    }

    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    /// The target's cards, or `None` while it holds a range or a pattern that a pick would replace.
    pub fn picked(&self) -> Option<Vec<Card>> {
        self.spot.exact_cards(self.target)
    }

    pub fn taken_elsewhere(&self) -> CardSet {
        self.spot.cards_outside(self.target)
    }

    pub fn into_spot(self) -> SpotForm {
        self.spot
    }

    /// Arrows move, Space picks, and typing `Ks` goes to the kings and picks the spade.
    pub(super) fn press(&mut self, key: KeyEvent) {
        self.refusal = None;
        match key.code {
            KeyCode::Left => self.move_by(0, 1),
            KeyCode::Right => self.move_by(0, -1),
            KeyCode::Up => self.move_by(1, 0),
            KeyCode::Down => self.move_by(-1, 0),
            KeyCode::Tab => self.target = cycled(&self.targets, self.target, 1),
            KeyCode::BackTab => self.target = cycled(&self.targets, self.target, -1),
            KeyCode::Backspace => self.take_back_last(),
            KeyCode::Char(' ') => self.toggle(),
            KeyCode::Char(typed) => self.take_letter(typed),
            _ => {}
        }
    }

    /// Goes up by so many suits and ranks. The highest of both is at the top left.
    fn move_by(&mut self, suits: isize, ranks: isize) {
        let lowest = self.deck().lowest_rank().index();
        let height = self.cursor.rank().index() - lowest;
        let rank = lowest + step_around(height, ranks, self.deck().rank_count());
        let suit = cycled(&Suit::ALL, self.cursor.suit(), suits);
        self.cursor = Card::new(Rank::at(rank), suit);
    }

    fn take_letter(&mut self, typed: char) {
        let is_typed = |name: String| name.eq_ignore_ascii_case(&typed.to_string());
        if let Some(rank) = Rank::all().find(|rank| is_typed(rank.to_string())) {
            match self.deck().check_rank(rank) {
                Ok(()) => self.cursor = Card::new(rank, self.cursor.suit()),
                Err(error) => self.refusal = Some(error.message().to_owned()),
            }
        } else if let Some(suit) = Suit::ALL
            .into_iter()
            .find(|suit| is_typed(suit.to_string()))
        {
            self.cursor = Card::new(self.cursor.rank(), suit);
            self.toggle();
        }
    }

    fn toggle(&mut self) {
        let card = self.cursor;
        let room = self.spot.room_for_cards(self.target);
        let mut cards = self.picked().unwrap_or_default();
        if cards.contains(&card) {
            cards.retain(|&picked| picked != card);
        } else if self.taken_elsewhere().contains(card) {
            self.refusal = Some(format!("{card} is taken elsewhere in the spot"));
            return;
        } else if cards.len() == room {
            self.refusal = Some(format!(
                "There is room for {room} cards; Backspace takes one back"
            ));
            return;
        } else {
            cards.push(card);
        }
        self.lay_out(&cards);
    }

    fn take_back_last(&mut self) {
        if let Some(mut cards) = self.picked()
            && cards.pop().is_some()
        {
            self.lay_out(&cards);
        }
    }

    fn lay_out(&mut self, cards: &[Card]) {
        self.spot
            .set(self.target, &self.target.text_of_cards(cards));
    }
}
