//! Cutting up rectangles. A cut that asks for more than there is gives what there is.

use ratatui::layout::{Constraint, Layout, Rect, Size};

/// Blank columns between two things that stand side by side.
pub const GAP: u16 = 2;

pub fn top(area: Rect, rows: u16) -> Rect {
    Rect {
        height: rows.min(area.height),
        ..area
    }
}

/// The area without its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    Rect {
        y: area.y + rows.min(area.height),
        height: area.height.saturating_sub(rows),
        ..area
    }
}

/// One row, counted from the top of the area.
pub fn row_at(area: Rect, row: u16) -> Rect {
    top(below(area, row), 1)
}

/// All but the last rows, and those rows.
pub fn with_footer(area: Rect, rows: u16) -> [Rect; 2] {
    let body_rows = area.height.saturating_sub(rows);
    [top(area, body_rows), below(area, body_rows)]
}

pub fn left(area: Rect, columns: u16) -> Rect {
    Rect {
        width: columns.min(area.width),
        ..area
    }
}

/// The area without its first columns.
pub fn indented(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect {
        x: area.x + columns,
        width: area.width - columns,
        ..area
    }
}

/// The first columns, and what is left after a gap.
pub fn side_by_side(area: Rect, columns: u16) -> [Rect; 2] {
    [left(area, columns), indented(area, columns + GAP)]
}

/// The rows that are left for a list under one row of headings.
pub fn rows_under_heading(area: Rect) -> usize {
    usize::from(area.height.saturating_sub(1))
}

/// The first of `count` items to show in `room` lines, so that the cursor is near the middle.
///
/// With 100 items in 10 lines, a cursor at 50 gives 45. A cursor at 2 gives 0, and one at 99 gives
/// 90.
pub fn first_in_view(cursor: usize, count: usize, room: usize) -> usize {
    let centred = cursor.saturating_sub(room / 2);
    centred.min(count.saturating_sub(room))
}

/// Cuts the area into places of at least this size, for as many of `count` things as fit, and gives
/// each place with its thing. Those shown are the page that holds `selected`.
///
/// Five things in room for three across and one down are shown as 0 to 2, or as 2 to 4.
pub fn places_for(area: Rect, least: Size, count: usize, selected: usize) -> Vec<(usize, Rect)> {
    let count = count.max(1);
    let most_across = usize::from(area.width / least.width).clamp(1, count);
    let rows = usize::from(area.height / least.height).clamp(1, count.div_ceil(most_across));
    let shown = count.min(most_across * rows);
    let first = (selected / shown * shown).min(count - shown);

    let things: Vec<usize> = (first..first + shown).collect();
    let row_areas = Layout::vertical(vec![Constraint::Fill(1); rows]).split(area);
    let mut places = Vec::new();
    for (in_row, &row) in things.chunks(shown.div_ceil(rows)).zip(row_areas.iter()) {
        let across = Layout::horizontal(vec![Constraint::Fill(1); in_row.len()]).split(row);
        places.extend(in_row.iter().copied().zip(across.iter().copied()));
    }
    places
}
