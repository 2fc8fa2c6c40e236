//! A spot whose fields were all read without a fault.

use std::sync::Arc;

use super::options::SpotOptions;
use super::readings::Readings;
use super::seat::Seat;
use super::second_board::{SECOND_BOARD, set_of};
use super::stacks::AllIn;
use crate::analysis::reporter::Notes;
use crate::cards::{Card, CardSet, read_cards, spell};
use crate::error::{Error, Field, Result};
use crate::game::{FullDeal, Game, Street};
use crate::hands::HandSet;
use crate::range::{DealtRange, Funnel};

/// The hands that each player may hold, the boards that may lie on the table, and the dead cards.
///
/// Each field makes sense on its own. Whether they fit together is for [`Spot::table`] to say.
#[derive(Clone)]
pub struct Spot {
    pub game: Game,
    /// The cards that can be in no hand and not on the first board: those given as dead, and the
    /// second board's own.
    pub dead: CardSet,
    /// The stacks, in an analysis that takes them.
    pub all_in: Option<AllIn>,
    /// By seat.
    ranges: Vec<HandSet>,
    /// By seat, for a range with filters.
    funnels: Vec<Option<Arc<Funnel>>>,
    /// By seat, for a range with filters on streets that are still to come.
    dealt_ranges: Vec<Option<Arc<DealtRange>>>,
    /// By seat, as they were given.
    range_texts: Vec<String>,
    boards: HandSet,
    board_text: String,
    /// The cards that all of `boards` have in common.
    on_every_board: CardSet,
    /// Its known cards in order, where there is one.
    second_board: Option<Vec<Card>>,
}

impl Spot {
    /// The spot of these readings, or the first of their faults.
    pub fn new(
        game: Game,
        options: &SpotOptions,
        readings: &Readings,
        notes: &mut Notes,
    ) -> Result<Self> {
        let dead = readings.dead.clone()?;
        let board = readings.board.as_ref().map_err(Error::clone)?;
        let second_board = readings.second_board.clone().transpose()?;

        let mut ranges = Vec::new();
        let mut funnels = Vec::new();
        let mut dealt_ranges = Vec::new();
        for (index, reading) in readings.ranges.iter().enumerate() {
            let reading = reading.as_ref().map_err(Error::clone)?;
            notes.add_reading(reading, &Field::Range(index));
            ranges.push(reading.hands.clone());
            funnels.push(reading.funnel.clone());
            dealt_ranges.push(reading.dealt.clone());
        }
        notes.add_reading(board, &Field::Board);

        let mut spot = Self {
            game,
            dead,
            all_in: None,
            ranges,
            funnels,
            dealt_ranges,
            range_texts: options.ranges.clone(),
            boards: board.hands.clone(),
            board_text: options.board.clone(),
            on_every_board: board.hands.common_cards(),
            second_board,
        };
        spot.dead |= spot.only_on_second_board();
        Ok(spot)
    }

    pub fn second_board(&self) -> Option<&[Card]> {
        self.second_board.as_deref()
    }

    pub(super) fn only_on_second_board(&self) -> CardSet {
        set_of(self.second_board().unwrap_or_default()) - self.on_every_board
    }

    /// The cards that were given as dead.
    pub fn given_dead(&self) -> CardSet {
        self.dead - self.only_on_second_board()
    }

    /// Fails on two boards. `reason` says why the analysis needs one.
    pub fn check_one_board(&self, reason: &str) -> Result<()> {
        match self.second_board {
            Some(_) => {
                Err(Error::input(format!("{reason}; leave out the second")).in_field(SECOND_BOARD))
            }
            None => Ok(()),
        }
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
        self.funnels.iter().any(Option::is_some)
    }

    /// Fails on the first filter that leaves its range no hand.
    pub fn check_filters(&self) -> Result<()> {
        let mut funnels = self.funnels.iter().flatten();
        match funnels.find_map(|funnel| funnel.dead_end()) {
            Some(error) => Err(error.clone()),
            None => Ok(()),
        }
    }

