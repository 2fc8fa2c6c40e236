//! Checking every query of a script, and then running each in turn.

use serde::{Deserialize, Serialize};

use super::Question;
use super::engine_run::note_if_long;
use super::figures::Method;
use crate::error::{Error, Field, Result};
use crate::game::Game;
use crate::pql::{Answer, Query, QueryRun, SelectorResult};
use crate::spot::{Context, Notes, Reporter};
use crate::text;

pub struct QueryOptions {
    pub script: Script,
    /// Each with the query that it is of.
    pub runs: Vec<(QueryRun, Query)>,
}

/// The text of the queries, and where it is from.
pub struct Script {
    pub text: String,
    pub field: Field,
}

impl Script {
    pub fn place(&self, error: Error) -> Error {
        error.in_text(self.field.clone(), &self.text)
    }
}

impl Question for QueryOptions {
    type Answer = Queries;

    fn run(self, context: &Context, reporter: &mut Reporter<Queries>) -> Result<Queries> {
        let mut found = Queries::default();
        let count = self.runs.len();
        for (index, (run, query)) in self.runs.into_iter().enumerate() {
            note_if_long(run.planned_seconds().unwrap_or(0.0), &mut reporter.notes);
            let overall = |answer: &Answer| (index as f64 + answer.progress) / count as f64;
            let result = |answer: &Answer| query_result(answer, context.seed);

            let answer = run.run(&mut |answer| {
                reporter.offer(overall(answer), || {
                    let mut so_far = found.clone();
                    so_far.queries.push(result(answer));
                    so_far
                });
            });
            let answer =
                answer.map_err(|error| self.script.place(error.or_at(query.span.clone())))?;

            note_few_trials(&answer, &mut reporter.notes);
            reporter.end_part(answer.complete, overall(&answer));
            found.queries.push(result(&answer));
            if !answer.complete {
                break;
            }
        }
        Ok(found)
    }
}

fn query_result(answer: &Answer, seed: u64) -> QueryResult {
    let method = Method::of(answer.is_exact());
    QueryResult {
        game: answer.game,
        method,
        trials: answer.trials(),
        kept: answer.share_kept(),
        seed: method.seed_used(seed),
        equity_error: answer.equity_error,
        results: answer.results(),
    }
}

fn note_few_trials(answer: &Answer, notes: &mut Notes) {
    let deals = text::counted(answer.deals(), "deal");
    if answer.gave_up {
        let kept = text::grouped(answer.trials());
        notes.notice(format!("the `where` held in {kept} of {deals}, so sampling gave up; put what you can of it in the `from`"));
    } else if answer.complete && answer.trials() == 0 {
        notes.notice(format!("the `where` holds in none of the {deals}"));
    }
}

/// The result of `query`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Queries {
    /// In the order of the script. Those that a stopped run never started are left out.
    pub queries: Vec<QueryResult>,
}

/// The answer to one query.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct QueryResult {
    /// Its game.
    pub game: Game,
    /// Whether every deal was counted.
    pub method: Method,
    /// The deals that its `where` kept. A count has one for each deal that the query can tell apart.
    pub trials: u64,
    /// Their share of all the deals, from 0 to 1.
    pub kept: f64,
    /// The seed of a sample.
    pub seed: Option<u64>,
    /// Where the equities inside a deal are sampled, about the standard error of each.
    pub equity_error: Option<f64>,
    /// One for each selector.
    pub results: Vec<SelectorResult>,
}
