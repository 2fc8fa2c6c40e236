//! The files that flopwise writes: JSON with a version and a name.
//!
//! A file is written under a temporary name and then renamed, so a reader sees all of it or none.
//! A file that cannot be read is never replaced, since a newer flopwise may have written it.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::error::{Error, Field, Result};
use crate::{input, limits, text};

const VERSION: u64 = 1;

/// The whole of a file, such as `{"version": 1, "name": "value", "range": "QQ+,AK"}`.
#[derive(Serialize, Deserialize)]
pub struct Stored<T> {
    version: u64,
    pub name: String,
    #[serde(flatten)]
    pub content: T,
}

/// What to do when there is already a file at the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfTaken {
    Replace,
    Keep,
}

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Stored<T>> {
    let fault = |message: &str| {
        Error::input(format!("{message}; it is kept as it is")).in_field(Field::file(path))
    };
    let damaged = |cause: serde_json::Error| fault(&format!("the file is damaged ({cause})"));

    let source = input::read_file(path, limits::STORED_BYTES)?;
    // The version is read first, because another version may have other fields.
    let value: Value = serde_json::from_str(&source).map_err(damaged)?;
    match value["version"].as_u64() {
        Some(VERSION) => serde_json::from_value(value).map_err(damaged),
        Some(version) if version > VERSION => Err(fault(&format!(
            "the file is of version {version}, from a newer flopwise"
        ))),
        _ => Err(fault("the file has no version")),
    }
}

/// Returns whether the file was written, which it is unless one is there and is to be kept.
pub fn write<T: Serialize + DeserializeOwned>(
    path: &Path,
    name: &str,
    content: &T,
    if_taken: IfTaken,
) -> Result<bool> {
    if path.exists() {
        read::<T>(path)?;
    }

    let stored = Stored {
        version: VERSION,
        name: name.to_owned(),
        content,
    };
    match to_bytes(&stored).and_then(|bytes| write_atomically(path, &bytes, if_taken)) {
        Ok(()) => Ok(true),
        // The same error comes when a file stands where the folder should be.
        Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists && path.exists() => Ok(false),
        Err(cause) => Err(Error::system(format!(
            "cannot save {}: {cause}",
            path.display()
        ))),
    }
}

/// The bytes of a file, unless they are too many to be read back.
fn to_bytes(stored: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(stored)?;
    bytes.push(b'\n');
    if bytes.len() > limits::STORED_BYTES {
        let limit = text::megabytes(limits::STORED_BYTES);
        return Err(io::Error::other(format!("it is larger than {limit}")));
    }
    Ok(bytes)
}

fn write_atomically(path: &Path, bytes: &[u8], if_taken: IfTaken) -> io::Result<()> {
    // A rename is atomic only within one file system, so the temporary file is in the same folder.
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;

    match if_taken {
        IfTaken::Replace => file.persist(path)?,
        IfTaken::Keep => file.persist_noclobber(path)?,
    };
    Ok(())
}
