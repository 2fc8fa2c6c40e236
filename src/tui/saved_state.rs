//! What the app keeps between starts.

use crate::tui::form::Forms;
use crate::tui::recall::RecalledTexts;
use crate::tui::tab::ViewId;

#[derive(Clone, Debug, PartialEq)]
pub struct SavedState {
    pub forms: Forms,
    pub view: ViewId,
    pub recalled: RecalledTexts,
}

impl SavedState {
    /// The state of an app that has never run.
    pub fn starting_with(forms: Forms) -> Self {
        Self {
            forms,
            view: ViewId::default(),
            recalled: RecalledTexts::default(),
        }
    }

    /// Takes over what one app has changed since it last saved. Another app may have stored this
    /// state meanwhile, so the rest stays, and whatever is replaced can be recalled.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        let stored = self.forms.clone();
        self.forms.take_changes(&before.forms, &after.forms);
        self.recalled
            .take_changes(&before.recalled, &after.recalled);

        // What this app stored itself is an earlier state of its own typing.
        let mut by_others = self.forms.clone();
        by_others.take_changes(&before.forms, &stored);
        self.recalled.remember_replaced(&by_others, &self.forms);
        if before.view != after.view {
            self.view = after.view;
        }
    }
}
