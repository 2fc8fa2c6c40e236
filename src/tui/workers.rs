//! The threads that run requests for the screen. Each takes only the latest one, so typing never builds a queue.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::app::{Event, News};
use super::view::View;
use crate::analysis::{Calculator, Context, Request};
use crate::engine::Cancel;

/// Hands an event to the event loop, from any thread.
pub type Post = Arc<dyn Fn(Event) + Send + Sync>;

pub struct Job {
    pub view: View,
    pub number: u64,
    pub request: Box<Request>,
    pub is_main: bool,
    pub calculator: Arc<Calculator>,
}

impl Job {
    pub fn run(&self, cancel: &Cancel, post: &(dyn Fn(Event) + Sync)) {
        let tell = |news| post(Event::Run(self.view, self.number, Box::new(news)));
        let answer = Context::new(&self.calculator, &self.request, cancel).and_then(|context| {
            if self.is_main && self.view.tab().has_spot() {
                let readings = context.readings().clone();
                (!cancel.is_cancelled()).then(|| tell(News::Read(readings)));
            }
            context.answer(Some(&mut |partial| tell(News::Partial(partial))))
        });
        tell(News::Finished(answer));
    }
}

/// One thread for a tab's main run, and one for the view beside it.
pub struct Workers {
    lanes: [Sender<(Job, Cancel)>; 2],
    cancels: BTreeMap<View, Cancel>,
}

fn serve(jobs: &Receiver<(Job, Cancel)>, post: &Post) {
    while let Ok(first) = jobs.recv() {
        let (job, cancel) = jobs.try_iter().last().unwrap_or(first);
        job.run(&cancel, &**post);
    }
}

impl Workers {
    pub fn new(post: &Post) -> Self {
        let lane = |()| {
            let ((sender, jobs), post) = (channel(), Arc::clone(post));
            std::thread::spawn(move || serve(&jobs, &post));
            sender
        };
        Self {
            lanes: [(); 2].map(lane),
            cancels: BTreeMap::new(),
        }
    }

    pub fn start(&mut self, job: Job) {
        let cancel = Cancel::new();
        self.cancel(job.view);
        self.cancels.insert(job.view, cancel.clone());
        // A lane ends only when this is dropped.
        let _ = self.lanes[usize::from(job.is_main)].send((job, cancel));
    }

    pub fn cancel(&mut self, view: View) {
        self.cancels.remove(&view).inspect(|cancel| cancel.cancel());
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.cancels.values().for_each(Cancel::cancel);
    }
}
