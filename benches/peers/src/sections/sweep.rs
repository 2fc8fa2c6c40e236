//! The search for cliffs: questions of every kind with their default options, and the app's first figure.

use std::time::Duration;

use anyhow::Result;

use crate::app::{App, Window};
use crate::bench::{Attempt, Bench};
use crate::job::Job;
use crate::peers::OMAHA_YARDSTICK;
use crate::questions::Question;
use crate::row::{Comparison, Row, Target, Yardstick};

/// Names another seed, to look for cliffs in other places.
const SEED_VARIABLE: &str = "SWEEP_SEED";
const WALKS: usize = 120;
const APP_WALKS: usize = 20;
const SLOWEST_SHOWN: usize = 20;
/// A question is ended after this many times the Omaha yardstick.
const PATIENCE: f64 = 1.5;
/// No time is promised for a longer report.
const MAX_ROWS: usize = 10_000;
/// A cliff takes this many times as long as its nearest neighbours, and at least so many seconds.
const CLIFF: f64 = 5.0;
const NOTICED_SECONDS: f64 = 0.5;
const APP_NOTICED_SECONDS: f64 = 0.1;

struct TimedQuestion {
    question: Question,
    seconds: f64,
    rows: usize,
}

fn seed() -> u64 {
    std::env::var(SEED_VARIABLE)
        .ok()
        .and_then(|seed| seed.parse().ok())
        .unwrap_or(1)
}

pub fn rows(bench: &Bench) -> Vec<Row> {
    let yardstick = Yardstick::new(OMAHA_YARDSTICK.name, (OMAHA_YARDSTICK.run)().seconds);
    let limit = PATIENCE * yardstick.seconds;
    let mut rows = Vec::new();
    let mut answered = Vec::new();
    for question in Question::drawn(WALKS, seed()) {
        match bench.attempt(&question.job(), Duration::from_secs_f64(limit)) {
            Ok(Attempt::Refused) => {}
            Ok(Attempt::Ended) => {
                // A short sample meets enough of a long report's rows to show that it is one.
                let sample = bench.attempt(
                    &question.job().with("--trials 30000"),
                    Duration::from_secs_f64(limit),
                );
                let rows = match sample {
                    Ok(Attempt::Answered(run)) => run.result.length_of("hands"),
                    _ => 0,
                };
                answered.push(TimedQuestion {
                    question,
                    seconds: limit,
                    rows,
                });
            }
            Ok(Attempt::Answered(run)) => {
                let lengths = ["hands", "flops"].map(|list| run.result.length_of(list));
                answered.push(TimedQuestion {
                    question,
                    seconds: run.seconds,
                    rows: lengths[0] + lengths[1],
                });
            }
            Err(error) => rows.push(Row::measure(question.line(), || Err(error))),
        }
    }
    let target_of = |timed: &TimedQuestion| {
        if timed.question.players() <= 3 && timed.rows <= MAX_ROWS {
            Target::AtMost(1.0)
        } else {
            Target::None
        }
    };
    rows.extend(worst(answered, yardstick, NOTICED_SECONDS, target_of));
    rows
}

pub fn app_rows(bench: &Bench) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut answered = Vec::new();
    let mut questions: Vec<Question> = Question::drawn(APP_WALKS, seed())
        .into_iter()
        .map(Question::into_equity)
        .collect();
    questions.dedup();
    for question in questions {
        // The app shows no figure for a spot that cannot be dealt.
        let trial = bench.attempt(&question.job().with("--trials 1"), Duration::from_secs(10));
        if !matches!(trial, Ok(Attempt::Refused)) {
            match time_to_figure(bench, &question) {
                Ok(time) => answered.push(TimedQuestion {
                    question,
                    seconds: time.as_secs_f64(),
                    rows: 0,
                }),
                Err(error) => rows.push(Row::measure(question.line(), || Err(error))),
            }
        }
    }
    rows.extend(worst(
        answered,
        Yardstick::new("a second", 1.0),
        APP_NOTICED_SECONDS,
        |_| Target::AtMost(1.0),
    ));
    rows
}

/// The app opens in the first range, which ends in `@`. That is an error until a weight is typed.
fn time_to_figure(bench: &Bench, question: &Question) -> Result<Duration> {
    let mut words: Vec<String> = question.line().split(' ').map(str::to_owned).collect();
    words[1] += "@";
    let mut app = App::open(bench, &Job::new(&words.join(" ")), Window::LARGE)?;
    app.wait_for(|screen| screen.contains('@'))?;
    app.watch(Duration::from_millis(100));
    app.time_to_show("9", |screen| {
        let is_equity = |word: &str| word.contains('.') && word.ends_with('%');
        screen
            .lines()
            .any(|row| row.contains("@9") && row.split_whitespace().any(is_equity))
    })
}

/// The slowest, and then the others that are cliffs.
fn worst(
    mut all: Vec<TimedQuestion>,
    yardstick: Yardstick,
    noticed: f64,
    target_of: impl Fn(&TimedQuestion) -> Target,
) -> Vec<Row> {
    all.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
    let mut rows = Vec::new();
    for (place, timed) in all.iter().enumerate() {
        let distance = |other: &TimedQuestion| other.question.distance_to(&timed.question);
        // The slowest of the nearest comes first.
        let neighbour = all
            .iter()
            .filter(|other| distance(other) > 0)
            .min_by_key(|other| distance(other));
        let steepness = neighbour.map_or(1.0, |neighbour| timed.seconds / neighbour.seconds);
        let is_cliff = steepness > CLIFF && timed.seconds > noticed;
        if place < SLOWEST_SHOWN || is_cliff {
            let mut name = format!(
                "{} of {}: `{}`",
                place + 1,
                all.len(),
                timed.question.line()
            );
            if timed.rows > MAX_ROWS {
                name += &format!(", {} rows", timed.rows);
            }
            if let Some(neighbour) = neighbour.filter(|_| is_cliff) {
                name += &format!(", {steepness:.0} times `{}`", neighbour.question.line());
            }
            rows.push(Row::measure(name, || {
                Ok(Comparison::cost(timed.seconds, yardstick, target_of(timed)))
            }));
        }
    }
    rows
}
