//! The equity of every class of one range against every class of the other.
//!
//! Where runouts are few, the table is filled in by comparing the levels of the hands on each. Before
//! the flop, and early in stud, the engine's own exact methods are far quicker.

use std::ops::ControlFlow;

use super::ranges::ListedRange;
use super::runouts::{Runout, Runouts, order_for_low_half};
use super::{Against, Faced};
use crate::cards::CardSet;
use crate::engine::cells::{CellKey, Partition, Rows};
use crate::engine::control::{Chunks, Control};
use crate::engine::cost;
use crate::engine::estimate::Estimate;
use crate::engine::exact::{self, DEAD, Grader, GraderScratch, Level};
use crate::engine::table::{DrawId, Table};
use crate::error::{Error, Result};
use crate::lanes::{Backend, Kernel, Lanes, WIDTH};

/// Pairs of classes, which take 16 bytes each.
const MAX_PAIRS: usize = 3_000_000;
/// The engine keeps a whole tally for each pair.
const MAX_PAIRS_BY_ENGINE: usize = 300_000;
const MAX_LISTED_RUNOUTS: f64 = 3e6;

/// The levels of one block of runouts, which stay in the cache while each hand meets them.
const LEVELS_PER_BLOCK: usize = 400_000;
/// The points of a block must fit in 16 bits.
const MAX_RUNOUTS_PER_BLOCK: usize = 8000;
/// A win has two points, and a tie has one.
const POINTS_FOR_A_WIN: u16 = 2;

/// Nanoseconds for a runout, and more for each hand on it.
const START_RUNOUT: f64 = 1500.0;
const GRADE_HAND: f64 = 5.0;
/// Nanoseconds to compare a hand with one batch of others.
const COMPARE_BATCH: f64 = 0.8;
/// Nanoseconds for each pair in an answer.
const MULTIPLY_PAIR: f64 = 0.4;

/// Sums are made in this many separate parts, which the compiler keeps in registers.
const SIDE_BY_SIDE: usize = 16;

pub struct PairTable {
    /// The classes of the second seat, filled up to whole registers.
    columns: usize,
    /// By class of the first seat and then of the second: the pairs of their hands that share no card,
    /// and the pots that the first seat wins in those.
    deals: Vec<f64>,
    won: Vec<f64>,
    /// By seat, how each class does against the whole of the other range.
    against_whole: [Vec<Faced>; 2],
}

pub struct PairPlan<'a> {
    pub work: f64,
    table: &'a Table,
    ranges: &'a [ListedRange; 2],
    source: Source<'a>,
}

enum Source<'a> {
    Runouts(&'a Runouts),
    Engine(Box<exact::Plan>),
}

impl PairTable {
    /// The quickest way to fill one in, if it has room.
    pub fn plan<'a>(
        table: &'a Table,
        ranges: &'a [ListedRange; 2],
        runouts: &'a Runouts,
    ) -> Option<PairPlan<'a>> {
        let pairs = ranges[0].classes.len() * ranges[1].classes.len();
        if pairs > MAX_PAIRS {
            return None;
        }
        let [first, second] = ranges.each_ref().map(|range| range.hands.len());
        let halves = if table.game.is_split() { 2.0 } else { 1.0 };
        let comparing = halves * COMPARE_BATCH * (first * (1 + second / WIDTH)) as f64;
        let per_runout = START_RUNOUT + GRADE_HAND * (first + second) as f64 + comparing;
        let mut plan = PairPlan {
            work: runouts.count() * per_runout,
            table,
            ranges,
            source: Source::Runouts(runouts),
        };
        if runouts.count_apart() > MAX_LISTED_RUNOUTS {
            plan.work = f64::INFINITY;
        }

        if plan.work > cost::WORTH_A_PREVIEW && pairs <= MAX_PAIRS_BY_ENGINE {
            let classes = ranges[0].positions();
            let stands_for_class = |hand| {
                classes
                    .get(&hand)
                    .is_some_and(|&class| ranges[0].classes[class].cards == hand)
            };
            let of_classes = table.with_range(0, table.range(0).filtered(stands_for_class));
            if let Some(count) = exact::plan_within(&of_classes, &both_seats(), |_| plan.work) {
                (plan.work, plan.source) = (count.work, Source::Engine(Box::new(count)));
            }
        }
        Some(plan)
    }

    pub fn work_per_answer(ranges: &[ListedRange; 2]) -> f64 {
        let [first, second] = ranges
            .each_ref()
            .map(|range| (range.classes.len() + SIDE_BY_SIDE) as f64);
        MULTIPLY_PAIR * first * second
    }

    pub fn against(
        &self,
        ranges: &[ListedRange; 2],
        seat: usize,
        part: &[f64],
        backend: Backend,
    ) -> Vec<Against> {
        let parts = self.faced(ranges, seat, part, backend).into_iter();
        parts
            .zip(&self.against_whole[seat])
            .map(|(part, &whole)| Against { whole, part })
            .collect()
    }

    fn faced(
        &self,
        ranges: &[ListedRange; 2],
        seat: usize,
        part: &[f64],
        backend: Backend,
    ) -> Vec<Faced> {
        let others = ranges[1 - seat].classes.iter().zip(part);
        let mut weights: Vec<f64> = others.map(|(class, share)| class.weight * share).collect();
        if seat == 0 {
            weights.resize(self.columns, 0.0);
        }
        let [deals, won] = [&self.deals, &self.won].map(|table| {
            backend.run(Product {
                table,
                columns: self.columns,
                weights: &weights,
                is_by_row: seat == 0,
            })
        });
        let faced = |((class, deals), won): ((&super::SuitClass, f64), f64)| {
            let first_seats = (won / deals).clamp(0.0, 1.0);
            Faced {
                weight: deals / class.hands as f64,
                equity: (deals > 0.0).then(|| {
                    Estimate::exact(if seat == 0 {
                        first_seats
                    } else {
                        1.0 - first_seats
                    })
                }),
            }
        };
        ranges[seat]
            .classes
            .iter()
            .zip(deals)
            .zip(won)
            .map(faced)
            .collect()
    }
}

