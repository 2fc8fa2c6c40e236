//! Which panes a window has room for, and where they go.
//!
//! A small window shows one view under the form. A larger one adds others, and gives a view of one
//! player a pane for each. This is the Simulate tab at 160x45:
//!
//! ```text
//! ╭ Spot ───────────────────────────────────╮╭ Convergence ──╮
//! ╰─────────────────────────────────────────╯│               │
//! ╭ Hands of player 1 ╮╭ Hands of player 2 ─╮╰───────────────╯
//! │                   ││                    │╭ Breakdown ────╮
//! ╰───────────────────╯╰────────────────────╯│               │
//! ╭ Next card ──────────────────────────────╮│               │
//! ╰─────────────────────────────────────────╯╰───────────────╯
//! ```
//!
//! The runs follow from the panes as much as the drawing does, so this is no part of the screen.
//! Read [`column`] first, and then [`plan`].

mod column;
mod plan;

pub use plan::WindowContents;
use ratatui::layout::{Rect, Size};

use super::tab::ViewId;

pub const SMALLEST_WINDOW: Size = Size::new(70, 20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaneContent {
    View(ViewId),
    GridEditor,
}

#[derive(Clone, Copy, Debug)]
pub struct Pane {
    pub content: PaneContent,
    /// Its player, if its view has a pane for each.
    pub seat: Option<usize>,
    /// With its frame.
    pub area: Rect,
}

/// The place of everything on the screen.
#[derive(Default)]
pub struct Arrangement {
    pub tabs: Rect,
    /// It is empty while a pane is zoomed.
    pub form: Rect,
    /// Whether the form's frame has a title. In a low window the first fields take its place.
    pub has_form_title: bool,
    pub panes: Vec<Pane>,
    pub status: Rect,
    pub keys: Rect,
}

impl Arrangement {
    pub fn shows(&self, view: ViewId) -> bool {
        let mut contents = self.panes.iter().map(|pane| pane.content);
        contents.any(|content| content == PaneContent::View(view))
    }
}

/// The columns of a query's editor in a window of this width, inside its frame and padding.
pub fn query_width(window_width: u16) -> u16 {
    const MARGINS: u16 = 4;

    window_width.saturating_sub(MARGINS)
}
