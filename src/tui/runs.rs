//! The latest run of each view, and how the spot's fields were last read.
//!
//! Nothing starts a run by hand. After each event the app says which requests the screen needs,
//! and [`Runs::keep_current`] starts those that differ from what was last run.
//!
//! Each start takes the view's next number, and news under any other number is dropped. Suppose
//! that the user types `A` and then `K`: job 1 runs `A` and job 2 runs `AK`. If job 1 finishes
//! before it sees that it was cancelled, its report arrives while the view expects number 2, and is
//! ignored.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::form::Form;
use super::job::{Job, JobNews, JobOrder, JobUpdate, RunRole};
use super::tab::ViewId;
use crate::analysis::{Calculator, Findings, Readings, Report, Request};
use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::hands::HandSet;
use crate::range::Reading;

/// One view's latest run. Its last good report stays while the next is worked out, or fails.
#[derive(Default)]
pub struct ViewRun {
    number: u64,
    /// What was last started, or why it could not be. `None` when it has to be started again.
    request: Option<Result<Request>>,
    is_running: bool,
    error: Option<Error>,
    report: Option<Arc<Report>>,
    /// For each seat of the report, its row in the form.
    rows: Vec<usize>,
    is_fresh: bool,
}

impl ViewRun {
    pub fn is_running(&self) -> bool {
        self.is_running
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

    /// The report for a command to act on, which must be of the current input.
    pub fn fresh_report(&self) -> Result<Arc<Report>> {
        match &self.report {
            Some(report) if self.is_fresh => Ok(Arc::clone(report)),
            _ => Err(Error::input("There is no result yet")),
        }
    }

    /// The seat that a row of the form has in the report.
    pub fn seat_in_report(&self, row: usize) -> Option<usize> {
        self.rows.iter().position(|&seated| seated == row)
    }

    /// Notes that a new request takes the place of the last.
    fn begin(&mut self, request: Result<Request>) {
        // Another player's figures would mislead, even dimmed.
        if let (Some(Ok(before)), Ok(now)) = (&self.request, &request)
            && before.player != now.player
        {
            self.report = None;
        }
        self.number += 1;
        self.is_fresh = false;
        self.is_running = request.is_ok();
        self.error = request.as_ref().err().cloned();
        self.request = Some(request);
    }

    fn abandon(&mut self) {
        self.number += 1;
        self.is_running = false;
        self.request = None;
    }

    fn take_report(&mut self, report: Report, rows: Vec<usize>) {
        self.report = Some(Arc::new(report));
        self.rows = rows;
        self.is_fresh = true;
    }
}

/// The spot's fields as the calculator last read them.
#[derive(Default)]
pub struct SpotReadings {
    latest: Option<Readings>,
    /// For each range that was read, its row in the form.
    rows: Vec<usize>,
    is_current: bool,
}

impl SpotReadings {
    /// Whether the fields still hold the text that was read.
    pub fn is_current(&self) -> bool {
        self.is_current
    }

    /// How a row was last read, if it was a valid range.
    pub fn range(&self, row: usize) -> Option<&Reading> {
        let seat = self.rows.iter().position(|&read| read == row)?;
        self.latest.as_ref()?.ranges.get(seat)?.as_ref().ok()
    }

    /// The hands for a command to act on, which must be those of the row's current text.
    pub fn current_hands(&self, row: usize) -> Result<HandSet> {
        match self.range(row) {
            Some(reading) if self.is_current => Ok(reading.hands.clone()),
            _ => Err(Error::input("The selected row holds no valid range")),
        }
    }

    pub fn board(&self) -> Option<&Reading> {
        self.latest.as_ref()?.board.as_ref().ok()
    }

    /// The dead cards, and those that are on every board.
    pub fn seen_cards(&self) -> CardSet {
        self.latest.as_ref().map(Readings::seen).unwrap_or_default()
    }

    /// What is wrong with the current text of the ranges, the board and the dead cards.
    pub fn errors(&self) -> Vec<&Error> {
        let Some(readings) = self.latest.as_ref().filter(|_| self.is_current) else {
            return Vec::new();
        };
        let ranges_and_board = readings.ranges.iter().chain([&readings.board]);
        ranges_and_board
            .filter_map(|reading| reading.as_ref().err())
            .chain(readings.dead.as_ref().err())
            .collect()
    }
}

/// What a change to the form puts out of date, beyond the requests that it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outdated {
    Nothing,
    /// The spot's text differs, so it has to be read again.
    Readings,
    /// The game differs or a player is gone. The old results would mislead, even dimmed.
    Results,
}

