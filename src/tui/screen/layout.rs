//! Where each panel goes.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::{form, headings, key_bar, overlay, pane, reading, status};
use crate::tui::app::App;
use crate::tui::widgets::area::with_footer;
use crate::tui::widgets::{Frame, Look, Painter};

const SMALLEST_WINDOW: Size = Size::new(70, 20);

/// The tabs, the reading, the views, the status and the keys take one row each.
const BAR_ROWS: u16 = 5;

/// An overlay leaves the status and the keys in view.
const UNCOVERED_ROWS: u16 = 2;

pub fn frame(app: &App, area: Rect, look: Look) -> Frame {
    let mut painter = Painter::new(area, look);
    let Size { width, height } = SMALLEST_WINDOW;
    if area.width < width || area.height < height {
        let message = format!("Window too small: flopwise needs {width}x{height}");
        painter.paragraph(area, [message.into()]);
    } else {
        draw_panels(&mut painter, area, app);
    }
    painter.finish()
}

fn draw_panels(painter: &mut Painter, area: Rect, app: &App) {
    let workspace = app.workspace();
    let rows_to_spare = area
        .height
        .saturating_sub(BAR_ROWS + pane::rows_needed(workspace));
    let bar = Constraint::Length(1);
    let form_rows = Constraint::Length(form::height(workspace, rows_to_spare));
    let [tabs, form, reading, views, pane, status, keys] =
        Layout::vertical([bar, form_rows, bar, bar, Constraint::Fill(1), bar, bar])
            .horizontal_margin(1)
            .areas(area);

    headings::draw_tabs(painter, tabs, workspace);
    form::draw(painter, form, app);
    reading::draw(painter, reading, workspace);
    headings::draw_views(painter, views, workspace);
    pane::draw(painter, pane, workspace);
    status::draw(painter, status, app);
    key_bar::draw(painter, keys, app);

    if let Some(open) = app.overlay() {
        let [above_status, _] = with_footer(area, UNCOVERED_ROWS);
        overlay::draw(painter, above_status, open);
    }
}
