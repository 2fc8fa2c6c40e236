//! Where each panel goes.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::{form, headings, key_bar, overlay, pane, reading, status};
use crate::tui::app::App;
use crate::tui::widgets::area::with_footer;
use crate::tui::widgets::{Canvas, Frame, Look};

const SMALLEST_WINDOW: Size = Size::new(70, 20);

/// The tabs, the reading, the views, the status and the keys take one row each.
const BAR_ROWS: u16 = 5;

/// An overlay leaves the status and the keys in view.
const UNCOVERED_ROWS: u16 = 2;

pub fn frame(app: &App, area: Rect, look: Look) -> Frame {
    let mut canvas = Canvas::new(area, look);
    let Size { width, height } = SMALLEST_WINDOW;
    if area.width < width || area.height < height {
        let message = format!("Window too small: flopwise needs {width}x{height}");
        canvas.paragraph(area, [message.into()]);
    } else {
        draw_panels(&mut canvas, area, app);
    }
    canvas.finish()
}

fn draw_panels(canvas: &mut Canvas, area: Rect, app: &App) {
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

    headings::draw_tabs(canvas, tabs, workspace);
    form::draw(canvas, form, app);
    reading::draw(canvas, reading, workspace);
    headings::draw_views(canvas, views, workspace);
    pane::draw(canvas, pane, workspace);
    status::draw(canvas, status, app);
    key_bar::draw(canvas, keys, app);

    if let Some(open) = app.overlay() {
        let [above_status, _] = with_footer(area, UNCOVERED_ROWS);
        overlay::draw(canvas, above_status, open);
    }
}
