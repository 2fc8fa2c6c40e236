//! The parts of a text report: lines, tables and plots.

use std::fmt;

use comfy_table::{CellAlignment, Table, presets};

use super::Plot;
use crate::text;

/// A table of text that is safe to show.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub heads: Vec<String>,
    /// By column, whether it holds words, which go on the left.
    pub worded: Vec<bool>,
    pub rows: Vec<Vec<String>>,
}

impl Sheet {
    /// The heads are separated by `|`. One that starts with `<` is a column of words.
    pub fn new(heads: &str, rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        let (heads, worded) = heads
            .split('|')
            .map(|head| {
                (
                    head.trim_start_matches('<').to_owned(),
                    head.starts_with('<'),
                )
            })
            .unzip();
        let safe = |cell: String| {
            if cell.len() > 400 || cell.contains(text::is_control) {
                text::shortened(&cell, 400)
            } else {
                cell
            }
        };
        Self {
            heads,
            worded,
            rows: rows
                .into_iter()
                .map(|row| row.into_iter().map(safe).collect())
                .collect(),
        }
    }

    /// Drops the columns that are empty in every row.
    pub fn trimmed(mut self) -> Self {
        for column in (0..self.heads.len()).rev() {
            if !self.rows.is_empty() && self.rows.iter().all(|row| row[column].is_empty()) {
                self.rows
                    .iter_mut()
                    .chain([&mut self.heads])
                    .for_each(|row| drop(row.remove(column)));
                self.worded.remove(column);
            }
        }
        self
    }
}

pub enum Block {
    Text(String),
    Sheet(Sheet),
    Plot(Plot),
}

impl Block {
    pub fn text(line: impl AsRef<str>) -> Self {
        Self::Text(text::printable(line.as_ref()))
    }

    pub fn gap() -> Self {
        Self::Text(String::new())
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(line) => f.write_str(line),
            Self::Sheet(sheet) => {
                let mut table = Table::new();
                table
                    .load_style(presets::NOTHING)
                    .set_header(&sheet.heads)
                    .add_rows(&sheet.rows);
                for (column, &worded) in table.column_iter_mut().zip(&sheet.worded) {
                    column.set_padding((0, 2)).set_cell_alignment(if worded {
                        CellAlignment::Left
                    } else {
                        CellAlignment::Right
                    });
                }
                f.write_str(&table.trim_fmt())
            }
            Self::Plot(plot) => {
                let line = |cells: Vec<(char, super::Ink)>| {
                    cells
                        .into_iter()
                        .map(|cell| cell.0)
                        .collect::<String>()
                        .trim_end()
                        .to_owned()
                };
                f.write_str(
                    &plot
                        .draw(76, 23, false)
                        .into_iter()
                        .map(line)
                        .collect::<Vec<_>>()
                        .join("\n"),
                )
            }
        }
    }
}
