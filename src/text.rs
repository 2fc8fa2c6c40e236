//! Text at the edges: reading files however they were saved, and making text safe to show.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_width::UnicodeWidthStr;

use crate::error::{Error, Field, Result};

/// Reads a text file of at most `limit` bytes.
pub fn read_file(path: &Path, limit: usize) -> Result<String> {
    let fault = |message: String| Error::input(message).in_field(Field::File(path.display().to_string()));
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| fault(format!("cannot read the file: {cause}")))?;
    if bytes.len() > limit {
        return Err(fault(format!("the file is larger than the limit of {} MB", limit >> 20)));
    }
    Ok(decode(&bytes))
}

/// Decodes UTF-8, UTF-16 or Latin-1, and makes every line end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let text = encoding.decode_without_bom_handling(&bytes[mark..]).0;
    // Old Windows tools end a file with Ctrl-Z.
    text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n")
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, ..] if bytes.len().is_multiple_of(2) => UTF_16LE,
        [0, 1..=255, ..] if bytes.len().is_multiple_of(2) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// Whether a terminal would act on this character, or reorder text around it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
}

/// One line that a terminal shows as text: breaks become blanks and control characters become escapes.
pub fn printable(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\n' | '\r' | '\t' => line.push(' '),
            _ if is_control(c) => line.extend(c.escape_unicode()),
            _ => line.push(c),
        }
    }
    line
}

/// A printable form of at most `most` characters, ending in `...` when it is cut.
pub fn shortened(text: &str, most: usize) -> String {
    let head = printable(&text.chars().take(most + 1).collect::<String>());
    if head.chars().count() <= most {
        return head;
    }
    head.chars().take(most.saturating_sub(3)).chain("...".chars()).collect()
}

/// `1712304` as `1,712,304`.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A whole number as people type it: `600000`, `600,000`, `600k`, `1.5M` or `1e6`.
pub fn read_whole(text: &str) -> Result<u64> {
    let plain = text.trim().replace([',', '_'], "").to_ascii_lowercase();
    let scaled = [('k', "e3"), ('m', "e6"), ('b', "e9")]
        .into_iter()
        .find_map(|(unit, power)| Some(format!("{}{power}", plain.strip_suffix(unit)?)));
    let inexact = || {
        scaled
            .as_ref()
            .unwrap_or(&plain)
            .parse::<f64>()
            .ok()
            .filter(|number| number.fract() == 0.0 && (0.0..9e15).contains(number))
    };
    let is_grouped = text.trim().split(',').skip(1).all(|group| group.len() == 3);
    let number = plain.parse().ok().or_else(|| inexact().map(|number| number as u64)).filter(|_| is_grouped);
    number.ok_or_else(|| Error::input("expected a whole number, such as 500, 600,000 or 2M"))
}

/// A finite number, which may have a `%` after it or commas between its thousands.
pub fn read_number(text: &str) -> Result<f64> {
    let plain = text.trim().trim_end_matches('%');
    let (whole, fraction) = plain.split_once('.').unwrap_or((plain, "0"));
    let number = plain.parse().ok().or_else(|| {
        format!("{}.{fraction}", read_whole(whole).ok().filter(|&number| number >= 1000 && whole.contains(','))?)
            .parse()
            .ok()
    });
    number.filter(|number: &f64| number.is_finite()).ok_or_else(|| Error::input("expected a number, such as 2.5"))
}

/// `1 hand` or `1,326 hands`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// A duration in its largest unit: `40 seconds`, `3 years`.
pub fn duration(seconds: f64) -> String {
    let units = [("year", 31_557_600.0), ("day", 86_400.0), ("hour", 3600.0), ("minute", 60.0)];
    let (unit, size) = units.into_iter().find(|(_, size)| seconds >= 2.0 * size).unwrap_or(("second", 1.0));
    counted((seconds / size).ceil() as u64, unit)
}

/// The candidate that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = shortened(word, 60).to_lowercase();
    let scored = candidates.into_iter().map(|name| (strsim::osa_distance(&word, &name.to_lowercase()), name));
    scored.min().filter(|(distance, _)| *distance <= 1 + word.len() / 6).map(|(_, name)| name)
}

/// The line around a span, with marks to put under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub line: usize,
    pub column: usize,
    pub text: String,
    pub marks: String,
}

impl Excerpt {
    pub fn new(source: &str, span: Range<usize>) -> Self {
        const CONTEXT: usize = 36;
        let start = source.floor_char_boundary(span.start);
        let line_start = source[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = source[start..].find('\n').map_or(source.len(), |at| start + at);
        let end = source.ceil_char_boundary(span.end.clamp(start, line_end));
        let column = source[line_start..start].chars().count();
        let skipped = if column > 2 * CONTEXT { column - CONTEXT } else { 0 };
        let lead: String = source[line_start..start].chars().skip(skipped).collect();
        let lead = format!("{}{}", if skipped > 0 { "..." } else { "" }, printable(&lead));
        let marked = shortened(&source[start..end], CONTEXT);
        Self {
            line: source[..start].matches('\n').count() + 1,
            column: column + 1,
            marks: " ".repeat(lead.width()) + &"^".repeat(marked.width().max(1)),
            text: format!("{lead}{marked}{}", shortened(&source[end..line_end], CONTEXT)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decodes_files_however_they_were_saved() {
        let little: Vec<u8> = "A\u{e9}\r\nK".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = "\u{feff}A\u{e9}\rK".encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [&little[..], &big, b"A\xe9\r\nK\x1a", "\u{feff}A\u{e9}\nK".as_bytes()] {
            assert_eq!(decode(bytes), "A\u{e9}\nK");
        }
    }

    #[test]
    fn control_characters_become_text() {
        assert_eq!(printable("a\x1b[2J\nb\u{9b}"), "a\\u{1b}[2J b\\u{9b}");
    }

    #[test]
    fn excerpt_marks_the_span_on_its_line() {
        let at = Excerpt::new("AA,\nK\u{2660}?Q", 8..9);
        assert_eq!((at.line, at.column, at.text.as_str(), at.marks.as_str()), (2, 3, "K\u{2660}?Q", "  ^"));
    }
}
