//! How the player in a rollout thinks: which cards to play, what to assume of the opponents, and when to stay.

use super::findings::Opponents;
use super::study::ROLLOUT_GAME;
use crate::cards::CardSet;
use crate::engine::BoardPick;
use crate::eval::best_high;
use crate::request::MadeHand;

/// The best that a hand can make of the board.
pub struct BestPlay {
    /// The two board cards that it plays.
    pub chosen: CardSet,
    pub hand: MadeHand,
}

impl BestPlay {
    pub fn of(hole: CardSet, board: CardSet) -> Self {
        let best = best_high(ROLLOUT_GAME.rules(), hole, board).unwrap_or_default();
        let five_cards: CardSet = best.cards.iter().copied().collect();
        Self {
            chosen: five_cards - hole,
            hand: MadeHand::of(best),
        }
    }
}

/// The models that a request asks for, in the order of the report.
pub fn opponent_models(asked: Opponents) -> &'static [BoardPick] {
    match asked {
        Opponents::Random => &[BoardPick::Random],
        Opponents::Best => &[BoardPick::Best],
        Opponents::Both => &[BoardPick::Random, BoardPick::Best],
    }
}

/// What a report calls this model.
pub fn reported_model(model: BoardPick) -> Opponents {
    match model {
        BoardPick::Random => Opponents::Random,
        BoardPick::Best => Opponents::Best,
    }
}

/// Whether an estimate in whole percent is above an even share of the wins.
pub fn stays(percent: u8, players: usize) -> bool {
    usize::from(percent) * players > 100
}
