//! The hero's winnings beside the all-in adjusted winnings.

use super::hand_selection;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::chosen::{Remembered, review};
use crate::error::Result;
use crate::questions::review::ReviewTotal;
use crate::report::{total_sheet, winnings_plot};
use crate::request::{Command, Request};
use crate::tui::action::AppAction;
use crate::tui::tab::ViewId;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::{Look, seat_style};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::below;
use crate::tui::widgets::chart::draw_plot;
use crate::tui::widgets::table::TableWidget;

const ABOUT: &str = "What the hero won, beside what it would have been had every all-in paid its equity. The \
    gap is luck. Within two standard deviations (sd) of none is where 19 runs in 20 end up. Each currency \
    is added up apart, and the arrows choose the one to chart.";

const INFO: ViewInfo = ViewInfo {
    shares_run_of: Some(ViewId::Played),
    ..ViewInfo::new("Winnings", ABOUT, Command::Review, super::LAYOUT)
};

#[derive(Default)]
pub struct WinningsView {
    cursor: Cursor,
    chosen: Remembered<Vec<ReviewTotal>>,
}

impl WinningsView {
    fn extent(&self, context: &ViewContext) -> Extent {
        let totals = |review| self.chosen.totals(review, hand_selection(context.form));
        Extent::list(review(context).map_or(0, |review| totals(review).len()))
    }
}

impl View for WinningsView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        super::all_hands_request(context.form)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(self.cursor.handle(input, self.extent(context)))
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, self.extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(review) = review(context) else {
            return;
        };
        let totals = self.chosen.totals(review, hand_selection(context.form));
        let Some(charted) = totals.get(self.cursor.row).or(totals.last()) else {
            let mut advice =
                "The hero is in none of these hands. Type a name into Hero.".to_owned();
            if let Some(first) = review.hands.first() {
                advice += &format!(" The first hand has {}.", first.player_names());
            }
            return painter.paragraph(below(area, 1), [advice.into()]);
        };

        let sheet = total_sheet(&totals);
        let table = TableWidget::new(&sheet).cursor(self.cursor.row, context.pointer);
        let rest = table.draw_above(painter, area, (area.height / 3).max(2));
        draw_plot(painter, rest, &winnings_plot(charted));
    }

    fn legend(&self, _look: Look, _area: Rect, _context: &ViewContext) -> Line<'static> {
        Line::from(vec![
            Span::styled("line: won", seat_style(0)),
            "  ".into(),
            Span::styled("dots: expected", seat_style(1)),
        ])
    }
}
