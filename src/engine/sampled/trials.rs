//! The sampling kernel. Each lane takes one deal from the dealer, and plays it out as a group of
//! trials that differ in their missing cards.

use super::dealer::DrawnDeals;
use super::halves::CorrelatedResults;
use super::lane_tables::{GroupResults, LaneTables};
use super::shown::shown_deals;
use crate::cards::CardSet;
use crate::engine::cells::{Partition, Tallies};
use crate::engine::setup::Setup;
use crate::engine::tally::{DealCounts, PrizeCounts, Stat, Tally};
use crate::lanes::{Kernel, Lanes, RandomStream, WIDTH};

/// Plays a *round*, which is some batches whose deals came from the dealer together.
pub struct PlayRound<'a> {
    pub setup: &'a Setup,
    /// A hand for each of the setup's first draws. The `deals` have the others.
    pub given: &'a [CardSet],
    pub deals: &'a DrawnDeals,
    pub batches: &'a [Batch],
    pub partition: Option<&'a Partition<'a>>,
    pub stream: &'a mut RandomStream,
    pub tallies: &'a mut Tallies,
    pub shows_deals: bool,
}

impl Kernel for PlayRound<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let Self { setup, deals, .. } = self;
        let dealt_draws = &setup.draws[self.given.len()..];
        let start = setup.after_drawing(self.given);
        let mut lanes = LaneTables::<V>::new(setup, start.left, self.stream);
        let mut results = GroupResults::new(setup);
        let mut correlated = CorrelatedResults::default();

        let has_correlation = !deals.pairings.is_empty();
        let correction = deals.corrections[0];
        let is_tallied_at_once = self.partition.is_none()
            && deals
                .corrections
                .iter()
                .fold(true, |are_equal, &other| are_equal & (other == correction));
        // The round's deals with a weight of 1, when they are tallied at once.
        let mut round = Tally::new(setup.seats);
        let mut round_parts = vec![0.0; setup.prizes.part_count()];

        for (index, &batch) in self.batches.iter().enumerate() {
            let first_deal = index * WIDTH;
            lanes.hand_out(&start.held, dealt_draws, deals, first_deal);
            lanes.play_out(batch.group);
            lanes.take_results(&mut results);
            if self.shows_deals {
                self.tallies.shown = V::apart(
                    #[inline(always)]
                    || shown_deals(setup, &lanes, &results, batch.lanes),
                );
            }

            let played = BatchResults {
                setup,
                results: &results,
                batch,
            };
            if is_tallied_at_once {
                played.add_at_once::<V>(&mut round, &mut round_parts);
            } else {
                played.add_one_by_one(self.tallies, self.partition, deals, first_deal);
            }
            if has_correlation {
                let shares = results.seats[..setup.seats]
                    .iter()
                    .map(|seat| &seat[Stat::Share]);
                correlated.push(shares, batch.lanes, batch.group);
            }
        }

        round.add_parts(round_parts.into_iter());
        if has_correlation {
            correlated.correct(&mut round, &deals.pairings);
        }
        round.reweigh(correction);
        self.tallies.whole.merge(&round);
    }
}

/// A deal in each of the first lanes, played out so many times.
#[derive(Clone, Copy)]
pub struct Batch {
    lanes: usize,
    group: u64,
}

impl Batch {
    /// Exactly so many trials. The last make a batch of smaller groups, and then one that fills few lanes.
    pub fn of_trials(trials: u64, group: u64) -> impl Iterator<Item = Self> {
        let mut trials_left = trials;
        std::iter::from_fn(move || {
            let lanes = trials_left.min(WIDTH as u64);
            let group = group.min(trials_left.checked_div(lanes)?);
            trials_left -= lanes * group;
            Some(Self {
                lanes: lanes as usize,
                group,
            })
        })
    }

    /// A whole group for each of so many deals.
    pub fn of_deals(deals: usize, group: u64) -> impl Iterator<Item = Self> {
        (0..deals).step_by(WIDTH).map(move |first| Self {
            lanes: (deals - first).min(WIDTH),
            group,
        })
    }
}

/// A group of trials in each lane, ready to be tallied.
struct BatchResults<'a> {
    setup: &'a Setup,
    results: &'a GroupResults,
    batch: Batch,
}

