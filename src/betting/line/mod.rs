//! A hand as text: `CO raise 2.5, BB call / BB check, CO bet 3, BB ?`.
//!
//! `items` cuts the text into what each player does, `read` plays those, and `write` goes back.

mod items;
mod read;
mod write;

pub use items::LINE_VERBS;
pub use read::read_line;
