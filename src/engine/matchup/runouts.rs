//! The cards to come, and how they order the hands of both ranges.
//!
//! A runout is dealt without a look at the hands, and one that holds a card of it just sits out. Every
//! legal pair of hands is left the same number of runouts, so each is met fairly.
//!
//! In a split game a runout orders the hands twice, for half of the pot each. The second order has the
//! hands with a low on top, and the rest by their high: the high half's winner also takes a low half
//! that nobody claims. Two boards are two kinds of runout, for half of the pot each.

use super::ranges::ListedRange;
use crate::cards::{CardSet, SuitMap, choose, subsets};
use crate::engine::exact::{DEAD, Grades, LOWS, Level, NO_LOW};
use crate::engine::table::{ByOwner, Owner, Table};
use crate::lanes::RandomStream;

/// Who can have cards to come.
const OWNERS: usize = 3;
type ByHolder<T> = [T; OWNERS];

fn owners() -> ByHolder<Owner> {
    [Owner::BOARD, Owner::seat(0), Owner::seat(1)]
}

#[derive(Clone, Copy)]
pub struct Runout {
    cards: ByHolder<CardSet>,
    /// Its share of the pot for a pair of hands that it leaves, with those like it.
    pub weight: f64,
}

impl Runout {
    pub fn held(&self) -> ByOwner<CardSet> {
        let mut held = ByOwner::default();
        for (owner, cards) in owners().into_iter().zip(self.cards) {
            held[owner] = cards;
        }
        held
    }

    /// The cards that a hand can hold beside it.
    pub fn left(&self, live: CardSet) -> CardSet {
        live - self.cards.into_iter().collect()
    }
}

/// The runouts of one board.
struct Kind {
    board: CardSet,
    to_come: ByHolder<usize>,
}

impl Kind {
    fn ways(&self, mut cards: usize) -> f64 {
        let mut ways = 1.0;
        for count in self.to_come {
            ways *= choose(cards, count) as f64;
            cards = cards.saturating_sub(count);
        }
        ways
    }
}

pub struct Runouts {
    kinds: Vec<Kind>,
    /// The cards that are neither dead nor on a board.
    pub live: CardSet,
    /// Those of them that can come.
    deck: CardSet,
    /// How many of those a pair of hands leaves.
    beside_hands: usize,
    symmetries: Vec<SuitMap>,
}

impl Runouts {
    pub fn new(table: &Table, ranges: &[ListedRange; 2], symmetries: &[SuitMap]) -> Self {
        let deal = table.full_deal();
        let first_board = table.hands(table.board_draw()).common_cards();
        let own_to_come = |seat| deal.hole_cards - table.range(seat).layout().cards();
        let kind = |board: CardSet| Kind {
            board,
            to_come: [
                deal.board_cards - board.len(),
                own_to_come(0),
                own_to_come(1),
            ],
        };
        let boards = [first_board, table.second_board()]
            .into_iter()
            .take(table.prizes().boards);
        let live = table.live_cards() - first_board;
        let deck = live - ranges[0].common - ranges[1].common;
        Self {
            kinds: boards.map(kind).collect(),
            live,
            deck,
            beside_hands: deck.len() - ranges[0].open_cards() - ranges[1].open_cards(),
            symmetries: symmetries.to_vec(),
        }
    }

    /// How many there are, with those that the symmetries turn into each other apart.
    pub fn count_apart(&self) -> f64 {
        self.kinds
            .iter()
            .map(|kind| kind.ways(self.deck.len()))
            .sum()
    }

    /// About how many are [listed](Self::list).
    pub fn count(&self) -> f64 {
        (self.count_apart() / self.symmetries.len() as f64).ceil()
    }

    fn weight_of_one(&self, kind: &Kind) -> f64 {
        1.0 / (self.kinds.len() as f64 * kind.ways(self.beside_hands))
    }

    /// One runout for all that the symmetries turn it into. Results must be added up by class to be right.
    pub fn list(&self) -> Vec<Runout> {
        let mut runouts = Vec::new();
        for kind in &self.kinds {
            let weight = self.weight_of_one(kind);
            let [for_board, for_first, for_second] = kind.to_come;
            for board in subsets(self.deck, for_board) {
                for first in subsets(self.deck - board, for_first) {
                    for second in subsets(self.deck - board - first, for_second) {
                        let cards = [kind.board | board, first, second];
                        let images = self
                            .symmetries
                            .iter()
                            .map(|map| cards.map(|cards| map.apply(cards)));
                        if images.clone().all(|image| image <= cards) {
                            let alike = self.symmetries.len()
                                / images.filter(|&image| image == cards).count();
                            runouts.push(Runout {
                                cards,
                                weight: weight * alike as f64,
                            });
                        }
                    }
                }
            }
        }
        runouts
    }

    /// Random ones, of each board in turn.
    pub fn draw(&self, count: u64, stream: &mut RandomStream) -> Vec<Runout> {
        let mut deck = self.deck.descending();
        let draw_one = |kind: &Kind| {
            stream.pick(&mut deck, kind.to_come.iter().sum());
            let mut picked = deck.iter().copied();
            let mut cards = kind
                .to_come
                .map(|count| picked.by_ref().take(count).collect::<CardSet>());
            cards[0] |= kind.board;
            Runout {
                cards,
                weight: self.weight_of_one(kind) * kind.ways(self.deck.len()),
            }
        };
        let count = (count as usize).next_multiple_of(self.kinds.len());
        self.kinds
            .iter()
            .cycle()
            .take(count)
            .map(draw_one)
            .collect()
    }
}

/// Turns the levels of both lists into their order for the low half, and gives the new number of levels.
pub fn order_for_low_half(grades: &mut [Grades; 2], level_count: usize) -> usize {
    for Grades { levels, lows } in grades {
        for (level, &low) in levels.iter_mut().zip(&*lows) {
            let has_low = *level != DEAD && low != NO_LOW;
            *level = if has_low {
                level_count as Level + low
            } else {
                *level
            };
        }
    }
    level_count + LOWS
}