fn both_seats() -> Vec<DrawId> {
    vec![DrawId::of_seat(0), DrawId::of_seat(1)]
}

impl PairPlan<'_> {
    pub fn fill(self, control: &Control) -> Result<PairTable> {
        let [first, second] = self.ranges;
        let columns = second.classes.len().next_multiple_of(SIDE_BY_SIDE);
        let mut deals = vec![0.0; first.classes.len() * columns];
        for (class, row) in first.classes.iter().zip(deals.chunks_mut(columns)) {
            for (&(other, _), &column) in second.hands.iter().zip(&second.class_of) {
                row[column as usize] +=
                    (usize::from(!other.overlaps(class.cards)) * class.hands) as f64;
            }
        }

        let mut pairs = PairTable {
            columns,
            won: vec![0.0; deals.len()],
            deals,
            against_whole: Default::default(),
        };
        let is_complete = match self.source {
            Source::Runouts(runouts) => {
                pairs.fill_from_runouts(self.table, self.ranges, runouts, control)
            }
            Source::Engine(count) => pairs.fill_from_engine(*count, self.ranges, control),
        };
        if !is_complete {
            return Err(Error::interrupted());
        }
        pairs.against_whole = [0, 1].map(|seat| {
            pairs.faced(
                self.ranges,
                seat,
                &vec![1.0; self.ranges[1 - seat].classes.len()],
                control.backend,
            )
        });
        Ok(pairs)
    }
}

impl PairTable {
    fn fill_from_engine(
        &mut self,
        count: exact::Plan,
        ranges: &[ListedRange; 2],
        control: &Control,
    ) -> bool {
        let [rows, columns] = ranges.each_ref().map(ListedRange::positions);
        let class_of = |hand: CardSet| {
            columns
                .get(&hand)
                .map_or(CardSet::EMPTY, |&class| ranges[1].classes[class].cards)
        };
        let by_pair = Partition {
            draws: both_seats(),
            takes_hand_totals: false,
            key: &|drawn| CellKey::HandAndBoard(drawn[0], class_of(drawn[1])),
            rows: Rows::NONE,
        };
        let outcome = exact::run(count, Some(&by_pair), control, &mut |_| {});
        for (key, cell) in &outcome.tallies.cells {
            if let CellKey::HandAndBoard(first, second) = key
                && let (Some(row), Some(column)) = (rows.get(first), columns.get(second))
            {
                let place = row * self.columns + column;
                self.won[place] = self.deals[place] * cell.equity(0);
            }
        }
        outcome.complete
    }

