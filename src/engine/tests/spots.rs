//! Small random spots, from decks so short that every deal can be tried.

use crate::cards::{Card, CardSet, subsets};
use crate::engine::{Cancel, Control, Table};
use crate::game::Game;
use crate::hands::HandSet;
use crate::lanes::{Backend, RandomStream};

pub type ListedRange = Vec<(CardSet, f64)>;

pub fn control(threads: usize, backend: Backend) -> Control {
    Control {
        cancel: Cancel::new(),
        threads,
        backend,
    }
}

pub fn fastest_backend() -> Backend {
    Backend::available()[0]
}

pub fn usual_control() -> Control {
    control(2, fastest_backend())
}

#[derive(Clone, Copy)]
pub struct SpotSize {
    pub game: Game,
    pub seats: usize,
    pub board_cards: usize,
    /// The live cards beyond those that a showdown takes.
    pub spare_cards: usize,
}

#[derive(Clone, Debug)]
pub struct SmallSpot {
    pub game: Game,
    pub ranges: Vec<ListedRange>,
    pub boards: ListedRange,
    pub dead: CardSet,
}

impl SmallSpot {
    /// A few weighted hands for each seat and for the board. The first of each make a legal deal.
    pub fn random(size: SpotSize, stream: &mut RandomStream) -> Self {
        let SpotSize {
            game,
            seats,
            board_cards,
            spare_cards,
        } = size;
        // A stud hand is on sixth street.
        let hole_cards = game.hole_cards() - usize::from(game.is_stud());

        let mut deck = mostly_two_suits(game, stream);
        deck.truncate(seats * game.hole_cards() + game.board_cards() + spare_cards);
        stream.pick(&mut deck, seats * hole_cards + board_cards);
        let legal_deal = deck.clone();
        let dead = !deck.iter().copied().collect::<CardSet>();

        let mut ranges = Vec::new();
        for seat in 0..seats {
            let first_hand = &legal_deal[seat * hole_cards..][..hole_cards];
            ranges.push(with_other_hands(first_hand, 5, &mut deck, stream));
        }
        let first_board = &legal_deal[seats * hole_cards..][..board_cards];
        let boards = with_other_hands(first_board, 1, &mut deck, stream);
        Self {
            game,
            ranges,
            boards,
            dead,
        }
    }

    /// Gives every hand a weight from the lightest that a range may have to the heaviest.
    pub fn with_extreme_weights(mut self, stream: &mut RandomStream) -> Self {
        const WEIGHTS: [f64; 7] = [1e-9, 3e-7, 1e-4, 0.1, 1.0, 7e4, 1e9];

        for hands in self.ranges.iter_mut().chain([&mut self.boards]) {
            for (_, weight) in hands {
                *weight = WEIGHTS[stream.below(WEIGHTS.len())];
            }
        }
        self
    }

    pub fn table(&self) -> Table {
        let as_set = |hands: &ListedRange| {
            let (first_hand, _) = hands[0];
            HandSet::listed(first_hand.len(), hands.iter().copied())
        };
        let ranges: Vec<HandSet> = self.ranges.iter().map(as_set).collect();
        Table::new(self.game, &ranges, &as_set(&self.boards), self.dead)
    }
}

/// A shuffled deck with clubs and diamonds near the front, so that flushes are common.
fn mostly_two_suits(game: Game, stream: &mut RandomStream) -> Vec<Card> {
    let mut deck: Vec<Card> = Card::all()
        .filter(|&card| game.deck().cards().contains(card))
        .collect();
    stream.pick(&mut deck, game.deck().size());
    deck.sort_by_key(|card| card.suit().index() > 1 && card.index() % 3 > 0);
    deck
}

/// The first hand, and up to `most_others` more of its size.
fn with_other_hands(
    first: &[Card],
    most_others: usize,
    deck: &mut [Card],
    stream: &mut RandomStream,
) -> ListedRange {
    const WEIGHTS: [f64; 3] = [1.0, 0.25, 2.0];

    let mut hands: ListedRange = vec![(first.iter().copied().collect(), 1.0)];
    for _ in 0..stream.below(most_others + 1) {
        stream.pick(deck, first.len());
        let hand: CardSet = deck[..first.len()].iter().copied().collect();
        let weight = WEIGHTS[stream.below(WEIGHTS.len())];
        if hands.iter().all(|&(known, _)| known != hand) {
            hands.push((hand, weight));
        }
    }
    hands
}

/// Every game on several streets, and more of hold'em, which has the most methods.
pub fn varied_spots() -> Vec<SmallSpot> {
    let mut stream = RandomStream::new(11, 0);
    let mut spots = Vec::new();
    let mut add = |game: Game, seats, board_cards: usize| {
        let size = SpotSize {
            game,
            seats,
            board_cards: board_cards.min(game.board_cards()),
            spare_cards: if board_cards == 0 { 3 } else { 6 },
        };
        spots.push(SmallSpot::random(size, &mut stream));
    };

    for game in Game::all() {
        for (seats, board_cards) in [(2, 0), (3, 0), (2, 3), (3, 4), (4, 5)] {
            add(game, seats, board_cards);
        }
    }
    for round in 0..12 {
        add(Game::Holdem, 2 + round % 4, [0, 3, 5][round % 3]);
    }
    spots
}

/// Stud spots that are one card short of a seventh for everyone. One seat is still on fifth street.
pub fn short_stud_spots() -> Vec<SmallSpot> {
    let mut stream = RandomStream::new(19, 0);
    let mut spots = Vec::new();
    for game in [Game::Stud, Game::Stud8, Game::Razz] {
        for seats in [2, 3, 5, 8] {
            let mut deck = CardSet::DECK.descending();
            stream.pick(&mut deck, Card::COUNT);
            deck.truncate(7 * seats - 1);

            let hand_of = |seat: usize| {
                let cards = &deck[6 * seat..][..6 - usize::from(seat == 0)];
                vec![(cards.iter().copied().collect(), 1.0)]
            };
            spots.push(SmallSpot {
                game,
                ranges: (0..seats).map(hand_of).collect(),
                boards: vec![(CardSet::EMPTY, 1.0)],
                dead: !deck.iter().copied().collect::<CardSet>(),
            });
        }
    }
    spots
}

/// Random spots in every game, with extreme weights. Their decks are so short that hands often clash.
pub fn extreme_spots() -> Vec<SmallSpot> {
    let mut stream = RandomStream::new(14, 0);
    let each_game = Game::all().flat_map(|game| [game; 4]);
    let mut spots = Vec::new();
    for game in each_game.chain([Game::Holdem; 120]) {
        let size = SpotSize {
            game,
            seats: 2 + stream.below(3),
            board_cards: [0, 3, 4, 5][stream.below(4)].min(game.board_cards()),
            spare_cards: 1 + stream.below(2),
        };
        spots.push(SmallSpot::random(size, &mut stream).with_extreme_weights(&mut stream));
    }
    spots
}

/// Every hold'em hand to which `weight` gives more than zero.
pub fn holdem_range(weight: impl Fn(CardSet) -> f64) -> HandSet {
    let hands = subsets(CardSet::DECK, 2)
        .into_iter()
        .map(|hand| (hand, weight(hand)));
    HandSet::listed(2, hands.filter(|&(_, weight)| weight > 0.0))
}

pub fn on_a_flop(ranges: &[HandSet]) -> Table {
    let flop = HandSet::listed(3, [("Ks9s7d".parse().unwrap(), 1.0)]);
    Table::new(Game::Holdem, ranges, &flop, CardSet::EMPTY)
}
