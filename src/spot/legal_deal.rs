//! Checking that a spot can be dealt, and finding the range to blame when it cannot.
//!
//! The checks go from the plainest fault to the most general, so that the message says as much as
//! it can. For `AsKs` against `AsQd` it points at the second `As`. For `AA` against `AA` against
//! `AA` no one card is at fault: a search finds no deal, and finds none from the third range on.

use std::sync::Arc;

use super::bound::BoundSpot;
use super::description::Seat;
use super::readings::clash;
use super::run::Context;
use crate::cards::CardSet;
use crate::engine::{DrawId, Table};
use crate::error::{Error, Field, Result};
use crate::hands::{DealSearch, Undecided};

impl BoundSpot {
    /// The engine's table, once it is known to have a legal deal.
    pub fn table(&self, context: &Context) -> Result<Table> {
        self.check_deck_is_large_enough()?;
        for seat in self.seats() {
            match self.exact_hand(seat) {
                Some(hand) => self.check_cards_are_free(seat, hand)?,
                None => self.check_some_hand_is_live(seat)?,
            }
        }

        let mut table = Table::new(self.game, &self.ranges(), self.boards(), self.dead);
        if let Some(cards) = self.second_board() {
            table.add_second_board(CardSet::from(cards));
        }
        if let Some(all_in) = &self.all_in {
            table.set_side_pots(all_in.side_pots());
        }
        if table.hands(table.board_draw()).is_empty() {
            let message = "every board that matches this needs a card of the second board";
            return Err(Error::input(message).in_field(Field::Board));
        }
        self.check_ranges_fit_together(&table, context)?;
        for seat in self.seats() {
            let Some(range) = self.dealt_range(seat) else {
                continue;
            };
            if self.game.is_stud() && range.looks().pop() > Some(self.full_deal().hole_cards) {
                return Err(self.blame(seat, "these players share their seventh card, so a filter is for sixth street at the latest"));
            }
            table.add_filters(seat.0, Arc::clone(range));
        }
        Ok(table)
    }

    pub fn check_some_hand_is_live(&self, seat: Seat) -> Result<()> {
        if self.range(seat).is_empty() {
            let message = if self.range_text(seat).contains('#') {
                "this range holds no hand with these cards; add a class to it, as in (#set,#draw)"
            } else {
                "this range holds no hand"
            };
            return Err(self.blame(seat, message));
        }
        if self.live_combos(seat) == 0 {
            let message = "every hand in this range needs a board card or a dead card";
            return Err(self.blame(seat, message));
        }
        Ok(())
    }

    fn check_deck_is_large_enough(&self) -> Result<()> {
        let players = self.seat_count();
        let deal = self.full_deal();
        let mut needed = deal.cards_for(players);
        let mut on_two_boards = "";
        if let Some(cards) = self.second_board() {
            needed += deal.board_cards - (CardSet::from(cards) & self.on_every_board()).len();
            on_two_boards = " on two boards";
        }
        let left = self.game.deck().size() - self.given_dead().len();
        if needed > left {
            return Err(Error::input(format!(
                "{players} players of {}{on_two_boards} need {needed} cards, and the deck has {left}",
                self.game.title()
            )));
        }

        for seat in self.seats() {
            if self.range(seat).layout().cards() > deal.hole_cards {
                let message = "the deck cannot give everyone a seventh card, so they share one; give at most six";
                return Err(self.blame(seat, message));
            }
        }
        Ok(())
    }

    /// Checks an exact hand against the board, the dead cards and the exact hands before it.
    fn check_cards_are_free(&self, seat: Seat, hand: CardSet) -> Result<()> {
        let text = &self.range_text(seat);
        let check = |taken: CardSet, complaint: &str| {
            if hand.overlaps(taken) {
                return Err(clash(hand & taken, text, complaint).in_text(seat.field(), text));
            }
            Ok(())
        };

        check(self.on_every_board(), "is on the board too")?;
        check(self.only_on_second_board(), "is on the second board too")?;
        check(self.dead, "is dead")?;
        for other in seat.earlier() {
            if let Some(other_hand) = self.exact_hand(other) {
                check(other_hand, &format!("is in range {} too", other.number()))?;
            }
        }
        Ok(())
    }

    fn check_ranges_fit_together(&self, table: &Table, context: &Context) -> Result<()> {
        let is_cancelled = || context.is_cancelled();
        // One search serves every question here, so that together they keep to one limit of steps.
        let mut search = DealSearch::new(&is_cancelled);

        match first_seats_fit(table, self.seat_count(), &mut search) {
            Ok(true) => Ok(()),
            Ok(false) => {
                let seat = first_misfit(table, &mut search);
                let rivals = if seat == Seat(0) {
                    "the board takes"
                } else {
                    "the ranges before it take"
                };
                let message = format!("no legal deal: {rivals} cards that every hand here needs");
                Err(self.blame(seat, message))
            }
            Err(Undecided) if context.is_cancelled() => Err(Error::interrupted()),
            Err(Undecided) => Err(Error::input(
                "no legal deal was found for these ranges within the search limit; widen one",
            )),
        }
    }
}

/// Whether the board and this many of the first seats can be dealt together.
fn first_seats_fit(
    table: &Table,
    seats: usize,
    search: &mut DealSearch,
) -> Result<bool, Undecided> {
    let first_seats = (0..seats).map(DrawId::of_seat);
    table.can_deal(first_seats.chain([table.board_draw()]), search)
}

/// At a table with no legal deal, the first seat that is shown not to fit with those before it.
fn first_misfit(table: &Table, search: &mut DealSearch) -> Seat {
    for index in 0..table.seats() {
        if first_seats_fit(table, index + 1, search) == Ok(false) {
            return Seat(index);
        }
    }
    Seat(table.seats() - 1)
}
