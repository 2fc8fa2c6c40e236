//! The hands that a study dealt, each with its estimate and what really happened.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::study::{draw_condition, study, study_info, study_request};
use crate::error::Result;
use crate::questions::rollout::{HandRow, Rollout};
use crate::report::row_sheet;
use crate::request::Request;
use crate::tui::action::AppAction;
use crate::tui::motion::last_index;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::Pointer;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, first_in_view, rows_under_heading, with_footer};
use crate::tui::widgets::cards::card_spans;
use crate::tui::widgets::table::TableWidget;
use crate::{limits, text};

const ABOUT: &str = "Every hand that the study dealt, with its estimate and what really happened. \
    Left and Right choose the model and the number of deals behind the estimates.";

/// The rows under the list that tell more about the hand at the cursor.
const DETAIL_ROWS: u16 = 3;

/// The width from which the list has room for the opponents' cards.
const WIDTH_FOR_OPPONENTS: u16 = 100;

#[derive(Default)]
pub struct DealtView {
    /// Its row is a hand, and its column is a condition.
    cursor: Cursor,
}

impl View for DealtView {
    fn info(&self) -> ViewInfo {
        study_info("Hands", ABOUT)
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        study_request(context.form)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(self.cursor.handle(input, extent(context)))
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(study) = study(context) else {
            return;
        };
        draw_condition(painter, area, study, self.condition(study), context.pointer);

        let body = below(area, 1);
        let Some(hand) = study.rows.get(self.cursor.row) else {
            let most = text::grouped(limits::ROLLOUT_ROWS);
            let reason = format!("Hands can be browsed in a study of at most {most}.");
            painter.line(body, 1, reason);
            return;
        };
        let [list, details] = with_footer(body, DETAIL_ROWS);
        self.draw_list(painter, list, study, context.pointer);
        painter.paragraph(details, [self.showdown(hand), estimates(study, hand)]);
    }
}

fn extent(context: &ViewContext) -> Extent {
    study(context).map_or(Extent::POINT, |study| Extent {
        rows: study.rows.len(),
        columns: study.conditions.len(),
    })
}

impl DealtView {
    fn condition(&self, study: &Rollout) -> usize {
        self.cursor.column.min(last_index(study.conditions.len()))
    }

    fn draw_list(&self, painter: &mut Painter, area: Rect, study: &Rollout, pointer: Pointer) {
        // There may be a hundred thousand hands, so only those in view become a sheet.
        let room = rows_under_heading(area);
        let first = first_in_view(self.cursor.row, study.rows.len(), room);
        let in_view = &study.rows[first..study.rows.len().min(first + room)];

        let mut sheet = row_sheet(in_view, first + 1, self.condition(study));
        if area.width < WIDTH_FOR_OPPONENTS {
            sheet = sheet.without_column("Opponents");
        }
        TableWidget::new(&sheet)
            .cursor(self.cursor.row - first, pointer)
            .draw(painter, area);
    }

    fn showdown(&self, hand: &HandRow) -> Line<'static> {
        let number = self.cursor.row + 1;
        let mut spans = vec![Span::raw(format!("Hand {number}, {}, against ", hand.name))];
        spans.extend(card_spans(&hand.opponents.join(" ")));
        Line::from(spans)
    }
}

/// The hand's estimate under every condition, such as `random/20 35%`.
fn estimates(study: &Rollout, hand: &HandRow) -> Line<'static> {
    let mut each = Vec::new();
    for (condition, percent) in study.conditions.iter().zip(&hand.estimates) {
        let model = condition.opponents.name();
        each.push(format!("{model}/{} {percent}%", condition.deals));
    }
    each.join("  ").dim().into()
}
