//! The second step: characters to a tree.
//!
//! The parser descends through this grammar, with one method for each rule:
//!
//! ```text
//!   streets  = union { "|" union }
//!   union    = [ lasting weight ] item { separator [ lasting weight ] item } [ separator ]
//!   item     = narrowed [ weight ]
//!   narrowed = [ atom ] { ( ":" | "!" ) atom }
//!   atom     = stud row | [ street ] "(" streets ")" | percentage | class word | OpenPPL | term
//!   stud row = "(" term ")" term [ "(" term ")" ]
//! ```
//!
//! A separator is a comma, a line break or, in hold'em, a blank. A term is tried as an exact hand,
//! then as the game's shorthand, and then as a pattern. So the characters of `QQ+, AKs:0.5, A$W$s` become:
//!
//! ```text
//!   Union
//!     Listed, 18 hands        qq+
//!     Weighted by 0.5
//!       Listed, 4 hands       aks
//!     Narrowed
//!       Pattern               a[a,2,3,4,5]
//!       Keep: Pattern         xx
//! ```
//!
//! Read `shorthand`, `boundaries`, `typos`, `description`, `terms` and `grammar`, in that order.

mod boundaries;
mod description;
mod grammar;
mod shorthand;
mod split_hands;
mod terms;
mod typos;

pub use grammar::{Parsed, parse};
