//! One row of a table: a job, two figures, and how they compare.

use std::fmt;

use anyhow::Result;

use crate::measure::Estimate;
use crate::report::Report;

/// What a row's ratio should be.
#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    None,
}

/// The time that ours is set against.
#[derive(Clone, Copy)]
pub struct Yardstick<'a> {
    pub name: &'a str,
    pub seconds: f64,
}

impl<'a> Yardstick<'a> {
    pub fn new(name: &'a str, seconds: f64) -> Self {
        Self { name, seconds }
    }
}

/// What the checks of our answer have found.
pub enum Check {
    /// There is no answer to check.
    None,
    Passed,
    Failed(Vec<&'static str>),
}

pub struct Comparison {
    pub ours: String,
    pub theirs: String,
    pub ratio: f64,
    pub target: Target,
    pub check: Check,
}

impl Comparison {
    /// How many times as long as the yardstick we take.
    pub fn cost(seconds: f64, yardstick: Yardstick, target: Target) -> Self {
        let theirs = format!("{} {}", yardstick.name, time(yardstick.seconds));
        Self {
            ours: time(seconds),
            theirs: theirs.trim().to_owned(),
            ratio: seconds / yardstick.seconds,
            target,
            check: Check::None,
        }
    }

    /// How many times as fast as the yardstick we are.
    pub fn speed(seconds: f64, yardstick: Yardstick, target: Target) -> Self {
        Self {
            ratio: yardstick.seconds / seconds,
            ..Self::cost(seconds, yardstick, target)
        }
    }

    /// A measured amount as a share of its limit.
    pub fn within(amount: f64, limit: f64, unit: &str) -> Self {
        Self {
            ours: format!("{} {unit}", rounded(amount)),
            theirs: format!("{limit} {unit}"),
            ratio: amount / limit,
            target: Target::AtMost(1.0),
            check: Check::None,
        }
    }

    /// Records one check of our answer.
    pub fn check(mut self, holds: bool, otherwise: &'static str) -> Self {
        match &mut self.check {
            Check::Failed(reasons) if holds || reasons.contains(&otherwise) => {}
            Check::Failed(reasons) => reasons.push(otherwise),
            _ if holds => self.check = Check::Passed,
            _ => self.check = Check::Failed(vec![otherwise]),
        }
        self
    }

    pub fn check_exact(self, report: &Report) -> Self {
        self.check(report.is_exact(), "sampled")
    }

    pub fn check_precision(self, ours: Estimate, points: f64) -> Self {
        self.check(ours.is_within(points), "short of the precision")
    }

    pub fn check_agreement(self, ours: Estimate, other: Estimate) -> Self {
        self.check(ours.agrees_with(other), "the equities differ")
    }

    fn has_failed(&self) -> bool {
        matches!(self.check, Check::Failed(_))
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A wrong answer meets no target, however soon it came.
        let verdict = |is_met| match is_met && !self.has_failed() {
            true => "yes",
            false => "NO",
        };
        let (target, met) = match self.target {
            Target::AtLeast(least) => (format!(">= {least}"), verdict(self.ratio >= least)),
            Target::AtMost(most) => (format!("<= {most}"), verdict(self.ratio <= most)),
            Target::None => (String::new(), ""),
        };
        let check = match &self.check {
            Check::None => String::new(),
            Check::Passed => "yes".to_owned(),
            Check::Failed(reasons) => format!("NO: {}", reasons.join(", ")),
        };
        let ratio = rounded(self.ratio);
        write!(
            f,
            "{} | {} | {ratio} | {target} | {met} | {check}",
            self.ours, self.theirs
        )
    }
}

pub struct Row {
    job: String,
    /// An error is a run that gave no answer. It fails this row and no other.
    outcome: Result<Comparison>,
}

impl Row {
    pub fn measure(job: impl Into<String>, measure: impl FnOnce() -> Result<Comparison>) -> Self {
        Self {
            job: job.into(),
            outcome: measure(),
        }
    }

    /// A missed target is no failure, since a busy machine can cause one.
    pub fn has_failed(&self) -> bool {
        self.outcome.as_ref().map_or(true, Comparison::has_failed)
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.outcome {
            Ok(comparison) => write!(f, "| {} | {comparison} |", self.job),
            Err(error) => write!(f, "| {} | | | | | NO | NO: {error:#} |", self.job),
        }
    }
}

/// About three digits.
fn rounded(number: f64) -> String {
    if number >= 100.0 || number == 0.0 {
        format!("{number:.0}")
    } else if number >= 10.0 {
        format!("{number:.1}")
    } else {
        format!("{number:.2}")
    }
}

fn time(seconds: f64) -> String {
    if seconds >= 1.0 {
        format!("{} s", rounded(seconds))
    } else if seconds >= 1e-4 {
        format!("{} ms", rounded(1e3 * seconds))
    } else if seconds >= 1e-7 {
        format!("{} µs", rounded(1e6 * seconds))
    } else {
        format!("{} ns", rounded(1e9 * seconds))
    }
}
