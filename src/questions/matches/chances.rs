//! The chances of winning, such as `prwin`, during a match, where each is wanted for one hand on one board.
//!
//! Before the flop they come from the engine, once for the whole match. On the river against one
//! opponent they are counted. Otherwise they are sampled, from a seed that the cards alone decide.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::sync::{Mutex, PoisonError};

use crate::cards::CardSet;
use crate::error::Result;
use crate::eval::high_value;
use crate::game::Dealing;
use crate::holding::Holding;
use crate::lanes::RandomStream;
use crate::limits;
use crate::ppl::{ChanceSource, Opposition, StartingPlace, WinAndTie};
use crate::spot::Chances;

/// That gives a chance to within about three points.
const TRIALS: usize = 1000;
const HOLE_CARDS: usize = 2;

/// What the hands of one deal have asked so far. Its rotations ask the same again.
pub type AskedChances = RefCell<Vec<(AskedChance, WinAndTie)>>;

#[derive(Clone, Copy, PartialEq)]
pub struct AskedChance {
    hole: CardSet,
    board: CardSet,
    opponents: usize,
}

pub struct MatchChances<'a> {
    pub before_flop: &'a Mutex<Chances>,
    pub asked: &'a AskedChances,
    pub board: CardSet,
}

impl ChanceSource for MatchChances<'_> {
    fn chances(&self, hole: CardSet, against: Opposition) -> Result<WinAndTie> {
        if self.board.is_empty() {
            let chances = self
                .before_flop
                .lock()
                .unwrap_or_else(PoisonError::into_inner);
            return chances.chances(hole, against);
        }
        let hand = Holding {
            hole,
            board: self.board,
        };
        let opponents = match against {
            Opposition::List(list) => {
                return Ok(against_list(hand, &list.without(hand.cards()).list()));
            }
            Opposition::Random(opponents) => opponents.clamp(1, limits::PLAYERS - 1),
        };

        let question = AskedChance {
            hole,
            board: self.board,
            opponents,
        };
        let mut asked = self.asked.borrow_mut();
        if let Some(&(_, answer)) = asked.iter().find(|(known, _)| *known == question) {
            return Ok(answer);
        }
        let answer = against_random(hand, opponents);
        asked.push((question, answer));
        Ok(answer)
    }

    fn starting_place(&self, hole: CardSet, opponents: usize) -> Result<StartingPlace> {
        let chances = self
            .before_flop
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        chances.starting_place(hole, opponents)
    }
}

fn against_random(hand: Holding, opponents: usize) -> WinAndTie {
    let to_come = Dealing::FULL_BOARD - hand.board.len();
    if to_come == 0 && opponents == 1 {
        let standing = hand.standing();
        let share = |hands: u64| hands as f64 / standing.all() as f64;
        return WinAndTie {
            win: share(standing.worse),
            tie: share(standing.tied),
        };
    }

    let mut unseen = (!hand.cards()).descending();
    sample(hand, |random| {
        let dealt = to_come + opponents * HOLE_CARDS;
        random.pick(&mut unseen, dealt);
        let board = hand.board | unseen[..to_come].iter().copied().collect();
        let rivals = unseen[to_come..dealt].chunks(HOLE_CARDS);
        let best = rivals
            .map(|rival| high_value(board.with(rival[0]).with(rival[1])))
            .max();
        Some(high_value(hand.hole | board)).cmp(&best)
    })
}

fn against_list(hand: Holding, rivals: &[(CardSet, f64)]) -> WinAndTie {
    if rivals.is_empty() {
        return WinAndTie { win: 1.0, tie: 0.0 };
    }
    let mut unseen = (!hand.cards()).descending();
    sample(hand, |random| {
        let (rival, _) = rivals[random.below(rivals.len())];
        // With two to spare, there are enough that the rival does not hold.
        random.pick(
            &mut unseen,
            Dealing::FULL_BOARD - hand.board.len() + HOLE_CARDS,
        );
        let free = unseen.iter().copied().filter(|&card| !rival.contains(card));
        let board = hand.board | free.take(Dealing::FULL_BOARD - hand.board.len()).collect();
        high_value(hand.hole | board).cmp(&high_value(rival | board))
    })
}

/// `trial` deals once, and says how our hand compares with the best other one.
fn sample(hand: Holding, mut trial: impl FnMut(&mut RandomStream) -> Ordering) -> WinAndTie {
    let mut random = RandomStream::new(hand.hole.by_index(), hand.board.by_index());
    let mut chances = WinAndTie { win: 0.0, tie: 0.0 };
    for _ in 0..TRIALS {
        match trial(&mut random) {
            Ordering::Greater => chances.win += 1.0,
            Ordering::Equal => chances.tie += 1.0,
            Ordering::Less => {}
        }
    }
    WinAndTie {
        win: chances.win / TRIALS as f64,
        tie: chances.tie / TRIALS as f64,
    }
}