    pub fn seat_count(&self) -> usize {
        self.ranges.len()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.seat_count()).map(Seat::at)
    }

    /// By seat.
    pub fn ranges(&self) -> &[HandSet] {
        &self.ranges
    }

    pub fn range(&self, seat: Seat) -> &HandSet {
        &self.ranges[seat.index()]
    }

    /// The seat's filters for the streets to come, if it has any.
    pub fn dealt_range(&self, seat: Seat) -> Option<&Arc<DealtRange>> {
        self.dealt_ranges[seat.index()].as_ref()
    }

    /// The seat's range as it was given.
    pub fn range_text(&self, seat: Seat) -> &str {
        &self.range_texts[seat.index()]
    }

    /// The seat's hands that hold no [seen](Self::seen) card.
    pub fn live_range(&self, seat: Seat) -> HandSet {
        self.range(seat).without(self.seen())
    }

    /// The number of hands in the seat's [live range](Self::live_range).
    pub fn live_combos(&self, seat: Seat) -> u64 {
        self.range(seat).count_without(self.seen())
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
        let Some(board) = self.boards.only() else {
            return self.board_text.clone();
        };
        match read_cards(&self.board_text) {
            // The text has more cards than the board once the spot is taken back to an earlier street.
            Ok(typed) if typed.len() >= Street::Flop.board_cards() => {
                spell(&typed[..self.board_size()])
            }
            _ => board.to_string(),
        }
    }

    /// An error that marks the whole of the seat's range.
    pub fn blame(&self, seat: Seat, message: impl AsRef<str>) -> Error {
        let text = self.range_text(seat);
        Error::at(0..text.len(), message).in_text(seat.field(), text)
    }

    /// Seats one more player, who may hold any hand.
    pub fn add_random_player(&mut self) {
        let any_hand = HandSet::any_from(self.game.deck().cards(), self.game.hole_cards());
        self.ranges.push(any_hand);
        self.funnels.push(None);
        self.dealt_ranges.push(None);
        self.range_texts.push("random".to_owned());
    }

    /// The same spot with other hands in one seat.
    pub fn with_range(&self, seat: Seat, hands: HandSet) -> Self {
        let mut spot = self.clone();
        spot.ranges[seat.index()] = hands;
        spot.funnels[seat.index()] = None;
        spot
    }

    /// Each range with only the filters of the streets up to this many cards.
    fn ranges_with(&self, cards: usize) -> impl Iterator<Item = &HandSet> {
        let ranges = self.ranges.iter().zip(&self.funnels);
        ranges.map(move |(range, funnel)| match funnel {
            Some(funnel) => funnel.hands_with(cards),
            None => range,
        })
    }

    fn dealt_ranges_up_to(&self, cards: usize) -> Vec<Option<Arc<DealtRange>>> {
        let up_to = |range: &Option<Arc<DealtRange>>| range.as_ref()?.up_to(cards).map(Arc::new);
        self.dealt_ranges.iter().map(up_to).collect()
    }

    /// The spot as it stood on this street: without the later cards, or their filters.
    pub fn on_street(&self, street: Street) -> Result<Self> {
        let boards = self
            .boards
            .cut_to(street.board_cards().min(self.board_size()))?;
        let is_cut_pattern = boards.count() > 1 && street.board_cards() < self.board_size();
        let board_text = if is_cut_pattern {
            format!("any start of {}", self.board_text)
        } else {
            self.board_text.clone()
        };
        let mut spot = Self {
            dead: self.given_dead(),
            ranges: self.ranges_with(street.board_cards()).cloned().collect(),
            on_every_board: boards.common_cards(),
            dealt_ranges: self.dealt_ranges_up_to(street.board_cards()),
            boards,
            board_text,
            ..self.clone()
        };
        if let Some(cards) = &mut spot.second_board {
            cards.truncate(street.board_cards());
        }
        spot.dead |= spot.only_on_second_board();
        Ok(spot)
    }

    /// A stud spot as it stood when each player had this many cards.
    pub fn with_first_cards(&self, cards: usize) -> Result<Self> {
        let ranges = self.ranges_with(cards).map(|range| range.cut_to(cards));
        Ok(Self {
            ranges: ranges.collect::<Result<_>>()?,
            dealt_ranges: self.dealt_ranges_up_to(cards),
            ..self.clone()
        })
    }
}
