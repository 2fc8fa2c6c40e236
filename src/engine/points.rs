//! The points of an equity graph: one player's equity in each deal of the next street.

use std::ops::ControlFlow;

use super::exact::{self, Deals, Runouts};
use super::sampled::{Dealer, Sampler, Tuples};
use super::showdown::seat_work;
use super::solve::{BUDGET, Goal, Stop, chunked, enumerate, too_long, within_reach};
use super::table::{ByOwner, Owner, Setup, Table};
use super::tally::{CellKey, Partition, Tally};
use super::{Control, Z95};
use crate::cards::{CardSet, choose};
use crate::error::{Error, Result};
use crate::lanes::{RandomStream, WIDTH};

/// Trials behind a point that cannot be exact.
const INNER_TRIALS: u64 = 2304;
/// Points of an exact graph against ranges, which are all held in memory.
const MOST_CELLS: f64 = 2e6;

/// One deal: the hands that are known at this point, and the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    pub hands: Vec<CardSet>,
    pub board: CardSet,
    pub equity: f64,
}

/// How the points are spread.
#[derive(Clone, Debug)]
pub struct Distribution {
    pub exact: bool,
    pub points: u64,
    pub progress: f64,
    pub complete: bool,
    /// By whole percent of equity, rounded down: the weight, and the first point that was seen.
    pub bins: Vec<(f64, Option<Point>)>,
    weight: f64,
    weight_squares: f64,
    equity: f64,
    noise: f64,
}

impl Distribution {
    fn new(exact: bool) -> Self {
        let bins = vec![(0.0, None); 101];
        Self {
            exact,
            points: 0,
            progress: 0.0,
            complete: false,
            bins,
            weight: 0.0,
            weight_squares: 0.0,
            equity: 0.0,
            noise: 0.0,
        }
    }

    fn add(
        &mut self,
        tally: &Tally,
        seat: usize,
        weight: f64,
        deal: impl FnOnce() -> (Vec<CardSet>, CardSet),
    ) {
        let equity = tally.equity(seat);
        let bin = &mut self.bins[(100.0 * equity + 1e-9) as usize];
        bin.0 += weight;
        bin.1.get_or_insert_with(|| {
            let (hands, board) = deal();
            Point {
                hands,
                board,
                equity,
            }
        });
        self.points += 1;
        self.weight += weight;
        self.weight_squares += weight * weight;
        self.equity += weight * equity;
        self.noise += weight * tally.std_error(seat).powi(2);
    }

    fn merge(&mut self, other: Self) {
        for (bin, (weight, example)) in self.bins.iter_mut().zip(other.bins) {
            *bin = (bin.0 + weight, bin.1.take().or(example));
        }
        self.points += other.points;
        self.weight += other.weight;
        self.weight_squares += other.weight_squares;
        self.equity += other.equity;
        self.noise += other.noise;
    }

    fn share(&self, sum: f64) -> f64 {
        if self.weight > 0.0 {
            (sum / self.weight).min(1.0)
        } else {
            0.0
        }
    }

    pub fn mean(&self) -> f64 {
        self.share(self.equity)
    }

    /// For 0% to 100%, the share of deals with at least that equity.
    pub fn at_least(&self) -> Vec<f64> {
        let sums: Vec<f64> = (0..=100)
            .map(|percent| self.bins[percent..].iter().map(|bin| bin.0).sum())
            .collect();
        sums.iter()
            .map(|sum| {
                if sums[0] > 0.0 {
                    (sum / sums[0]).min(1.0)
                } else {
                    0.0
                }
            })
            .collect()
    }

    /// The largest standard error that a share can have.
    pub fn std_error(&self) -> f64 {
        if self.exact {
            0.0
        } else {
            0.5 * self.weight_squares.sqrt() / self.weight.max(f64::MIN_POSITIVE)
        }
    }

    /// The typical standard error of one point's equity.
    pub fn point_error(&self) -> f64 {
        self.share(self.noise).sqrt()
    }
}

/// Is told about the graph after each chunk of it.
type Watch<'a> = &'a mut (dyn FnMut(&Distribution) + Send);

/// A graph to be drawn.
pub struct GraphRun<'a> {
    pub table: Table,
    pub seat: usize,
    /// The board cards that the next street brings.
    pub next_cards: usize,
    /// Whether the others' hands stay unknown at each point.
    pub versus_range: bool,
    pub seed: u64,
    pub control: &'a Control,
}

