//! Dealing cards into the spot, at random or from the table of next cards.

use super::app::App;
use super::entry::Entry;
use crate::analysis::Findings;
use crate::cards::{Card, CardSet, read_cards};
use crate::error::{Error, Result};

impl App {
    /// Where the next card goes: on the board, or in stud games to the selected player. With the cards that are there.
    pub fn dealt_so_far(&self) -> (Entry, Result<Vec<Card>>) {
        let entry = if self.form().game().is_stud() {
            Entry::Range(self.selected)
        } else {
            Entry::Board
        };
        (
            entry,
            read_cards(self.form().text(entry))
                .map_err(|_| Error::input("The next card can follow only exact cards")),
        )
    }

    pub fn lay_out(&mut self, entry: Entry, cards: &[Card]) {
        self.rewrite(
            entry,
            &cards
                .iter()
                .map(Card::to_string)
                .collect::<Vec<_>>()
                .join(if entry == Entry::Board { " " } else { "" }),
        );
    }

    pub fn deal_chosen(&mut self) -> Result<()> {
        let (card, (entry, cards)) = (super::draw::card_at(self.cursor), self.dealt_so_far());
        if !matches!(&self.result()?.findings, Findings::Next(next) if next.cards.iter().any(|next| next.card == card.to_string()))
        {
            return Err(Error::input(format!("{card} cannot come next")));
        }
        self.lay_out(entry, &[cards?, vec![card]].concat());
        Ok(())
    }

    /// A new flop, or one more card, at random.
    pub fn deal(&mut self, flop: bool) -> Result<()> {
        let (stud, (entry, cards)) = (self.form().game().is_stud(), self.dealt_so_far());
        let exact = |entry: Entry| read_cards(self.form().text(entry)).ok();
        let mut cards = if flop { Vec::new() } else { cards? };
        let wanted = (cards.len() + 1).max(3);
        let holders = (0..self.form().ranges.len())
            .map(Entry::Range)
            .chain([Entry::Dead])
            .filter(|&holder| holder != entry);
        let used: CardSet = holders
            .filter_map(exact)
            .flatten()
            .chain(cards.iter().copied())
            .collect();
        let mut deck: Vec<Card> = (!used).descending();
        if wanted > if stud { 7 } else { 5 } || deck.len() < wanted {
            return Err(Error::input("All the cards are out; f deals afresh"));
        }
        self.random.pick(&mut deck, wanted);
        cards.extend(&deck[..wanted - cards.len()]);
        self.lay_out(entry, &cards);
        Ok(())
    }
}
