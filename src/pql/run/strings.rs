//! The strings that one chunk of a run has met. Each is kept once, so equal strings have equal values.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::game::Game;
use crate::pql::kind::Kind;
use crate::pql::value::Value;

pub struct Strings {
    texts: IndexSet<String, FxBuildHasher>,
    /// Making a text is slow, and most values come again and again.
    printed: FxHashMap<(Kind, Value), Value>,
    joined: FxHashMap<[Value; 2], Value>,
}

impl Strings {
    /// `written` are the program's own.
    pub fn new(written: &IndexSet<String, FxBuildHasher>) -> Self {
        Self {
            texts: written.clone(),
            printed: FxHashMap::default(),
            joined: FxHashMap::default(),
        }
    }

    pub fn text(&self, string: Value) -> &str {
        &self.texts[string.as_index()]
    }

    pub fn print(&mut self, value: Value, kind: Kind, game: Game) -> Value {
        let add = || self.texts.insert_full(value.printed(kind, game)).0.into();
        *self.printed.entry((kind, value)).or_insert_with(add)
    }

    pub fn join(&mut self, sides: [Value; 2]) -> Value {
        if sides.iter().any(|side| side.is_none()) {
            return Value::NONE;
        }
        let add = || {
            let text = sides
                .map(|side| self.texts[side.as_index()].as_str())
                .concat();
            self.texts.insert_full(text).0.into()
        };
        *self.joined.entry(sides).or_insert_with(add)
    }
}
