//! The answer to one line of a batch.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::cli::analyse::note_ignored_options;
use crate::engine::Control;
use crate::error::{Error, Result};
use crate::request::{Calculator, PreparedRequest, Report, Request};
use crate::{report, text};

const ID: &str = "id";
const USUAL_ANSWER_BYTES: usize = 1000;

/// The caller's own mark on a request, which comes back with the answer. It is kept as text,
/// because a number of 23 digits would be rounded on its way through a [`Value`].
type Id = Box<RawValue>;

/// A line of output.
pub struct BatchAnswer {
    /// With its line ending.
    pub json: Vec<u8>,
    pub failed: bool,
}

/// `{"id": 7, "schema": 1, ...}`, with no `id` if the request had none.
#[derive(Serialize)]
struct Answered {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Id>,
    #[serde(flatten)]
    report: Report,
}

/// `{"id": 7, "line": 2, "error": "..."}`, with a null `id` if the request had none.
#[derive(Serialize)]
struct Refused {
    id: Option<Id>,
    line: u64,
    error: String,
}

/// What every line of a batch is answered with.
pub struct Answerer {
    pub calculator: Calculator,
    /// Its threads are also those of a request that does not give its own number.
    pub control: Control,
}

impl Answerer {
    /// Answers a line, or explains why it could not be read. Lines are numbered from 1.
    pub fn answer(&self, line: &Result<String>, number: u64) -> BatchAnswer {
        let mut id = None;
        let report = line.as_ref().map_err(Error::clone).and_then(|line| {
            let fields = read_object(line);
            if fields
                .as_ref()
                .map_or(true, |fields| fields.contains_key(ID))
            {
                id = read_id(line);
            }
            self.run(fields?)
        });
        match report {
            Ok(report) => success(id, report),
            Err(error) => refusal(id, number, &error),
        }
    }

    fn run(&self, mut fields: Map<String, Value>) -> Result<Report> {
        fields.shift_remove(ID);
        let mut request = Request::from_json(fields)?;
        request.threads.get_or_insert(self.control.threads);
        // Nobody watches, so no partial reports are made.
        let prepared = PreparedRequest::new(&self.calculator, &request, &self.control.cancel)?;
        let mut report = prepared.answer(None)?.report;
        note_ignored_options(&request, &mut report);
        Ok(report)
    }
}

fn read_id(line: &str) -> Option<Id> {
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(line).ok()?;
    RawValue::from_string(with_controls_escaped(fields.get(ID)?.get())).ok()
}

/// The same JSON value, with no character that a terminal would obey.
fn with_controls_escaped(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        // Valid JSON has a tab only between values, and any other control only inside a string.
        match c {
            '\t' => escaped.push(' '),
            _ if text::is_control(c) => escaped += &format!("\\u{:04x}", u32::from(c)),
            _ => escaped.push(c),
        }
    }
    escaped
}

fn read_object(line: &str) -> Result<Map<String, Value>> {
    serde_json::from_str(line).map_err(|cause| {
        // The parser sees one line, and so calls every line the first.
        let cause = cause.to_string().replace("at line 1 column", "at column");
        Error::input(format!("not a JSON object: {cause}"))
    })
}

fn success(id: Option<Id>, report: Report) -> BatchAnswer {
    let mut json = Vec::with_capacity(USUAL_ANSWER_BYTES);
    let written = report::write_json(&Answered { id, report }, &mut json);
    BatchAnswer {
        json,
        failed: written.is_err(),
    }
}

fn refusal(id: Option<Id>, line: u64, error: &Error) -> BatchAnswer {
    let refused = Refused {
        id,
        line,
        error: error.to_string(),
    };
    let mut json = Vec::new();
    // The line counts as failed whether or not this works.
    let _ = report::write_json(&refused, &mut json);
    BatchAnswer { json, failed: true }
}
