//! What the scanner reads from, and what it writes to.

use crate::error::{Error, Result};
use crate::hands::HandSet;
use crate::holding::ClassWord;
use crate::limits;
use crate::range::WhichBoard;
use crate::range::ordering::Band;
use crate::range::pairing::Pairing;
use crate::range::source_char::{SourceChar, TextSpan};
use crate::range::sources::{Notices, Reference};
use crate::range::tree::StreetFilter;
use crate::range::write::percent_digits;

/// The end of a text, from the point that the scanner has reached.
#[derive(Clone, Copy)]
pub struct Unread<'a> {
    pub text: &'a str,
    /// The number of bytes before it, with those of the earlier sources.
    pub start: usize,
}

impl Unread<'_> {
    /// The next `length` bytes.
    pub fn span(self, length: usize) -> TextSpan {
        self.start..self.start + length
    }

    /// The bytes from here up to `rest`, which is an end of the same text.
    pub fn span_before(self, rest: &str) -> TextSpan {
        self.span(self.text.len() - rest.len())
    }
}

/// The value behind a character that is no character.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// The weight of the item that it follows.
    Weight(f64),
    /// The weight of all the items after it, until the next such mark.
    LastingWeight(f64),
    /// The hands of a solver's file, each with its weight.
    Weighed(HandSet),
    Top(Band),
    OpenPpl(String),
    /// Follows the `(` of a group that is the text of a named range or a file.
    Included(Reference),
    Class(ClassWord, Option<WhichBoard>),
    Paired(Pairing),
    /// Follows the `(` of a group that is a street's filter.
    Filter(StreetFilter),
}

#[derive(Default)]
pub struct Scanned {
    pub chars: Vec<SourceChar>,
    /// One for each character that is a mark, in the same order.
    pub marks: Vec<Mark>,
    pub notices: Notices,
}

/// The weights of a text that are written as percents with no sign.
///
/// `AA@0.5` is half a percent, and is far likelier meant as a half. Beside `KK@37.5` it is not.
#[derive(Default)]
pub struct PercentWeights {
    first_below_one: Option<(f64, TextSpan)>,
    has_one_above_one: bool,
}

impl PercentWeights {
    pub fn add(&mut self, percent: f64, span: TextSpan) {
        self.has_one_above_one |= percent > 1.0;
        if percent > 0.0 && percent < 1.0 {
            self.first_below_one.get_or_insert((percent, span));
        }
    }

    /// Fails if they could all be fractions.
    pub fn check(self) -> Result<()> {
        match self.first_below_one {
            Some((percent, span)) if !self.has_one_above_one => {
                let meant = percent_digits(percent);
                Err(Error::at(
                    span,
                    format!(
                        "this weight is a percent; for {meant}% write @{meant}, and for {percent}% write @{percent}%"
                    ),
                ))
            }
            _ => Ok(()),
        }
    }
}

/// Gathers characters and marks, and keeps track of how deep they are nested.
#[derive(Default)]
pub struct SourceWriter {
    pub scanned: Scanned,
    pub percents: PercentWeights,
    depth: usize,
}

impl SourceWriter {
    pub fn push(&mut self, byte: u8, span: TextSpan) {
        self.scanned.chars.push(SourceChar::new(byte, span));
    }

    /// Adds ASCII text that all came from one span.
    pub fn push_text(&mut self, text: &str, span: TextSpan) {
        for byte in text.bytes() {
            self.push(byte.to_ascii_lowercase(), span.clone());
        }
    }

    pub fn push_mark(&mut self, mark: Mark, span: TextSpan) {
        self.push(SourceChar::MARK, span);
        self.scanned.marks.push(mark);
    }

    /// Adds a `(`, whether it was written or stands for a name or a weight tag.
    pub fn open_group(&mut self, span: TextSpan) -> Result<()> {
        self.depth += 1;
        if self.depth > limits::NESTING {
            return Err(Error::input(format!(
                "brackets and names are nested more than {} deep",
                limits::NESTING
            )));
        }
        self.push(b'(', span);
        Ok(())
    }

    /// Adds a `)`. If it has no `(`, the parser will say so.
    pub fn close_group(&mut self, span: TextSpan) {
        self.depth = self.depth.saturating_sub(1);
        self.push(b')', span);
    }

    /// Whether the next character could be the first of a term.
    pub fn is_at_term_start(&self) -> bool {
        self.scanned
            .chars
            .last()
            .is_none_or(|last| last.is_mark() || last.is_blank() || last.is_one_of(b",(:!|"))
    }

    /// Whether a weight could come next, which takes some hands before it.
    pub fn is_after_hands(&self) -> bool {
        let last = self
            .scanned
            .chars
            .iter()
            .rfind(|source_char| !source_char.is_blank());
        match last {
            Some(last) if last.is_mark() => !matches!(
                self.scanned.marks.last(),
                Some(Mark::LastingWeight(_) | Mark::Included(_) | Mark::Filter(_))
            ),
            Some(last) => !last.is_one_of(b",(:!|"),
            None => false,
        }
    }

    /// Whether the next character could be the first of an item in a list. That rules out the right
    /// side of an operator, and the second end of a span.
    pub fn is_at_item_start(&self) -> bool {
        let mut chars = self.scanned.chars.iter();
        self.is_at_term_start()
            && chars
                .rfind(|source_char| !source_char.is_blank())
                .is_none_or(|last| !last.is_one_of(b":!-"))
    }
}
