//! A spot whose ranges have all been compiled on its board, without a fault.

use std::sync::Arc;

use super::board::Board;
use super::description::{Seat, Spot};
use super::progress::Notes;
use super::range::Range;
use super::readings::{BindOptions, Readings};
use super::run::{Context, checked_count};
use super::stacks::AllIn;
use super::vocabulary::Surroundings;
use crate::cards::{Card, CardSet, spell};
use crate::error::{Error, Field, Result};
use crate::game::{FullDeal, Game, Street};
use crate::hands::HandSet;
use crate::limits;
use crate::range::{DealtRange, Reading};

/// The hands that each player may hold, the boards that may lie on the table, and the dead cards.
///
/// Each part makes sense on its own. Whether they fit together is for [`BoundSpot::table`] to say.
#[derive(Clone)]
pub struct BoundSpot {
    pub game: Game,
    /// The cards that can be in no hand and not on the first board: those given as dead, and the
    /// second board's own.
    pub dead: CardSet,
    pub all_in: Option<AllIn>,
    /// What the ranges were read against.
    pub surroundings: Surroundings,
    /// By seat, as they were given and as they were read.
    players: Vec<Range>,
    readings: Vec<Reading>,
    board: Board,
    boards: HandSet,
    /// Whether the board has more cards than `boards`, because the spot was taken back.
    is_taken_back: bool,
    /// The cards that all of `boards` have in common.
    on_every_board: CardSet,
    /// Its known cards in order, where there is one.
    second_board: Option<Vec<Card>>,
}

impl Spot {
    pub(crate) fn bind(
        &self,
        options: BindOptions,
        context: &Context,
        notes: &mut Notes,
    ) -> Result<BoundSpot> {
        BoundSpot::new(self, &self.readings(options, context), notes)
    }
}

impl BoundSpot {
    /// The spot of these readings, or the first of their faults.
    pub fn new(spot: &Spot, readings: &Readings, notes: &mut Notes) -> Result<Self> {
        if spot.players.len() > limits::PLAYERS {
            return Err(Error::in_option(
                "ranges",
                format!("there are at most {} players", limits::PLAYERS),
            ));
        }
        let dead = readings.dead.clone()?;
        let board = readings.board.as_ref().map_err(Error::clone)?;
        let second_board = readings.second_board.clone().transpose()?;
        let ranges = readings
            .ranges
            .iter()
            .cloned()
            .collect::<Result<Vec<_>>>()?;
        for (seat, reading) in spot.seats().zip(&ranges) {
            notes.add_reading(reading, &seat.field());
        }
        notes.add_reading(board, &Field::Board);

        let mut bound = Self {
            game: spot.game,
            dead,
            all_in: AllIn::of(&spot.stacks, spot.players.len(), spot.dead_money)?,
            surroundings: readings.surroundings,
            players: spot.players.clone(),
            readings: ranges,
            board: spot.board.clone(),
            boards: board.hands.clone(),
            is_taken_back: board.hands.layout().cards() < readings.cards_given
                && spot.street.is_some()
                && !spot.game.is_stud(),
            on_every_board: board.hands.common_cards(),
            second_board,
        };
        bound.dead |= bound.only_on_second_board();
        Ok(bound)
    }

    pub fn second_board(&self) -> Option<&[Card]> {
        self.second_board.as_deref()
    }

    pub(super) fn only_on_second_board(&self) -> CardSet {
        CardSet::from(self.second_board().unwrap_or_default()) - self.on_every_board
    }

    /// The cards that were given as dead.
    pub fn given_dead(&self) -> CardSet {
        self.dead - self.only_on_second_board()
    }

    pub fn full_deal(&self) -> FullDeal {
        let live_cards = self.game.deck().size() - self.dead.len();
        self.game.dealing().full_deal(self.seat_count(), live_cards)
    }

    /// Whether this is stud with too few cards for everyone to get a seventh.
    pub fn shares_seventh_card(&self) -> bool {
        self.full_deal().hole_cards < self.game.hole_cards()
    }

    pub fn has_filters(&self) -> bool {
        self.readings.iter().any(|reading| reading.funnel.is_some())
    }

    /// Fails on the first filter that leaves its range no hand.
    pub fn check_filters(&self) -> Result<()> {
        let mut funnels = self.readings.iter().flat_map(|reading| &reading.funnel);
        match funnels.find_map(|funnel| funnel.dead_end()) {
            Some(error) => Err(error.clone()),
            None => Ok(()),
        }
    }

    /// For a question that deals no cards, and so cannot wait for a filter's street.
    pub fn check_waits_for_no_street(&self, seat: Seat) -> Result<()> {
        self.readings[seat.0]
            .check_waits_for_no_street()
            .map_err(|error| self.blame(seat, error.message()))
    }

