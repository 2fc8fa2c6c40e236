//! A request's options from outside: as typed text, or as a batch line.
//!
//! Programs in other languages write JSON loosely, so each value is first put in the form of its
//! field. `{"trials": 1e6, "deals": 100, "seed": null}` is read as
//! `{"trials": 1000000, "deals": [100]}`.

use serde_json::{Map, Value};

use super::options::{ArgumentForm, JsonShorthand, Request, RequestOption};
use super::value::ValueKind;
use crate::error::{Error, Field, Result};
use crate::questions::shove::{LOCK_SEPARATOR, locks_in};
use crate::{input, limits, text};

/// What may stand between the values of a list that is typed on one line.
const LIST_SEPARATORS: [char; 3] = [',', ' ', ';'];

/// So many equal amounts in a row are written as `4x25`.
const MIN_WRITTEN_REPEATS: usize = 4;

impl RequestOption {
    fn named(name: &str) -> Option<Self> {
        Self::all().find(|option| option.name() == name)
    }

    /// The kind of this option's value, or of each value if it is a list.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn kind(self) -> ValueKind {
        Request::default().value_of(self).kind()
    }

    pub fn is_list(self) -> bool {
        Request::default().value_of(self).is_list()
    }

    /// Whether one text can hold several values. It cannot hold several ranges, since a range has
    /// commas of its own.
    pub fn is_separated_list(self) -> bool {
        self.is_list()
            && self != Self::Lock
            && matches!(self.spelling().form, ArgumentForm::Named { .. })
    }

    /// Checks that `text` reads as one value of this option. The error has no place.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn check_value(self, text: &str) -> Result<()> {
        Request::default().add_value(self, text)
    }

    /// Refuses `50%` where it would be read as 50 chips. A whole number never takes the sign.
    fn check_percent_sign(self, text: &str) -> Result<()> {
        let advice = match self {
            Self::Pot => "the pot, such as 150",
            Self::Bet => "the size of the bet: half of a pot of 100 is 50",
            Self::Call => {
                "the cost of calling: a half-pot bet into 100 makes a call of 50 and a pot of 150"
            }
            _ => return Ok(()),
        };
        if text.contains('%') {
            return Err(Error::input(format!(
                "expected chips, not a percentage; give {advice}"
            )));
        }
        Ok(())
    }
}

impl Request {
    /// Sets an option by its name in a batch line, from text as it is typed on the command line.
    ///
    /// ```
    /// use flopwise::{Command, Request};
    /// let mut request = Request::new(Command::Simulate, ["AA", "KK"]);
    /// request.set("trials", "2M")?;
    /// assert_eq!(request.trials, Some(2_000_000));
    /// assert_eq!(request.get("trials").as_deref(), Some("2000000"));
    /// # Ok::<(), flopwise::Error>(())
    /// ```
    pub fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let unknown = || Error::input(format!("there is no option `{}`", text::printable(name)));
        self.set_text(RequestOption::named(name).ok_or_else(unknown)?, text)
    }

    /// An option as text that [`Self::set`] reads back, unless it is at its default.
    pub fn get(&self, name: &str) -> Option<String> {
        self.text(RequestOption::named(name)?)
    }

    /// Reads one value, which goes at the end of a list and replaces that of any other option.
    /// The error has no place.
    pub(crate) fn add_value(&mut self, option: RequestOption, text: &str) -> Result<()> {
        option.check_percent_sign(text)?;
        if option.spelling().shorthand != Some(JsonShorthand::Repeats) {
            return self.field_mut(option).add(text);
        }
        let (times, value) = repeats(text)?;
        (0..times).try_for_each(|_| self.field_mut(option).add(value))
    }

    /// Sets an option from a line of a form, such as `2M`, `turn`, `20, 100` or `Raises = 1`.
    /// The error names the option and marks the whole line.
    pub(crate) fn set_text(&mut self, option: RequestOption, line: &str) -> Result<()> {
        let values = if option.is_separated_list() {
            split_list(line)
        } else if option == RequestOption::Lock {
            locks_in(line).map(str::to_owned).collect()
        } else {
            vec![line.to_owned()]
        };

        self.field_mut(option).reset();
        for value in values {
            self.add_value(option, &value).map_err(|error| {
                error
                    .or_at(0..line.len())
                    .in_field(Field::Option(option.name()))
            })?;
        }
        Ok(())
    }

    /// The text of each value that an option has. There is none when it is at its default.
    #[cfg(feature = "cli")]
    pub(crate) fn values(&self, option: RequestOption) -> Vec<String> {
        self.value_of(option).texts()
    }

    /// An option as a line of a form, with blanks between the values of a list. It is `None` when
    /// the option is at its default.
    pub(crate) fn text(&self, option: RequestOption) -> Option<String> {
        let texts = self.value_of(option).texts();
        if texts.is_empty() {
            return None;
        }
        if option == RequestOption::Lock {
            return Some(texts.join(&format!("{LOCK_SEPARATOR} ")));
        }
        let write = |alike: &[String]| match alike.len() {
            times @ MIN_WRITTEN_REPEATS..
                if option.spelling().shorthand == Some(JsonShorthand::Repeats) =>
            {
                format!("{times}x{}", alike[0])
            }
            _ => alike.join(" "),
        };
        Some(Vec::from_iter(texts.chunk_by(|a, b| a == b).map(write)).join(" "))
    }
}

