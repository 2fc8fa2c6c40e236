//! The three ways to write a report.

use std::io;
use std::io::Write;

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

use super::{csv, pages};
use crate::request::Report;
use crate::text;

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
        Format::Json => write_json(report, out),
        Format::Csv => csv::write(report, out),
    }
}

/// What [`write`] writes, as a string.
#[cfg(feature = "tui")]
pub fn to_string(report: &Report, format: Format) -> String {
    let mut bytes = Vec::new();
    match write(report, format, &mut bytes) {
        Ok(()) => String::from_utf8_lossy(&bytes).into_owned(),
        Err(error) => error.to_string(),
    }
}

/// One line of JSON, with every character that a terminal would act on escaped.
pub fn write_json(value: &impl Serialize, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
    let mut serializer = Serializer::with_formatter(&mut *out, EscapeControls);
    value.serialize(&mut serializer)?;
    writeln!(out)
}

/// JSON itself escapes only the control characters below the blank.
/// This also escapes the others, such as U+009B, which starts a terminal command.
struct EscapeControls;

impl Formatter for EscapeControls {
    fn write_string_fragment<W>(&mut self, out: &mut W, fragment: &str) -> io::Result<()>
    where
        W: ?Sized + Write,
    {
        if fragment.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            return out.write_all(fragment.as_bytes());
        }
        let mut rest = fragment;
        while let Some((at, control)) = rest.char_indices().find(|&(_, c)| text::is_control(c)) {
            write!(out, "{}\\u{:04x}", &rest[..at], u32::from(control))?;
            rest = &rest[at + control.len_utf8()..];
        }
        out.write_all(rest.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_escaped() {
        let mut line = Vec::new();
        write_json(&"a\u{1b}\u{9b}\u{2660}\u{202e}b", &mut line).unwrap();
        assert_eq!(line, "\"a\\u001b\\u009b\u{2660}\\u202eb\"\n".as_bytes());
    }
}
