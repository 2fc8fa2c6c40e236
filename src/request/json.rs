//! A request from a batch line.
//!
//! Programs in other languages write JSON loosely, so each value is first put in the form of its
//! field. `{"trials": 1e6, "deals": 100, "seed": null}` is read as
//! `{"trials": 1000000, "deals": [100]}`.

use serde_json::{Map, Value};

use super::options::{JsonShorthand, Request, RequestOption};
use crate::error::{Error, Result};
use crate::{input, text};

/// Characters kept of serde's message, which quotes the wrong value however long that is.
const MESSAGE_CHARACTERS: usize = 500;

impl Request {
    /// Reads a JSON object, and names the field that holds a wrong value.
    pub(crate) fn from_json(fields: Map<String, Value>) -> Result<Self> {
        let mut strict = Map::new();
        for (key, value) in fields {
            if value.is_null() {
                continue;
            }
            let value = match shorthand_of(&key) {
                Some(shorthand) => expand(shorthand, value),
                None => value,
            };
            strict.insert(key, with_whole_numbers(value));
        }

        serde_path_to_error::deserialize(Value::Object(strict))
            .map_err(|cause| Error::input(text::shortened(&cause.to_string(), MESSAGE_CHARACTERS)))
    }
}

fn shorthand_of(key: &str) -> Option<JsonShorthand> {
    let option = RequestOption::all().find(|option| option.name() == key)?;
    option.spelling().shorthand
}

/// The full form of a value that uses the shorthand. Any other value is left for serde to judge.
fn expand(shorthand: JsonShorthand, value: Value) -> Value {
    match (shorthand, value) {
        (JsonShorthand::Object, Value::Object(members)) => members
            .iter()
            .map(|(name, value)| assignment(name, value))
            .collect(),
        (JsonShorthand::QuotedNumber, Value::String(text)) => match text.parse::<u64>() {
            Ok(number) => number.into(),
            Err(_) => text.into(),
        },
        (JsonShorthand::LoneNumber, number @ Value::Number(_)) => Value::Array(vec![number]),
        (_, value) => value,
    }
}

fn assignment(name: &str, value: &Value) -> String {
    match value {
        Value::String(text) => format!("{name}={text}"),
        other => format!("{name}={other}"),
    }
}

/// Turns `1e6` into `1000000`, inside arrays too.
fn with_whole_numbers(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(with_whole_numbers).collect(),
        number if number.is_f64() => number
            .as_f64()
            .and_then(input::as_whole)
            .map_or(number, Value::from),
        other => other,
    }
}
