//! Hole cards on a board, and the facts about their pairs, kickers and overcards.

use super::rank_set::RankSet;
use super::texture::Texture;
use crate::cards::{CardSet, Rank};
use crate::eval::{Category, HighValue, value_in};
use crate::game::{Dealing, Game, GameRules, Making};

/// A player's hole cards, and the board so far.
///
/// A method that takes rules or a [`Making`] keeps to them. The others go by hold'em's.
#[derive(Clone, Copy, Debug)]
pub struct Holding {
    pub hole: CardSet,
    pub board: CardSet,
}

/// How many hole cards a five-card hand must use, or `None` where any number will do.
pub(super) const fn hole_cards_played(making: Making) -> Option<usize> {
    match making {
        Making::AnyFive => None,
        Making::TwoFromHole => Some(2),
        Making::ThreeFromHole => Some(3),
    }
}

impl Holding {
    /// The hole cards and the board together.
    pub fn cards(self) -> CardSet {
        self.hole | self.board
    }

    pub fn hole_ranks(self) -> RankSet {
        RankSet::of(self.hole)
    }

    pub fn board_ranks(self) -> RankSet {
        RankSet::of(self.board)
    }

    /// The ranks of the hole cards and the board together.
    pub fn ranks(self) -> RankSet {
        RankSet::of(self.cards())
    }

    pub fn board_texture(self) -> Texture {
        Texture::of(self.board)
    }

    pub fn has_cards_to_come(self) -> bool {
        self.board.len() < Dealing::FULL_BOARD
    }

    /// The strength of the best five cards. The board must have a flop.
    pub fn value(self, rules: GameRules) -> HighValue {
        value_in(rules, self.hole, self.board)
    }

    /// The kind of hand that the best five cards make, even if they are all on the board.
    pub fn category(self) -> Category {
        self.value(Game::Holdem.rules()).category()
    }

    /// The ranks that the hole cards hold twice or more.
    pub fn pocket_pairs(self) -> RankSet {
        Texture::of(self.hole).paired_ranks()
    }

    /// The highest of [`Self::pocket_pairs`].
    pub fn pocket_pair(self) -> Option<Rank> {
        self.pocket_pairs().highest()
    }

    /// The board's `place`th highest rank, from 1. `KK7` has the seven second, and no third.
    pub fn board_rank(self, place: usize) -> Option<Rank> {
        self.board_ranks().iter().nth(place - 1)
    }

    /// The ranks that are both in the hole and on the board.
    pub fn matched_ranks(self) -> RankSet {
        self.hole_ranks() & self.board_ranks()
    }

    /// Whether a hole card matches the board's `place`th highest rank, from 1.
    pub fn matches_board_rank(self, place: usize) -> bool {
        self.board_rank(place)
            .is_some_and(|rank| self.hole_ranks().contains(rank))
    }

    /// Whether a hole card has the rank of another card, in the hole or on the board.
    pub fn has_pair(self) -> bool {
        !self.pocket_pairs().is_empty() || !self.matched_ranks().is_empty()
    }

    /// Whether a pocket pair is above every board card.
    pub fn has_overpair(self) -> bool {
        self.pocket_pair() > self.board_ranks().highest()
    }

    /// Whether a pocket pair is below every board card.
    pub fn has_underpair(self) -> bool {
        let pair = self.pocket_pair();
        pair.is_some() && pair < self.board_ranks().lowest()
    }

    /// The ranks of the pocket pairs that match a board card.
    pub fn set_ranks(self) -> RankSet {
        self.pocket_pairs() & self.board_ranks()
    }

    /// The hole cards that are above every board card.
    pub fn overcards(self) -> CardSet {
        self.hole & RankSet::above(self.board_ranks().highest()).cards()
    }

    /// The board cards that are above every hole card.
    pub fn overcards_on_board(self) -> CardSet {
        self.board & RankSet::above(self.hole_ranks().highest()).cards()
    }

    /// The ranks that would be a better top kicker: for `AJ` on `A72`, the king and the queen.
    /// `None` unless the hand is a pair, two pair, trips or quads.
    pub fn better_kickers(self) -> Option<RankSet> {
        let value = self.value(Game::Holdem.rules());
        let has_kickers = matches!(
            value.category(),
            Category::Pair | Category::TwoPair | Category::Trips | Category::Quads
        );
        if !has_kickers {
            return None;
        }

        let top_kicker = RankSet::from_bits(value.kickers()).highest();
        Some(RankSet::above(top_kicker) - RankSet::from_bits(value.made()))
    }
}
