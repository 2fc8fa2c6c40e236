//! All that one file defines.

use super::function::Function;
use super::hand_list::StartingHandList;
use super::names::{BARE_RULES, DefinedNames, Definition, FunctionId, ListId};
use super::variable::Variables;
use crate::game::Street;

/// A function or list that a later one replaced is still here, but has no name that leads to it.
#[derive(Default)]
pub struct Program {
    pub functions: Vec<Function>,
    pub lists: Vec<StartingHandList>,
    pub names: DefinedNames,
    pub variables: Variables,
}

impl Program {
    pub fn function(&self, id: FunctionId) -> &Function {
        &self.functions[id.0]
    }

    pub fn list(&self, id: ListId) -> &StartingHandList {
        &self.lists[id.0]
    }

    /// The function that decides this street. Rules with no header decide every street.
    pub fn street_function(&self, street: Street) -> Option<FunctionId> {
        let named = self.names.find(&format!("f${street}"));
        match named.or_else(|| self.names.find(BARE_RULES))? {
            Definition::Function(function) => Some(function),
            Definition::List(_) => None,
        }
    }
}

/// Something that loads but is probably not what was meant.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LineWarning {
    pub line: usize,
    pub message: String,
}
