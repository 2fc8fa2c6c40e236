//! Stored files: versioned JSON, written atomically, and never replaced when they cannot be read.
//!
//! Each saved thing is a file of its own, so that two instances cannot undo each other's saves.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Field, Result};
use crate::input;
use crate::{limits, text};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u64,
    name: String,
    #[serde(flatten)]
    content: T,
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<Stored<T>> {
    let fault = |message: String| {
        Error::input(format!("{message}; it is kept as it is"))
            .in_field(Field::File(path.display().to_string()))
    };
    let damaged = |cause: serde_json::Error| fault(format!("the file is damaged ({cause})"));
    let value: serde_json::Value =
        serde_json::from_str(&input::read_file(path, limits::STORED_BYTES)?).map_err(damaged)?;
    match value["version"].as_u64() {
        Some(VERSION) => serde_json::from_value(value).map_err(damaged),
        Some(version) if version > VERSION => Err(fault(format!(
            "the file is of version {version}, from a newer flopwise"
        ))),
        _ => Err(fault("the file has no version".to_owned())),
    }
}

/// Returns false when the file exists and may not be replaced.
fn write<T: Serialize + DeserializeOwned>(
    path: &Path,
    name: &str,
    content: &T,
    replace: bool,
) -> Result<bool> {
    if path.exists() {
        read::<T>(path)?;
    }
    let attempt = || -> io::Result<()> {
        let (folder, bytes) = (
            path.with_file_name(""),
            serde_json::to_vec_pretty(&Stored {
                version: VERSION,
                name: name.to_owned(),
                content,
            })?,
        );
        if bytes.len() >= limits::STORED_BYTES {
            return Err(io::Error::other(format!(
                "it is larger than {} MB",
                limits::STORED_BYTES >> 20
            )));
        }
        fs::create_dir_all(&folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(&bytes)
            .and_then(|()| file.write_all(b"\n"))
            .and_then(|()| file.as_file().sync_all())?;
        Ok(if replace {
            file.persist(path)
        } else {
            file.persist_noclobber(path)
        }
        .map(drop)?)
    };
    match attempt() {
        Ok(()) => Ok(true),
        Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists && path.exists() => Ok(false),
        Err(cause) => Err(Error::system(format!(
            "cannot save {}: {cause}",
            path.display()
        ))),
    }
}

/// A folder of things that are saved by name. Names ignore letter case.
pub struct Store(PathBuf);

impl Store {
    pub(super) fn at(folder: PathBuf) -> Self {
        Self(folder)
    }

    fn path(&self, name: &str) -> Result<PathBuf> {
        if !(1..=60).contains(&name.trim().len()) || name.contains(text::is_control) {
            return Err(Error::input("a name is 1 to 60 bytes of plain text"));
        }
        let escape = |byte: u8| {
            if byte.is_ascii_alphanumeric() || b"_-".contains(&byte) {
                char::from(byte).to_string()
            } else {
                format!("%{byte:02x}")
            }
        };
        Ok(self.0.join(
            name.trim()
                .to_lowercase()
                .bytes()
                .map(escape)
                .collect::<String>()
                + ".json",
        ))
    }

    /// Returns false when the name is taken and `replace` is not set.
    pub fn save<T: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        content: &T,
        replace: bool,
    ) -> Result<bool> {
        write(&self.path(name)?, name.trim(), content, replace)
    }

    fn existing(&self, name: &str) -> Result<PathBuf> {
        Some(self.path(name)?)
            .filter(|path| path.exists())
            .ok_or_else(|| Error::input(format!("nothing is saved as `{name}`")))
    }

    pub fn open<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        read(&self.existing(name)?).map(|stored| stored.content)
    }

    pub fn delete(&self, name: &str) -> Result<()> {
        let path = self.existing(name)?;
        fs::remove_file(&path)
            .map_err(|cause| Error::system(format!("cannot delete {}: {cause}", path.display())))
    }

    /// Everything by name, and a warning for each file that cannot be read.
    pub fn list<T: DeserializeOwned>(&self) -> (Vec<(String, T)>, Vec<String>) {
        let mut paths: Vec<PathBuf> = fs::read_dir(&self.0)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
        paths.retain(|path| {
            path.extension()
                .is_some_and(|extension| extension == "json")
        });
        paths.sort();
        let mut warnings = Vec::new();
        let all = paths.iter().filter_map(|path| {
            read(path)
                .map_err(|error| warnings.push(error.to_string()))
                .ok()
        });
        (
            all.map(|stored| (stored.name, stored.content)).collect(),
            warnings,
        )
    }
}

/// The file in which the app keeps where it was left.
#[derive(Clone, Debug)]
pub struct StateFile(PathBuf);

impl StateFile {
    /// The state, and warnings. A file that cannot be read is left alone, and the next name is used in its stead.
    pub fn open<T: DeserializeOwned>(folder: &Path) -> (Self, Option<T>, Vec<String>) {
        let (mut warnings, mut path) = (Vec::new(), folder.join("state.json"));
        while path.exists() {
            match read(&path) {
                Ok(stored) => return (Self(path), Some(stored.content), warnings),
                Err(error) => warnings.push(error.to_string()),
            }
            path = folder.join(format!("state-{}.json", warnings.len() + 1));
        }
        (Self(path), None, warnings)
    }

    pub fn save<T: Serialize + DeserializeOwned>(&self, state: &T) -> Result<()> {
        write(&self.0, "last", state, true).map(drop)
    }
}
