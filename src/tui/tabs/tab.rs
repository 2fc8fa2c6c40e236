//! What a tab is, beside its views.

use ratatui::layout::Rect;

use super::room::{Places, Room};
use crate::request::{Request, RequestOption};
use crate::tui::editing::completion::Completion;
use crate::tui::form::{FormField, TabForm};
use crate::tui::keys::{AppCommand, Shortcut};

/// Its form, its keys and its panes. A tab that shows the spot needs only the panes.
pub trait Tab {
    /// All the fields of its own form.
    fn fields(&self) -> &'static [&'static FormField] {
        &[]
    }

    /// What they hold when the app first opens.
    fn example(&self) -> TabForm {
        TabForm::default()
    }

    /// The names that a word in one of its fields could become.
    fn names(&self, _field: &FormField, _form: &TabForm) -> Vec<Completion> {
        Vec::new()
    }

    /// The commands that work in all of its views.
    fn commands(&self) -> &'static [(AppCommand, Shortcut)] {
        &[]
    }

    /// Places views in the area under the form. The current one must be among them.
    fn arrange(&self, room: &Room, area: Rect) -> Places {
        vec![(room.current, area)]
    }

    /// Places views beside the form, at the right of the window's body.
    fn arrange_side(&self, _room: &Room, _body: Rect) -> Places {
        Vec::new()
    }

    /// Takes over a request from the command line.
    fn take_request(&self, request: &Request, form: &mut TabForm) {
        form.fill_from(request, self.fields());
    }

    /// Whether the view that answers the request heeds this option. The app refuses a request
    /// with any other, since it would answer another question than the one that was asked.
    fn heeds(&self, _request: &Request, option: RequestOption) -> bool {
        self.field_for(option).is_some()
    }

    fn field_for(&self, option: RequestOption) -> Option<&'static FormField> {
        self.fields()
            .iter()
            .copied()
            .find(|field| field.option == option)
    }
}

/// A tab with one view of the spot.
pub struct OnePane;

impl Tab for OnePane {}
