//! The tree of an expression.
//!
//! A row of operators is kept flat. `a OR b OR c` is one [`Formula::Any`] of three, and
//! `a * b + c` is one [`Formula::Chain`] that is worked from the left. So a condition that lists a
//! thousand hands is two levels deep, and cannot overflow the stack.

use super::hand_list::ListedCells;
use super::variable::VariableId;
use super::whole::{Definition, FunctionId, ListId};
use crate::error::{Error, Result};
use crate::ppl::symbols::{CardSymbol, CardTest};

#[derive(PartialEq)]
pub enum Formula {
    Number(f64),
    /// `hand$AK` or `board$22`.
    Cards(Box<CardTest>),
    Symbol(&'static CardSymbol),
    Variable(VariableId),
    Call(FunctionId),
    /// Whether the hand is in the list.
    InList(ListId),
    /// A test such as `$AKs`, with the text that it was written as.
    InCells(Box<(String, ListedCells)>),
    /// A chance such as `prwin`. It comes from the engine, unless the user sets the variable.
    Chance {
        of: ChanceOf,
        /// `None` for random hands.
        against: Option<ListId>,
        variable: VariableId,
    },
    Random(Randomness),
    /// Changes a flag or a cell of memory, and has its new value.
    Assign(VariableId, MemoryChange, Box<Formula>),
    Unary(UnaryOperator, Box<Formula>),
    /// `Raises = 1` and its like. Most of a file is these, so they are kept in one piece.
    VariableWithNumber(VariableId, BinaryOperator, f64),
    /// A first value, then each operator with its right side.
    Chain(Box<Formula>, Vec<(BinaryOperator, Formula)>),
    /// `AND`, which stops at the first that is false.
    All(Vec<Formula>),
    /// `OR`, which stops at the first that is true.
    Any(Vec<Formula>),
    Conditional(Box<Conditional>),
    /// The total after raising by this much.
    RaiseBy(Box<Formula>, RaiseUnit),
}

impl Formula {
    /// The parts that must all be true for it to be.
    pub fn conjuncts(&self) -> Vec<&Self> {
        match self {
            Self::All(row) => row.iter().flat_map(Self::conjuncts).collect(),
            other => vec![other],
        }
    }

    /// The formulas directly inside this one.
    pub fn operands(&self) -> Vec<&Self> {
        match self {
            Self::Number(_)
            | Self::Cards(_)
            | Self::Symbol(_)
            | Self::Variable(_)
            | Self::Call(_)
            | Self::InList(_)
            | Self::InCells(_)
            | Self::Chance { .. }
            | Self::Random(_)
            | Self::VariableWithNumber(..) => Vec::new(),
            Self::Assign(_, _, operand) | Self::Unary(_, operand) | Self::RaiseBy(operand, _) => {
                vec![operand]
            }
            Self::Chain(first, row) => {
                let right_sides = row.iter().map(|(_, right)| right);
                [&**first].into_iter().chain(right_sides).collect()
            }
            Self::All(row) | Self::Any(row) => row.iter().collect(),
            Self::Conditional(parts) => vec![&parts.condition, &parts.if_true, &parts.if_false],
        }
    }
}

impl From<Definition> for Formula {
    fn from(definition: Definition) -> Self {
        match definition {
            Definition::RuleFunction(function) => Self::Call(function),
            Definition::List(list) => Self::InList(list),
        }
    }
}

/// `condition ? if_true : if_false`
#[derive(PartialEq)]
pub struct Conditional {
    pub condition: Formula,
    pub if_true: Formula,
    pub if_false: Formula,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChanceOf {
    Winning,
    Tying,
    Losing,
    /// `prwinnow`: of being ahead of every opponent with the cards as they are.
    Leading,
    /// `handrank169`: the starting hand's place by its chances.
    Place,
    /// `handrank1326` and `handrank2652`: the hands down to that place, counted so many times.
    HandsDownTo {
        times: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Randomness {
    /// A whole number below 100, drawn at each use.
    Percent,
    /// A number below 1, drawn at each use.
    Fraction,
    /// A number below 1, drawn once for a hand and kept in this variable.
    Kept(VariableId),
}

/// How a flag or a cell of memory is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoryChange {
    Store,
    Add,
    Subtract,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaiseUnit {
    BigBlinds,
    PercentOfPot,
}

/// Numbers that differ by no more than this compare as equal.
const TOLERANCE: f64 = 1e-6;

/// The operators that take one value.
///
/// `AND`, `OR` and `?:` are not here, since they decide which of their operands are worked out.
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
