//! The questions that flopwise answers, each with its typed options, its run and its answer.
//!
//! Read `equity` first, which is the plainest. `streets`, `hands` and `next` build on its answer,
//! and the others stand alone.

mod engine_run;
pub mod figures;

pub mod bet;
pub mod breakdown;
pub mod count;
pub mod equity;
pub mod flops;
pub mod graph;
pub mod hands;
pub mod icm;
pub mod list;
pub mod matches;
pub mod next;
pub mod ordering;
pub mod pot_odds;
pub mod query;
pub mod rank;
pub mod review;
pub mod rollout;
pub mod rules;
pub mod shove;
pub mod streets;

use std::time::Instant;

use crate::engine::Goal;
use crate::error::{Error, Result};
use crate::spot::{BindOptions, BoundSpot, Context, Notes, Reporter, Run, Spot};

/// The checked options of one question, which can answer it.
pub trait Question {
    /// What it finds, whole or so far.
    type Answer;

    /// A long run offers its answer so far to the reporter, and once it is cancelled it returns
    /// what it has.
    fn run(self, context: &Context, reporter: &mut Reporter<Self::Answer>) -> Result<Self::Answer>;

    /// Runs it with nobody watching. A run that is cancelled has no answer.
    fn answer(self, context: &Context) -> Result<Self::Answer>
    where
        Self: Sized,
    {
        let mut reporter = Reporter::new(Notes::default(), Instant::now(), None);
        let answer = self.run(context, &mut reporter)?;
        if reporter.is_complete() {
            Ok(answer)
        } else {
            Err(Error::interrupted())
        }
    }
}

impl Spot {
    /// Binds the spot, and answers the question that is made of it.
    fn ask<Q: Question>(
        &self,
        run: Run,
        options: BindOptions,
        question: impl FnOnce(BoundSpot, Goal, &Context) -> Result<Q>,
    ) -> Result<Q::Answer> {
        if self.players.len() < 2 {
            return Err(Error::input(
                "an equity needs two players or more; Range::any is any hand",
            ));
        }
        let goal = run.accuracy.goal()?;
        let context = run.context(self.game)?;
        let spot = self.bind(options, &context, &mut Notes::default())?;
        spot.check_filters()?;
        question(spot, goal, &context)?.answer(&context)
    }
}
