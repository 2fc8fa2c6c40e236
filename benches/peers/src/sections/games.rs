//! Short deck, two boards and side pots, each beside the plain job with as many trials.

use anyhow::Result;

use crate::bench::Bench;
use crate::job::Job;
use crate::measure::Pace;
use crate::row::{Comparison, Row, Target, Yardstick};

const TRIALS: &str = "--trials 50M";

/// Short deck is to run at hold'em's rate, to within the noise of a run.
const SAME_RATE: Target = Target::AtLeast(0.95);
const HALF_RATE: Target = Target::AtLeast(0.5);

/// A spot, what is added to it, and the rate that it should keep.
const JOBS: [(&str, &str, Target); 7] = [
    ("AsKs JdJc", "--game shortdeck", SAME_RATE),
    ("TT+,AQs+ random random", "--game shortdeck", SAME_RATE),
    ("AsKs JdJc", "--double", HALF_RATE),
    ("TT+,AQs+ random random", "--double", HALF_RATE),
    ("AA 30% --game omaha", "--double", HALF_RATE),
    ("A2 random random --game omaha8", "--double", HALF_RATE),
    ("TT+,AQs+ random random", "--stacks 10,50,100", Target::None),
];

pub fn rows(bench: &Bench) -> Vec<Row> {
    let row = |(spot, addition, target)| {
        Row::measure(format!("`{spot}` with `{addition}`"), || {
            compare(bench, spot, addition, target)
        })
    };
    JOBS.into_iter().map(row).collect()
}

fn compare(bench: &Bench, spot: &str, addition: &str, target: Target) -> Result<Comparison> {
    let plain_job = Job::new("simulate").with(spot).with(TRIALS);
    let job = plain_job.clone().with(addition);
    let (ours, plain) = Pace::BRISK.in_turns(|| bench.report(&job), || bench.report(&plain_job))?;

    let comparison = Comparison::speed(ours.seconds, Yardstick::new("", plain.seconds), target);
    if addition != "--double" {
        return Ok(comparison);
    }
    // A second board changes nobody's equity before the flop.
    Ok(comparison.check_agreement(ours.result.first_player()?, plain.result.first_player()?))
}
