//! Queries in PQL, against the same text in openpql-runner.

use anyhow::{Context, Result, ensure};
use opql::PQLRunner;

use crate::bench::Bench;
use crate::job::Job;
use crate::measure::{Pace, Timed, timed};
use crate::row::{Comparison, Row, Target, Yardstick};

/// The peer deals one player after the other, which biases its answers by up to this much.
const PEER_BIAS: f64 = 0.02;

struct Case {
    name: &'static str,
    query: &'static str,
    trials: u64,
    /// The peer's time is scaled from fewer trials.
    peer_trials: u64,
    /// For a count, the peer prints a number of trials and not their share.
    is_count: bool,
    target: f64,
}

const CASES: [Case; 2] = [
    Case {
        name: "50 million trials of `avg(riverEquity(a))`, two random hands",
        query: "select avg(riverEquity(a)) from game='holdem', a='*', b='*'",
        trials: 50_000_000,
        peer_trials: 500_000,
        is_count: false,
        target: 30.0,
    },
    Case {
        name: "200,000 trials of `count(equity(a, flop) >= 0.31)`, Omaha `KxKy7x8y` v `AA`",
        query: "select count(equity(a, flop) >= 0.31) from game='omaha', a='KxKy7x8y', b='AA'",
        trials: 200_000,
        peer_trials: 5000,
        is_count: true,
        target: 50.0,
    },
];

pub fn rows(bench: &Bench) -> Vec<Row> {
    let row = |case: &Case| Row::measure(case.name, || case.compare(bench));
    CASES.iter().map(row).collect()
}

pub fn jobs() -> Vec<Job> {
    CASES.iter().map(Case::job).collect()
}

impl Case {
    fn job(&self) -> Job {
        Job::new("query")
            .with_argument(self.query)
            .with(&format!("--trials {}", self.trials))
    }

    fn compare(&self, bench: &Bench) -> Result<Comparison> {
        let job = self.job();
        let (ours, theirs) = Pace::USUAL.in_turns(|| bench.report(&job), || self.run_peer())?;
        let gap = ours.result.number("/queries/0/results/0/value")? - theirs.result;

        let yardstick = Yardstick::new("openpql-runner", theirs.seconds);
        Ok(
            Comparison::speed(ours.seconds, yardstick, Target::AtLeast(self.target))
                .check(gap.abs() < PEER_BIAS, "the answers differ"),
        )
    }

    /// The peer's answer, and the time that it would take for all of our trials.
    fn run_peer(&self) -> Result<Timed<f64>> {
        let (mut printed, mut errors) = (Vec::new(), Vec::new());
        let trials = Some(self.peer_trials as usize);
        let run = timed(|| PQLRunner::run(self.query, trials, Some(1), &mut printed, &mut errors));
        run.result?;
        ensure!(errors.is_empty(), "{}", String::from_utf8(errors)?);

        // Its first line is like `AVG 0 = 0.5`.
        let printed = String::from_utf8(printed)?;
        let value: f64 = printed
            .split_whitespace()
            .nth(3)
            .context("the peer gave no value")?
            .parse()?;
        let whole = if self.is_count { self.peer_trials } else { 1 };
        Ok(Timed {
            seconds: run.seconds * (self.trials / self.peer_trials) as f64,
            result: value / whole as f64,
        })
    }
}