    fn fill_from_runouts(
        &mut self,
        table: &Table,
        ranges: &[ListedRange; 2],
        runouts: &Runouts,
        control: &Control,
    ) -> bool {
        let [first, second] = ranges;
        let grader = Grader::new(
            table.game.rules(),
            runouts.live,
            [0, 1],
            [&first.hands, &second.hands],
        );
        let halves = if table.game.is_split() { 2 } else { 1 };
        let block_size = (LEVELS_PER_BLOCK / (halves * (first.hands.len() + second.hands.len())))
            .clamp(1, MAX_RUNOUTS_PER_BLOCK);
        let mut list = runouts.list();
        list.sort_by(|a, b| a.weight.total_cmp(&b.weight));

        let mut scratch = GraderScratch::default();
        let mut blocks = list
            .chunk_by(|a, b| a.weight == b.weight)
            .flat_map(|alike| alike.chunks(block_size));
        blocks.all(|block: &[Runout]| {
            let mut levels = [Vec::new(), Vec::new()];
            for runout in block {
                let level_count = grader.grade(
                    &runout.held(),
                    runout.left(runouts.live),
                    &mut scratch,
                    control.backend,
                );
                for half in 0..halves {
                    if half > 0 {
                        order_for_low_half(&mut scratch.grades, level_count);
                    }
                    for ((levels, grades), range) in
                        levels.iter_mut().zip(&scratch.grades).zip(ranges)
                    {
                        levels.extend(&grades.levels[..range.hands.len()]);
                        levels.resize(levels.len().next_multiple_of(WIDTH), DEAD);
                    }
                }
            }
            let per_point = block[0].weight / f64::from(POINTS_FOR_A_WIN) / halves as f64;
            self.add_block(ranges, &levels, per_point, control)
        })
    }

    /// `levels` has, for each seat, the levels of its hands in one order after another.
    fn add_block(
        &mut self,
        ranges: &[ListedRange; 2],
        levels: &[Vec<Level>; 2],
        per_point: f64,
        control: &Control,
    ) -> bool {
        let [first, second] = ranges;
        let [own_width, width] = ranges
            .each_ref()
            .map(|range| range.hands.len().next_multiple_of(WIDTH));
        let work = COMPARE_BATCH * (first.hands.len() * levels[1].len() / WIDTH) as f64;
        let chunks = Chunks::new(first.hands.len() as u64, work);
        let points_of_hands = |turn| {
            let hands = chunks.steps_of_turn(turn);
            let mut points = vec![0; (hands.end - hands.start) as usize * width];
            for (hand, points) in hands.clone().zip(points.chunks_mut(width)) {
                control.backend.run(AddPoints {
                    own: &levels[0][hand as usize..],
                    own_width,
                    others: &levels[1],
                    points,
                });
            }
            Some((hands, points))
        };
        control.in_order(chunks.count(), points_of_hands, |(hands, points)| {
            for (hand, points) in hands.zip(points.chunks(width)) {
                let (cards, _) = first.hands[hand as usize];
                let row = &mut self.won[first.class_of[hand as usize] as usize * self.columns..];
                for ((&(other, _), &column), &points) in
                    second.hands.iter().zip(&second.class_of).zip(points)
                {
                    row[column as usize] +=
                        per_point * f64::from(points * u16::from(!other.overlaps(cards)));
                }
            }
            ControlFlow::Continue(())
        })
    }
}

/// Adds one hand's points against each of the other hands, over a block of runouts.
struct AddPoints<'a> {
    /// Its own level comes first, and again after each `own_width`.
    own: &'a [Level],
    own_width: usize,
    others: &'a [Level],
    points: &'a mut [u16],
}

impl Kernel for AddPoints<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let (points, _) = self.points.as_chunks_mut::<WIDTH>();
        let (others, _) = self.others.as_chunks::<WIDTH>();
        for (&level, others) in self
            .own
            .iter()
            .step_by(self.own_width)
            .zip(others.chunks(points.len()))
        {
            // A dead hand's level goes round to 0 here, and is the greatest over there: no points either way.
            let above = level.wrapping_add(1);
            for (points, others) in points.iter_mut().zip(others) {
                let others = *others;
                *points = std::array::from_fn(|lane| {
                    points[lane]
                        .wrapping_add(above.saturating_sub(others[lane]).min(POINTS_FOR_A_WIN))
                });
            }
        }
    }
}

/// A sum for each row of a table with a weight for each column, or the other way round.
struct Product<'a> {
    table: &'a [f64],
    columns: usize,
    weights: &'a [f64],
    is_by_row: bool,
}

impl Kernel for Product<'_> {
    type Output = Vec<f64>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Vec<f64> {
        let rows = self.table.chunks(self.columns);
        if !self.is_by_row {
            let mut sums = vec![0.0; self.columns];
            for (row, &weight) in rows.zip(self.weights).filter(|&(_, &weight)| weight > 0.0) {
                for (sum, value) in sums.iter_mut().zip(row) {
                    *sum += weight * value;
                }
            }
            return sums;
        }

        let (weights, _) = self.weights.as_chunks::<SIDE_BY_SIDE>();
        let mut sums = Vec::with_capacity(rows.len());
        for row in rows {
            let mut parts = [0.0; SIDE_BY_SIDE];
            for (values, weights) in row.as_chunks::<SIDE_BY_SIDE>().0.iter().zip(weights) {
                for lane in 0..SIDE_BY_SIDE {
                    parts[lane] += values[lane] * weights[lane];
                }
            }
            sums.push(std::hint::black_box(parts).into_iter().sum());
        }
        sums
    }
}
