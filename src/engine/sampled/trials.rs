//! The sampling kernel. Each lane takes one deal from the dealer, and plays it out as a group of
//! trials that differ in their missing cards.

use super::dealer::{DealQueue, Dealer, DrawnDeals};
use super::halves::CorrelatedResults;
use super::lane_tables::{GroupResults, LaneTables};
use super::sampler::Grouping;
use crate::cards::CardSet;
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Cancel;
use crate::engine::setup::Setup;
use crate::engine::tally::{DealCounts, PrizeCounts, Stat, Tally};
use crate::lanes::{Kernel, Lanes, RandomStream, WIDTH};

/// The batches of a *round*, whose deals come from the dealer together. With more, they would
/// leave the cache before they are played.
const BATCHES_PER_ROUND: usize = 32;

/// Plays exactly `trials` trials, or gives `None` when cancelled.
pub struct PlayTrials<'a> {
    pub setup: &'a Setup,
    /// A hand for each of the setup's first draws. The dealer deals the others.
    pub given: &'a [CardSet],
    pub dealer: &'a Dealer,
    pub grouping: Grouping,
    pub trials: u64,
    pub partition: Option<&'a Partition<'a>>,
    pub stream: &'a mut RandomStream,
    pub cancel: &'a Cancel,
}

impl Kernel for PlayTrials<'_> {
    type Output = Option<Tallies>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Option<Tallies> {
        let setup = self.setup;
        let (given_draws, dealt_draws) = setup.draws.split_at(self.given.len());
        let given_cards: CardSet = self.given.iter().copied().collect();
        let mut known = setup.known;
        for (draw, &cards) in given_draws.iter().zip(self.given) {
            known[draw.owner] |= cards;
        }

        let mut lanes = LaneTables::<V>::new(setup, setup.deck - given_cards, self.stream);
        let mut queue = DealQueue::default();
        let mut results = GroupResults::new(setup);
        let mut tallies = Tallies::new(setup.seats);

        let mut correlated = CorrelatedResults::default();

        let mut batches = Batch::cut(self.trials, self.grouping.trials).peekable();
        let mut round = Vec::new();
        while batches.peek().is_some() {
            round.clear();
            round.extend(batches.by_ref().take(BATCHES_PER_ROUND));
            let count = round.len() * WIDTH;
            let deals =
                self.dealer
                    .deal(&mut queue, count, self.stream, self.given, self.cancel)?;
            let has_correlation = !deals.pairings.is_empty();
            let is_tallied_at_once = self.partition.is_none()
                && self.dealer.has_equal_corrections()
                && setup.prizes.side_pots.is_empty();

            // The round's deals with a weight of 1, when they are tallied at once.
            let mut round_tally = Tally::new(setup.seats);
            let mut round_parts = vec![0.0; setup.prizes.part_count()];
            for (index, &batch) in round.iter().enumerate() {
                let first_deal = index * WIDTH;
                lanes.hand_out(&known, dealt_draws, deals, first_deal);
                lanes.play_out(batch.group, self.grouping.per_deck);
                lanes.take_results(&mut results);

                let played = BatchResults {
                    setup,
                    results: &results,
                    batch,
                };
                if is_tallied_at_once {
                    played.add_at_once::<V>(&mut round_tally, &mut round_parts);
                } else {
                    played.add_one_by_one(&mut tallies, self.partition, deals, first_deal);
                }
                if has_correlation {
                    let shares = results.seats[..setup.seats]
                        .iter()
                        .map(|seat| &seat[Stat::Share]);
                    correlated.push(shares, batch.lanes, batch.group);
                }
            }

            round_tally.add_parts(round_parts.into_iter());
            if has_correlation {
                correlated.correct(&mut round_tally, &deals.pairings);
                round_tally.reweigh(deals.corrections[0]);
            }
            tallies.whole.merge(&round_tally);
        }
        Some(tallies)
    }
}

/// A deal in each of the first lanes, played out so many times.
#[derive(Clone, Copy)]
struct Batch {
    lanes: usize,
    group: u64,
}

impl Batch {
    /// The last trials make a batch of smaller groups, and then one that fills few lanes.
    fn cut(trials: u64, group: u64) -> impl Iterator<Item = Self> {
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
        for (seat, results) in tally.seats.iter_mut().zip(&self.results.seats) {
            let shares = LaneSums::of(V::load(&results[Stat::Share]) & in_use);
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
