//! A query as a tree. Each part knows where it was written.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::error::Error;
use crate::pql::operator::{Arithmetic, Comparison};

/// Bytes of the script.
pub type Span = Range<usize>;

#[derive(Clone, Debug)]
pub struct Query {
    pub selectors: Vec<Selector>,
    /// Each key of the `from` with its string. Without a `from` there are none.
    pub bindings: Vec<(Word, StringLiteral)>,
    /// The `where`.
    pub filter: Option<QueryExpression>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Selector {
    pub aggregator: Aggregator,
    pub argument: QueryExpression,
    /// Its alias, or else one like `AVG 2`.
    pub name: String,
}

/// How a query sums up an expression over the trials.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Aggregator {
    /// The mean of a number.
    Avg,
    /// The share of the trials in which a condition holds.
    Count,
    /// The least value.
    Min,
    /// The greatest value.
    Max,
    /// The share of the trials for each value.
    Histogram,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub span: Span,
}

/// A string without its quotes.
#[derive(Clone, Debug, Default)]
pub struct StringLiteral {
    pub text: String,
    pub span: Span,
}

impl StringLiteral {
    /// Moves an error in the string's text to that place in the script. One in another file stays there.
    pub fn place(&self, error: Error) -> Error {
        error.inside(self.span.clone())
    }
}

#[derive(Clone, Debug)]
pub struct QueryExpression {
    pub form: ExpressionKind,
    pub span: Span,
    /// The levels of its tree.
    pub depth: usize,
}

#[derive(Clone, Debug)]
pub enum ExpressionKind {
    Number {
        value: f64,
        is_whole: bool,
    },
    String(StringLiteral),
    Word(String),
    Call {
        name: Word,
        arguments: Vec<QueryExpression>,
    },
    Not(Box<QueryExpression>),
    Negated(Box<QueryExpression>),
    Operation {
        operator: Operator,
        left: Box<QueryExpression>,
        right: Box<QueryExpression>,
    },
    In {
        subject: Box<QueryExpression>,
        options: Vec<QueryExpression>,
    },
    /// With a `subject`, each arm's test is a value that it may equal.
    Case {
        subject: Option<Box<QueryExpression>>,
        arms: Vec<Arm>,
        otherwise: Option<Box<QueryExpression>>,
    },
}

#[derive(Clone, Debug)]
pub struct Arm {
    pub test: QueryExpression,
    pub result: QueryExpression,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Compare(Comparison),
    Join,
    Calculate(Arithmetic),
}

impl ExpressionKind {
    /// The depth of its deepest part.
    pub fn inner_depth(&self) -> usize {
        let deepest =
            |parts: &[QueryExpression]| parts.iter().map(|part| part.depth).fold(0, usize::max);
        match self {
            Self::Number { .. } | Self::String(_) | Self::Word(_) => 0,
            Self::Call { arguments, .. } => deepest(arguments),
            Self::Not(inner) | Self::Negated(inner) => inner.depth,
            Self::Operation { left, right, .. } => left.depth.max(right.depth),
            Self::In { subject, options } => subject.depth.max(deepest(options)),
            Self::Case {
                subject,
                arms,
                otherwise,
            } => {
                let in_arms = arms.iter().map(|arm| arm.test.depth.max(arm.result.depth));
                let others = [subject, otherwise]
                    .into_iter()
                    .flatten()
                    .map(|part| part.depth);
                in_arms.chain(others).fold(0, usize::max)
            }
        }
    }
}
