//! PQL, the query language of ProPokerTools: statistics of anything that can be asked of a deal.
//!
//! ```text
//!   text      select count(minHandType(hero, flop, pair)) from hero='AK'
//!   read      Count(Call(minHandType, [hero, flop, pair])), and the binding of `hero`
//!   check     0: handType of seat 0 on the flop    1: the constant `pair`    2: node 0 >= node 1
//!   run       node 2 for 32 deals at a time, added to the count
//! ```
//!
//! Every name and type is checked before a card is dealt. Ranges and orderings come in through a
//! trait, and the deals from the engine. The modules are listed in the order in which to read them.

// What a query works with.

mod value;

mod operator;

mod functions;

// The three steps.
mod read;

mod check;

mod run;

#[cfg(test)]
mod tests;

#[cfg(feature = "tui")]
pub use check::{Binding, VALUE_WORDS};
pub use check::{Bindings, NamedSeat, QueryProgram, RangeSource};
#[cfg(feature = "tui")]
pub use functions::Function;
#[cfg(all(test, feature = "tui"))]
pub use functions::GROUPS;
pub use read::{Aggregator, Query, read_script};
#[cfg(feature = "tui")]
pub use read::{KEYWORDS, Token, TokenKind, tokens};
pub use run::{Answer, QueryRun, QueryValue, SelectorResult};
pub use value::Kind;
