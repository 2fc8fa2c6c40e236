//! How each player's equity is spread over their hands on this board.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::next_street::{EVEN_CHANCE, EXTENT, PRECISION, live_hands_sheet};
use crate::engine::Estimate;
use crate::error::Result;
use crate::findings::EquityDistribution;
use crate::report::{Column, Ink, Series, Sheet, Stroke, band_sheet, margin, now_plot, percent};
use crate::request::{Command, Findings, Request};
use crate::tui::action::AppAction;
use crate::tui::form::FieldLayout;
use crate::tui::form::Sampling;
use crate::tui::keys::Shortcut;
use crate::tui::tabs::cursor::Cursor;
use crate::tui::tabs::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::tui::theme::{Look, seat_style};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{left, row_at, side_by_side, with_footer};
use crate::tui::widgets::chart::draw_plot;
use crate::tui::widgets::table::TableWidget;

const ABOUT: &str = "Who has the nuts. Each curve is one player's hands on this board, the best at \
    the left, against the other ranges. The table gives the share of each range in each band of \
    equity, and from the equity at the cursor up.";

const OPEN: Shortcut = Shortcut::new(
    "now",
    &["W"],
    "View: who has the nuts, or the spread of equity now",
);

const INFO: ViewInfo = ViewInfo {
    opened_by: Some(OPEN),
    jumps_sideways: true,
    own_precision: Some(PRECISION),
    ..ViewInfo::new("Who has the nuts", ABOUT, Command::Graph, FieldLayout::SPOT)
};

/// The width of the table, and that of a pane with room for it beside the chart.
const TABLE_WIDTH: u16 = 72;
const WIDTH_FOR_BOTH: u16 = 2 * TABLE_WIDTH;

#[derive(Default)]
pub struct NowView {
    /// Its column is an equity in percent. It is `None` until the user moves it.
    cursor: Option<Cursor>,
}

impl View for NowView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        let sampling = Sampling::runs_in_turn(context.settings).with_precision(PRECISION);
        let mut request = context.equity_request(INFO.command, sampling)?;
        request.now = true;
        Ok(request)
    }

    fn handle(&mut self, input: ViewInput, _context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(self.cursor.get_or_insert(EVEN_CHANCE).handle(input, EXTENT))
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(graph) = graph(context.findings()) else {
            return;
        };
        let equity_percent = self.cursor.unwrap_or(EVEN_CHANCE).column;
        let table_rows = (1 + graph.players.len() as u16).min(area.height / 2);
        let [chart, table] = if area.width >= WIDTH_FOR_BOTH {
            side_by_side(area, area.width - TABLE_WIDTH)
        } else {
            with_footer(area, table_rows)
        };

        let mut plot = now_plot(graph);
        if let Some(pinned) = self::graph(context.pinned) {
            plot.series.extend(pinned_curves(pinned));
        }
        let equity = equity_percent as f64 / 100.0;
        plot.series.push(Series {
            points: vec![(0.0, equity), (1.0, equity)],
            stroke: Stroke::Dotted,
            ink: Ink::Frame,
        });
        draw_plot(painter, chart, &plot);

        let sheet = sheet_with_reading(graph, self::graph(context.pinned), equity_percent);
        TableWidget::new(&sheet).draw(painter, table);
        for (player, y) in graph.players.iter().zip(1..) {
            let number = left(row_at(table, y), 2);
            painter.restyle(number, seat_style(player.player - 1).bold());
        }
    }

    fn legend(&self, _look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let Some(graph) = graph(context.findings()) else {
            return Line::default();
        };
        let mut words = "share of each range by its equity now".to_owned();
        if graph.point_error > 0.0 {
            words += &format!("; each hand {}", margin(graph.point_error));
        }
        if context.pinned.is_some() {
            words += "; pin dotted";
        }
        Line::from(vec![
            words.dim(),
            Span::raw(context.pointer.sideways_keys()).dim(),
        ])
    }

    fn figures_by_seat(&self, context: &ViewContext) -> Option<Sheet> {
        Some(live_hands_sheet(context))
    }
}

fn graph(findings: Option<&Findings>) -> Option<&EquityDistribution> {
    match findings? {
        Findings::Distribution(graph) => Some(graph),
        _ => None,
    }
}

fn pinned_curves(pinned: &EquityDistribution) -> impl Iterator<Item = Series> {
    let lines = now_plot(pinned).series.into_iter().zip(&pinned.players);
    lines.map(|(line, player)| Series {
        stroke: Stroke::Dotted,
        ink: Ink::Faint(player.player - 1),
        ..line
    })
}

/// The bands, and then the share of each range that reaches the equity at the cursor.
fn sheet_with_reading(
    graph: &EquityDistribution,
    pinned: Option<&EquityDistribution>,
    equity_percent: usize,
) -> Sheet {
    let mut sheet = band_sheet(graph);
    sheet
        .columns
        .push(Column::right(format!("{equity_percent}% or more")));
    for (seat, (row, player)) in sheet.rows.iter_mut().zip(&graph.players).enumerate() {
        let share = player.at_least[equity_percent];
        let mut cell = percent(share, player.share_error);
        if let Some(before) = pinned.and_then(|pinned| pinned.players.get(seat)) {
            let before = Estimate::new(before.at_least[equity_percent], before.share_error);
            let change = Estimate::new(share, player.share_error).change_since(before);
            cell += &format!(" {:>4}", change.content);
        }
        row.push(cell);
    }
    sheet
}

#[cfg(test)]
mod tests {
    use crate::tui::form::Entry;
    use crate::tui::tests::Rig;

    #[test]
    fn on_the_river_each_hand_is_in_the_band_of_its_showdowns() {
        // The 3 sets always win, and the 6 pairs of threes never do. So the aces win two in three.
        let mut rig = Rig::with(&["KK,33", "AA"], &[(Entry::BOARD, "Ks9d7c4h2s")]);
        let screen = rig.press("Esc W").screen();
        let row_of = |player: &str| -> Vec<&str> {
            let row = screen
                .lines()
                .rfind(|line| line.starts_with(player))
                .unwrap();
            row.split_whitespace()
                .filter(|cell| cell.ends_with('%'))
                .collect()
        };
        assert_eq!(
            row_of("│ 1 "),
            ["33.33%", "0.00%", "0.00%", "0.00%", "66.67%", "33.33%"]
        );
        assert_eq!(
            row_of("│ 2 "),
            ["0.00%", "0.00%", "100.00%", "0.00%", "0.00%", "100.00%"]
        );
    }
}
