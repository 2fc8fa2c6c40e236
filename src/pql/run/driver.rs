//! A query's run: its chunks, and when it stops.
//!
//! A trial is a deal that the `where` keeps, so nobody knows beforehand how many deals a sample will
//! take. Its chunks are all of one size. The one that passes the wanted trials is played again from
//! its own seed, and cut at the last of them. So a seed gives one answer on any number of threads.

use std::ops::ControlFlow;

use super::answer::Answer;
use super::column::LaneSet;
use super::evaluator::Evaluator;
use super::plan::{Plan, QueryRun, expected_trials};
use super::showdowns_only::ShowdownsOnly;
use super::sums::Sums;
use super::work::Work;
use crate::engine::{
    Control, CountedDeals, DealBatch, Goal, Observe, SECOND, SampledDeals, Stop, Z95, solve,
};
use crate::error::{Error, Result};
use crate::lanes::{RandomStream, WIDTH};
use crate::{limits, text};

/// A sample gives up when its `where` keeps less than this share of the deals...
const RARE: f64 = 0.01;
/// ...and the dropped ones have taken this much work, or this much with none kept at all.
const MOST_WASTED_WORK: f64 = 10.0 * SECOND;
const MOST_WORK_FOR_NOTHING: f64 = 3.0 * SECOND;

type OnProgress<'a> = &'a mut (dyn FnMut(&Answer) + Send);

