//! A spot, ready to deal.
//!
//! A *draw* is one choice from a weighted set of hands, and a *deal* is one choice for every draw,
//! with no card used twice, and then whatever cards are still missing. `AsKs` against `QQ+` on
//! `2c7d9h` has three draws, of 1, 18 and 1 hands, and the board is missing two cards. A deal's
//! weight is the product of the weights of its hands.
//!
//! A range can have *filters* for streets that are still to come, as `7d7c:flop(#set)` has before the
//! flop. Each street up to the last of them is then a draw too, and a hand's weight depends on those.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::prizes::{Contest, MAX_BOARDS, Prizes, SidePot};
use crate::cards::{CardSet, SuitMap};
use crate::game::{Dealing, FullDeal, Game};
use crate::hands::{DealSearch, HandSet, Undecided};
use crate::limits::PLAYERS;
use crate::range::DealtRange;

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

/// A seat whose hands' weights depend on the cards to come.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatFilter {
    pub seat: usize,
    pub range: Arc<DealtRange>,
    /// Whose cards it looks at: the board's, or in stud the seat's own.
    pub streets_of: Owner,
}

impl SeatFilter {
    pub fn new(game: Game, seat: usize, range: Arc<DealtRange>) -> Self {
        let streets_of = if game.is_stud() {
            Owner::seat(seat)
        } else {
            Owner::BOARD
        };
        Self {
            seat,
            range,
            streets_of,
        }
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
    filters: Vec<SeatFilter>,
    /// By seat, whether it is dealt in but cannot win, as a short stack cannot win a side pot.
    bystanders: [bool; PLAYERS],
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
            filters: Vec::new(),
            bystanders: [false; PLAYERS],
        }
    }

    /// A table of one board that plays just for this pot, where 0 is the main one.
    pub(super) fn for_pot(&self, pot: usize) -> Self {
        let can_win = |seat| self.prizes.can_win(Contest { pot, board: 0 }, seat);
        Self {
            prizes: Prizes::plain(self.seats),
            bystanders: std::array::from_fn(|seat| seat < self.seats && !can_win(seat)),
            ..self.clone()
        }
    }

    /// The table without its second board, whose known cards stay dead.
    pub(super) fn on_first_board(&self) -> Self {
        let mut table = self.clone();
        table.prizes.boards = 1;
        table.second_board = CardSet::EMPTY;
        table
    }

    /// The table on its second board alone, when the first has these cards.
    pub(super) fn on_second_board(&self, first_board: CardSet) -> Self {
        let ranges: Vec<HandSet> = (0..self.seats)
            .map(|seat| self.range(seat).clone())
            .collect();
        let board = HandSet::listed(self.second_board.len(), [(self.second_board, 1.0)]);
        let mut table = Self::new(
            self.game,
            &ranges,
            &board,
            (self.dead | first_board) - self.second_board,
        );
        table.set_side_pots(self.prizes.side_pots.clone());
        table
    }

    pub(super) fn bystanders(&self) -> [bool; PLAYERS] {
        self.bystanders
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

    /// Has the seat's hands weighed by these filters as the cards come.
    pub fn add_filters(&mut self, seat: usize, range: Arc<DealtRange>) {
        let filter = SeatFilter::new(self.game, seat, range);
        let streets_of = filter.streets_of;
        let last_look = filter.range.looks().pop().unwrap_or(0);
        for street in self
            .game
            .streets()
            .iter()
            .filter(|street| street.cards() <= last_look)
        {
            let drawn: usize = self
                .draws_of(streets_of)
                .map(|id| self.draw(id).cards())
                .sum();
            if street.cards() > drawn {
                self.add_draw(streets_of, street.cards() - drawn);
            }
        }
        self.filters.push(filter);
    }

    pub fn filters(&self) -> &[SeatFilter] {
        &self.filters
    }

    pub fn has_filters(&self) -> bool {
        !self.filters.is_empty()
    }

    /// The table before any filters or next cards were added.
    pub fn without_filters(&self) -> Self {
        let mut table = self.clone();
        table.filters.clear();
        table.draws.truncate(self.seats + 1);
        table
    }

    /// The owner's draws, in the order in which their cards come.
    pub(super) fn draws_of(&self, owner: Owner) -> impl Iterator<Item = DrawId> {
        self.draw_ids()
            .filter(move |&id| self.draw(id).owner == owner)
    }

    pub fn prizes(&self) -> &Prizes {
        &self.prizes
    }

    pub(super) fn second_board(&self) -> CardSet {
        self.second_board
    }

    pub(super) fn to_come_on_second_board(&self) -> usize {
        (self.prizes.boards - 1) * (Dealing::FULL_BOARD - self.second_board.len())
    }

    pub fn full_deal(&self) -> FullDeal {
        let live_cards = self.live_cards().len();
        self.game.dealing().full_deal(self.seats, live_cards)
    }

    /// Whether there is no filter, and stud players each get a seventh card.
    pub(super) fn is_dealt_as_usual(&self) -> bool {
        !self.has_filters() && self.full_deal().hole_cards == self.game.hole_cards()
    }

    /// Makes the cards of the owner's next street a draw of their own, so that deals can be sorted by them.
    pub fn add_next_cards(&mut self, owner: Owner, cards: usize) -> DrawId {
        self.add_next_streets(owner, cards)[0]
    }

    /// The same for cards that may be of several streets. Filters have made draws of some already.
    pub(super) fn add_next_streets(&mut self, owner: Owner, mut cards: usize) -> Vec<DrawId> {
        let mut draws = Vec::new();
        for id in self.draws_of(owner).skip(1) {
            if cards > 0 {
                cards -= self.draw(id).cards();
                draws.push(id);
            }
        }
        if cards > 0 {
            draws.push(self.add_draw(owner, cards));
        }
        draws
    }

    fn add_draw(&mut self, owner: Owner, cards: usize) -> DrawId {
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
        let mut known = CardSet::EMPTY;
        let mut sets: Vec<&HandSet> = Vec::with_capacity(self.draws.len());
        for draw in draws.filter(|&draw| !self.is_random(draw)) {
            match self.hands(draw).only().map(|hand| hand.cards()) {
                Some(cards) if cards.overlaps(known) => return Ok(false),
                Some(cards) => known |= cards,
                None => {}
            }
            sets.push(self.hands(draw));
        }
        match Vec::from_iter(sets.iter().filter(|hands| hands.count() != 1))[..] {
            [] => Ok(true),
            [range] => Ok(range.count_without(known) > 0),
            _ => Ok(search.find(&sets)?.is_some()),
        }
    }

    /// The renamings of suits that leave the whole spot as it is, the identity first.
    /// For `AA` against `KK` on `Ks9s7d` there is one other, which swaps hearts and clubs.
    pub fn symmetries(&self) -> Vec<SuitMap> {
        // Narrow draws are quick to try, and the most likely to rule a renaming out.
        let mut narrowest_first: Vec<DrawId> = self.draw_ids().collect();
        narrowest_first.sort_by_key(|&id| self.hands(id).count());

        SuitMap::all_that(|map| {
            let keeps = |cards| map.apply(cards) == cards;
            keeps(self.dead)
                && keeps(self.second_board)
                && self
                    .filters
                    .iter()
                    .all(|filter| filter.range.is_unchanged_by(map))
                && narrowest_first
                    .iter()
                    .all(|&id| self.is_unchanged_by(id, map))
        })
    }

    fn is_unchanged_by(&self, id: DrawId, map: SuitMap) -> bool {
        let hands = self.hands(id);
        if let Some(hand) = hands.only() {
            return map.apply(hand.cards()) == hand.cards();
        }
        self.is_random(id) || hands.is_unchanged_by(map)
    }
}

