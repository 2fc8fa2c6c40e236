//! The file in which the app keeps where it was left.

use std::fs;
use std::fs::File;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::store;
use crate::error::Result;
use crate::whole_file::IfTaken;

/// Every stored file has a name inside it, and this is the state's.
const STATE_NAME: &str = "last";

/// Where this run of the app saves its state.
#[derive(Clone, Debug)]
pub struct StateFile {
    path: PathBuf,
}

impl StateFile {
    /// The file, the state in it if it exists, and a warning for each file that was passed over.
    ///
    /// The file is `state.json`. If that cannot be read it is left alone, and `state-2.json` is
    /// used, and so on.
    pub fn open<T: DeserializeOwned>(folder: &Path) -> (Self, Option<T>, Vec<String>) {
        let mut warnings = Vec::new();
        let mut path = folder.join("state.json");
        while path.exists() {
            match store::read(&path) {
                Ok(file) => return (Self { path }, Some(file.content), warnings),
                Err(error) => warnings.push(error.to_string()),
            }
            path = folder.join(format!("state-{}.json", warnings.len() + 1));
        }
        (Self { path }, None, warnings)
    }

    /// Stores what `change` makes of the stored state. Two apps that end together take turns.
    pub fn update<T: Serialize + DeserializeOwned>(
        &self,
        change: impl FnOnce(Option<T>) -> T,
    ) -> Result<()> {
        // Where the folder cannot be written, the save below says so. Some network disks have no locks.
        let _ = fs::create_dir_all(self.path.with_file_name(""));
        let _turn = File::create(self.path.with_file_name("state.lock"))
            .and_then(|file| file.lock().map(|()| file));

        let stored = self
            .path
            .exists()
            .then(|| store::read(&self.path))
            .transpose()?;
        let state = change(stored.map(|file| file.content));
        store::write(&self.path, STATE_NAME, &state, IfTaken::Replace)?;
        Ok(())
    }
}
