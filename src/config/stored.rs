//! The files that flopwise writes: JSON with a version and a name.
//!
//! A file that cannot be read is never replaced, since a newer flopwise may have written it.

use std::path::Path;
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{Error, Field, Result};
use crate::whole_file::{IfTaken, write_whole};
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
    let save = || {
        let bytes = to_bytes(&stored)?;
        fs::create_dir_all(path.with_file_name(""))?;
        write_whole(path, &bytes, if_taken)
    };
    save().map_err(|cause| Error::system(format!("cannot save {}: {cause}", path.display())))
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
