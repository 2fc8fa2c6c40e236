//! The threads that run jobs: one for the main run, and one for the view beside it.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::inbox::Poster;
use crate::engine::Cancel;
use crate::tui::event::AppEvent;
use crate::tui::job::{Job, JobOrder, RunRole};
use crate::tui::tab::ViewId;

struct QueuedJob {
    job: Job,
    cancel: Cancel,
}

/// Dropping this cancels every job, and ends the threads.
pub struct JobThreads {
    main: Sender<QueuedJob>,
    side: Sender<QueuedJob>,
    /// What cancels each view's latest job.
    cancels: BTreeMap<ViewId, Cancel>,
}

impl JobThreads {
    pub fn spawn(poster: &Poster) -> Self {
        Self {
            main: spawn_thread(poster.clone()),
            side: spawn_thread(poster.clone()),
            cancels: BTreeMap::new(),
        }
    }

    pub fn carry_out(&mut self, order: JobOrder) {
        match order {
            JobOrder::Start(job) => self.start(*job),
            JobOrder::Cancel(view) => self.cancel(view),
        }
    }

    fn start(&mut self, job: Job) {
        self.cancel(job.view);
        let cancel = Cancel::new();
        self.cancels.insert(job.view, cancel.clone());

        let thread = match job.role {
            RunRole::Main => &self.main,
            RunRole::Side => &self.side,
        };
        // This cannot fail, since a thread ends only when its sender is dropped.
        let _ = thread.send(QueuedJob { job, cancel });
    }

    fn cancel(&mut self, view: ViewId) {
        if let Some(cancel) = self.cancels.remove(&view) {
            cancel.cancel();
        }
    }
}

impl Drop for JobThreads {
    fn drop(&mut self) {
        for cancel in self.cancels.values() {
            cancel.cancel();
        }
    }
}

fn spawn_thread(poster: Poster) -> Sender<QueuedJob> {
    let (sender, queue) = channel();
    std::thread::spawn(move || serve(&queue, &poster));
    sender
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
