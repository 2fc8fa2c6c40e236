//! The Graph tab: how equity is spread after the next street, and how it is spread now.

mod next_street;
mod now;

use ratatui::layout::Rect;

use super::tab::{LayoutContext, Places, Slot, Tab};
use crate::tui::tab::ViewId;

pub use next_street::GraphView;
pub use now::NowView;

/// The two graphs share a window only when each can be this tall.
const GRAPH_ROWS: u16 = 16;

pub struct GraphTab;

impl Tab for GraphTab {
    fn arrange(&self, room: &LayoutContext, area: Rect) -> Places {
        room.stack(
            area,
            &[ViewId::Graph, ViewId::Now].map(|view| Slot {
                rows: GRAPH_ROWS,
                ..room.slot(view)
            }),
        )
    }
}
