//! How a question is run: how accurately, from which seed and on how many threads.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use crate::engine::{Cancel, Control, Goal, Precision, Stop};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::lanes::Backend;
use crate::ppl::RuleFile;
use crate::range::{RangeStyle, Syntax};
use crate::{limits, text};

/// A fresh seed is short enough to type again.
const FRESH_SEEDS: Range<u64> = 1..1_000_000_000;

/// How accurate an answer has to be.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Accuracy {
    /// Exact when that takes a few seconds at most. Otherwise sampled, until each player's equity
    /// is within 0.0005 and each row of a list is within 0.01.
    #[default]
    Standard,
    /// Every deal is counted, however long that takes.
    Exact,
    /// Sampled until every 95% interval is within this margin, where 0.01 is one percentage point.
    Within(f64),
    /// Exactly this many deals are sampled.
    Trials(u64),
}

impl Accuracy {
    pub(crate) fn goal(self) -> Result<Goal> {
        Ok(match self {
            Self::Standard => Goal::DEFAULT,
            Self::Exact => Goal::Exact,
            Self::Within(margin) => {
                Goal::Sampled(Stop::Precision(checked_precision(100.0 * margin)?))
            }
            Self::Trials(trials) => Goal::Sampled(Stop::Trials(checked_count(
                "trials",
                trials,
                limits::TRIALS,
            )?)),
        })
    }
}

/// An [`Accuracy`] with a seed, a number of threads or a way to cancel. Every question takes either.
///
/// ```
/// use flopwise::{Accuracy, Game, Range, Run, Spot};
/// let spot = Spot::new(Game::Omaha).player(Range::parse("AA", Game::Omaha)?).player(Range::any(Game::Omaha));
/// let run = Run::new(Accuracy::Trials(10_000)).seed(7);
/// let on_one_thread = spot.equity(run.clone().threads(1))?;
/// assert_eq!(on_one_thread, spot.equity(run)?);
/// # Ok::<(), flopwise::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Run {
    pub(crate) accuracy: Accuracy,
    pub(crate) seed: Option<u64>,
    pub(crate) threads: Option<usize>,
    pub(crate) cancel: Cancel,
}

impl Run {
    /// A run from a fresh seed, on all cores. A small job uses only the calling thread.
    pub fn new(accuracy: Accuracy) -> Self {
        Self {
            accuracy,
            ..Self::default()
        }
    }

    /// One seed gives one answer, on any machine and any number of threads.
    pub fn seed(self, seed: u64) -> Self {
        Self {
            seed: Some(seed),
            ..self
        }
    }

    /// The most threads to use, with the calling one.
    pub fn threads(self, threads: usize) -> Self {
        Self {
            threads: Some(threads),
            ..self
        }
    }

    /// Once this is cancelled, the question fails with [`ErrorKind::Interrupted`](crate::ErrorKind).
    pub fn cancel(self, cancel: &Cancel) -> Self {
        Self {
            cancel: cancel.clone(),
            ..self
        }
    }

    /// Whether a count that is over at once would answer it.
    pub(crate) fn may_count(&self) -> bool {
        matches!(self.accuracy, Accuracy::Standard | Accuracy::Exact)
            && self
                .threads
                .is_none_or(|threads| (1..=limits::THREADS).contains(&threads))
            && !self.cancel.is_cancelled()
    }

    pub(crate) fn context(self, game: Game) -> Result<Context> {
        let threads = self.threads.unwrap_or_else(available_threads);
        checked_count("threads", threads as u64, limits::THREADS as u64)?;
        Ok(Context {
            game,
            syntax: Syntax::default(),
            control: Control {
                cancel: self.cancel,
                threads,
                backend: Backend::chosen()?,
            },
            seed: self.seed.unwrap_or_else(|| rand::random_range(FRESH_SEEDS)),
            given_seed: self.seed,
            rules: RuleFile::empty(),
            wants_previews: false,
        })
    }
}

impl From<Accuracy> for Run {
    fn from(accuracy: Accuracy) -> Self {
        Self::new(accuracy)
    }
}

/// What every question has to hand while it runs.
#[derive(Clone)]
pub struct Context {
    pub game: Game,
    /// How the ranges in the answer are written.
    pub syntax: Syntax,
    pub control: Control,
    /// The seed that was asked for, or else a fresh one.
    pub seed: u64,
    /// The seed that was asked for. Work that must repeat even without one falls back on a fixed seed.
    pub given_seed: Option<u64>,
    /// The OpenPPL file that was named, or else an empty one.
    pub rules: Arc<RuleFile>,
    /// Whether a long exact run is to report sampled estimates until it ends.
    pub wants_previews: bool,
}

impl Context {
    pub fn range_style(&self) -> RangeStyle {
        RangeStyle {
            game: self.game,
            syntax: self.syntax,
        }
    }

    /// The same, for work that is one of many which run side by side.
    pub fn on_one_thread(&self) -> Self {
        let mut context = self.clone();
        context.control.threads = 1;
        context
    }

    pub fn is_cancelled(&self) -> bool {
        self.control.cancel.is_cancelled()
    }

    /// Fails once the run is cancelled. It is for work that has no partial result to give.
    pub fn fail_if_cancelled(&self) -> Result<()> {
        if self.is_cancelled() {
            return Err(Error::interrupted());
        }
        Ok(())
    }
}

/// The threads that this machine can run at once.
pub fn available_threads() -> usize {
    static THREADS: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    *THREADS
}

/// An option's value, if it is from 1 to `max`.
pub fn checked_count(option: &'static str, value: u64, max: u64) -> Result<u64> {
    if (1..=max).contains(&value) {
        return Ok(value);
    }
    let message = format!(
        "must be from 1 to {}, and is {}",
        text::grouped(max),
        text::grouped(value)
    );
    Err(Error::in_option(option, message))
}

/// The precision of so many percentage points, if a run can reach it.
pub fn checked_precision(points: f64) -> Result<Precision> {
    if !(limits::PRECISION..=limits::COARSEST_PRECISION).contains(&points) {
        let message = format!(
            "must be from {} to {} percentage points",
            limits::PRECISION,
            limits::COARSEST_PRECISION
        );
        return Err(Error::in_option("precision", message));
    }
    Ok(Precision::of(points / 100.0))
}
