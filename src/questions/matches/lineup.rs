//! Who plays in a match, and for what.

use std::sync::Arc;

use crate::betting::{Chips, Position, Stakes};
use crate::game::Game;
use crate::ppl::{RuleFile, Settings};

pub struct Entrant {
    /// The file's path, as it was given.
    pub name: String,
    pub file: Arc<RuleFile>,
    /// Every hand starts with this much.
    pub stack: Chips,
}

pub struct Lineup {
    pub game: Game,
    pub entrants: Vec<Entrant>,
    pub stakes: Stakes,
    pub settings: Settings,
}

impl Lineup {
    /// The index of the entrant at a position, once everybody has moved on so many seats.
    pub fn entrant_at(&self, position: Position, rotation: usize) -> usize {
        (position.0 + rotation) % self.entrants.len()
    }
}
