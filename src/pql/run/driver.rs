//! A query's run: its chunks, and when it stops.
//!
//! A trial is a deal that the `where` keeps, so nobody knows beforehand how many deals a sample will
//! take. Its chunks are all of one size. The one that passes the wanted trials is played again from
//! its own seed, and cut at the last of them. So a seed gives one answer on any number of threads.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

use super::answer::Answer;
use super::column::LaneSet;
use super::evaluator::Evaluator;
use super::plan::{QueryPlan, QueryRun, ShowdownsOnly};
use super::sums::{REPLICATES, SelectorSums, Sums, add_weights};
use super::work::Work;
use crate::engine::{
    Control, CountedDeals, DealBatch, EXACT_BUDGET, Errors, Goal, LARGEST_ERROR, Observe, SECOND,
    SampledDeals, Stop, Z95, solve,
};
use crate::error::{Error, Result};
use crate::findings::Aggregator;
use crate::lanes::{RandomStream, WIDTH};
use crate::{limits, text};

/// A `where` or a filter that keeps less than this share of the deals is rare...
const RARE: f64 = 0.01;
/// ...and a sample thinks again once the dropped ones have taken this much work, or this much with
/// none kept at all.
const MAX_WASTED_WORK: f64 = 10.0 * SECOND;
const MAX_WORK_FOR_NOTHING: f64 = 3.0 * SECOND;

/// A precision that a rare `where` would take longer than this to reach is refused.
const MAX_WORK_FOR_PRECISION: f64 = 600.0 * SECOND;

/// Where the equities inside the deals are sampled, the parts of a margin that are left for drawing
/// the deals, and for those equities. Their squares add up to 1.
const FOR_DEALS: f64 = 0.8;
const FOR_EQUITIES: f64 = 0.6;

/// Equities that are too rough get at least this many times the trials, and at most this many.
const MORE_EFFORT: RangeInclusive<f64> = 4.0..=64.0;

type OnQueryProgress<'a> = &'a mut (dyn FnMut(&Answer) + Send);

/// Why a sample ended.
enum SampleEnd {
    Finished,
    Cancelled,
    /// Its `where` keeps so few deals that this much estimated work would visit them all sooner.
    CountInstead(f64),
    /// The estimated work that its precision would take.
    TooLong(f64),
}

impl QueryRun {
    pub fn run(mut self, on_progress: OnQueryProgress) -> Result<Answer> {
        loop {
            let answer = self.run_once(on_progress)?;
            if has_too_many_rows(&answer.sums) {
                let most = text::grouped(limits::HISTOGRAM_ROWS as u64);
                return Err(Error::input(format!(
                    "a histogram has at most {most} rows, and this has more values"
                )));
            }
            let progress = self.progress_of_equities(&answer);
            if !answer.complete || progress >= 1.0 {
                return Ok(answer);
            }
            self.sharpen_equities(
                (2.0 / progress).clamp(*MORE_EFFORT.start(), *MORE_EFFORT.end()),
            )?;
        }
    }

    /// How near the equities inside the deals are to the precision that they need, from 0 to 1.
    fn progress_of_equities(&self, answer: &Answer) -> f64 {
        let Some(precision) = self
            .goal
            .precision()
            .filter(|_| answer.equity_error.is_some())
        else {
            return 1.0;
        };
        let sums = &answer.sums;
        let errors = sums.largest_errors(&self.program.selectors, |place, selector| {
            sums.inner_error(place, selector)
        });
        let allowed = if answer.is_counted { 1.0 } else { FOR_EQUITIES };
        precision.times(allowed).progress(Errors {
            samples: f64::INFINITY,
            ..errors
        })
    }

    fn blank_sums(&self) -> Sums {
        let replicates = if self.equity_error().is_some() {
            REPLICATES
        } else {
            0
        };
        Sums::new(self.program.selectors.len(), replicates)
    }

