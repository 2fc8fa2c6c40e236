//! The parser's position in the glyphs.

use std::iter::Peekable;
use std::vec::IntoIter;

use crate::range::glyph::{Glyph, TextSpan};
use crate::range::scan::Mark;

/// Looks past blanks, but stays in front of them until it takes the glyph that follows.
/// So the parser can still ask whether blanks separate two terms.
pub struct GlyphCursor<'a> {
    glyphs: &'a [Glyph],
    /// The number of glyphs that have been taken.
    taken: usize,
    /// The marks of the glyphs that have not.
    marks: Peekable<IntoIter<Mark>>,
}

impl<'a> GlyphCursor<'a> {
    pub fn new(glyphs: &'a [Glyph], marks: Vec<Mark>) -> Self {
        Self {
            glyphs,
            taken: 0,
            marks: marks.into_iter().peekable(),
        }
    }

    /// All the glyphs that have not been taken.
    pub fn rest(&self) -> &'a [Glyph] {
        &self.glyphs[self.taken..]
    }

    /// The blanks before the next glyph.
    pub fn blanks(&self) -> &'a [Glyph] {
        let rest = self.rest();
        let count = rest.iter().take_while(|glyph| glyph.is_blank()).count();
        &rest[..count]
    }

    /// The next glyph that is not blank.
    pub fn peek(&self) -> Option<Glyph> {
        self.rest().iter().copied().find(|glyph| !glyph.is_blank())
    }

    pub fn is_at_one_of(&self, bytes: &[u8]) -> bool {
        self.peek().is_some_and(|glyph| glyph.is_one_of(bytes))
    }

    /// Moves past the glyph that [`Self::peek`] has shown.
    pub fn advance(&mut self) {
        self.taken += self.blanks().len() + 1;
    }

    /// Takes the next glyph if it is this character.
    pub fn take(&mut self, byte: u8) -> Option<Glyph> {
        let glyph = self.peek().filter(|glyph| glyph.byte == byte)?;
        self.advance();
        Some(glyph)
    }

    /// Takes the next glyph if it is a mark of which `read` makes something.
    pub fn take_mark<T>(&mut self, read: impl FnOnce(&Mark) -> Option<T>) -> Option<T> {
        if !self.peek()?.is_mark() {
            return None;
        }
        let value = read(self.marks.peek()?)?;
        self.marks.next();
        self.advance();
        Some(value)
    }

    /// The span of the glyph that was taken last. There must be one.
    pub fn last_span(&self) -> TextSpan {
        self.glyphs[self.taken - 1].span()
    }

    /// This span, stretched over all that has been taken since.
    pub fn span_since(&self, first: &TextSpan) -> TextSpan {
        first.start..self.last_span().end.max(first.end)
    }

    /// Where to point when something is missing: at the next glyph, or else at the last of all.
    pub fn nearest_span(&self) -> TextSpan {
        let last = || self.glyphs.iter().copied().rfind(|glyph| !glyph.is_blank());
        self.peek().or_else(last).map_or(0..0, Glyph::span)
    }
}
