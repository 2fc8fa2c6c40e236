//! A request on its way to the calculator, and the news that comes back.

use crate::request::ReadSpot;
use std::sync::Arc;

use super::tab::ViewId;
use crate::engine::Cancel;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Street;
use crate::range::{Ordering, TableSize};
use crate::request::{Adjustments, Calculator, Command, PreparedRequest, Request, Update};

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
    /// A short sample of a spot that has been counted, or the answer to a sample that is being played.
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

/// What a run is to work out.
#[derive(Clone, Debug, PartialEq)]
pub struct RunRequest {
    pub request: Request,
    /// The earlier street that its spot is stepped back to.
    pub as_of: Option<Street>,
}

impl RunRequest {
    pub fn new(request: Request, earlier_street: Option<Street>) -> Self {
        // An unroll is what shows the way to the other streets, and the flops are all on one.
        let steps_back = !request.ranges.is_empty()
            && !matches!(request.command, Command::Unroll | Command::Flops);
        Self {
            request,
            as_of: earlier_street.filter(|_| steps_back),
        }
    }
}

pub struct Job {
    pub run: RunId,
    /// Tells this job's news from that of the run's earlier jobs.
    pub number: u64,
    pub role: RunRole,
    pub asked: RunRequest,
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
    Read {
        spot: Box<ReadSpot>,
        grid_ordering: Option<Arc<Ordering>>,
    },
    Partial(Update),
    Finished(Update),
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

    fn answer(&self, cancel: &Cancel, tell: &(dyn Fn(JobNews) + Sync)) -> Result<Update> {
        let RunRequest { request, as_of } = &self.asked;
        let adjustments = Adjustments {
            as_of: *as_of,
            before_filters: true,
            keeps_row_precision: true,
            wants_previews: true,
            keeps_hands_read: true,
        };
        let prepare = |request| {
            Ok(PreparedRequest::new(&self.calculator, request, cancel)?.adjusted(adjustments))
        };

        // The Rules tab's file comes with every spot. A fault in it matters only to a spot that uses OpenPPL.
        let without_rules;
        let prepared = match prepare(request) {
            Err(fault) if request.rules.is_some() => {
                without_rules = Request {
                    rules: None,
                    ..request.clone()
                };
                let prepared = prepare(&without_rules)?;
                if prepared.read_spot().spot.has_openppl() {
                    return Err(fault);
                }
                prepared
            }
            prepared => prepared?,
        };
        if self.role == RunRole::Main && self.run.view.tab().has_spot() {
            let read = prepared.read_spot();
            let grid_ordering = read
                .spot
                .game
                .has_grid()
                .then(|| prepared.ordering(TableSize::FullRing).ok());
            // A reading that was cut short holds errors that are no fault of the text.
            if !cancel.is_cancelled() {
                tell(JobNews::Read {
                    spot: Box::new(read.clone()),
                    grid_ordering: grid_ordering.flatten(),
                });
            }
        }
        prepared.answer(Some(&mut |partial| tell(JobNews::Partial(partial))))
    }
}
