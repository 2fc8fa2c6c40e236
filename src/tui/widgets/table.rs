//! A report's sheet as a table that scrolls.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::area::{below, first_in_view, left, row_at, rows_under_heading};
use super::cards::card_spans;
use super::painter::Painter;
use crate::report::{Align, Block, Sheet};
use crate::tui::theme::{Look, Pointer, UNCOLOURED};

/// Blanks between columns where there is room, and where there is not.
const WIDE_GAP: usize = 2;
const NARROW_GAP: usize = 1;

/// The largest width that is reported. It is as wide as any screen, and leaves room to add to it.
const WIDEST: usize = 1000;

pub struct TableWidget<'a> {
    sheet: &'a Sheet,
    /// The marked row, which is kept in view.
    cursor: Option<(usize, Pointer)>,
}

impl<'a> TableWidget<'a> {
    pub fn new(sheet: &'a Sheet) -> Self {
        Self {
            sheet,
            cursor: None,
        }
    }

    pub fn cursor(self, row: usize, pointer: Pointer) -> Self {
        Self {
            cursor: Some((row, pointer)),
            ..self
        }
    }

    /// Whether every row fits across the area, if need be with narrow gaps.
    pub fn fits(&self, look: Look, area: Rect) -> bool {
        let widths = self.column_widths(look, &self.sheet.rows);
        width_with_gaps(&widths, NARROW_GAP) <= usize::from(area.width) + NARROW_GAP
    }

    /// Draws the headings and as many rows as fit. The size includes a gap after the last column.
    pub fn draw(&self, painter: &mut Painter, area: Rect) -> Size {
        let room = rows_under_heading(area);
        let cursor_row = self.cursor.map_or(0, |(row, _)| row);
        let first = first_in_view(cursor_row, self.sheet.rows.len(), room);
        let end = self.sheet.rows.len().min(first + room);
        let rows = &self.sheet.rows[first..end];

        let look = painter.look();
        let widths = self.column_widths(look, rows);
        let gap = self.gap(&widths, area);
        let width = width_with_gaps(&widths, gap).min(WIDEST) as u16;

        painter.line(area, 0, self.line(look, &self.titles(), &widths, gap).dim());
        for (cells, y) in rows.iter().zip(1..) {
            painter.line(area, y, self.line(look, cells, &widths, gap));
        }

        if let Some((row, pointer)) = self.cursor
            && pointer != Pointer::Hidden
            && (first..end).contains(&row)
        {
            let line = row_at(area, 1 + (row - first) as u16);
            // Without this, reversed cards would show as patches of their suits' colours.
            let mark = pointer.style().patch(UNCOLOURED);
            painter.restyle(left(line, width - gap as u16), mark);
        }
        Size::new(width, 1 + rows.len() as u16)
    }

    /// Draws the table, and returns what is left of `area` under it after a blank row.
    pub fn draw_above(&self, painter: &mut Painter, area: Rect, max_rows: u16) -> Rect {
        let place = Rect {
            height: area.height.min(max_rows),
            ..area
        };
        let size = self.draw(painter, place);
        below(area, size.height + 1)
    }

    /// The headings and then every row, for a caller that places them itself.
    pub fn lines(&self, look: Look) -> Vec<Line<'static>> {
        let widths = self.column_widths(look, &self.sheet.rows);
        let mut lines = vec![self.line(look, &self.titles(), &widths, WIDE_GAP).dim()];
        for cells in &self.sheet.rows {
            lines.push(self.line(look, cells, &widths, WIDE_GAP));
        }
        lines
    }

    fn titles(&self) -> Vec<String> {
        let columns = self.sheet.columns.iter();
        columns.map(|column| column.title.clone()).collect()
    }

    fn column_widths(&self, look: Look, rows: &[Vec<String>]) -> Vec<usize> {
        let mut widths = vec![0; self.sheet.columns.len()];
        for cells in std::iter::once(&self.titles()).chain(rows) {
            for (width, cell) in widths.iter_mut().zip(cells) {
                *width = look.with_plus_minus(cell).width().max(*width);
            }
        }
        widths
    }

    fn gap(&self, widths: &[usize], area: Rect) -> usize {
        // Words in the last column may be cut off, so they narrow the gaps only if that saves them.
        let can_all_fit =
            width_with_gaps(widths, NARROW_GAP) <= usize::from(area.width) + NARROW_GAP;
        let must_fit = match self.sheet.columns.last() {
            Some(last) if last.align == Align::Left && !can_all_fit => &widths[..widths.len() - 1],
            _ => widths,
        };
        if width_with_gaps(must_fit, WIDE_GAP) <= usize::from(area.width) + WIDE_GAP {
            WIDE_GAP
        } else {
            NARROW_GAP
        }
    }

    /// Words go on the left, with any cards in colour. Figures go on the right.
    fn line(&self, look: Look, cells: &[String], widths: &[usize], gap: usize) -> Line<'static> {
        let mut spans = Vec::new();
        for ((cell, &width), column) in cells.iter().zip(widths).zip(&self.sheet.columns) {
            let cell = look.with_plus_minus(cell);
            let padding = blanks(width - cell.width());
            match column.align {
                Align::Left => {
                    spans.extend(card_spans(&cell));
                    spans.push(padding);
                }
                Align::Right => {
                    spans.push(padding);
                    spans.push(cell.into());
                }
            }
            spans.push(blanks(gap));
        }
        Line::from(spans)
    }
}

/// The width of the columns with a gap after each, the last included.
fn width_with_gaps(widths: &[usize], gap: usize) -> usize {
    widths.iter().map(|width| width + gap).sum()
}

fn blanks(count: usize) -> Span<'static> {
    Span::raw(" ".repeat(count))
}

/// Takes columns off the right until the sheet fits, but leaves at least so many.
pub fn drop_columns_to_fit(sheet: &mut Sheet, least: usize, look: Look, area: Rect) {
    while sheet.columns.len() > least && !TableWidget::new(sheet).fits(look, area) {
        sheet.remove_column(sheet.columns.len() - 1);
    }
}

/// Draws a report's lines and tables, with a blank row after each.
pub fn draw_blocks(painter: &mut Painter, mut area: Rect, blocks: &[Block]) {
    for block in blocks {
        if let Block::Sheet(sheet) = block {
            area = TableWidget::new(sheet).draw_above(painter, area, area.height);
        } else {
            painter.line(area, 0, block.to_string());
            area = below(area, 2);
        }
    }
}