    /// Fails if no player sits there.
    pub fn check_seat(&self, seat: Seat) -> Result<()> {
        checked_count(
            "player",
            seat.0.saturating_add(1) as u64,
            self.seat_count() as u64,
        )
        .map(drop)
    }

    pub fn seat_count(&self) -> usize {
        self.readings.len()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.seat_count()).map(Seat)
    }

    /// By seat.
    pub fn ranges(&self) -> Vec<HandSet> {
        self.seats().map(|seat| self.range(seat).clone()).collect()
    }

    pub fn range(&self, seat: Seat) -> &HandSet {
        &self.readings[seat.0].hands
    }

    /// The seat's filters for the streets to come, if it has any.
    pub fn dealt_range(&self, seat: Seat) -> Option<&Arc<DealtRange>> {
        self.readings[seat.0].dealt.as_ref()
    }

    /// The seat's range as it was given.
    pub fn range_text(&self, seat: Seat) -> String {
        self.players[seat.0].label().into_owned()
    }

    /// The seat's hands that hold no [seen](Self::seen) card.
    pub fn live_range(&self, seat: Seat) -> HandSet {
        self.range(seat).without(self.seen())
    }

    /// The number of hands in the seat's [live range](Self::live_range).
    pub fn live_combos(&self, seat: Seat) -> u64 {
        self.range(seat).count_without(self.seen())
    }

    pub fn live_weight(&self, seat: Seat) -> f64 {
        self.range(seat).weight_without(self.seen())
    }

    /// The seat's cards, where its range is one hand.
    pub fn exact_hand(&self, seat: Seat) -> Option<CardSet> {
        self.range(seat).only().map(|hand| hand.cards())
    }

    /// The boards that the board's text stands for. With no board, that is one board of no cards.
    pub fn boards(&self) -> &HandSet {
        &self.boards
    }

    /// The number of cards on the board, be they exact or a pattern.
    pub fn board_size(&self) -> usize {
        self.boards.layout().cards()
    }

    /// The street that the board has reached.
    pub fn street(&self) -> Street {
        Street::of_board(self.board_size())
    }

    /// Whether the game has a board, and none of it is out.
    pub fn awaits_flop(&self) -> bool {
        !self.game.is_stud() && self.board_size() == 0
    }

    /// The board's cards, where they are exact. With no board, they are exact and there are none.
    pub fn exact_board(&self) -> Option<CardSet> {
        self.boards.only().map(|board| board.cards())
    }

    pub fn on_every_board(&self) -> CardSet {
        self.on_every_board
    }

    /// The cards that no hand can hold.
    pub fn seen(&self) -> CardSet {
        self.dead | self.on_every_board
    }

    /// The board's cards, in the order in which they were typed, or else the text of its pattern.
    pub fn board_name(&self) -> String {
        match (self.boards.only(), self.board.cards()) {
            (Some(_), Some(_)) => spell(&self.board.in_order()[..self.board_size()]),
            (Some(board), None) => board.to_string(),
            (None, _) if self.is_taken_back => format!("any start of {}", self.board.text()),
            (None, _) => self.board.text().into_owned(),
        }
    }

    /// The board's cards in the order in which they came, where they are exact.
    pub fn board_in_order(&self) -> Option<Vec<Card>> {
        let board = self.boards.only()?;
        Some(self.board.cards().map_or(board.in_order(), |_| {
            self.board.in_order()[..self.board_size()].to_vec()
        }))
    }

    /// An error that marks the whole of the seat's range.
    pub fn blame(&self, seat: Seat, message: impl AsRef<str>) -> Error {
        let text = self.range_text(seat);
        Error::at(0..text.len(), message).in_text(seat.field(), &text)
    }

    /// Seats a second player, who may hold any hand. Two players have no side pot.
    pub fn add_random_player(&mut self) {
        self.all_in = None;
        let any_hand = HandSet::any_from(self.game.deck().cards(), self.game.hole_cards());
        self.readings.push(Reading::of(any_hand));
        self.players.push(Range::any(self.game));
    }

    /// The same spot with other hands in one seat.
    pub fn with_range(&self, seat: Seat, hands: HandSet) -> Self {
        let mut spot = self.clone();
        spot.readings[seat.0].hands = hands;
        spot.readings[seat.0].funnel = None;
        spot
    }

    /// The seat's range without its filter for the street that it is on.
    pub fn before_latest_filter(&self, seat: Seat) -> Result<HandSet> {
        let Reading { hands, funnel, .. } = &self.readings[seat.0];
        let own_cards = hands.layout().cards();
        match funnel {
            Some(funnel) if self.game.is_stud() => {
                funnel.hands_with(own_cards - 1).cut_to(own_cards)
            }
            Some(funnel) => Ok(funnel.hands_with(self.board_size() - 1).clone()),
            None => Ok(hands.clone()),
        }
    }
}
