//! One run: its latest request, how far that has got, and its last good report.

use std::sync::Arc;

use crate::error::{Error, Result};
use crate::request::{Findings, Report, Update};
use crate::tui::job::{JobNews, RunRequest};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum RunPhase {
    /// Its job is not out yet, since others go first.
    Waiting,
    Started,
    /// The user has stopped it, and its job has not ended yet.
    Stopping,
    Stopped,
    #[default]
    Ended,
}

/// Its last good report stays while the next is worked out, or fails.
#[derive(Clone, Default)]
pub struct ViewRun {
    /// The number of its latest job. News under any other is dropped.
    pub(super) number: u64,
    /// What was last asked, or why it could not be. `None` when it has to be asked again.
    pub(super) request: Option<Result<RunRequest>>,
    pub(super) phase: RunPhase,
    error: Option<Error>,
    latest: Option<Arc<Update>>,
    /// For each seat of the report, its row in the form.
    rows: Vec<usize>,
    is_fresh: bool,
}

impl ViewRun {
    pub fn is_running(&self) -> bool {
        self.phase == RunPhase::Waiting || self.has_job_out()
    }

    pub(super) fn has_job_out(&self) -> bool {
        matches!(self.phase, RunPhase::Started | RunPhase::Stopping)
    }

    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    /// The latest report, which may be of an earlier input.
    pub fn report(&self) -> Option<&Report> {
        Some(&self.latest()?.report)
    }

    /// The same, with the typed answer behind it.
    pub fn latest(&self) -> Option<&Update> {
        self.latest.as_deref()
    }

    pub fn shared_latest(&self) -> Option<&Arc<Update>> {
        self.latest.as_ref()
    }

    pub fn findings(&self) -> Option<&Findings> {
        Some(&self.report()?.findings)
    }

    /// Whether the report answers the latest request.
    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    /// The result, if it is of the latest request and is a fair answer to it.
    pub fn fair_result(&self) -> Option<&Update> {
        self.latest()
            .filter(|latest| self.is_fresh && !latest.report.is_partly_counted())
    }

    pub fn fair_findings(&self) -> Option<&Findings> {
        Some(&self.fair_result()?.report.findings)
    }

    /// The result for a command to act on, which must be of the current input.
    pub fn fresh_result(&self) -> Result<Arc<Update>> {
        match &self.latest {
            Some(latest) if self.is_fresh => Ok(Arc::clone(latest)),
            _ => Err(Error::input("There is no result yet")),
        }
    }

    /// Whether it has counted every deal of its latest request.
    pub fn is_exact(&self) -> bool {
        self.is_fresh && self.report().is_some_and(Report::is_exact)
    }

    /// Whether this is its latest request, and has been run to its end.
    pub fn has_answered(&self, request: &Result<RunRequest>) -> bool {
        let is_complete = self.is_fresh && self.report().is_some_and(|report| report.complete);
        is_complete && self.request.as_ref() == Some(request)
    }

    /// The seat that a row of the form has in the report.
    pub fn seat_in_report(&self, row: usize) -> Option<usize> {
        self.rows.iter().position(|&seated| seated == row)
    }

    /// Whether the user is still waiting on it: for its first figures, or for a count to end.
    pub(super) fn is_awaited(&self) -> bool {
        let is_counting = |latest: &Update| latest.is_preview || latest.report.is_partly_counted();
        self.is_running() && (!self.is_fresh || self.latest().is_some_and(is_counting))
    }

    /// Notes that a new request takes the place of the last.
    pub(super) fn begin(&mut self, request: Result<RunRequest>, number: u64) {
        self.number = number;
        self.is_fresh = false;
        self.phase = match request {
            Ok(_) => RunPhase::Waiting,
            Err(_) => RunPhase::Ended,
        };
        self.error = request.as_ref().err().cloned();
        self.request = Some(request);
    }

    pub(super) fn abandon(&mut self, number: u64) {
        self.number = number;
        self.phase = RunPhase::Ended;
        self.request = None;
    }

    pub(super) fn forget(&mut self) {
        self.latest = None;
        self.request = None;
    }

    /// Takes in news of its latest job. `rows` has the form's row for each seat.
    pub(super) fn take_news(&mut self, news: JobNews, rows: Vec<usize>) {
        if !matches!(news, JobNews::Read { .. } | JobNews::Partial(_)) {
            self.phase = match self.phase {
                RunPhase::Stopping => RunPhase::Stopped,
                _ => RunPhase::Ended,
            };
        }
        match news {
            JobNews::Partial(update) | JobNews::Finished(update) => {
                self.latest = Some(Arc::new(update));
                self.rows = rows;
                self.is_fresh = true;
            }
            JobNews::Failed(error) => self.error = Some(error),
            JobNews::Read { .. } | JobNews::Stopped => {}
        }
    }
}
