//! Answering by a [sweep](crate::engine::exact) of each runout, with a whole range and its part totalled side by side.

use std::ops::{Add, ControlFlow, Sub};

use bytemuck::Zeroable;

use super::ranges::ListedRange;
use super::runouts::{Runout, Runouts, order_for_low_half};
use super::{Against, AnswerCost, Effort, Faced, SWEEPS_BUDGET};
use crate::cards::CardSet;
use crate::engine::control::Control;
use crate::engine::cost;
use crate::engine::estimate::{Estimate, LARGEST_ERROR, Moments};
use crate::engine::exact::{
    Even, GradedHand, Grader, GraderScratch, IndexedHand, LevelSorter, MAX_CARDS, NO_LOW, Sides,
    SubsetTotals,
};
use crate::engine::goal::{Errors, Precision, RowError};
use crate::engine::pool::Pool;
use crate::engine::table::Table;
use crate::game::Game;
use crate::lanes::RandomStream;

/// The totals are for hands of at least this many cards.
const MIN_CARDS: usize = 2;
const MAX_LISTED_RUNOUTS: f64 = 500_000.0;

/// Nanoseconds for a runout, and more to grade and sort each hand.
const START_RUNOUT: f64 = 3000.0;
const PLACE_HAND: f64 = 6.0;
/// Nanoseconds to add to or to read one total, by the cards in a hand.
const VISIT_TOTAL: [f64; MAX_CARDS + 1] = [0.0, 0.0, 0.6, 0.5, 0.45, 0.9, 1.8];

/// Adding up a chunk takes about as long as sweeping a runout, so one has at least this many.
const MIN_RUNOUTS_PER_CHUNK: u64 = 4;
/// A sample is checked for its precision after each so many chunks...
const CHUNKS_PER_CHECK: u64 = 64;
/// ...once it has had this much work, which leaves narrow ranges far sharper than they need to be.
const MIN_SAMPLE_WORK: f64 = 0.3 * cost::SECOND;
/// About the runouts that such a sample takes.
const USUAL_SAMPLE: u64 = 2500;
/// Each answer has room for so many chunks among the random streams.
const STREAM_BITS: u32 = 32;

/// The share of a range's weight by which its totals may be rounded.
const ROUNDING: f64 = 1e-13;

/// A weight in the whole range and in its part.
#[derive(Clone, Copy, Default, Zeroable)]
#[repr(align(16))]
struct Weights {
    whole: f64,
    part: f64,
}

impl Add for Weights {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            whole: self.whole + other.whole,
            part: self.part + other.part,
        }
    }
}

impl Sub for Weights {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self {
            whole: self.whole - other.whole,
            part: self.part - other.part,
        }
    }
}

impl Weights {
    #[inline(always)]
    fn times(self, factor: f64) -> Self {
        Self {
            whole: self.whole * factor,
            part: self.part * factor,
        }
    }
}

/// The opposing hands that a class met on some runouts, and how much of the pot it won from them.
#[derive(Clone, Copy, Default)]
struct Met {
    legal: Weights,
    won: Weights,
}

pub struct Sweeps {
    is_split: bool,
    runouts: Runouts,
    /// In a random order, unless they are too many to list.
    listed: Option<Vec<Runout>>,
    per_runout: f64,
    seed: u64,
    grader: Grader,
    hand_size: usize,
    /// By seat. Hands of the same cards have the same number.
    hands: [Vec<IndexedHand>; 2],
    /// By seat and then by number.
    class_of: [Vec<u32>; 2],
    scratch: Pool<Scratch>,
}

#[derive(Default)]
struct Scratch {
    grading: GraderScratch,
    sorter: LevelSorter,
    sorted: [Vec<GradedHand>; 2],
    room: PassRoom,
}

#[derive(Default)]
struct PassRoom {
    totals: Vec<Weights>,
    /// In the order of the asked hands: twice the weight that each beats, and once that which it ties.
    points: Vec<Weights>,
}

/// One question, for every runout.
#[derive(Clone, Copy)]
struct Asked<'a> {
    seat: usize,
    classes: usize,
    /// By number, for the other seat.
    weights: &'a [Weights],
}

