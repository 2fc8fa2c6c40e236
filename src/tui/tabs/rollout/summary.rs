//! A study's result under each condition, with what the columns mean.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::study::{study, study_info, study_request};
use crate::error::Result;
use crate::report::{summary_advice, summary_legend, summary_sheet};
use crate::request::Request;
use crate::tui::action::AppAction;
use crate::tui::tabs::cursor::handle_without_cursor;
use crate::tui::tabs::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::tui::widgets::Painter;
use crate::tui::widgets::table::TableWidget;

const ABOUT: &str = "A study deals hands of three-card hold'em, estimates each one's chance from a few \
    quick deals, and then plays the real showdown. Each row says how good the estimates were with \
    one model of the opponents and one number of deals.";

const INFO: ViewInfo = ViewInfo {
    // The usual six rows, the advice and the meaning of each column.
    rows: 18,
    ..study_info("Summary", ABOUT)
};

pub struct SummaryView;

impl View for SummaryView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        study_request(context.form)
    }

    fn handle(&mut self, input: ViewInput, _context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(handle_without_cursor(input))
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(study) = study(context) else {
            return;
        };
        let under = TableWidget::new(&summary_sheet(study)).draw_above(painter, area, area.height);

        let mut lines: Vec<Line> = summary_advice(study).into_iter().map(Line::from).collect();
        lines.push(Line::default());
        for line in summary_legend(study) {
            lines.push(line.dim().into());
        }
        painter.paragraph(under, lines);
    }
}
