//! One run: its latest request, how far that has got, and its last good report.

use std::sync::Arc;

use crate::analysis::{Findings, Report, Request};
use crate::error::{Error, Result};
use crate::tui::job::JobNews;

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
    pub(super) request: Option<Result<Request>>,
    pub(super) phase: RunPhase,
    error: Option<Error>,
    report: Option<Arc<Report>>,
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
        self.report.as_deref()
    }

    pub fn findings(&self) -> Option<&Findings> {
        Some(&self.report()?.findings)
    }

    /// Whether the report answers the latest request.
    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    /// The findings, if they answer the latest request and are a fair answer to it.
    pub fn fair_findings(&self) -> Option<&Findings> {
        let report = self.report().filter(|_| self.is_fresh)?;
        (!report.is_partly_counted()).then_some(&report.findings)
    }

    /// The report for a command to act on, which must be of the current input.
    pub fn fresh_report(&self) -> Result<Arc<Report>> {
        match &self.report {
            Some(report) if self.is_fresh => Ok(Arc::clone(report)),
            _ => Err(Error::input("There is no result yet")),
        }
    }

    /// Whether it has counted every deal of its latest request.
    pub fn is_exact(&self) -> bool {
        self.is_fresh && self.report().is_some_and(Report::is_exact)
    }

    /// Whether this is its latest request, and has been run to its end.
    pub fn has_answered(&self, request: &Result<Request>) -> bool {
        let is_complete = self.is_fresh && self.report().is_some_and(|report| report.complete);
        is_complete && self.request.as_ref() == Some(request)
    }

    /// The seat that a row of the form has in the report.
    pub fn seat_in_report(&self, row: usize) -> Option<usize> {
        self.rows.iter().position(|&seated| seated == row)
    }

    /// Whether the user is still waiting on it: for its first figures, or for a count to end.
    pub(super) fn is_awaited(&self) -> bool {
        let is_counting = |report: &Report| report.is_preview || report.is_partly_counted();
        self.is_running() && (!self.is_fresh || self.report().is_some_and(is_counting))
    }

    /// Notes that a new request takes the place of the last.
    pub(super) fn begin(&mut self, request: Result<Request>, number: u64) {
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
        self.report = None;
        self.request = None;
    }

    /// Takes in news of its latest job. `rows` has the form's row for each seat.
    pub(super) fn take_news(&mut self, news: JobNews, rows: Vec<usize>) {
        if !matches!(news, JobNews::Read(_) | JobNews::Partial(_)) {
            self.phase = match self.phase {
                RunPhase::Stopping => RunPhase::Stopped,
                _ => RunPhase::Ended,
            };
        }
        match news {
            JobNews::Partial(report) | JobNews::Finished(report) => {
                self.report = Some(Arc::new(report));
                self.rows = rows;
                self.is_fresh = true;
            }
            JobNews::Failed(error) => self.error = Some(error),
            JobNews::Read(_) | JobNews::Stopped => {}
        }
    }
}
