//! The latest result of each run, and whose turn it is.
//!
//! Nothing starts a run by hand. After each event the app says which requests the screen needs,
//! and [`Runs::keep_current`] starts those that differ from what was last run. The main run and the
//! focused pane's start at once. The others start one at a time, when those two have their figures.
//!
//! Each start takes a new number, and news under any other number is dropped. Suppose that the user
//! types `A` and then `K`: job 1 runs `A` and job 2 runs `AK`. If job 1 finishes before it sees that
//! it was cancelled, its report arrives while the run expects number 2, and is ignored.
//!
//! Read [`run`] and [`readings`] first.

mod readings;
mod run;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::form::SpotForm;
use super::job::{Job, JobNews, JobOrder, JobUpdate, RunId, RunRequest, RunRole, RunSubject};
use crate::error::Result;
use crate::request::Calculator;
use run::RunPhase;

pub use readings::SpotReadings;
pub use run::ViewRun;

/// A run that the screen needs.
pub struct WantedRun {
    pub id: RunId,
    pub role: RunRole,
    /// An error here is text that could not even be put into a request, such as a bad number.
    pub request: Result<RunRequest>,
}

pub struct Runs {
    calculator: Arc<Calculator>,
    by_id: BTreeMap<RunId, ViewRun>,
    /// Stands for any run that has never been wanted.
    blank: ViewRun,
    last_number: u64,
    readings: SpotReadings,
    /// The form as it was when the result was pinned.
    pin: Option<SpotForm>,
}

impl Runs {
    pub fn new(calculator: Arc<Calculator>) -> Self {
        Self {
            calculator,
            by_id: BTreeMap::new(),
            blank: ViewRun::default(),
            last_number: 0,
            readings: SpotReadings::default(),
            pin: None,
        }
    }

    pub fn calculator(&self) -> &Calculator {
        &self.calculator
    }

    pub fn shared_calculator(&self) -> Arc<Calculator> {
        Arc::clone(&self.calculator)
    }

    pub fn of(&self, id: RunId) -> &ViewRun {
        self.by_id.get(&id).unwrap_or(&self.blank)
    }

    pub fn readings(&self) -> &SpotReadings {
        &self.readings
    }

    pub fn is_any_running(&self) -> bool {
        self.by_id.values().any(ViewRun::is_running)
    }

    /// Makes every run start again when it is next wanted. Pinned results stay as they are.
    pub fn run_again(&mut self) {
        for (id, run) in &mut self.by_id {
            if id.subject != RunSubject::Pin || run.phase == RunPhase::Stopped {
                run.request = None;
            }
        }
    }

    pub fn discard(&mut self, outdated: Outdated) {
        match outdated {
            Outdated::Nothing => {}
            Outdated::Readings => self.readings.outdate(),
            Outdated::Results => {
                self.readings = SpotReadings::default();
                for (id, run) in &mut self.by_id {
                    if id.view.tab().has_spot() && id.subject != RunSubject::Pin {
                        run.forget();
                    }
                }
            }
        }
    }

    /// Stops every run. One that has started then ends as usual, with whatever it has found.
    pub fn stop(&mut self) -> Vec<JobOrder> {
        let mut orders = Vec::new();
        for (&id, run) in &mut self.by_id {
            if run.has_job_out() {
                run.phase = RunPhase::Stopping;
                orders.push(JobOrder::Cancel(id));
            } else if run.phase == RunPhase::Waiting {
                run.phase = RunPhase::Stopped;
            }
        }
        orders
    }

    /// Whether the news is from the run's latest job.
    pub fn expects(&self, update: &JobUpdate) -> bool {
        self.of(update.run).number == update.number
    }

    /// Takes in news that is expected. `rows` has the form's row for each seat.
    pub fn take_news(&mut self, update: JobUpdate, rows: Vec<usize>) {
        match update.news {
            JobNews::Read {
                spot,
                grid_ordering,
            } => self.readings = SpotReadings::new(*spot, grid_ordering, rows),
            news => self.run_mut(update.run).take_news(news, rows),
        }
    }

    fn run_mut(&mut self, id: RunId) -> &mut ViewRun {
        self.by_id.entry(id).or_default()
    }
}

/// The pin.
impl Runs {
    pub fn pin(&self) -> Option<&SpotForm> {
        self.pin.as_ref()
    }