impl BatchResults<'_> {
    /// What [`Tally::add_group`] would do for every lane, when all have weight 1 and the same cell.
    #[inline(always)]
    fn add_at_once<V: Lanes>(&self, tally: &mut Tally, part_sums: &mut [f64]) {
        let Batch { lanes, group } = self.batch;
        let group_weight = group as f64;
        tally.deals += group * lanes as u64;
        tally.weight += group_weight * lanes as f64;
        tally.groups += lanes as u64;
        tally.weight_squares += group_weight * group_weight * lanes as f64;

        let in_use = V::first_lanes(lanes);
        let stats = Stat::in_use(self.setup.game.rules().pot);
        for (number, (seat, results)) in tally.seats.iter_mut().zip(&self.results.seats).enumerate()
        {
            let shares = if self.setup.prizes.side_pots.is_empty() {
                LaneSums::of(V::load(&results[Stat::Share]) & in_use)
            } else {
                self.shares_of_all_pots(number)
            };
            seat.sums[Stat::Share] += shares.sum;
            seat.share_squares += shares.sum_of_squares;
            seat.share_times_weight += shares.sum * group_weight;

            for &stat in stats {
                if stat != Stat::Share {
                    let counts = V::load(&results[stat]) & in_use;
                    seat.sums[stat] += f64::from(counts.signed_sum());
                }
            }
        }

        for (index, part) in self.results.parts.iter().enumerate() {
            part_sums[index] += LaneSums::of(V::load(part) & in_use).sum;
        }
    }

    #[inline(always)]
    fn shares_of_all_pots(&self, seat: usize) -> LaneSums {
        let prizes = &self.setup.prizes;
        let mut shares = [0.0; WIDTH];
        for contest in prizes.contests() {
            let fraction = prizes.fraction(contest);
            for (share, part) in shares
                .iter_mut()
                .zip(self.results.parts[prizes.part(contest, seat)].0)
            {
                *share += fraction * f64::from(part);
            }
        }
        let shares = &shares[..self.batch.lanes];
        LaneSums {
            sum: shares.iter().sum(),
            sum_of_squares: shares.iter().map(|share| share * share).sum(),
        }
    }

    /// Adds the groups, each with its deal's own weight and cell.
    fn add_one_by_one(
        &self,
        tallies: &mut Tallies,
        partition: Option<&Partition>,
        deals: &DrawnDeals,
        first_deal: usize,
    ) {
        let stats = Stat::in_use(self.setup.game.rules().pot);
        let mut keyed_hands = vec![CardSet::EMPTY; Partition::keyed_draws(partition).len()];
        let mut counts = DealCounts {
            deals: self.batch.group as i64,
            ..DealCounts::default()
        };
        let mut parts = vec![0; self.results.parts.len()];

        for lane in 0..self.batch.lanes {
            for (counts, results) in counts
                .seats
                .iter_mut()
                .zip(&self.results.seats[..self.setup.seats])
            {
                for &stat in stats {
                    counts[stat] = results[stat].0[lane].into();
                }
            }
            let deal = first_deal + lane;
            for (draw, hand) in keyed_hands.iter_mut().enumerate() {
                *hand = deals.column(draw)[deal];
            }
            let weight = deals.corrections[deal];
            if parts.is_empty() {
                tallies.record(partition, &keyed_hands, |tally| {
                    tally.add_group(&counts, weight)
                });
                continue;
            }

            for (part, results) in parts.iter_mut().zip(&self.results.parts) {
                *part = results.0[lane].into();
            }
            let counts = PrizeCounts {
                counts: &counts,
                parts: &parts,
                prizes: &self.setup.prizes,
            };
            tallies.record(partition, &keyed_hands, |tally| {
                tally.add_group(&counts, weight)
            });
        }
    }
}

/// Sums over all lanes.
struct LaneSums {
    sum: f64,
    sum_of_squares: f64,
}

impl LaneSums {
    /// [`Lanes::dot`] reads lanes as signed and sums in 32 bits, which is too little for the square
    /// of a share. So a share is split into its bytes, as `256 * high + low`, and its square is
    /// `65536 * high * high + 512 * high * low + low * low`.
    #[inline(always)]
    fn of<V: Lanes>(shares: V) -> Self {
        let high = shares.shr(8);
        let low = shares & V::splat(0xff);

        let sum = high.dot(V::splat(256), low.dot(V::splat(1), V::zero_sum()));
        let high_squares = high.dot(high, V::zero_sum());
        // The factor of 512 is shared out as 32 and 16, so that neither side overflows its lane.
        let other_terms = high.shl(5).dot(low.shl(4), low.dot(low, V::zero_sum()));
        Self {
            sum: f64::from(V::total(sum)),
            sum_of_squares: 65536.0 * f64::from(V::total(high_squares))
                + f64::from(V::total(other_terms)),
        }
    }
}
