//! Text on its way in: files however they were saved, and numbers however they were typed.
//!
//! `decode` turns bytes into text. `file` uses it for a whole file, `blocks` for a very large one, and
//! `lines` for a stream that is still being written. `number` stands alone.

mod blocks;
mod decode;
mod file;
mod lines;
mod number;

pub use blocks::BlockReader;
pub use decode::decode;
pub use file::{has_extension, read_file, unreadable};
pub use lines::LineReader;
pub use number::{as_whole, read_number, read_whole};
