//! The threads: one for each run that has ever started, and one that does tasks in turn.

use std::collections::BTreeMap;
use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use super::inbox::Poster;
use crate::engine::Cancel;
use crate::tui::action::AppEvent;
use crate::tui::job::{Job, JobOrder, RunId};
use crate::tui::task::{Storage, Task};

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

pub struct TaskThread {
    queue: Sender<Task>,
    thread: JoinHandle<()>,
}

impl TaskThread {
    pub fn spawn(storage: Storage, poster: Poster) -> Self {
        let (queue, tasks) = channel();
        let thread = std::thread::spawn(move || do_tasks(tasks, &storage, &poster));
        Self { queue, thread }
    }

    pub fn start(&self, task: Task) {
        // This fails only if the thread has panicked, which `finish` reports.
        let _ = self.queue.send(task);
    }

    /// Waits until every task is done, so that nothing is left half saved.
    pub fn finish(self) -> io::Result<()> {
        drop(self.queue);
        self.thread
            .join()
            .map_err(|_| io::Error::other("saving failed"))
    }
}

fn do_tasks(tasks: Receiver<Task>, storage: &Storage, poster: &Poster) {
    let mut has_warned_of_state = false;
    for task in tasks {
        let saves_state = matches!(task, Task::SaveState { .. });
        let Some(outcome) = storage.perform(task).transpose() else {
            continue;
        };

        // A home that cannot be written to is worth one warning, and not one for each key.
        if saves_state && outcome.is_err() {
            if has_warned_of_state {
                continue;
            }
            has_warned_of_state = true;
        }
        poster.post_event(AppEvent::TaskDone(outcome));
    }
}
