//! Checking every query of a script, and then running each in turn.

use std::path::Path;

use super::findings::{Queries, QueryResult};
use super::spot::QuerySpot;
use crate::analysis::context::Context;
use crate::analysis::engine_run::note_if_long;
use crate::analysis::prepared::PreparedRequest;
use crate::analysis::questions::analysis::Analysis;
use crate::analysis::questions::figures::Method;
use crate::analysis::reporter::{Notes, Reporter};
use crate::analysis::request::{Request, RequestOption};
use crate::error::{Error, Field, Result};
use crate::pql::{Answer, Program, Query, QueryRun, read_script};
use crate::range::Syntax;
use crate::{Calculator, limits, text};

pub struct QueryOptions {
    script: Script,
    /// Each with the query that it is of.
    runs: Vec<(QueryRun, Query)>,
}

/// The text of the queries, and where it is from.
struct Script {
    text: String,
    field: Field,
}

impl Script {
    fn of(request: &Request, calculator: &Calculator) -> Result<Self> {
        let Some(path) = request.query.trim().strip_prefix('@') else {
            let field = Field::Option(RequestOption::Query.name());
            return Ok(Self {
                text: request.query.clone(),
                field,
            });
        };
        let path = Path::new(path);
        Ok(Self {
            text: calculator.files.read(path, limits::QUERY_BYTES)?,
            field: Field::file(path),
        })
    }

    fn place(&self, error: Error) -> Error {
        error.in_text(self.field.clone(), &self.text)
    }
}

impl Analysis for QueryOptions {
    type Findings = Queries;

    fn read(prepared: &PreparedRequest, notes: &mut Notes) -> Result<Self> {
        let goal = prepared.goal()?;
        let script = Script::of(&prepared.request, prepared.context.calculator)?;
        let queries = read_script(&script.text).map_err(|error| script.place(error))?;
        if queries.iter().all(|query| !query.bindings.is_empty()) && has_spot(&prepared.request) {
            let message = "a query with a `from` takes its game, players and cards from there alone; move them into it";
            return Err(Error::input(message).in_field(script.field));
        }

        let context = &prepared.context;
        let mut runs = Vec::new();
        for query in queries {
            let mut prepare = || {
                let spot = QuerySpot::of(&query, &script.text, prepared, notes)?;
                let program =
                    Program::check(&query, &script.text, &spot.table, &spot.players, &spot)?;
                QueryRun::new(program, spot.table, goal, context.seed, &context.control)
            };
            let run = prepare().map_err(|error| script.place(error))?;
            runs.push((run, query));
        }
        Ok(Self { script, runs })
    }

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

fn has_spot(request: &Request) -> bool {
    let has_cards = [&request.board, &request.board2, &request.dead]
        .iter()
        .any(|cards| !cards.is_empty())
        || request.double;
    has_cards
        || !request.ranges.is_empty()
        || request.game.is_some()
        || request.syntax != Syntax::default()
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
