//! The app: what it sends, how soon it echoes while all cores compute, and how soon it has a figure.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::app::{App, Window};
use crate::bench::Bench;
use crate::job::Job;
use crate::measure::median;
use crate::row::{Comparison, Row, Target};

const CTRL_C: &str = "\x03";
const BACKSPACE: &str = "\x7f";

/// The heat map sends more than any other view, since each of its figures moves.
const ENDLESS_JOB: &str = "hands random@99.5 30% * * --board 2c4d7h --trials 1e12";

/// A digit after the first range's weight changes the spot, so every pane starts afresh.
const PROBE: &str = "7";
const PROBED_TEXT: &str = "random@99.57";
const PROBES: usize = 30;

const WATCH_RUNNING: Duration = Duration::from_secs(4);
const BETWEEN_PROBES: Duration = Duration::from_millis(63);
const TIME_TO_SETTLE: Duration = Duration::from_millis(500);
const WATCH_IDLE: Duration = Duration::from_secs(2);

/// How often the app is opened to time its first figure.
const OPENINGS: usize = 7;

/// A longer wait after a key, in milliseconds, is felt.
const RESPONSE_LIMIT: f64 = 50.0;

pub fn rows(bench: &Bench) -> Vec<Row> {
    let mut rows = Vec::new();
    for (window, kilobyte_limit) in [(Window::SMALL, 20.0), (Window::LARGE, 60.0)] {
        match endless_run(bench, window, kilobyte_limit) {
            Ok(measured) => rows.extend(measured),
            Err(error) => rows.push(Row::measure("an endless run", || Err(error))),
        }
    }
    let name =
        format!("from a key to a figure for Omaha `15%` v `40%` on a flop, median of {OPENINGS}");
    rows.push(Row::measure(name, || {
        let times = (0..OPENINGS).map(|_| time_to_figure(bench).map(millis));
        let typical = median(times.collect::<Result<_>>()?);
        Ok(Comparison::within(typical, RESPONSE_LIMIT, "ms"))
    }));
    rows
}

fn millis(time: Duration) -> f64 {
    1e3 * time.as_secs_f64()
}

fn endless_run(bench: &Bench, window: Window, kilobyte_limit: f64) -> Result<Vec<Row>> {
    let mut app = App::open(bench, &Job::new(ENDLESS_JOB), window)?;
    let running = app.watch(WATCH_RUNNING);
    let echo = slowest_echo(&mut app)?;

    app.press(CTRL_C)?;
    app.watch(TIME_TO_SETTLE);
    let idle_bytes = app.watch(WATCH_IDLE).bytes as f64;

    let seconds = WATCH_RUNNING.as_secs_f64();
    let kilobyte_rate = running.bytes as f64 / 1e3 / seconds;
    let frame_rate = f64::from(running.frames) / seconds;
    // There is no share of a limit of zero, so this shows the bytes themselves.
    let idle = Comparison {
        ratio: idle_bytes,
        target: Target::AtMost(0.0),
        ..Comparison::within(idle_bytes, 0.0, "bytes")
    };

    let row = |name: &str, comparison| {
        let name = format!("{}x{}: {name}", window.columns, window.rows);
        Row::measure(name, || Ok(comparison))
    };
    Ok(vec![
        row(
            "sent while running, first frame included",
            Comparison::within(kilobyte_rate, kilobyte_limit, "KB/s"),
        ),
        row(
            "frames while running",
            Comparison::within(frame_rate, 12.0, "a second"),
        ),
        row(
            &format!("slowest of {PROBES} key echoes while every pane computes"),
            Comparison::within(millis(echo), RESPONSE_LIMIT, "ms"),
        ),
        row("sent in two idle seconds", idle),
    ])
}

fn slowest_echo(app: &mut App) -> Result<Duration> {
    let mut slowest = Duration::ZERO;
    for probe in 0..PROBES {
        app.watch(BETWEEN_PROBES);
        let is_typing = probe % 2 == 0;
        let key = if is_typing { PROBE } else { BACKSPACE };
        let echo = app.time_to_show(key, |screen| screen.contains(PROBED_TEXT) == is_typing)?;
        slowest = slowest.max(echo);
    }
    Ok(slowest)
}

/// The app opens in the first range, with `15`. That is an error, so there is no figure until `%` is typed.
fn time_to_figure(bench: &Bench) -> Result<Duration> {
    let job = Job::new("simulate 15 40% --game omaha --board Ks9s7d");
    let mut app = App::open(bench, &job, Window::SMALL)?;
    app.wait_for(|screen| screen.contains("40%"))?;
    app.watch(TIME_TO_SETTLE);
    ensure!(!shows_equity(&app.screen()), "a figure came before the key");

    app.time_to_show("%", shows_equity)
}

/// Whether the second player's row has a figure such as `41.27%`.
fn shows_equity(screen: &str) -> bool {
    let is_figure = |word: &str| word.contains('.') && word.contains('%');
    let mut rows = screen.lines().filter(|row| row.contains("2 40%"));
    rows.any(|row| row.split_whitespace().any(is_figure))
}
