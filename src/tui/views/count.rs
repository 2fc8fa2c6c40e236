//! The Count tab: how many hands each range holds, and in hold'em the selected range's grid.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::cursor::handle_without_cursor;
use super::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::analysis::{Command, CountRow, Counts, Findings, Request};
use crate::error::Result;
use crate::report::{count, count_sheet, percent};
use crate::text::grouped;
use crate::tui::action::AppAction;
use crate::tui::form::FieldSet;
use crate::tui::widgets::Painter;
use crate::tui::widgets::grid::{GRID_ROWS, GridWidget};
use crate::tui::widgets::styles::seat_style;
use crate::tui::widgets::table::TableWidget;

const INFO: ViewInfo = ViewInfo {
    rows: GRID_ROWS,
    ..ViewInfo::new("Count", Command::Count, FieldSet::Spot)
};

const BASE_MEANING: &str = "Base: in a full deck";
const DEAD_MEANING: &str = "Dead: w/o seen cards";
const BEST_MEANING: &str = "Best: fit the others";
const MEANINGS: [&str; 3] = [BASE_MEANING, DEAD_MEANING, BEST_MEANING];

/// The columns beside the grid that the whole table needs.
const TABLE_COLUMNS: u16 = 70;

/// In the narrow list, the rows of each player, and those of the legend that always show.
const PLAYER_ROWS: u16 = 4;
const LEGEND_ROWS: u16 = 2;

pub struct CountView;

impl View for CountView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        context.form.spot_request(INFO.command)
    }

    fn handle(&mut self, input: ViewInput, _context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(handle_without_cursor(input))
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(Findings::Count(counts)) = context.findings() else {
            return;
        };
        let range = context.readings.range(context.selected_row);
        let Some(range) = range.filter(|_| context.form.game().has_grid()) else {
            let under = draw_table(painter, area, counts, context);
            painter.line(under, 0, MEANINGS.join(".  ").dim());
            return;
        };

        let [place, beside] = GridWidget::NAMES.split(area);
        let live_hands = range.hands.without(context.readings.seen_cards());
        GridWidget::NAMES.draw_range(painter, place, live_hands.list());

        if beside.width >= TABLE_COLUMNS {
            let under = draw_table(painter, beside, counts, context);
            painter.paragraph(under, MEANINGS.map(|meaning| meaning.dim().into()));
        } else {
            draw_narrow_list(painter, beside, counts, context.seat());
        }
    }
}

/// Returns the room that is left under the table.
fn draw_table(painter: &mut Painter, area: Rect, counts: &Counts, context: &ViewContext) -> Rect {
    TableWidget::new(&count_sheet(counts))
        .cursor(context.seat(), context.pointer)
        .draw_above(painter, area, area.height)
}

/// Lists the selected player, and as many after it as there is room for.
fn draw_narrow_list(painter: &mut Painter, area: Rect, counts: &Counts, selected_seat: usize) {
    let players = counts.rows.len();
    let room = usize::from(area.height.saturating_sub(LEGEND_ROWS) / PLAYER_ROWS);

    let mut lines = Vec::new();
    for offset in 0..players.min(room) {
        let seat = (selected_seat + offset) % players;
        lines.extend(player_lines(seat, &counts.rows[seat]));
    }
    for meaning in [DEAD_MEANING, BEST_MEANING, "75%: part of a cell"] {
        lines.push(meaning.dim().into());
    }
    painter.paragraph(area, lines);
}

fn player_lines(seat: usize, row: &CountRow) -> [Line<'static>; PLAYER_ROWS as usize] {
    let mut heading = format!("Player {}", seat + 1);
    if let Some(share) = row.weighted_share() {
        heading += &format!(": {} ({})", count(row.weight), percent(share, 0.0));
    }
    // A share by count would overstate a weighted range, whose true share is in the heading.
    let figures = |hands: u64, total: u64| match row.weighted_share() {
        Some(_) => format!("{:>6}", grouped(hands)),
        None => with_share(hands, total),
    };
    let best = match row.best {
        Some(best) => figures(best, row.dead_total),
        None => "...".to_owned(),
    };
    [
        Span::styled(heading, seat_style(seat).bold()).into(),
        format!(" Base {}", figures(row.base, row.base_total)).into(),
        format!(" Dead {}", figures(row.dead, row.dead_total)).into(),
        format!(" Best {best}").into(),
    ]
}

/// A number of hands, and their share of the total.
fn with_share(hands: u64, total: u64) -> String {
    let share = hands as f64 / total.max(1) as f64;
    format!("{:>6} {:>8}", grouped(hands), percent(share, 0.0))
}

#[cfg(test)]
mod tests {
    use crate::tui::tab::ViewId;
    use crate::tui::tests::recorded_screen;

    #[test]
    fn draws_as_recorded() {
        insta::assert_snapshot!(recorded_screen(ViewId::Count));
    }
}
