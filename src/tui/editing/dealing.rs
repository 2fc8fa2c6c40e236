//! Dealing cards into the spot: on to the board, or in stud games to the selected player.

use crate::cards::{Card, CardSet};
use crate::error::{Error, Result};
use crate::game::{Dealing, Street};
use crate::lanes::RandomStream;
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, SpotForm};

/// The cards that come at once on the first street: a flop, or a stud hand's third street.
const FIRST_STREET: usize = Street::Flop.board_cards();

/// The field that dealt cards go into.
pub struct DealTarget<'a> {
    spot: &'a SpotForm,
    entry: Entry,
    /// The cards that it holds once all are out.
    capacity: usize,
}

impl<'a> DealTarget<'a> {
    pub fn new(spot: &'a SpotForm, selected_row: usize) -> Self {
        match spot.game().dealing() {
            Dealing::Board { .. } => Self {
                spot,
                entry: Entry::BOARD,
                capacity: Dealing::FULL_BOARD,
            },
            Dealing::Stud => Self {
                spot,
                entry: Entry::Range(selected_row),
                capacity: Dealing::FULL_STUD_HAND,
            },
        }
    }

    pub fn deal_card(&self, card: Card) -> Result<AppAction> {
        let mut cards = self.cards()?;
        cards.push(card);
        Ok(self.lay_out(&cards))
    }

    /// Deals the first street again, in place of whatever the field holds.
    pub fn deal_random_flop(&self, random: &mut RandomStream) -> Result<AppAction> {
        if self.entry != Entry::BOARD && self.spot.exact_cards(self.entry).is_none() {
            return Err(Error::input(
                "Stud has no flop, and a random hand would replace this range",
            ));
        }
        self.deal_after(Vec::new(), random)
    }

    /// Deals one more card, or as many as complete the first street.
    pub fn deal_random_card(&self, random: &mut RandomStream) -> Result<AppAction> {
        self.deal_after(self.cards()?, random)
    }

    fn deal_after(&self, mut cards: Vec<Card>, random: &mut RandomStream) -> Result<AppAction> {
        let total = (cards.len() + 1).max(FIRST_STREET);
        let used = self.spot.cards_outside(self.entry) | CardSet::from_iter(cards.iter().copied());
        let mut deck = (self.spot.game().deck().cards() & !used).descending();
        if total > self.capacity || deck.len() < total {
            return Err(Error::input("All the cards are out; f deals afresh"));
        }

        random.pick(&mut deck, total);
        let missing = total - cards.len();
        cards.extend(&deck[..missing]);
        Ok(self.lay_out(&cards))
    }

    /// The cards that are out on the street that the spot is on.
    fn cards(&self) -> Result<Vec<Card>> {
        let mut cards = self
            .spot
            .exact_cards(self.entry)
            .ok_or_else(|| Error::input("The next card can follow only exact cards"))?;
        if let Some(street) = self.spot.earlier_street {
            cards.truncate(street.cards());
        }
        Ok(cards)
    }

    fn lay_out(&self, cards: &[Card]) -> AppAction {
        AppAction::Rewrite(self.entry, self.entry.text_of_cards(cards))
    }
}
