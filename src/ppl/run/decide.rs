//! What a file does on a street, which of its rules could have done otherwise, and the record of it.

use super::evaluate::Returned;
use super::interpreter::Turn;
use super::sizing::LegalAction;
use crate::error::{Error, Result};
use crate::ppl::action::{Decision, Intention};
use crate::ppl::program::{FunctionId, Rule, RuleEffect};

impl<'a> Turn<'a> {
    fn street_functions(&self) -> &'a [FunctionId] {
        self.file
            .program
            .entry_points
            .of_street(self.situation.table.street())
    }

    /// Runs the street's rules. With `trace`, every rule that was tried is added to it.
    pub fn decide(&mut self, mut trace: Option<&mut Vec<TriedRule>>) -> Result<Decision> {
        let mut returned = None;
        for &function in self.street_functions() {
            returned = self.run(function, trace.as_deref_mut())?;
            if returned.is_some() {
                break;
            }
        }
        let intention = match returned {
            Some(returned) => self.intention_of(returned)?,
            None => Intention::CheckOrFold,
        };

        let LegalAction { action, amount } = self.legal_action(intention)?;
        let line = returned.map(|returned| returned.rule.line);
        Ok(Decision {
            action,
            amount,
            line,
        })
    }

    fn intention_of(&self, Returned { value, rule }: Returned) -> Result<Intention> {
        Intention::of(value).ok_or_else(|| {
            let error = Error::input(format!("{value} is neither an action nor an amount"));
            self.file.at_rule(rule, error)
        })
    }

    /// The lines below `line` whose rules would have decided this hand, had it got that far.
    /// Only the lines that are true in `wanted` are tried, and no `SET` is carried out.
    /// `WHEN Others` is there in case, so it is no fault when no hand reaches it.
    pub fn later_matches(&mut self, line: usize, wanted: &[bool]) -> Vec<usize> {
        let Some(&function) = self.street_functions().first() else {
            return Vec::new();
        };
        let function = self.file.program.function(function);
        let ranks = self.situation.cards.hole_ranks();

        let mut lines = Vec::new();
        let mut next = 0;
        while let Some((index, rule)) = function.next_rule(next, ranks) {
            next = index + 1;
            match rule.effect {
                RuleEffect::OpenBlock { end } if !self.matches(rule) => next = end,
                RuleEffect::Return(_)
                    if rule.line > line
                        && wanted[rule.line]
                        && !rule.is_catch_all()
                        && self.matches(rule) =>
                {
                    lines.push(rule.line);
                }
                _ => {}
            }
        }
        lines
    }

    /// The hand never really reached the rule, so a condition that fails just counts as false.
    #[inline]
    fn matches(&mut self, rule: &Rule) -> bool {
        self.is_true(&rule.condition).unwrap_or(false)
    }
}

/// The names that are listed for one rule.
const MAX_READS: usize = 50;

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
    if reads.len() < MAX_READS && reads.iter().all(|(known, _)| known != name) {
        reads.push((name.to_owned(), value));
    }
}
