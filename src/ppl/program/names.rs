//! The functions and lists that a file defines, by name.

use rustc_hash::FxHashMap;

/// The name of the one function in a file that has no headers.
pub const BARE_RULES: &str = "";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FunctionId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListId(pub usize);

/// What one of a file's own names stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Definition {
    Function(FunctionId),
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
            Definition::Function(_) => None,
        }
    }

    /// The names, in no promised order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.exact.keys().map(String::as_str)
    }
}
