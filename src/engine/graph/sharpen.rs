//! Sampling a graph's points until the noise of their equities no longer blurs the curve.
//!
//! Noise matters only where the curve bends sharply. So every point gets a few trials, and then in
//! each round those near a blurred percent get as many again as they have had. Points that differ
//! only in suits that do not matter share their trials, which spares most of the work for a narrow range.

use std::ops::ControlFlow;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::distribution::{Distribution, PointEquity};
use super::run::GraphRun;
use super::view::PointView;
use crate::cards::{CardSet, SuitMap};
use crate::engine::control::{Chunks, Control};
use crate::engine::cost;
use crate::engine::estimate::{Moments, Z95};
use crate::engine::goal::{FIRM_SAMPLES, Precision};
use crate::engine::sampled::{DealQueue, Dealer, Sampler};
use crate::engine::setup::Setup;
use crate::engine::solve::OnProgress;
use crate::engine::tally::Tally;
use crate::error::Result;
use crate::lanes::RandomStream;

/// The parts of a margin that are left for drawing the points, and for their blur. Their squares
/// add up to 1.
const FOR_SAMPLING: f64 = 0.8;
const FOR_BLUR: f64 = 0.6;

/// The trials that a point starts with, for each time that it was drawn...
const FIRST_TRIALS: u64 = 512;
/// ...up to so many times.
const MAX_FIRST_REPEATS: u64 = 64;
/// A point may be on the wrong side of a percent that is within this many of its standard errors.
const REACH: f64 = 2.5;

/// A curve can have several steps near one percent, so a point that is one over this of the blur
/// that is allowed has to be sure of its side.
const MANY_STEPS: f64 = 4.0;

/// The work after which a curve at the default precision is left as it is, with its wider margin.
/// A curve can be as steep as a wall, and then no number of trials tells its height at a percent.
const MAX_WORK: f64 = 4.0 * cost::SECOND;

/// The points that are tried first, to choose the size of group.
const PILOT_POINTS: usize = 16;
/// The chunks between two reports, each of which goes through all the points.
const CHUNKS_PER_REPORT: u64 = 20;

/// One point, with those that the table's symmetries turn it into.
struct SharedPoint {
    /// A hand for each of the view's draws.
    given: Vec<CardSet>,
    times_drawn: u64,
    /// Its share of the curve.
    share: f64,
    /// `None` until it is played, and for good if the filters keep next to nothing after it.
    tally: Option<Tally>,
}

struct Drawn {
    point: usize,
    weight: f64,
}

/// Which point is to get how many more trials.
struct Task {
    point: usize,
    trials: u64,
}

pub struct Sharpening<'a> {
    run: &'a GraphRun<'a>,
    view: &'a PointView,
    margin: f64,
    points: Vec<SharedPoint>,
    drawn: Vec<Drawn>,
    chunks_done: u64,
}

impl<'a> Sharpening<'a> {
    /// The number of points that a curve with this margin takes.
    pub fn points_for(margin: f64) -> f64 {
        Precision::trials_for(FOR_SAMPLING * margin).max(FIRM_SAMPLES)
    }

    /// Draws the points.
    pub fn new(run: &'a GraphRun, view: &'a PointView, setup: &Setup, margin: f64) -> Result<Self> {
        let wanted = Self::points_for(margin);
        let cancel = &run.control.cancel;
        let dealer = Dealer::new(setup, 0, wanted as u64, cancel)?;
        let symmetries = run.table.symmetries();
        let mut queue = DealQueue::default();
        let mut stream = RandomStream::new(run.seed, 0);

        let mut classes: IndexSet<Vec<CardSet>, FxBuildHasher> = IndexSet::default();
        let (mut points, mut drawn) = (Vec::new(), Vec::new());
        let mut weights = Moments::default();
        while weights.effective_samples() < wanted
            && let Some(deal) = dealer.deal(&mut queue, 1, &mut stream, &[], cancel)
        {
            let given = &deal.hands[..view.draws.len()];
            let renamed =
                |map: &SuitMap| Vec::from_iter(given.iter().map(|&cards| map.apply(cards)));
            let (point, is_new) =
                classes.insert_full(symmetries.iter().map(renamed).max().unwrap_or_default());
            if is_new {
                points.push(SharedPoint {
                    given: given.to_vec(),
                    times_drawn: 0,
                    share: 0.0,
                    tally: None,
                });
            }
            let weight = deal.corrections[0];
            points[point].times_drawn += 1;
            points[point].share += weight;
            weights.add_weighted(0.0, weight);
            drawn.push(Drawn { point, weight });
        }
        points
            .iter_mut()
            .for_each(|point| point.share /= weights.weight);
        Ok(Self {
            run,
            view,
            margin,
            points,
            drawn,
            chunks_done: 1,
        })
    }

