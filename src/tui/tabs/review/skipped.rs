//! The hands that could not be read, and why.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::review;
use crate::error::Result;
use crate::report::skipped_sheet;
use crate::request::{Command, Request};
use crate::text;
use crate::tui::action::AppAction;
use crate::tui::tab::ViewId;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, first_in_view, rows_under_heading, with_footer};
use crate::tui::widgets::table::TableWidget;

const ABOUT: &str = "A hand is skipped when its chips do not add up, or when it is of a game that flopwise \
    lacks. It is then in no total.";

const INFO: ViewInfo = ViewInfo {
    is_shown_alone: true,
    shares_run_of: Some(ViewId::Played),
    ..ViewInfo::new("Skipped", ABOUT, Command::Review, super::LAYOUT)
};

/// Under the list, for the path of the file at the cursor.
const FILE_ROWS: u16 = 2;

#[derive(Default)]
pub struct SkippedView {
    cursor: Cursor,
}

fn extent(context: &ViewContext) -> Extent {
    Extent::list(review(context).map_or(0, |review| review.skipped.len()))
}

impl View for SkippedView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        super::hands_request(context.form)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(self.cursor.handle(input, extent(context)))
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(review) = review(context).filter(|_| context.is_complete()) else {
            return;
        };
        let Some(chosen) = review.skipped.get(self.cursor.row) else {
            return painter.paragraph(below(area, 1), ["No hand was skipped.".dim().into()]);
        };

        let [list, footer] = with_footer(area, FILE_ROWS);
        let room = rows_under_heading(list);
        let first = first_in_view(self.cursor.row, review.skipped.len(), room);
        let sheet =
            skipped_sheet(review.skipped[first..].iter().take(room)).without_column("Skipped in");
        TableWidget::new(&sheet)
            .cursor(self.cursor.row - first, context.pointer)
            .draw(painter, list);
        painter.paragraph(
            footer,
            [format!("In {}", text::printable(&chosen.file)).dim().into()],
        );
    }
}
