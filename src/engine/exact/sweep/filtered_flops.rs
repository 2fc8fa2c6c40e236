//! Every flop for two hold'em ranges, of which one has a filter on the flop.
//!
//! A hand's result on a board does not depend on which three cards came first. Only whether the
//! filter keeps it does. So each board is still swept once, with the filtered range as the asked one,
//! and each of its ten flops adds up the hands that are kept there.

use std::ops::Range;

use super::sides::Amount;
use super::two_cards::{TwoCardScratch, TwoCardSweep};
use crate::cards::{Card, CardSet, SuitMap, choose, subset_index};
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::exact::heads_up::{HeadsUpResult, LowHalf};
use crate::engine::exact::method::{ChunkResult, ExactMethod};
use crate::engine::exact::runouts::{FlopRunouts, Runout, RunoutPlan};
use crate::engine::tally::Tally;
use crate::game::Street;
use crate::lanes::{Kernel, Lanes};
use crate::range::CardsByStreet;

const FLOP: usize = Street::Flop.board_cards();
/// Sums are made in this many separate parts, which the compiler keeps in one register.
const SIDE_BY_SIDE: usize = 8;

/// A value for each asked hand.
type ByHand<T> = Vec<[T; SIDE_BY_SIDE]>;
/// A position among the different shares that the filter keeps of a hand.
type ShareNumber = u16;

pub struct FilteredFlops<A> {
    runouts: FlopRunouts,
    sweeps: Vec<TwoCardSweep<A>>,
    /// The first is zero.
    shares: Vec<f64>,
    /// By a flop's number.
    kept: Vec<ByHand<ShareNumber>>,
    hands: usize,
}

impl<A: Amount> FilteredFlops<A> {
    /// The plan's setup must have one filter, for the seat that the sweeps ask.
    pub fn new(plan: &RunoutPlan, sweeps: Vec<TwoCardSweep<A>>) -> Self {
        let filter = &plan.setup.filters()[0];
        let range = plan.range(filter.seat);
        let hands: Vec<CardSet> = plan
            .list_live(range)
            .into_iter()
            .map(|(hand, _)| hand)
            .collect();
        let mut position_of = vec![0; choose(Card::COUNT, 2) as usize];
        for (position, &hand) in hands.iter().enumerate() {
            position_of[subset_index(hand)] = position;
        }
        let renamed = |map| {
            Vec::from_iter(
                hands
                    .iter()
                    .map(|&hand| position_of[subset_index(SuitMap::apply(map, hand))]),
            )
        };
        let renamed_positions: Vec<Vec<usize>> =
            plan.symmetries.iter().copied().map(renamed).collect();

        let mut shares = vec![0.0];
        let mut kept = vec![ByHand::new(); choose(Card::COUNT, FLOP) as usize];
        for (flop, _) in plan.setup.draws[0].hands.list() {
            if !kept[subset_index(flop)].is_empty() {
                continue;
            }
            let mut streets = CardsByStreet::default();
            streets[FLOP] = flop;
            let share_number = |&hand: &CardSet| {
                let share = if hand.overlaps(flop) {
                    0.0
                } else {
                    filter.range.share_kept(range, hand, &streets)
                };
                if !shares.contains(&share) {
                    shares.push(share);
                }
                shares.iter().take_while(|&&other| other != share).count() as ShareNumber
            };
            let numbers: Vec<ShareNumber> = hands.iter().map(share_number).collect();
            for (map, positions) in plan.symmetries.iter().zip(&renamed_positions) {
                let on_image = &mut kept[subset_index(map.apply(flop))];
                if on_image.is_empty() {
                    on_image.resize(hands.len().div_ceil(SIDE_BY_SIDE), [0; SIDE_BY_SIDE]);
                    let on_image = on_image.as_flattened_mut();
                    for (&position, &number) in positions.iter().zip(&numbers) {
                        on_image[position] = number;
                    }
                }
            }
        }
        Self {
            runouts: FlopRunouts::new(plan),
            sweeps,
            shares,
            kept,
            hands: hands.len(),
        }
    }
}

