//! The plain rows of slots that a pattern's spans and suit variables stand for.

use super::pieces::{Pattern, PatternCard};
use crate::cards::{CardSet, Suit, SuitMap};
use crate::error::{Error, Result};
use crate::hands::{CardSlot, Layout};
use crate::limits;

impl Pattern {
    /// The different rows of slots that fill the layout from this deck, when the pattern starts at
    /// position `offset`. Only a later street of stud starts after 0.
    pub fn variants(
        &self,
        layout: Layout,
        deck: CardSet,
        offset: usize,
    ) -> Result<Vec<Vec<CardSlot>>> {
        let namings = self.suit_namings();
        let row_count: usize = self.pieces.iter().map(|piece| piece.rows.len()).product();
        if row_count * namings.len() > limits::PATTERN_VARIANTS {
            return Err(Error::input(
                "this pattern's spans and suit variables stand for too many patterns",
            ));
        }

        let mut variants = Vec::new();
        for mut row in self.rows(offset) {
            row.resize(layout.cards(), PatternCard::ANY);
            for &naming in namings {
                let slots = self.slots(&row, naming, layout, deck);
                if slots.iter().all(|slot| !slot.cards.is_empty()) {
                    variants.push(slots);
                }
            }
        }

        // Namings that differ only in variables that are not used give the same slots.
        variants.sort_unstable();
        variants.dedup();
        Ok(variants)
    }

    /// The ways to give `w`, `x`, `y` and `z` different suits. Without variables, one way will do.
    fn suit_namings(&self) -> &'static [SuitMap] {
        if self.cards().any(|card| card.suit_variable.is_some()) {
            &SuitMap::ALL
        } else {
            &SuitMap::ALL[..1]
        }
    }

    /// Every way to choose one row from each piece, after `offset` cards that may be anything.
    fn rows(&self, offset: usize) -> Vec<Vec<PatternCard>> {
        let mut rows = vec![vec![PatternCard::ANY; offset]];
        for piece in &self.pieces {
            let mut longer = Vec::with_capacity(rows.len() * piece.rows.len());
            for start in &rows {
                for ending in &piece.rows {
                    longer.push([start.as_slice(), ending].concat());
                }
            }
            rows = longer;
        }
        rows
    }

    /// A row's slots under one naming of the suits. They are sorted, so that rows which differ only
    /// in an order that does not matter become equal.
    fn slots(
        &self,
        row: &[PatternCard],
        naming: SuitMap,
        layout: Layout,
        deck: CardSet,
    ) -> Vec<CardSlot> {
        let slot = |(position, card): (usize, &PatternCard)| CardSlot {
            place: layout.place_of(position),
            cards: self.fitting_cards(card, naming) & deck,
            ..card.slot
        };
        let mut slots: Vec<CardSlot> = row.iter().enumerate().map(slot).collect();
        slots.sort_unstable();
        slots
    }

    fn fitting_cards(&self, card: &PatternCard, naming: SuitMap) -> CardSet {
        let mut cards = card.slot.cards;
        if let Some(letter) = card.suit_variable {
            let suit = Suit::ALL[naming.source(usize::from(letter - b'w'))];
            cards = (cards & CardSet::of_suit(suit)) - self.literal_suits;
        }
        if card.slot.rank_variable.is_some() {
            cards = cards - self.literal_ranks;
        }
        cards
    }
}
