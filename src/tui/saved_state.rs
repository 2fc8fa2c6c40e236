//! What the app keeps between starts.

use serde::{Deserialize, Serialize};

use super::form::Form;
use super::recall::RecalledTexts;
use super::tab::ViewId;

/// The contents of `state.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedState {
    #[serde(flatten)]
    pub form: Form,
    pub view: ViewId,
    #[serde(flatten)]
    pub recalled: RecalledTexts,
}

impl SavedState {
    /// The state of an app that has never run.
    pub fn starting_with(form: Form) -> Self {
        Self {
            form,
            view: ViewId::default(),
            recalled: RecalledTexts::default(),
        }
    }

    /// Takes over what one app has changed since it last saved. Another app may have stored this
    /// state meanwhile, so the rest stays, and whatever is replaced can be recalled.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        let stored = self.form.clone();
        self.form.take_changes(&before.form, &after.form);
        self.recalled
            .take_changes(&before.recalled, &after.recalled);

        // What this app stored itself is an earlier state of its own typing.
        let mut by_others = self.form.clone();
        by_others.take_changes(&before.form, &stored);
        self.recalled.remember_replaced(&by_others, &self.form);
        if before.view != after.view {
            self.view = after.view;
        }
    }
}
