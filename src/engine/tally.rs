//! Weighted sums of showdown results.
//!
//! Sampled trials come in *groups*. The trials of a group share the players' hands and differ only
//! in the cards to come, so they tend to agree. Groups are independent of each other, so each is one
//! sample of an [estimate](super::estimate).

use std::ops::{Index, IndexMut};

use strum::{EnumCount, VariantArray};

use super::estimate::{Estimate, Moments};
use super::prizes::{Contest, Prizes};
use super::setup::Multiplier;
use crate::game::PotRule;
use crate::limits::PLAYERS;

/// A whole pot, in units such that half of it divides evenly among up to ten players.
pub const POT: u16 = 5040;

/// What is summed for each seat. In split games, wins and ties are for the high half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Stat {
    /// The seat's part of the pot, in units of which [`POT`] is all of it.
    Share,
    Wins,
    Ties,
    Scoops,
    LowWins,
    LowTies,
}

impl Stat {
    /// The stats that are kept. The others stay zero.
    #[inline(always)]
    pub(super) fn in_use(pot: PotRule) -> &'static [Self] {
        match pot {
            PotRule::Whole => &[Self::Share, Self::Wins, Self::Ties],
            PotRule::SplitWithLow => Self::VARIANTS,
        }
    }
}

/// A value for each [`Stat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats<T>([T; Stat::COUNT]);

impl<T: Copy> Stats<T> {
    #[inline(always)]
    pub fn filled_with(value: T) -> Self {
        Self([value; Stat::COUNT])
    }
}

impl<T> Index<Stat> for Stats<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, stat: Stat) -> &T {
        &self.0[stat as usize]
    }
}

impl<T> IndexMut<Stat> for Stats<T> {
    #[inline(always)]
    fn index_mut(&mut self, stat: Stat) -> &mut T {
        &mut self.0[stat as usize]
    }
}

/// Whole-number sums over some deals, with no regard to their weights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DealCounts {
    pub deals: i64,
    pub seats: [Stats<i64>; PLAYERS],
}

impl DealCounts {
    /// For two seats that play for one whole pot. The deals that neither wins are ties.
    #[inline(always)]
    pub fn heads_up(deals: i64, wins: [i64; 2]) -> Self {
        let ties = deals - wins[0] - wins[1];
        let mut counts = Self {
            deals,
            ..Self::default()
        };
        for (seat, wins) in counts.seats.iter_mut().zip(wins) {
            seat[Stat::Share] = wins * i64::from(POT) + ties * i64::from(POT / 2);
            seat[Stat::Wins] = wins;
            seat[Stat::Ties] = ties;
        }
        counts
    }
}

/// The same with each seat's part of each contest, where the table has several.
pub struct PrizeCounts<'a> {
    pub counts: &'a DealCounts,
    pub parts: &'a [i64],
    pub prizes: &'a Prizes,
}

/// What a tally can add.
pub trait AddableCounts {
    fn deals(&self) -> i64;
    fn sum(&self, seat: usize, stat: Stat) -> f64;
    fn parts(&self) -> &[i64];
}

impl AddableCounts for DealCounts {
    fn deals(&self) -> i64 {
        self.deals
    }

    fn sum(&self, seat: usize, stat: Stat) -> f64 {
        self.seats[seat][stat] as f64
    }

    fn parts(&self) -> &[i64] {
        &[]
    }
}

impl AddableCounts for PrizeCounts<'_> {
    fn deals(&self) -> i64 {
        self.counts.deals
    }

    /// The lanes know only the share of the main pot. With side pots, it becomes that of all the chips.
    fn sum(&self, seat: usize, stat: Stat) -> f64 {
        let prizes = self.prizes;
        if stat != Stat::Share || prizes.side_pots.is_empty() {
            return self.counts.sum(seat, stat);
        }
        let share =
            |contest| prizes.fraction(contest) * self.parts[prizes.part(contest, seat)] as f64;
        prizes.contests().map(share).sum()
    }

    fn parts(&self) -> &[i64] {
        self.parts
    }
}

/// Where the contests of one count belong, among all those of a table.
pub struct ShareOfTally<'a> {
    pub own: &'a Prizes,
    pub whole: &'a Prizes,
    /// Each as one of its own, and as one of the whole.
    pub contests: &'a [(Contest, Contest)],
    pub times: Multiplier,
}

/// One seat's part of a [`Tally`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SeatTally {
    pub sums: Stats<f64>,
    /// Over the groups, the sum of the seat's share times itself.
    pub share_squares: f64,
    /// Over the groups, the sum of the seat's share times the group's weight.
    pub share_times_weight: f64,
}

