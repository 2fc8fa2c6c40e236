//! Carries out tasks: saving, listing and exporting. A failure is a warning, never the app's end.

use crate::tui::stored::{StoredForms, StoredState};
use std::path::Path;

use super::task::{Document, IfExists, SpotList, Task, TaskOutcome};
use crate::config::{Home, Settings, StateFile};
use crate::error::{Error, Result};
use crate::tui::saved_state::SavedState;
use crate::whole_file::{IfTaken, write_whole};

pub struct Storage {
    pub home: Home,
    pub settings: Settings,
    pub state_file: StateFile,
}

impl Storage {
    /// Does a task, and gives what the app should hear of it.
    pub fn perform(&self, task: Task) -> Result<Option<TaskOutcome>> {
        let outcome = match task {
            Task::SaveState { before, now } => {
                self.state_file.update(|stored: Option<StoredState>| {
                    let mut state =
                        stored.map_or_else(|| SavedState::clone(&now), SavedState::from);
                    state.take_changes(&before, &now);
                    StoredState::from(&state)
                })?;
                return Ok(None);
            }
            Task::Save(document, if_exists) => match self.save(&document, if_exists)? {
                Some(saved) => saved,
                None => {
                    let used_by = match &document {
                        Document::Range { name, .. } => self.home.spots_using(name),
                        Document::Spot { .. } | Document::File { .. } => Vec::new(),
                    };
                    TaskOutcome::NameTaken { document, used_by }
                }
            },
            Task::ListSpots(purpose) => {
                let (spots, warnings) = self.home.spots().list::<StoredForms>();
                let spots = spots
                    .into_iter()
                    .map(|(name, stored)| (name, stored.into_spot()))
                    .collect();
                TaskOutcome::Spots(SpotList {
                    purpose,
                    spots,
                    warnings,
                })
            }
            Task::DeleteSpot(name) => {
                self.home.spots().delete(&name)?;
                TaskOutcome::Message(format!("Deleted {name}"))
            }
            Task::Compute(work) => work()?,
        };
        Ok(Some(outcome))
    }

    /// Returns `None` when the name is taken and may not be replaced.
    fn save(&self, document: &Document, if_exists: IfExists) -> Result<Option<TaskOutcome>> {
        let may_replace = if_exists == IfExists::Replace;
        let outcome = match document {
            Document::Spot { name, spot } => {
                if !self
                    .home
                    .spots()
                    .save(name, &StoredForms::of_spot(spot), may_replace)?
                {
                    return Ok(None);
                }
                TaskOutcome::Message(format!("Saved as {name}; l on the results opens it"))
            }
            Document::Range { name, range, game } => {
                let calculator = self.home.calculator(&self.settings);
                let range = calculator.text_to_save(name, range, *game)?;
                if !self.home.save_range(name, &range, may_replace)? {
                    return Ok(None);
                }
                TaskOutcome::RangeNamed(name.clone())
            }
            Document::File { path, content } => {
                if !write_file(path, &content()?, if_exists)? {
                    return Ok(None);
                }
                let full_path = std::path::absolute(path).unwrap_or_else(|_| path.clone());
                TaskOutcome::Message(format!("Wrote {}", full_path.display()))
            }
        };
        Ok(Some(outcome))
    }
}

/// Returns false when the file exists and may not be replaced.
fn write_file(path: &Path, content: &str, if_exists: IfExists) -> Result<bool> {
    let if_taken = match if_exists {
        IfExists::Ask => IfTaken::Keep,
        IfExists::Replace => IfTaken::Replace,
    };
    write_whole(path, content.as_bytes(), if_taken)
        .map_err(|cause| Error::system(format!("cannot write {}: {cause}", path.display())))
}
