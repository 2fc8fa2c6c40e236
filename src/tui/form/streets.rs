//! Stepping the spot back and forth through its streets. Its text keeps all the cards meanwhile.

use super::entry::Entry;
use super::texts::Form;
use crate::game::Street;

impl Form {
    /// The streets that a spot with this many cards has reached, earliest first.
    pub fn streets_up_to(&self, cards_given: usize) -> Vec<Street> {
        let mut streets = self.game().streets().to_vec();
        streets.retain(|street| street.cards() <= cards_given);
        streets
    }

    /// The street that the spot has been stepped back to, if it has.
    pub fn earlier_street(&self) -> Option<Street> {
        let cards: usize = self.text(Entry::CardsOut).parse().ok()?;
        let latest = self.streets_up_to(cards).pop()?;
        (latest.cards() == cards).then_some(latest)
    }

    /// Which of these streets the spot is on.
    pub fn street_index(&self, streets: &[Street]) -> usize {
        let earlier = self.earlier_street();
        let index = streets.iter().position(|&street| Some(street) == earlier);
        index.unwrap_or(streets.len().saturating_sub(1))
    }

    /// The form that is this many streets on, or `None` if the cards do not reach there.
    pub fn after_street_step(&self, step: isize, cards_given: usize) -> Option<Self> {
        let streets = self.streets_up_to(cards_given);
        let index = self.street_index(&streets).checked_add_signed(step)?;
        let street = streets.get(index)?;

        let is_last = index + 1 == streets.len();
        let cards_out = if is_last {
            String::new()
        } else {
            street.cards().to_string()
        };
        Some(self.with(Entry::CardsOut, &cards_out))
    }
}
