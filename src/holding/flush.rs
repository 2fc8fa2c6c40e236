//! A hand's flush, or how near it comes to one.

use super::hand::{Holding, hole_cards_played};
use super::rank_set::RankSet;
use super::texture::{FLUSH_LENGTH, Texture};
use crate::game::Making;
use crate::{CardSet, Suit};

/// The cards of one suit, in the hole and on the board.
#[derive(Clone, Copy, Debug)]
pub struct SuitHolding {
    hole: RankSet,
    board: RankSet,
    /// Those that nobody can hold.
    dead: RankSet,
}

impl SuitHolding {
    /// Its cards in all.
    pub fn length(self) -> usize {
        (self.hole | self.board).len()
    }

    pub fn hole_cards(self) -> usize {
        self.hole.len()
    }

    /// How many unseen cards beat our best: 0 for the nut card, as the king is when the ace is on
    /// the board or dead. `None` if we hold no card of the suit.
    pub fn better_cards(self) -> Option<usize> {
        let best = self.hole.highest()?;
        Some((RankSet::above(Some(best)) - self.board - self.dead).len())
    }

    /// The same, where with no card of the suit every card off the board beats us.
    pub fn unknown_overcards(self) -> usize {
        (RankSet::above(self.hole.highest()) - self.board).len()
    }

    pub(super) fn board_cards(self) -> usize {
        self.board.len()
    }

    pub(super) fn is_flush(self, making: Making) -> bool {
        self.playing_cards(making) >= FLUSH_LENGTH
    }

    /// Whether just so many more cards of the suit would make a flush with a hole card in it.
    pub(super) fn is_short_by(self, cards: usize, making: Making) -> bool {
        !self.hole.is_empty() && self.playing_cards(making) + cards == FLUSH_LENGTH
    }

    /// The cards that count towards a flush. None do without the hole cards that it would need.
    pub(super) fn playing_cards(self, making: Making) -> usize {
        match hole_cards_played(making) {
            None => self.length(),
            Some(played) if self.hole.len() >= played => played + self.board.len(),
            Some(_) => 0,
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
        self.suits().any(|suit| suit.is_short_by(1, making))
    }

    /// The suit with the most cards. Among equals, it is the one with our highest card.
    pub fn longest_suit(self) -> SuitHolding {
        self.suits()
            .max_by_key(|suit| (suit.length(), suit.hole.highest()))
            .expect("there are four suits")
    }

    pub(super) fn suits(self) -> impl Iterator<Item = SuitHolding> {
        self.suits_beside(CardSet::EMPTY)
    }

    pub(super) fn suits_beside(self, dead: CardSet) -> impl Iterator<Item = SuitHolding> {
        let [hole, board, dead] = [self.hole, self.board, dead].map(RankSet::by_suit);
        (0..Suit::COUNT).map(move |suit| SuitHolding {
            hole: hole[suit],
            board: board[suit],
            dead: dead[suit],
        })
    }
}
