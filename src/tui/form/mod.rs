//! What the user has typed, valid or not.
//!
//! A field is one of a request's options with a label. Each tab declares its own fields, and holds
//! their texts in a [`TabForm`]. The tabs that show the spot share one [`SpotForm`] instead.
//!
//! | module | job |
//! |---|---|
//! | [`field`] | A field, and a tab's texts |
//! | [`method`] | The choices of the Method field |
//! | [`spot`] | The spot: its fields, its players, and the request that it makes |
//! | [`cards`] | The spot's exact cards, and stepping through its streets |
//! | [`layout`] | Which fields a view shows, and how wide they are |

mod cards;
mod field;
mod layout;
mod method;
mod spot;

use strum::EnumCount;

pub use cards::just_cards;
pub use field::{Entry, FormField, TabForm, as_lines, typed_path};
pub use layout::{BelowFields, FieldContext, FieldLayout, FieldRow, FieldWidth};
pub use method::{Effort, FormMethod, Sampling};
pub use spot::{SPOT_FIELDS, SpotForm, spot_field};

use crate::tui::motion::cycled;
use crate::tui::tab::TabId;

/// The forms of all the tabs, which is one step of undo.
///
/// Texts are shared between copies, so that undo stays small after a paste of megabytes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forms {
    pub spot: SpotForm,
    /// Those of the tabs that show the spot stay empty.
    by_tab: [TabForm; TabId::COUNT],
}

impl Forms {
    pub fn of(&self, tab: TabId) -> &TabForm {
        &self.by_tab[tab as usize]
    }

    pub fn of_mut(&mut self, tab: TabId) -> &mut TabForm {
        &mut self.by_tab[tab as usize]
    }

    pub fn text(&self, entry: Entry) -> &str {
        match entry.own_field() {
            Some(field) => self.of(field.tab).text(field),
            None => self.spot.text(entry),
        }
    }

    /// Whether the entry has something other than its default.
    pub fn is_set(&self, entry: Entry) -> bool {
        !entry.is_default(self.text(entry))
    }

    pub fn set(&mut self, entry: Entry, text: &str) {
        match entry.own_field() {
            Some(field) => self.of_mut(field.tab).set(field, text),
            None => self.spot.set(entry, text),
        }
    }

    /// A copy with one entry changed.
    pub fn with(&self, entry: Entry, text: &str) -> Self {
        let mut forms = self.clone();
        forms.set(entry, text);
        forms
    }

    /// Those of an entry's choices that there is a use for.
    pub fn choices(&self, entry: Entry) -> Option<Vec<&'static str>> {
        let mut choices = entry.choices()?;
        if entry == Entry::Caller {
            choices.truncate(self.spot.rows().max(1));
        }
        Some(choices)
    }

    /// The choice that is this many after the entry's own, going round.
    pub fn choice_after(&self, entry: Entry, step: isize) -> &str {
        match self.choices(entry) {
            Some(choices) => cycled(&choices, self.text(entry), step),
            None => self.text(entry),
        }
    }

    /// Takes over each form that differs between `before` and `after`, and leaves the rest as it is.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        if before.spot != after.spot {
            self.spot = after.spot.clone();
        }
        for (form, (before, after)) in self
            .by_tab
            .iter_mut()
            .zip(before.by_tab.iter().zip(&after.by_tab))
        {
            if before != after {
                *form = after.clone();
            }
        }
    }
}
