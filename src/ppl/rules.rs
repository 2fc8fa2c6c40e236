//! Parsing a function's body: nothing, one expression, or a list of rules.

use super::action;
use super::expression::{Parser, is_flag};
use super::lex::{Kind, Token};
use super::program::{Effect, Expr, Rule};
use crate::error::{Error, Result};

impl Parser<'_, '_> {
    /// The rules that could be read. After an error, reading goes on at the next `WHEN`.
    pub fn body(&mut self, errors: &mut Vec<Error>) -> Vec<Rule> {
        let Some(first) = self.peek() else {
            return Vec::new();
        };
        self.in_rules = self.tokens.iter().any(|token| token.is("when"));
        if !self.in_rules {
            let rule = self
                .lone_expression()
                .map(|value| self.rule_from(first, Expr::Number(1.0), Effect::Return(value)));
            return rule
                .map_err(|error| errors.push(error))
                .into_iter()
                .collect();
        }
        let (mut rules, mut guard): (Vec<Rule>, Option<(usize, Token)>) = (Vec::new(), None);
        while let Some(token) = self.peek() {
            let start = self.at;
            match self.rule(token) {
                Ok(rule) if matches!(rule.effect, Effect::Guard(_)) => {
                    if let Some((index, opening)) = guard.replace((rules.len(), token)) {
                        rules[index].effect = Effect::Guard(rules.len());
                        if index + 1 == rules.len()
                            && !matches!(rules[index].condition, Expr::Number(_))
                        {
                            self.warn(
                                opening,
                                "this open-ended WHEN has no effect, because blocks do not nest"
                                    .to_owned(),
                            );
                        }
                    }
                    rules.push(rule);
                }
                Ok(rule) => rules.push(rule),
                Err(error) => {
                    errors.push(error);
                    let rest = self.tokens[start + 1..]
                        .iter()
                        .take_while(|token| !token.is("when"));
                    self.at = start + 1 + rest.count();
                }
            }
        }
        rules
    }

    /// An expression that takes up all the tokens.
    pub fn lone_expression(&mut self) -> Result<Expr> {
        let value = self.expression()?;
        if self.peek().is_some() {
            Err(self.expected("an operator such as AND or OR"))
        } else {
            Ok(value)
        }
    }

    fn rule_from(&self, first: Token, condition: Expr, effect: Effect) -> Rule {
        Rule {
            line: self.line_of(first),
            span: first.start..self.tokens[self.at - 1].span().end,
            condition,
            effect,
        }
    }

    fn rule(&mut self, first: Token) -> Result<Rule> {
        if !self.eat("when") {
            return Err(self.expected("WHEN"));
        }
        let condition = self.expression()?;
        let effect = match self.peek() {
            None => Effect::Guard(usize::MAX),
            Some(next) if next.is("when") => Effect::Guard(usize::MAX),
            Some(next) if self.eat("set") || (self.context.old_dialect && is_flag(next.text)) => {
                Effect::Set(self.assignment()?)
            }
            Some(next) => {
                let returns = self.eat("return");
                let value = if returns {
                    self.expression()?
                } else {
                    self.action(next)?
                };
                self.skip_delay();
                let last_return = returns && self.peek().is_none();
                if !self.eat("force") && !last_return {
                    return Err(Error::at(
                        next.start..self.tokens[self.at - 1].span().end,
                        "FORCE is missing after this",
                    ));
                }
                self.skip_delay();
                Effect::Return(value)
            }
        };
        Ok(self.rule_from(first, condition, effect))
    }

    fn skip_delay(&mut self) {
        if self.eat("delay")
            && self
                .peek()
                .is_some_and(|token| matches!(token.kind, Kind::Number(_)))
        {
            self.at += 1;
        }
    }

    fn action(&mut self, word: Token) -> Result<Expr> {
        if self.eat("raiseto") {
            return self.expression();
        }
        let has_size = self
            .tokens
            .get(self.at + 1)
            .is_some_and(|next| matches!(next.kind, Kind::Number(_)) || next.text == "(");
        if self.eat("raiseby") || (has_size && (self.eat("raise") || self.eat("bet"))) {
            return Ok(Expr::RaiseBy(Box::new(self.expression()?), self.eat("%")));
        }
        let value = action::named(word.text)
            .ok_or_else(|| self.expected("an action, RETURN, SET, WHEN or an operator"))?;
        self.at += 1;
        Ok(Expr::Number(value))
    }
}
