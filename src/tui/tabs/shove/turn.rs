//! The turn that the chart shows, which moves on as the hand would be played.

use crate::engine::{Decision, Seats};
use crate::questions::shove::{SeatNames, Shove, ShoveDecision};

#[derive(Clone, Copy, Default)]
pub struct Turn {
    seat: usize,
    /// The earlier seats that chose to go all in.
    shovers: Seats,
}

impl Turn {
    pub fn of(decision: Decision) -> Self {
        Self {
            seat: decision.seat,
            shovers: decision.after,
        }
    }

    /// At a table that has lost its seat, it is the first to act's.
    pub fn at(self, shove: &Shove) -> Self {
        if self.seat < shove.seats.len() {
            self
        } else {
            Self::default()
        }
    }

    /// The next seat's turn, or the start of a new hand once this one is over.
    pub fn next(self, goes_in: bool, shove: &Shove) -> Self {
        let shovers = if goes_in {
            self.shovers.with(self.seat)
        } else {
            self.shovers
        };
        let next = Self {
            seat: self.seat + 1,
            shovers,
        }
        .at(shove);
        let is_a_walk =
            next.seat + 1 == shove.seats.len() && next.decision(shove).after == Seats::NONE;
        if is_a_walk { Self::default() } else { next }
    }

    pub fn back(self) -> Self {
        let seat = self.seat.saturating_sub(1);
        Self {
            seat,
            shovers: self.shovers.before(seat),
        }
    }

    /// With the seats that are in by posting.
    pub fn decision(self, shove: &Shove) -> Decision {
        let is_in = |&seat: &usize| self.shovers.contains(seat) || shove.seats[seat].posted_all_in;
        Decision {
            seat: self.seat,
            after: (0..self.seat).filter(is_in).collect(),
        }
    }
}

pub fn name_of(decision: Decision, shove: &Shove) -> String {
    SeatNames(shove.seats.len()).of_decision(decision)
}

/// There is none where the seat has no choice, or where the turn as good as never comes.
pub fn solved(decision: Decision, shove: &Shove) -> Option<&ShoveDecision> {
    shove.named(&name_of(decision, shove))
}
