//! The equities on each street so far, as a table and a chart.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;

use crate::analysis::{Command, Findings, Request, Unrolled};
use crate::error::Result;
use crate::report::{unroll_plot, unroll_sheet, unroll_sheet_by_player};
use crate::tui::action::AppAction;
use crate::tui::form::{FieldSet, Sampling};
use crate::tui::keys::Shortcut;
use crate::tui::views::cursor::handle_without_cursor;
use crate::tui::views::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, side_by_side};
use crate::tui::widgets::chart::draw_plot;
use crate::tui::widgets::table::TableWidget;

const OPEN: Shortcut = Shortcut::new("streets", &["s"], "View: equity on every street (unroll)");

const INFO: ViewInfo = ViewInfo {
    opened_by: Some(OPEN),
    ..ViewInfo::new("Streets", Command::Unroll, FieldSet::Equity)
};

/// The least room in which the chart can be read.
const SMALLEST_CHART: Size = Size::new(24, 5);

pub struct StreetsView;

impl View for StreetsView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        let sampling = Sampling::runs_in_turn(context.settings);
        context.form.equity_request(INFO.command, sampling)
    }

    fn handle(&mut self, input: ViewInput, _context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(handle_without_cursor(input))
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(Findings::Unroll(unrolled)) = context.findings() else {
            return;
        };
        let table = draw_table(painter, area, unrolled, context);
        let under = below(area, table.height);
        let [_, beside] = side_by_side(area, table.width);

        if unrolled.streets.len() > 1 {
            if let Some(place) = [under, beside].into_iter().find(fits_chart) {
                draw_plot(painter, place, &unroll_plot(unrolled));
            }
        } else if context.is_complete() {
            let advice =
                "Give more cards, or paste a hand history, to follow the equity by street.";
            painter.line(under, 1, advice.dim());
        }
    }
}

/// Gives each player a column if they all fit, and otherwise a row.
fn draw_table(
    painter: &mut Painter,
    area: Rect,
    unrolled: &Unrolled,
    context: &ViewContext,
) -> Size {
    let by_street = unroll_sheet(unrolled);
    let table = TableWidget::new(&by_street);
    if table.fits(painter.look(), area) {
        return table.draw(painter, area);
    }
    TableWidget::new(&unroll_sheet_by_player(unrolled))
        .cursor(context.seat(), context.pointer)
        .draw(painter, area)
}

fn fits_chart(area: &Rect) -> bool {
    area.width >= SMALLEST_CHART.width && area.height >= SMALLEST_CHART.height
}

#[cfg(test)]
mod tests {
    use crate::tui::form::Entry;
    use crate::tui::tab::ViewId;
    use crate::tui::tests::{Rig, recorded_screen};

    #[test]
    fn draws_as_recorded() {
        insta::assert_snapshot!(recorded_screen(ViewId::Streets));
    }

    #[test]
    fn the_streets_of_many_players_are_all_in_view() {
        let hands = [
            "AsAh", "KsKh", "QsQh", "JsJh", "TsTh", "9s9h", "8s8h", "7s7h", "6s6h", "5s5h",
        ];
        let mut rig = Rig::with(&hands, &[(Entry::Board, "5c2d3cKdAc")]);
        let screen = rig.press("Esc P s").screen();
        let last_row = screen.lines().rfind(|line| line.starts_with(" 10 "));
        let cells: Vec<&str> = last_row.unwrap().split_whitespace().collect();

        assert!(
            cells[1..4].iter().all(|equity| equity.ends_with('%')),
            "{screen}"
        );
        // By the river the fives have lost to a higher set.
        assert_eq!(cells[4], "0.00%", "{screen}");
    }
}