/// A seat or a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner(usize);

impl Owner {
    pub const BOARD: Self = Self(PLAYERS);
    pub(super) const SECOND_BOARD: Self = Self(PLAYERS + 1);
    pub(super) const BOARDS: [Self; MAX_BOARDS] = [Self::BOARD, Self::SECOND_BOARD];

    /// The player in this seat, counted from 0.
    #[inline(always)]
    pub fn seat(seat: usize) -> Self {
        debug_assert!(seat < PLAYERS);
        Self(seat)
    }

    /// The owner's seat, or `None` for a board.
    #[inline(always)]
    pub(super) fn as_seat(self) -> Option<usize> {
        (self.0 < PLAYERS).then_some(self.0)
    }

    /// Each of so many seats, and then of so many boards.
    pub(super) fn all(seats: usize, boards: usize) -> impl Iterator<Item = Self> {
        (0..seats).chain(PLAYERS..PLAYERS + boards).map(Self)
    }
}

/// A value for each seat and for each board.
#[derive(Clone, Copy, Debug, Default)]
pub struct ByOwner<T>([T; PLAYERS + MAX_BOARDS]);

impl<T: Copy> ByOwner<T> {
    #[inline(always)]
    pub fn filled_with(value: T) -> Self {
        Self([value; PLAYERS + MAX_BOARDS])
    }

    /// The values of every seat, empty ones too, and last the boards'.
    pub fn values(&self) -> impl Iterator<Item = T> {
        self.0.into_iter()
    }

    /// The values of the first `seats` seats.
    pub fn of_seats(&self, seats: usize) -> &[T] {
        &self.0[..seats]
    }
}

impl<T> Index<Owner> for ByOwner<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, owner: Owner) -> &T {
        &self.0[owner.0]
    }
}

impl<T> IndexMut<Owner> for ByOwner<T> {
    #[inline(always)]
    fn index_mut(&mut self, owner: Owner) -> &mut T {
        &mut self.0[owner.0]
    }
}
