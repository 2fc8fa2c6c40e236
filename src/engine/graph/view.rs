//! What is known at each point of a graph.

use super::distribution::PointCards;
use crate::cards::CardSet;
use crate::engine::cells::CellKey;
use crate::engine::table::{ByOwner, DrawId, Owner, Table};
use crate::game::Dealing;

/// How far ahead of the spot a graph's points are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookahead {
    /// No card is dealt, so a point is one of the player's hands.
    Now,
    /// The board gets so many more cards, and a second board is dealt to the same street.
    Board { next_cards: usize },
    /// Every stud hand is dealt up to so many cards.
    Stud { cards: usize },
}

/// The draws that a point knows.
pub struct PointView {
    pub draws: Vec<DrawId>,
    /// For each of those draws.
    owners: Vec<Owner>,
    /// The cards of known stud hands, which need no draw.
    known: ByOwner<CardSet>,
    seat: usize,
    seats: usize,
    has_board: bool,
    /// Whether a point knows any card of the other seats.
    shows_others: bool,
}

impl PointView {
    /// Adds the next cards to the table as draws of their own.
    pub fn new(table: &mut Table, seat: usize, lookahead: Lookahead, versus_range: bool) -> Self {
        let mut view = Self {
            draws: Vec::new(),
            owners: Vec::new(),
            known: ByOwner::default(),
            seat,
            seats: table.seats(),
            has_board: !table.game.is_stud(),
            shows_others: false,
        };
        let own_hand = DrawId::of_seat(seat);
        let board = table.board_draw();

        match lookahead {
            Lookahead::Now if table.draw(board).cards() == 0 => view.draws = vec![own_hand],
            Lookahead::Now => view.draws = vec![own_hand, board],
            Lookahead::Board { next_cards } => {
                let next_street = table.add_next_cards(Owner::BOARD, next_cards);
                view.draws = vec![own_hand, board, next_street];
                let to_come = Dealing::FULL_BOARD - table.draw(board).cards() - next_cards;
                let for_second = table.to_come_on_second_board().saturating_sub(to_come);
                if for_second > 0 {
                    view.draws
                        .push(table.add_next_cards(Owner::SECOND_BOARD, for_second));
                }
                if !versus_range {
                    view.shows_others = true;
                    view.draws.extend(
                        (0..table.seats())
                            .filter(|&other| other != seat)
                            .map(DrawId::of_seat),
                    );
                }
            }
            Lookahead::Stud { cards } => view.add_stud_street(table, cards, versus_range),
        }
        view.owners = view.draws.iter().map(|&id| table.draw(id).owner).collect();
        view
    }

    /// Against ranges the player still sees the others' new cards, except on seventh street, where
    /// they come face down.
    fn add_stud_street(&mut self, table: &mut Table, cards: usize, versus_range: bool) {
        self.shows_others = true;
        for seat in 0..table.seats() {
            let owner = Owner::seat(seat);
            let is_face_up = seat == self.seat || !versus_range;
            let range = table.range(seat);
            let missing = cards.saturating_sub(range.layout().cards());

            match range.only() {
                Some(hand) => self.known[owner] = hand.cards(),
                None if is_face_up => self.draws.push(DrawId::of_seat(seat)),
                None => {}
            }
            if missing > 0 && (is_face_up || cards < Dealing::FULL_STUD_HAND) {
                self.draws.extend(table.add_next_streets(owner, missing));
            }
        }
    }

    /// A point's cards, given a hand for each of the view's draws.
    pub fn cards(&self, drawn: &[CardSet]) -> PointCards {
        let held = self.held(drawn);
        let hands = if self.shows_others {
            held.of_seats(self.seats).to_vec()
        } else {
            vec![held[Owner::seat(self.seat)]]
        };
        PointCards {
            hands,
            board: held[Owner::BOARD],
            new_on_second_board: held[Owner::SECOND_BOARD],
        }
    }

    fn held(&self, drawn: &[CardSet]) -> ByOwner<CardSet> {
        let mut held = self.known;
        for (&owner, &cards) in self.owners.iter().zip(drawn) {
            held[owner] |= cards;
        }
        held
    }

    /// Whether a point fits in a cell's key, which has room for the cards of two owners.
    pub fn has_keys(&self) -> bool {
        let deals_two_boards = self.owners.contains(&Owner::SECOND_BOARD);
        !deals_two_boards && (!self.shows_others || (self.seats == 2 && !self.has_board))
    }

    /// The owner whose cards go beside the player's in a key.
    fn second_owner(&self) -> Owner {
        if self.shows_others {
            Owner::seat(1 - self.seat)
        } else {
            Owner::BOARD
        }
    }

    pub fn key(&self, drawn: &[CardSet]) -> CellKey {
        let held = self.held(drawn);
        CellKey::HandAndBoard(held[Owner::seat(self.seat)], held[self.second_owner()])
    }

    /// The cards of the point whose key holds these two sets.
    pub fn cards_of_key(&self, own: CardSet, second: CardSet) -> PointCards {
        if !self.shows_others {
            return PointCards {
                hands: vec![own],
                board: second,
                new_on_second_board: CardSet::EMPTY,
            };
        }
        let mut hands = vec![second; self.seats];
        hands[self.seat] = own;
        PointCards {
            hands,
            board: CardSet::EMPTY,
            new_on_second_board: CardSet::EMPTY,
        }
    }
}
