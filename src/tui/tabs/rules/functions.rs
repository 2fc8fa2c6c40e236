//! A rule file's own functions and lists, each with the hands or flops that it holds for.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{LONGEST_RANGE, all_hands_info, all_hands_request, rules};
use crate::error::Result;
use crate::report::definition_sheet;
use crate::request::Request;
use crate::text;
use crate::tui::action::AppAction;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::widgets::Painter;
use crate::tui::widgets::table::TableWidget;

const ABOUT: &str = "The file's own lists and functions, each with the hands or the flops that it \
    holds for.";

/// The table keeps its heading and a few rows, even if that leaves none for the details.
const MIN_TABLE_ROWS: u16 = 7;

/// The rows that the table leaves for the definition at the cursor, with a blank one before them.
const DETAIL_ROWS: u16 = 4;

#[derive(Default)]
pub struct FunctionsView {
    cursor: Cursor,
}

impl View for FunctionsView {
    fn info(&self) -> ViewInfo {
        all_hands_info("Functions", ABOUT)
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        all_hands_request(context.form)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(self.cursor.handle(input, extent(context)))
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(rules) = rules(context) else {
            return;
        };
        if rules.definitions.is_empty() {
            let reason = "The file has no functions or lists beside its streets.";
            painter.line(area, 1, reason);
            return;
        }
        let under = TableWidget::new(&definition_sheet(rules))
            .cursor(self.cursor.row, context.pointer)
            .draw_above(
                painter,
                area,
                area.height.saturating_sub(DETAIL_ROWS).max(MIN_TABLE_ROWS),
            );

        let advice = "These names work in any range or board field.";
        let mut lines = vec![Line::from(advice.dim())];
        if let Some(chosen) = rules.definitions.get(self.cursor.row) {
            let detail = text::shortened(&chosen.detail, LONGEST_RANGE);
            lines.push(format!("{}: {detail}", chosen.name).into());
        }
        painter.paragraph(under, lines);
    }
}

fn extent(context: &ViewContext) -> Extent {
    rules(context).map_or(Extent::POINT, |rules| Extent::list(rules.definitions.len()))
}