/// The cards that the totals need not know, as every hand of a stud range holds them.
fn left_out(game: Game, range: &ListedRange) -> CardSet {
    let size = range.common.len() + range.open_cards();
    let spare = if game.is_stud() { size - MIN_CARDS } else { 0 };
    range.common.iter().take(spare).collect()
}

fn hand_size(game: Game, ranges: &[ListedRange; 2]) -> usize {
    let size =
        |range: &ListedRange| range.common.len() + range.open_cards() - left_out(game, range).len();
    size(&ranges[0]).max(size(&ranges[1]))
}

impl Sweeps {
    /// Nanoseconds for one seat's answer on one runout, unless the hands have too many cards.
    pub fn work_per_runout(game: Game, ranges: &[ListedRange; 2]) -> Option<f64> {
        let size = hand_size(game, ranges);
        let hands = (ranges[0].hands.len() + ranges[1].hands.len()) as f64;
        // A hand is added once when it is counted, and looked up three times when it is asked.
        let pass = 2.0 * hands * f64::from(1 << size) * VISIT_TOTAL.get(size)?;
        Some(if game.is_split() { 2.0 } else { 1.0 } * (START_RUNOUT + hands * PLACE_HAND + pass))
    }

    pub fn new(
        table: &Table,
        ranges: &[ListedRange; 2],
        runouts: Runouts,
        seed: u64,
    ) -> Option<Self> {
        let game = table.game;
        let per_runout = Self::work_per_runout(game, ranges)?;
        let [first, second] = ranges.each_ref().map(|range| {
            let known = left_out(game, range);
            Vec::from_iter(range.hands.iter().map(|&(hand, _)| (hand - known, 1.0)))
        });
        let sides = Sides::<Even>::new(hand_size(game, ranges), &first, &second);
        let hands = [sides.asked, sides.counted];
        let class_of = [0, 1].map(|seat| {
            let mut by_number = vec![0; sides.counted_amounts.len()];
            for (hand, &class) in hands[seat].iter().zip(&ranges[seat].class_of) {
                by_number[hand.number as usize] = class;
            }
            by_number
        });

        let mut listed = (runouts.count_apart() <= MAX_LISTED_RUNOUTS).then(|| runouts.list());
        if let Some(listed) = &mut listed {
            RandomStream::for_calibration().shuffle(listed);
        }
        Some(Self {
            is_split: game.is_split(),
            grader: Grader::new(
                game.rules(),
                runouts.live,
                [0, 1],
                [&ranges[0].hands, &ranges[1].hands],
            ),
            runouts,
            listed,
            per_runout,
            seed,
            hand_size: sides.hand_size,
            hands,
            class_of,
            scratch: Pool::default(),
        })
    }

    /// A sample would hardly be quicker than a list that is no longer than it.
    pub fn is_exact(&self) -> bool {
        let is_short = |count: usize| {
            count as u64 <= USUAL_SAMPLE || count as f64 * self.per_runout <= SWEEPS_BUDGET
        };
        self.listed
            .as_ref()
            .is_some_and(|listed| is_short(listed.len()))
    }

    pub fn cost(&self) -> AnswerCost {
        let runouts = match &self.listed {
            Some(listed) if self.is_exact() => listed.len() as u64,
            _ => USUAL_SAMPLE.max((MIN_SAMPLE_WORK / self.per_runout) as u64),
        };
        AnswerCost {
            runouts,
            per_runout: self.per_runout,
        }
    }

