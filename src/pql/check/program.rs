//! A checked query, as a list of operations that refer to each other.
//!
//! An operation that is written twice is listed once. So `equity(hero, flop)` in two selectors and
//! in the `where` is worked out once for each deal.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::engine::{Knowledge, Sight, WantedCards};
use crate::hands::{HandSet, Layout};
use crate::pql::functions::{Evaluation, Function};
use crate::pql::operator::{Arithmetic, Comparison};
use crate::pql::read::Aggregator;
use crate::pql::value::{Kind, Value};
use crate::range::{DealtRange, Ordering};

/// An operation's place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OperationId(pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    Constant(Value),
    Not(OperationId),
    /// Each condition is worked out only for the deals that those before it leave open.
    All(Vec<OperationId>),
    Any(Vec<OperationId>),
    /// How many of these conditions hold.
    HowMany(Vec<OperationId>),
    Compare(Comparison, [OperationId; 2]),
    Calculate(Arithmetic, [OperationId; 2]),
    Join([OperationId; 2]),
    Print(Kind, OperationId),
    /// Each arm is a condition and a result.
    Case {
        arms: Vec<[OperationId; 2]>,
        otherwise: OperationId,
    },
    Call(Call),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub function: &'static Function,
    /// That of its player, if it has one.
    pub seat: usize,
    /// The cards that it reads.
    pub sight: Sight,
    pub arguments: Vec<OperationId>,
    /// For an equity its place among the program's equities, and for a lookup among those. Other calls have 0.
    pub data: usize,
}

/// What a function looks a hand or a board up in.
pub enum Lookup {
    Hands(HandSet),
    /// A range with class words, which are read on the cards that are dealt.
    Dealt(Arc<DealtRange>, Layout),
    Ordering(Arc<Ordering>),
}

pub struct EquityNeed {
    pub sight: Sight,
    pub knowledge: Knowledge,
}

pub struct CheckedSelector {
    pub name: String,
    /// Its expression as it was written.
    pub text: String,
    pub aggregator: Aggregator,
    pub kind: Kind,
    pub node: OperationId,
}

#[derive(Default)]
pub struct QueryProgram {
    pub(in crate::pql) nodes: IndexSet<Operation, FxBuildHasher>,
    pub(in crate::pql) selectors: Vec<CheckedSelector>,
    pub(in crate::pql) filter: Option<OperationId>,
    /// The strings that are written in it. A string's value is its place here.
    pub(in crate::pql) strings: IndexSet<String, FxBuildHasher>,
    pub(in crate::pql) lookups: Vec<Lookup>,
    pub(in crate::pql) equities: Vec<EquityNeed>,
    pub(in crate::pql) wanted: WantedCards,
}

impl QueryProgram {
    /// The constants that one of its equities is compared with.
    pub(in crate::pql) fn thresholds(&self, equity: usize) -> Vec<f64> {
        let threshold = |sides: [OperationId; 2]| match sides.map(|side| &self.nodes[side.0]) {
            [Operation::Call(call), Operation::Constant(value)]
            | [Operation::Constant(value), Operation::Call(call)] => {
                let is_this_equity =
                    matches!(call.function.meaning, Evaluation::Equity(_)) && call.data == equity;
                Some(value.as_number())
                    .filter(|&number| is_this_equity && number > 0.0 && number < 1.0)
            }
            _ => None,
        };
        let comparisons = self.nodes.iter().filter_map(|node| match node {
            Operation::Compare(_, sides) => Some(*sides),
            _ => None,
        });
        comparisons.filter_map(threshold).collect()
    }
}

impl Operation {
    /// The operations whose values it takes.
    pub fn inputs(&self) -> Vec<OperationId> {
        match self {
            Self::Constant(_) => Vec::new(),
            Self::Not(input) | Self::Print(_, input) => vec![*input],
            Self::All(inputs) | Self::Any(inputs) | Self::HowMany(inputs) => inputs.clone(),
            Self::Compare(_, inputs) | Self::Calculate(_, inputs) | Self::Join(inputs) => {
                inputs.to_vec()
            }
            Self::Case { arms, otherwise } => {
                arms.iter().flatten().chain([otherwise]).copied().collect()
            }
            Self::Call(call) => call.arguments.clone(),
        }
    }
}