impl QueryRun {
    pub fn run(&self, on_progress: OnProgress) -> Result<Answer<'_>> {
        let mut answer = Answer {
            program: &self.program,
            game: self.table.game,
            sums: Sums::new(self.program.selectors.len()),
            is_exact: !matches!(self.plan, Plan::Sample(_)),
            progress: 0.0,
            complete: false,
            gave_up: false,
        };
        answer.complete = match &self.plan {
            Plan::Count { nanos } => self.count(*nanos, &mut answer, on_progress),
            Plan::Solve { stats, .. } => self.solve(stats, &mut answer, on_progress)?,
            Plan::Sample(stop) => self.sample(*stop, &mut answer, on_progress)?,
        };
        if has_too_many_rows(&answer.sums) {
            let most = text::grouped(limits::HISTOGRAM_ROWS as u64);
            return Err(Error::input(format!(
                "a histogram has at most {most} rows, and this has more values"
            )));
        }
        Ok(answer)
    }

    /// Says whether it came to its end.
    fn count(&self, nanos: f64, answer: &mut Answer, on_progress: OnProgress) -> bool {
        let deals = CountedDeals::new(&self.table, &self.program.wanted);
        let walk = deals.walk(nanos);
        let sum_chunk = |chunk| self.sums_of(u64::MAX, |observe| walk.deal_chunk(chunk, observe));

        let mut merged = 0;
        self.control.in_order(walk.chunks(), sum_chunk, |sums| {
            answer.sums.merge(sums);
            merged += 1;
            answer.progress = f64::from(merged) / walk.chunks() as f64;
            on_progress(answer);
            if has_too_many_rows(&answer.sums) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
    }

    /// Says whether it came to its end.
    fn solve(
        &self,
        stats: &ShowdownsOnly,
        answer: &mut Answer,
        on_progress: OnProgress,
    ) -> Result<bool> {
        let outcome = solve(
            &self.table,
            None,
            Goal::Exact,
            self.seed,
            &self.control,
            &mut |so_far| {
                answer.sums = stats.sums(&so_far.tallies.whole);
                answer.progress = so_far.progress;
                on_progress(answer);
            },
        )?;
        answer.sums = stats.sums(&outcome.tallies.whole);
        answer.progress = outcome.progress;
        Ok(outcome.complete)
    }

    /// Says whether it came to its end.
    fn sample(&self, stop: Stop, answer: &mut Answer, on_progress: OnProgress) -> Result<bool> {
        let expected = expected_trials(stop);
        let deals = SampledDeals::new(
            &self.table,
            &self.program.wanted,
            expected,
            &self.control.cancel,
        )?;
        let work_per_deal =
            |work: Work| deals.work() + work.for_sample(expected as f64) / expected as f64;
        let batch_work = WIDTH as f64 * work_per_deal(Work::of_all(self.context()));
        let batches = (Control::CHUNK_WORK / batch_work).ceil() as u64;
        let dropped_deal_work = work_per_deal(Work::of_filter(self.context()));

        let most_trials = match stop {
            Stop::Trials(trials) => trials,
            Stop::Precision(_) => limits::TRIALS,
        };
        let sum_chunk = |chunk, most_kept| {
            let stream = RandomStream::new(self.seed, chunk);
            self.sums_of(most_kept, |observe| {
                deals.deal(batches, stream, self.control.backend, observe)
            })
        };

        let numbered_chunk = |chunk| Some((chunk, sum_chunk(chunk, most_trials)?));
        let has_ended = self
            .control
            .in_order(u64::MAX, numbered_chunk, |(chunk, sums)| {
                let missing = most_trials - answer.trials();
                let sums = if sums.kept.deals > missing {
                    sum_chunk(chunk, missing)
                } else {
                    Some(sums)
                };
                let Some(sums) = sums else {
                    return ControlFlow::Break(());
                };
                answer.sums.merge(sums);

                let patience_used = patience_used(answer, dropped_deal_work);
                let towards_goal = self.sample_progress(stop, answer);
                answer.gave_up = patience_used >= 1.0 && towards_goal < 1.0;
                answer.progress = towards_goal.max(patience_used).min(1.0);
                on_progress(answer);

                let is_over = answer.progress >= 1.0 || has_too_many_rows(&answer.sums);
                if is_over {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
        Ok(has_ended && answer.progress >= 1.0)
    }

    fn sample_progress(&self, stop: Stop, answer: &Answer) -> f64 {
        match stop {
            Stop::Trials(trials) => answer.trials() as f64 / trials as f64,
            Stop::Precision(precision) => answer
                .sums
                .progress_to(precision / Z95, &self.program.selectors),
        }
    }

    /// The sums over the deals that `deal` shows, up to so many trials. It is `None` when cancelled.
    fn sums_of(&self, most_kept: u64, deal: impl FnOnce(Observe)) -> Option<Sums> {
        let selectors = &self.program.selectors;
        let mut evaluator = Evaluator::new(self.context());
        let mut sums = Sums::new(selectors.len());

        deal(&mut |batch: &DealBatch| {
            evaluator.start_batch();
            let mut dealt = LaneSet::first(batch.deals);
            let mut kept = match self.program.filter {
                Some(filter) => evaluator.where_true(filter, batch, dealt),
                None => dealt,
            };
            let missing = most_kept - sums.kept.deals;
            if missing <= kept.len() as u64 {
                dealt = kept.up_to_nth(missing as usize);
                kept = kept & dealt;
            }

            sums.dealt.add_lanes(&batch.weights, dealt);
            sums.kept.add_lanes(&batch.weights, kept);
            for (selector, sums) in selectors.iter().zip(&mut sums.selectors) {
                evaluator.evaluate(selector.node, batch, kept);
                sums.add(
                    selector,
                    evaluator.column(selector.node),
                    &batch.weights,
                    kept,
                );
            }

            let is_over = sums.kept.deals == most_kept || self.control.cancel.is_cancelled();
            if is_over {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });

        for (selector, sums) in selectors.iter().zip(&mut sums.selectors) {
            sums.histogram.close(selector.kind, &evaluator.strings);
        }
        (!self.control.cancel.is_cancelled()).then_some(sums)
    }
}

/// How near a sample is to giving up, where 1 is the point at which it does.
fn patience_used(answer: &Answer, dropped_deal_work: f64) -> f64 {
    if answer.trials() as f64 >= RARE * answer.deals() as f64 {
        return 0.0;
    }
    let patience = if answer.trials() == 0 {
        MOST_WORK_FOR_NOTHING
    } else {
        MOST_WASTED_WORK
    };
    (answer.deals() - answer.trials()) as f64 * dropped_deal_work / patience
}

fn has_too_many_rows(sums: &Sums) -> bool {
    sums.selectors
        .iter()
        .any(|sums| sums.histogram.weights().len() > limits::HISTOGRAM_ROWS)
}
