//! Text on its way in: files however they were saved, and numbers however they were typed.
//!
//! `decode` turns the bytes of a file into text, and `lines` uses it for a stream that is still being
//! written. `number` stands alone.

mod decode;
#[cfg(feature = "cli")]
mod lines;
mod number;

pub use decode::{BlockReader, decode, has_extension, read_file, unreadable};
#[cfg(feature = "cli")]
pub use lines::LineReader;
pub use number::{as_whole, read_number, read_whole};
