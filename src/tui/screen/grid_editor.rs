//! The grid editor: the range's grid, and beside it the brush and the combos at the cursor.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::cards::CardSet;
use crate::range::GridCell;
use crate::report::count;
use crate::tui::editing::GridEditor;
use crate::tui::theme::{Holds, Look, Pointer};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, indented, left};
use crate::tui::widgets::cards::card_spans;
use crate::tui::widgets::frame::{PaneFrame, inlay, spaced, title};
use crate::tui::widgets::grid::{GridWidget, RangeCells};
use crate::tui::widgets::tile::{legend, swatch};
use crate::tui::workspace::Workspace;

/// Room for `AsKs 12.5% `, all of which the cursor marks.
const COMBO_WIDTH: u16 = 12;

/// The brush, a blank row and the name of the cell.
const ROWS_ABOVE_COMBOS: u16 = 3;

/// Two columns of six combos, or four columns of three.
const PANEL: Size = Size::new(2 * COMBO_WIDTH, ROWS_ABOVE_COMBOS + 3);

pub fn draw(painter: &mut Painter, area: Rect, has_focus: bool, workspace: &Workspace) {
    let Some(editor) = workspace.editor().grid() else {
        return;
    };
    let look = painter.look();
    let frame = PaneFrame::draw(painter, area, has_focus);
    let heading = workspace.spot().with_names(&format!(
        "Grid of player {}",
        workspace.context().seat() + 1
    ));
    inlay(painter, frame.top(), title(look, &heading, has_focus));
    inlay(painter, frame.bottom(), spaced(meanings(look)));

    let cells = RangeCells::new(editor.hands(), workspace.runs().readings().seen_cards());
    let (grid, panel) =
        GridWidget::with_panel(frame.inside(), workspace.spot().game().deck(), PANEL);
    let block = editor.block();
    let tile_of = |cell: GridCell| {
        let mut tile = cells.tile(look, grid, cell);
        if block.contains(&cell) {
            tile.fill = look.selected_fill(cells.holds(cell));
        }
        tile
    };

    let pointer = if has_focus {
        Pointer::Active
    } else {
        Pointer::Idle
    };
    grid.cursor(editor.cell(), pointer).draw(painter, tile_of);
    draw_panel(painter, panel, editor, pointer);
}

fn meanings(look: Look) -> Line<'static> {
    legend(&[
        (look.range_fill(Holds::Whole), "in the range"),
        (look.range_fill(Holds::Part(0.5)), "in part"),
        (look.selected_fill(Holds::Whole), "selected"),
        (look.blocked_flag(), "some are blocked"),
    ])
}

fn draw_panel(painter: &mut Painter, area: Rect, editor: &GridEditor, pointer: Pointer) {
    let brush = editor.brush();
    let holds = if brush < 1.0 {
        Holds::Part(brush)
    } else {
        Holds::Whole
    };
    let sample = swatch(painter.look().range_fill(holds));
    painter.line(
        area,
        0,
        vec![
            "Brush ".dim(),
            sample,
            format!(" {}", percent_of(brush)).bold(),
        ],
    );

    let cell = editor.cell();
    let combos = cell.combos();
    let held = combos
        .iter()
        .filter_map(|&combo| editor.weight(combo))
        .count();
    let heading = match editor.block().len() {
        0 | 1 => format!("{cell}: {held} of {}", combos.len()),
        cells => format!("Block of {cells} cells"),
    };
    painter.line(area, ROWS_ABOVE_COMBOS - 1, heading.bold());

    let list = below(area, ROWS_ABOVE_COMBOS);
    let columns = usize::from(list.width / COMBO_WIDTH).max(1);
    let rows = if combos.len() <= usize::from(list.height) {
        combos.len()
    } else {
        combos.len().div_ceil(columns)
    };
    for (index, combo) in combos.into_iter().enumerate() {
        let mut line = combo_line(combo, editor.weight(combo));
        if editor.combo() == Some(index) {
            line = line.style(pointer.style());
        }
        let column = indented(list, (index / rows) as u16 * COMBO_WIDTH);
        painter.line(left(column, COMBO_WIDTH - 1), (index % rows) as u16, line);
    }
}

fn percent_of(weight: f64) -> String {
    format!("{}%", count(100.0 * weight))
}

fn combo_line(combo: CardSet, weight: Option<f64>) -> Line<'static> {
    let weight = weight.map_or("-".to_owned(), percent_of);
    let mut spans = card_spans(&combo.to_string());
    spans.push(format!(" {weight:>5} ").into());
    Line::from(spans)
}