    /// Plays rounds until the curve is sharp, or has had its `share` of the work that a graph may take.
    pub fn play(
        mut self,
        mut sampler: Sampler,
        share: f64,
        on_progress: OnProgress<Distribution>,
    ) -> Distribution {
        let pilots = self.points.iter().take(PILOT_POINTS);
        sampler.calibrate_beside(pilots.map(|point| &point.given[..]), self.run.control);
        // Few points are near a mark, so it pays to start lower.
        let first_trials = if self.run.is_only_for_marks {
            FIRST_TRIALS / 4
        } else {
            FIRST_TRIALS
        };
        let first_trials = first_trials.next_multiple_of(sampler.batch_trials());
        let first_task = |(point, shared): (usize, &SharedPoint)| Task {
            point,
            trials: first_trials * shared.times_drawn.min(MAX_FIRST_REPEATS),
        };
        let mut tasks: Vec<Task> = self.points.iter().enumerate().map(first_task).collect();

        // A finer margin takes more points by its square, and each of them more trials.
        let allowed = share * MAX_WORK * (Precision::DEFAULT.rows / self.margin).powi(3).max(1.0);
        let work_of = |tasks: &[Task]| {
            tasks.iter().map(|task| task.trials).sum::<u64>() as f64 * sampler.work
        };
        let mut spent = 0.0;
        loop {
            let work = work_of(&tasks);
            let progress = |done: f64| ((spent + done * work) / allowed.max(spent + work)).sqrt();
            let is_whole = self.play_round(&sampler, &tasks, work, &mut |mut curve, done| {
                curve.progress = progress(done);
                on_progress(&curve);
            });
            let mut curve = self.curve();
            curve.progress = progress(1.0);
            spent += work;
            if !is_whole {
                return curve;
            }
            tasks = self.next_tasks(&curve);
            if tasks.is_empty() || spent + work_of(&tasks) > allowed {
                (curve.progress, curve.complete) = (1.0, true);
                return curve;
            }
        }
    }

    /// Twice the trials for each point that is near a blurred percent. A point that is so much of the
    /// curve that it could blur it alone is judged by every percent.
    fn next_tasks(&self, curve: &Distribution) -> Vec<Task> {
        let allowed = FOR_BLUR * self.margin / Z95;
        let blur: Vec<f64> = curve.blur_by_percent().collect();
        let task = |(point, shared): (usize, &SharedPoint)| {
            let tally = shared.tally.as_ref()?;
            let mut near = PointEquity::of(tally, self.run.seat).percents_within(REACH);
            let is_blurred = near.any(|percent| {
                let matters = !self.run.is_only_for_marks || curve.is_near_a_mark(percent);
                matters && blur[percent].max(MANY_STEPS * shared.share) > allowed
            });
            is_blurred.then_some(Task {
                point,
                trials: tally.deals,
            })
        };
        self.points.iter().enumerate().filter_map(task).collect()
    }

    /// Gives whether it got to the end. `on_progress` gets the curve, and the share of the round that is done.
    fn play_round(
        &mut self,
        sampler: &Sampler,
        tasks: &[Task],
        work: f64,
        on_progress: &mut (dyn FnMut(Distribution, f64) + Send),
    ) -> bool {
        let (control, seed): (&Control, u64) = (self.run.control, self.run.seed);
        let given: Vec<Vec<CardSet>> = tasks
            .iter()
            .map(|task| self.points[task.point].given.clone())
            .collect();
        let chunks = Chunks::new(tasks.len() as u64, work);
        let first_chunk = self.chunks_done;
        self.chunks_done += chunks.count();

        let play_chunk = |turn: u64| {
            let mut stream = RandomStream::new(seed, first_chunk + turn);
            let play = |task: u64| {
                let task = task as usize;
                let played =
                    sampler.run(&mut stream, tasks[task].trials, &given[task], None, control)?;
                Some((tasks[task].point, played.whole))
            };
            let played: Vec<(usize, Tally)> = chunks.steps_of_turn(turn).filter_map(play).collect();
            (!control.cancel.is_cancelled()).then_some(played)
        };
        let mut merged = 0;
        control.in_order(chunks.count(), play_chunk, |played| {
            for (point, more) in played {
                let tally = &mut self.points[point].tally;
                tally
                    .get_or_insert_with(|| Tally::new(more.seats.len()))
                    .merge(&more);
            }
            if merged % CHUNKS_PER_REPORT == 0 {
                on_progress(self.curve(), merged as f64 / chunks.count() as f64);
            }
            merged += 1;
            ControlFlow::Continue(())
        })
    }

    fn curve(&self) -> Distribution {
        let mut curve = Distribution::sampled(self.run.marks);
        for &Drawn { point, weight } in &self.drawn {
            if let SharedPoint {
                given,
                tally: Some(tally),
                ..
            } = &self.points[point]
            {
                curve.add(PointEquity::of(tally, self.run.seat), weight, || {
                    self.view.cards(given)
                });
            }
        }
        curve
    }
}