impl<A: Amount> ExactMethod for FilteredFlops<A> {
    fn steps(&self) -> u64 {
        self.runouts.steps()
    }

    fn run(
        &self,
        steps: Range<u64>,
        control: &Control,
        partition: Option<&Partition>,
    ) -> ChunkResult {
        let mut tallies = Tallies::new(2);
        let mut scratch = TwoCardScratch::default();
        let mut results =
            std::array::from_fn(|_| vec![[0.0; SIDE_BY_SIDE]; self.hands.div_ceil(SIDE_BY_SIDE)]);
        let mut by_flop = Vec::new();
        let mut tally = Tally::new(2);
        self.runouts.visit(steps, |runout| {
            for sweep in &self.sweeps {
                control.backend.run(SweepForFlops {
                    method: self,
                    sweep,
                    runout,
                    scratch: &mut scratch,
                    results: &mut results,
                    by_flop: &mut by_flop,
                });
                for (posting, result) in runout
                    .postings
                    .iter()
                    .zip(&by_flop)
                    .filter(|(_, result)| result.deals > 0)
                {
                    tally.clear();
                    result.settle(LowHalf::NotPlayed, sweep.asked_seat, &mut tally);
                    tallies.record(partition, &posting.keyed, |cell| {
                        cell.add_multiple(&tally, posting.times)
                    });
                }
            }
        });
        tallies.into()
    }
}

struct SweepForFlops<'a, A> {
    method: &'a FilteredFlops<A>,
    sweep: &'a TwoCardSweep<A>,
    runout: &'a Runout,
    scratch: &'a mut TwoCardScratch<A>,
    /// Room for the deals, the wins, the ties and the losses.
    results: &'a mut [ByHand<f64>; 4],
    /// For each of the runout's postings.
    by_flop: &'a mut Vec<HeadsUpResult>,
}

impl<A: Amount> Kernel for SweepForFlops<'_, A> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let [deals, wins, ties, losses] = self
            .results
            .each_mut()
            .map(|by_hand| by_hand.as_flattened_mut());
        self.sweep.play::<V>(
            self.runout,
            self.scratch,
            #[inline(always)]
            |hand, result| {
                deals[hand] = f64::from(result.deals as u32);
                (wins[hand], ties[hand], losses[hand]) = (result.wins, result.ties, result.losses);
            },
        );

        self.by_flop.clear();
        for posting in &self.runout.postings {
            let kept = &self.method.kept[subset_index(posting.keyed[0])];
            let mut on_flop = HeadsUpResult::default();
            for (&share, number) in self.method.shares.iter().zip(0..).skip(1) {
                let [deals, wins, ties, losses] = sums_where(self.results, kept, number);
                on_flop.add(HeadsUpResult {
                    deals: deals as u64,
                    wins: share * wins,
                    ties: share * ties,
                    losses: share * losses,
                });
            }
            self.by_flop.push(on_flop);
        }
    }
}

/// The sum of each list over the hands that have this number.
#[inline(always)]
fn sums_where(
    lists: &[ByHand<f64>; 4],
    numbers: &ByHand<ShareNumber>,
    wanted: ShareNumber,
) -> [f64; 4] {
    let mut sums = [[0.0; SIDE_BY_SIDE]; 4];
    let lists = lists.each_ref().map(|list| &list[..numbers.len()]);
    for (index, numbers) in numbers.iter().enumerate() {
        let masks = numbers.map(|number| u64::from(number == wanted).wrapping_neg());
        for (sums, list) in sums.iter_mut().zip(lists) {
            for lane in 0..SIDE_BY_SIDE {
                sums[lane] += f64::from_bits(list[index][lane].to_bits() & masks[lane]);
            }
        }
    }
    // Hiding the parts keeps the compiler from pairing them up for this last sum, which would slow the loop.
    std::hint::black_box(sums).map(|parts| parts.into_iter().sum())
}
