//! What a change to the form puts out of date, beyond the requests that it changes.

use crate::tui::form::SpotForm;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outdated {
    Nothing,
    /// The spot's text differs, so it has to be read again.
    Readings,
    /// The game differs or a player is gone. The old results would mislead, even dimmed.
    Results,
}

impl Outdated {
    pub fn by_change(before: &SpotForm, after: &SpotForm) -> Self {
        if before.game() != after.game() || before.rows() > after.rows() {
            Self::Results
        } else if before != after {
            Self::Readings
        } else {
            Self::Nothing
        }
    }
}
