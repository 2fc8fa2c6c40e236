//! A hand's flush, or how near it comes to one.

use super::hand::{Holding, hole_cards_played};
use super::rank_set::RankSet;
use super::texture::{FLUSH_LENGTH, Texture};
use crate::game::Making;

/// The cards in a flush draw.
const DRAW_LENGTH: usize = FLUSH_LENGTH - 1;

/// The cards of one suit, in the hole and on the board.
#[derive(Clone, Copy, Debug)]
pub struct SuitHolding {
    hole: RankSet,
    board: RankSet,
}

impl SuitHolding {
    /// Its cards in all.
    pub fn length(self) -> usize {
        (self.hole | self.board).len()
    }

    pub fn hole_cards(self) -> usize {
        self.hole.len()
    }

    /// How many cards that are not on the board beat our best: 0 for the nut card, as the king is
    /// when the ace is on the board. `None` if we hold no card of the suit.
    pub fn better_cards(self) -> Option<usize> {
        let best = self.hole.highest()?;
        Some((RankSet::above(Some(best)) - self.board).len())
    }

    /// Whether one more card of the suit would make a flush with a hole card in it.
    fn is_one_short(self, making: Making) -> bool {
        match hole_cards_played(making) {
            None => !self.hole.is_empty() && self.length() == DRAW_LENGTH,
            Some(played) => self.hole.len() >= played && self.board.len() == DRAW_LENGTH - played,
        }
    }
}

impl Holding {
    /// Whether five cards are of one suit, whatever better hand there may be too.
    pub fn has_flush(self) -> bool {
        Texture::of(self.cards()).has_flush()
    }

    /// Whether some suit is one card short of a flush, whatever the hand has made in another.
    pub fn has_flush_draw(self, making: Making) -> bool {
        self.suits().any(|suit| suit.is_one_short(making))
    }

    /// The suit with the most cards. Among equals, it is the one with our highest card.
    pub fn longest_suit(self) -> SuitHolding {
        self.suits()
            .max_by_key(|suit| (suit.length(), suit.hole.highest()))
            .expect("there are four suits")
    }

    fn suits(self) -> impl Iterator<Item = SuitHolding> {
        RankSet::by_suit(self.hole)
            .into_iter()
            .zip(RankSet::by_suit(self.board))
            .map(|(hole, board)| SuitHolding { hole, board })
    }
}
