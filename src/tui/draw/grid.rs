//! The 13x13 grid: for any figure by cell, for a range, and for editing one.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::paint::{Painter, below, beside, cards, scroll};
use crate::cards::{CardSet, Rank};
use crate::range::GridCell;
use crate::report::count;
use crate::tui::grid_editor::GridEditor;

/// The width of a grid whose cells take this many columns.
pub fn grid_width(cell: u16) -> u16 {
    1 + 13 * cell
}

impl Painter<'_> {
    /// A grid with the ranks along its edges, and `width` columns for each cell.
    pub fn grid(
        &mut self,
        area: Rect,
        width: usize,
        cursor: Option<GridCell>,
        cell: impl Fn(GridCell) -> Span<'static>,
    ) {
        let head: String = Rank::all()
            .rev()
            .map(|rank| format!("{:>width$}", rank.to_string()))
            .collect();
        self.line(area, 0, format!(" {head}").dim());
        let first = scroll(
            cursor.map_or(0, |cursor| cursor.row),
            13,
            usize::from(area.height.saturating_sub(1)),
        );
        for (row, y) in (first..13).zip(1..) {
            let mut spans = vec![Rank::at(12 - row).to_string().dim()];
            for at in (0..13).map(|column| GridCell { row, column }) {
                let Span { content, style } = cell(at);
                let style = if cursor == Some(at) {
                    style.not_dim().patch(self.pointer())
                } else {
                    style
                };
                spans.extend([
                    " ".into(),
                    Span::styled(format!("{content:>0$}", width - 1), style),
                ]);
            }
            self.line(area, y, spans);
        }
    }

    /// Whole cells by name, partial ones by their percent, and absent ones as dots.
    pub fn range_grid(
        &mut self,
        area: Rect,
        hands: impl IntoIterator<Item = (CardSet, f64)>,
        cursor: Option<GridCell>,
    ) {
        let mut weights = [0.0; 169];
        hands
            .into_iter()
            .for_each(|(hand, weight)| weights[GridCell::of(hand).index()] += weight);
        self.grid(area, 4, cursor, |cell| {
            match weights[cell.index()] / cell.size() as f64 {
                0.0 => "· ".dim(),
                share @ ..0.999_999 => format!("{:.0}%", (100.0 * share).clamp(1.0, 99.0)).yellow(),
                _ => Span::styled(format!("{cell:<3}"), Style::new().green().bold()),
            }
        });
    }

    pub fn editor(&mut self, area: Rect, editor: &GridEditor) {
        let (grid, side) = beside(area, grid_width(4));
        let weights = editor.weights.clone().unwrap_or_default();
        self.range_grid(
            grid,
            weights.iter().map(|(&hand, &weight)| (hand, weight)),
            Some(editor.cell),
        );
        let held = editor
            .cell
            .combos()
            .iter()
            .filter(|hand| weights.contains_key(hand))
            .count();
        self.line(
            side,
            0,
            format!("{}: {held} of {}", editor.cell, editor.cell.size()).bold(),
        );
        for ((index, hand), y) in editor.cell.combos().into_iter().enumerate().zip(0..) {
            let weight = weights.get(&hand).map_or("-".to_owned(), |weight| {
                format!("{}%", count(100.0 * weight))
            });
            let line = Line::from(
                [
                    cards(&hand.to_string()),
                    vec![format!(" {weight:>5} ").into()],
                ]
                .concat(),
            );
            let style = if editor.combo == Some(index) {
                self.pointer()
            } else {
                Style::new()
            };
            self.line(beside(below(side, 1), 11).0, y, line.style(style));
        }
        self.line(side, 13, "Suited: upper right".dim());
    }
}
