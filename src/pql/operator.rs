//! The operators that take two values.

use super::value::{TOLERANCE, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Comparison {
    pub fn needs_order(self) -> bool {
        !matches!(self, Self::Equal | Self::Unequal)
    }

    /// No comparison holds with none.
    #[inline]
    pub fn holds(self, left: Value, right: Value) -> bool {
        let excess = left.as_number() - right.as_number();
        match self {
            Self::Equal => excess.abs() <= TOLERANCE,
            Self::Unequal => excess.abs() > TOLERANCE,
            Self::Less => excess < -TOLERANCE,
            Self::AtMost => excess <= TOLERANCE,
            Self::Greater => excess > TOLERANCE,
            Self::AtLeast => excess >= -TOLERANCE,
        }
    }
}

impl Arithmetic {
    /// A division by zero gives none.
    #[inline]
    pub fn apply(self, left: Value, right: Value) -> Value {
        let left = left.as_number();
        let right = right.as_number();
        Value::number(match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
        })
    }
}
