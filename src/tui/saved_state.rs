//! What the app keeps between starts.

use serde::{Deserialize, Serialize};

use super::form::Form;
use super::tab::ViewId;

/// The contents of `state.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedState {
    #[serde(flatten)]
    pub form: Form,
    pub view: ViewId,
    /// Texts that were entered earlier, the latest first.
    pub history: Vec<String>,
}

impl SavedState {
    /// The state of an app that has never run.
    pub fn starting_with(form: Form) -> Self {
        Self {
            form,
            view: ViewId::default(),
            history: Vec::new(),
        }
    }
}
