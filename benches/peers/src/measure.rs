//! Timing two sides in turns, and comparing their answers.

use std::time::Instant;

use anyhow::Result;

/// Sampled jobs are timed to a 95% interval of this many points.
pub const PRECISION: f64 = 0.01;

/// For sampled rows with no target. It takes a ninth of the time.
pub const ROUGH_PRECISION: f64 = 0.03;

/// A 95% interval reaches this many standard errors to each side.
const ERRORS_IN_INTERVAL: f64 = 1.959_964;

/// A sampled answer agrees when it is off by less than this many standard errors.
const ALLOWED_ERRORS: f64 = 4.5;

/// Exact equities agree when they differ by less than this.
const ROUNDING: f64 = 1e-8;

#[derive(Clone, Copy)]
pub struct Timed<T> {
    pub seconds: f64,
    pub result: T,
}

impl<T> Timed<T> {
    /// The time that this many times the work would take.
    pub fn scaled(self, factor: f64) -> Self {
        Self {
            seconds: factor * self.seconds,
            ..self
        }
    }
}

pub fn timed<T>(work: impl FnOnce() -> T) -> Timed<T> {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    Timed {
        seconds: start.elapsed().as_secs_f64(),
        result,
    }
}

/// The first player's equity and its standard error, which is zero when it is exact.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub equity: f64,
    pub std_error: f64,
}

impl Estimate {
    pub fn exact(equity: f64) -> Self {
        Self {
            equity,
            std_error: 0.0,
        }
    }

    pub fn agrees_with(self, other: Self) -> bool {
        let gap = (self.equity - other.equity).abs();
        let gap_error = self.std_error.hypot(other.std_error);
        gap < ROUNDING + ALLOWED_ERRORS * gap_error
    }

    /// How many times its trials it takes to reach [`PRECISION`]. Half the error takes four times as many.
    pub fn work_to_precision(self) -> f64 {
        (self.interval_points() / PRECISION).powi(2)
    }

    pub fn is_within(self, points: f64) -> bool {
        self.interval_points() <= points + ROUNDING
    }

    fn interval_points(self) -> f64 {
        100.0 * ERRORS_IN_INTERVAL * self.std_error
    }
}

/// How long two sides take turns.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The turns go on until there were this many,
    pub least_turns: usize,
    /// and until this many seconds have passed.
    pub least_seconds: f64,
    /// A side that has run for this many seconds sits out the turns that are left.
    pub seconds_a_side: f64,
}

impl Pace {
    pub const USUAL: Self = Self {
        least_turns: 5,
        least_seconds: 1.0,
        seconds_a_side: 3.0,
    };

    /// For rows with no target, which only have to show a gross difference.
    pub const BRISK: Self = Self {
        least_turns: 3,
        least_seconds: 0.5,
        seconds_a_side: 1.0,
    };

    /// The median run of each side. Taking turns spreads the machine's slow spells over both.
    /// The best run would favour the shorter job, which more often fits between them.
    pub fn in_turns<A, B>(
        self,
        mut run_first: impl FnMut() -> Result<Timed<A>>,
        mut run_second: impl FnMut() -> Result<Timed<B>>,
    ) -> Result<(Timed<A>, Timed<B>)> {
        let start = Instant::now();
        let mut first = Side::new(self);
        let mut second = Side::new(self);
        let mut turns = 0;
        while turns < self.least_turns || start.elapsed().as_secs_f64() < self.least_seconds {
            first.take_turn(&mut run_first)?;
            second.take_turn(&mut run_second)?;
            turns += 1;
        }
        Ok((first.median(), second.median()))
    }
}

/// The runs of one side so far.
struct Side<T> {
    times: Vec<f64>,
    last_result: Option<T>,
    seconds_left: f64,
}

impl<T> Side<T> {
    fn new(pace: Pace) -> Self {
        Self {
            times: Vec::new(),
            last_result: None,
            seconds_left: pace.seconds_a_side,
        }
    }

    fn take_turn(&mut self, run: impl FnOnce() -> Result<Timed<T>>) -> Result<()> {
        if self.seconds_left > 0.0 {
            // The run's own figure may be scaled, so the clock says what it has used.
            let turn = timed(run);
            let run = turn.result?;
            self.seconds_left -= turn.seconds;
            self.times.push(run.seconds);
            self.last_result = Some(run.result);
        }
        Ok(())
    }

    fn median(self) -> Timed<T> {
        Timed {
            seconds: median(self.times),
            result: self.last_result.expect("every side has a turn"),
        }
    }
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2.0
}