/// Takes `90x25` apart into ninety and `25`. Any other value is there once.
fn repeats(text: &str) -> Result<(u64, &str)> {
    let Some((times, value)) = text.split_once(['x', 'X', '×']) else {
        return Ok((1, text));
    };
    match input::read_whole(times) {
        Ok(times) if (1..=limits::ENTRANTS as u64).contains(&times) => Ok((times, value)),
        _ => Err(Error::input(format!(
            "before the x comes how many there are, from 1 to {}, as in 6x150",
            text::grouped(limits::ENTRANTS as u64)
        ))),
    }
}

fn split_list(line: &str) -> Vec<String> {
    // A blank beside `=` is inside a value, as in `Raises = 1`.
    line.replace(" =", "=")
        .replace("= ", "=")
        .split(LIST_SEPARATORS)
        .filter(|value| !value.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Characters kept of serde's message, which quotes the wrong value however long that is.
const MESSAGE_CHARACTERS: usize = 500;

impl Request {
    /// Reads the object of a batch line. Its error names the field that holds a wrong value.
    pub fn from_json(mut fields: Map<String, Value>) -> Result<Self> {
        fields.retain(|_, value| !value.is_null());
        for (key, value) in &mut fields {
            if let Some(shorthand) = shorthand_of(key) {
                *value = expand(shorthand, value.take());
            }
            make_numbers_whole(value);
        }
        serde_path_to_error::deserialize(Value::Object(fields))
            .map_err(|cause| Error::input(text::shortened(&cause.to_string(), MESSAGE_CHARACTERS)))
    }
}

fn shorthand_of(key: &str) -> Option<JsonShorthand> {
    RequestOption::named(key)?.spelling().shorthand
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
        (JsonShorthand::Repeats, Value::Array(items)) => {
            let written_out = |item: Value| {
                let read = item
                    .as_str()
                    .and_then(|text| repeats(text).ok().filter(|(_, value)| *value != text));
                match read.and_then(|(times, value)| Some((times, input::read_number(value).ok()?)))
                {
                    Some((times, number)) => vec![number.into(); times as usize],
                    None => vec![item],
                }
            };
            // One too many is enough for the command to refuse them.
            items
                .into_iter()
                .flat_map(written_out)
                .take(limits::ENTRANTS + 1)
                .collect()
        }
        (JsonShorthand::LoneNumber | JsonShorthand::Repeats, number @ Value::Number(_)) => {
            Value::Array(vec![number])
        }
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
fn make_numbers_whole(value: &mut Value) {
    if let Value::Array(items) = value {
        items.iter_mut().for_each(make_numbers_whole);
    } else if let Some(whole) = value
        .as_f64()
        .filter(|_| value.is_f64())
        .and_then(input::as_whole)
    {
        *value = whole.into();
    }
}
