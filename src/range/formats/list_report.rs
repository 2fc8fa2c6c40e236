//! The report of `list` as JSON or CSV, also once a spreadsheet or a formatter has saved it again.

use serde::Deserialize;

use crate::error::{Error, Result};
use crate::range::numbers::skip_blanks;

/// No row of headings is longer, so a longer first line is not looked at.
const LONGEST_HEADINGS: usize = 500;

pub enum ListReport<'a> {
    Json(&'a str),
    Csv(CsvReport<'a>),
}

pub struct CsvReport<'a> {
    text: &'a str,
    separator: u8,
    headings: Vec<String>,
}

#[derive(Deserialize)]
struct JsonReport<'a> {
    command: &'a str,
    #[serde(default)]
    hands: Vec<JsonHand<'a>>,
    text: Option<&'a str>,
}

#[derive(Deserialize)]
struct JsonHand<'a> {
    hand: &'a str,
    weight: f64,
}

impl<'a> ListReport<'a> {
    /// It goes by the start of the text alone.
    pub fn find(text: &'a str) -> Option<Self> {
        let text = skip_blanks(text);
        match text.strip_prefix('{') {
            Some(inside) => inside
                .trim_start()
                .starts_with('"')
                .then_some(Self::Json(text)),
            None => CsvReport::find(text).map(Self::Csv),
        }
    }

    /// Shows each hand with its weight to `add`, which says whether it is a hand.
    /// A compact list has no hands, and gives its text instead.
    pub fn read(&self, mut add: impl FnMut(&str, f64) -> bool) -> Result<Option<String>> {
        let mut add = |hand: &str, weight| match add(hand, weight) {
            true => Ok(()),
            false => Err(Error::input(format!(
                "`{}` is no hand of this game",
                crate::text::shortened(hand, LONGEST_HEADINGS)
            ))),
        };
        match self {
            Self::Csv(csv) => csv.read(add),
            Self::Json(json) => {
                let report: JsonReport =
                    serde_json::from_str(json).map_err(|error| no_list(&error))?;
                if report.command != "list" {
                    return Err(no_list(&format!("it is a report of `{}`", report.command)));
                }
                report
                    .hands
                    .iter()
                    .try_for_each(|listed| add(listed.hand, listed.weight))?;
                Ok(report
                    .text
                    .filter(|_| report.hands.is_empty())
                    .map(str::to_owned))
            }
        }
    }
}

impl<'a> CsvReport<'a> {
    fn find(text: &'a str) -> Option<Self> {
        let line_end = text
            .bytes()
            .take(LONGEST_HEADINGS)
            .position(|byte| byte == b'\n')?;
        let separator = text[..line_end]
            .bytes()
            .find(|byte| b",;\t".contains(byte))?;
        let mut report = Self {
            text,
            separator,
            headings: Vec::new(),
        };
        report.headings = report
            .reader()
            .headers()
            .ok()?
            .iter()
            .map(str::to_lowercase)
            .collect();

        let has = |heading| report.column(heading).is_some();
        // With an expected value, it is a solver's file.
        let lists_hands = has("hand") && has("weight") && !has("ev");
        (lists_hands || (has("range") && has("text"))).then_some(report)
    }

    fn reader(&self) -> csv::Reader<&'a [u8]> {
        csv::ReaderBuilder::new()
            .delimiter(self.separator)
            .flexible(true)
            .trim(csv::Trim::Headers)
            .from_reader(self.text.as_bytes())
    }

    fn column(&self, heading: &str) -> Option<usize> {
        self.headings.iter().position(|own| own == heading)
    }

    fn read(&self, mut add: impl FnMut(&str, f64) -> Result<()>) -> Result<Option<String>> {
        if self.column("equity").is_some() {
            return Err(no_list(&"its weights are shares of the deals"));
        }
        let [hand, weight, text] = ["hand", "weight", "text"].map(|heading| self.column(heading));
        let (mut reader, mut row) = (self.reader(), csv::StringRecord::new());
        while reader
            .read_record(&mut row)
            .map_err(|error| no_list(&error))?
        {
            let field = |column: Option<usize>| {
                Some(row.get(column?)?.trim()).filter(|field| !field.is_empty())
            };
            if let Some(text) = field(text) {
                return Ok(Some(text.to_owned()));
            }
            if field(hand).or(field(weight)).is_none() {
                continue;
            }
            let line = row.position().map_or(0, csv::Position::line);
            // A comma that is still in a field is a decimal one.
            let number = field(weight).and_then(|number| {
                number
                    .parse()
                    .or_else(|_| number.replace(',', ".").parse())
                    .ok()
            });
            let added = match number.filter(|number: &f64| *number >= 0.0) {
                Some(weight) => add(field(hand).unwrap_or_default(), weight),
                None => Err(Error::input("the weight is not a number from 0 up")),
            };
            added.map_err(|error| Error::input(format!("line {line}: {}", error.message())))?;
        }
        Ok(None)
    }
}

fn no_list(reason: &dyn std::fmt::Display) -> Error {
    Error::input(format!(
        "this is no list of hands, as `flopwise list` writes one: {reason}"
    ))
}
