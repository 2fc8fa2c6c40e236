//! The values that a scenario can supply or a rule can change.

use std::ops::Index;

use rustc_hash::FxHashMap;

use crate::ppl::scenario::key_of;
use crate::ppl::table::TableSymbol;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariableId(pub usize);

#[derive(Clone, Debug)]
pub struct Variable {
    /// As it was first written.
    pub name: String,
    /// Where it first stands.
    pub line: usize,
    pub kind: VariableKind,
}

/// Where a variable's value comes from when the user does not set it.
#[derive(Clone, Debug)]
pub enum VariableKind {
    /// From the table, as that of `Raises` does.
    Table(TableSymbol),
    /// It starts each hand at 0.
    Flag,
    /// It starts at 0, and in a match lasts from hand to hand.
    Memory,
    /// Worked out when it is read, as `prwin` and `randomhand` are.
    Computed,
    /// From nowhere.
    Unknown,
}

impl Variable {
    /// Whether it has no value unless the user sets one.
    pub fn is_unknown(&self) -> bool {
        matches!(self.kind, VariableKind::Unknown)
    }
}

/// The variables that a program names, in the order in which it first does.
#[derive(Clone, Debug, Default)]
pub struct Variables {
    all: Vec<Variable>,
    by_key: FxHashMap<String, VariableId>,
}

impl Variables {
    /// The variable with this name, which is added if it is new.
    pub fn intern(
        &mut self,
        name: &str,
        line: usize,
        kind: impl FnOnce() -> VariableKind,
    ) -> VariableId {
        let key = key_of(name);
        if let Some(&id) = self.by_key.get(&key) {
            return id;
        }

        let id = VariableId(self.all.len());
        let name = name.to_owned();
        self.all.push(Variable {
            name,
            line,
            kind: kind(),
        });
        self.by_key.insert(key, id);
        id
    }

    /// The same for a name that the table may give a value.
    pub fn intern_name(&mut self, name: &str, line: usize) -> VariableId {
        self.intern(name, line, || {
            TableSymbol::called(name).map_or(VariableKind::Unknown, VariableKind::Table)
        })
    }

    pub fn find(&self, name: &str) -> Option<VariableId> {
        self.by_key.get(&key_of(name)).copied()
    }

    pub fn all(&self) -> &[Variable] {
        &self.all
    }
}

impl Index<VariableId> for Variables {
    type Output = Variable;

    fn index(&self, id: VariableId) -> &Variable {
        &self.all[id.0]
    }
}
