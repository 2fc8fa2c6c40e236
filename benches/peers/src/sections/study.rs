//! All the flops, class words, a match and a review.

use anyhow::Result;

use crate::bench::Bench;
use crate::history;
use crate::job::Job;
use crate::measure::{Pace, Timed};
use crate::peers::{HOLDEM_YARDSTICK, one_by_one};
use crate::report::Report;
use crate::row::{Comparison, Row, Target, Yardstick};

const RANGES: &str = "$BTN $BB";
const CLASS_WORDS: &str = "#nut-flush-draw,#wrap,#set";

/// `simulate` is timed on one row in this many.
const ROWS_PER_SIMULATION: usize = 15;

const EIGHT_DECIMALS: f64 = 1e-8;
const CENT: f64 = 0.01;

/// Both sides take seconds, and should still have more than one turn.
const LONG_PACE: Pace = Pace {
    least_turns: 3,
    least_seconds: 0.0,
    seconds_a_side: 100.0,
};

pub fn rows(bench: &Bench) -> Vec<Row> {
    vec![
        Row::measure("exact `flops`, `$BTN` v `$BB`", || all_flops(bench)),
        Row::measure(format!("count Omaha `{CLASS_WORDS}` on `Ks9s7d`"), || {
            class_words(bench)
        }),
        Row::measure(
            "`match`, a million hands of `example:six-max` at six seats",
            || play_match(bench),
        ),
        Row::measure(
            "`review`, 100,000 hands of which a tenth are all-in before the flop",
            || review(bench),
        ),
    ]
}

pub fn match_job() -> Job {
    Job::new("match example:six-max --players 6 --hands 1000000")
}

fn play_match(bench: &Bench) -> Result<Comparison> {
    let job = match_job();
    let peer = HOLDEM_YARDSTICK;
    let (ours, theirs) = LONG_PACE.in_turns(|| bench.report(&job), || Ok((peer.run)()))?;
    // Every seat has the same file and in turn the same cards, so nobody wins.
    let is_even = ours.result.number("/players/0/bb_per_100")?.abs() < EIGHT_DECIMALS;

    let yardstick = Yardstick::new(peer.name, theirs.seconds);
    Ok(
        Comparison::speed(ours.seconds, yardstick, Target::AtLeast(0.5))
            .check(is_even, "a file beats itself"),
    )
}

pub fn review_job(bench: &Bench) -> Result<Job> {
    let file = bench.scratch_file("hands.txt", &history::text())?;
    Ok(Job::new("review --by position").with_argument(file))
}

fn review(bench: &Bench) -> Result<Comparison> {
    let job = review_job(bench)?;
    let peer = HOLDEM_YARDSTICK;
    let (ours, theirs) = LONG_PACE.in_turns(|| bench.unseeded_report(&job), || Ok((peer.run)()))?;
    let is_right = (ours.result.number("/totals/0/net")? - history::hero_net()).abs() < CENT;

    let yardstick = Yardstick::new(peer.name, theirs.seconds);
    Ok(
        Comparison::speed(ours.seconds, yardstick, Target::AtLeast(0.5))
            .check(is_right, "the winnings differ"),
    )
}

pub fn flops_job() -> Job {
    Job::new("flops").with(RANGES)
}

pub fn class_words_job() -> Job {
    Job::new("count --game omaha --board Ks9s7d").with(CLASS_WORDS)
}

fn all_flops(bench: &Bench) -> Result<Comparison> {
    let job = flops_job();
    let rows = bench.report(&job)?.result.list("flops")?;
    let (ours, theirs) = LONG_PACE.in_turns(|| bench.report(&job), || row_by_row(bench, &rows))?;

    let yardstick = Yardstick::new("1,755 runs of `simulate`", theirs.seconds);
    Ok(
        Comparison::speed(ours.seconds, yardstick, Target::AtLeast(10.0))
            .check_exact(&ours.result)
            .check(theirs.result, "a row differs from its simulation"),
    )
}

/// The time to simulate each row's flop, scaled from some of them, and whether those agree.
fn row_by_row(bench: &Bench, rows: &[Report]) -> Result<Timed<bool>> {
    let mut all = Timed {
        seconds: 0.0,
        result: true,
    };
    for row in rows.iter().step_by(ROWS_PER_SIMULATION) {
        let flop = row.text("/flop")?;
        let run = bench.report(&Job::new(&format!("simulate {RANGES} --board {flop}")))?;
        let gap = run.result.first_player()?.equity - row.number("/equities/0")?;
        all.seconds += run.seconds;
        all.result &= gap.abs() < EIGHT_DECIMALS;
    }
    let simulated = rows.len().div_ceil(ROWS_PER_SIMULATION);
    Ok(all.scaled(rows.len() as f64 / simulated as f64))
}

fn class_words(bench: &Bench) -> Result<Comparison> {
    let job = class_words_job();
    let peer = HOLDEM_YARDSTICK;
    let (ours, theirs) = Pace::USUAL.in_turns(|| bench.report(&job), || Ok((peer.run)()))?;
    let is_right = ours.result.number("/rows/0/dead")? == one_by_one::strong_on_flop() as f64;

    let yardstick = Yardstick::new(peer.name, theirs.seconds);
    Ok(
        Comparison::speed(ours.seconds, yardstick, Target::AtLeast(40.0))
            .check(is_right, "the counts differ"),
    )
}
