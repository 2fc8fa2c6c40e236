//! All that a file defines, with the files that are loaded beside it.

use rustc_hash::FxHashMap;

use super::entry_points::EntryPoints;
use super::formula::Formula;
use super::function::RuleFunction;
use super::hand_list::StartingHandList;
use super::variable::Variables;

/// A function or list that a later one replaced is still here, but has no name that leads to it.
#[derive(Default)]
pub struct Program {
    pub functions: Vec<RuleFunction>,
    pub lists: Vec<StartingHandList>,
    pub names: DefinedNames,
    pub variables: Variables,
    pub entry_points: EntryPoints,
}

impl Program {
    pub fn function(&self, id: FunctionId) -> &RuleFunction {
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

/// The name of the one function in a file that has no headers.
pub const BARE_RULES: &str = "";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FunctionId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListId(pub usize);

/// What one of a file's own names stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Definition {
    RuleFunction(FunctionId),
    List(ListId),
}

/// Names match in any case, but the exact case wins. So `f$draws` and `f$DRAWS` can differ.
#[derive(Default)]
pub struct DefinedNames {
    exact: FxHashMap<String, Definition>,
    lower_case: FxHashMap<String, Definition>,
}

impl DefinedNames {
    /// Returns the definition of exactly this name that it replaces.
    pub fn define(&mut self, name: &str, definition: Definition) -> Option<Definition> {
        self.lower_case
            .insert(name.to_ascii_lowercase(), definition);
        self.exact.insert(name.to_owned(), definition)
    }

    pub fn find(&self, name: &str) -> Option<Definition> {
        self.exact
            .get(name)
            .or_else(|| self.lower_case.get(&name.to_ascii_lowercase()))
            .copied()
    }

    pub fn find_exact(&self, name: &str) -> Option<Definition> {
        self.exact.get(name).copied()
    }

    pub fn find_list(&self, name: &str) -> Option<ListId> {
        match self.find(name)? {
            Definition::List(list) => Some(list),
            Definition::RuleFunction(_) => None,
        }
    }

    /// The names, in no promised order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.exact.keys().map(String::as_str)
    }
}