/// Weighted sums over deals.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub deals: u64,
    pub weight: f64,
    /// Independent groups of sampled trials. An exact tally has none.
    pub groups: u64,
    /// Over the groups, the sum of the weight times itself.
    pub(super) weight_squares: f64,
    pub(super) seats: Vec<SeatTally>,
    /// The sum of each of the [`Prizes`]' parts. It is empty until some are added.
    parts: Vec<f64>,
}

impl Tally {
    pub fn new(seats: usize) -> Self {
        Self {
            seats: vec![SeatTally::default(); seats],
            ..Self::default()
        }
    }

    /// Makes it as new, with no allocation.
    pub(super) fn clear(&mut self) {
        self.seats.fill(SeatTally::default());
        *self = Self {
            seats: std::mem::take(&mut self.seats),
            ..Self::default()
        };
    }

    /// Adds deals that each have this weight.
    pub(super) fn add(&mut self, counts: &impl AddableCounts, weight: f64) {
        self.deals += counts.deals() as u64;
        self.weight += counts.deals() as f64 * weight;
        for (index, seat) in self.seats.iter_mut().enumerate() {
            for &stat in Stat::VARIANTS {
                seat.sums[stat] += counts.sum(index, stat) * weight;
            }
        }
        if !counts.parts().is_empty() {
            self.add_parts(counts.parts().iter().map(|&part| part as f64 * weight));
        }
    }

    /// Adds sampled trials that depend on each other and on no others.
    pub(super) fn add_group(&mut self, counts: &impl AddableCounts, weight: f64) {
        self.add(counts, weight);

        let group_weight = counts.deals() as f64 * weight;
        self.groups += 1;
        self.weight_squares += group_weight * group_weight;
        for (index, seat) in self.seats.iter_mut().enumerate() {
            let share = counts.sum(index, Stat::Share) * weight;
            seat.share_squares += share * share;
            seat.share_times_weight += share * group_weight;
        }
    }

