//! The second step: glyphs to a tree.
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
//! then as the game's shorthand, and then as a pattern. So the glyphs of `QQ+, AKs:0.5, A$W$s` become:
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
//! Read `cursor`, `shorthand`, `omaha`, `boundaries`, `slips`, `strays`, `gloss`, `terms` and `grammar`, in
//! that order.

mod boundaries;
mod cursor;
mod gloss;
mod grammar;
mod omaha;
mod shorthand;
mod slips;
mod strays;
mod terms;

pub use grammar::{Parsed, parse};
