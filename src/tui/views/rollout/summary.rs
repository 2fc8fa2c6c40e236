//! A study's result under each condition, with what the columns mean.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::study::{study, study_info, study_request};
use crate::analysis::Request;
use crate::error::Result;
use crate::report::{summary_advice, summary_legend, summary_sheet};
use crate::tui::action::AppAction;
use crate::tui::views::cursor::handle_without_cursor;
use crate::tui::views::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::tui::widgets::Painter;
use crate::tui::widgets::table::TableWidget;

pub struct SummaryView;

impl View for SummaryView {
    fn info(&self) -> ViewInfo {
        study_info("Summary")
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

#[cfg(test)]
mod tests {
    use crate::tui::tab::ViewId;
    use crate::tui::tests::recorded_screen;

    #[test]
    fn draws_as_recorded() {
        insta::assert_snapshot!(recorded_screen(ViewId::Summary));
    }
}
