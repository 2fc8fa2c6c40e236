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

use crate::tui::editing::FormEditor;
use crate::tui::form::BelowFields;
use crate::tui::tabs::{self, FRAME, LayoutContext};
use crate::tui::widgets::area::{below, left, places_for, top};
use crate::tui::widgets::grid::SMALLEST_GRID;
use ratatui::layout::{Constraint, Layout};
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

/// The height of a window from which the form's frame has a row for its title.
const HEIGHT_FOR_FORM_TITLE: u16 = 30;
/// The list of players keeps this many rows, however many the view would like.
const MIN_PLAYER_ROWS: u16 = 3;
/// The editor of a query gets one row in so many, up to a limit.
const EDITOR_SHARE: u16 = 4;
const MAX_EDITOR_ROWS: u16 = 12;

/// All that the arrangement depends on, apart from the window.
pub struct WindowContents<'a> {
    pub room: LayoutContext<'a>,
    pub editor: &'a FormEditor,
    pub is_zoomed: bool,
}

impl WindowContents<'_> {
    pub fn arrange(&self, window: Rect) -> Arrangement {
        if window.width < SMALLEST_WINDOW.width || window.height < SMALLEST_WINDOW.height {
            return Arrangement::default();
        }

        let bar = Constraint::Length(1);
        let [tabs, body, status, keys] =
            Layout::vertical([bar, Constraint::Fill(1), bar, bar]).areas(window);
        let mut arrangement = Arrangement {
            tabs,
            status,
            keys,
            has_form_title: window.height >= HEIGHT_FOR_FORM_TITLE,
            ..Arrangement::default()
        };
        if self.is_zoomed {
            arrangement.panes.push(self.focused_pane(body));
            return arrangement;
        }

        let current = self.room.current;
        let tab = tabs::of(current.tab());
        let side = tab.arrange_side(&self.room, body);
        let main = left(
            body,
            side.first().map_or(body.width, |(_, area)| area.x - body.x),
        );
        arrangement.form = top(main, self.form_rows(body, arrangement.has_form_title));

        let under_form = below(main, arrangement.form.height);
        let mut places = Vec::new();
        if self.editor.grid().is_some() {
            arrangement.panes.push(self.focused_pane(under_form));
        } else if self.room.views.info(current).is_shown_alone {
            places.push((current, under_form));
        } else {
            places = tab.arrange(&self.room, under_form);
        }
        for (view, area) in places.into_iter().chain(side) {
            arrangement.panes.extend(self.panes_of(view, area));
        }
        arrangement
    }

    fn focused_pane(&self, area: Rect) -> Pane {
        let content = match self.editor.grid() {
            Some(_) => PaneContent::GridEditor,
            None => PaneContent::View(self.room.current),
        };
        Pane {
            content,
            seat: None,
            area,
        }
    }

    /// A long list of players scrolls, to leave the current view the rows that it needs.
    fn form_rows(&self, body: Rect, has_title: bool) -> u16 {
        let bottom_line = 1;
        let fixed = u16::from(has_title) + self.editor.field_rows().len() as u16 + bottom_line;
        match self.editor.layout().below {
            BelowFields::Nothing => fixed,
            BelowFields::Editor => fixed + (body.height / EDITOR_SHARE).min(MAX_EDITOR_ROWS),
            BelowFields::Players | BelowFields::Equities => {
                let headings = 1;
                let pane_rows = match self.editor.grid() {
                    Some(_) => SMALLEST_GRID.height,
                    None => self.room.views.info(self.room.current).rows,
                };
                let spare = body
                    .height
                    .saturating_sub(fixed + headings + pane_rows + FRAME);
                fixed
                    + headings
                    + spare
                        .max(MIN_PLAYER_ROWS)
                        .min(self.editor.player_rows() as u16)
            }
        }
    }

    /// A view's one pane, or as many as fit if it has one for each player.
    fn panes_of(&self, view: ViewId, area: Rect) -> Vec<Pane> {
        let pane = |seat, area| Pane {
            content: PaneContent::View(view),
            seat,
            area,
        };
        match self.room.views.info(view).pane_per_player {
            Some(least) if area.height >= least.height => {
                let spot = self.room.spot;
                let places = places_for(
                    area,
                    least,
                    spot.seated_rows().len(),
                    spot.seat_at(self.editor.selected_row()),
                );
                places
                    .into_iter()
                    .map(|(seat, area)| pane(Some(seat), area))
                    .collect()
            }
            _ => vec![pane(None, area)],
        }
    }
}
