//! What the program gives back: its output, its notices and progress, and its exit status.

use std::io;
use std::io::{BufWriter, Write};

use indicatif::{ProgressBar, ProgressStyle};

use crate::error::{Error, ErrorKind, Result};
use crate::report::{Block, Sheet};
use crate::request::{Findings, Report};
use crate::{report, text};

/// How the program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done,
    SystemFailure,
    BadInput,
    Interrupted,
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::SystemFailure => 1,
            Self::BadInput => 2,
            // As shells report it: 128 and the number of SIGINT.
            Self::Interrupted => 130,
        }
    }
}

impl From<ErrorKind> for Exit {
    fn from(kind: ErrorKind) -> Self {
        match kind {
            ErrorKind::Input => Self::BadInput,
            ErrorKind::System => Self::SystemFailure,
            ErrorKind::Interrupted => Self::Interrupted,
        }
    }
}

/// Writes a line to the error stream. If that is gone, there is nowhere to say so.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn tell_warnings(warnings: &[String]) {
    for warning in warnings {
        tell(&format!("warning: {warning}"));
    }
}

pub fn tell_note(note: &str) {
    tell(&format!("note: {note}"));
}

/// Lets `write` write to the standard output, through a buffer.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = write(&mut out).and_then(|()| out.flush());
    ignore_closed_pipe(written)
}

pub fn print_sheet(sheet: Sheet) -> Result<()> {
    print(|out| writeln!(out, "{}", Block::Sheet(sheet)))
}

/// A closed pipe means that the reader has all it wants, as in `flopwise list '*' | head`.
pub fn ignore_closed_pipe(written: io::Result<()>) -> Result<()> {
    match written {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::system(format!("cannot write the output: {cause}")))
        }
        _ => Ok(()),
    }
}

/// A run that is over sooner shows no bar, which would only flicker.
const SECONDS_BEFORE_BAR: f64 = 0.3;

/// With no terminal, the first line comes after this long, and each later one after four times as long again.
const SECONDS_BEFORE_LINE: f64 = 4.0;

/// The bar counts in whole steps, and a report's progress is a fraction.
const BAR_STEPS: u64 = 1000;

const BAR_TEMPLATE: &str = "[{bar:24}] {percent:>3}% {wide_msg}";

/// The error stream of one run.
///
/// What the error stream shows during a run: notices as they come, and the time left. That is a progress
/// bar on a terminal, and elsewhere a line now and then.
#[derive(Default)]
pub struct ProgressDisplay {
    bar: Option<ProgressBar>,
    /// Each report repeats the notices of the one before, and this many are already told.
    notices_told: usize,
    lines_told: i32,
    /// Reading the ranges can take a while before this, which says nothing of the run's pace.
    first_seen: Option<Moment>,
}

#[derive(Clone, Copy)]
struct Moment {
    seconds: f64,
    progress: f64,
}

impl Moment {
    /// How much longer the run should take at its pace since `first`, once that is long enough to tell.
    fn seconds_left(self, first: Self) -> Option<f64> {
        let (taken, done) = (self.seconds - first.seconds, self.progress - first.progress);
        (taken >= SECONDS_BEFORE_BAR && done > 0.0).then(|| taken * (1.0 - self.progress) / done)
    }
}

impl ProgressDisplay {
    pub fn show(&mut self, partial: &Report) {
        self.tell_new_notices(partial);
        let now = Moment {
            seconds: partial.seconds,
            progress: partial.progress,
        };
        let seconds_left = now.seconds_left(*self.first_seen.get_or_insert(now));
        if partial.seconds < SECONDS_BEFORE_BAR {
            return;
        }
        let bar = self.bar.get_or_insert_with(new_bar);
        bar.set_position((partial.progress * BAR_STEPS as f64) as u64);
        bar.set_message(bar_message(partial, seconds_left));
        let is_line_due = partial.seconds > SECONDS_BEFORE_LINE.powi(self.lines_told + 1);
        if let Some(seconds) = seconds_left.filter(|_| is_line_due && bar.is_hidden()) {
            tell_note(&format!("about {} left", text::duration(seconds)));
            self.lines_told += 1;
        }
    }

    pub fn clear_bar(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    pub fn tell_new_notices(&mut self, report: &Report) {
        for notice in report.notices.iter().skip(self.notices_told) {
            match &self.bar {
                Some(bar) => bar.suspend(|| tell_note(notice)),
                None => tell_note(notice),
            }
        }
        self.notices_told = report.notices.len();
    }
}

fn new_bar() -> ProgressBar {
    let style = match ProgressStyle::with_template(BAR_TEMPLATE) {
        Ok(style) => style.progress_chars("=> "),
        Err(_) => ProgressStyle::default_bar(),
    };
    ProgressBar::new(BAR_STEPS).with_style(style)
}

/// The time that is left, and the first player's equity so far if it is being sampled.
fn bar_message(partial: &Report, seconds_left: Option<f64>) -> String {
    let mut message = String::new();
    if let Some(seconds) = seconds_left {
        message += &format!("{} left", text::duration(seconds));
    }
    if let Findings::Simulate(simulation) = &partial.findings
        && simulation.seed.is_some()
    {
        let first = &simulation.players[0];
        message += &format!("  {}", report::estimate(first.equity, first.std_error));
    }
    message
}
