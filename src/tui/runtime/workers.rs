//! The threads that run jobs: one for each run that has ever started.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::inbox::Poster;
use crate::engine::Cancel;
use crate::tui::event::AppEvent;
use crate::tui::job::{Job, JobOrder, RunId};

struct QueuedJob {
    job: Job,
    cancel: Cancel,
}

/// Dropping this cancels its latest job, and ends its thread.
struct Worker {
    queue: Sender<QueuedJob>,
    /// What cancels its latest job.
    cancel: Cancel,
}

impl Worker {
    fn spawn(poster: Poster) -> Self {
        let (queue, jobs) = channel();
        std::thread::spawn(move || serve(&jobs, &poster));
        Self {
            queue,
            cancel: Cancel::new(),
        }
    }

    fn start(&mut self, job: Job) {
        self.cancel.cancel();
        self.cancel = Cancel::new();
        let cancel = self.cancel.clone();
        // This cannot fail, since the thread ends only when its sender is dropped.
        let _ = self.queue.send(QueuedJob { job, cancel });
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

pub struct JobThreads {
    poster: Poster,
    workers: BTreeMap<RunId, Worker>,
}

impl JobThreads {
    pub fn new(poster: Poster) -> Self {
        Self {
            poster,
            workers: BTreeMap::new(),
        }
    }

    pub fn carry_out(&mut self, order: JobOrder) {
        match order {
            JobOrder::Start(job) => {
                let worker = self.workers.entry(job.run);
                let worker = worker.or_insert_with(|| Worker::spawn(self.poster.clone()));
                worker.start(*job);
            }
            JobOrder::Cancel(run) => {
                if let Some(worker) = self.workers.get(&run) {
                    worker.cancel.cancel();
                }
            }
        }
    }
}

/// Runs only the latest of the jobs that are waiting, so that typing never builds a backlog.
fn serve(queue: &Receiver<QueuedJob>, poster: &Poster) {
    while let Ok(first) = queue.recv() {
        let QueuedJob { job, cancel } = queue.try_iter().last().unwrap_or(first);
        job.run(&cancel, &|update| {
            poster.post_event(AppEvent::Job(Box::new(update)));
        });
    }
}
