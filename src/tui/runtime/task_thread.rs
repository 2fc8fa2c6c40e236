//! The thread that does tasks, one after another.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use super::inbox::Poster;
use crate::tui::event::AppEvent;
use crate::tui::storage::Storage;
use crate::tui::task::Task;

pub struct TaskThread {
    queue: Sender<Task>,
    thread: JoinHandle<()>,
}

impl TaskThread {
    pub fn spawn(storage: Storage, poster: Poster) -> Self {
        let (queue, tasks) = channel();
        let thread = std::thread::spawn(move || serve(tasks, &storage, &poster));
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

fn serve(tasks: Receiver<Task>, storage: &Storage, poster: &Poster) {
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
