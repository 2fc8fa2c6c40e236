//! The two-card hands that an opponent could hold, and how ours stands against them now.
//!
//! Outside a suit that allows a flush, one card of a rank is as good as another. So on a rainbow
//! board the 1,081 rivals come down to 91 pairs of ranks.

use super::hand::Holding;
use super::texture::NEEDED_ON_BOARD;
use crate::cards::{CardSet, Rank, Suit, choose};
use crate::eval::high_value;

/// Numbers of rival hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub better: u64,
    pub tied: u64,
    pub worse: u64,
}

impl Standing {
    pub fn all(self) -> u64 {
        self.better + self.tied + self.worse
    }
}

impl Holding {
    /// Visits one hand of each kind that the unseen cards make, with the number of hands like it.
    pub fn for_each_rival(self, mut visit: impl FnMut(CardSet, u64)) {
        let suits = Suit::ALL.into_iter().map(CardSet::of_suit);
        let flush_suit: CardSet = suits
            .filter(|&suit| (self.board & suit).len() >= NEEDED_ON_BOARD)
            .collect();

        let unseen = !self.cards();
        let mut kinds = Vec::with_capacity(2 * Rank::COUNT);
        for of_rank in Rank::all().map(|rank| unseen & CardSet::of_rank(rank)) {
            for alike in [of_rank & flush_suit, of_rank - flush_suit] {
                kinds.extend(alike.iter().next().map(|first| (first, alike)));
            }
        }

        for (index, &(first, alike)) in kinds.iter().enumerate() {
            if alike.len() >= 2 {
                visit(alike.iter().take(2).collect(), choose(alike.len(), 2));
            }
            for &(second, others) in &kinds[..index] {
                visit(
                    CardSet::of(first).with(second),
                    (alike.len() * others.len()) as u64,
                );
            }
        }
    }

    /// How two hole cards stand on a board, which must have a flop.
    pub fn standing(self) -> Standing {
        self.standing_by(high_value)
    }

    /// The same, by any measure of a player's cards with the board.
    pub fn standing_by<T: Ord>(self, strength: impl Fn(CardSet) -> T) -> Standing {
        let ours = strength(self.cards());
        let mut standing = Standing::default();
        self.for_each_rival(|rival, hands| {
            let theirs = strength(rival | self.board);
            standing.better += hands * u64::from(theirs > ours);
            standing.tied += hands * u64::from(theirs == ours);
            standing.worse += hands * u64::from(theirs < ours);
        });
        standing
    }
}
