//! The tree of an expression.
//!
//! A row of operators is kept flat. `a OR b OR c` is one [`Formula::Any`] of three, and
//! `a * b + c` is one [`Formula::Chain`] that is worked from the left. So a condition that lists a
//! thousand hands is two levels deep, and cannot overflow the stack.

use super::hand_list::ListedCells;
use super::names::{Definition, FunctionId, ListId};
use super::operator::{BinaryOperator, UnaryOperator};
use super::variable::VariableId;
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
    /// `$AKs` and its kin, with the text that it was written as.
    InCells(Box<(String, ListedCells)>),
    /// `prwin` and its kin. They come from the engine, unless the user sets the variable.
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
            Definition::Function(function) => Self::Call(function),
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
