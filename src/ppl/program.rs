//! OpenPPL once it is parsed: expressions, rules, and the names they refer to.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::card_test::CardTest;
use super::symbols::{Reads, Symbol};
use super::{Scenario, scenario};
use crate::hands::HandSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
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
    Near,
    BitAnd,
    BitXor,
    BitOr,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Not,
    Negate,
    BitNot,
    BitCount,
    Log,
}

/// Which of `prwin`, `prtie` and `prlos`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    Win,
    Tie,
    Lose,
}

/// When a random number is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Randomness {
    /// A whole number below 100, at each use.
    Percent,
    Fraction,
    /// Once, and kept in this input.
    Kept(InputId),
}

/// A change to a flag or to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Store,
    Add,
    Subtract,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputId(pub usize);
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FunctionId(pub usize);
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListId(pub usize);

/// Long rows of one operator are flat, so that their length is no depth.
pub enum Expr {
    Number(f64),
    Cards(Box<CardTest>),
    Symbol(&'static Symbol),
    Input(InputId),
    Function(FunctionId),
    List(ListId),
    /// From the engine, against random hands or a list, unless the scenario sets the input.
    Equity(InputId, Chance, Option<ListId>),
    Random(Randomness),
    Change(InputId, Change, Box<Expr>),
    Unary(Unary, Box<Expr>),
    /// `Raises = 1` and its like. Most of a file is these, so they are kept in one piece.
    InputWith(InputId, Binary, f64),
    Chain(Box<Expr>, Vec<(Binary, Expr)>),
    All(Vec<Expr>),
    Any(Vec<Expr>),
    Choice(Box<[Expr; 3]>),
    /// The total after raising by this many big blinds, or by this percent of the pot.
    RaiseBy(Box<Expr>, bool),
}

pub enum Effect {
    /// An open-ended `WHEN`. If it is false, the rule at this index is next.
    Guard(usize),
    Return(Expr),
    Set(Expr),
}

pub struct Rule {
    pub line: usize,
    pub span: Range<usize>,
    pub condition: Expr,
    pub effect: Effect,
}

impl Rule {
    /// Ranks without which the rule does nothing at all, because it starts by testing the hand for them.
    pub fn needed_ranks(&self) -> u16 {
        let first = if let Expr::All(row) = &self.condition {
            &row[0]
        } else {
            &self.condition
        };
        match (first, &self.effect) {
            (Expr::Cards(test), Effect::Return(_) | Effect::Set(_)) if !test.on_board => test.ranks,
            _ => 0,
        }
    }
}

impl Function {
    /// The first rule from `index` on that a hand with these ranks could match, and its index.
    pub fn next_rule(&self, index: usize, ranks: u16) -> Option<(usize, &Rule)> {
        let index = index
            + self
                .needed_ranks
                .get(index..)?
                .iter()
                .position(|needed| needed & !ranks == 0)?;
        Some((index, &self.rules[index]))
    }
}

/// What an expression looks at, with the functions that it calls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    pub hand: bool,
    pub board: bool,
    /// Which board card came when.
    pub order: bool,
    /// An equity, which takes a run of the engine.
    pub engine: bool,
}

impl Needs {
    pub fn of_symbol(symbol: &Symbol) -> Self {
        let (hand, board, order) = match symbol.reads {
            Reads::Hole(_) => (true, false, false),
            Reads::Board(cards, _) => (false, true, cards < 5),
            Reads::Streets(_) => (false, true, true),
            Reads::Holding(..) | Reads::Contested(_) => (true, true, false),
        };
        Self {
            hand,
            board,
            order,
            engine: false,
        }
    }

    pub fn add(&mut self, other: Self) {
        *self = Self {
            hand: self.hand || other.hand,
            board: self.board || other.board,
            order: self.order || other.order,
            engine: self.engine || other.engine,
        };
    }
}

/// A body of rules. A lone expression is one rule that returns it.
#[derive(Default)]
pub struct Function {
    pub name: String,
    pub line: usize,
    pub rules: Vec<Rule>,
    /// Each rule's [`Rule::needed_ranks`], side by side so that a long file is quick to skim.
    pub needed_ranks: Vec<u16>,
    pub calls: Vec<FunctionId>,
    pub needs: Needs,
}

pub struct List {
    pub name: String,
    pub line: usize,
    pub hands: HandSet,
    /// By grid cell.
    pub cells: [bool; 169],
}

/// A function or a list, as it is shown to users.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Definition {
    Function(FunctionId),
    List(ListId),
}

/// The file's own names.
#[derive(Default)]
pub struct Scope {
    exact: FxHashMap<String, Definition>,
    any_case: FxHashMap<String, Definition>,
}

impl Scope {
    /// Returns whether the name was already taken.
    pub fn define(&mut self, name: &str, definition: Definition) -> bool {
        self.any_case.insert(name.to_ascii_lowercase(), definition);
        self.exact.insert(name.to_owned(), definition).is_some()
    }

    pub fn find(&self, name: &str) -> Option<Definition> {
        self.exact
            .get(name)
            .or_else(|| self.any_case.get(&name.to_ascii_lowercase()))
            .copied()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.exact.keys().map(String::as_str)
    }
}

/// A value that a scenario can supply.
#[derive(Clone, Debug)]
pub struct Input {
    pub name: String,
    pub line: usize,
    pub kind: InputKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputKind {
    /// The scenario has a default for it.
    Known,
    /// A flag or memory, which starts at 0.
    Variable,
    /// Worked out when the scenario does not set it.
    Computed,
    Unknown,
}

#[derive(Clone, Debug, Default)]
pub struct Inputs {
    pub all: Vec<Input>,
    by_key: FxHashMap<String, InputId>,
}

impl Inputs {
    pub fn intern(&mut self, name: &str, line: usize, kind: InputKind) -> InputId {
        *self.by_key.entry(scenario::key(name)).or_insert_with(|| {
            let kind = if kind == InputKind::Unknown && Scenario::knows(name) {
                InputKind::Known
            } else {
                kind
            };
            self.all.push(Input {
                name: name.to_owned(),
                line,
                kind,
            });
            InputId(self.all.len() - 1)
        })
    }

    pub fn find(&self, name: &str) -> Option<InputId> {
        self.by_key.get(&scenario::key(name)).copied()
    }
}

/// Something that loads but is probably not what was meant.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Warning {
    pub line: usize,
    pub message: String,
}
