//! Eight-or-better lows as Omaha makes them, from two hole cards and three board cards.

use super::hand::Holding;
use super::rank_set::RankSet;
use crate::cards::{CardSet, Rank};
use crate::eval::omaha_low_value;

pub const LOW_RANKS: RankSet = RankSet::spelled("A2345678");
/// The best ranks for a low, in order.
const WHEEL_FROM_THE_ACE: [RankSet; 5] = [
    RankSet::spelled("A"),
    RankSet::spelled("2"),
    RankSet::spelled("3"),
    RankSet::spelled("4"),
    RankSet::spelled("5"),
];
/// The hole cards in a low.
const HOLE_CARDS_PLAYED: usize = 2;

impl Holding {
    pub fn has_low(self) -> bool {
        omaha_low_value(self.hole, self.board) > 0
    }

    /// For a hand that has a low, whether no other hole cards make a better one.
    pub fn is_nut_low(self, dead: CardSet) -> bool {
        let best_possible = omaha_low_value(LOW_RANKS.cards() - dead, self.board);
        omaha_low_value(self.hole, self.board) == best_possible
    }

    /// Whether the hand can have a low after the next card.
    pub fn has_low_draw(self) -> bool {
        self.has_cards_to_come() && LOW_RANKS.iter().any(|next| self.has_low_after(next))
    }

    /// Whether the hand holds the two lowest ranks that the board lacks, as `A3` does on `27K`.
    pub fn holds_best_low_cards(self, dead: CardSet) -> bool {
        let out_of_reach = self.board_ranks() | RankSet::all_four_in(dead);
        WHEEL_FROM_THE_ACE
            .into_iter()
            .filter(|&rank| !out_of_reach.overlaps(rank))
            .take(HOLE_CARDS_PLAYED)
            .all(|rank| self.hole_ranks().overlaps(rank))
    }

    fn has_low_after(self, next: Rank) -> bool {
        // A low looks only at which ranks there are, so all four cards can stand for the one.
        let board = self.board | CardSet::of_rank(next);
        Self { board, ..self }.has_low()
    }
}
