//! The first step: text to characters.
//!
//! Digits, colons and brackets each have several meanings in a range. `:0.5` is a weight and `:55` is
//! "and a pair of fives"; `[50]` opens a weight and `[5]` is a list of one rank. The scanner settles
//! these by looking at the text around them, so that the parser can follow a plain grammar:
//!
//! - Letters become lower case, `10` becomes `t`, and suit symbols and dashes become ASCII.
//! - Macros, named ranges and files are replaced by their text.
//! - A weight, a percentage, a class word or an OpenPPL expression becomes one character, with its
//!   value in a [`Mark`].
//!
//! ```text
//!   text     QQ+, AKs:0.5, A$W$s
//!   characters   qq+, aks#, a[a,2,3,4,5]:xx      where # is the character of a mark
//!   marks    Weight(0.5)
//! ```
//!
//! All eleven characters of `[a,2,3,4,5]` have the span of `$W`, so an error in them points at the macro.
//!
//! Read `macros`, `output`, `weights` and `scanner`, in that order.

mod endings;
mod macros;
mod output;
mod scanner;
mod weights;

pub use endings::whole_file;
#[cfg(feature = "tui")]
pub use macros::RangeMacro;
pub use macros::is_macro_name;
pub use output::{Mark, Scanned};
pub use scanner::scan;
