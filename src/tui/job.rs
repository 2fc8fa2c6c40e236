//! A request on its way to the calculator, and the news that comes back.

use std::sync::Arc;

use super::tab::ViewId;
use crate::analysis::{Calculator, PreparedRequest, Readings, Report, Request};
use crate::engine::Cancel;
use crate::error::{Error, ErrorKind, Result};

/// A screen has up to two runs going, each on a thread of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunRole {
    /// The run that the fields are about. On the Simulate tab it gives the players' equities.
    Main,
    /// The run of a view that shows something other than the main run's report.
    Side,
}

pub struct Job {
    pub view: ViewId,
    /// Tells this job's news from that of the view's earlier jobs.
    pub number: u64,
    pub role: RunRole,
    pub request: Request,
    pub calculator: Arc<Calculator>,
}

/// What the worker threads are told.
pub enum JobOrder {
    /// Cancels the view's job, and starts this one.
    Start(Box<Job>),
    Cancel(ViewId),
}

/// News from a job.
pub struct JobUpdate {
    pub view: ViewId,
    pub number: u64,
    pub news: JobNews,
}

pub enum JobNews {
    /// How the spot's fields were read. This comes first, so that it shows while the run goes on.
    Read(Readings),
    Partial(Report),
    Finished(Report),
    Failed(Error),
    /// The job was cancelled before it had anything to report.
    Stopped,
}

impl Job {
    /// Runs the request to its end, and posts its news on the way.
    pub fn run(&self, cancel: &Cancel, post: &(dyn Fn(JobUpdate) + Sync)) {
        let tell = |news| {
            post(JobUpdate {
                view: self.view,
                number: self.number,
                news,
            });
        };
        tell(match self.answer(cancel, &tell) {
            Ok(report) => JobNews::Finished(report),
            Err(error) if error.kind() == ErrorKind::Interrupted => JobNews::Stopped,
            Err(error) => JobNews::Failed(error),
        });
    }

    fn answer(&self, cancel: &Cancel, tell: &(dyn Fn(JobNews) + Sync)) -> Result<Report> {
        let prepared =
            PreparedRequest::new(&self.calculator, &self.request, cancel)?.with_previews();
        if self.role == RunRole::Main && self.view.tab().has_spot() {
            let readings = prepared.readings().clone();
            // A reading that was cut short holds errors that are no fault of the text.
            if !cancel.is_cancelled() {
                tell(JobNews::Read(readings));
            }
        }
        prepared.answer(Some(&mut |partial| tell(JobNews::Partial(partial))))
    }
}
