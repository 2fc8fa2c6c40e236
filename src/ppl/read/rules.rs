//! The body of a function: nothing, one formula, or rules that each start with `WHEN`.
//!
//! A `WHEN` with no action is open-ended. It opens a block that runs to the next such `WHEN`, so
//! blocks never nest, whatever the indentation suggests:
//!
//! ```text
//! 0  WHEN InButton                  if false, go on at 3
//! 1    WHEN hand$AA RaiseMax FORCE
//! 2    WHEN hand$KK Call FORCE
//! 3  WHEN Others                    if false, go on at 5, which is the end
//! 4    WHEN Others Fold FORCE
//! ```

use super::parser::BodyParser;
use super::words::{is_flag, is_memory};
use crate::error::{Error, Result};
use crate::ppl::action;
use crate::ppl::program::{Formula, MemoryChange, RaiseUnit, Rule, RuleEffect};
use crate::ppl::token::RuleToken;

const TRUE: Formula = Formula::Number(1.0);

impl BodyParser<'_, '_> {
    /// The rules that could be read. Each of the others adds an error.
    pub fn body(&mut self, errors: &mut Vec<Error>) -> Vec<Rule> {
        let Some(first) = self.peek() else {
            return Vec::new();
        };
        self.is_rules = self.rest().iter().any(|token| token.is("when"));
        if self.is_rules {
            return self.rules(errors);
        }

        match self.lone_formula() {
            Ok(value) => vec![self.rule_from(first, TRUE, RuleEffect::Return(value))],
            Err(error) => {
                errors.push(error);
                Vec::new()
            }
        }
    }

    fn rules(&mut self, errors: &mut Vec<Error>) -> Vec<Rule> {
        let mut rules = Vec::new();
        while let Some(first) = self.peek() {
            let start = self.position;
            match self.rule(first) {
                Ok(rule) => rules.push(rule),
                Err(error) => {
                    errors.push(error);
                    self.skip_rule_at(start);
                }
            }
        }
        self.end_blocks(&mut rules);
        rules
    }

    /// Goes on to the first `WHEN` after the token at `start`.
    fn skip_rule_at(&mut self, start: usize) {
        self.position = start + 1;
        while self.peek().is_some_and(|token| !token.is("when")) {
            self.advance();
        }
    }

    /// Tells each open-ended `WHEN` where its block ends.
    fn end_blocks(&mut self, rules: &mut [Rule]) {
        let rule_count = rules.len();
        let mut next_block = None;

        for (index, rule) in rules.iter_mut().enumerate().rev() {
            let RuleEffect::OpenBlock { end } = &mut rule.effect else {
                continue;
            };
            *end = next_block.unwrap_or(rule_count);

            // `WHEN Others` is often written just to end the block before it.
            let is_constant = matches!(rule.condition, Formula::Number(_));
            if next_block == Some(index + 1) && !is_constant {
                self.warn(
                    rule.line,
                    "this open-ended WHEN has no effect, because blocks do not nest",
                );
            }
            next_block = Some(index);
        }
    }

    fn rule(&mut self, first: RuleToken) -> Result<Rule> {
        if !self.eat("when") {
            return Err(self.expected("WHEN"));
        }
        let condition = self.formula()?;
        let effect = self.effect()?;
        Ok(self.rule_from(first, condition, effect))
    }

    /// The rule from this token to the last one that was taken.
    fn rule_from(&self, first: RuleToken, condition: Formula, effect: RuleEffect) -> Rule {
        Rule {
            line: self.line_of(first),
            span: self.span_from(first),
            condition,
            effect,
        }
    }

    fn effect(&mut self) -> Result<RuleEffect> {
        let Some(first) = self.peek().filter(|token| !token.is("when")) else {
            // `end_blocks` fills in the end, once the rules after this one are read.
            return Ok(RuleEffect::OpenBlock { end: usize::MAX });
        };

        // The old dialect sets a flag just by naming it.
        if self.eat("set") || (self.is_old_dialect() && is_flag(first.text)) {
            return self.assignment().map(RuleEffect::Set);
        }

        let is_return = self.eat("return");
        let value = if is_return {
            self.formula()?
        } else {
            self.action(first)?
        };
        self.skip_delay();

        let is_last_return = is_return && self.peek().is_none();
        if !is_last_return && !self.eat("force") {
            return Err(Error::at(
                self.span_from(first),
                "FORCE is missing after this",
            ));
        }
        self.skip_delay();
        Ok(RuleEffect::Return(value))
    }

    /// What follows `SET`: a flag to make true, or a word such as `me_inc_X` that is an assignment.
    fn assignment(&mut self) -> Result<Formula> {
        let is_settable = |token: &RuleToken| is_flag(token.text) || is_memory(token.text);
        let Some(target) = self.peek().filter(is_settable) else {
            return Err(self.expected("a name that starts with `user` or `me_`"));
        };

        Ok(match self.operand()? {
            Formula::Variable(flag) if is_flag(target.text) => {
                Formula::Assign(flag, MemoryChange::Store, Box::new(TRUE))
            }
            other => other,
        })
    }

    /// `DELAY 2` makes a bot wait before it acts, which means nothing to an analysis.
    fn skip_delay(&mut self) {
        if self.eat("delay") {
            self.eat_if(|seconds| seconds.number().is_some());
        }
    }

    /// The value of the action that starts at the next token, which is `first`.
    fn action(&mut self, first: RuleToken) -> Result<Formula> {
        if first.is("raiseto") {
            self.advance();
            return self.formula();
        }

        // `Raise 3` is `RaiseBy 3`.
        let has_size = self
            .peek_second()
            .is_some_and(|next| next.number().is_some() || next.is("("));
        if first.is("raiseby") || (has_size && first.is_any(&["raise", "bet"])) {
            self.advance();
            return self.raise_by();
        }

        // The old dialect ignored blanks, so `raise pot` is `RaisePot`.
        if self.is_old_dialect()
            && let Some(second) = self.peek_second()
            && let Some(code) = action::code_of(&format!("{}{}", first.text, second.text))
        {
            self.position += 2;
            return Ok(Formula::Number(code));
        }

        let Some(code) = action::code_of(first.text) else {
            return Err(self.expected("an action, RETURN, SET, WHEN or an operator"));
        };
        self.advance();
        Ok(Formula::Number(code))
    }

    fn raise_by(&mut self) -> Result<Formula> {
        let amount = self.formula()?;
        let unit = if self.eat("%") {
            RaiseUnit::PercentOfPot
        } else {
            RaiseUnit::BigBlinds
        };
        Ok(Formula::RaiseBy(Box::new(amount), unit))
    }
}
