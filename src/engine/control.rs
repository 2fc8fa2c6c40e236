//! Running numbered chunks of work on many threads, with their results merged in order.
//!
//! Threads take chunks as they come free, so chunk 2 may finish before chunk 1. It then waits
//! until chunk 1 has been merged. Sums are therefore made in the same order on any number of
//! threads, and a rule that stops the run early stops it after the same chunk.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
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