    fn run_once(&self, on_progress: OnQueryProgress) -> Result<Answer> {
        let blank = |is_counted| Answer {
            program: Arc::clone(&self.program),
            game: self.table.game,
            sums: self.blank_sums(),
            is_counted,
            equity_error: self.equity_error(),
            progress: 0.0,
            complete: false,
            gave_up: false,
        };
        let mut answer = blank(!matches!(self.plan, QueryPlan::Sample(_)));
        answer.complete = match &self.plan {
            QueryPlan::Count { nanos } => self.count(*nanos, &mut answer, on_progress),
            QueryPlan::Solve { stats, .. } => self.solve(stats, &mut answer, on_progress)?,
            QueryPlan::Sample(stop) => match self.sample(*stop, &mut answer, on_progress)? {
                SampleEnd::Finished => true,
                SampleEnd::Cancelled => false,
                SampleEnd::CountInstead(nanos) => {
                    answer = blank(true);
                    self.count(nanos, &mut answer, on_progress)
                }
                SampleEnd::TooLong(nanos) => {
                    return Err(Error::input(format!(
                        "the `where` held in {} of {}, so this precision would take about {}; put what you can of it in the `from`, or ask for a looser one",
                        text::grouped(answer.trials()),
                        text::counted(answer.deals(), "deal"),
                        text::duration(nanos / SECOND)
                    )));
                }
            },
        };
        Ok(answer)
    }