impl Outdated {
    pub fn by_change(before: &Form, after: &Form) -> Self {
        if before.game() != after.game() || before.rows() > after.rows() {
            Self::Results
        } else if before.spot_only() != after.spot_only() {
            Self::Readings
        } else {
            Self::Nothing
        }
    }
}

/// A run that the screen needs.
pub struct WantedRun {
    pub view: ViewId,
    pub role: RunRole,
    /// An error here is text that could not even be put into a request, such as a bad number.
    pub request: Result<Request>,
}

pub struct Runs {
    calculator: Arc<Calculator>,
    /// Holds every view.
    by_view: BTreeMap<ViewId, ViewRun>,
    readings: SpotReadings,
}

impl Runs {
    pub fn new(calculator: Arc<Calculator>) -> Self {
        Self {
            calculator,
            by_view: ViewId::all()
                .map(|view| (view, ViewRun::default()))
                .collect(),
            readings: SpotReadings::default(),
        }
    }

    pub fn calculator(&self) -> &Calculator {
        &self.calculator
    }

    pub fn of(&self, view: ViewId) -> &ViewRun {
        &self.by_view[&view]
    }

    pub fn readings(&self) -> &SpotReadings {
        &self.readings
    }

    /// The views whose runs are going on.
    pub fn running(&self) -> impl Iterator<Item = ViewId> {
        ViewId::all().filter(|&view| self.of(view).is_running)
    }

    pub fn is_any_running(&self) -> bool {
        self.running().next().is_some()
    }

    /// Makes every run start afresh when it is next wanted.
    pub fn run_again(&mut self) {
        for run in self.by_view.values_mut() {
            run.request = None;
        }
    }

    pub fn replace_calculator(&mut self, calculator: Arc<Calculator>) {
        self.calculator = calculator;
        self.run_again();
    }

    pub fn discard(&mut self, outdated: Outdated) {
        match outdated {
            Outdated::Nothing => {}
            Outdated::Readings => self.readings.is_current = false,
            Outdated::Results => {
                self.readings = SpotReadings::default();
                for (view, run) in &mut self.by_view {
                    if view.tab().has_spot() {
                        run.report = None;
                        run.request = None;
                    }
                }
            }
        }
    }

    /// Cancels the runs that are not wanted, and starts the wanted ones that are not up to date.
    pub fn keep_current(&mut self, wanted: Vec<WantedRun>) -> Vec<JobOrder> {
        let mut orders = Vec::new();
        for (&view, run) in &mut self.by_view {
            if run.is_running && !wanted.iter().any(|wanted| wanted.view == view) {
                run.abandon();
                orders.push(JobOrder::Cancel(view));
            }
        }

        for wanted in wanted {
            if !self.is_up_to_date(&wanted) {
                orders.push(self.start(wanted));
            }
        }
        orders
    }

    fn is_up_to_date(&self, wanted: &WantedRun) -> bool {
        let run = self.of(wanted.view);
        if run.request.as_ref() != Some(&wanted.request) {
            return false;
        }

        // Readings come with a main run. So when they are out of date, one that has ended well has
        // to run again, even though its own request is the same.
        let brings_readings = wanted.role == RunRole::Main && wanted.view.tab().has_spot();
        let ended_well = !run.is_running && run.error.is_none();
        let must_read_again = brings_readings && ended_well && !self.readings.is_current;
        !must_read_again
    }

    fn start(&mut self, wanted: WantedRun) -> JobOrder {
        let run = self.by_view.entry(wanted.view).or_default();
        run.begin(wanted.request.clone());
        let Ok(request) = wanted.request else {
            return JobOrder::Cancel(wanted.view);
        };
        JobOrder::Start(Box::new(Job {
            view: wanted.view,
            number: run.number,
            role: wanted.role,
            request,
            calculator: Arc::clone(&self.calculator),
        }))
    }

    /// Whether the news is from the view's latest job.
    pub fn expects(&self, update: &JobUpdate) -> bool {
        self.of(update.view).number == update.number
    }

    /// Takes in news that is expected. `rows` has the form's row for each seat.
    pub fn take_news(&mut self, update: JobUpdate, rows: Vec<usize>) {
        let run = self.by_view.entry(update.view).or_default();
        run.is_running = matches!(update.news, JobNews::Read(_) | JobNews::Partial(_));
        match update.news {
            JobNews::Read(readings) => {
                self.readings = SpotReadings {
                    latest: Some(readings),
                    rows,
                    is_current: true,
                };
            }
            JobNews::Partial(report) | JobNews::Finished(report) => run.take_report(report, rows),
            JobNews::Failed(error) => run.error = Some(error),
            JobNews::Stopped => {}
        }
    }
}
