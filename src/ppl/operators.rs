//! What each operator computes.

use super::program::{Binary, Unary};
use crate::error::{Error, Result};

const TOLERANCE: f64 = 1e-6;

/// Bit operators work on unsigned 32-bit numbers.
fn bits(value: f64) -> u32 {
    value as i64 as u32
}

pub fn unary(operator: Unary, value: f64) -> Result<f64> {
    Ok(match operator {
        Unary::Not => (value == 0.0).into(),
        Unary::Negate => -value,
        Unary::BitNot => (!bits(value)).into(),
        Unary::BitCount => bits(value).count_ones().into(),
        Unary::Log if value > 0.0 => value.ln(),
        Unary::Log => {
            return Err(Error::input(format!(
                "ln needs a number above zero, and got {value}"
            )));
        }
    })
}

pub fn binary(operator: Binary, left: f64, right: f64) -> Result<f64> {
    let by_zero = || Error::input("division by zero");
    let value = match operator {
        Binary::Power => left.powf(right),
        Binary::Times => left * right,
        Binary::Divide if right == 0.0 => return Err(by_zero()),
        Binary::Divide => left / right,
        Binary::Remainder => bits(left)
            .checked_rem(bits(right))
            .ok_or_else(by_zero)?
            .into(),
        Binary::PercentOf => left * right / 100.0,
        Binary::Plus => left + right,
        Binary::Minus => left - right,
        Binary::ShiftLeft => bits(left).unbounded_shl(bits(right)).into(),
        Binary::ShiftRight => bits(left).unbounded_shr(bits(right)).into(),
        Binary::Less => (left < right - TOLERANCE).into(),
        Binary::AtMost => (left <= right + TOLERANCE).into(),
        Binary::Greater => (left > right + TOLERANCE).into(),
        Binary::AtLeast => (left >= right - TOLERANCE).into(),
        Binary::Equal => ((left - right).abs() <= TOLERANCE).into(),
        Binary::Unequal => ((left - right).abs() > TOLERANCE).into(),
        Binary::Near => (left.round() == right.round()).into(),
        Binary::BitAnd => (bits(left) & bits(right)).into(),
        Binary::BitXor => (bits(left) ^ bits(right)).into(),
        Binary::BitOr => (bits(left) | bits(right)).into(),
        Binary::Xor => ((left != 0.0) != (right != 0.0)).into(),
    };
    if value.is_finite() {
        Ok(value)
    } else {
        Err(Error::input("this arithmetic has no finite result"))
    }
}
