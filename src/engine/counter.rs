//! Summing showdowns in which each lane stands for a whole number of deals.

use crate::engine::prizes::{Contests, PartSink};
use crate::engine::showdown::{Score, Sink, settle};
use crate::engine::tally::{DealCounts, POT, Stat, Stats};
use crate::game::PotRule;
use crate::lanes::{Lanes, WIDTH};
use crate::limits::PLAYERS;

/// Sums in 32 bits inside the registers, and moves them to 64 bits before they can overflow.
pub struct Counter<V: Lanes> {
    seats: usize,
    pot: PotRule,
    running: RunningSums<V>,
    /// Batches that the running sums can hold.
    capacity: u32,
    /// Batches that they still have room for.
    room: u32,
    counts: DealCounts,
    parts: Vec<i64>,
}

struct RunningSums<V: Lanes> {
    seats: [Stats<V::Sum>; PLAYERS],
    parts: Vec<V::Sum>,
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

impl<V: Lanes> PartSink<V> for RunningSums<V> {
    #[inline(always)]
    fn add_part(&mut self, part: usize, share: V) {
        self.parts[part] = share.dot(self.ways, self.parts[part]);
    }
}

impl<V: Lanes> Counter<V> {
    /// No lane may stand for more than `max_ways` deals.
    #[inline(always)]
    pub fn new(seats: usize, pot: PotRule, max_ways: u32) -> Self {
        let largest_batch = WIDTH as u32 * u32::from(POT) * max_ways;
        let capacity = i32::MAX as u32 / largest_batch;
        let running = RunningSums {
            seats: [Stats::filled_with(V::zero_sum()); PLAYERS],
            parts: Vec::new(),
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
            parts: Vec::new(),
        }
    }

    /// Makes room for so many parts of contests.
    #[inline(always)]
    pub fn keep_parts(&mut self, parts: usize) {
        self.running.parts.resize(parts, V::zero_sum());
        self.parts.resize(parts, 0);
    }

    /// Counts each lane's showdown `ways` times. A negative number takes showdowns back.
    #[inline(always)]
    pub fn add(&mut self, scores: &[Score<V>; PLAYERS], ways: V) {
        self.start_batch(ways);
        settle(&scores[..self.seats], self.pot, &mut self.running);
    }

    /// The same for a showdown with several contests.
    #[inline(always)]
    pub fn add_contests(&mut self, contests: &mut Contests<V>, ways: V) {
        self.start_batch(ways);
        contests.settle(&mut self.running);
    }

    #[inline(always)]
    fn start_batch(&mut self, ways: V) {
        if self.room == 0 {
            self.drain();
        }
        self.room -= 1;
        self.running.ways = ways;
        self.running.deals = ways.dot(V::splat(1), self.running.deals);
    }

    #[inline(always)]
    pub fn finish(mut self) -> DealCounts {
        self.drain();
        self.counts
    }

    #[inline(always)]
    pub fn finish_with_parts(mut self) -> (DealCounts, Vec<i64>) {
        self.drain();
        (self.counts, self.parts)
    }

    #[inline(always)]
    fn drain(&mut self) {
        self.room = self.capacity;
        self.counts.deals += take_total::<V>(&mut self.running.deals);
        for (part, running) in self.parts.iter_mut().zip(&mut self.running.parts) {
            *part += take_total::<V>(running);
        }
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
