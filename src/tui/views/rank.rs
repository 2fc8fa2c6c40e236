//! The Rank tab: where each range lies in the game's ordering, and the selected one's histogram.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::cursor::handle_without_cursor;
use super::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::analysis::{Command, Findings, Request};
use crate::error::Result;
use crate::report::rank_sheet;
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, FieldSet};
use crate::tui::keys::Shortcut;
use crate::tui::widgets::area::{below, with_footer};
use crate::tui::widgets::chart::EIGHTHS;
use crate::tui::widgets::styles::seat_style;
use crate::tui::widgets::table::TableWidget;
use crate::tui::widgets::{Look, Painter};

const SWITCH_TABLE: Shortcut = Shortcut::new(
    "rank-table",
    &["m"],
    "Rank: full-ring or six-handed ordering",
)
.hinted("10/6 seats");

const INFO: ViewInfo = ViewInfo {
    shortcuts: &[SWITCH_TABLE],
    ..ViewInfo::new("Rank", Command::Rank, FieldSet::Spot)
};

/// Ranks run from 1 to this, and every tenth has a label.
const RANKS: usize = 100;
const RANKS_PER_LABEL: usize = 10;

/// The columns left of the bars, as in ` 12% │`.
const AXIS_WIDTH: usize = 6;

/// A share below this rounds to under 10.0%, so its label has room for a decimal.
const ONE_DIGIT_SHARE: f64 = 0.0995;

/// A cell of a bar, by the eighths of it that are filled.
const UNICODE_CELLS: [&str; EIGHTHS + 1] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const ASCII_CELLS: [&str; EIGHTHS + 1] = [" ", "_", "_", "_", "#", "#", "#", "#", "#"];

pub struct RankView;

impl View for RankView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        context.form.spot_request(INFO.command)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(match input {
            ViewInput::Shortcut(SWITCH_TABLE) => {
                vec![AppAction::step_choice(context.form, Entry::Table, 1)]
            }
            _ => handle_without_cursor(input),
        })
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(Findings::Rank(ranks)) = context.findings() else {
            return;
        };
        // A player who was just added is not in the report yet.
        let seat = context.seat().min(ranks.rows.len() - 1);
        let under = TableWidget::new(&rank_sheet(ranks))
            .cursor(seat, context.pointer)
            .draw_above(painter, area, area.height / 2);

        let title = format!(
            "Share of player {}'s hands at each rank; 1 = best, 100 = worst",
            seat + 1
        );
        painter.line(under, 0, title.dim());
        let histogram = RankHistogram::fit(&ranks.rows[seat].histogram, under.width);
        histogram.draw(painter, below(under, 1), seat);
    }
}

struct RankHistogram {
    /// For each bar, the mean share of the hands at each of its ranks.
    shares: Vec<f64>,
    tallest: f64,
    ranks_per_bar: usize,
    bar_width: usize,
}

impl RankHistogram {
    /// Gives each rank a bar where there is room, and otherwise each two.
    fn fit(share_by_rank: &[f64], width: u16) -> Self {
        let room = usize::from(width) - AXIS_WIDTH;
        let ranks_per_bar = if room >= RANKS { 1 } else { 2 };
        let shares: Vec<f64> = share_by_rank
            .chunks(ranks_per_bar)
            .map(|shares| shares.iter().sum::<f64>() / shares.len() as f64)
            .collect();
        Self {
            tallest: shares.iter().copied().fold(0.0, f64::max),
            ranks_per_bar,
            bar_width: (room / shares.len()).max(1),
            shares,
        }
    }

    fn draw(&self, painter: &mut Painter, area: Rect, seat: usize) {
        let [bars, labels] = with_footer(area, 1);
        for row in 0..bars.height {
            let label = if row == 0 {
                self.tallest_label()
            } else {
                String::new()
            };
            let cells = self.cells(painter.look(), row, bars.height);
            let axis = format!("{label:>4} │").dim();
            painter.line(bars, row, vec![axis, Span::styled(cells, seat_style(seat))]);
        }
        painter.line(labels, 0, self.rank_labels().dim());
    }

    fn tallest_label(&self) -> String {
        let decimals = usize::from(self.tallest < ONE_DIGIT_SHARE);
        format!("{:.decimals$}%", 100.0 * self.tallest)
    }

    /// One of the rows of the bars, counted from the top. The tallest bar fills them all.
    fn cells(&self, look: Look, row: u16, rows: u16) -> String {
        let glyphs = if look.unicode {
            UNICODE_CELLS
        } else {
            ASCII_CELLS
        };
        let cell = EIGHTHS as f64;
        let eighths_below = f64::from(rows - 1 - row) * cell;

        let mut cells = String::new();
        for share in &self.shares {
            // Rounding up keeps a rank with few hands in sight.
            let eighths = (share / self.tallest * f64::from(rows) * cell).ceil();
            let filled = (eighths - eighths_below).clamp(0.0, cell) as usize;
            cells += &glyphs[filled].repeat(self.bar_width);
        }
        cells
    }

    /// A 1 under the first bar, and each tenth rank so that it ends under its own.
    fn rank_labels(&self) -> String {
        let mut labels = format!("{:AXIS_WIDTH$}1", "");
        for rank in (RANKS_PER_LABEL..=RANKS).step_by(RANKS_PER_LABEL) {
            let end = AXIS_WIDTH + rank / self.ranks_per_bar * self.bar_width;
            let width = end - labels.len();
            labels += &format!("{rank:>width$}");
        }
        labels
    }
}

#[cfg(test)]
mod tests {
    use crate::tui::tab::ViewId;
    use crate::tui::tests::recorded_screen;

    #[test]
    fn draws_as_recorded() {
        insta::assert_snapshot!(recorded_screen(ViewId::Rank));
    }
}
