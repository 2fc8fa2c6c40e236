//! A checked query, as a list of operations that refer to each other.
//!
//! An operation that is written twice is listed once. So `equity(hero, flop)` in two selectors and
//! in the `where` is worked out once for each deal.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::engine::{Knowledge, Sight, WantedCards};
use crate::hands::{HandSet, Layout};
use crate::pql::functions::{Function, Meaning};
use crate::pql::kind::Kind;
use crate::pql::operator::{Arithmetic, Comparison};
use crate::pql::read::Aggregator;
use crate::pql::value::Value;
use crate::range::{DealtRange, Ordering};

/// An operation's place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    Constant(Value),
    Not(NodeId),
    /// Each condition is worked out only for the deals that those before it leave open.
    All(Vec<NodeId>),
    Any(Vec<NodeId>),
    /// How many of these conditions hold.
    HowMany(Vec<NodeId>),
    Compare(Comparison, [NodeId; 2]),
    Calculate(Arithmetic, [NodeId; 2]),
    Join([NodeId; 2]),
    Print(Kind, NodeId),
    /// Each arm is a condition and a result.
    Case {
        arms: Vec<[NodeId; 2]>,
        otherwise: NodeId,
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
    pub arguments: Vec<NodeId>,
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
    pub node: NodeId,
}

#[derive(Default)]
pub struct Program {
    pub(in crate::pql) nodes: IndexSet<Node, FxBuildHasher>,
    pub(in crate::pql) selectors: Vec<CheckedSelector>,
    pub(in crate::pql) filter: Option<NodeId>,
    /// The strings that are written in it. A string's value is its place here.
    pub(in crate::pql) strings: IndexSet<String, FxBuildHasher>,
    pub(in crate::pql) lookups: Vec<Lookup>,
    pub(in crate::pql) equities: Vec<EquityNeed>,
    pub(in crate::pql) wanted: WantedCards,
}

impl Program {
    /// The constants that one of its equities is compared with.
    pub(in crate::pql) fn thresholds(&self, equity: usize) -> Vec<f64> {
        let threshold = |sides: [NodeId; 2]| match sides.map(|side| &self.nodes[side.0]) {
            [Node::Call(call), Node::Constant(value)]
            | [Node::Constant(value), Node::Call(call)] => {
                let is_this_equity =
                    matches!(call.function.meaning, Meaning::Equity(_)) && call.data == equity;
                Some(value.as_number())
                    .filter(|&number| is_this_equity && number > 0.0 && number < 1.0)
            }
            _ => None,
        };
        let comparisons = self.nodes.iter().filter_map(|node| match node {
            Node::Compare(_, sides) => Some(*sides),
            _ => None,
        });
        comparisons.filter_map(threshold).collect()
    }
}

impl Node {
    /// The operations whose values it takes.
    pub fn inputs(&self) -> Vec<NodeId> {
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
