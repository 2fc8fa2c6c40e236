//! A request on its way to the calculator, and the news that comes back.

use std::sync::Arc;

use super::tab::ViewId;
use crate::analysis::{Calculator, PreparedRequest, Readings, Report, Request};
use crate::engine::Cancel;
use crate::error::{Error, ErrorKind, Result};

/// Names a run. Each has its own latest report, and its own thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunId {
    /// The view that makes its request.
    pub view: ViewId,
    /// The player, for a view that has a run for each.
    pub seat: Option<usize>,
    pub subject: RunSubject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RunSubject {
    /// What the fields hold.
    Form,
    /// What they held when the result was pinned.
    Pin,
    /// A short sample of a spot that has been counted.
    Sample,
}

impl RunId {
    /// The run that gives the equities in the players' rows.
    pub const EQUITIES: Self = Self::of(ViewId::Convergence);
    pub const SAMPLE: Self = Self {
        subject: RunSubject::Sample,
        ..Self::EQUITIES
    };

    pub const fn of(view: ViewId) -> Self {
        Self {
            view,
            seat: None,
            subject: RunSubject::Form,
        }
    }

    /// The same run, of the pinned spot.
    pub fn pinned(self) -> Self {
        Self {
            subject: RunSubject::Pin,
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunRole {
    /// The run that the fields are about. On the Simulate tab it gives the players' equities.
    Main,
    /// The run of the pane with the focus, if that is not the main one.
    Focused,
    /// Any other run that the screen needs. These take turns.
    Background,
}

pub struct Job {
    pub run: RunId,
    /// Tells this job's news from that of the run's earlier jobs.
    pub number: u64,
    pub role: RunRole,
    pub request: Request,
    pub calculator: Arc<Calculator>,
}

/// What the worker threads are told.
pub enum JobOrder {
    /// Cancels the run's job, and starts this one.
    Start(Box<Job>),
    Cancel(RunId),
}

/// News from a job.
pub struct JobUpdate {
    pub run: RunId,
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
                run: self.run,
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
        if self.role == RunRole::Main && self.run.view.tab().has_spot() {
            let readings = prepared.readings().clone();
            // A reading that was cut short holds errors that are no fault of the text.
            if !cancel.is_cancelled() {
                tell(JobNews::Read(readings));
            }
        }
        prepared.answer(Some(&mut |partial| tell(JobNews::Partial(partial))))
    }
}
