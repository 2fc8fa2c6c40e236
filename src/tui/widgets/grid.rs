//! The 13x13 grid of starting hands, for a range or for any figure by cell.

use std::ops::{Index, IndexMut};

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::area::{first_in_view, rows_under_heading, side_by_side};
use super::painter::Painter;
use super::styles::Pointer;
use crate::cards::{CardSet, Rank};
use crate::range::GridCell;

/// The rows that a whole grid takes, with its heading.
pub const GRID_ROWS: u16 = 1 + Rank::COUNT as u16;

/// A share of a cell that counts as all of it, since weights do not add up exactly.
const WHOLE_CELL: f64 = 0.999_999;

/// A value for each cell of the grid.
pub struct PerCell<T>([[T; Rank::COUNT]; Rank::COUNT]);

impl<T: Default> Default for PerCell<T> {
    fn default() -> Self {
        Self(Default::default())
    }
}

impl<T> Index<GridCell> for PerCell<T> {
    type Output = T;

    fn index(&self, cell: GridCell) -> &T {
        &self.0[cell.row][cell.column]
    }
}

impl<T> IndexMut<GridCell> for PerCell<T> {
    fn index_mut(&mut self, cell: GridCell) -> &mut T {
        &mut self.0[cell.row][cell.column]
    }
}

/// The rank of a row or a column. Aces come first.
pub fn rank_at(index: usize) -> Rank {
    Rank::at(Rank::ACE.index() - index)
}

/// A grid with the ranks along its edges.
#[derive(Clone, Copy)]
pub struct GridWidget {
    /// The columns that a cell takes, with the blank before it.
    cell_width: u16,
    /// The marked cell, which is kept in view.
    cursor: Option<(GridCell, Pointer)>,
}

impl GridWidget {
    /// Each cell has room for a name such as `AKs`.
    pub const NAMES: Self = Self::with_cells_of(4);

    pub const fn with_cells_of(cell_width: u16) -> Self {
        Self {
            cell_width,
            cursor: None,
        }
    }

    pub fn cursor(self, cell: GridCell, pointer: Pointer) -> Self {
        Self {
            cursor: Some((cell, pointer)),
            ..self
        }
    }

    pub const fn width(self) -> u16 {
        1 + Rank::COUNT as u16 * self.cell_width
    }

    /// The grid's own place, and what is left beside it.
    pub fn split(self, area: Rect) -> [Rect; 2] {
        side_by_side(area, self.width())
    }

    pub fn draw(
        self,
        painter: &mut Painter,
        area: Rect,
        content: impl Fn(GridCell) -> Span<'static>,
    ) {
        let width = usize::from(self.cell_width);
        let heading: String = (0..Rank::COUNT)
            .map(|column| format!("{:>width$}", rank_at(column).to_string()))
            .collect();
        painter.line(area, 0, format!(" {heading}").dim());

        let cursor_row = self.cursor.map_or(0, |(cell, _)| cell.row);
        let first = first_in_view(cursor_row, Rank::COUNT, rows_under_heading(area));
        for (row, y) in (first..Rank::COUNT).zip(1..) {
            let mut spans = vec![rank_at(row).to_string().dim()];
            for column in 0..Rank::COUNT {
                let cell = GridCell { row, column };
                spans.push(" ".into());
                spans.push(self.padded(cell, content(cell)));
            }
            painter.line(area, y, spans);
        }
    }

    /// A cell's content at its full width, and marked if the cursor is on it.
    fn padded(self, cell: GridCell, content: Span) -> Span<'static> {
        let style = match self.cursor {
            Some((at, pointer)) if at == cell => content.style.not_dim().patch(pointer.style()),
            _ => content.style,
        };
        let width = usize::from(self.cell_width) - 1;
        Span::styled(format!("{:>width$}", content.content), style)
    }

    /// Draws whole cells by name, partial ones by their percent, and absent ones as dots.
    pub fn draw_range(
        self,
        painter: &mut Painter,
        area: Rect,
        hands: impl IntoIterator<Item = (CardSet, f64)>,
    ) {
        let mut weights = PerCell::<f64>::default();
        for (hand, weight) in hands {
            weights[GridCell::of(hand)] += weight;
        }
        self.draw(painter, area, |cell| {
            match weights[cell] / cell.size() as f64 {
                0.0 => "· ".dim(),
                // A part of a cell must round neither to none of it nor to all.
                share @ ..WHOLE_CELL => {
                    format!("{:.0}%", (100.0 * share).clamp(1.0, 99.0)).yellow()
                }
                _ => format!("{cell:<3}").green().bold(),
            }
        });
    }
}

/// Says which half of the grid is suited, level with its last row.
pub fn draw_suited_note(painter: &mut Painter, beside_grid: Rect) {
    painter.line(beside_grid, GRID_ROWS - 1, "Suited: upper right".dim());
}
