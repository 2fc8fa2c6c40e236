//! What every analysis has to hand while it runs.

use std::sync::{Arc, LazyLock};

use super::calculator::Calculator;
use crate::engine::Control;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::ppl::RuleFile;
use crate::range::{RangeStyle, Syntax};

/// The options that all analyses have in common, with their defaults filled in.
#[derive(Clone)]
pub struct Context<'a> {
    pub calculator: &'a Calculator,
    pub game: Game,
    /// How the ranges are read, and so how those in the findings are written.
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

impl Context<'_> {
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
