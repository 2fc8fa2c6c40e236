//! Thirty-two showdowns at once: each seat's score by the game's rules, and who gets the pot.

use super::tally::{DealCounts, HIGH_STATS, POT, STATS};
use crate::eval::{
    Strength, Suits, best_five, eight_or_better, low_ranks, omaha_low, razz, two_and_three,
};
use crate::game::{Game, Making, Ranking};
use crate::lanes::{Lanes, LookupTable};
use crate::limits::PLAYERS;

/// A seat's claim on the pot. `low` is zero when it has none, or the game has no split.
#[derive(Clone, Copy)]
pub struct Score<V> {
    pub main: Strength<V>,
    pub low: V,
}

impl<V: Lanes> Score<V> {
    #[inline(always)]
    pub fn nothing() -> Self {
        Self {
            main: Strength::new(V::zero(), V::zero()),
            low: V::zero(),
        }
    }

    /// The score of a full hand on a full board.
    #[inline(always)]
    pub fn of(game: Game, hole: Suits<V>, board: Suits<V>) -> Self {
        let mut score = Self::nothing();
        if game.making() == Making::AnyFive {
            let shape = hole.join(board).shape();
            score.main = if game.ranking() == Ranking::AceToFive {
                razz(shape.ranks)
            } else {
                best_five::<V, 2>(shape)
            };
            if game.is_split() {
                score.low = eight_or_better(low_ranks(shape.ranks.once));
            }
        } else {
            let (two, three) = if game.making() == Making::TwoFromHole {
                (hole, board)
            } else {
                (board, hole)
            };
            let (two, three) = (two.shape_beside(three), three.shape());
            score.main = two_and_three(two, three);
            if game.is_split() {
                score.low = omaha_low(low_ranks(two.ranks.once), low_ranks(three.ranks.once));
            }
        }
        score
    }
}

/// The nanoseconds that scoring and settling one seat in all lanes is counted as.
pub fn seat_work(game: Game) -> f64 {
    (if game.making() == Making::AnyFive {
        45.0
    } else {
        130.0
    }) + if game.is_split() { 25.0 } else { 0.0 }
}

/// By the number of winners, each one's part of a whole pot.
pub const SHARES: LookupTable = {
    let (mut shares, mut winners) = ([0; 16], 1);
    while winners <= PLAYERS {
        shares[winners] = POT / winners as u16;
        winners += 1;
    }
    LookupTable::new(shares)
};

/// Takes each seat's stats, in the order of [`Stat`](super::Stat).
pub trait Sink<V> {
    fn take(&mut self, seat: usize, stat: usize, value: V);
}

/// Awards the pot in every lane.
#[inline(always)]
pub fn settle<V: Lanes>(scores: &[Score<V>], split: bool, sink: &mut impl Sink<V>) {
    let one = V::splat(1);
    let mut best = scores[0];
    for score in &scores[1..] {
        best = Score {
            main: best.main.max(score.main),
            low: best.low.max(score.low),
        };
    }
    let (mut winners, mut low_winners, has_low) = (V::zero(), V::zero(), !best.low.is_zero());
    for score in scores {
        winners = winners - score.main.equals(best.main);
        if split {
            low_winners = low_winners - (score.low.equals(best.low) & has_low);
        }
    }
    let (share, alone) = (winners.lookup(&SHARES), winners.equals(one) & one);
    if !split {
        for (seat, score) in scores.iter().enumerate() {
            let top = score.main.equals(best.main);
            sink.take(seat, 0, top & share);
            sink.take(seat, 1, top & alone);
            sink.take(seat, 2, top & (alone ^ one));
        }
        return;
    }
    let share = has_low.select(share.shr(1), share);
    let (low_share, low_alone) = (
        low_winners.lookup(&SHARES).shr(1),
        low_winners.equals(one) & one,
    );
    for (seat, score) in scores.iter().enumerate() {
        let (top, low) = (
            score.main.equals(best.main),
            score.low.equals(best.low) & has_low,
        );
        let won = (top & share) + (low & low_share);
        sink.take(seat, 0, won);
        sink.take(seat, 1, top & alone);
        sink.take(seat, 2, top & (alone ^ one));
        sink.take(seat, 3, won.equals(V::splat(POT)) & one);
        sink.take(seat, 4, low & low_alone);
        sink.take(seat, 5, low & (low_alone ^ one));
    }
}

/// Sums showdowns in which each lane stands for a whole number of deals, which may be negative.
pub struct Counter<V: Lanes> {
    sums: [[V::Sum; STATS]; PLAYERS],
    deals: V::Sum,
    ways: V,
    /// Batches that fit before a sum could overflow, and how many of them are left.
    capacity: u32,
    room: u32,
    seats: usize,
    split: bool,
    counts: DealCounts,
}

impl<V: Lanes> Counter<V> {
    #[inline(always)]
    pub fn new(seats: usize, split: bool, most_ways: u32) -> Self {
        let capacity = i32::MAX as u32 / (32 * u32::from(POT) * most_ways);
        let (sums, deals) = ([[V::zero_sum(); STATS]; PLAYERS], V::zero_sum());
        Self {
            sums,
            deals,
            ways: V::zero(),
            capacity,
            room: capacity,
            seats,
            split,
            counts: DealCounts::default(),
        }
    }

    #[inline(always)]
    pub fn add(&mut self, scores: &[Score<V>; PLAYERS], ways: V) {
        if self.room == 0 {
            self.drain();
        }
        self.room -= 1;
        self.ways = ways;
        self.deals = ways.dot(V::splat(1), self.deals);
        settle(&scores[..self.seats], self.split, self);
    }

    #[inline(always)]
    fn drain(&mut self) {
        self.room = self.capacity;
        self.counts.deals += i64::from(V::total(std::mem::replace(&mut self.deals, V::zero_sum())));
        for seat in 0..self.seats {
            for stat in 0..if self.split { STATS } else { HIGH_STATS } {
                let sum = std::mem::replace(&mut self.sums[seat][stat], V::zero_sum());
                self.counts.seats[seat][stat] += i64::from(V::total(sum));
            }
        }
    }

    #[inline(always)]
    pub fn finish(mut self) -> DealCounts {
        self.drain();
        self.counts
    }
}

impl<V: Lanes> Sink<V> for Counter<V> {
    #[inline(always)]
    fn take(&mut self, seat: usize, stat: usize, value: V) {
        self.sums[seat][stat] = value.dot(self.ways, self.sums[seat][stat]);
    }
}
