//! OpenPPL text to a program.
//!
//! Read the files in this order:
//!
//! 1. `dialect`: the two dialects, and the old one's spelling of names.
//! 2. `sections`: cutting a file into its functions and lists.
//! 3. `hand_list`: the body of a list.
//! 4. `parser`: the state of reading the body of a function.
//! 5. `words`: what each word in a formula means.
//! 6. `formula`: operators and brackets.
//! 7. `rules`: `WHEN` and what follows it.
//! 8. `text`: a whole file, or one expression.

mod dialect;
mod formula;
mod hand_list;
mod parser;
mod rules;
mod sections;
mod text;
mod words;

pub use text::{Diagnostics, read_expression, read_files};