    /// The pinned spot, if it is of the same game as this one and differs from it.
    pub fn pin_to_compare(&self, spot: &SpotForm) -> Option<&SpotForm> {
        let pin = self.pin()?;
        (pin.game() == spot.game() && pin != spot).then_some(pin)
    }

    /// Pins a form with the results that there are. Any other is worked out when a pane needs it.
    pub fn set_pin(&mut self, pin: Option<SpotForm>) -> Vec<JobOrder> {
        let mut orders = Vec::new();
        self.by_id.retain(|&id, run| {
            let is_pinned = id.subject == RunSubject::Pin;
            if is_pinned && run.has_job_out() {
                orders.push(JobOrder::Cancel(id));
            }
            !is_pinned
        });

        if pin.is_some() {
            for (id, run) in self.by_id.clone() {
                if id.subject == RunSubject::Form && !run.is_running() {
                    self.by_id.insert(id.pinned(), run);
                }
            }
        }
        self.pin = pin;
        orders
    }
}

/// Starting and cancelling.
impl Runs {
    /// Cancels the runs that are not wanted, and starts those whose turn it is. The most wanted
    /// come first in the list.
    pub fn keep_current(&mut self, wanted: &[WantedRun]) -> Vec<JobOrder> {
        let mut orders = self.cancel_all_but(wanted);
        for wanted in wanted {
            if !self.is_up_to_date(wanted) {
                orders.extend(self.begin(wanted));
            }
        }

        for next in wanted {
            let is_waiting = self.of(next.id).phase == RunPhase::Waiting;
            if is_waiting && (next.role != RunRole::Background || self.has_time_to_spare(wanted)) {
                orders.extend(self.start(next));
            }
        }
        orders
    }

    fn cancel_all_but(&mut self, wanted: &[WantedRun]) -> Vec<JobOrder> {
        let mut orders = Vec::new();
        for (&id, run) in &mut self.by_id {
            if run.is_running() && !wanted.iter().any(|wanted| wanted.id == id) {
                self.last_number += 1;
                run.abandon(self.last_number);
                orders.push(JobOrder::Cancel(id));
            }
        }
        orders
    }

    fn is_up_to_date(&self, wanted: &WantedRun) -> bool {
        let run = self.of(wanted.id);
        if run.request.as_ref() != Some(&wanted.request) {
            return false;
        }

        // Readings come with a main run. So when they are out of date, one that has ended well has
        // to run again, even though its own request is the same.
        let brings_readings = wanted.role == RunRole::Main && wanted.id.view.tab().has_spot();
        let ended_well = run.phase == RunPhase::Ended && run.error().is_none();
        let must_read_again = brings_readings && ended_well && !self.readings.is_current();
        !must_read_again
    }

    /// Puts a run in line with its new request, and cancels its old one.
    fn begin(&mut self, wanted: &WantedRun) -> Option<JobOrder> {
        self.last_number += 1;
        let number = self.last_number;
        let run = self.run_mut(wanted.id);
        let cancel = run.has_job_out().then_some(JobOrder::Cancel(wanted.id));
        run.begin(wanted.request.clone(), number);
        cancel
    }

    /// Whether a run in the background may start. A sample that is only being refined does not
    /// hold it up, since that may go on for ever.
    fn has_time_to_spare(&self, wanted: &[WantedRun]) -> bool {
        !wanted.iter().any(|wanted| {
            let run = self.of(wanted.id);
            match wanted.role {
                RunRole::Main | RunRole::Focused => run.is_awaited(),
                RunRole::Background => run.has_job_out(),
            }
        })
    }

    fn start(&mut self, wanted: &WantedRun) -> Option<JobOrder> {
        let asked = wanted.request.clone().ok()?;
        let calculator = Arc::clone(&self.calculator);
        let run = self.run_mut(wanted.id);
        run.phase = RunPhase::Started;
        Some(JobOrder::Start(Box::new(Job {
            run: wanted.id,
            number: run.number,
            role: wanted.role,
            asked,
            calculator,
        })))
    }
}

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
    pub fn by_change(before: &SpotForm, after: &SpotForm) -> Self {
        if before.game() != after.game() || before.rows() > after.rows() {
            Self::Results
        } else if before != after {
            Self::Readings
        } else {
            Self::Nothing
        }
    }
}