    pub fn against(
        &self,
        ranges: &[ListedRange; 2],
        seat: usize,
        part: &[f64],
        effort: Effort,
        control: &Control,
    ) -> Option<Vec<Against>> {
        let (own, other) = (&ranges[seat], &ranges[1 - seat]);
        let mut weights = vec![Weights::default(); self.class_of[seat].len()];
        for ((hand, &(_, whole)), &class) in self.hands[1 - seat]
            .iter()
            .zip(&other.hands)
            .zip(&other.class_of)
        {
            weights[hand.number as usize] = Weights {
                whole,
                part: whole * part[class as usize],
            };
        }
        let asked = Asked {
            seat,
            classes: own.classes.len(),
            weights: &weights,
        };

        let listed = self.listed.as_deref().filter(|_| self.is_exact());
        let (runouts, number) = match (effort, listed) {
            (Effort::Sample { runouts, number }, _) => (
                listed.map_or(runouts, |all| runouts.min(all.len() as u64)),
                number,
            ),
            (Effort::Full { .. }, Some(all)) => (all.len() as u64, 0),
            (Effort::Full { number }, None) => (u64::MAX, number),
        };
        let is_exact = listed.is_some_and(|all| runouts == all.len() as u64);
        let per_chunk = ((Control::CHUNK_WORK / self.per_runout) as u64).max(MIN_RUNOUTS_PER_CHUNK);
        let sweep_chunk = |chunk: u64| {
            let count = per_chunk.min(runouts - chunk * per_chunk);
            let runouts = match listed {
                // Samples take the list in turn, so that together they meet every runout as often.
                Some(all) => {
                    let start =
                        (number.wrapping_mul(runouts) + chunk * per_chunk) % all.len() as u64;
                    all.iter()
                        .cycle()
                        .skip(start as usize)
                        .take(count as usize)
                        .copied()
                        .collect()
                }
                None => self.runouts.draw(
                    count,
                    &mut RandomStream::new(self.seed, number << STREAM_BITS | chunk),
                ),
            };
            self.scratch
                .with(|scratch| self.sweep(&runouts, asked, scratch, control))
        };

        // Totals are taken from each other, so next to nothing can be left where there is none.
        let noise = weights.iter().map(|weights| weights.whole).sum::<f64>() * ROUNDING;
        let mut equities = vec![[Moments::default(); 2]; asked.classes];
        let mut chunks = 0_u64;
        let is_complete = control.in_order(runouts.div_ceil(per_chunk), sweep_chunk, |met| {
            for ([whole, part], Met { legal, won }) in equities.iter_mut().zip(met) {
                for (sums, legal, won) in [
                    (whole, legal.whole, won.whole),
                    (part, legal.part, won.part),
                ] {
                    if legal > noise {
                        sums.add_weighted(won / legal, legal);
                    }
                }
            }
            chunks += 1;
            let is_due = runouts == u64::MAX && chunks.is_multiple_of(CHUNKS_PER_CHECK);
            let has_had_time = (chunks * per_chunk) as f64 * self.per_runout >= MIN_SAMPLE_WORK;
            if is_due && has_had_time && is_precise(&equities, own, chunks * per_chunk) {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        if !is_complete {
            return None;
        }

        let legal: Vec<Weights> = if is_exact {
            equities
                .iter()
                .map(|[whole, part]| Weights {
                    whole: whole.weight,
                    part: part.weight,
                })
                .collect()
        } else {
            self.scratch
                .with(|scratch| self.legal_weights(asked, &mut scratch.room))
        };
        let against =
            |(([whole, part], legal), class): ((&[Moments; 2], Weights), &super::SuitClass)| {
                let faced = |sums: &Moments, legal: f64| {
                    let weight = if legal > noise {
                        legal / class.hands as f64
                    } else {
                        0.0
                    };
                    let std_error = if is_exact {
                        0.0
                    } else {
                        sums.measured_error().unwrap_or(LARGEST_ERROR)
                    };
                    let equity = Estimate::new(sums.mean().clamp(0.0, 1.0), std_error);
                    Faced {
                        weight,
                        equity: (weight > 0.0 && sums.samples > 0).then_some(equity),
                    }
                };
                Against {
                    whole: faced(whole, legal.whole),
                    part: faced(part, legal.part),
                }
            };
        Some(
            equities
                .iter()
                .zip(legal)
                .zip(&own.classes)
                .map(against)
                .collect(),
        )
    }

    /// By class, what it meets on these runouts.
    fn sweep(
        &self,
        runouts: &[Runout],
        asked: Asked,
        scratch: &mut Scratch,
        control: &Control,
    ) -> Option<Vec<Met>> {
        let mut met = vec![Met::default(); asked.classes];
        for runout in runouts {
            if control.cancel.is_cancelled() {
                return None;
            }
            let Scratch {
                grading,
                sorter,
                sorted: [own, other],
                room,
            } = scratch;
            let mut level_count = self.grader.grade(
                &runout.held(),
                runout.left(self.runouts.live),
                grading,
                control.backend,
            );
            let has_lows = self.is_split
                && grading
                    .grades
                    .iter()
                    .any(|grades| grades.lows.iter().any(|&low| low != NO_LOW));
            let halves = 1 + u8::from(has_lows);
            for half in 0..halves {
                if half > 0 {
                    level_count = order_for_low_half(&mut grading.grades, level_count);
                }
                let own = grading.grades[asked.seat].sorted(
                    &self.hands[asked.seat],
                    level_count,
                    sorter,
                    own,
                );
                let other = grading.grades[1 - asked.seat].sorted(
                    &self.hands[1 - asked.seat],
                    level_count,
                    sorter,
                    other,
                );
                self.pass(
                    [own, other],
                    asked,
                    runout.weight / f64::from(halves),
                    room,
                    &mut met,
                );
            }
        }
        Some(met)
    }

    /// By class, the weight of all that its hands can meet: a pass in which every hand ties.
    fn legal_weights(&self, asked: Asked, room: &mut PassRoom) -> Vec<Weights> {
        let [own, other] = [asked.seat, 1 - asked.seat].map(|seat| {
            let ungraded = |hand: &IndexedHand| GradedHand {
                cards: hand.cards,
                number: hand.number,
                ..GradedHand::default()
            };
            Vec::from_iter(self.hands[seat].iter().map(ungraded))
        });
        let mut met = vec![Met::default(); asked.classes];
        self.pass([&own, &other], asked, 1.0, room, &mut met);
        met.into_iter().map(|met| met.legal).collect()
    }

    fn pass(
        &self,
        hands: [&[GradedHand]; 2],
        asked: Asked,
        share: f64,
        room: &mut PassRoom,
        met: &mut [Met],
    ) {
        let pass = match self.hand_size {
            2 => Self::pass_of_size::<2>,
            3 => Self::pass_of_size::<3>,
            4 => Self::pass_of_size::<4>,
            5 => Self::pass_of_size::<5>,
            _ => Self::pass_of_size::<MAX_CARDS>,
        };
        pass(self, hands, asked, share, room, met);
    }

    /// Plays each of the seat's hands against each of the other's, for this `share` of the pot. Both
    /// lists have the weakest first.
    fn pass_of_size<const SIZE: usize>(
        &self,
        [own, other]: [&[GradedHand]; 2],
        asked: Asked,
        share: f64,
        room: &mut PassRoom,
        met: &mut [Met],
    ) {
        let mut totals =
            SubsetTotals::<Weights, SIZE>::new(&mut room.totals, Some(asked.weights.len()));
        room.points.resize(own.len(), Weights::default());
        let mut added = 0;
        let mut done = 0;
        while let Some(&GradedHand { level, .. }) = own.get(done) {
            let peers = done..done + own[done..].partition_point(|hand| hand.level == level);
            room.points[peers.clone()].fill(Weights::default());
            for below in [level, level + 1] {
                while let Some(hand) = other.get(added).filter(|hand| hand.level < below) {
                    totals.add(hand, asked.weights[hand.number as usize]);
                    added += 1;
                }
                for (hand, points) in own[peers.clone()]
                    .iter()
                    .zip(&mut room.points[peers.clone()])
                {
                    *points = *points + totals.apart_from(hand);
                }
            }
            done = peers.end;
        }
        for hand in &other[added..] {
            totals.add(hand, asked.weights[hand.number as usize]);
        }

        let class_of = &self.class_of[asked.seat];
        for (hand, points) in own.iter().zip(&room.points) {
            let met = &mut met[class_of[hand.number as usize] as usize];
            met.legal = met.legal + totals.apart_from(hand).times(share);
            met.won = met.won + points.times(share / 2.0);
        }
        totals.clear(other);
    }
}

/// Whether each equity against the whole range is within the default precision of a row.
fn is_precise(equities: &[[Moments; 2]], range: &ListedRange, runouts: u64) -> bool {
    let row = |([whole, _], class): (&[Moments; 2], &super::SuitClass)| RowError {
        weight: whole.weight * class.weight,
        std_error: whole.estimate().std_error,
    };
    let rows = RowError::of_most(equities.iter().zip(&range.classes).map(row).collect());
    Precision::DEFAULT.progress(Errors {
        samples: runouts as f64,
        headline: 0.0,
        rows,
    }) >= 1.0
}
