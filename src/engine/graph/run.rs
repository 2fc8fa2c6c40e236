//! Finding a graph's points and each one's equity.
//!
//! When every hand is known at a point, its equity is counted over the cards still to come. The
//! points themselves are all visited, or else sampled.
//!
//! When the other hands stay ranges, a point's equity is a run of its own. An exact method gives
//! them all in one pass, as the cells of a partition. Otherwise both the points and their equities
//! are sampled. Stud always goes this way, as each player has cards of their own to come.

use std::ops::ControlFlow;

use super::distribution::{Distribution, PointCards, PointEquity};
use super::sharpen::Sharpening;
use super::view::{Lookahead, PointView};
use crate::cards::CardSet;
use crate::engine::cells::{CellKey, Partition};
use crate::engine::control::{Chunks, Control};

use crate::engine::exact::{Digits, Odometer, Plan};
use crate::engine::goal::{Goal, Stop};
use crate::engine::known::KnownHands;
use crate::engine::sampled::{DealQueue, Dealer, Sampler, SamplerUse};
use crate::engine::setup::Setup;
use crate::engine::solve::{OnProgress, Outcome};
use crate::engine::table::{DrawId, Owner, Table};
use crate::engine::{Precision, Rows, cost, exact};
use crate::error::{Error, Result};
use crate::lanes::RandomStream;
use crate::limits;

/// Nanoseconds to set up a point and to add it to its bin.
const START_POINT: f64 = 400.0;
/// The most work for which every point of known hands is visited unasked.
const KNOWN_HANDS_BUDGET: f64 = cost::EXACT_BUDGET / 4.0;
const TURN_AND_RIVER: usize = 2;
/// About a year.
const MAX_WORK: f64 = 3e16;

/// Without hand totals, each point of an exact graph against ranges is a cell. This many are allowed...
const MAX_CELLS: f64 = 2e6;
/// ...and this many are chosen unasked.
const MAX_CELLS_UNASKED: f64 = MAX_CELLS / 10.0;

/// Trials behind a point that is not exact: whole batches, for an error of about one percent.
const TRIALS_PER_POINT: u64 = 2304;
/// More points than this are not kept in memory to be given more trials.
const MAX_KEPT_POINTS: f64 = 250_000.0;

/// A sampler for the points is prepared as for a long run, since it serves thousands of them.
const EXPECTED_TRIALS: u64 = 1 << 24;

/// The points of a preview, which give its curve to within a few percent.
const PREVIEW_POINTS: u64 = 400;

/// A graph to be drawn.
pub struct GraphRun<'a> {
    pub table: Table,
    pub seat: usize,
    pub lookahead: Lookahead,
    /// Equities at which the curve is to be read, besides the whole percents.
    pub marks: &'a [f64],
    /// Whether the rest of the curve may stay blurred.
    pub is_only_for_marks: bool,
    /// Whether the others' hands stay unknown at each point.
    pub versus_range: bool,
    /// Whether a long count against ranges is to show a sampled preview until it ends.
    pub wants_preview: bool,
    pub seed: u64,
    pub control: &'a Control,
}

/// Adds a sampled deal to a distribution as a point, or gives `None` when cancelled.
type AddPoint<'a> =
    &'a (dyn Fn(&mut Distribution, SampledPoint, &mut RandomStream) -> Option<()> + Sync);

/// How many chunks a run has.
#[derive(Clone, Copy)]
enum RunLength {
    Chunks(u64),
    Until(Precision),
}

struct SampledPoint<'a> {
    /// A hand for each of the setup's draws.
    drawn: &'a [CardSet],
    weight: f64,
}

