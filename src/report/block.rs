//! The parts of a page of text.

use std::fmt;

use super::plot::Plot;
use super::sheet::Sheet;
use crate::text;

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
