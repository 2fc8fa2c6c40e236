//! The checks that several analyses make of a request, and errors that name an option.

use super::options::{Request, RequestOption};
use crate::engine::{Goal, Precision, Stop};
use crate::error::{Error, Field, Result};
use crate::game::Game;
use crate::holding::ClassWord;
use crate::{limits, text};

impl RequestOption {
    /// A fault in this option.
    pub fn error(self, message: impl AsRef<str>) -> Error {
        Error::input(message).in_field(Field::Option(self.name()))
    }

    /// The class words that this option names.
    pub fn class_words(self, names: &[String], game: Game) -> Result<Vec<ClassWord>> {
        if names.len() > limits::RANGE_CLASS_WORDS {
            return Err(self.error(format!(
                "takes at most {} classes",
                limits::RANGE_CLASS_WORDS
            )));
        }
        let read = |name: &String| {
            ClassWord::read(name, game).map_err(|error| self.error(error.message()))
        };
        names.iter().map(read).collect()
    }

    /// This option's value, if it is from 1 to `most`.
    pub fn bounded(self, value: u64, most: u64) -> Result<u64> {
        if (1..=most).contains(&value) {
            return Ok(value);
        }
        Err(self.error(format!(
            "must be from 1 to {}, and is {}",
            text::grouped(most),
            text::grouped(value)
        )))
    }
}

impl Request {
    /// Refuses an option that the command does not read, and a number of threads out of bounds.
    pub(crate) fn check(&self) -> Result<()> {
        for option in RequestOption::all() {
            if !self.command.accepts(option) && self.text(option).is_some() {
                let others: Vec<&str> = self
                    .command
                    .accepted_options()
                    .map(RequestOption::name)
                    .collect();
                return Err(option.error(format!(
                    "does not apply to {}, which takes {}",
                    self.command.name(),
                    others.join(", ")
                )));
            }
        }
        if let Some(threads) = self.threads {
            RequestOption::Threads.bounded(threads as u64, limits::THREADS as u64)?;
        }
        Ok(())
    }

    /// The method that was asked for, if any.
    pub(crate) fn goal(&self) -> Result<Option<Goal>> {
        let stop = match (self.exact, self.trials, self.precision) {
            (false, None, None) => return Ok(None),
            (true, None, None) => return Ok(Some(Goal::Exact)),
            (false, Some(trials), None) => {
                Stop::Trials(RequestOption::Trials.bounded(trials, limits::TRIALS)?)
            }
            (false, None, Some(points)) => {
                let mut precision = read_precision(points)?;
                if self.keeps_row_precision {
                    precision.rows = precision.rows.max(Precision::DEFAULT.rows);
                }
                Stop::Precision(precision)
            }
            _ => return Err(Error::input("give only one of exact, trials and precision")),
        };
        let goal = if self.auto {
            Goal::Auto(stop)
        } else {
            Goal::Sampled(stop)
        };
        Ok(Some(goal))
    }

    /// The seat of the player to study, counted from 0.
    pub(crate) fn seat(&self, seats: usize) -> Result<usize> {
        let player = self.player.unwrap_or(1);
        RequestOption::Player.bounded(player as u64, seats as u64)?;
        Ok(player - 1)
    }
}

fn read_precision(points: f64) -> Result<Precision> {
    if !(limits::PRECISION..=limits::COARSEST_PRECISION).contains(&points) {
        return Err(RequestOption::Precision.error(format!(
            "must be from {} to {} percentage points",
            limits::PRECISION,
            limits::COARSEST_PRECISION
        )));
    }
    Ok(Precision::of(points / 100.0))
}
