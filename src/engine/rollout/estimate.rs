//! Estimating a hand's chance to win, by dealing it random opponents.

use crate::cards::CardSet;
use crate::engine::sampled::LaneDeck;
use crate::eval::{Strength, Suits, best_five, shape_of_all, two_and_all_three, two_and_three};
use crate::game::{Dealing, Game, HighOrder};
use crate::lanes::{Backend, Kernel, LaneRandom, Lanes, RandomStream, Row};

pub const GAME: Game = Game::Holdem3;
pub const HOLE_CARDS: usize = GAME.hole_cards();
pub const BOARD_CARDS: usize = Dealing::FULL_BOARD;

/// The ways to pick two of the five board cards.
const BOARD_PAIRS: usize = 10;

/// How the opponents in an estimate pick their two board cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardPick {
    Random,
    Best,
}

/// One way to make an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimator {
    /// How many times the opponents are dealt.
    pub deals: u16,
    pub pick: BoardPick,
}

/// The strength of three hole cards with the best two of the board.
#[inline(always)]
pub fn best_strength<V: Lanes>(hole: Suits<V>, board: Suits<V>) -> Strength<V> {
    two_and_three(board.shape_beside(hole), hole.shape())
}

/// Our hand and the board in each lane, with the cards that are left.
pub struct LaneSituation<V> {
    pub deck: LaneDeck<V>,
    pub board: Suits<V>,
    board_pairs: [V; BOARD_PAIRS],
    pub our_strength: Strength<V>,
}

impl<V: Lanes> LaneSituation<V> {
    #[inline(always)]
    pub fn new(deck: LaneDeck<V>, hole: Suits<V>, board_cards: [V; BOARD_CARDS]) -> Self {
        let mut board = Suits::empty();
        for card in board_cards {
            board.add_card(card);
        }
        Self {
            deck,
            board,
            board_pairs: pairs_of(board_cards),
            our_strength: best_strength(hole, board),
        }
    }

    /// In how many of the estimator's deals our hand beats every opponent outright.
    #[inline(always)]
    pub fn wins(
        &mut self,
        opponents: usize,
        estimator: Estimator,
        stream: &mut RandomStream,
    ) -> Row {
        V::apart(
            #[inline(always)]
            || {
                self.count_wins(opponents, estimator, LaneRandom::new(stream))
                    .row()
            },
        )
    }

    #[inline(always)]
    fn count_wins(&mut self, opponents: usize, estimator: Estimator, mut random: LaneRandom) -> V {
        let before_opponents = self.deck.mark();
        let mut wins = V::zero();
        for _ in 0..estimator.deals {
            let mut is_ahead = V::splat(1);
            for _ in 0..opponents {
                let mut hole = [V::zero(); HOLE_CARDS];
                self.deck.draw_into(&mut hole, &mut random);
                let their_strength = match estimator.pick {
                    BoardPick::Best => {
                        two_and_all_three(self.board.shape_in_suit_of(hole[0]), shape_of_all(hole))
                    }
                    BoardPick::Random => self.with_random_pair(hole, &mut random),
                };
                is_ahead = is_ahead & self.our_strength.beats(their_strength);
            }
            wins = wins + is_ahead;
            self.deck.rewind(before_opponents);
        }
        wins
    }

    /// The strength of three hole cards with two board cards taken at random.
    #[inline(always)]
    fn with_random_pair(&self, hole: [V; HOLE_CARDS], random: &mut LaneRandom) -> Strength<V> {
        let choice: V = random.below(BOARD_PAIRS);
        let mut pair = V::zero();
        for index in 0..BOARD_PAIRS {
            pair = pair | (self.board_pairs[index] & choice.equals(V::splat(index as u16)));
        }

        let [first, second, third] = hole;
        let fourth = pair & V::splat(u8::MAX.into());
        let fifth = pair.shr(u8::BITS);
        best_five::<V, 0>(
            shape_of_all([first, second, third, fourth, fifth]),
            HighOrder::Standard,
        )
    }
}

/// Each pair of the board's cards, with the index of one card in each byte.
///
/// Put the five cards in a ring. Every pair is then one card with its next neighbour, or with
/// the one after that. So pair 7 starts at card 3, and being odd skips one, to reach card 0.
#[inline(always)]
fn pairs_of<V: Lanes>(board_cards: [V; BOARD_CARDS]) -> [V; BOARD_PAIRS] {
    let mut pairs = [V::zero(); BOARD_PAIRS];
    for (index, pair) in pairs.iter_mut().enumerate() {
        let start = index / 2;
        let end = (start + 1 + index % 2) % BOARD_CARDS;
        *pair = board_cards[start] | board_cards[end].shl(u8::BITS);
    }
    pairs
}

/// One given hand and board, to be estimated in every lane.
#[derive(Clone, Copy)]
pub struct RolloutHand {
    pub hole: CardSet,
    pub board: CardSet,
    pub opponents: usize,
}

impl RolloutHand {
    /// The hand's wins in each lane. Every lane makes all of the estimator's deals.
    pub fn wins(self, estimator: Estimator, stream: RandomStream, backend: Backend) -> Row {
        backend.run(EstimateKnownHand {
            hand: self,
            estimator,
            stream,
        })
    }
}

struct EstimateKnownHand {
    hand: RolloutHand,
    estimator: Estimator,
    stream: RandomStream,
}

impl Kernel for EstimateKnownHand {
    type Output = Row;

    #[inline(always)]
    fn run<V: Lanes>(mut self) -> Row {
        let RolloutHand {
            hole,
            board,
            opponents,
        } = self.hand;
        let mut board_cards = [V::zero(); BOARD_CARDS];
        for (lanes, card) in board_cards.iter_mut().zip(board.iter()) {
            *lanes = V::splat(card.index() as u16);
        }

        let deck = LaneDeck::of(GAME.deck().cards() - hole - board);
        let mut situation = LaneSituation::new(deck, Suits::splat(hole), board_cards);
        situation.wins(opponents, self.estimator, &mut self.stream)
    }
}
