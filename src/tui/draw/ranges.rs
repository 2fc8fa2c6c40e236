//! The Count and Rank tabs.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::grid::grid_width;
use super::paint::{Painter, below, beside, seat_style, top};
use crate::analysis::{Counts, Ranks};
use crate::report::{count, count_sheet, percent, rank_sheet};
use crate::text::grouped;

const MEANINGS: [&str; 3] = [
    "Base: in a full deck",
    "Dead: w/o seen cards",
    "Best: fit the others",
];

impl Painter<'_> {
    pub fn count(&mut self, area: Rect, counts: &Counts) {
        let (app, seat) = (self.app, self.app.seat());
        let hands = app
            .reading(app.selected)
            .and_then(|reading| reading.as_ref().ok())
            .map(|reading| &reading.hands);
        let Some(hands) = hands.filter(|hands| hands.layout().cards() == 2) else {
            let rest = below(
                area,
                self.sheet(area, &count_sheet(counts), Some(seat)).0 + 1,
            );
            return self.line(rest, 0, MEANINGS.join(".  ").dim());
        };
        let (grid, side) = beside(area, grid_width(4));
        self.range_grid(
            grid,
            hands
                .without(
                    app.readings
                        .as_ref()
                        .map(|readings| readings.0.seen())
                        .unwrap_or_default(),
                )
                .list(),
            None,
        );
        if side.width >= 70 {
            let rest = below(
                side,
                self.sheet(side, &count_sheet(counts), Some(seat)).0 + 1,
            );
            return self.paragraph(rest, MEANINGS.map(|meaning| meaning.dim().into()).to_vec());
        }
        // Beside the grid there is room for the selected player and those after it.
        let mut lines: Vec<Line> = Vec::new();
        for (seat, row) in counts.rows.iter().enumerate().cycle().skip(seat).take(
            counts
                .rows
                .len()
                .min(usize::from(area.height.saturating_sub(2)) / 4),
        ) {
            let weight = if row.weight == row.base as f64 {
                String::new()
            } else {
                format!(", weight {}", count(row.weight))
            };
            lines.push(
                Span::styled(
                    format!("Player {}{weight}", seat + 1),
                    seat_style(seat).bold(),
                )
                .into(),
            );
            for (name, hands, total) in [
                ("Base", Some(row.base), row.base_total),
                ("Dead", Some(row.dead), row.dead_total),
                ("Best", row.best, row.dead_total),
            ] {
                let figures = hands.map_or("...".to_owned(), |hands| {
                    format!(
                        "{:>6} {:>8}",
                        grouped(hands),
                        percent(hands as f64 / total.max(1) as f64, 0.0)
                    )
                });
                lines.push(format!(" {name} {figures}").into());
            }
        }
        let legend = MEANINGS[1..]
            .iter()
            .chain(&["75%: part of a cell"])
            .map(|meaning| meaning.dim().into());
        self.paragraph(side, lines.into_iter().chain(legend).collect());
    }

    pub fn rank(&mut self, area: Rect, ranks: &Ranks) {
        let seat = self.app.seat().min(ranks.rows.len() - 1);
        let rest = below(
            area,
            self.sheet(top(area, area.height / 2), &rank_sheet(ranks), Some(seat))
                .0
                + 1,
        );
        let (per_bin, rows) = (
            if rest.width >= 106 { 1 } else { 2 },
            rest.height.saturating_sub(2),
        );
        let mean = |shares: &[f64]| shares.iter().sum::<f64>() / shares.len() as f64;
        let bins: Vec<f64> = ranks.rows[seat]
            .histogram
            .chunks(per_bin)
            .map(mean)
            .collect();
        let (tallest, width) = (
            bins.iter().copied().fold(0.0, f64::max),
            ((usize::from(rest.width) - 6) / bins.len()).max(1),
        );
        self.line(
            rest,
            0,
            format!(
                "Share of player {}'s hands at each rank; 1 = best, 100 = worst",
                seat + 1
            )
            .dim(),
        );
        for row in 0..rows {
            let cell = |share: &f64| {
                let eighths = ((share / tallest * f64::from(rows) * 8.0).ceil()
                    - f64::from(8 * (rows - 1 - row)))
                .clamp(0.0, 8.0) as usize;
                let glyphs = if self.look.unicode {
                    " ▁▂▃▄▅▆▇█"
                } else {
                    " ___#####"
                };
                glyphs
                    .chars()
                    .nth(eighths)
                    .unwrap_or(' ')
                    .to_string()
                    .repeat(width)
            };
            let label = if row == 0 {
                format!("{:.*}%", usize::from(tallest < 0.0995), 100.0 * tallest)
            } else {
                String::new()
            };
            let line = vec![
                format!("{label:>4} │").dim(),
                Span::styled(bins.iter().map(cell).collect::<String>(), seat_style(seat)),
            ];
            self.line(rest, 1 + row, line);
        }
        let step = 10 / per_bin * width;
        let ticks: String = (1..=10)
            .map(|ten| format!("{:>1$}", 10 * ten, step - usize::from(ten == 1)))
            .collect();
        self.line(rest, 1 + rows, format!("      1{ticks}").dim());
    }
}
