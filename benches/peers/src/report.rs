//! The JSON report of one request.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::measure::{Estimate, Timed};

pub struct Report(Value);

impl Report {
    /// Reads a finished report, and takes its time from its `seconds`.
    pub fn read(json: &str) -> Result<Timed<Self>> {
        let report = Self(serde_json::from_str(json)?);
        ensure!(report.0["complete"] == true, "the report is not complete");
        Ok(Timed {
            seconds: report.number("/seconds")?,
            result: report,
        })
    }

    /// The number at a JSON pointer, such as `/rows/0/base`.
    pub fn number(&self, pointer: &str) -> Result<f64> {
        let number = self.0.pointer(pointer).and_then(Value::as_f64);
        number.with_context(|| format!("the report has no {pointer}"))
    }

    pub fn text(&self, pointer: &str) -> Result<&str> {
        let text = self.0.pointer(pointer).and_then(Value::as_str);
        text.with_context(|| format!("the report has no {pointer}"))
    }

    /// The entries of one of the report's lists, to be read like reports.
    pub fn list(&self, name: &str) -> Result<Vec<Self>> {
        let entries = self.0[name].as_array();
        let entries = entries.with_context(|| format!("the report has no {name}"))?;
        Ok(entries.iter().cloned().map(Self).collect())
    }

    /// The number of entries in one of its lists, which is 0 if it has no such list.
    pub fn length_of(&self, name: &str) -> usize {
        self.0[name].as_array().map_or(0, Vec::len)
    }

    pub fn is_exact(&self) -> bool {
        self.0["method"] == "exhaustive"
    }

    pub fn first_player(&self) -> Result<Estimate> {
        Ok(Estimate {
            equity: self.number("/players/0/equity")?,
            std_error: self.number("/players/0/std_error")?,
        })
    }
}
