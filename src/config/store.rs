//! Things that are saved by name: spots, tables and ranges.
//!
//! Each is a file of its own, so that two instances of flopwise cannot undo each other's saves.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{Error, Field, Result};
use crate::whole_file::{IfTaken, write_whole};
use crate::{input, limits, text};

const EXTENSION: &str = "json";

/// A folder of things that are saved by name. Names ignore letter case.
pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub(super) fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Returns false when the name is taken and `replace` is not set.
    pub fn save<T: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        content: &T,
        replace: bool,
    ) -> Result<bool> {
        let if_taken = if replace {
            IfTaken::Replace
        } else {
            IfTaken::Keep
        };
        write(&self.path(name)?, name.trim(), content, if_taken)
    }

    pub fn open<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        let path = self.existing_path(name)?;
        Ok(read(&path)?.content)
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn delete(&self, name: &str) -> Result<()> {
        let path = self.existing_path(name)?;
        fs::remove_file(&path)
            .map_err(|cause| Error::system(format!("cannot delete {}: {cause}", path.display())))
    }

    /// The names in lower case, of those that have only letters, digits and underscores.
    pub fn plain_names(&self) -> Vec<String> {
        let stem = |path: PathBuf| Some(path.file_stem()?.to_str()?.to_owned());
        self.files()
            .into_iter()
            .filter_map(stem)
            .filter(|name| !name.contains('%'))
            .collect()
    }

    /// Where the thing of this name is kept, or would be.
    pub fn file_of(&self, name: &str) -> PathBuf {
        self.folder.join(file_name(name.trim()))
    }

    /// Everything by name, and a warning for each file that cannot be read.
    pub fn list<T: DeserializeOwned>(&self) -> (Vec<(String, T)>, Vec<String>) {
        let mut saved = Vec::new();
        let mut warnings = Vec::new();
        for path in self.files() {
            match read(&path) {
                Ok(file) => saved.push((file.name, file.content)),
                Err(error) => warnings.push(error.to_string()),
            }
        }
        (saved, warnings)
    }

    /// The saved files, in order. There is no folder until the first is saved.
    fn files(&self) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(&self.folder) else {
            return Vec::new();
        };
        let mut paths: Vec<PathBuf> = entries
            .filter_map(|entry| Some(entry.ok()?.path()))
            .filter(|path| {
                path.extension()
                    .is_some_and(|extension| extension == EXTENSION)
            })
            .collect();
        paths.sort();
        paths
    }

    fn existing_path(&self, name: &str) -> Result<PathBuf> {
        let path = self.path(name)?;
        if !path.exists() {
            return Err(Error::input(format!("nothing is saved as `{name}`")));
        }
        Ok(path)
    }

    fn path(&self, name: &str) -> Result<PathBuf> {
        let trimmed = name.trim();
        if !(1..=limits::NAME_BYTES).contains(&trimmed.len()) || name.contains(text::is_control) {
            return Err(Error::input(format!(
                "a name is 1 to {} bytes of plain text",
                limits::NAME_BYTES
            )));
        }
        Ok(self.file_of(name))
    }
}

/// A file name that is safe on any system and cannot leave the folder: `../A b` is kept in
/// `%2e%2e%2fa%20b.json`.
fn file_name(name: &str) -> String {
    let mut stem = String::new();
    for byte in name.to_lowercase().bytes() {
        if byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-') {
            stem.push(char::from(byte));
        } else {
            stem += &format!("%{byte:02x}");
        }
    }
    format!("{stem}.{EXTENSION}")
}

const VERSION: u64 = 1;

/// The whole of a file, such as `{"version": 1, "name": "value", "range": "QQ+,AK"}`.
///
/// A file that cannot be read is never replaced, since a newer flopwise may have written it.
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
