//! The small jobs that bots ask by the million: through the library, and through `batch`.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use serde_json::json;

use crate::bench::Bench;
use crate::job::Job;
use crate::measure::{Pace, Timed, median, timed};
use crate::peers::python::{PythonPeer, self_timed};
use crate::peers::{HOLDEM_YARDSTICK, loops};
use crate::row::{Comparison, Row, Target, Yardstick};
use crate::spots::{WIDE, random_cards};

const EQUITY_JOBS: usize = 2000;
const EVALUATED_HANDS: usize = 50_000;
const BATCH_LINES: usize = 20_000;
const ROUND_TRIPS: usize = 2000;

#[derive(Clone, Copy)]
enum Villain {
    Hand,
    Wide,
}

/// Our hand, the other hand or range, and the board.
type Deal = [String; 3];

fn deals(count: usize, villain: Villain, board_cards: usize) -> Vec<Deal> {
    let mut random = fastrand::Rng::with_seed(1);
    let deal = |_| {
        let cards = random_cards(4 + board_cards, &mut random);
        let other = match villain {
            Villain::Hand => cards[2..4].concat(),
            Villain::Wide => WIDE.to_owned(),
        };
        [cards[..2].concat(), other, cards[4..].concat()]
    };
    (0..count).map(deal).collect()
}

pub fn rows(bench: &Bench) -> Vec<Row> {
    vec![
        Row::measure("the library, hand v hand on a flop", || {
            library_equity(bench, Villain::Hand)
        }),
        Row::measure("the library, hand v WIDE on a flop", || {
            library_equity(bench, Villain::Wide)
        }),
        Row::measure("the library, one seven-card hand", || {
            evaluate(bench, "evaluate", 1.0)
        }),
        Row::measure("the library, each of a slice of them", || {
            evaluate(bench, "evaluate-all", 2.0)
        }),
        Row::measure("a `batch` line, hand v hand on a flop", || {
            batch_line(bench, Villain::Hand, 150_000.0)
        }),
        Row::measure("a `batch` line, hand v WIDE on a flop", || {
            batch_line(bench, Villain::Wide, 25_000.0)
        }),
        Row::measure("a line's round trip to `batch` as a co-process", || {
            round_trip(bench)
        }),
    ]
}

fn file_of(bench: &Bench, deals: &[Deal]) -> Result<PathBuf> {
    bench.scratch_file(
        "deals.txt",
        &String::from_iter(deals.iter().map(|deal| deal.join(" ") + "\n")),
    )
}

/// The program in `examples`, which is built beside flopwise.
fn library(bench: &Bench, kind: &str, file: &PathBuf) -> Result<Timed<f64>> {
    self_timed(
        Command::new(bench.binary.with_file_name("examples/small_jobs"))
            .arg(kind)
            .arg(file),
    )
}

fn compare(ours: Timed<f64>, theirs: Timed<f64>, peer: &str, target: f64) -> Comparison {
    Comparison::speed(
        ours.seconds,
        Yardstick::new(peer, theirs.seconds),
        Target::AtLeast(target),
    )
    .check(
        (ours.result - theirs.result).abs() < 1e-5,
        "the answers differ",
    )
}

fn library_equity(bench: &Bench, villain: Villain) -> Result<Comparison> {
    let file = file_of(bench, &deals(EQUITY_JOBS, villain, 3))?;
    let peer = PythonPeer::OmpEval;
    let (ours, theirs) =
        Pace::USUAL.in_turns(|| library(bench, "equity", &file), || peer.run_file(&file))?;
    Ok(compare(ours, theirs, peer.name(), 4.0))
}

fn evaluate(bench: &Bench, kind: &str, target: f64) -> Result<Comparison> {
    let deals = deals(EVALUATED_HANDS, Villain::Hand, 5);
    let file = file_of(bench, &deals)?;
    let hands: Vec<Vec<u8>> = deals
        .iter()
        .map(|[hole, _, board]| loops::cards(&format!("{hole}{board}")))
        .collect();
    let (ours, theirs) = Pace::USUAL.in_turns(
        || library(bench, kind, &file),
        || Ok(loops::evaluate_each(&hands)),
    )?;
    Ok(compare(ours, theirs, "pokers", target))
}

fn lines(count: usize, villain: Villain) -> Vec<String> {
    let line = |[hole, other, board]: Deal| {
        format!(
            "{}\n",
            json!({"command": "simulate", "ranges": [hole, other], "board": board})
        )
    };
    deals(count, villain, 3).into_iter().map(line).collect()
}

fn time_of_a_line(bench: &Bench, villain: Villain) -> Result<impl Fn() -> Result<Timed<()>>> {
    let file = bench.scratch_file("small.jsonl", &lines(BATCH_LINES, villain).concat())?;
    let job = Job::new("batch --threads 1").with_argument(file);
    Ok(move || Ok(bench.whole_process(&job)?.scaled(1.0 / BATCH_LINES as f64)))
}

fn batch_line(bench: &Bench, villain: Villain, target: f64) -> Result<Comparison> {
    let peer = HOLDEM_YARDSTICK;
    let (ours, theirs) =
        Pace::USUAL.in_turns(time_of_a_line(bench, villain)?, || Ok((peer.run)()))?;
    Ok(Comparison::speed(
        ours.seconds,
        Yardstick::new(peer.name, theirs.seconds),
        Target::AtLeast(target),
    ))
}

fn round_trip(bench: &Bench) -> Result<Comparison> {
    let lines = lines(ROUND_TRIPS, Villain::Hand);
    let (ours, cat) = Pace::USUAL.in_turns(
        || median_trip(&mut bench.command(&Job::new("batch")), &lines),
        || median_trip(&mut Command::new("cat"), &lines),
    )?;
    let allowed = 3.0 * cat.seconds + time_of_a_line(bench, Villain::Hand)?()?.seconds;
    Ok(Comparison::speed(
        ours.seconds,
        Yardstick::new("the line and three trips to `cat`", allowed),
        Target::AtLeast(1.0),
    ))
}

fn median_trip(command: &mut Command, lines: &[String]) -> Result<Timed<()>> {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut requests = child.stdin.take().context("no input")?;
    let mut answers = BufReader::new(child.stdout.take().context("no output")?);
    let mut times = Vec::new();
    for line in lines {
        let trip = timed(|| {
            requests
                .write_all(line.as_bytes())
                .and_then(|()| answers.read_line(&mut String::new()))
        });
        trip.result?;
        times.push(trip.seconds);
    }
    drop(requests);
    child.wait()?;
    Ok(Timed {
        seconds: median(times),
        result: (),
    })
}
