//! The record of how a hand was decided.

/// The names that are listed for one rule.
const MOST_READS: usize = 50;

/// One rule that was tried.
#[derive(Clone, Debug, PartialEq)]
pub struct TriedRule {
    pub line: usize,
    pub text: String,
    /// Whether its condition was true.
    pub held: bool,
    /// Each name that it read, itself or through a function, with the first value that it had.
    pub reads: Vec<(String, f64)>,
}

/// Collects the names that one rule reads, while a trace is being made.
#[derive(Default)]
pub struct ReadRecorder(Option<Vec<(String, f64)>>);

impl ReadRecorder {
    pub fn start(&mut self) {
        self.0 = Some(Vec::new());
    }

    pub fn is_recording(&self) -> bool {
        self.0.is_some()
    }

    #[inline]
    pub fn record(&mut self, name: &str, value: f64) {
        if let Some(reads) = &mut self.0 {
            add_if_new(reads, name, value);
        }
    }

    pub fn finish(&mut self) -> Vec<(String, f64)> {
        self.0.take().unwrap_or_default()
    }
}

/// Only one hand of a report is traced.
#[cold]
fn add_if_new(reads: &mut Vec<(String, f64)>, name: &str, value: f64) {
    if reads.len() < MOST_READS && reads.iter().all(|(known, _)| known != name) {
        reads.push((name.to_owned(), value));
    }
}
