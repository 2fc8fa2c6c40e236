//! The grid editor: the range's grid, and beside it the combos of the cell at the cursor.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::cards::CardSet;
use crate::report::count;
use crate::tui::editing::GridEditor;
use crate::tui::widgets::area::{below, left};
use crate::tui::widgets::grid::{GridWidget, draw_suited_note};
use crate::tui::widgets::styles::card_spans;
use crate::tui::widgets::{Painter, Pointer};

/// Room for `AsKs 12.5% `, all of which the cursor marks.
const COMBO_WIDTH: u16 = 11;

pub fn draw(painter: &mut Painter, area: Rect, editor: &GridEditor, pointer: Pointer) {
    let cell = editor.cell();
    let grid = GridWidget::NAMES.cursor(cell, pointer);
    let [place, beside] = grid.split(area);
    grid.draw_range(painter, place, editor.hands());

    let combos = cell.combos();
    let held = combos
        .iter()
        .filter_map(|&combo| editor.weight(combo))
        .count();
    painter.line(
        beside,
        0,
        format!("{cell}: {held} of {}", combos.len()).bold(),
    );

    let list = left(below(beside, 1), COMBO_WIDTH);
    for (index, combo) in combos.into_iter().enumerate() {
        let mut line = combo_line(combo, editor.weight(combo));
        if editor.combo() == Some(index) {
            line = line.style(pointer.style());
        }
        painter.line(list, index as u16, line);
    }
    draw_suited_note(painter, beside);
}

fn combo_line(combo: CardSet, weight: Option<f64>) -> Line<'static> {
    let weight = match weight {
        Some(weight) => format!("{}%", count(100.0 * weight)),
        None => "-".to_owned(),
    };
    let mut spans = card_spans(&combo.to_string());
    spans.push(format!(" {weight:>5} ").into());
    Line::from(spans)
}
