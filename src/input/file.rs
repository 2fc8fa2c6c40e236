//! A whole file as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::decode::decode;
use crate::error::{Error, Field, Result};
use crate::text;

/// Reads a text file of at most `limit` bytes.
pub fn read_file(path: &Path, limit: usize) -> Result<String> {
    // A pipe has no size to ask for, so one byte past the limit is what shows a file to be too large.
    let bytes = read_at_most(path, limit + 1)
        .map_err(|cause| unreadable(&cause).in_field(Field::file(path)))?;
    if bytes.len() > limit {
        let message = format!(
            "the file is larger than the limit of {}",
            text::megabytes(limit)
        );
        return Err(Error::input(message).in_field(Field::file(path)));
    }
    Ok(decode(&bytes))
}

fn read_at_most(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(most as u64)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The error for a file that could not be opened or read.
pub fn unreadable(cause: &io::Error) -> Error {
    Error::input(format!("cannot read the file: {cause}"))
}

/// Whether the file's name ends in one of these, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}
