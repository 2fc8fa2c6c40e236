//! The types of operators, of `in` and of `case`.

use super::checker::{Checker, Typed, check_kind};
use super::program::{Operation, OperationId};
use crate::error::{Error, Result};
use crate::limits;
use crate::pql::operator::{Arithmetic, Comparison};
use crate::pql::read::{Arm, Operator, QueryExpression};
use crate::pql::value::{Kind, Value};

/// Bytes in the longest value that `toString` prints, short of a huge number.
const LONGEST_PRINTED: usize = 20;

impl Checker<'_> {
    pub fn operation(
        &mut self,
        operator: Operator,
        left: &QueryExpression,
        right: &QueryExpression,
    ) -> Result<Typed> {
        let mut both = |kind, taker| {
            Ok([
                self.of_kind(left, kind, taker)?,
                self.of_kind(right, kind, taker)?,
            ])
        };
        match operator {
            Operator::Or => both(Kind::Boolean, "`or`")
                .map(|sides| self.add(Operation::Any(sides.to_vec()), Kind::Boolean)),
            Operator::And => both(Kind::Boolean, "`and`")
                .map(|sides| self.add(Operation::All(sides.to_vec()), Kind::Boolean)),
            Operator::Join => {
                let sides = both(Kind::Text, "`||`")?;
                let joined = self.add(Operation::Join(sides), Kind::Text);
                self.check_string_length(joined)
            }
            Operator::Compare(comparison) => {
                let left = self.expression(left)?;
                self.compared(comparison, left, right)
            }
            Operator::Calculate(arithmetic) => {
                let left = self.operand(left)?;
                let right = self.operand(right)?;
                Ok(self.calculated(arithmetic, left, right))
            }
        }
    }

    pub fn operand(&mut self, expression: &QueryExpression) -> Result<Typed> {
        let typed = self.expression(expression)?;
        check_kind(typed, Kind::Real, "arithmetic", &expression.span)?;
        Ok(typed)
    }

    pub fn calculated(&mut self, arithmetic: Arithmetic, left: Typed, right: Typed) -> Typed {
        let stays_whole =
            arithmetic != Arithmetic::Divide && [left.kind, right.kind] == [Kind::Integer; 2];
        let kind = if stays_whole {
            Kind::Integer
        } else {
            Kind::Real
        };
        self.add(
            Operation::Calculate(arithmetic, [left.node, right.node]),
            kind,
        )
    }

    pub fn compared(
        &mut self,
        comparison: Comparison,
        left: Typed,
        right: &QueryExpression,
    ) -> Result<Typed> {
        let other = self.expression(right)?;
        if left.kind.shared_with(other.kind).is_none() {
            let advice = match (left.kind, other.kind) {
                (Kind::Card, Kind::Text) => "; write toCard('As')",
                (Kind::Rank, Kind::Text | Kind::Integer) => "; write toRank('A')",
                (Kind::HighRating, Kind::Text) => "; write rateHiHand('AsKsQsJsTs')",
                (Kind::LowRating, Kind::Text | Kind::Integer) => "; write rateLoHand('75432')",
                (_, Kind::Text) => "; toString gives any value as a string",
                _ => "",
            };
            let message = format!(
                "this is {}, and cannot be compared with {}{advice}",
                other.kind.in_words(),
                left.kind.in_words()
            );
            return Err(Error::at(right.span.clone(), message));
        }
        if comparison.needs_order() && !left.kind.is_ordered() {
            return Err(Error::input(format!(
                "{} is only equal to another or not, and has no order",
                left.kind.in_words()
            )));
        }
        Ok(self.add(
            Operation::Compare(comparison, [left.node, other.node]),
            Kind::Boolean,
        ))
    }

    pub fn is_among(
        &mut self,
        subject: &QueryExpression,
        options: &[QueryExpression],
    ) -> Result<Typed> {
        let subject = self.expression(subject)?;
        let mut tests = Vec::new();
        for option in options {
            tests.push(self.compared(Comparison::Equal, subject, option)?.node);
        }
        Ok(self.add(Operation::Any(tests), Kind::Boolean))
    }

    pub fn case(
        &mut self,
        subject: Option<&QueryExpression>,
        arms: &[Arm],
        otherwise: Option<&QueryExpression>,
    ) -> Result<Typed> {
        let subject = subject
            .map(|subject| self.expression(subject))
            .transpose()?;
        let mut kind = None;
        let mut result_of = |checker: &mut Self, result: &QueryExpression| {
            let typed = checker.expression(result)?;
            let so_far = kind.unwrap_or(typed.kind);
            check_kind(
                typed,
                so_far,
                "like its first result, this `case`",
                &result.span,
            )?;
            kind = so_far.shared_with(typed.kind);
            Ok::<_, Error>(typed.node)
        };

        let mut checked_arms = Vec::new();
        for arm in arms {
            let test = match subject {
                Some(subject) => self.compared(Comparison::Equal, subject, &arm.test)?.node,
                None => self.of_kind(&arm.test, Kind::Boolean, "`when`")?,
            };
            checked_arms.push([test, result_of(self, &arm.result)?]);
        }
        let otherwise = match otherwise {
            Some(result) => result_of(self, result)?,
            None => self.add(Operation::Constant(Value::NONE), Kind::Real).node,
        };
        let case = Operation::Case {
            arms: checked_arms,
            otherwise,
        };
        Ok(self.add(case, kind.expect("a case has an arm")))
    }

    pub fn check_string_length(&self, string: Typed) -> Result<Typed> {
        if self.longest_string(string.node) > limits::QUERY_STRING_BYTES {
            return Err(Error::input(format!(
                "a string has at most {} characters, unless it is a range",
                limits::QUERY_STRING_BYTES
            )));
        }
        Ok(string)
    }

    /// The most bytes that a string can come to.
    fn longest_string(&self, node: OperationId) -> usize {
        match &self.program.nodes[node.0] {
            Operation::Constant(value) if value.is_none() => 0,
            Operation::Constant(value) => self.program.strings[value.as_index()].len(),
            Operation::Join(sides) => sides.iter().map(|&side| self.longest_string(side)).sum(),
            Operation::Case { arms, otherwise } => {
                let results = arms.iter().map(|[_, result]| result).chain([otherwise]);
                results
                    .map(|&result| self.longest_string(result))
                    .fold(0, usize::max)
            }
            _ => LONGEST_PRINTED,
        }
    }
}
