//! Summing showdowns in which each lane stands for a whole number of deals.

use crate::engine::score::Score;
use crate::engine::showdown::{Sink, settle};
use crate::engine::tally::{DealCounts, POT, Stat, Stats};
use crate::game::Pot;
use crate::lanes::{Lanes, WIDTH};
use crate::limits::PLAYERS;

/// Sums in 32 bits inside the registers, and moves them to 64 bits before they can overflow.
pub struct Counter<V: Lanes> {
    seats: usize,
    pot: Pot,
    running: RunningSums<V>,
    /// Batches that the running sums can hold.
    capacity: u32,
    /// Batches that they still have room for.
    room: u32,
    counts: DealCounts,
}

struct RunningSums<V: Lanes> {
    seats: [Stats<V::Sum>; PLAYERS],
    deals: V::Sum,
    /// The deals that each lane of the present batch stands for.
    ways: V,
}

impl<V: Lanes> Sink<V> for RunningSums<V> {
    #[inline(always)]
    fn add(&mut self, seat: usize, stat: Stat, value: V) {
        let sum = &mut self.seats[seat][stat];
        *sum = value.dot(self.ways, *sum);
    }
}

impl<V: Lanes> Counter<V> {
    /// No lane may stand for more than `most_ways` deals.
    #[inline(always)]
    pub fn new(seats: usize, pot: Pot, most_ways: u32) -> Self {
        let largest_batch = WIDTH as u32 * u32::from(POT) * most_ways;
        let capacity = i32::MAX as u32 / largest_batch;
        let running = RunningSums {
            seats: [Stats::filled_with(V::zero_sum()); PLAYERS],
            deals: V::zero_sum(),
            ways: V::zero(),
        };
        Self {
            seats,
            pot,
            running,
            capacity,
            room: capacity,
            counts: DealCounts::default(),
        }
    }

    /// Counts each lane's showdown `ways` times. A negative number takes showdowns back.
    #[inline(always)]
    pub fn add(&mut self, scores: &[Score<V>; PLAYERS], ways: V) {
        if self.room == 0 {
            self.drain();
        }
        self.room -= 1;
        self.running.ways = ways;
        self.running.deals = ways.dot(V::splat(1), self.running.deals);
        settle(&scores[..self.seats], self.pot, &mut self.running);
    }

    #[inline(always)]
    pub fn finish(mut self) -> DealCounts {
        self.drain();
        self.counts
    }

    #[inline(always)]
    fn drain(&mut self) {
        self.room = self.capacity;
        self.counts.deals += take_total::<V>(&mut self.running.deals);
        for seat in 0..self.seats {
            for &stat in Stat::in_use(self.pot) {
                self.counts.seats[seat][stat] +=
                    take_total::<V>(&mut self.running.seats[seat][stat]);
            }
        }
    }
}

/// The total of a running sum, which starts again from zero.
#[inline(always)]
fn take_total<V: Lanes>(sum: &mut V::Sum) -> i64 {
    V::total(std::mem::replace(sum, V::zero_sum())).into()
}
