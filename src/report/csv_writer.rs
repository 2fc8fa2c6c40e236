//! Writing items as rows of CSV.
//!
//! Each item of the list is turned into a JSON object, and each field into a column. A list
//! takes one column for each value, and an object inside the item is left out.
//! So the object `{"card": "As", "equities": [0.25, 0.75]}` is written as:
//!
//! ```text
//! card,equities_1,equities_2
//! As,0.25,0.75
//! ```

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use crate::text;

/// A rank's histogram would take a hundred columns, so only JSON has it.
const JSON_ONLY_LIST: &str = "histogram";

/// A spreadsheet runs a cell that starts with one of these as a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// Writes rows, and takes the header from the first of them.
pub struct CsvWriter<'a> {
    writer: csv::Writer<&'a mut dyn Write>,
    has_header: bool,
    /// The cells that end every row.
    pub tail: Vec<CsvCell>,
    /// Whether the rows now being written are from work that was stopped.
    pub is_unfinished: bool,
}

impl<'a> CsvWriter<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self {
            writer: csv::Writer::from_writer(out),
            has_header: false,
            tail: Vec::new(),
            is_unfinished: false,
        }
    }

    /// One row for each item, each starting with the same `lead`.
    pub fn write_each(&mut self, lead: &[CsvCell], items: &[impl Serialize]) -> io::Result<()> {
        items.iter().try_for_each(|item| self.write(lead, item))
    }

    /// One row: the cells of `lead`, those of the item, and the tail.
    pub fn write(&mut self, lead: &[CsvCell], item: &impl Serialize) -> io::Result<()> {
        self.write_cells(lead, &cells(item)).map_err(io_cause)
    }

    pub fn write_cells(&mut self, lead: &[CsvCell], rest: &[CsvCell]) -> csv::Result<()> {
        let row = lead.iter().chain(rest).chain(&self.tail);
        if !self.has_header {
            self.writer
                .write_record(row.clone().map(|cell| &cell.column))?;
            self.has_header = true;
        }
        if self.is_unfinished {
            self.writer.write_record(row.map(CsvCell::unfinished_text))
        } else {
            self.writer.write_record(row.map(|cell| &cell.text))
        }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// The usual conversion hides the cause, and callers must be able to tell a closed pipe.
fn io_cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(cause) => cause,
        other => io::Error::other(format!("{other:?}")),
    }
}

pub struct CsvCell {
    column: String,
    text: String,
}

impl CsvCell {
    pub fn new(column: String, value: &Value) -> Self {
        let text = match value {
            Value::Null => String::new(),
            Value::String(words) => spreadsheet_safe(words),
            other => other.to_string(),
        };
        Self { column, text }
    }

    /// The text for work that was stopped, which must not claim to be exact.
    fn unfinished_text(&self) -> &str {
        match (self.column.as_str(), self.text.as_str()) {
            ("method", "exhaustive") => "partial",
            (column, "0.0") if column.starts_with("std_error") => "",
            (_, text) => text,
        }
    }
}

/// The item's fields as cells, in the order of its JSON.
pub fn cells(item: &impl Serialize) -> Vec<CsvCell> {
    match serde_json::to_value(item) {
        Ok(Value::Object(fields)) => flatten(fields),
        _ => Vec::new(),
    }
}

pub fn flatten(fields: serde_json::Map<String, Value>) -> Vec<CsvCell> {
    let mut cells = Vec::new();
    for (name, value) in fields {
        match value {
            Value::Object(_) => {}
            Value::Array(items) if name == JSON_ONLY_LIST || items.iter().any(Value::is_object) => {
            }
            Value::Array(items) => {
                let numbered = items.into_iter().zip(1..);
                let numbered = numbered.map(|(item, number)| (format!("{name}_{number}"), item));
                cells.extend(flatten(numbered.collect()));
            }
            plain => cells.push(CsvCell::new(name, &plain)),
        }
    }
    cells
}

/// A leading apostrophe makes a spreadsheet show a would-be formula as text.
fn spreadsheet_safe(words: &str) -> String {
    let printable = text::printable(words);
    if words.trim_start().starts_with(FORMULA_STARTS) {
        format!("'{printable}")
    } else {
        printable
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::report::csv::write_row;

    #[test]
    fn plain_lists_are_spread_and_nested_values_left_out() {
        let object = json!({
            "range": "@file",
            "equities": [0.25, 0.75],
            "seed": null,
            "odds": {"pot": 3},
            "players": [{"wins": 1}],
        });
        let mut written = Vec::new();
        write_row(&object, &mut written).unwrap();
        assert_eq!(
            written,
            b"range,equities_1,equities_2,seed\n'@file,0.25,0.75,\n"
        );
    }
}