impl GraphRun<'_> {
    pub fn run(
        mut self,
        goal: Goal,
        on_progress: OnProgress<Distribution>,
    ) -> Result<Distribution> {
        let view = PointView::new(
            &mut self.table,
            self.seat,
            self.lookahead,
            self.versus_range,
        );
        let other_seats = (0..self.table.seats()).filter(|&seat| seat != self.seat);
        let others: Vec<DrawId> = other_seats.map(DrawId::of_seat).collect();

        let faces_a_range = others
            .iter()
            .any(|&other| self.table.hands(other).count() > 1);
        let mut known = view.draws.clone();
        known.extend(others.iter().filter(|other| !view.draws.contains(other)));
        let setup = Setup::new(&self.table, &known);

        let has_later_filters = setup.kept_draws > known.len();
        // Counting a million boards for each point would take minutes, even against one known hand.
        let is_before_flop = setup.missing[Owner::BOARD] > TURN_AND_RIVER;
        if (self.versus_range && (faces_a_range || is_before_flop))
            || self.table.game.is_stud()
            || has_later_filters
        {
            return self.against_ranges(&view, goal, on_progress);
        }
        self.against_known_hands(&setup, goal, on_progress)
    }

    fn against_known_hands(
        &self,
        setup: &Setup,
        goal: Goal,
        on_progress: OnProgress<Distribution>,
    ) -> Result<Distribution> {
        let cards_to_come = setup.missing[Owner::BOARD];
        let contest_work =
            KnownHands::work(setup.game, setup.seats, setup.deck.len(), cards_to_come);
        let point_work = START_POINT + setup.prizes.contest_count() as f64 * contest_work;

        let digits = Digits::of_draws(setup);
        let work = digits.steps(setup) * point_work;
        let is_listable = setup
            .draws
            .iter()
            .all(|draw| draw.hands.count() <= limits::LISTED_HANDS);
        let sample_until = match goal {
            Goal::Exact if work > MAX_WORK || !is_listable => return Err(cost::too_long(work)),
            Goal::Auto(stop)
                if work > KNOWN_HANDS_BUDGET.max(points_of(stop) as f64 * point_work) =>
            {
                Some(stop)
            }
            Goal::Sampled(stop) => Some(stop),
            Goal::Exact | Goal::Auto(_) => None,
        };

        if let Some(stop) = sample_until {
            return self.sample_points(
                setup,
                stop,
                point_work,
                on_progress,
                &|distribution, point, _| {
                    self.add_known_hands(distribution, setup, point.drawn, point.weight);
                    Some(())
                },
            );
        }

        let odometer = Odometer::new(setup, &digits);
        let chunks = Chunks::new(odometer.steps(), work);
        Ok(self.gather(
            Distribution::exact(self.marks),
            RunLength::Chunks(chunks.count()),
            on_progress,
            &|turn| {
                let mut part = Distribution::exact(self.marks);
                odometer.visit(chunks.steps_of_turn(turn), |deal| {
                    let weight = deal.weight * setup.filter_factor(&deal.drawn);
                    if weight > 0.0 {
                        self.add_known_hands(&mut part, setup, &deal.drawn, weight);
                    }
                });
                Some(part)
            },
        ))
    }

    /// Counts the equity of a deal in which every seat's hand is drawn, and adds it as a point.
    fn add_known_hands(
        &self,
        distribution: &mut Distribution,
        setup: &Setup,

        drawn: &[CardSet],
        weight: f64,
    ) {
        let dealt = setup.after_drawing(drawn);
        let all = KnownHands::in_deal(setup, &dealt);
        let prizes = &setup.prizes;
        let mut equity = 0.0;
        for contest in prizes
            .contests()
            .filter(|&contest| prizes.can_win(contest, self.seat))
        {
            let rivals =
                (0..setup.seats).filter(|&seat| seat != self.seat && prizes.can_win(contest, seat));
            let hands: Vec<CardSet> = [self.seat]
                .into_iter()
                .chain(rivals)
                .map(|seat| all.hands[seat])
                .collect();
            let known = KnownHands {
                hands: &hands,
                board: dealt.held[Owner::BOARDS[contest.board]],
                ..all
            };
            equity += prizes.fraction(contest) * known.tally(self.control.backend).equity(0);
        }
        distribution.add(PointEquity::exact(equity), weight, || PointCards {
            hands: all.hands.to_vec(),
            board: all.board,
            new_on_second_board: dealt.held[Owner::SECOND_BOARD] - self.table.second_board(),
        });
    }

    fn against_ranges(
        &self,
        view: &PointView,
        goal: Goal,
        on_progress: OnProgress<Distribution>,
    ) -> Result<Distribution> {
        let cells: f64 = view
            .draws
            .iter()
            .map(|&draw| self.table.hands(draw).count() as f64)
            .product();
        let fits = |plan: &Plan, max_cells: f64| {
            view.has_keys() && (plan.has_hand_totals || cells <= max_cells)
        };

        let stop = match goal {
            Goal::Exact => {
                let plan = exact::feasible_plan(&self.table, &view.draws)?;
                if !fits(&plan, MAX_CELLS) {
                    return Err(Error::input(
                        "an exact graph would have too many points; sample instead",
                    ));
                }
                return Ok(self.count_against_ranges(plan, view, on_progress));
            }
            Goal::Auto(stop) => {
                match exact::plan_within(&self.table, &view.draws, |plan| plan.budget) {
                    Some(plan) if fits(&plan, MAX_CELLS_UNASKED) => {
                        return Ok(self.count_against_ranges(plan, view, on_progress));
                    }
                    _ => stop,
                }
            }
            Goal::Sampled(stop) => stop,
        };
        self.sample_against_ranges(view, stop, on_progress)
    }

    fn count_against_ranges(
        &self,
        plan: Plan,
        view: &PointView,
        on_progress: OnProgress<Distribution>,
    ) -> Distribution {
        let partition = Partition {
            draws: view.draws.clone(),
            takes_hand_totals: true,
            key: &|drawn| view.key(drawn),
            rows: Rows::NONE,
        };

        // No point is finished until the end, so before then there is only a preview to show.
        let mut preview = self.preview(&plan, view);
        preview.planned_seconds = plan.work / cost::SECOND;
        on_progress(&preview);
        let outcome = exact::run(
            plan,
            Some(&partition),
            self.control,
            &mut |outcome: &Outcome| {
                preview.progress = outcome.progress;
                on_progress(&preview);
            },
        );

        if !outcome.complete {
            return preview;
        }

        let mut distribution = Distribution::exact(self.marks);
        distribution.complete = true;
        for (key, cell) in outcome.tallies.sorted_cells() {
            if let CellKey::HandAndBoard(own, second) = key {
                distribution.add(PointEquity::of(cell, self.seat), cell.weight, || {
                    view.cards_of_key(own, second)
                });
            }
        }
        if let Some(hand_totals) = &outcome.hand_totals {
            hand_totals.for_each_row(self.table.seats(), |drawn, row| {
                distribution.add(PointEquity::of(row, self.seat), row.weight, || {
                    view.cards(drawn)
                });
            });
        }
        distribution
    }

    /// A few sampled points if they are wanted and the count is long, and otherwise none.
    fn preview(&self, plan: &Plan, view: &PointView) -> Distribution {
        if self.wants_preview
            && plan.work > cost::WORTH_A_PREVIEW
            && let Ok(mut sampled) =
                self.sample_against_ranges(view, Stop::Trials(PREVIEW_POINTS), &mut |_| {})
        {
            sampled.is_preview = true;
            sampled.complete = false;
            sampled.progress = 0.0;
            return sampled;
        }
        Distribution::exact(self.marks)
    }

    /// A point is taken from a whole deal, so that it comes as often as the other ranges allow.
    /// Their hands are then forgotten, and dealt again for each of the point's trials.
    fn sample_against_ranges(
        &self,
        view: &PointView,
        stop: Stop,
        on_progress: OnProgress<Distribution>,
    ) -> Result<Distribution> {
        let setup = Setup::new(&self.table, &view.draws);
        let usage = SamplerUse {
            expected_trials: EXPECTED_TRIALS,
            given_draws: view.draws.len(),
            is_partitioned: false,
        };
        let sampler = Sampler::new(setup.clone(), usage, self.control)?;
        let margin = Goal::Sampled(stop)
            .precision()
            .map(|precision| precision.rows);
        let (points, trials) = match margin {
            None => (stop.max_trials(), TRIALS_PER_POINT),
            Some(margin) if Sharpening::points_for(margin) <= MAX_KEPT_POINTS => {
                // A graph of the equity now has a curve for every seat.
                let curves = if self.lookahead == Lookahead::Now {
                    self.table.seats()
                } else {
                    1
                };
                let points = Sharpening::new(self, view, &setup, margin)?;
                return Ok(points.play(sampler, 1.0 / curves as f64, on_progress));
            }
            // The blur goes with one over the trials.
            Some(margin) => (
                Sharpening::points_for(margin) as u64,
                TRIALS_PER_POINT * (4.0 * Precision::DEFAULT.rows / margin) as u64,
            ),
        };

        let add_point: AddPoint = &|distribution, point, stream| {
            let given = &point.drawn[..view.draws.len()];
            match sampler.run(stream, trials, given, None, self.control) {
                Some(tallies) => distribution.add(
                    PointEquity::of(&tallies.whole, self.seat),
                    point.weight,
                    || view.cards(given),
                ),
                None if self.control.cancel.is_cancelled() => return None,
                // The filters keep next to nothing after this point, so it hardly ever comes up.
                None => {}
            }
            Some(())
        };
        self.sample_points(
            &setup,
            Stop::Trials(points),
            trials as f64 * sampler.work,
            on_progress,
            add_point,
        )
    }

    fn sample_points(
        &self,
        setup: &Setup,
        stop: Stop,
        point_work: f64,
        on_progress: OnProgress<Distribution>,
        add_point: AddPoint,
    ) -> Result<Distribution> {
        let points = points_of(stop);
        let cancel = &self.control.cancel;
        let dealer = Dealer::new(setup, 0, points, cancel)?;
        let chunks = Chunks::new(points, points as f64 * (point_work + dealer.work_per_deal));

        let extent = match stop {
            Stop::Trials(_) => RunLength::Chunks(chunks.count()),
            Stop::Precision(precision) => RunLength::Until(precision),
        };
        Ok(self.gather(
            Distribution::sampled(self.marks),
            extent,
            on_progress,
            &|turn| {
                let mut part = Distribution::sampled(self.marks);
                let mut queue = DealQueue::default();
                let mut stream = RandomStream::new(self.seed, turn);
                for _ in chunks.steps_of_turn(turn) {
                    let deal = dealer.deal(&mut queue, 1, &mut stream, &[], cancel)?;
                    let point = SampledPoint {
                        drawn: &deal.hands,
                        weight: deal.corrections[0],
                    };
                    add_point(&mut part, point, &mut stream)?;
                }
                Some(part)
            },
        ))
    }

    /// Runs the chunks on the threads, and merges their parts into `whole`.
    fn gather(
        &self,
        mut whole: Distribution,
        extent: RunLength,
        on_progress: OnProgress<Distribution>,
        find_part: &(dyn Fn(u64) -> Option<Distribution> + Sync),
    ) -> Distribution {
        let mut merged = 0;
        let max_chunks = match extent {
            RunLength::Chunks(count) => count,
            RunLength::Until(_) => u64::MAX,
        };
        whole.complete = self.control.in_order(max_chunks, find_part, |part| {
            merged += 1;
            whole.merge(part);
            whole.progress = match extent {
                RunLength::Chunks(count) => merged as f64 / count as f64,
                RunLength::Until(precision) => precision.progress(whole.sampling_errors()),
            };
            on_progress(&whole);
            if whole.progress >= 1.0 {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        whole
    }
}

fn points_of(stop: Stop) -> u64 {
    match stop {
        Stop::Trials(points) => points,
        Stop::Precision(precision) => Precision::trials_for(precision.rows) as u64,
    }
}
