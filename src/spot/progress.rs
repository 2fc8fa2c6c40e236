//! What a run has to say beside its findings, and the pacing of partial reports.

use std::time::{Duration, Instant};

use crate::error::Field;
use crate::range::Reading;
use crate::text;

/// A run that ends sooner than this shows only its final report, so nothing flickers.
const FIRST_REPORT_DELAY: Duration = Duration::from_millis(40);

/// The least time between two partial reports.
const REPORT_INTERVAL: Duration = Duration::from_millis(100);

/// The next report waits this many times as long as the last one took to make and show.
/// Large reports so come less often, and take an eighth of the run at most.
const WAIT_PER_REPORT_COST: u32 = 8;

/// What the user should know about how a request was read and answered. Each thing is said once.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub notices: Vec<String>,
    /// The names of the orderings that percentages and ranks came from.
    pub orderings: Vec<String>,
}

impl Notes {
    pub fn notice(&mut self, notice: impl Into<String>) {
        let notice = notice.into();
        if !self.notices.contains(&notice) {
            self.notices.push(text::printable(&notice));
        }
    }

    pub fn used_ordering(&mut self, name: &str) {
        if !self.orderings.iter().any(|known| known == name) {
            self.orderings.push(name.to_owned());
        }
    }

    /// Takes over what came up when the text of this field was read.
    pub fn add_reading(&mut self, reading: &Reading, field: &Field) {
        for notice in &reading.notices {
            self.notice(format!("{field}: {notice}"));
        }
        for name in &reading.orderings {
            self.used_ordering(name);
        }
    }
}

/// Findings of type `F`, whole or so far, with all else that a run has to say.
pub struct Snapshot<F> {
    pub findings: F,
    pub notes: Notes,
    pub complete: bool,
    /// The share of the work that is done, from 0 to 1.
    pub progress: f64,
    /// Whether the findings are a sample that stands in for a count which goes on.
    pub is_preview: bool,
}

/// Is shown a run's snapshots as it goes.
pub type SnapshotWatch<'a, F> = &'a mut (dyn FnMut(Snapshot<F>) + Send);

/// Follows one run whose findings are of type `F`.
pub struct Reporter<'a, F> {
    pub notes: Notes,
    /// Whether every part of the work so far ran to its end.
    complete: bool,
    progress: f64,
    is_previewing: bool,
    has_reported: bool,
    next_report_due: Instant,
    watch: Option<SnapshotWatch<'a, F>>,
}

impl<'a, F> Reporter<'a, F> {
    pub fn new(notes: Notes, started: Instant, watch: Option<SnapshotWatch<'a, F>>) -> Self {
        Self {
            notes,
            complete: true,
            progress: 1.0,
            is_previewing: false,
            has_reported: false,
            next_report_due: started + FIRST_REPORT_DELAY,
            watch,
        }
    }

    /// Records whether the findings that are offered from now on are a preview.
    pub fn set_previewing(&mut self, is_previewing: bool) {
        self.is_previewing = is_previewing;
    }

    /// Shows the findings so far, if anyone is watching and a report is due. Only then are they made.
    pub fn offer(&mut self, progress: f64, findings: impl FnOnce() -> F) {
        let Some(watch) = &mut self.watch else {
            return;
        };
        let now = Instant::now();
        // A preview is only made of a long run, so its first report cannot flicker.
        let is_urgent = self.is_previewing && !self.has_reported;
        if now < self.next_report_due && !is_urgent {
            return;
        }
        self.has_reported = true;

        watch(Snapshot {
            findings: findings(),
            notes: self.notes.clone(),
            complete: false,
            progress,
            is_preview: self.is_previewing,
        });
        self.next_report_due = now + REPORT_INTERVAL.max(WAIT_PER_REPORT_COST * now.elapsed());
    }

    /// Records that a part of the work has ended, at this share of the whole.
    pub fn end_part(&mut self, complete: bool, progress: f64) {
        self.complete &= complete;
        self.progress = progress;
    }

    /// Records that the remaining parts of the work will not be started.
    pub fn skip_the_rest(&mut self) {
        self.complete = false;
    }

    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// The run's last snapshot.
    pub fn finish(self, findings: F) -> Snapshot<F> {
        Snapshot {
            findings,
            notes: self.notes,
            complete: self.complete,
            progress: if self.complete { 1.0 } else { self.progress },
            is_preview: false,
        }
    }
}
