//! How chances of winning come in from the engine, which is a later layer.

use crate::cards::CardSet;
use crate::error::Result;
use crate::hands::HandSet;

/// Whom a chance of winning is against.
#[derive(Clone, Copy)]
pub enum Opposition<'a> {
    /// This many players with random hands.
    Random(usize),
    /// One player with the hands of a list.
    List(&'a HandSet),
}

/// The chances that a hand wins alone, and that it ties.
#[derive(Clone, Copy)]
pub struct WinAndTie {
    pub win: f64,
    pub tie: f64,
}

/// Both count from 1 for the best, and take in the hand's own kind.
#[derive(Clone, Copy)]
pub struct StartingPlace {
    /// Among the 169 kinds of hand.
    pub kinds: usize,
    /// Among the 1,326 hands.
    pub hands: usize,
}

pub trait ChanceSource {
    /// The chances of the hand on the board being analysed.
    fn chances(&self, hand: CardSet, against: Opposition) -> Result<WinAndTie>;

    /// Where the hand stands by its equity before the flop against so many random hands.
    fn starting_place(&self, hand: CardSet, opponents: usize) -> Result<StartingPlace>;
}
