//! Timing, and asking flopwise through its library.

use std::time::{Duration, Instant};

use flopwise::findings::Simulation;
use flopwise::{Calculator, Command, Findings, Report, Request};

/// How long [`best`] goes on starting runs.
const TIME_FOR_REPEATS: Duration = Duration::from_millis(1500);

/// The trials of a sampled job.
pub const TRIALS: u64 = 10_000_000;

/// Sampled jobs are compared by their time to this standard error, which is a 95% interval of 0.01 points.
const STD_ERROR: f64 = 0.0001 / 1.96;

/// A sampled answer agrees when it is off by less than this many standard errors.
pub const ALLOWED_ERRORS: f64 = 4.5;

pub struct Timed<T> {
    pub seconds: f64,
    pub result: T,
}

pub fn timed<T>(work: impl FnOnce() -> T) -> Timed<T> {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    Timed {
        seconds: start.elapsed().as_secs_f64(),
        result,
    }
}

/// The fastest of several runs, since a shared machine only ever adds time.
pub fn best<T>(mut work: impl FnMut() -> T) -> Timed<T> {
    let start = Instant::now();
    let mut fastest = timed(&mut work);
    while start.elapsed() < TIME_FOR_REPEATS {
        let run = timed(&mut work);
        if run.seconds < fastest.seconds {
            fastest = run;
        }
    }
    fastest
}

/// The first player's equity and its standard error.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub equity: f64,
    pub std_error: f64,
}

impl Timed<Estimate> {
    /// The time that it would take to reach [`STD_ERROR`]. Half the error takes four times as long.
    pub fn seconds_to_precision(&self) -> f64 {
        self.seconds * (self.result.std_error / STD_ERROR).powi(2)
    }
}

/// A seeded request on one thread.
pub fn request(command: Command, game: &str, ranges: &[&str], board: &str) -> Request {
    let mut request = Request::new(command, ranges.iter().copied());
    request.game = game.parse().ok();
    request.board = board.to_owned();
    request.threads = Some(1);
    request.seed = Some(1);
    request
}

/// A [`request`] to simulate.
pub fn spot(game: &str, ranges: &[&str], board: &str) -> Request {
    request(Command::Simulate, game, ranges, board)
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

/// Our best time for this many trials.
pub fn sample(mut request: Request, trials: u64) -> Timed<Estimate> {
    request.trials = Some(trials);
    let run = best(|| simulate(&request));
    let first = &run.result.players[0];
    Timed {
        seconds: run.seconds,
        result: Estimate {
            equity: first.equity,
            std_error: first.std_error,
        },
    }
}
