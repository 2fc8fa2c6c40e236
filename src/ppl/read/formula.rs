//! Operators and brackets, by precedence climbing.
//!
//! [`BodyParser::tighter_than`] reads one operand, and then takes operators for as long as they
//! bind more tightly than a given floor. For each operator's right side it calls itself, with that
//! operator's own precedence as the floor. In `2 + 3 * 4 - 1`:
//!
//! 1. The outer call reads `2` and takes `+`. It calls itself with the floor of a sum.
//! 2. The inner call reads `3`, and takes `* 4`, since a product is tighter than a sum. It stops
//!    at `-`, which is not.
//! 3. The outer call now has `2 + (3 * 4)`, and takes `- 1`.
//!
//! So equal operators group from the left. `**` groups from the right, because its right side is
//! read with a floor that is lower than its own.

use super::parser::BodyParser;
use crate::error::Result;
use crate::ppl::program::{BinaryOperator, Conditional, Formula, UnaryOperator};
use crate::ppl::token::{RuleToken, RuleTokenKind};

/// The keywords that cannot be names.
const RESERVED: [&str; 8] = ["when", "force", "return", "set", "and", "or", "xor", "mod"];
/// The keywords that can follow the size of a raise.
const AFTER_SIZE: [&str; 3] = ["force", "delay", "when"];

/// How tightly an operator binds, loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    Conditional,
    Or,
    Xor,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Inequality,
    Shift,
    Sum,
    Product,
    Power,
}

/// An operator that stands between two values.
#[derive(Clone, Copy)]
enum Infix {
    And,
    Or,
    Binary(BinaryOperator),
}

impl Infix {
    fn precedence(self) -> Precedence {
        use BinaryOperator as Op;
        match self {
            Self::Or => Precedence::Or,
            Self::Binary(Op::Xor) => Precedence::Xor,
            Self::And => Precedence::And,
            Self::Binary(Op::BitOr) => Precedence::BitOr,
            Self::Binary(Op::BitXor) => Precedence::BitXor,
            Self::Binary(Op::BitAnd) => Precedence::BitAnd,
            Self::Binary(Op::Equal | Op::Unequal | Op::Near) => Precedence::Equality,
            Self::Binary(Op::Less | Op::AtMost | Op::Greater | Op::AtLeast) => {
                Precedence::Inequality
            }
            Self::Binary(Op::ShiftLeft | Op::ShiftRight) => Precedence::Shift,
            Self::Binary(Op::Plus | Op::Minus) => Precedence::Sum,
            Self::Binary(Op::Times | Op::Divide | Op::Remainder | Op::PercentOf) => {
                Precedence::Product
            }
            Self::Binary(Op::Power) => Precedence::Power,
        }
    }

    fn is_comparison(self) -> bool {
        matches!(
            self.precedence(),
            Precedence::Equality | Precedence::Inequality
        )
    }

    /// Whatever is on the left is worked out first, so a row that is there can simply grow.
    fn join(self, left: Formula, right: Formula) -> Formula {
        match (self, left) {
            (Self::And, Formula::All(mut row)) => {
                row.push(right);
                Formula::All(row)
            }
            (Self::Or, Formula::Any(mut row)) => {
                row.push(right);
                Formula::Any(row)
            }
            (Self::Binary(operator), Formula::Chain(first, mut row)) => {
                row.push((operator, right));
                Formula::Chain(first, row)
            }
            (Self::Binary(operator), Formula::Variable(variable))
                if let Formula::Number(number) = right =>
            {
                Formula::VariableWithNumber(variable, operator, number)
            }
            (Self::And, left) => Formula::All(vec![left, right]),
            (Self::Or, left) => Formula::Any(vec![left, right]),
            (Self::Binary(operator), left) => {
                Formula::Chain(Box::new(left), vec![(operator, right)])
            }
        }
    }
}

const INFIX_WORDS: [(&str, Infix); 7] = [
    ("or", Infix::Or),
    ("xor", Infix::Binary(BinaryOperator::Xor)),
    ("and", Infix::And),
    ("bitor", Infix::Binary(BinaryOperator::BitOr)),
    ("bitxor", Infix::Binary(BinaryOperator::BitXor)),
    ("bitand", Infix::Binary(BinaryOperator::BitAnd)),
    ("mod", Infix::Binary(BinaryOperator::Remainder)),
];

fn prefix_operator(token: RuleToken) -> Option<UnaryOperator> {
    match token.text {
        "!" => Some(UnaryOperator::Not),
        "-" => Some(UnaryOperator::Negate),
        "~" => Some(UnaryOperator::BitNot),
        "`" => Some(UnaryOperator::BitCount),
        _ if token.is("not") => Some(UnaryOperator::Not),
        _ if token.is("bitnot") => Some(UnaryOperator::BitNot),
        _ if token.is("bitcount") => Some(UnaryOperator::BitCount),
        _ if token.is("ln") => Some(UnaryOperator::NaturalLog),
        _ => None,
    }
}

fn closing_bracket(opening: RuleToken) -> Option<&'static str> {
    match opening.text {
        "(" => Some(")"),
        "[" => Some("]"),
        "{" => Some("}"),
        _ => None,
    }
}

fn is_negation(formula: &Formula) -> bool {
    matches!(formula, Formula::Unary(UnaryOperator::Not, _))
}

impl BodyParser<'_, '_> {
    /// A formula that takes up all the tokens.
    pub fn lone_formula(&mut self) -> Result<Formula> {
        let formula = self.formula()?;
        match self.peek() {
            Some(_) => Err(self.expected("an operator such as AND or OR")),
            None => Ok(formula),
        }
    }

