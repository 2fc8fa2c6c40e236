//! The first step: text to glyphs.
//!
//! Digits, colons and brackets each have several meanings in a range. `:0.5` is a weight and `:55` is
//! "and a pair of fives"; `[50]` opens a weight and `[5]` is a list of one rank. The scanner settles
//! these by looking at the text around them, so that the parser can follow a plain grammar:
//!
//! - Letters become lower case, `10` becomes `t`, and suit symbols and dashes become ASCII.
//! - Macros, named ranges and files are replaced by their text.
//! - A weight, a percentage, a class word or an OpenPPL expression becomes one glyph, with its
//!   value in a [`Mark`].
//!
//! ```text
//!   text     QQ+, AKs:0.5, A$W$s
//!   glyphs   qq+, aks#, a[a,2,3,4,5]:xx      where # is the glyph of a mark
//!   marks    Weight(0.5)
//! ```
//!
//! All eleven glyphs of `[a,2,3,4,5]` have the span of `$W`, so an error in them points at the macro.
//!
//! Read `percentages`, `macros`, `files`, `openppl`, `classes`, `output`, `weights` and `scanner`,
//! in that order.

mod classes;
mod files;
mod macros;
mod openppl;
mod output;
mod percentages;
mod scanner;
mod weights;

pub use files::whole_file;
pub use macros::{RangeMacro, is_macro_name};
pub use output::{Mark, Scanned};
pub use scanner::scan;