    /// Says whether it came to its end.
    fn count(&self, nanos: f64, answer: &mut Answer, on_progress: OnQueryProgress) -> bool {
        let deals = CountedDeals::new(&self.dealt_table, &self.wanted);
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
        on_progress: OnQueryProgress,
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

    fn sample(
        &self,
        stop: Stop,
        answer: &mut Answer,
        on_progress: OnQueryProgress,
    ) -> Result<SampleEnd> {
        let expected = stop.expected_trials(0);
        let deals = SampledDeals::new(
            &self.dealt_table,
            &self.wanted,
            expected,
            &self.control.cancel,
        )?;
        let work_per_deal =
            |work: Work| deals.work() + work.for_sample(expected as f64) / expected as f64;
        let batch_work = WIDTH as f64 * work_per_deal(Work::of_all(self.context()));
        let batches = (Control::CHUNK_WORK / batch_work).ceil() as u64;
        let dropped_deal_work = work_per_deal(Work::of_filter(self.context()));

        let max_trials = stop.max_trials();
        let counting_work = self
            .counting_work()
            .ok()
            .filter(|_| matches!(self.goal, Goal::Auto(_)));
        let sum_chunk = |chunk, max_kept| {
            let stream = RandomStream::new(self.seed, chunk);
            self.sums_of(max_kept, |observe| {
                deals.deal(batches, stream, self.control.backend, observe)
            })
        };

        let numbered_chunk = |chunk| Some((chunk, sum_chunk(chunk, max_trials)?));
        let mut end = SampleEnd::Cancelled;
        let mut deals_dealt = 0.0;
        self.control
            .in_order(u64::MAX, numbered_chunk, |(chunk, sums)| {
                let missing = max_trials - answer.trials();
                let sums = if sums.kept.samples > missing {
                    sum_chunk(chunk, missing)
                } else {
                    Some(sums)
                };
                let Some(sums) = sums else {
                    return ControlFlow::Break(());
                };
                answer.sums.merge(sums);

                deals_dealt += (batches * WIDTH as u64) as f64;
                answer.progress = self.sample_progress(stop, answer);

                let kept = answer.trials() as f64;
                let wasted_work = (deals_dealt - kept) * dropped_deal_work;
                let work_needed = wasted_work / answer.progress;
                let patience = if kept == 0.0 {
                    MAX_WORK_FOR_NOTHING
                } else {
                    MAX_WASTED_WORK
                };
                let is_out_of_patience = kept < RARE * deals_dealt && wasted_work > patience;
                end = match (counting_work, stop) {
                    _ if answer.progress >= 1.0 || has_too_many_rows(&answer.sums) => {
                        SampleEnd::Finished
                    }
                    (Some(nanos), _)
                        if wasted_work > EXACT_BUDGET / 10.0
                            && nanos < work_needed.min(MAX_WORK_FOR_PRECISION) =>
                    {
                        SampleEnd::CountInstead(nanos)
                    }
                    (_, Stop::Precision(_))
                        if is_out_of_patience
                            && kept > 0.0
                            && work_needed > MAX_WORK_FOR_PRECISION =>
                    {
                        SampleEnd::TooLong(work_needed)
                    }
                    _ if is_out_of_patience && (kept == 0.0 || matches!(stop, Stop::Trials(_))) => {
                        answer.gave_up = true;
                        SampleEnd::Finished
                    }
                    _ => {
                        on_progress(answer);
                        return ControlFlow::Continue(());
                    }
                };
                ControlFlow::Break(())
            });
        Ok(end)
    }

    fn sample_progress(&self, stop: Stop, answer: &Answer) -> f64 {
        match stop {
            Stop::Trials(trials) => answer.trials() as f64 / trials as f64,
            Stop::Precision(precision) => {
                let sums = &answer.sums;
                let allowed = if answer.equity_error.is_some() {
                    FOR_DEALS
                } else {
                    1.0
                };
                // An extreme has no error, so it takes as many deals as any share could.
                let unknown_error = LARGEST_ERROR / sums.kept.effective_samples().sqrt();
                let errors =
                    sums.largest_errors(&self.program.selectors, |place, selector| match selector
                        .aggregator
                    {
                        Aggregator::Min | Aggregator::Max => unknown_error,
                        _ => sums.sampling_error(place, selector).unwrap_or(0.0),
                    });
                // A value that never varied shows no error, so a run goes on until it would have met
                // anything that is not rarer than the margin.
                let by_deals = errors.samples * precision.headline / Z95;
                precision.times(allowed).progress(errors).min(by_deals)
            }
        }
    }

    /// The sums over the deals that `deal` shows, up to so many trials. It is `None` when cancelled.
    fn sums_of(&self, max_kept: u64, deal: impl FnOnce(Observe)) -> Option<Sums> {
        let selectors = &self.program.selectors;
        let mut evaluator = Evaluator::new(self.context());
        let mut sums = self.blank_sums();

        deal(&mut |batch: &DealBatch| {
            let weights = batch.filtered_weights(&self.table);
            let mut dealt = LaneSet::first(batch.deals);
            if self.table.has_filters() {
                dealt = dealt & LaneSet::where_true(&weights.map(|weight| (weight > 0.0).into()));
            }
            let kept_of = |evaluator: &mut Evaluator, dealt| match self.program.filter {
                Some(filter) => evaluator.where_true(filter, batch, dealt),
                None => dealt,
            };
            let add = |evaluator: &mut Evaluator, kept, all_sums: &mut [SelectorSums]| {
                for (selector, sums) in selectors.iter().zip(all_sums) {
                    evaluator.evaluate(selector.node, batch, kept);
                    sums.add(selector, evaluator.column(selector.node), &weights, kept);
                }
            };

            evaluator.start_batch();
            let mut kept = kept_of(&mut evaluator, dealt);
            let missing = max_kept - sums.kept.samples;
            if missing <= kept.len() as u64 {
                dealt = dealt & kept.up_to_nth(missing as usize);
                kept = kept & dealt;
            }
            add_weights(&mut sums.dealt, &weights, dealt);
            add_weights(&mut sums.kept, &weights, kept);
            add(&mut evaluator, kept, &mut sums.selectors);

            for (replicate, number) in sums.replicates.iter_mut().zip(0..) {
                evaluator.start_replicate(number);
                let kept = kept_of(&mut evaluator, dealt);
                add(&mut evaluator, kept, replicate);
            }

            let is_over = sums.kept.samples == max_kept || self.control.cancel.is_cancelled();
            if is_over {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });

        for (selector, sums) in sums
            .all_selectors()
            .flat_map(|all_sums| selectors.iter().zip(all_sums))
        {
            sums.histogram.close(selector.kind, &evaluator.strings);
        }
        (!self.control.cancel.is_cancelled()).then_some(sums)
    }
}

fn has_too_many_rows(sums: &Sums) -> bool {
    sums.selectors
        .iter()
        .any(|sums| sums.histogram.weights().len() > limits::HISTOGRAM_ROWS)
}
