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
use crate::engine::Z95;
use crate::error::{Error, Field, Result};
use crate::pql::{Answer, Program, Query, QueryRun, read_script};
use crate::range::Syntax;
use crate::{input, limits, text};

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
    fn of(request: &Request) -> Result<Self> {
        let Some(path) = request.query.trim().strip_prefix('@') else {
            let field = Field::Option(RequestOption::Query.name());
            return Ok(Self {
                text: request.query.clone(),
                field,
            });
        };
        let path = Path::new(path);
        Ok(Self {
            text: input::read_file(path, limits::QUERY_BYTES)?,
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
        let script = Script::of(&prepared.request)?;
        let queries = read_script(&script.text).map_err(|error| script.place(error))?;
        if queries.iter().all(|query| !query.bindings.is_empty()) && has_spot(&prepared.request) {
            notes
                .notice("a query with a `from` takes its game, players and cards from there alone");
        }

        let context = &prepared.context;
        let mut runs = Vec::new();
        for query in queries {
            let mut prepare = || {
                let spot = QuerySpot::of(&query, prepared, notes)?;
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
        for (index, (run, query)) in self.runs.iter().enumerate() {
            note_method(run, &mut reporter.notes);
            let overall =
                |answer: &Answer| (index as f64 + answer.progress) / self.runs.len() as f64;
            let result = |answer: &Answer| query_result(answer, run, context.seed);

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
    let has_cards = !request.board.is_empty() || !request.dead.is_empty();
    has_cards
        || !request.ranges.is_empty()
        || request.game.is_some()
        || request.syntax != Syntax::default()
}

fn query_result(answer: &Answer, run: &QueryRun, seed: u64) -> QueryResult {
    let method = Method::of(answer.is_exact);
    QueryResult {
        game: answer.game,
        method,
        trials: answer.trials(),
        kept: answer.share_kept(),
        seed: method.seed_used(seed),
        equity_error: run.equity_error(),
        results: answer.results(),
    }
}

fn note_method(run: &QueryRun, notes: &mut Notes) {
    note_if_long(run.planned_seconds().unwrap_or(0.0), notes);
    if let Some(error) = run.equity_error() {
        notes.notice(format!(
            "the equities inside each deal are sampled, each to within {:.2} points, which the errors leave out",
            100.0 * Z95 * error
        ));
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
