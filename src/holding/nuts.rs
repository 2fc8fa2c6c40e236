//! Whether a hand can be beaten now.

use super::hand::Holding;
use crate::cards::for_each_subset;
use crate::eval::high_value;

/// The hole cards of a hold'em opponent.
const OPPONENT_CARDS: usize = 2;

impl Holding {
    /// Whether no two unseen cards make a better high hand. Our own cards block, and a tie counts.
    pub fn has_nuts(self) -> bool {
        let ours = high_value(self.cards());
        let unseen = !self.cards();

        let mut is_beaten = false;
        for_each_subset(unseen, OPPONENT_CARDS, |theirs| {
            if !is_beaten {
                is_beaten = high_value(theirs | self.board) > ours;
            }
        });
        !is_beaten
    }
}
