//! Running numbered chunks of work on many threads, with results merged in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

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

/// Finished chunks that wait for their turn.
struct Queue<T, F> {
    waiting: BTreeMap<u64, T>,
    merged: u64,
    satisfied: bool,
    merge: F,
}

impl Control {
    /// The work that a chunk aims at, in nanoseconds: small enough to cancel within a frame.
    pub const CHUNK_WORK: f64 = 1.5e6;

    /// Merges chunks 0, 1, 2... until `merge` breaks or all are done, and says whether it got that far.
    /// `work` gives `None` when it was cancelled midway.
    pub fn in_order<T: Send>(
        &self,
        chunks: u64,
        work: impl Fn(u64) -> Option<T> + Sync,
        merge: impl FnMut(T) -> ControlFlow<()> + Send,
    ) -> bool {
        let queue = Mutex::new(Queue {
            waiting: BTreeMap::new(),
            merged: 0,
            satisfied: false,
            merge,
        });
        let next = AtomicU64::new(0);
        let worker = || {
            while !self.cancel.is_cancelled() {
                let chunk = next.fetch_add(1, Relaxed);
                let Some(result) = (chunk < chunks).then(|| work(chunk)).flatten() else {
                    return;
                };
                let queue = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
                queue.waiting.insert(chunk, result);
                while let Some(result) = queue
                    .waiting
                    .remove(&queue.merged)
                    .filter(|_| !queue.satisfied)
                {
                    queue.merged += 1;
                    queue.satisfied = (queue.merge)(result).is_break();
                }
                if queue.satisfied {
                    return;
                }
            }
        };
        // A small job never starts the thread pool.
        match (self.threads as u64).min(chunks) {
            0 | 1 => worker(),
            threads => rayon::in_place_scope(|scope| {
                (1..threads).for_each(|_| scope.spawn(|_| worker()));
                worker();
            }),
        }
        let queue = queue.into_inner().unwrap_or_else(PoisonError::into_inner);
        queue.satisfied || queue.merged == chunks
    }
}
