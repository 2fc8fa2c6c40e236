//! Each stack's ICM value, the deal, and the equity that each needs to call each other.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{ICM_FIELDS, ICM_LAYOUT};
use crate::error::Result;
use crate::questions::icm::Icm;
use crate::questions::shove::SeatNames;
use crate::report::{call_sheet, value_sheet};
use crate::request::{Command, Findings, Request};
use crate::tui::action::AppAction;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::Look;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::below;
use crate::tui::widgets::table::TableWidget;

const ABOUT: &str = "What each stack is worth in prizes by the Independent Chip Model, which is also the fair deal. A chip \
    chop pays everybody the lowest prize, and shares the rest by chips. Under that is the equity that each seat \
    needs to call each other's all-in, where for chips it would be 50%.";

#[derive(Default)]
pub struct IcmView {
    cursor: Cursor,
}

fn icm<'a>(context: &ViewContext<'a>) -> Option<&'a Icm> {
    match context.findings()? {
        Findings::Icm(icm) => Some(icm),
        _ => None,
    }
}

fn is_one_table(icm: &Icm) -> bool {
    icm.players.len() > 1 && !icm.players[0].call_needs.is_empty()
}

fn names(icm: &Icm) -> impl Fn(usize) -> String + Copy {
    |player| {
        if is_one_table(icm) {
            SeatNames(icm.players.len()).of(player).to_owned()
        } else {
            (player + 1).to_string()
        }
    }
}

fn extent(context: &ViewContext) -> Extent {
    icm(context).map_or(Extent::POINT, |icm| {
        Extent::list(value_sheet(icm, names(icm)).rows.len())
    })
}

impl View for IcmView {
    fn info(&self) -> ViewInfo {
        ViewInfo::new("ICM", ABOUT, Command::Icm, ICM_LAYOUT)
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        context.form.request(Command::Icm, ICM_FIELDS)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(self.cursor.handle(input, extent(context)))
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(icm) = icm(context) else {
            return;
        };
        let values = value_sheet(icm, names(icm));
        let values = TableWidget::new(&values).cursor(self.cursor.row, context.pointer);
        if !is_one_table(icm) {
            values.draw(painter, area);
            return;
        }

        // In a small window the calls give way first, and scroll with the cursor.
        const LEAST_FOR_CALLS: u16 = 4;
        let rest = values.draw_above(painter, area, area.height.saturating_sub(LEAST_FOR_CALLS));
        painter.line(
            rest,
            0,
            "The equity that each row needs to call each column's all-in".bold(),
        );
        let calls = call_sheet(icm, names(icm));
        TableWidget::new(&calls)
            .cursor(self.cursor.row, context.pointer)
            .draw(painter, below(rest, 1));
    }

    fn legend(&self, _look: Look, _area: Rect, _context: &ViewContext) -> Line<'static> {
        "the ICM value is the fair deal; for chips, every call would need 50%"
            .dim()
            .into()
    }
}
