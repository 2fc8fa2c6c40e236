//! Who can win which chips.
//!
//! A player can win from each other player as much as they put in themselves. With 10, 40 and 100
//! put in, the main pot has 30 and the side pot 60. The last 60 are a pot for one player alone,
//! which is how an uncalled bet goes back.

use super::chips::Chips;
use super::hand::Betting;
use super::position::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pot {
    pub amount: Chips,
    /// From the button's left.
    pub contestants: Vec<Position>,
}

impl Betting {
    /// The main pot, and then each side pot.
    pub fn pots(&self) -> Vec<Pot> {
        let invested = |position| self.stack(position).invested;
        let put_in_up_to = |level: Chips| -> Chips {
            let stacks = self.stacks().iter();
            self.dead_money + stacks.map(|stack| stack.invested.min(level)).sum()
        };

        let mut pots: Vec<Pot> = Vec::new();
        let mut contestants: Vec<Position> = self.in_hand().collect();
        let mut shared_out = Chips::ZERO;
        while let Some(level) = contestants.iter().copied().map(invested).min() {
            let mut deeper = contestants.clone();
            deeper.retain(|&position| invested(position) > level);

            // A player who folded may have put in more than any who is left.
            let so_far = if deeper.is_empty() {
                self.pot()
            } else {
                put_in_up_to(level)
            };
            pots.push(Pot {
                amount: so_far - shared_out,
                contestants,
            });
            shared_out = so_far;
            contestants = deeper;
        }
        pots
    }
}

impl Pot {
    /// Adds the pot to the winnings, by position, of its strongest contestants. What does not divide
    /// goes to the first of them.
    pub fn award<T: Ord + Copy>(&self, strength: impl Fn(Position) -> T, winnings: &mut [Chips]) {
        let contestants = self.contestants.iter().copied();
        let best = contestants.clone().map(&strength).max();
        let winners = contestants.filter(|&position| Some(strength(position)) == best);

        let count = winners.clone().count();
        let share = self.amount.part(count);
        let mut odd_chips = self.amount - share.times(count);
        for winner in winners {
            winnings[winner.0] += share + std::mem::take(&mut odd_chips);
        }
    }
}
