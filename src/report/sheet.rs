//! The parts of a page of text, and tables that are safe to show.

use crate::cards::Rank;
use crate::game::Deck;
use crate::range::GridCell;
use std::fmt;

use comfy_table::{CellAlignment, Table, presets};

use super::plot::Plot;
use crate::text;

/// A cell is cut at this many characters, since a range's text can run to megabytes.
const LONGEST_CELL: usize = 400;

/// Blanks between two columns.
const COLUMN_GAP: u16 = 2;

/// The side of its column that a cell keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// For words and cards.
    Left,
    /// For numbers.
    Right,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub title: String,
    pub align: Align,
}

impl Column {
    pub fn left(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            align: Align::Left,
        }
    }

    pub fn right(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            align: Align::Right,
        }
    }

    /// The untitled first column that numbers the players or the hands.
    pub fn row_number() -> Self {
        Self::right("")
    }
}

/// A table of text that is safe to show.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub columns: Vec<Column>,
    /// Each has one cell for each column.
    pub rows: Vec<Vec<String>>,
}

impl Sheet {
    /// A figure for each starting hand of hold'em. A figure's last character is a mark or a blank.
    pub fn of_grid(deck: Deck, figure: impl Fn(GridCell) -> String) -> Self {
        let ranks: Vec<Rank> = Rank::all().rev().take(deck.rank_count()).collect();
        let titles = ranks.iter().map(|rank| format!("{rank} "));
        let columns = ["suited above".to_owned()].into_iter().chain(titles);
        let row = |(row, rank): (usize, &Rank)| {
            let figures = (0..ranks.len()).map(|column| figure(GridCell { row, column }));
            [rank.to_string()].into_iter().chain(figures).collect()
        };
        Self::new(
            columns.map(Column::right).collect(),
            ranks.iter().enumerate().map(row),
        )
    }

    pub fn new(columns: Vec<Column>, rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        let rows = rows
            .into_iter()
            .map(|row| row.into_iter().map(safe_cell).collect())
            .collect();
        Self { columns, rows }
    }

    /// Drops the column with this title, which the sheet must have.
    pub fn without_column(mut self, title: &str) -> Self {
        let found = self.columns.iter().position(|column| column.title == title);
        debug_assert!(found.is_some(), "no column is titled {title}");
        if let Some(index) = found {
            self.remove_column(index);
        }
        self
    }

    /// Drops the columns that are empty in every row. A sheet with no rows keeps them all.
    pub fn without_empty_columns(mut self) -> Self {
        if self.rows.is_empty() {
            return self;
        }
        for index in (0..self.columns.len()).rev() {
            if self.rows.iter().all(|row| row[index].is_empty()) {
                self.remove_column(index);
            }
        }
        self
    }

    pub fn remove_column(&mut self, index: usize) {
        self.columns.remove(index);
        for row in &mut self.rows {
            row.remove(index);
        }
    }
}

fn safe_cell(cell: String) -> String {
    if cell.len() > LONGEST_CELL || cell.contains(text::is_control) {
        text::shortened(&cell, LONGEST_CELL)
    } else {
        cell
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = Table::new();
        table
            .load_style(presets::NOTHING)
            .set_header(self.columns.iter().map(|column| &column.title))
            .add_rows(&self.rows);

        for (printed, column) in table.column_iter_mut().zip(&self.columns) {
            printed.set_padding((0, COLUMN_GAP));
            printed.set_cell_alignment(match column.align {
                Align::Left => CellAlignment::Left,
                Align::Right => CellAlignment::Right,
            });
        }
        f.write_str(&table.trim_fmt())
    }
}

/// One part of a page. It is displayed without a final line break.
pub enum Block {
    Text(String),
    Sheet(Sheet),
    Plot(Plot),
}

impl Block {
    /// One line, made safe to show.
    pub fn text(line: impl AsRef<str>) -> Self {
        Self::Text(text::printable(line.as_ref()))
    }

    /// An empty line.
    pub fn gap() -> Self {
        Self::Text(String::new())
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(line) => f.write_str(line),
            Self::Sheet(sheet) => sheet.fmt(f),
            Self::Plot(plot) => plot.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Sheet {
        let columns = vec![
            Column::left("Range"),
            Column::right("Weight"),
            Column::right("Hands"),
        ];
        let rows = [["AA", "", "6"], ["random", "", "1,326"]];
        Sheet::new(columns, rows.map(|row| row.map(str::to_owned).to_vec()))
    }

    #[test]
    fn cells_keep_to_their_side_and_empty_columns_go() {
        let printed = sample().without_empty_columns().to_string();
        assert_eq!(printed, "Range   Hands\nAA          6\nrandom  1,326");
    }

    #[test]
    fn a_dropped_column_takes_its_cells_with_it() {
        let sheet = sample().without_column("Range");
        assert_eq!(
            sheet.columns,
            [Column::right("Weight"), Column::right("Hands")]
        );
        assert_eq!(sheet.rows, [["", "6"], ["", "1,326"]]);
    }
}