    #[inline(always)]
    pub(super) fn add_parts(&mut self, parts: impl ExactSizeIterator<Item = f64>) {
        if self.parts.len() < parts.len() {
            self.parts.resize(parts.len(), 0.0);
        }
        for (sum, part) in self.parts.iter_mut().zip(parts) {
            *sum += part;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.deals += other.deals;
        self.weight += other.weight;
        self.groups += other.groups;
        self.weight_squares += other.weight_squares;
        for (seat, other) in self.seats.iter_mut().zip(&other.seats) {
            for &stat in Stat::VARIANTS {
                seat.sums[stat] += other.sums[stat];
            }
            seat.share_squares += other.share_squares;
            seat.share_times_weight += other.share_times_weight;
        }
        self.add_parts(other.parts.iter().copied());
    }

    /// The same, where all of the other's trials depend on each other.
    pub(super) fn merge_as_one_group(&mut self, other: &Self) {
        let mut group = Self {
            groups: 1,
            ..other.clone()
        };
        group.set_squares(|_, of_totals| of_totals);
        self.merge(&group);
    }

    /// For groups that came of a fixed number of tries. How far their mean is from that of other such
    /// strata then adds nothing to the error of a sum of them.
    pub(super) fn take_as_stratum(&mut self, tries: u64) {
        self.set_squares(|of_groups, of_totals| of_groups - of_totals / tries as f64);
    }

    /// Replaces each sum of products over the groups, given that sum and the product of the totals.
    fn set_squares(&mut self, new: impl Fn(f64, f64) -> f64) {
        let weight = self.weight;
        self.weight_squares = new(self.weight_squares, weight * weight);
        for seat in &mut self.seats {
            let share = seat.sums[Stat::Share];
            seat.share_squares = new(seat.share_squares, share * share);
            seat.share_times_weight = new(seat.share_times_weight, share * weight);
        }
    }

    /// Adds an exact tally so many times.
    #[inline]
    pub(super) fn add_multiple(&mut self, other: &Self, times: Multiplier) {
        let factor = times.factor();
        self.deals += other.deals * times.deals;
        self.weight += other.weight * factor;
        for (seat, other) in self.seats.iter_mut().zip(&other.seats) {
            for &stat in Stat::VARIANTS {
                seat.sums[stat] += other.sums[stat] * factor;
            }
        }
        self.add_parts(other.parts.iter().map(|part| part * factor));
    }

    /// Adds an exact tally of some contests. That of the first contest brings the deals, and on one
    /// board the wins and ties.
    pub(super) fn add_contests(&mut self, counted: &Self, share: &ShareOfTally) {
        let ShareOfTally {
            own, whole, times, ..
        } = *share;
        self.parts.resize(whole.part_count(), 0.0);
        for &(contest, place) in share.contests {
            let is_first = (place.pot, place.board) == (0, 0);
            if is_first {
                self.deals += counted.deals * times.deals;
                self.weight += counted.weight * times.factor();
            }
            for (seat, (sums, more)) in self.seats.iter_mut().zip(&counted.seats).enumerate() {
                if is_first && whole.boards() == 1 {
                    sums.sums = more.sums;
                    sums.sums[Stat::Share] = 0.0;
                }
                let taken = counted
                    .parts
                    .get(own.part(contest, seat))
                    .unwrap_or(&more.sums[Stat::Share]);
                if whole.can_win(place, seat) {
                    self.parts[whole.part(place, seat)] += taken * times.factor();
                    sums.sums[Stat::Share] += whole.fraction(place) * taken * times.factor();
                }
            }
        }
    }

    /// Takes how often each seat wins and ties from another tally of the same table.
    pub(super) fn take_wins_and_ties_of(&mut self, other: &Self) {
        for (number, seat) in self.seats.iter_mut().enumerate() {
            for stat in [Stat::Wins, Stat::Ties] {
                seat.sums[stat] = other.rate(number, stat) * self.weight;
            }
        }
    }

    /// Multiplies the weight of every deal.
    pub fn reweigh(&mut self, factor: f64) {
        self.weight *= factor;
        self.weight_squares *= factor * factor;
        for seat in &mut self.seats {
            for &stat in Stat::VARIANTS {
                seat.sums[stat] *= factor;
            }
            seat.share_squares *= factor * factor;
            seat.share_times_weight *= factor * factor;
        }
        self.parts.iter_mut().for_each(|part| *part *= factor);
    }

    /// Turns an exact tally of a setup's deals into one of its table's.
    pub(super) fn multiply(&mut self, by: Multiplier) {
        let factor = by.factor();
        self.deals *= by.deals;
        self.weight *= factor;
        for seat in &mut self.seats {
            for &stat in Stat::VARIANTS {
                seat.sums[stat] *= factor;
            }
        }
        self.parts.iter_mut().for_each(|part| *part *= factor);
    }

    /// The share of the deals, by weight, in which this happened.
    pub fn rate(&self, seat: usize, stat: Stat) -> f64 {
        if self.weight > 0.0 {
            self.seats[seat].sums[stat] / self.weight
        } else {
            0.0
        }
    }

    /// How often this happened: by weight when exact, and in trials when sampled.
    pub fn times(&self, seat: usize, stat: Stat) -> f64 {
        if self.groups == 0 {
            self.seats[seat].sums[stat]
        } else {
            (self.rate(seat, stat) * self.deals as f64).round()
        }
    }

    /// The seat's mean share of the pot, from 0 to 1.
    pub fn equity(&self, seat: usize) -> f64 {
        (self.rate(seat, Stat::Share) / f64::from(POT)).clamp(0.0, 1.0)
    }

    /// The seat's mean share of one contest, from 0 to 1.
    pub fn equity_in(&self, prizes: &Prizes, contest: Contest, seat: usize) -> f64 {
        match self.parts.get(prizes.part(contest, seat)) {
            Some(part) => (part / self.weight / f64::from(POT)).clamp(0.0, 1.0),
            // There is one contest, or no deal yet.
            None => self.equity(seat),
        }
    }

    /// The number of groups of even weight that would tell as much as these.
    pub fn effective_groups(&self) -> f64 {
        self.moments(0).effective_samples()
    }

    /// The groups as samples of the seat's equity.
    fn moments(&self, seat: usize) -> Moments {
        let pot = f64::from(POT);
        let sums = &self.seats[seat];
        Moments {
            samples: self.groups,
            weight: self.weight,
            weight_squares: self.weight_squares,
            sum: sums.sums[Stat::Share] / pot,
            squares: sums.share_squares / (pot * pot),
            cross_terms: sums.share_times_weight / pot,
        }
    }

    pub fn estimate(&self, seat: usize) -> Estimate {
        Estimate {
            mean: self.equity(seat),
            std_error: self.std_error(seat),
        }
    }

    /// The standard error of the seat's equity, which is zero in an exact tally.
    pub fn std_error(&self, seat: usize) -> f64 {
        if self.groups == 0 {
            0.0
        } else {
            self.moments(seat).share().std_error
        }
    }

    /// The standard error by the spread between the groups alone.
    pub(super) fn measured_error(&self, seat: usize) -> f64 {
        self.moments(seat).estimate().std_error
    }

    /// The largest standard error of any seat.
    pub fn worst_error(&self) -> f64 {
        (0..self.seats.len())
            .map(|seat| self.std_error(seat))
            .fold(0.0, f64::max)
    }
}
