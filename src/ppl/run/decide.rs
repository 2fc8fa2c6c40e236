//! What a file does on a street, and which of its rules could have done it instead.

use super::evaluate::Returned;
use super::interpreter::Interpreter;
use super::sizing::LegalAction;
use super::trace::TriedRule;
use crate::error::{Error, Result};
use crate::ppl::action::{Decision, Intention};
use crate::ppl::program::{Formula, Rule, RuleEffect};

impl Interpreter<'_> {
    /// Runs the street's rules. With `trace`, every rule that was tried is added to it.
    pub fn decide(&mut self, trace: Option<&mut Vec<TriedRule>>) -> Result<Decision> {
        let returned = match self.street_function {
            Some(function) => self.run(function, trace)?,
            None => None,
        };
        let intention = match returned {
            Some(returned) => self.intention_of(returned)?,
            None => Intention::CheckOrFold,
        };

        let LegalAction { action, amount } = LegalAction::of(intention, &mut self.table);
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
    pub fn later_matches(&mut self, line: usize, wanted: &[bool]) -> Vec<usize> {
        let Some(function) = self.street_function else {
            return Vec::new();
        };
        let function = self.file.program.function(function);
        let ranks = self.cards.hole_ranks();

        let mut lines = Vec::new();
        let mut next = 0;
        while let Some((index, rule)) = function.next_rule(next, ranks) {
            next = index + 1;
            match rule.effect {
                RuleEffect::OpenBlock { end } if !self.matches(rule) => next = end,
                RuleEffect::Return(_)
                    if rule.line > line
                        && wanted[rule.line]
                        && !is_catch_all(rule)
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

/// `WHEN Others` is there in case, so it is no fault when no hand reaches it.
fn is_catch_all(rule: &Rule) -> bool {
    matches!(rule.condition, Formula::Number(_))
}
