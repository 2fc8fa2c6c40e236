//! Text on its way out: safe to show, cut to length, and with numbers as people read them.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::limits;

/// Stands where text was cut off.
const ELLIPSIS: &str = "...";

/// Whether a terminal would act on this character, or reorder text around it.
pub fn is_control(c: char) -> bool {
    let changes_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let separates_lines = matches!(c, '\u{2028}' | '\u{2029}');
    c.is_control() || changes_direction || separates_lines
}

/// One line that a terminal shows as text. Line breaks and tabs become blanks, and other control
/// characters become escapes such as `\u{1b}`.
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
    // One character more is enough to tell that the text is too long, and it may be megabytes.
    let head = printable(first_characters(text, most + 1));
    if head.chars().count() <= most {
        return head;
    }
    let kept = first_characters(&head, most.saturating_sub(ELLIPSIS.len()));
    format!("{kept}{ELLIPSIS}")
}

fn first_characters(text: &str, count: usize) -> &str {
    match text.char_indices().nth(count) {
        Some((end, _)) => &text[..end],
        None => text,
    }
}

/// `1712304` as `1,712,304`.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        let digits_left = digits.len() - index;
        if index > 0 && digits_left.is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 hand` or `1,326 hands`.
pub fn counted(number: u64, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number))
}

/// A limit in bytes as `16 MB`.
pub fn megabytes(bytes: usize) -> String {
    format!("{} MB", bytes / limits::MEGABYTE)
}

/// `a, b, c`, or of a long list the first few `and 12 more`.
#[cfg(feature = "cli")]
pub fn some_of(names: &[String]) -> String {
    const SHOWN: usize = 8;
    let shown = printable(&names[..names.len().min(SHOWN)].join(", "));
    match names.len().saturating_sub(SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

/// A duration, rounded up, in the largest unit of which it has at least two: `90 seconds`, `3 years`.
pub fn duration(seconds: f64) -> String {
    const MINUTE: f64 = 60.0;
    const HOUR: f64 = 60.0 * MINUTE;
    const DAY: f64 = 24.0 * HOUR;
    const YEAR: f64 = 365.25 * DAY;

    let units = [
        ("year", YEAR),
        ("day", DAY),
        ("hour", HOUR),
        ("minute", MINUTE),
    ];
    let (unit, length) = units
        .into_iter()
        .find(|(_, length)| seconds >= 2.0 * length)
        .unwrap_or(("second", 1.0));
    counted((seconds / length).ceil() as u64, unit)
}

/// The candidate that `word` is most likely a typo for. Of two as near, it is the first in the alphabet.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    /// Comparing takes time in proportion to the length, so a longer word is cut.
    const LONGEST_WORD: usize = 60;
    /// Any word may have one typo, and one more for each run of this many letters.
    const LETTERS_PER_TYPO: usize = 6;

    let word = shortened(word, LONGEST_WORD).to_lowercase();
    let (typos, name) = candidates
        .into_iter()
        .map(|name| (strsim::osa_distance(&word, &name.to_lowercase()), name))
        .min()?;
    let allowed_typos = 1 + word.len() / LETTERS_PER_TYPO;
    (typos <= allowed_typos).then_some(name)
}

/// The line around a span, with marks to put under it.
///
/// ```text
/// AA,KX,QQ    text
///     ^       marks
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    pub text: String,
    pub marks: String,
}

impl Excerpt {
    /// Characters shown of the marked text, and of a long stretch on either side of it.
    const CONTEXT: usize = 36;

    /// A span that goes past the end of its line is marked up to there.
    pub fn new(source: &str, span: Range<usize>) -> Self {
        let start = source.floor_char_boundary(span.start);
        let line_start = source[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = source[start..]
            .find('\n')
            .map_or(source.len(), |at| start + at);
        let end = source.ceil_char_boundary(span.end.clamp(start, line_end));

        let before = Self::lead_in(&source[line_start..start]);
        let marked = shortened(&source[start..end], Self::CONTEXT);
        let after = shortened(&source[end..line_end], Self::CONTEXT);

        Self {
            line: source[..start].matches('\n').count() + 1,
            column: source[line_start..start].chars().count() + 1,
            text: format!("{before}{marked}{after}"),
            marks: " ".repeat(before.width()) + &"^".repeat(marked.width().max(1)),
        }
    }

    /// The text before the mark, or only its end if it would fill the width of a terminal.
    fn lead_in(before: &str) -> String {
        let length = before.chars().count();
        if length <= 2 * Self::CONTEXT {
            return printable(before);
        }
        let tail: String = before.chars().skip(length - Self::CONTEXT).collect();
        format!("{ELLIPSIS}{}", printable(&tail))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_become_text() {
        assert_eq!(printable("a\x1b[2J\nb\u{9b}"), "a\\u{1b}[2J b\\u{9b}");
    }

    #[test]
    fn only_text_that_is_too_long_is_cut() {
        assert_eq!(shortened("A♠K♠Q♠", 6), "A♠K♠Q♠");
        assert_eq!(shortened("A♠K♠Q♠", 5), "A♠...");
    }

    #[test]
    fn a_duration_has_at_least_two_of_its_unit() {
        assert_eq!(duration(90.0), "90 seconds");
        assert_eq!(duration(121.0), "3 minutes");
    }

    #[test]
    fn excerpt_marks_the_span_on_its_line() {
        let excerpt = Excerpt::new("AA,\nK♠?Q", 8..9);
        assert_eq!(excerpt.line, 2);
        assert_eq!(excerpt.column, 3);
        assert_eq!(excerpt.text, "K♠?Q");
        assert_eq!(excerpt.marks, "  ^");
    }
}
