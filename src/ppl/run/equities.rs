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

pub trait Equities {
    /// The chances of the hand on the board being analysed.
    fn chances(&self, hand: CardSet, against: Opposition) -> Result<WinAndTie>;
}
