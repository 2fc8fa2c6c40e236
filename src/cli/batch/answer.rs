//! The answer to one line of a batch.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::analysis::{Calculator, PreparedRequest, Report, Request};
use crate::engine::Cancel;
use crate::error::{Error, Result};
use crate::report;

/// A line of output.
pub struct AnswerLine {
    /// With its line ending.
    pub json: Vec<u8>,
    pub failed: bool,
}

/// `{"id": 7, "schema": 1, ...}`, with no `id` if the request had none.
#[derive(Serialize)]
struct Answered {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    #[serde(flatten)]
    report: Report,
}

/// `{"id": 7, "line": 2, "error": "..."}`, with a null `id` if the request had none.
#[derive(Serialize)]
struct Refused {
    id: Option<Value>,
    line: u64,
    error: String,
}

/// What every line of a batch is answered with.
pub struct Answerer {
    pub calculator: Calculator,
    pub cancel: Cancel,
    /// For a request that does not give its own number.
    pub threads: usize,
}

impl Answerer {
    /// Answers a line, or explains why it could not be read. Lines are numbered from 1.
    pub fn answer(&self, line: Result<String>, number: u64) -> AnswerLine {
        let mut fields = match line.and_then(|line| read_object(&line)) {
            Ok(fields) => fields,
            Err(error) => return refusal(None, number, &error),
        };
        // The id is the caller's own, and only comes back with the answer.
        let id = fields.shift_remove("id");
        match self.run(fields) {
            Ok(report) => success(id, report),
            Err(error) => refusal(id, number, &error),
        }
    }

    fn run(&self, fields: Map<String, Value>) -> Result<Report> {
        let mut request = Request::from_json(fields)?;
        request.threads.get_or_insert(self.threads);
        // Nobody watches, so no partial reports are made.
        PreparedRequest::new(&self.calculator, &request, &self.cancel)?.answer(None)
    }
}

fn read_object(line: &str) -> Result<Map<String, Value>> {
    serde_json::from_str(line).map_err(|cause| {
        // The parser sees one line, and so calls every line the first.
        let cause = cause.to_string().replace("at line 1 column", "at column");
        Error::input(format!("not a JSON object: {cause}"))
    })
}

fn success(id: Option<Value>, report: Report) -> AnswerLine {
    let mut json = Vec::new();
    let written = report::write_json(&Answered { id, report }, &mut json);
    AnswerLine {
        json,
        failed: written.is_err(),
    }
}

fn refusal(id: Option<Value>, line: u64, error: &Error) -> AnswerLine {
    let refused = Refused {
        id,
        line,
        error: error.to_string(),
    };
    let mut json = Vec::new();
    // The line counts as failed whether or not this works.
    let _ = report::write_json(&refused, &mut json);
    AnswerLine { json, failed: true }
}
