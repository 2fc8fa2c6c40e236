//! All that a file defines, with the files that are loaded beside it.

use super::entry_points::EntryPoints;
use super::formula::Formula;
use super::function::Function;
use super::hand_list::StartingHandList;
use super::names::{DefinedNames, FunctionId, ListId};
use super::variable::Variables;

/// A function or list that a later one replaced is still here, but has no name that leads to it.
#[derive(Default)]
pub struct Program {
    pub functions: Vec<Function>,
    pub lists: Vec<StartingHandList>,
    pub names: DefinedNames,
    pub variables: Variables,
    pub entry_points: EntryPoints,
}

impl Program {
    pub fn function(&self, id: FunctionId) -> &Function {
        &self.functions[id.0]
    }

    pub fn list(&self, id: ListId) -> &StartingHandList {
        &self.lists[id.0]
    }

    /// These formulas, those inside them, and those of the functions that any of them calls.
    pub fn reachable_from<'a>(&'a self, mut found: Vec<&'a Formula>) -> Vec<&'a Formula> {
        let mut is_called = vec![false; self.functions.len()];
        let mut next = 0;
        while let Some(&formula) = found.get(next) {
            next += 1;
            found.extend(formula.operands());

            if let Formula::Call(FunctionId(index)) = *formula
                && !is_called[index]
            {
                is_called[index] = true;
                found.extend(self.functions[index].formulas());
            }
        }
        found
    }

    /// Every formula that these functions can come to.
    pub fn reachable_in(&self, functions: impl Iterator<Item = FunctionId>) -> Vec<&Formula> {
        self.reachable_from(
            functions
                .flat_map(|function| self.function(function).formulas())
                .collect(),
        )
    }
}

/// Something that loads but is probably not what was meant.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LineWarning {
    pub line: usize,
    pub message: String,
}
