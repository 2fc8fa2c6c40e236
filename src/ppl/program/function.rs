//! Rules, and the functions that they make up.
//!
//! # Skipping rules by rank
//!
//! A long file is mostly rules that start by naming a hand, and each applies to few hands. So each
//! rule notes the ranks without which it does nothing:
//!
//! | rule | needed ranks |
//! |---|---|
//! | `WHEN hand$AK AND Raises = 1 Call FORCE` | ace and king |
//! | `WHEN hand$QQ RaisePot FORCE` | queen |
//! | `WHEN Raises = 0 AND hand$22 Call FORCE` | none |
//!
//! `AsQh` skips the first rule at a glance, and tries the other two. Only a test that comes first
//! counts, because whatever comes before it could set a flag, draw a random number or fail.

use std::ops::Range;

use super::formula::Formula;
use super::whole::FunctionId;
use crate::holding::RankSet;
use crate::ppl::symbols::{CardSymbol, TestedCards};

pub struct Rule {
    pub line: usize,
    /// Its bytes in the file.
    pub span: Range<usize>,
    pub condition: Formula,
    pub effect: RuleEffect,
}

/// What a rule does when its condition is true.
pub enum RuleEffect {
    /// Ends the function with this value, which may be an action.
    Return(Formula),
    /// Works out an assignment, and goes on to the next rule.
    Set(Formula),
    /// An open-ended `WHEN` goes on into its block. When it is false, the rule at `end` is next.
    OpenBlock { end: usize },
}

impl Rule {
    /// Whether its condition is always true, as `Others` is.
    pub fn is_catch_all(&self) -> bool {
        matches!(self.condition, Formula::Number(value) if value != 0.0)
    }

    fn needed_ranks(&self) -> RankSet {
        // An open-ended `WHEN` that is false still has to skip its block.
        if matches!(self.effect, RuleEffect::OpenBlock { .. }) {
            return RankSet::EMPTY;
        }

        let first_test = match &self.condition {
            Formula::All(row) => &row[0],
            other => other,
        };
        match first_test {
            Formula::Cards(test) if test.tested == TestedCards::Hand => test.ranks,
            _ => RankSet::EMPTY,
        }
    }
}

/// Rules that are tried from the top. A lone expression is one rule that returns it.
pub struct RuleFunction {
    pub name: String,
    /// The line of its header.
    pub line: usize,
    /// The bytes of its header.
    pub header: Range<usize>,
    /// The functions that it names, once for each time.
    pub calls: Vec<FunctionId>,
    pub needs: Needs,
    rules: Vec<Rule>,
    /// For each rule. They are side by side, so that skimming thousands touches little memory.
    needed_ranks: Vec<RankSet>,
}

impl RuleFunction {
    /// A function that has no rules yet.
    pub fn new(name: String, line: usize, header: Range<usize>) -> Self {
        Self {
            name,
            line,
            header,
            calls: Vec::new(),
            needs: Needs::default(),
            rules: Vec::new(),
            needed_ranks: Vec::new(),
        }
    }

    pub fn set_rules(&mut self, rules: Vec<Rule>) {
        self.needed_ranks = rules.iter().map(Rule::needed_ranks).collect();
        self.rules = rules;
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub fn has_rules(&self) -> bool {
        !self.rules.is_empty()
    }

    /// The condition and the effect of each rule.
    pub fn formulas(&self) -> Vec<&Formula> {
        let mut formulas = Vec::new();
        for rule in &self.rules {
            formulas.push(&rule.condition);
            match &rule.effect {
                RuleEffect::Return(formula) | RuleEffect::Set(formula) => formulas.push(formula),
                RuleEffect::OpenBlock { .. } => {}
            }
        }
        formulas
    }

    /// The first rule from index `from` on that a hand with these ranks has to try, and its index.
    pub fn next_rule(&self, from: usize, ranks: RankSet) -> Option<(usize, &Rule)> {
        let skipped = self
            .needed_ranks
            .get(from..)?
            .iter()
            .position(|&needed| ranks.contains_all(needed))?;
        let index = from + skipped;
        Some((index, &self.rules[index]))
    }
}

/// What a formula looks at, itself or through the functions that it calls.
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
    const NOTHING: Self = Self {
        hand: false,
        board: false,
        order: false,
        engine: false,
    };
    pub const HAND: Self = Self {
        hand: true,
        ..Self::NOTHING
    };
    pub const EQUITY: Self = Self {
        engine: true,
        ..Self::HAND
    };
    const BOARD: Self = Self {
        board: true,
        ..Self::NOTHING
    };

    pub fn of_symbol(symbol: &CardSymbol) -> Self {
        Self {
            hand: symbol.meaning.sees_hole(),
            board: symbol.meaning.sees_board(),
            order: symbol.meaning.sees_order(),
            engine: false,
        }
    }

    pub fn of_test(tested: TestedCards) -> Self {
        match tested {
            TestedCards::Hand => Self::HAND,
            TestedCards::Board => Self::BOARD,
        }
    }

    pub fn add(&mut self, other: Self) {
        self.hand |= other.hand;
        self.board |= other.board;
        self.order |= other.order;
        self.engine |= other.engine;
    }
}
