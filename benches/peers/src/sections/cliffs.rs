//! Jobs that are one step off the usual ones, each beside a yardstick.

use anyhow::Result;

use crate::bench::Bench;
use crate::job::Job;
use crate::measure::Pace;
use crate::peers::{HOLDEM_YARDSTICK, OMAHA_YARDSTICK, Peer};
use crate::report::Report;
use crate::row::{Comparison, Row, Target, Yardstick};

/// What a job's report must show.
#[derive(Clone, Copy)]
enum Wanted {
    Exact,
    /// Rows of this list within a point, but for the rarest twentieth.
    Rows(&'static str),
    Anything,
}

/// A command line, its yardstick, and how many times as fast as that it should be.
const AGAINST_YARDSTICKS: [(&str, Peer, f64, Wanted); 19] = [
    ("shove --stacks 10,10", HOLDEM_YARDSTICK, 4.0, Wanted::Exact),
    (
        "shove --stacks 15,22,9,30,11,8,12,6,18 --bb-ante 1 --prizes 50,30,20",
        HOLDEM_YARDSTICK,
        0.5,
        Wanted::Anything,
    ),
    (
        "simulate AA KK QQ --stacks 20,50,100",
        HOLDEM_YARDSTICK,
        500.0,
        Wanted::Exact,
    ),
    (
        "simulate 15% 25% 40% --board Ks9s7d --stacks 20,50,100",
        HOLDEM_YARDSTICK,
        10.0,
        Wanted::Exact,
    ),
    (
        "simulate 15% 40% --board Ks9s7d --board2 Qh8c3d",
        HOLDEM_YARDSTICK,
        20.0,
        Wanted::Exact,
    ),
    (
        "simulate AA 30% --game omaha --board Ks9s7d --board2 Qh8c3d",
        OMAHA_YARDSTICK,
        4.0,
        Wanted::Exact,
    ),
    (
        "simulate 15% 40% --game omaha6 --board Ks9s7d --precision 0.01",
        OMAHA_YARDSTICK,
        2.0,
        Wanted::Anything,
    ),
    ("flops $BTN $BB", HOLDEM_YARDSTICK, 2.0, Wanted::Exact),
    (
        "flops AsAhKsQd 30% --game omaha",
        OMAHA_YARDSTICK,
        4.0,
        Wanted::Rows("flops"),
    ),
    (
        "flops AsAhKsQd 25%:flop(#set,#wrap,#nut-flush-draw) --game omaha",
        OMAHA_YARDSTICK,
        0.4,
        Wanted::Rows("flops"),
    ),
    (
        "hands 30% 30% --game omaha",
        OMAHA_YARDSTICK,
        4.0,
        Wanted::Rows("hands"),
    ),
    (
        "hands AA 25% --game omaha5 --board Js9s4d",
        OMAHA_YARDSTICK,
        2.0,
        Wanted::Rows("hands"),
    ),
    (
        "simulate random random --game omaha --board Ks9s7d",
        OMAHA_YARDSTICK,
        2.5,
        Wanted::Exact,
    ),
    (
        "count 15% 25% 40% AA KK --game omaha5",
        HOLDEM_YARDSTICK,
        4.0,
        Wanted::Anything,
    ),
    (
        "bet $BTN $BB --board Ks9s7d --pot 100 --bet 75",
        HOLDEM_YARDSTICK,
        8.0,
        Wanted::Exact,
    ),
    (
        "bet $BTN $BB --board Ks9s7d2c --pot 100 --bet 75",
        HOLDEM_YARDSTICK,
        8.0,
        Wanted::Exact,
    ),
    (
        "bet $BTN $BB --board Ks9s7d2c3h --pot 100 --bet 75",
        HOLDEM_YARDSTICK,
        8.0,
        Wanted::Exact,
    ),
    (
        "bet 15% 40% --game omaha --board Ks9s7d2c3h --pot 100 --bet 75",
        OMAHA_YARDSTICK,
        4.0,
        Wanted::Exact,
    ),
    (
        "bet 15% 40% --game omaha --board Ks9s7d --pot 100 --bet 75",
        OMAHA_YARDSTICK,
        0.5,
        Wanted::Exact,
    ),
];

/// A command line, and a plainer one that it should take at most half as long again as.
const AGAINST_PLAIN_JOBS: [(&str, &str); 2] = [
    ("flops $BTN $BB:flop(#pair+,#draw)", "flops $BTN $BB"),
    (
        "breakdown 15% 40% --game omaha --board Ks9s7d",
        "simulate 15% 40% --game omaha --board Ks9s7d",
    ),
];

pub fn rows(bench: &Bench) -> Vec<Row> {
    let against_yardstick = |(line, peer, target, wanted): (&str, Peer, f64, Wanted)| {
        Row::measure(format!("`{line}`"), || {
            let job = Job::new(line);
            let (ours, theirs) =
                Pace::BRISK.in_turns(|| bench.report(&job), || Ok((peer.run)()))?;
            let yardstick = Yardstick::new(peer.name, theirs.seconds);
            let comparison = Comparison::speed(ours.seconds, yardstick, Target::AtLeast(target));
            Ok(match wanted {
                Wanted::Exact => comparison.check_exact(&ours.result),
                Wanted::Rows(list) => comparison.check(
                    share_within_a_point(&ours.result, list)? >= 0.95,
                    "rough rows",
                ),
                Wanted::Anything => comparison,
            })
        })
    };
    let against_plain_job = |(line, plain): (&str, &str)| {
        Row::measure(format!("`{line}`"), || {
            let (ours, plain) = Pace::USUAL.in_turns(
                || bench.report(&Job::new(line)),
                || bench.report(&Job::new(plain)),
            )?;
            let yardstick = Yardstick::new("the plain job", plain.seconds);
            Ok(
                Comparison::speed(ours.seconds, yardstick, Target::AtLeast(0.67))
                    .check_exact(&ours.result),
            )
        })
    };
    let mut rows = Vec::from(AGAINST_YARDSTICKS.map(against_yardstick));
    rows.extend(AGAINST_PLAIN_JOBS.map(against_plain_job));
    rows
}

pub fn jobs() -> Vec<Job> {
    let lines = AGAINST_YARDSTICKS.map(|(line, ..)| line).into_iter();
    lines
        .chain(AGAINST_PLAIN_JOBS.map(|(line, _)| line))
        .map(Job::new)
        .collect()
}

fn share_within_a_point(report: &Report, list: &str) -> Result<f64> {
    const ERROR_OF_A_POINT: f64 = 0.01 / 1.959_96;
    let mut share = 0.0;
    for row in report.list(list)? {
        if row
            .number("/std_error")
            .or_else(|_| row.number("/std_errors/0"))?
            <= ERROR_OF_A_POINT
        {
            share += row.number("/weight")?;
        }
    }
    Ok(share)
}
