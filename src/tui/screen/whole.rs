//! All the parts of the screen, each in its place.

use ratatui::layout::{Margin, Rect, Size};

use super::{form, key_bar, overlay, pane, status, tabs};
use crate::tui::app::App;
use crate::tui::panes::SMALLEST_WINDOW;
use crate::tui::theme::Look;
use crate::tui::widgets::area::top;
use crate::tui::widgets::{Frame, Painter};

/// The status and the keys line up with the words in the frames' corners.
const BAR_MARGIN: Margin = Margin::new(1, 0);

pub fn frame(app: &App, area: Rect, look: Look) -> Frame {
    let mut painter = Painter::new(area, look);
    let Size { width, height } = SMALLEST_WINDOW;
    if area.width < width || area.height < height {
        let message = format!("Window too small: flopwise needs {width}x{height}");
        painter.paragraph(area, [message.into()]);
    } else {
        draw_parts(&mut painter, area, app);
    }
    painter.finish()
}

fn draw_parts(painter: &mut Painter, area: Rect, app: &App) {
    let workspace = app.workspace();
    let arrangement = workspace.arrangement(area);

    tabs::draw(painter, arrangement.tabs, workspace);
    if !arrangement.form.is_empty() {
        form::draw(painter, &arrangement, app);
    }
    for &pane in &arrangement.panes {
        pane::draw(painter, pane, &arrangement, workspace);
    }
    status::draw(painter, arrangement.status.inner(BAR_MARGIN), app);
    key_bar::draw(painter, arrangement.keys.inner(BAR_MARGIN), app);

    if let Some(open) = app.overlay() {
        overlay::draw(painter, top(area, arrangement.status.y), open);
    }
}
