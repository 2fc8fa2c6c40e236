//! The cards that an observer reads.

use std::ops::Range;

use crate::engine::SeatFilter;
use crate::engine::table::{ByOwner, DrawId, Owner, Table};
use crate::game::{Dealing, Street};
use crate::hands::Layout;

/// How many cards of each hand, and of the board, are out on some street.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sight {
    pub hole: usize,
    pub board: usize,
}

impl Sight {
    pub fn on_street(table: &Table, street: Street) -> Self {
        let full = table.full_deal();
        match table.game.dealing() {
            Dealing::Board { hole_cards } => Self {
                hole: hole_cards,
                board: street.cards(),
            },
            // A seventh card that is shared lies on the board.
            Dealing::Stud => Self {
                hole: street.cards().min(full.hole_cards),
                board: street.cards().saturating_sub(full.hole_cards),
            },
        }
    }

    /// It grows with each street.
    pub fn cards(self) -> usize {
        self.hole + self.board
    }
}

/// For each owner, the numbers of cards after which the observer looks. One who reads the flop and
/// the river looks after three board cards and after five, and cannot tell the turn from the river.
#[derive(Clone, Copy, Debug, Default)]
pub struct WantedCards(ByOwner<[bool; Dealing::FULL_STUD_HAND + 1]>);

/// Cards that come from the deck together.
#[derive(Clone, Debug)]
pub(super) struct RandomGroup {
    pub owner: Owner,
    /// Their places among the owner's cards.
    pub positions: Range<usize>,
}

impl WantedCards {
    /// Notes that the owner's first so many cards are read, as a set.
    pub fn read(&mut self, owner: Owner, cards: usize) {
        self.0[owner][cards] = true;
    }

    /// Notes that the owner's card at this place, counted from 1, is told apart from those around it.
    pub fn read_one_card(&mut self, owner: Owner, place: usize) {
        self.read(owner, place - 1);
        self.read(owner, place);
    }

    /// Notes that every hand and the board are read.
    pub fn read_all(&mut self, seats: usize, sight: Sight) {
        for seat in 0..seats {
            self.read(Owner::seat(seat), sight.hole);
        }
        self.read(Owner::BOARD, sight.board);
    }

    /// Notes that the owner's cards are read as a hand of this layout.
    pub fn read_in_order(&mut self, owner: Owner, layout: Layout) {
        for cards in 1..=layout.cards() {
            if layout.place_of(cards) > layout.place_of(cards - 1) {
                self.read(owner, cards);
            }
        }
    }

    /// Notes the cards that a range with filters reads.
    pub fn read_for_filters(&mut self, filter: &SeatFilter, layout: Layout) {
        self.read_in_order(Owner::seat(filter.seat), layout);
        for cards in filter.range.looks() {
            self.read(filter.streets_of, cards);
        }
    }

    /// Notes that the cards still to come on the table's second board are read, if it has one.
    pub fn read_second_board(&mut self, table: &Table) {
        self.read(Owner::SECOND_BOARD, table.to_come_on_second_board());
    }

    fn looks(&self, owner: Owner) -> impl DoubleEndedIterator<Item = usize> {
        (1..=Dealing::FULL_STUD_HAND).filter(move |&cards| self.0[owner][cards])
    }

    /// How many of the owner's cards are read.
    pub(super) fn depth(&self, owner: Owner) -> usize {
        self.looks(owner).next_back().unwrap_or(0)
    }

    /// Whether it matters in which order the owner got its first so many cards.
    pub(super) fn needs_order(&self, owner: Owner, cards: usize) -> bool {
        self.looks(owner).any(|look| look < cards)
    }

    /// The cards that are read and that no range gives, in the order of the streets.
    pub(super) fn random_groups(&self, table: &Table) -> Vec<RandomGroup> {
        let mut groups = Vec::new();
        for id in table.draw_ids() {
            let owner = table.draw(id).owner;
            let mut start = given_cards(table, id);
            for end in self.looks(owner) {
                if end > start {
                    groups.push(RandomGroup {
                        owner,
                        positions: start..end,
                    });
                    start = end;
                }
            }
        }
        groups.extend(self.looks(Owner::SECOND_BOARD).map(|end| RandomGroup {
            owner: Owner::SECOND_BOARD,
            positions: 0..end,
        }));
        groups.sort_by_key(|group| group.cards_out(table));
        groups
    }
}

impl RandomGroup {
    /// The [`Sight::cards`] of the street on which it comes.
    pub fn cards_out(&self, table: &Table) -> usize {
        let full = table.full_deal();
        let before = match self.owner {
            Owner::BOARD => full.hole_cards,
            Owner::SECOND_BOARD => full.hole_cards + full.board_cards,
            _ => 0,
        };
        before + self.positions.end
    }
}

/// How many cards a draw gives. A draw of any hand at all gives none, as the deck does just as well.
pub(super) fn given_cards(table: &Table, id: DrawId) -> usize {
    let is_one_hand = table.hands(id).count() == 1;
    if table.is_random(id) && !is_one_hand {
        0
    } else {
        table.draw(id).cards()
    }
}
