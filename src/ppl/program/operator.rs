//! The operators, and what each computes.
//!
//! `AND`, `OR` and `?:` are not here, since they decide which of their operands are worked out.

use crate::error::{Error, Result};

/// Numbers that differ by no more than this compare as equal.
const TOLERANCE: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOperator {
    Not,
    Negate,
    BitNot,
    BitCount,
    NaturalLog,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOperator {
    Power,
    Times,
    Divide,
    Remainder,
    PercentOf,
    Plus,
    Minus,
    ShiftLeft,
    ShiftRight,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    /// Equal once both are rounded to whole numbers.
    Near,
    BitAnd,
    BitXor,
    BitOr,
    Xor,
}

impl UnaryOperator {
    pub fn apply(self, value: f64) -> Result<f64> {
        Ok(match self {
            Self::Not => (value == 0.0).into(),
            Self::Negate => -value,
            Self::BitNot => (!bits(value)).into(),
            Self::BitCount => bits(value).count_ones().into(),
            Self::NaturalLog if value > 0.0 => value.ln(),
            Self::NaturalLog => {
                return Err(Error::input(format!(
                    "ln needs a number above zero, and got {value}"
                )));
            }
        })
    }
}

impl BinaryOperator {
    /// Infinity and not-a-number are errors, so every value in a run is finite.
    pub fn apply(self, left: f64, right: f64) -> Result<f64> {
        let by_zero = || Err(Error::input("division by zero"));
        let value = match self {
            Self::Power => left.powf(right),
            Self::Times => left * right,
            Self::Divide if right == 0.0 => return by_zero(),
            Self::Divide => left / right,
            Self::Remainder if bits(right) == 0 => return by_zero(),
            Self::Remainder => (bits(left) % bits(right)).into(),
            Self::PercentOf => left * right / 100.0,
            Self::Plus => left + right,
            Self::Minus => left - right,
            Self::ShiftLeft => bits(left).unbounded_shl(bits(right)).into(),
            Self::ShiftRight => bits(left).unbounded_shr(bits(right)).into(),
            Self::Less => (left < right - TOLERANCE).into(),
            Self::AtMost => (left <= right + TOLERANCE).into(),
            Self::Greater => (left > right + TOLERANCE).into(),
            Self::AtLeast => (left >= right - TOLERANCE).into(),
            Self::Equal => ((left - right).abs() <= TOLERANCE).into(),
            Self::Unequal => ((left - right).abs() > TOLERANCE).into(),
            Self::Near => (left.round() == right.round()).into(),
            Self::BitAnd => (bits(left) & bits(right)).into(),
            Self::BitXor => (bits(left) ^ bits(right)).into(),
            Self::BitOr => (bits(left) | bits(right)).into(),
            Self::Xor => ((left != 0.0) != (right != 0.0)).into(),
        };

        if value.is_finite() {
            Ok(value)
        } else {
            Err(Error::input("this arithmetic has no finite result"))
        }
    }
}

/// Bit operators work on unsigned 32-bit numbers. A negative number wraps round, so -1 is all ones.
fn bits(value: f64) -> u32 {
    value as i64 as u32
}
