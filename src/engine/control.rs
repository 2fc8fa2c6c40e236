//! Running numbered chunks of work on many threads, with their results merged in order.
//!
//! Threads take chunks as they come free, so chunk 2 may finish before chunk 1. It then waits
//! until chunk 1 has been merged. Sums are therefore made in the same order on any number of
//! threads, and a rule that stops the run early stops it after the same chunk.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, PoisonError};

use crate::error::Result;
use crate::lanes::Backend;

/// A switch that stops a run from any thread. Clones share the switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is off.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the run to stop. It then returns what it has so far.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether a stop was asked for.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }

    /// The switch itself, for a signal handler to set.
    #[cfg(feature = "cli")]
    pub(crate) fn flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.0)
    }
}

/// How a run uses the machine. None of it changes a result.
#[derive(Clone, Debug)]
pub struct Control {
    pub cancel: Cancel,
    pub threads: usize,
    pub backend: Backend,
}

impl Control {
    /// The work that a chunk aims at, in nanoseconds: small enough to cancel within a frame.
    pub const CHUNK_WORK: f64 = 1.5e6;

    /// [`Self::in_order`], where merging can fail. The first error ends the run.
    pub fn try_in_order<T: Send>(
        &self,
        chunks: u64,
        work: impl Fn(u64) -> Option<T> + Sync,
        mut merge: impl FnMut(T) -> Result<ControlFlow<()>> + Send,
    ) -> Result<bool> {
        let mut failure = None;
        let is_complete = self.in_order(chunks, work, |chunk| {
            merge(chunk).unwrap_or_else(|error| {
                failure = Some(error);
                ControlFlow::Break(())
            })
        });
        failure.map_or(Ok(is_complete), Err)
    }

    /// Merges chunks 0, 1, 2... until `merge` breaks or all are done. Returns whether it got that
    /// far, which it does unless it is cancelled. `work` gives `None` when it was cancelled midway.
    pub fn in_order<T: Send>(
        &self,
        chunks: u64,
        work: impl Fn(u64) -> Option<T> + Sync,
        mut merge: impl FnMut(T) -> ControlFlow<()> + Send,
    ) -> bool {
        let queue = Mutex::new(MergeQueue::new(&mut merge));
        let next_chunk = AtomicU64::new(0);

        let worker = || {
            while !self.cancel.is_cancelled() {
                let chunk = next_chunk.fetch_add(1, Relaxed);
                if chunk >= chunks {
                    return;
                }
                let Some(result) = work(chunk) else { return };

                let mut queue = queue.lock().unwrap_or_else(PoisonError::into_inner);
                queue.hand_in(chunk, result);
                if queue.is_satisfied {
                    return;
                }
            }
        };
        run_on_threads(chunks.min(self.threads as u64), &worker);

        let queue = queue.into_inner().unwrap_or_else(PoisonError::into_inner);
        queue.is_satisfied || queue.merged == chunks
    }
}

/// Runs the worker on this thread and on `threads - 1` others, and waits for them all.
fn run_on_threads(threads: u64, worker: &(dyn Fn() + Sync)) {
    // A small job never starts the thread pool.
    if threads <= 1 {
        return worker();
    }
    rayon::in_place_scope(|scope| {
        for _ in 1..threads {
            scope.spawn(|_| worker());
        }
        worker();
    });
}

/// Finished chunks that wait for their turn to be merged.
struct MergeQueue<'a, T> {
    /// By the number of the chunk.
    waiting: BTreeMap<u64, T>,
    /// How many chunks have been merged, which is also the number of the one that is due.
    merged: u64,
    /// Whether `merge` has said that it needs no more.
    is_satisfied: bool,
    merge: &'a mut (dyn FnMut(T) -> ControlFlow<()> + Send),
}

impl<'a, T> MergeQueue<'a, T> {
    fn new(merge: &'a mut (dyn FnMut(T) -> ControlFlow<()> + Send)) -> Self {
        Self {
            waiting: BTreeMap::new(),
            merged: 0,
            is_satisfied: false,
            merge,
        }
    }

    /// Takes a finished chunk, and merges all that are now due.
    fn hand_in(&mut self, chunk: u64, result: T) {
        self.waiting.insert(chunk, result);
        while !self.is_satisfied
            && let Some(due) = self.waiting.remove(&self.merged)
        {
            self.merged += 1;
            self.is_satisfied = (self.merge)(due).is_break();
        }
    }
}

/// The smaller part of the golden section. Its multiples spread most evenly round a circle.
const GOLDEN_SECTION: f64 = 0.382;

/// Steps, cut into chunks of about [`Control::CHUNK_WORK`].
///
/// Neighbouring steps often need the same shared values, and two threads that ran them at once
/// would wait for each other. So each turn jumps ahead by a stride that has no factor in common
/// with the number of chunks, which reaches every chunk once. Ten chunks have a stride of 3, and
/// are visited in the order 0, 3, 6, 9, 2, 5, 8, 1, 4, 7.
pub struct Chunks {
    steps: u64,
    count: u64,
    stride: u64,
}

impl Chunks {
    /// `work` is the estimated nanoseconds of all the steps together.
    pub fn new(steps: u64, work: f64) -> Self {
        let count = ((work / Control::CHUNK_WORK) as u64).clamp(1, steps.max(1));
        let mut stride = (count as f64 * GOLDEN_SECTION) as u64;
        while gcd(stride, count) != 1 {
            stride += 1;
        }
        Self {
            steps,
            count,
            stride,
        }
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// The steps of the chunk that is visited on this turn.
    pub fn steps_of_turn(&self, turn: u64) -> Range<u64> {
        let travelled = u128::from(turn) * u128::from(self.stride);
        let chunk = (travelled % u128::from(self.count)) as u64;
        self.first_step(chunk)..self.first_step(chunk + 1)
    }

    fn first_step(&self, chunk: u64) -> u64 {
        (u128::from(self.steps) * u128::from(chunk) / u128::from(self.count)) as u64
    }
}

/// The greatest common divisor, by Euclid's algorithm.
pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_is_visited_once() {
        for wanted_chunks in 0..60 {
            let chunks = Chunks::new(50, f64::from(wanted_chunks) * Control::CHUNK_WORK);
            let turns = 0..chunks.count();
            let mut steps: Vec<u64> = turns.flat_map(|turn| chunks.steps_of_turn(turn)).collect();
            steps.sort_unstable();
            assert!(steps.into_iter().eq(0..50), "{wanted_chunks} chunks");
        }
    }
}
