//! The [`Tab`] trait, and the layout of panes.

use ratatui::layout::{Constraint, Layout, Rect};

use super::Views;
use crate::request::{Request, RequestOption};
use crate::tui::editing::completion::Completion;
use crate::tui::form::{FormField, SpotForm, TabForm};
use crate::tui::keys::{AppCommand, Shortcut};
use crate::tui::tab::ViewId;
use crate::tui::widgets::grid::TALL_GRID_ROWS;

/// A tab's form, keys and panes. A tab that shows the spot needs only the panes.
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
    fn arrange(&self, room: &LayoutContext, area: Rect) -> Places {
        vec![(room.current, area)]
    }

    /// Places views beside the form, at the right of the window's body.
    fn arrange_side(&self, _room: &LayoutContext, _body: Rect) -> Places {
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

/// The rows or the columns that a frame takes.
pub const FRAME: u16 = 2;
/// Every view is complete at this width.
pub const FULL_PANE: u16 = 80;
/// The least width for two panes side by side. One of them is then four columns short of full.
pub const TWO_FULL_PANES: u16 = 2 * FULL_PANE - 4;
pub const TALL_GRID_PANE: u16 = TALL_GRID_ROWS + FRAME;

pub type Places = Vec<(ViewId, Rect)>;

pub struct LayoutContext<'a> {
    pub views: &'a Views,
    pub current: ViewId,
    pub window_width: u16,
    pub spot: &'a SpotForm,
    /// The tab's own form.
    pub form: &'a TabForm,
    /// The cards that the spot's text gives the board or the longest stud hand.
    pub cards_given: usize,
    /// Whether that view has anything to show to one who is not watching it.
    pub wants_convergence: bool,
    /// Whether a sample is being played slowly.
    pub is_playing: bool,
}

/// A view that would like a place in a column.
#[derive(Clone, Copy)]
pub struct Slot {
    pub view: ViewId,
    /// The least that it needs, with its frame.
    pub rows: u16,
    /// Whether more rows are of any use to it.
    pub grows: bool,
}

impl LayoutContext<'_> {
    pub fn slot(&self, view: ViewId) -> Slot {
        Slot {
            view,
            rows: self.views.info(view).rows + FRAME,
            grows: true,
        }
    }

    /// These views one above the other, as many as fit.
    pub fn column(&self, area: Rect, views: &[ViewId]) -> Places {
        let slots: Vec<Slot> = views.iter().map(|&view| self.slot(view)).collect();
        self.stack(area, &slots)
    }

    /// Places the current view if it has a slot, and then each of the others that still fits. They keep
    /// their order, and those that grow share the rows that are left over.
    pub fn stack(&self, area: Rect, slots: &[Slot]) -> Places {
        let first = slots.iter().find(|slot| slot.view == self.current);
        let Some(first) = first.or(slots.first()) else {
            return Vec::new();
        };

        let mut spare = area.height.saturating_sub(first.rows);
        let mut chosen = Vec::new();
        for &slot in slots {
            if slot.view == first.view {
                chosen.push(slot);
            } else if slot.rows <= spare {
                spare -= slot.rows;
                chosen.push(slot);
            }
        }

        let none_grows = !chosen.iter().any(|slot| slot.grows);
        let constraints = chosen.iter().map(|slot| {
            if slot.grows || none_grows {
                Constraint::Min(slot.rows.min(area.height))
            } else {
                Constraint::Length(slot.rows)
            }
        });
        let places = Layout::vertical(constraints).split(area);
        let views = chosen.iter().map(|slot| slot.view);
        views.zip(places.iter().copied()).collect()
    }
}
