//! One row of a table: a job, two figures, and how they compare.

use std::fmt;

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

pub struct Row {
    pub job: String,
    pub ours: String,
    pub theirs: String,
    pub ratio: f64,
    pub target: Target,
    /// `None` when there is no answer to check.
    pub agrees: Option<bool>,
}

impl Row {
    /// How many times as long as the yardstick we take.
    pub fn cost(job: &str, seconds: f64, yardstick: Yardstick, target: Target) -> Self {
        let theirs = format!("{} {}", yardstick.name, time(yardstick.seconds));
        Self {
            job: job.to_owned(),
            ours: time(seconds),
            theirs: theirs.trim().to_owned(),
            ratio: seconds / yardstick.seconds,
            target,
            agrees: None,
        }
    }

    /// How many times as fast as the yardstick we are.
    pub fn speed(job: &str, seconds: f64, yardstick: Yardstick, least: f64) -> Self {
        Self {
            ratio: yardstick.seconds / seconds,
            ..Self::cost(job, seconds, yardstick, Target::AtLeast(least))
        }
    }

    /// A measured amount as a share of its limit.
    pub fn within(job: &str, amount: f64, limit: f64, unit: &str) -> Self {
        Self {
            job: job.to_owned(),
            ours: format!("{} {unit}", rounded(amount)),
            theirs: format!("{limit} {unit}"),
            ratio: amount / limit,
            target: Target::AtMost(1.0),
            agrees: None,
        }
    }

    /// Records whether our answer agrees with the independent one.
    pub fn checked(mut self, agrees: bool) -> Self {
        self.agrees = Some(agrees);
        self
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (target, met) = match self.target {
            Target::AtLeast(least) => (format!(">= {least}"), Some(self.ratio >= least)),
            Target::AtMost(most) => (format!("<= {most}"), Some(self.ratio <= most)),
            Target::None => (String::new(), None),
        };
        write!(
            f,
            "| {} | {} | {} | {} | {target} | {} | {} |",
            self.job,
            self.ours,
            self.theirs,
            rounded(self.ratio),
            verdict(met),
            verdict(self.agrees)
        )
    }
}

fn verdict(holds: Option<bool>) -> &'static str {
    match holds {
        Some(true) => "yes",
        Some(false) => "NO",
        None => "",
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
    } else {
        format!("{} ms", rounded(1e3 * seconds))
    }
}
