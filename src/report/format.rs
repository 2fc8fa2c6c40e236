//! The three ways to write a report.

use std::io::{self, Write};

use super::{csv, json, pages};
use crate::request::Report;

/// How a report is written out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Format {
    #[default]
    Table,
    Json,
    Csv,
}

/// Writes the report. A table leaves out the notices, which belong on the error stream.
pub fn write(report: &Report, format: Format, out: &mut dyn Write) -> io::Result<()> {
    match format {
        Format::Table => pages::write(report, out),
        Format::Json => json::write_json(report, out),
        Format::Csv => csv::write(report, out),
    }
}

/// What [`write`] writes, as a string.
pub fn to_string(report: &Report, format: Format) -> String {
    let mut bytes = Vec::new();
    match write(report, format, &mut bytes) {
        Ok(()) => String::from_utf8_lossy(&bytes).into_owned(),
        Err(error) => error.to_string(),
    }
}
