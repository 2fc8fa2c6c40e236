//! The equities of known hands on a flop or a turn, in a few microseconds.
//!
//! The runouts are listed once, as places among the cards that are left: `(0, 1)`, `(0, 2)` and so
//! on. Those are the same on every flop. A place becomes a card by stepping past each card that is
//! gone, lowest first. With cards 0 and 2 gone, place 1 steps to 2 and then to card 3.

use crate::cards::{Card, CardSet};
use crate::engine::cost;
use crate::engine::showdown::{Score, Sink, settle};
use crate::engine::tally::{POT, Stat};
use crate::eval::Suits;
use crate::game::Game;
use crate::lanes::{Backend, Kernel, Lanes, Row, WIDTH};
use crate::limits::PLAYERS;

/// Multiplying a byte by this puts it in both halves of a lane.
const BOTH_BYTES: u16 = 0x0101;
const LOW_BYTE: u16 = 0x00ff;

/// By seat.
pub type SeatEquities = [f64; PLAYERS];

pub struct LaneRunouts {
    game: Game,
    /// One place in each byte of a lane.
    places: Vec<Row>,
    runouts: usize,
    has_two_cards: bool,
}

impl LaneRunouts {
    pub const MAX_CARDS: usize = 2;

    pub fn new(game: Game, cards_left: usize, cards_to_come: usize) -> Self {
        let has_two_cards = cards_to_come == Self::MAX_CARDS;
        let mut runouts: Vec<u16> = Vec::new();
        for first in 0..cards_left as u16 {
            if has_two_cards {
                runouts.extend((0..first).map(|second| first | second << u8::BITS));
            } else {
                runouts.push(first);
            }
        }

        let mut places = vec![Row::default(); runouts.len().div_ceil(WIDTH)];
        for (row, runouts) in places.iter_mut().zip(runouts.chunks(WIDTH)) {
            row.0[..runouts.len()].copy_from_slice(runouts);
        }
        Self {
            game,
            places,
            runouts: runouts.len(),
            has_two_cards,
        }
    }

    /// Counted nanoseconds for one set of hands.
    pub fn work(&self, seats: usize) -> f64 {
        (self.places.len() * seats) as f64 * cost::seat_in_lanes(self.game)
    }

    /// `deck` is the cards that are left.
    pub fn equities(
        &self,
        hands: &[CardSet],
        board: CardSet,
        deck: CardSet,
        backend: Backend,
    ) -> SeatEquities {
        backend.run(PlayRunouts {
            runouts: self,
            hands,
            board,
            gone: !deck,
        })
    }
}

struct PlayRunouts<'a> {
    runouts: &'a LaneRunouts,
    hands: &'a [CardSet],
    board: CardSet,
    gone: CardSet,
}

struct ShareSums<V: Lanes> {
    /// 1 in the lanes that hold a runout.
    in_use: V,
    seats: [V::Sum; PLAYERS],
}

impl<V: Lanes> Sink<V> for ShareSums<V> {
    #[inline(always)]
    fn add(&mut self, seat: usize, stat: Stat, value: V) {
        if stat == Stat::Share {
            self.seats[seat] = value.dot(self.in_use, self.seats[seat]);
        }
    }
}

impl Kernel for PlayRunouts<'_> {
    type Output = SeatEquities;

    #[inline(always)]
    fn run<V: Lanes>(self) -> SeatEquities {
        let LaneRunouts {
            game,
            places,
            runouts,
            has_two_cards,
        } = self.runouts;
        let rules = game.rules();
        let seats = self.hands.len();

        // Less one, because lanes can test "greater than" but not "at least" in one step.
        let mut steps = [0; Card::COUNT];
        let mut gone = self.gone.by_index();
        let steps = &mut steps[..self.gone.len()];
        for step in steps.iter_mut() {
            *step = (gone.trailing_zeros() as u16)
                .wrapping_sub(1)
                .wrapping_mul(BOTH_BYTES);
            gone &= gone - 1;
        }

        let mut holes = [Suits::<V>::empty(); PLAYERS];
        for (hole, &hand) in holes.iter_mut().zip(self.hands) {
            *hole = Suits::splat(hand);
        }
        let board_so_far = Suits::splat(self.board);
        let mut scores = [Score::nothing(); PLAYERS];
        let mut sums = ShareSums {
            in_use: V::zero(),
            seats: [V::zero_sum(); PLAYERS],
        };

        for (index, row) in places.iter().enumerate() {
            let mut cards = V::load(row);
            for &step in steps.iter() {
                cards = cards.bump_bytes_above(V::splat(step), V::splat(BOTH_BYTES));
            }
            let mut board = board_so_far;
            board.add_card(cards & V::splat(LOW_BYTE));
            if *has_two_cards {
                board.add_card(cards.shr(u8::BITS));
            }

            sums.in_use = V::first_lanes(runouts - index * WIDTH).ones();
            Score::of_each(rules, &holes[..seats], board, &mut scores);
            settle(&scores[..seats], rules.pot, &mut sums);
        }

        let mut equities = [0.0; PLAYERS];
        for (equity, &sum) in equities.iter_mut().zip(&sums.seats[..seats]) {
            *equity = f64::from(V::total(sum)) / (*runouts as f64 * f64::from(POT));
        }
        equities
    }
}
