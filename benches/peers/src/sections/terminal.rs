//! The app: what it sends, how soon it echoes while all cores compute, and how soon it has a figure.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::app::App;
use crate::bench::Bench;
use crate::job::Job;
use crate::measure::median;
use crate::row::{Comparison, Row, Target};

const CTRL_C: &str = "\x03";
const CTRL_P: &str = "\x10";

/// No other text on the screen has this character, so its echo is easy to tell.
const PROBE: &str = "~";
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
    let mut rows = match endless_run(bench) {
        Ok(rows) => rows,
        Err(error) => vec![Row::measure("an endless run", || Err(error))],
    };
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

fn endless_run(bench: &Bench) -> Result<Vec<Row>> {
    let job = Job::new("simulate TT * * * --board 2c4d7h --trials 1e12");
    let mut app = App::open(bench, &job)?;
    let running = app.watch(WATCH_RUNNING);

    // Typing in the palette leaves the run going.
    app.press(CTRL_P)?;
    let echo = slowest_echo(&mut app)?;

    // The first closes the palette, and the second stops the run.
    app.press(&CTRL_C.repeat(2))?;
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

    let row = |name: &str, comparison| Row::measure(name, || Ok(comparison));
    Ok(vec![
        row(
            "sent while running, first frame included",
            Comparison::within(kilobyte_rate, 20.0, "KB/s"),
        ),
        row(
            "frames while running",
            Comparison::within(frame_rate, 12.0, "a second"),
        ),
        row(
            &format!("slowest of {PROBES} key echoes while all cores compute"),
            Comparison::within(millis(echo), RESPONSE_LIMIT, "ms"),
        ),
        row("sent in two idle seconds", idle),
    ])
}

fn slowest_echo(app: &mut App) -> Result<Duration> {
    let mut slowest = Duration::ZERO;
    for typed in 1..=PROBES {
        app.watch(BETWEEN_PROBES);
        let text = PROBE.repeat(typed);
        let echo = app.time_to_show(PROBE, |screen| screen.contains(&text))?;
        slowest = slowest.max(echo);
    }
    Ok(slowest)
}

/// The app opens in the first range, with `15`. That is an error, so there is no figure until `%` is typed.
fn time_to_figure(bench: &Bench) -> Result<Duration> {
    let job = Job::new("simulate 15 40% --game omaha --board Ks9s7d");
    let mut app = App::open(bench, &job)?;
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
