//! The app's chores: saving, listing and exporting. A failure is a warning, never the end.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::sync::Arc;

use super::app::{Chore, Done};
use crate::config::{Home, Settings, StateFile};
use crate::error::{Error, Result};

pub struct Storage {
    pub home: Home,
    pub settings: Settings,
    pub state_file: StateFile,
}

/// Returns false when the file exists and may not be replaced.
fn write(path: &Path, content: &str, replace: bool) -> Result<bool> {
    let file = std::fs::OpenOptions::new()
        .write(true)
        .create(true)
        .truncate(true)
        .create_new(!replace)
        .open(path);
    match file.and_then(|mut file| file.write_all(content.as_bytes())) {
        Ok(()) => Ok(true),
        Err(cause) if cause.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(cause) => Err(Error::system(format!(
            "cannot write {}: {cause}",
            path.display()
        ))),
    }
}

impl Storage {
    /// Does a chore, and gives what the app should hear of it.
    pub fn perform(&self, mut chore: Chore) -> Result<Option<Done>> {
        let (name, done) = match &chore {
            Chore::SaveState(state) => return self.state_file.save(state).map(|()| None),
            Chore::Work(work) => return work().map(Some),
            Chore::DeleteSpot(name) => {
                return self
                    .home
                    .spots()
                    .delete(name)
                    .map(|()| Some(Done::Said(format!("Deleted {name}"))));
            }
            Chore::ListSpots { to_delete } => {
                let (spots, warnings) = self.home.spots().list();
                return Ok(Some(Done::Spots {
                    spots,
                    warnings,
                    to_delete: *to_delete,
                }));
            }
            Chore::SaveSpot {
                name,
                form,
                replace,
            } => {
                let saved = self.home.spots().save(name, form, *replace)?;
                (
                    name.clone(),
                    saved
                        .then(|| Done::Said(format!("Saved as {name}; l on the results opens it"))),
                )
            }
            Chore::SaveRange {
                name,
                range,
                replace,
            } => {
                let calculator = || Arc::new(self.home.calculator(&self.settings).0);
                let saved = self.home.save_range(name, range, *replace)?;
                (
                    format!("${name}"),
                    saved.then(|| {
                        Done::Calculator(
                            calculator(),
                            format!("Saved; any range can now use ${name}"),
                        )
                    }),
                )
            }
            Chore::Write {
                path,
                content,
                replace,
            } => {
                let place = std::path::absolute(path).unwrap_or_else(|_| path.clone());
                (
                    path.display().to_string(),
                    write(path, &content()?, *replace)?
                        .then(|| Done::Said(format!("Wrote {}", place.display()))),
                )
            }
        };
        if let Chore::SaveSpot { replace, .. }
        | Chore::SaveRange { replace, .. }
        | Chore::Write { replace, .. } = &mut chore
        {
            *replace = true;
        }
        Ok(Some(
            done.unwrap_or_else(|| Done::Taken(name, Box::new(chore))),
        ))
    }
}
