//! Expressions, by precedence climbing.
//!
//! Each operator has a level. `operand(level)` reads one value, and then takes operators for as long
//! as they bind at least that tightly, each with a right side of the next level up. In `1 + 2 * 3`
//! the right side of `+` takes the `*`, and in `1 - 2 - 3` it leaves the second `-` to its caller.

use super::syntax::{Arm, ExpressionKind, Operator, QueryExpression};
use super::token::{TokenCursor, TokenKind};
use crate::error::{Error, Result};
use crate::limits;
use crate::pql::operator::{Arithmetic, Comparison};

/// The loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum OperatorLevel {
    Or,
    And,
    Not,
    Comparison,
    Join,
    Sum,
    Product,
    Sign,
}

const OPERATORS: [(&str, Operator); 14] = [
    ("or", Operator::Or),
    ("and", Operator::And),
    ("=", Operator::Compare(Comparison::Equal)),
    ("<>", Operator::Compare(Comparison::Unequal)),
    ("!=", Operator::Compare(Comparison::Unequal)),
    ("<", Operator::Compare(Comparison::Less)),
    ("<=", Operator::Compare(Comparison::AtMost)),
    (">", Operator::Compare(Comparison::Greater)),
    (">=", Operator::Compare(Comparison::AtLeast)),
    ("||", Operator::Join),
    ("+", Operator::Calculate(Arithmetic::Add)),
    ("-", Operator::Calculate(Arithmetic::Subtract)),
    ("*", Operator::Calculate(Arithmetic::Multiply)),
    ("/", Operator::Calculate(Arithmetic::Divide)),
];

/// An operator's own level, and that of its right side.
fn levels(operator: Operator) -> [OperatorLevel; 2] {
    match operator {
        Operator::Or => [OperatorLevel::Or, OperatorLevel::And],
        Operator::And => [OperatorLevel::And, OperatorLevel::Not],
        Operator::Compare(_) => [OperatorLevel::Comparison, OperatorLevel::Join],
        Operator::Join => [OperatorLevel::Join, OperatorLevel::Sum],
        Operator::Calculate(Arithmetic::Add | Arithmetic::Subtract) => {
            [OperatorLevel::Sum, OperatorLevel::Product]
        }
        Operator::Calculate(Arithmetic::Multiply | Arithmetic::Divide) => {
            [OperatorLevel::Product, OperatorLevel::Sign]
        }
    }
}

impl TokenCursor<'_> {
    pub fn expression(&mut self) -> Result<QueryExpression> {
        self.nested(OperatorLevel::Or)
    }

    fn nested(&mut self, level: OperatorLevel) -> Result<QueryExpression> {
        self.nesting += 1;
        if self.nesting > limits::NESTING {
            let message = format!("this is nested more than {} deep", limits::NESTING);
            return Err(Error::at(self.last_span.clone(), message));
        }
        let expression = self.operand(level);
        self.nesting -= 1;
        expression
    }

    fn operand(&mut self, level: OperatorLevel) -> Result<QueryExpression> {
        let mut left = self.first_value(level)?;
        loop {
            let start = left.span.start;
            let form = if level <= OperatorLevel::Comparison && self.take("in") {
                self.expect("(")?;
                ExpressionKind::In {
                    subject: Box::new(left),
                    options: self.list()?,
                }
            } else if let Some(operator) = self.take_operator(level) {
                let [_, right_level] = levels(operator);
                ExpressionKind::Operation {
                    operator,
                    left: Box::new(left),
                    right: Box::new(self.operand(right_level)?),
                }
            } else {
                return Ok(left);
            };
            left = self.finished(form, start)?;
        }
    }

    fn take_operator(&mut self, level: OperatorLevel) -> Option<Operator> {
        let mut tight_enough = OPERATORS
            .iter()
            .filter(|(_, operator)| levels(*operator)[0] >= level);
        tight_enough
            .find(|(sign, _)| self.take(sign))
            .map(|&(_, operator)| operator)
    }

    fn first_value(&mut self, level: OperatorLevel) -> Result<QueryExpression> {
        let start = self.peek().map_or(0, |token| token.span.start);
        let form = if level <= OperatorLevel::Not && self.take("not") {
            ExpressionKind::Not(Box::new(self.nested(OperatorLevel::Not)?))
        } else if self.take("-") {
            ExpressionKind::Negated(Box::new(self.nested(OperatorLevel::Sign)?))
        } else if self.take("(") {
            let inner = self.expression()?;
            self.expect(")")?;
            inner.form
        } else if self.take("case") {
            self.rest_of_case()?
        } else if let Some(number) = self.take_kind(TokenKind::Number) {
            ExpressionKind::Number {
                value: number
                    .text
                    .parse()
                    .expect("a number's token is digits and a point"),
                is_whole: !number.text.contains('.'),
            }
        } else if let Some(string) = self.take_string() {
            ExpressionKind::String(string)
        } else if let Some(name) = self.take_name() {
            if !self.take("(") {
                ExpressionKind::Word(name.text)
            } else if self.take(")") {
                ExpressionKind::Call {
                    name,
                    arguments: Vec::new(),
                }
            } else {
                ExpressionKind::Call {
                    name,
                    arguments: self.list()?,
                }
            }
        } else {
            return Err(self.unexpected("a value", &[]));
        };
        self.finished(form, start)
    }

    /// One expression or more, up to a `)`.
    fn list(&mut self) -> Result<Vec<QueryExpression>> {
        let mut items = vec![self.expression()?];
        while self.take(",") {
            items.push(self.expression()?);
        }
        if !self.take(")") {
            return Err(self.unexpected("`,` or `)`", &["and"]));
        }
        Ok(items)
    }

    fn rest_of_case(&mut self) -> Result<ExpressionKind> {
        let has_subject = !self.is_at("when");
        let subject = has_subject.then(|| self.expression()).transpose()?;

        let mut arms = Vec::new();
        self.expect("when")?;
        loop {
            let test = self.expression()?;
            self.expect("then")?;
            arms.push(Arm {
                test,
                result: self.expression()?,
            });
            if !self.take("when") {
                break;
            }
        }

        let has_else = self.take("else");
        let otherwise = has_else.then(|| self.expression()).transpose()?;
        self.expect("end")?;
        Ok(ExpressionKind::Case {
            subject: subject.map(Box::new),
            arms,
            otherwise: otherwise.map(Box::new),
        })
    }

    /// The expression that runs from `start` to the latest token.
    fn finished(&self, form: ExpressionKind, start: usize) -> Result<QueryExpression> {
        self.check_length()?;
        let depth = form.inner_depth() + 1;
        if depth > limits::QUERY_DEPTH {
            let message = format!(
                "an expression has at most {} operators in a row",
                limits::QUERY_DEPTH
            );
            return Err(Error::at(self.last_span.clone(), message));
        }
        Ok(QueryExpression {
            form,
            span: start..self.last_span.end,
            depth,
        })
    }
}