    pub fn formula(&mut self) -> Result<Formula> {
        let condition = self.tighter_than(Precedence::Conditional)?;
        if !self.eat("?") {
            return Ok(condition);
        }

        let if_true = self.nested(Self::formula)?;
        self.expect_sign(":")?;
        let if_false = self.nested(Self::formula)?;
        Ok(Formula::Conditional(Box::new(Conditional {
            condition,
            if_true,
            if_false,
        })))
    }

    /// The longest formula whose operators all bind more tightly than `floor`.
    fn tighter_than(&mut self, floor: Precedence) -> Result<Formula> {
        let leading_not = self.peek().filter(|token| token.is("not"));
        let mut left = self.operand()?;

        while let Some(infix) = self.peek_infix()
            && infix.precedence() > floor
        {
            if let Some(not) = leading_not
                && is_negation(&left)
                && infix.is_comparison()
            {
                self.warn(
                    self.line_of(not),
                    "NOT applies before the comparison; write NOT (a > b) to negate all of it",
                );
            }

            self.advance();
            let right_start = self.peek();
            let right = match infix.precedence() {
                Precedence::Power => {
                    self.nested(|parser| parser.tighter_than(Precedence::Product))?
                }
                own => self.tighter_than(own)?,
            };
            if let (Infix::Or, Formula::Number(value), Some(token)) = (infix, &right, right_start)
                && *value != 0.0
                && !token.is_any(&["true", "others"])
            {
                let message = format!(
                    "`OR {0}` is always true; to allow several values, write X = a OR X = {0}",
                    token.text
                );
                self.warn(self.line_of(token), message);
            }
            left = infix.join(left, right);
        }
        Ok(left)
    }

    fn peek_infix(&self) -> Option<Infix> {
        let token = self.peek()?;
        if token.kind == RuleTokenKind::Word {
            let (_, infix) = INFIX_WORDS.into_iter().find(|(word, _)| token.is(word))?;
            return Some(infix);
        }

        let operator = match token.text {
            "||" => return Some(Infix::Or),
            "&&" => return Some(Infix::And),
            "^^" => BinaryOperator::Xor,
            "|" => BinaryOperator::BitOr,
            "^" => BinaryOperator::BitXor,
            "&" => BinaryOperator::BitAnd,
            "=" if self.is_old_dialect() => BinaryOperator::Near,
            "=" | "==" => BinaryOperator::Equal,
            "!=" => BinaryOperator::Unequal,
            "~~" => BinaryOperator::Near,
            "<" => BinaryOperator::Less,
            "<=" => BinaryOperator::AtMost,
            ">" => BinaryOperator::Greater,
            ">=" => BinaryOperator::AtLeast,
            "<<" => BinaryOperator::ShiftLeft,
            ">>" => BinaryOperator::ShiftRight,
            "+" => BinaryOperator::Plus,
            "-" => BinaryOperator::Minus,
            "*" => BinaryOperator::Times,
            "/" => BinaryOperator::Divide,
            "%" => self.meaning_of_percent()?,
            "**" => BinaryOperator::Power,
            _ => return None,
        };
        Some(Infix::Binary(operator))
    }

    /// `None` where the `%` that comes next is the unit in `RaiseBy 50% FORCE`, and no operator.
    fn meaning_of_percent(&self) -> Option<BinaryOperator> {
        if !self.is_rules {
            return Some(BinaryOperator::Remainder);
        }
        let ends_size = self
            .peek_second()
            .is_none_or(|after| after.is_any(&AFTER_SIZE));
        (!ends_size).then_some(BinaryOperator::PercentOf)
    }

    /// A number, a word, a formula in brackets, or a prefix operator with its own operand.
    pub fn operand(&mut self) -> Result<Formula> {
        let Some(token) = self.peek().filter(|token| !token.is_any(&RESERVED)) else {
            return Err(self.expected("a value"));
        };
        if let Some(operator) = prefix_operator(token) {
            self.advance();
            return self.after_prefix(operator);
        }
        if let Some(closing) = closing_bracket(token) {
            self.advance();
            return self.inside_brackets(closing);
        }

        match token.kind {
            RuleTokenKind::Sign => Err(self.expected("a value")),
            RuleTokenKind::Number(number) => {
                self.advance();
                Ok(Formula::Number(number))
            }
            RuleTokenKind::Word => {
                self.advance();
                self.word(token)
                    .map_err(|error| error.or_at(self.span_from(token)))
            }
        }
    }

    fn after_prefix(&mut self, operator: UnaryOperator) -> Result<Formula> {
        let floor = match operator {
            // In the old dialect, `NOT a = b` is `NOT (a = b)`.
            UnaryOperator::Not if self.is_old_dialect() => Precedence::BitAnd,
            // `ln a ** b` is `(ln a) ** b`.
            UnaryOperator::NaturalLog => Precedence::Power,
            // `-a ** b` is `-(a ** b)`.
            _ => Precedence::Product,
        };
        let operand = self.nested(|parser| parser.tighter_than(floor))?;
        Ok(Formula::Unary(operator, Box::new(operand)))
    }

    fn inside_brackets(&mut self, closing: &str) -> Result<Formula> {
        let inner = self.nested(Self::formula)?;
        self.expect_sign(closing)?;

        // A row of one has the same value, and cannot be taken for a `NOT` with no brackets.
        if is_negation(&inner) {
            Ok(Formula::All(vec![inner]))
        } else {
            Ok(inner)
        }
    }
}
