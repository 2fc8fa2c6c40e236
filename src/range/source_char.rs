//! A character of a range that remembers where it was written, so that errors can point there.

use std::ops::Range;

/// Bytes of the text that the user wrote, or of one that it refers to. `sources` tells which.
pub type TextSpan = Range<usize>;

/// One ASCII character in lower case, and the bytes that it came from.
///
/// A long range has millions of characters, so each is kept to eight bytes.
#[derive(Clone, Copy, Debug)]
pub struct SourceChar {
    pub byte: u8,
    length: u16,
    start: u32,
}

impl SourceChar {
    /// The byte of a character that stands for a weight, a percentage, a reference or OpenPPL.
    /// The scanner lets no control character through, so no text can spell it.
    pub const MARK: u8 = 0;

    pub fn new(byte: u8, span: TextSpan) -> Self {
        Self {
            byte,
            length: u16::try_from(span.len()).unwrap_or(u16::MAX),
            start: span.start as u32,
        }
    }

    pub fn span(self) -> TextSpan {
        let start = self.start as usize;
        start..start + usize::from(self.length)
    }

    pub fn is_one_of(self, bytes: &[u8]) -> bool {
        bytes.contains(&self.byte)
    }

    /// Whether this is a space or a line break.
    pub fn is_blank(self) -> bool {
        matches!(self.byte, b' ' | b'\n')
    }

    pub fn is_mark(self) -> bool {
        self.byte == Self::MARK
    }
}

/// From the start of the first character to the end of the last.
pub fn span_of(chars: &[SourceChar]) -> TextSpan {
    match (chars.first(), chars.last()) {
        (Some(first), Some(last)) => first.span().start..last.span().end,
        _ => 0..0,
    }
}

pub fn bytes_of(chars: &[SourceChar]) -> Vec<u8> {
    chars.iter().map(|source_char| source_char.byte).collect()
}

pub fn has_any_of(chars: &[SourceChar], bytes: &[u8]) -> bool {
    chars.iter().any(|source_char| source_char.is_one_of(bytes))
}

/// Whether a letter in lower case stands for some rank, as both do in `RROO`.
/// These are the letters that are neither ranks, nor suits, nor suit variables.
pub fn is_rank_variable(letter: u8) -> bool {
    b"befgilmnopruv".contains(&letter)
}

/// Whether a letter in lower case stands for some suit, as both do in `xxyy`.
pub fn is_suit_variable(letter: u8) -> bool {
    matches!(letter, b'w'..=b'z')
}
