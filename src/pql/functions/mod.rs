//! The functions. `function` says what one is, and each other file declares a group of them.

mod function;

mod board;
mod draw;
mod equity;
mod high;
mod hole;
mod low;
mod ranks;
mod showdown;

pub use function::{EquityOf, Evaluation, Function, Need, Parameter};

/// Each group with its title, in the order of the manual.
pub static GROUPS: [(&str, &[Function]); 8] = [
    ("Showdown", showdown::FUNCTIONS),
    ("Equity", equity::FUNCTIONS),
    ("High hands", high::FUNCTIONS),
    ("Lows", low::FUNCTIONS),
    ("Draws", draw::FUNCTIONS),
    ("Hole cards", hole::FUNCTIONS),
    ("The board", board::FUNCTIONS),
    ("Ranks and text", ranks::FUNCTIONS),
];

impl Function {
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        GROUPS.iter().flat_map(|(_, functions)| functions.iter())
    }

    /// In any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|function| function.name.eq_ignore_ascii_case(name))
    }
}
