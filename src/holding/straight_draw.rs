//! A hand's straight, and the ranks that would give it one.
//!
//! Where any five cards play, a rank is an out if it completes a straight that the board would
//! not make alone. `98` on `76K` has the ten and the five.
//!
//! Omaha takes exactly two hole cards and three board cards. There is no need to try each choice:
//! a straight can be made when all its ranks are in the hole or on the board, at least two of them
//! are in the hole, and at least three are on the board. A rank that is in both counts for both.
//! So `T985` on `76K` has five outs:
//!
//! | next card | straight | from the hole |
//! |---|---|---|
//! | ten | `6789T` | `98` |
//! | nine | `6789T` | `T8` |
//! | eight | `6789T` | `T9` |
//! | five | `56789` | `98` |
//! | four | `45678` | `85` |
//!
//! A jack is no out, since `789TJ` would take three hole cards.

use super::hand::{Holding, hole_cards_played};
use super::rank_set::RankSet;
use super::straight::Straight;
use super::texture::{NEEDED_ON_BOARD, Texture};
use crate::cards::Rank;
use crate::game::Making;

impl Holding {
    /// Whether five ranks are in a row, whatever better hand there may be too.
    pub fn has_straight(self) -> bool {
        Texture::of(self.cards()).has_straight()
    }

    /// Whether there is a straight, and no two cards make a higher one.
    pub fn has_highest_straight(self) -> bool {
        is_highest_straight(self.hole_ranks(), self.board_ranks())
    }

    /// The ranks after which the hand would have the highest straight. A made straight has none.
    pub fn nut_straight_outs(self) -> RankSet {
        if self.has_straight() {
            return RankSet::EMPTY;
        }
        Rank::all()
            .filter(|&next| is_highest_straight(self.hole_ranks(), self.board_ranks().with(next)))
            .collect()
    }

    /// For a hand that has no straight, the ranks that would give it one with a hole card in it.
    pub fn straight_outs(self, making: Making) -> RankSet {
        let Some(played) = hole_cards_played(making) else {
            let for_everyone = Straight::completing_ranks(self.board_ranks());
            return Straight::completing_ranks(self.ranks()) - for_everyone;
        };
        Rank::all()
            .filter(|&next| {
                makes_straight(self.hole_ranks(), self.board_ranks().with(next), played)
            })
            .collect()
    }
}

fn is_highest_straight(hole: RankSet, board: RankSet) -> bool {
    Straight::best_in(hole | board).is_some_and(|best| {
        best.higher()
            .all(|higher| higher.count_in(board) < NEEDED_ON_BOARD)
    })
}

/// Whether exactly `played` hole cards make a straight with the board.
fn makes_straight(hole: RankSet, board: RankSet, played: usize) -> bool {
    Straight::ALL.iter().any(|straight| {
        (hole | board).contains_all(straight.ranks())
            && straight.count_in(hole) >= played
            && straight.count_in(board) >= Straight::LENGTH - played
    })
}