impl GraphRun<'_> {
    pub fn run(mut self, goal: Goal, watch: Watch) -> Result<Distribution> {
        let next = self.table.add_next_cards(Owner::BOARD, self.next_cards);
        let others = (0..self.table.seats()).filter(|&seat| seat != self.seat);
        let mut known = vec![self.seat, self.table.board_draw(), next];
        if self.versus_range
            && others
                .clone()
                .any(|seat| self.table.hands(seat).count() > 1)
        {
            return self.versus_range(&known, goal, watch);
        }
        known.extend(others);
        self.versus_hand(self.table.setup(&known), goal, watch)
    }

    fn versus_hand(&self, setup: Setup, goal: Goal, watch: Watch) -> Result<Distribution> {
        let missing = setup.missing[Owner::BOARD.index()];
        let runouts = Runouts::of_cards(&setup, Owner::BOARD, missing);
        let batches = choose(setup.deck.len(), missing).div_ceil(WIDTH as u64) as f64;
        let point_work = 400.0 + batches * setup.seats as f64 * seat_work(setup.game);
        let add = |spread: &mut Distribution, drawn: &[CardSet], weight: f64| {
            let (mut held, mut tally) = (ByOwner::<CardSet>::default(), Tally::new(setup.seats));
            setup
                .draws
                .iter()
                .zip(drawn)
                .for_each(|(draw, &cards)| held[draw.owner.index()] |= cards);
            let left = setup.deck - held.into_iter().collect();
            runouts
                .play(self.control.backend, &held, left, usize::MAX)
                .for_each(|(counts, _)| tally.add(&counts, 1.0));
            spread.add(&tally, self.seat, weight, || {
                (held[..setup.seats].to_vec(), held[Owner::BOARD.index()])
            });
        };
        let draws: Vec<_> = setup.draws.iter().collect();
        let work = Deals::count(&setup, &draws, &[]) * point_work;
        match goal {
            Goal::Exact
                if work > 3e16
                    || draws
                        .iter()
                        .any(|draw| draw.hands.count() > crate::limits::LISTED_HANDS) =>
            {
                Err(too_long(work))
            }
            Goal::Sampled(stop) => self.sampled(
                &setup,
                stop,
                point_work,
                watch,
                |spread, drawn, weight, _| {
                    add(spread, drawn, weight);
                    Some(())
                },
            ),
            Goal::Auto(stop) if work > BUDGET / 4.0 => {
                self.versus_hand(setup.clone(), Goal::Sampled(stop), watch)
            }
            Goal::Auto(_) | Goal::Exact => {
                let deals = Deals::new(&setup, &draws, &[]);
                let (chunks, steps) = chunked(deals.steps(), work);
                Ok(self.gather(true, chunks, watch, |chunk| {
                    let mut spread = Distribution::new(true);
                    deals.visit(steps(chunk), |deal| {
                        add(&mut spread, &deal.drawn, deal.weight)
                    });
                    Some(spread)
                }))
            }
        }
    }

    fn versus_range(&self, known: &[usize], goal: Goal, watch: Watch) -> Result<Distribution> {
        let cells: f64 = known
            .iter()
            .map(|&draw| self.table.hands(draw).count() as f64)
            .product();
        let plan = || exact::plans(&self.table, known).into_iter().next();
        let (plan, stop) = match goal {
            Goal::Exact if cells > MOST_CELLS => {
                return Err(Error::input(
                    "an exact graph would have too many points; sample instead",
                ));
            }
            Goal::Exact => (Some(within_reach(plan())?), Stop::Trials(0)),
            Goal::Auto(stop) => (
                plan().filter(|plan| plan.work <= BUDGET && cells <= MOST_CELLS / 10.0),
                stop,
            ),
            Goal::Sampled(stop) => (None, stop),
        };
        if let Some(plan) = plan {
            let split = Partition {
                draws: known.to_vec(),
                key: &|drawn| CellKey::HandAndBoard(drawn[0], drawn[1] | drawn[2]),
            };
            // Cells are unfinished until the end, so there is only progress to show before then.
            let mut progress = |outcome: &super::Outcome| {
                watch(&Distribution {
                    progress: outcome.progress,
                    ..Distribution::new(true)
                })
            };
            let outcome = enumerate(plan, &self.table, Some(&split), self.control, &mut progress);
            let mut spread = Distribution {
                progress: outcome.progress,
                complete: outcome.complete,
                ..Distribution::new(true)
            };
            for (key, cell) in outcome.tallies.sorted_cells() {
                if let CellKey::HandAndBoard(hand, board) = key {
                    spread.add(cell, self.seat, cell.weight, || (vec![hand], board));
                }
            }
            return Ok(spread);
        }
        let setup = self.table.setup(known);
        let sampler = Sampler::new(setup.clone(), known.len(), 1 << 24, false, self.control)?;
        self.sampled(
            &setup,
            stop,
            INNER_TRIALS as f64 * sampler.work,
            watch,
            |spread, drawn, weight, stream| {
                let tallies = sampler.run(
                    stream,
                    INNER_TRIALS,
                    &drawn[..known.len()],
                    None,
                    self.control,
                )?;
                spread.add(&tallies.whole, self.seat, weight, || {
                    (vec![drawn[0]], drawn[1] | drawn[2])
                });
                Some(())
            },
        )
    }

    fn sampled(
        &self,
        setup: &Setup,
        stop: Stop,
        point_work: f64,
        watch: Watch,
        add: impl Fn(&mut Distribution, &[CardSet], f64, &mut RandomStream) -> Option<()> + Sync,
    ) -> Result<Distribution> {
        let points = match stop {
            Stop::Trials(points) => points,
            Stop::Precision(precision) => (0.5 * Z95 / precision).powi(2).ceil() as u64,
        };
        let dealer = Dealer::new(&setup.draws, points, &self.control.cancel)?;
        let (chunks, steps) = chunked(points, points as f64 * (point_work + dealer.work));
        Ok(self.gather(false, chunks, watch, |chunk| {
            let (mut spread, mut tuples, mut stream) = (
                Distribution::new(false),
                Tuples::default(),
                RandomStream::new(self.seed, chunk),
            );
            for _ in steps(chunk) {
                let (drawn, weights) = dealer.deal(
                    &mut tuples,
                    1,
                    &mut stream,
                    CardSet::EMPTY,
                    &self.control.cancel,
                )?;
                add(&mut spread, drawn, weights[0], &mut stream)?;
            }
            Some(spread)
        }))
    }

    fn gather(
        &self,
        exact: bool,
        chunks: u64,
        watch: Watch,
        work: impl Fn(u64) -> Option<Distribution> + Sync,
    ) -> Distribution {
        let (mut spread, mut merged) = (Distribution::new(exact), 0);
        spread.complete = self.control.in_order(chunks, work, |part| {
            merged += 1;
            spread.merge(part);
            spread.progress = merged as f64 / chunks as f64;
            watch(&spread);
            ControlFlow::Continue(())
        });
        spread
    }
}
