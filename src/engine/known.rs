//! The results of known hands over all the board cards to come, in a few microseconds on a flop.
//!
//! Runouts of two cards are listed once, as places among the cards that are left: `(1, 0)`, `(2, 0)`,
//! `(2, 1)` and so on. The first so many of them serve any deck. A place becomes a card by stepping past
//! each card that is gone, lowest first. With cards 0 and 2 gone, place 1 steps to 2 and then to card 3.

use super::cost;
use super::counter::Counter;
use super::setup::{DealtCards, Setup};
use super::showdown::Score;
use super::table::Owner;
use super::tally::{DealCounts, Tally};
use crate::cards::{Card, CardSet, choose, for_each_subset};
use crate::eval::Suits;
use crate::game::Game;
use crate::game::PotRule;
use crate::lanes::{Backend, Kernel, Lanes, Row, WIDTH};
use crate::limits::PLAYERS;

/// A lane holds this many cards, one in each byte.
pub const CARDS_IN_LANES: usize = 2;
const LOW_BYTE: u16 = 0x00ff;
/// Multiplying a byte by this puts it in both halves of a lane.
const BOTH_BYTES: u16 = 0x0101;

const PAIRS: usize = choose(Card::COUNT, CARDS_IN_LANES) as usize;

static PLACE_PAIRS: [Row; PAIRS.div_ceil(WIDTH)] = {
    let mut rows = [Row([0; WIDTH]); PAIRS.div_ceil(WIDTH)];
    let (mut higher, mut lower, mut number) = (1, 0, 0);
    while number < PAIRS {
        rows[number / WIDTH].0[number % WIDTH] = higher | lower << u8::BITS;
        (higher, lower) = if lower + 1 < higher {
            (higher, lower + 1)
        } else {
            (higher + 1, 0)
        };
        number += 1;
    }
    rows
};

static SINGLE_PLACES: [Row; Card::COUNT.div_ceil(WIDTH)] = {
    let mut rows = [Row([0; WIDTH]); Card::COUNT.div_ceil(WIDTH)];
    let mut place = 0;
    while place < Card::COUNT {
        rows[place / WIDTH].0[place % WIDTH] = place as u16;
        place += 1;
    }
    rows
};

/// A whole hand for each seat, and the board so far, in a game that has one.
#[derive(Clone, Copy)]
pub struct KnownHands<'a> {
    pub game: Game,
    pub hands: &'a [CardSet],
    pub board: CardSet,
    /// The cards that can still come.
    pub deck: CardSet,
}

impl<'a> KnownHands<'a> {
    /// The setup must leave no seat any cards to come.
    pub fn in_deal(setup: &Setup, dealt: &'a DealtCards) -> Self {
        Self {
            game: setup.game,
            hands: dealt.held.of_seats(setup.seats),
            board: dealt.held[Owner::BOARD],
            deck: dealt.left,
        }
    }

    /// Estimated nanoseconds for so many seats, when the board has so many cards to come.
    pub fn work(game: Game, seats: usize, cards_left: usize, to_come: usize) -> f64 {
        let batches = choose(cards_left, to_come).div_ceil(WIDTH as u64);
        batches as f64 * seats as f64 * cost::seat_in_lanes(game)
    }

    pub fn tally(self, backend: Backend) -> Tally {
        let mut tally = Tally::new(self.hands.len());
        let to_come = self.game.board_cards() - self.board.len();
        // Each runout comes once: its higher cards from this loop, and the two below them in lanes.
        for_each_subset(
            self.deck,
            to_come.saturating_sub(CARDS_IN_LANES),
            |higher| {
                let deck = match higher.iter().min() {
                    Some(lowest) => self.deck.iter().filter(|&card| card < lowest).collect(),
                    None => self.deck,
                };
                let board = self.board | higher;
                tally.add(
                    &backend.run(LastCards(Self {
                        board,
                        deck,
                        ..self
                    })),
                    1.0,
                );
            },
        );
        tally
    }
}

/// Plays out a board that lacks at most [`CARDS_IN_LANES`].
struct LastCards<'a>(KnownHands<'a>);

impl Kernel for LastCards<'_> {
    type Output = DealCounts;

    #[inline(always)]
    fn run<V: Lanes>(self) -> DealCounts {
        let KnownHands {
            game,
            hands,
            board,
            deck,
        } = self.0;
        let rules = game.rules();
        let to_come = game.board_cards() - board.len();
        let runouts = choose(deck.len(), to_come) as usize;
        let places = if to_come == CARDS_IN_LANES {
            &PLACE_PAIRS[..]
        } else {
            &SINGLE_PLACES[..]
        };

        // Each is less one, because lanes can test "greater than" but not "at least" in one step.
        let mut steps = [0; Card::COUNT];
        let mut gone = (!deck).by_index();
        let steps = &mut steps[..Card::COUNT - deck.len()];
        for step in steps.iter_mut() {
            *step = (gone.trailing_zeros() as u16)
                .wrapping_sub(1)
                .wrapping_mul(BOTH_BYTES);
            gone &= gone - 1;
        }

        let mut holes = [Suits::<V>::empty(); PLAYERS];
        for (hole, &hand) in holes.iter_mut().zip(hands) {
            *hole = Suits::splat(hand);
        }
        let board_so_far = Suits::splat(board);
        let mut scores = [Score::nothing(); PLAYERS];
        // Two seats and a whole pot need no settling, which would be a fifth of the work.
        let is_heads_up = hands.len() == 2 && rules.pot == PotRule::Whole;
        let mut wins = [V::zero(); 2];
        let mut counter = if is_heads_up {
            None
        } else {
            Some(Counter::<V>::new(hands.len(), rules.pot, 1))
        };

        for (index, row) in places[..runouts.div_ceil(WIDTH)].iter().enumerate() {
            let mut cards = V::load(row);
            for &step in steps.iter() {
                cards = cards.bump_bytes_above(V::splat(step), V::splat(BOTH_BYTES));
            }
            let mut board = board_so_far;
            if to_come > 0 {
                board.add_card(cards & V::splat(LOW_BYTE));
            }
            if to_come == CARDS_IN_LANES {
                board.add_card(cards.shr(u8::BITS));
            }
            Score::of_each(rules, &holes[..hands.len()], board, &mut scores);
            let in_use = V::first_lanes(runouts - index * WIDTH);
            if let Some(counter) = &mut counter {
                counter.add(&scores, in_use.ones());
            } else {
                let (first, second) = (scores[0].main, scores[1].main);
                wins[0] = wins[0].plus_one_where(in_use & first.beats(second));
                wins[1] = wins[1].plus_one_where(in_use & second.beats(first));
            }
        }

        match counter {
            Some(counter) => counter.finish(),
            None => DealCounts::heads_up(
                runouts as i64,
                [wins[0].signed_sum().into(), wins[1].signed_sum().into()],
            ),
        }
    }
}
