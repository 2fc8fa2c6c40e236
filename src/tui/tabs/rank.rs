//! The Rank tab: where each range lies in the game's ordering.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::symbols::bar;
use ratatui::text::Line;
use ratatui::widgets::Sparkline;

use super::cursor::handle_without_cursor;
use super::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::error::Result;
use crate::questions::rank::RankRow;
use crate::report::{Column, Sheet, rank_sheet};
use crate::request::{Command, Findings, Request};
use crate::tui::action::AppAction;
use crate::tui::form::Entry;
use crate::tui::form::FieldLayout;
use crate::tui::keys::Shortcut;
use crate::tui::theme::{Look, seat_style};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{indented, left, with_footer};
use crate::tui::widgets::figures::EIGHTHS;

const ABOUT: &str = "Where a range's hands stand among all starting hands. A hand of rank 15 is one \
    of the best 15%, so 1 is best and 100 is worst. Each bar is the share of the range at a rank.";

const SWITCH_TABLE: Shortcut = Shortcut::new(
    "rank-table",
    &["m"],
    "Rank: order the hands for a full table, or for six seats",
)
.hinted("full or 6-seat table");

const INFO: ViewInfo = ViewInfo {
    heading_for_player: Some("Ranks of"),
    // Wide enough for a bar at every rank.
    pane_per_player: Some(Size::new(112, 10)),
    shortcuts: &[SWITCH_TABLE],
    ..ViewInfo::new("Rank", ABOUT, Command::Rank, FieldLayout::SPOT)
};

/// Ranks run from 1 to this, and every tenth has a label.
const RANKS: u16 = 100;
const RANKS_PER_LABEL: u16 = 10;

/// The columns left of the bars, as in `12.5% ┤`.
const AXIS_WIDTH: u16 = 7;
/// The x axis and its labels.
const AXIS_ROWS: u16 = 2;

const ASCII_BARS: bar::Set = bar::Set {
    half: "#",
    five_eighths: "#",
    three_quarters: "#",
    seven_eighths: "#",
    full: "#",
    one_eighth: "_",
    one_quarter: "_",
    three_eighths: "_",
    empty: " ",
};

pub struct RankView;

impl View for RankView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        context.spot.request(INFO.command)
    }

    fn handle(&mut self, input: ViewInput, _context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(match input {
            ViewInput::Shortcut(SWITCH_TABLE) => {
                vec![AppAction::StepChoice(Entry::TABLE, 1)]
            }
            _ => handle_without_cursor(input),
        })
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        // A player who was just added is not in the report yet.
        if let Some(row) = rows(context.findings()).get(context.seat()) {
            RankHistogram::fit(&row.histogram, area).draw(painter, context.seat());
        }
    }

    fn legend(&self, _look: Look, _area: Rect, _context: &ViewContext) -> Line<'static> {
        Line::from("ranks before the flop, whatever the board; 1 = best, 100 = worst".dim())
    }

    fn figures_by_seat(&self, context: &ViewContext) -> Option<Sheet> {
        let Findings::Rank(ranks) = context.findings()? else {
            return None;
        };
        let mut sheet = rank_sheet(ranks).without_column("").without_column("Range");

        let pinned = rows(context.pinned);
        if !pinned.is_empty() {
            let after_average = 2;
            sheet.columns.insert(after_average, Column::right("Change"));
            for (seat, cells) in sheet.rows.iter_mut().enumerate() {
                let change =
                    |before: &RankRow| format!("{:+.2}", ranks.rows[seat].average - before.average);
                cells.insert(
                    after_average,
                    pinned.get(seat).map(change).unwrap_or_default(),
                );
            }
        }
        Some(sheet)
    }
}

fn rows(findings: Option<&Findings>) -> &[RankRow] {
    match findings {
        Some(Findings::Rank(ranks)) => &ranks.rows,
        _ => &[],
    }
}

struct RankHistogram {
    area: Rect,
    /// For each column, the mean share of the hands at each of its ranks.
    shares: Vec<f64>,
    tallest: f64,
}

impl RankHistogram {
    /// Spreads the ranks over all the columns, so that a rank has several or a column has several.
    fn fit(share_by_rank: &[f64], area: Rect) -> Self {
        let columns = usize::from(area.width.saturating_sub(AXIS_WIDTH + 1));
        let mean_in = |column: usize| {
            let first = column * share_by_rank.len() / columns;
            let end = ((column + 1) * share_by_rank.len() / columns).max(first + 1);
            share_by_rank[first..end].iter().sum::<f64>() / (end - first) as f64
        };
        let shares: Vec<f64> = (0..columns).map(mean_in).collect();
        Self {
            area,
            tallest: shares.iter().copied().fold(f64::MIN_POSITIVE, f64::max),
            shares,
        }
    }

    fn columns(&self) -> u16 {
        self.shares.len() as u16
    }

    fn middle_column(&self, rank: u16) -> u16 {
        let share = (f64::from(rank) - 0.5) / f64::from(RANKS);
        (share * f64::from(self.columns())) as u16
    }

    fn draw(&self, painter: &mut Painter, seat: usize) {
        let [body, footer] = with_footer(self.area, AXIS_ROWS);
        for row in 0..body.height {
            let label = match row {
                0 => format!("{:.1}% ┤", 100.0 * self.tallest).replace("100.0", "100"),
                _ => "│".to_owned(),
            };
            painter.right_aligned(left(body, AXIS_WIDTH), row, label.dim());
        }
        self.draw_rank_axis(painter, footer);

        // Rounding up keeps a rank with few hands in sight.
        let full = u64::from(body.height) * EIGHTHS as u64;
        let eighths = |share: &f64| (share / self.tallest * full as f64).ceil() as u64;
        let bars = Sparkline::default()
            .data(self.shares.iter().map(eighths))
            .max(full)
            .bar_set(if painter.look().unicode {
                bar::NINE_LEVELS
            } else {
                ASCII_BARS
            })
            .style(seat_style(seat));
        painter.widget(left(indented(body, AXIS_WIDTH), self.columns()), bars);
    }

    fn draw_rank_axis(&self, painter: &mut Painter, area: Rect) {
        let line = format!("└{}", "─".repeat(self.shares.len()));
        painter.line(indented(area, AXIS_WIDTH - 1), 0, line.dim());

        let tens = (RANKS_PER_LABEL..=RANKS).step_by(RANKS_PER_LABEL.into());
        for rank in std::iter::once(1).chain(tens) {
            let column = AXIS_WIDTH + self.middle_column(rank);
            painter.glyph(Position::new(area.x + column, area.y), '┬', Style::new());

            let label = rank.to_string();
            let start = column - (label.len() as u16 - 1) / 2;
            painter.line(indented(area, start), 1, label.dim());
        }
    }
}
