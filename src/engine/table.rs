//! What is to be dealt: who holds which hands, and how many cards each still needs.

use crate::cards::{CardSet, SuitMap, choose};
use crate::game::Game;
use crate::hands::HandSet;
use crate::limits::PLAYERS;

/// A seat or the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner(usize);

impl Owner {
    pub const BOARD: Self = Self(PLAYERS);

    pub fn seat(seat: usize) -> Self {
        debug_assert!(seat < PLAYERS);
        Self(seat)
    }

    pub(super) fn index(self) -> usize {
        self.0
    }
}

/// A value for each seat and, last, for the board.
pub type ByOwner<T> = [T; PLAYERS + 1];

/// One hand from a set goes to the owner.
#[derive(Clone, Debug)]
pub struct Draw {
    pub owner: Owner,
    pub hands: HandSet,
}

/// A spot, ready to deal. Its draws are the seats in order, the board, and then any cards that were added.
#[derive(Clone, Debug)]
pub struct Table {
    pub game: Game,
    seats: usize,
    dead: CardSet,
    draws: Vec<Draw>,
}

impl Table {
    pub fn new(game: Game, ranges: &[HandSet], board: &HandSet, dead: CardSet) -> Self {
        let owned = ranges
            .iter()
            .zip((0..).map(Owner))
            .chain([(board, Owner::BOARD)]);
        let draws = owned
            .map(|(hands, owner)| Draw {
                owner,
                hands: hands.without(dead),
            })
            .collect();
        Self {
            game,
            seats: ranges.len(),
            dead,
            draws,
        }
    }

    pub fn seats(&self) -> usize {
        self.seats
    }

    /// The number of the board's draw.
    pub fn board_draw(&self) -> usize {
        self.seats
    }

    pub fn hands(&self, draw: usize) -> &HandSet {
        &self.draws[draw].hands
    }

    /// Makes the owner's next cards a draw of their own, so that results can be split by them. Returns its number.
    pub fn add_next_cards(&mut self, owner: Owner, cards: usize) -> usize {
        self.draws.push(Draw {
            owner,
            hands: HandSet::any(cards).without(self.dead),
        });
        self.draws.len() - 1
    }

    pub fn is_random(&self, draw: usize) -> bool {
        self.hands(draw).is_all_of(52 - self.dead.len())
    }

    /// The renamings of suits that leave the whole spot as it is.
    pub fn symmetries(&self) -> Vec<SuitMap> {
        const AFFORDABLE: u64 = 300_000;
        let keeps = |map: SuitMap, draw: usize| match self.hands(draw).only() {
            Some(hand) => map.apply(hand.cards()) == hand.cards(),
            None => {
                self.is_random(draw)
                    || (self.hands(draw).count() < AFFORDABLE
                        && self.hands(draw).is_unchanged_by(map))
            }
        };
        let mut order: Vec<usize> = (0..self.draws.len()).collect();
        order.sort_by_key(|&draw| self.hands(draw).count());
        let holds = |&map: &SuitMap| {
            map.apply(self.dead) == self.dead && order.iter().all(|&draw| keeps(map, draw))
        };
        SuitMap::ALL[..1]
            .iter()
            .copied()
            .chain(SuitMap::ALL[1..].iter().copied().filter(holds))
            .collect()
    }

    /// Sorts the draws into known cards, open draws and cards to be dealt at random.
    /// The `kept` draws stay open whatever they hold, and come first in the order given.
    pub(super) fn setup(&self, kept: &[usize]) -> Setup {
        let mut setup = Setup {
            game: self.game,
            seats: self.seats,
            known: ByOwner::default(),
            deck: !self.dead,
            draws: Vec::new(),
            missing: ByOwner::default(),
            repeats: 1,
            scale: 1.0,
        };
        setup.missing[..self.seats].fill(self.game.hole_cards());
        setup.missing[Owner::BOARD.0] = self.game.board_cards();
        let (mut open, mut random) = (kept.to_vec(), Vec::new());
        for (index, Draw { owner, hands }) in self.draws.iter().enumerate() {
            setup.missing[owner.0] -= hands.layout().cards();
            match hands.only() {
                _ if kept.contains(&index) => {}
                Some(hand) => {
                    setup.known[owner.0] |= hand.cards();
                    setup.deck = setup.deck - hand.cards();
                    setup.scale *= hands.weight();
                }
                None if self.is_random(index) => random.push((owner, hands.layout())),
                None => open.push(index),
            }
        }
        for (owner, layout) in random {
            setup.missing[owner.0] += layout.cards();
            setup.repeats = setup
                .repeats
                .saturating_mul(layout.hands_in(setup.missing[owner.0]));
        }
        let taken = !setup.deck - self.dead;
        setup.draws = open
            .iter()
            .map(|&index| Draw {
                hands: self.hands(index).without(taken),
                ..self.draws[index]
            })
            .collect();
        setup
    }
}

/// A table as the methods see it.
#[derive(Clone, Debug)]
pub(super) struct Setup {
    pub game: Game,
    pub seats: usize,
    pub known: ByOwner<CardSet>,
    /// The cards that are neither dead nor known.
    pub deck: CardSet,
    pub draws: Vec<Draw>,
    pub missing: ByOwner<usize>,
    /// The deals that each one here stands for: a random stud hand can come in many orders.
    pub repeats: u64,
    /// The weight of the known hands.
    pub scale: f64,
}

impl Setup {
    pub fn owners(&self) -> impl Iterator<Item = Owner> + use<> {
        (0..self.seats).map(Owner).chain([Owner::BOARD])
    }

    pub fn drawn_cards(&self) -> usize {
        self.draws
            .iter()
            .map(|draw| draw.hands.layout().cards())
            .sum()
    }

    /// The number of deals if no two draws ever clashed.
    pub fn most_deals(&self) -> f64 {
        let mut left = self.deck.len() - self.drawn_cards();
        let runouts = self.missing.iter().map(|&cards| {
            left -= cards;
            choose(left + cards, cards) as f64
        });
        runouts
            .chain(self.draws.iter().map(|draw| draw.hands.count() as f64))
            .product::<f64>()
            * self.repeats as f64
    }
}
