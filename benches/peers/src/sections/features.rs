//! Counting, graphs, rollouts, rule files and batches, each against its own yardstick.

use anyhow::{Context, Result, ensure};

use super::files;
use crate::bench::Bench;
use crate::job::Job;
use crate::measure::{Pace, median, timed};
use crate::peers::{HOLDEM_YARDSTICK, Peer, holdem_trials, loops, one_by_one};
use crate::report::Report;
use crate::row::{Comparison, Row, Target, Yardstick};

const THIRTY_MILLION: Peer = Peer {
    name: "pokers loop, 30M trials",
    run: || holdem_trials(3e7),
};

const FIVE_MILLION: Peer = Peer {
    name: "pokers loop, 5M trials",
    run: || holdem_trials(5e6),
};

const ROLLOUT_DEALS: u32 = 200;

/// The hands of one run of the rollout loop, whose time is then scaled.
const ROLLOUT_LOOP_HANDS: u64 = 100_000;

/// Two rollouts agree when their mean estimates differ by less than this.
const ROLLOUT_GAP: f64 = 0.01;

/// A rollout takes seconds, and should still have more than one turn.
const ROLLOUT_PACE: Pace = Pace {
    least_turns: 3,
    least_seconds: 0.0,
    seconds_a_side: 12.0,
};

const OPENPPL_GROUP: &str = "(hand$AA OR SuitsInHand = 1)";

/// All six-card hands, less those with no ace or one, plus those of one suit:
/// C(52,6) - C(48,6) - 4 C(48,5) + 4 C(13,6).
const OPENPPL_GROUP_HANDS: u64 = 1_244_656;

pub fn rows(bench: &Bench) -> Vec<Row> {
    vec![
        count(bench, "holdem", "22+,A2s+,KTo-K7o", 174),
        count(bench, "omaha", "AxAyxy", one_by_one::omaha()),
        count(bench, "stud", "RR*,R*R", 11_388),
        Row::measure(format!("count omaha6 `{OPENPPL_GROUP}`"), || {
            openppl_group(bench)
        }),
        graph(bench, "holdem", ["66", "15%"], 0.5),
        graph(bench, "omaha", ["AA", "30%"], 1.0),
        rollout(bench, "random", loops::rollout::<false>),
        rollout(bench, "best", loops::rollout::<true>),
        Row::measure("load and run 5,000 rules", || {
            no_longer_than(bench, &files::rules(bench, 5000)?, FIVE_MILLION)
        }),
        Row::measure(
            "each further line of a batch that repeats five-card `20%`",
            || repeated_range(bench),
        ),
    ]
}

fn check_count(comparison: Comparison, report: &Report, hands: u64) -> Result<Comparison> {
    let counted = report.number("/rows/0/base")?;
    Ok(comparison.check(counted == hands as f64, "the counts differ"))
}

fn count(bench: &Bench, game: &str, range: &str, hands: u64) -> Row {
    Row::measure(format!("count {game} `{range}`"), || {
        let job = Job::new(&format!("count {range} --game {game}"));
        let (ours, theirs) =
            Pace::USUAL.in_turns(|| bench.report(&job), || Ok(timed(one_by_one::omaha)))?;

        let yardstick = Yardstick::new("Omaha hands one by one", theirs.seconds);
        let comparison = Comparison::cost(ours.seconds, yardstick, Target::AtMost(0.1));
        check_count(comparison, &ours.result, hands)
    })
}

pub fn openppl_group_job() -> Job {
    Job::new("count --game omaha6").with_argument(OPENPPL_GROUP)
}

fn openppl_group(bench: &Bench) -> Result<Comparison> {
    let job = openppl_group_job();
    let peer = HOLDEM_YARDSTICK;
    let (ours, theirs) = Pace::BRISK.in_turns(|| bench.report(&job), || Ok((peer.run)()))?;

    let yardstick = Yardstick::new(peer.name, theirs.seconds);
    let comparison = Comparison::cost(ours.seconds, yardstick, Target::None);
    check_count(comparison, &ours.result, OPENPPL_GROUP_HANDS)
}

fn no_longer_than(bench: &Bench, job: &Job, peer: Peer) -> Result<Comparison> {
    let (ours, theirs) = Pace::USUAL.in_turns(|| bench.report(job), || Ok((peer.run)()))?;
    let yardstick = Yardstick::new(peer.name, theirs.seconds);
    Ok(Comparison::cost(
        ours.seconds,
        yardstick,
        Target::AtMost(1.0),
    ))
}

fn graph(bench: &Bench, game: &str, [first, second]: [&str; 2], precision: f64) -> Row {
    let job = Job::new(&format!("graph {first} {second} --game {game}")).with_precision(precision);
    let name = format!("graph {game} `{first}` v `{second}` to ±{precision}");
    Row::measure(name, || no_longer_than(bench, &job, THIRTY_MILLION))
}

fn rollout(bench: &Bench, choice: &str, peer: fn(u64, u32) -> f64) -> Row {
    let hands = if bench.quick {
        ROLLOUT_LOOP_HANDS
    } else {
        1_000_000
    };
    let name =
        format!("rollout, {hands} hands at {ROLLOUT_DEALS} deals, {choice} choice (times as fast)");
    Row::measure(name, || {
        let job = Job::new(&format!(
            "rollout --hands {hands} --deals {ROLLOUT_DEALS} --opponents {choice}"
        ));
        let run_peer = || {
            let run = timed(|| peer(ROLLOUT_LOOP_HANDS, ROLLOUT_DEALS));
            Ok(run.scaled(hands as f64 / ROLLOUT_LOOP_HANDS as f64))
        };
        let (ours, theirs) = ROLLOUT_PACE.in_turns(|| bench.report(&job), run_peer)?;
        let gap = (ours.result.number("/conditions/0/expected")? - theirs.result).abs();

        let yardstick = Yardstick::new("pokers loop", theirs.seconds);
        Ok(
            Comparison::speed(ours.seconds, yardstick, Target::AtLeast(3.0))
                .check(gap < ROLLOUT_GAP, "the mean estimates differ"),
        )
    })
}

/// The last line is the first again, so a range that was kept must give the very same answer.
fn repeated_range(bench: &Bench) -> Result<Comparison> {
    let job = files::batch_of_one_range(bench)?.with("--threads 1");
    let printed = bench.output(&job)?;
    let lines: Vec<_> = printed.lines().map(Report::read).collect::<Result<_>>()?;
    ensure!(lines.len() == files::REPEATED_LINES, "lines are missing");

    let (first, further) = lines.split_first().context("no first line")?;
    let last = further.last().context("no further line")?;
    let is_same = first.result.first_player()?.equity == last.result.first_player()?.equity;

    let seconds = median(further.iter().map(|line| line.seconds).collect());
    let yardstick = Yardstick::new("the first line", first.seconds);
    Ok(Comparison::cost(seconds, yardstick, Target::None).check(is_same, "the equities differ"))
}
