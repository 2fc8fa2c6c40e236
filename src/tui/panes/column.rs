//! Views one above the other, as many as fit.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::tui::tab::ViewId;

/// A view that would like a place in a column.
#[derive(Clone, Copy)]
pub struct Slot {
    pub view: ViewId,
    /// The least that it needs, with its frame.
    pub rows: u16,
    /// Whether more rows are of any use to it.
    pub grows: bool,
}

/// Places the current view if it has a slot, and then each of the others that still fits. They keep
/// their order, and those that grow share the rows that are left over.
pub fn stack(area: Rect, slots: &[Slot], current: ViewId) -> Vec<(ViewId, Rect)> {
    let first = slots.iter().find(|slot| slot.view == current);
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
