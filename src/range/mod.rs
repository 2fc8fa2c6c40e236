//! The range language: text to weighted hands, and back.
//!
//! A text goes through three steps, and can be written out again. Each step's module follows this
//! hold'em range:
//!
//! ```text
//!   text      QQ+, AKs:0.5, A$W$s
//!   scan      qq+, aks<weight 0.5>, a[a,2,3,4,5]:xx
//!   parse     Union(Listed, Weighted(Listed, 0.5), Narrowed(Pattern, Pattern))
//!   compile   38 hands, four of them at half weight
//!   write     QQ+,AKs:0.5,A5s-A2s
//! ```
//!
//! Read the files in this order:
//!
//! | file | job |
//! |---|---|
//! | `grid` | The 169 starting hands of hold'em |
//! | `ordering/` | Hands from best to worst, which gives `15%` its meaning |
//! | `resolver`, `vocabulary` | The traits through which names, files, orderings and OpenPPL come in |
//! | `dialect` | What a game makes of a text |
//! | `source_char` | A character that remembers where it was written |
//! | `sources` | The texts of the named ranges and files in a range |
//! | `numbers` | Numbers and words at the start of a text |
//! | `formats/` | The files of other tools |
//! | `scan/` | Text to characters |
//! | `pattern/` | One term in ProPokerTools' generic syntax, such as `AxKx[T+]` |
//! | `pairing` | The macros for a hand's pairs |
//! | `tree` | A whole range, as a tree |
//! | `parse/` | Glyphs to a tree |
//! | `compile/` | A tree to its hands |
//! | `parsed`, `board` | The two ways in: a player's range, and a board |
//! | `write/` | Hands to text |
//! | `line` | Editing the filters at the end of a range's text |

mod board;
mod compile;
mod dialect;
mod formats;
mod grid;
#[cfg(feature = "tui")]
mod line;
mod numbers;
mod ordering;
mod pairing;
mod parse;
mod parsed;
mod pattern;
mod resolver;
mod scan;
mod source_char;
mod sources;
#[cfg(test)]
mod tests;
mod tree;
mod vocabulary;
mod write;

pub use board::{ParsedBoard, check_board_size, parse_board};
pub use compile::{CardsByStreet, DealtRange, FilteredList, Reading};
pub use dialect::Syntax;
#[cfg(feature = "cli")]
pub use formats::{LibraryRange, ranges_in};
pub use grid::GridCell;
#[cfg(feature = "tui")]
pub use line::{ClassTicks, LineOfPlay};
pub use ordering::{Ordering, TableSize, class_text};
pub use parsed::{ParsedText, with_references_written_out};
pub use resolver::{AllowFiles, NoResolver, References, Resolver};
#[cfg(feature = "tui")]
pub use scan::RangeMacro;
pub use scan::{is_macro_name, whole_file};
pub use vocabulary::{BoardInPlay, Filter, Subject, Test, Vocabulary, WhichBoard};
#[cfg(feature = "cli")]
pub use write::weighted_term;
pub use write::{RangeStyle, short_text};
