//! A spot, ready to deal.
//!
//! A *draw* is one choice from a weighted set of hands, and a *deal* is one choice for every draw,
//! with no card used twice, and then whatever cards are still missing. `AsKs` against `QQ+` on
//! `2c7d9h` has three draws, of 1, 18 and 1 hands, and the board is missing two cards. A deal's
//! weight is the product of the weights of its hands.

use super::owner::Owner;
use super::prizes::{Prizes, SidePot};
use crate::cards::{CardSet, SuitMap};
use crate::game::{FullDeal, Game};
use crate::hands::{DealSearch, HandSet, Undecided};

/// One hand from a set goes to the owner.
#[derive(Clone, Debug, PartialEq)]
pub struct Draw {
    pub owner: Owner,
    pub hands: HandSet,
}

impl Draw {
    /// The cards in each of its hands.
    pub fn cards(&self) -> usize {
        self.hands.layout().cards()
    }
}

/// One of a table's draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawId(usize);

impl DrawId {
    /// The draw of the range in this seat.
    pub fn of_seat(seat: usize) -> Self {
        Self(seat)
    }
}

/// A game, its draws and its dead cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub game: Game,
    seats: usize,
    dead: CardSet,
    prizes: Prizes,
    /// The known cards of the second board.
    second_board: CardSet,
    /// The seats in order, the board, and then any next cards that were added.
    draws: Vec<Draw>,
}

impl Table {
    pub fn new(game: Game, ranges: &[HandSet], board: &HandSet, dead: CardSet) -> Self {
        let seats = ranges.len();
        let hand_sets = ranges.iter().chain([board]);
        let draws = Owner::all(seats, 1)
            .zip(hand_sets)
            .map(|(owner, hands)| Draw {
                owner,
                hands: hands.without(dead),
            })
            .collect();
        Self {
            game,
            seats,
            dead,
            prizes: Prizes::plain(seats),
            second_board: CardSet::EMPTY,
            draws,
        }
    }

    /// Gives half of each pot to a second board, which starts with these cards. Each must be among
    /// the dead cards already, or else on every first board.
    pub fn add_second_board(&mut self, cards: CardSet) {
        self.prizes.boards = 2;
        self.second_board = cards;
    }

    pub fn set_side_pots(&mut self, side_pots: Vec<SidePot>) {
        self.prizes.side_pots = side_pots;
    }

    pub fn prizes(&self) -> &Prizes {
        &self.prizes
    }

    pub(super) fn second_board(&self) -> CardSet {
        self.second_board
    }

    pub fn full_deal(&self) -> FullDeal {
        let live_cards = self.live_cards().len();
        self.game.dealing().full_deal(self.seats, live_cards)
    }

    /// Whether there is one pot and one board, and stud players each get a seventh card.
    pub(super) fn is_ordinary(&self) -> bool {
        self.prizes.is_plain() && self.full_deal().hole_cards == self.game.hole_cards()
    }

    /// Makes the owner's next cards a draw of their own, so that deals can be sorted by them.
    pub fn add_next_cards(&mut self, owner: Owner, cards: usize) -> DrawId {
        let hands = HandSet::any_from(self.game.deck().cards(), cards).without(self.dead);
        self.draws.push(Draw { owner, hands });
        DrawId(self.draws.len() - 1)
    }

    /// The same table with other hands in this seat.
    pub fn with_range(&self, seat: usize, hands: HandSet) -> Self {
        let mut table = self.clone();
        table.set_hands(DrawId::of_seat(seat), hands);
        table
    }

    pub(super) fn set_hands(&mut self, id: DrawId, hands: HandSet) {
        self.draws[id.0].hands = hands.without(self.dead);
    }

    pub fn seats(&self) -> usize {
        self.seats
    }

    /// The game's deck, less the dead cards.
    pub fn live_cards(&self) -> CardSet {
        self.game.deck().cards() - self.dead
    }

    /// Every draw: the seats in order, the board, and then any next cards.
    pub fn draw_ids(&self) -> impl Iterator<Item = DrawId> + use<> {
        (0..self.draws.len()).map(DrawId)
    }

    pub fn board_draw(&self) -> DrawId {
        DrawId(self.seats)
    }

    pub(super) fn draw(&self, id: DrawId) -> &Draw {
        &self.draws[id.0]
    }

    /// The hands of a draw that avoid the dead cards.
    pub fn hands(&self, id: DrawId) -> &HandSet {
        &self.draw(id).hands
    }

    /// The hands of a seat's range that avoid the dead cards.
    pub fn range(&self, seat: usize) -> &HandSet {
        self.hands(DrawId::of_seat(seat))
    }

    /// Whether the draw is any of the live cards, with no hand more likely than another.
    pub(super) fn is_random(&self, id: DrawId) -> bool {
        self.hands(id).is_all_of(self.live_cards().len())
    }

    /// Whether these draws can be dealt together.
    pub fn can_deal(
        &self,
        draws: impl Iterator<Item = DrawId>,
        search: &mut DealSearch,
    ) -> Result<bool, Undecided> {
        // A random hand fits wherever there are cards enough.
        let ranges = draws.filter(|&draw| !self.is_random(draw));
        let sets: Vec<&HandSet> = ranges.map(|draw| self.hands(draw)).collect();
        Ok(search.find(&sets)?.is_some())
    }

    /// The renamings of suits that leave the whole spot as it is, the identity first.
    /// For `AA` against `KK` on `Ks9s7d` there is one other, which swaps hearts and clubs.
    pub fn symmetries(&self) -> Vec<SuitMap> {
        // Narrow draws are quick to try, and the most likely to rule a renaming out.
        let mut narrowest_first: Vec<DrawId> = self.draw_ids().collect();
        narrowest_first.sort_by_key(|&id| self.hands(id).count());

        let [identity, renamings @ ..] = SuitMap::ALL;
        let mut symmetries = vec![identity];
        for map in renamings {
            let keeps = |cards| map.apply(cards) == cards;
            if keeps(self.dead)
                && keeps(self.second_board)
                && narrowest_first
                    .iter()
                    .all(|&id| self.is_unchanged_by(id, map))
            {
                symmetries.push(map);
            }
        }
        symmetries
    }

    fn is_unchanged_by(&self, id: DrawId, map: SuitMap) -> bool {
        let hands = self.hands(id);
        if let Some(hand) = hands.only() {
            return map.apply(hand.cards()) == hand.cards();
        }
        self.is_random(id) || hands.is_unchanged_by(map)
    }
}
