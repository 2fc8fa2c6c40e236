//! A command line for flopwise.

use std::ffi::{OsStr, OsString};

#[derive(Clone)]
pub struct Job {
    pub arguments: Vec<OsString>,
}

impl Job {
    /// The words of a line, which is split at its blanks.
    pub fn new(line: &str) -> Self {
        Self {
            arguments: line.split_whitespace().map(OsString::from).collect(),
        }
    }

    /// Adds the words of a line.
    pub fn with(mut self, line: &str) -> Self {
        self.arguments.extend(Self::new(line).arguments);
        self
    }

    /// Adds one argument that may hold blanks, such as a path.
    pub fn with_argument(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.arguments.push(argument.as_ref().to_owned());
        self
    }

    /// Samples until every 95% interval is within this many points.
    pub fn with_precision(self, points: f64) -> Self {
        self.with(&format!("--precision {points}"))
    }
}
