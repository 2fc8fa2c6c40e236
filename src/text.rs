//! Text on its way out: safe to show, cut to length, and with numbers as people read them.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

/// Whether a terminal would act on this character, or reorder text around it.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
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
    head.chars()
        .take(most.saturating_sub(3))
        .chain("...".chars())
        .collect()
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

/// `1 hand` or `1,326 hands`.
pub fn counted(number: u64, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        grouped(number),
        if number == 1 { "" } else { "s" }
    )
}

/// A duration in its largest unit: `40 seconds`, `3 years`.
pub fn duration(seconds: f64) -> String {
    let units = [
        ("year", 31_557_600.0),
        ("day", 86_400.0),
        ("hour", 3600.0),
        ("minute", 60.0),
    ];
    let (unit, size) = units
        .into_iter()
        .find(|(_, size)| seconds >= 2.0 * size)
        .unwrap_or(("second", 1.0));
    counted((seconds / size).ceil() as u64, unit)
}

/// The candidate that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = shortened(word, 60).to_lowercase();
    let scored = candidates
        .into_iter()
        .map(|name| (strsim::osa_distance(&word, &name.to_lowercase()), name));
    scored
        .min()
        .filter(|(distance, _)| *distance <= 1 + word.len() / 6)
        .map(|(_, name)| name)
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
        let line_end = source[start..]
            .find('\n')
            .map_or(source.len(), |at| start + at);
        let end = source.ceil_char_boundary(span.end.clamp(start, line_end));
        let column = source[line_start..start].chars().count();
        let skipped = if column > 2 * CONTEXT {
            column - CONTEXT
        } else {
            0
        };
        let lead: String = source[line_start..start].chars().skip(skipped).collect();
        let lead = format!(
            "{}{}",
            if skipped > 0 { "..." } else { "" },
            printable(&lead)
        );
        let marked = shortened(&source[start..end], CONTEXT);
        Self {
            line: source[..start].matches('\n').count() + 1,
            column: column + 1,
            marks: " ".repeat(lead.width()) + &"^".repeat(marked.width().max(1)),
            text: format!(
                "{lead}{marked}{}",
                shortened(&source[end..line_end], CONTEXT)
            ),
        }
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
    fn excerpt_marks_the_span_on_its_line() {
        let at = Excerpt::new("AA,\nK\u{2660}?Q", 8..9);
        assert_eq!(
            (at.line, at.column, at.text.as_str(), at.marks.as_str()),
            (2, 3, "K\u{2660}?Q", "  ^")
        );
    }
}
