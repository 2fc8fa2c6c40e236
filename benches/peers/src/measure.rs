//! Timing, requests, and the rows of a table.

use std::fmt;
use std::time::Instant;

use flopwise::findings::Simulation;
use flopwise::{Calculator, Command, Findings, Report, Request};

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    None,
}

pub struct Row {
    pub job: String,
    pub ours: String,
    pub theirs: String,
    pub ratio: f64,
    pub target: Target,
    pub agrees: Option<bool>,
}

impl Row {
    /// Our time as a multiple of another.
    pub fn cost(job: &str, ours: f64, yardstick: (&str, f64), target: Target) -> Self {
        let theirs = format!("{} {}", yardstick.0, time(yardstick.1))
            .trim()
            .to_owned();
        Self {
            job: job.to_owned(),
            ours: time(ours),
            theirs,
            ratio: ours / yardstick.1,
            target,
            agrees: None,
        }
    }

    /// A measured amount as a share of its limit.
    pub fn within(job: &str, amount: f64, limit: f64, unit: &str) -> Self {
        let (ours, theirs) = (
            format!("{} {unit}", rounded(amount)),
            format!("{limit} {unit}"),
        );
        Self {
            job: job.to_owned(),
            ours,
            theirs,
            ratio: amount / limit,
            target: Target::AtMost(1.0),
            agrees: None,
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (target, met) = match self.target {
            Target::AtLeast(least) => (format!(">= {least}"), Some(self.ratio >= least)),
            Target::AtMost(most) => (format!("<= {most}"), Some(self.ratio <= most)),
            Target::None => (String::new(), None),
        };
        let [met, agrees] = [met, self.agrees]
            .map(|verdict| verdict.map_or("", |holds| if holds { "yes" } else { "NO" }));
        write!(
            f,
            "| {} | {} | {} | {} | {target} | {met} | {agrees} |",
            self.job,
            self.ours,
            self.theirs,
            rounded(self.ratio)
        )
    }
}

fn rounded(number: f64) -> String {
    format!(
        "{number:.*}",
        if number >= 100.0 || number == 0.0 {
            0
        } else if number >= 10.0 {
            1
        } else {
            2
        }
    )
}

pub fn time(seconds: f64) -> String {
    if seconds >= 1.0 {
        format!("{} s", rounded(seconds))
    } else {
        format!("{} ms", rounded(1e3 * seconds))
    }
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

/// The fastest run of as many as fit in a second and a half, since a shared machine only ever adds time.
pub fn best<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let (start, mut best) = (Instant::now(), timed(&mut work));
    while start.elapsed().as_secs_f64() < 1.5 {
        best = Some(timed(&mut work))
            .filter(|run| run.0 < best.0)
            .unwrap_or(best);
    }
    best
}

/// A seeded request on one thread.
pub fn request(command: Command, game: &str, ranges: &[&str], board: &str) -> Request {
    let mut request = Request::new(command, ranges.iter().copied());
    (request.game, request.board, request.threads, request.seed) =
        (game.parse().ok(), board.to_owned(), Some(1), Some(1));
    request
}

/// A fresh calculator each time, so that no file or ordering is already loaded.
pub fn answer(request: &Request) -> Report {
    Calculator::new().run(request).expect("a valid request")
}

pub fn simulate(request: &Request) -> Simulation {
    match answer(request).findings {
        Findings::Simulate(simulation) => simulation,
        _ => unreachable!("the request is a simulation"),
    }
}
