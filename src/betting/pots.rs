//! Who can win which chips.
//!
//! A player can win from each other player as much as they put in themselves. With 10, 40 and 100
//! put in, the main pot has 30 and the side pot 60. The last 60 are a pot for one player alone,
//! which is how an uncalled bet goes back.

use super::chips::Chips;
use super::hand::Betting;
use super::position::Position;
use crate::eval::HandValue;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pot {
    pub amount: Chips,
    /// From the button's left.
    pub contestants: Vec<Position>,
}

impl Betting {
    /// The main pot, and then each side pot.
    pub fn pots(&self) -> Vec<Pot> {
        let put_in: Vec<Chips> = self.stacks().iter().map(|stack| stack.invested).collect();
        Pot::all_of(&put_in, self.in_hand().collect(), self.dead_money)
    }
}

impl Pot {
    /// The main pot and then each side pot, from what was `put_in` at each position. The
    /// `contestants` are those who have not folded, and the dead money goes in the main pot.
    pub fn all_of(
        put_in: &[Chips],
        mut contestants: Vec<Position>,
        dead_money: Chips,
    ) -> Vec<Self> {
        let invested = |position: Position| put_in[position.0];
        let put_in_up_to =
            |level: Chips| dead_money + put_in.iter().map(|&chips| chips.min(level)).sum();

        let mut pots: Vec<Pot> = Vec::new();
        let mut shared_out = Chips::ZERO;
        while let Some(level) = contestants.iter().copied().map(invested).min() {
            let mut deeper = contestants.clone();
            deeper.retain(|&position| invested(position) > level);

            // A player who folded may have put in more than any who is left.
            let so_far = if deeper.is_empty() {
                dead_money + put_in.iter().copied().sum()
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

    /// Adds the pot to the winnings, by position, of the contestants who win it with these hands.
    /// In a split game, half of it goes to the best low if there is one.
    pub fn award(&self, hand: impl Fn(Position) -> Option<HandValue>, winnings: &mut [Chips]) {
        let low = |position| hand(position)?.low();
        let has_low = self
            .contestants
            .iter()
            .any(|&position| low(position).is_some());
        let for_low = if has_low {
            self.amount.part(2)
        } else {
            Chips::ZERO
        };
        self.share(self.amount - for_low, &hand, winnings);
        if has_low {
            self.share(for_low, low, winnings);
        }
    }

    /// What does not divide among the strongest goes to the first of them.
    fn share<T: Ord>(
        &self,
        amount: Chips,
        strength: impl Fn(Position) -> T,
        winnings: &mut [Chips],
    ) {
        let contestants = self.contestants.iter().copied();
        let best = contestants.clone().map(&strength).max();
        let winners = contestants.filter(|&position| Some(strength(position)) == best);
        let count = winners.clone().count();
        let share = amount.part(count);
        let mut odd_chips = amount - share.times(count);
        for winner in winners {
            winnings[winner.0] += share + std::mem::take(&mut odd_chips);
        }
    }
}
