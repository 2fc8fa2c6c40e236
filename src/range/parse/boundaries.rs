//! Where a range and each of its terms begin and end.
//!
//! In most games a blank means nothing, so `As Ks Qd Jd` is one Omaha hand. Hold'em tools put blanks
//! between terms, as in `22+ AKs`, and people put them inside terms, as in `Ah Kd` or `22 - 55`.
//! So in hold'em a blank ends a term unless what follows plainly belongs to it.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::shorthand::{is_shorthand, is_span};
use crate::error::{Error, Result};
use crate::range::dialect::Dialect;
use crate::range::scan::Mark;
use crate::range::source_char::{SourceChar, TextSpan, bytes_of, has_any_of, is_suit_variable};

/// Besides marks, these end a term even inside brackets.
const OPERATORS: &[u8] = b"():!|";
/// How many characters on each side of a blank decide whether it is inside a term. It is more than any
/// word that can join has.
const CHARS_BESIDE_BLANK: usize = 4;

/// Some hold'em tools copy a list as `{AA KK}`, or a single hand as `{AA}`. In a pattern, braces
/// hold cards of different ranks, as in `{[A-T][A-T]}`.
pub fn without_outer_braces(chars: &[SourceChar], dialect: Dialect) -> &[SourceChar] {
    let [open, inside @ .., close] = without_outer_blanks(chars) else {
        return chars;
    };
    if !dialect.has_shorthand || open.byte != b'{' || close.byte != b'}' {
        return chars;
    }

    let is_pattern = has_any_of(inside, b"{}[*");
    let is_list = has_any_of(inside, b", \n") || is_shorthand(&bytes_of(inside));
    if is_list && !is_pattern {
        inside
    } else {
        chars
    }
}

fn without_outer_blanks(chars: &[SourceChar]) -> &[SourceChar] {
    let first = chars.iter().position(|source_char| !source_char.is_blank());
    let last = chars
        .iter()
        .rposition(|source_char| !source_char.is_blank());
    match (first, last) {
        (Some(first), Some(last)) => &chars[first..=last],
        _ => &[],
    }
}

/// Whether these blanks can separate terms. A line break can in every game.
pub fn can_separate(blanks: &[SourceChar], dialect: Dialect) -> bool {
    if dialect.has_shorthand {
        !blanks.is_empty()
    } else {
        has_any_of(blanks, b"\n")
    }
}

/// Takes the characters of one pattern or shorthand term, without its blanks. There may be none.
pub fn take_term(cursor: &mut SourceCursor, dialect: Dialect) -> Vec<SourceChar> {
    let mut term = Vec::new();
    let mut open_brackets = 0;

    while let Some(source_char) = cursor.peek() {
        if source_char.is_mark() || source_char.is_one_of(OPERATORS) {
            break;
        }
        if open_brackets == 0
            && (source_char.byte == b',' || ends_at_blanks(&term, cursor, dialect))
        {
            break;
        }

        match source_char.byte {
            b'[' | b'{' => open_brackets += 1,
            b']' | b'}' => open_brackets -= 1,
            _ => {}
        }
        term.push(source_char);
        cursor.advance();
    }
    term
}

/// Whether the cursor is at stud's hole cards in parentheses, as in `(As2s)3h`. They differ from a
/// group by the cards that follow them with no comma or operator between.
pub fn is_at_hole_cards(cursor: &SourceCursor, dialect: Dialect) -> bool {
    if !dialect.has_streets || !cursor.is_at_one_of(b"(") {
        return false;
    }
    let is_boundary =
        |source_char: &SourceChar| source_char.is_mark() || source_char.is_one_of(OPERATORS);

    let after_open = &cursor.rest()[cursor.blanks().len() + 1..];
    let mut later = after_open
        .iter()
        .skip_while(|source_char| !is_boundary(source_char));
    let is_closed = later
        .next()
        .is_some_and(|source_char| source_char.byte == b')');
    let next = later.find(|source_char| source_char.byte != b' ');
    is_closed
        && next
            .is_some_and(|source_char| !is_boundary(source_char) && !source_char.is_one_of(b",\n"))
}

/// Takes `(As2s)3h` or `(As2s)3h4d5c6c(7h)` as one term, with its parentheses.
pub fn take_stud_row(cursor: &mut SourceCursor, dialect: Dialect) -> Result<Vec<SourceChar>> {
    let mut row = take_down_cards(cursor, dialect)?;
    row.extend(take_term(cursor, dialect));
    if cursor.is_at_one_of(b"(") && !can_separate(cursor.blanks(), dialect) {
        row.extend(take_down_cards(cursor, dialect)?);
    }
    Ok(row)
}

/// Takes the `(` at the cursor, a term and a `)`.
fn take_down_cards(cursor: &mut SourceCursor, dialect: Dialect) -> Result<Vec<SourceChar>> {
    let mut chars = Vec::from_iter(cursor.take(b'('));
    chars.extend(take_term(cursor, dialect));

    let Some(close) = cursor.take(b')') else {
        let message = if cursor.is_at_one_of(b",:!") {
            "the down cards are one term; for a choice of them, write (99*,AA*):**Kd"
        } else {
            "a `)` is missing after the down cards, as in (As2s)3h"
        };
        return Err(Error::at(cursor.nearest_span(), message));
    };
    chars.push(close);
    Ok(chars)
}

/// Whether there are blanks at the cursor that end the term.
fn ends_at_blanks(term: &[SourceChar], cursor: &SourceCursor, dialect: Dialect) -> bool {
    let blanks = cursor.blanks();
    if term.is_empty() || !can_separate(blanks, dialect) {
        return false;
    }
    if has_any_of(blanks, b"\n") {
        return true;
    }

    let before = bytes_of(&term[..term.len().min(CHARS_BESIDE_BLANK)]);
    let after = start_of_word(&cursor.rest()[blanks.len()..]);

    // `ATs- KQs` is two terms, where `22- 55` and `ATs - KQs` are meant as one.
    let lacks_second_end = match term {
        [.., previous, dash] if dash.byte == b'-' => {
            let stands_apart = previous.span().end < dash.span().start;
            stands_apart || !is_shorthand(&before) || is_span(&[&before[..], &after].concat())
        }
        _ => false,
    };
    let goes_on = lacks_second_end || is_suffix(&after) || are_two_cards(&before, &after);
    !goes_on
}

fn start_of_word(chars: &[SourceChar]) -> Vec<u8> {
    let ends_word = |source_char: &SourceChar| {
        source_char.is_mark()
            || source_char.is_blank()
            || source_char.byte == b','
            || source_char.is_one_of(OPERATORS)
    };
    chars
        .iter()
        .take(CHARS_BESIDE_BLANK)
        .take_while(|source_char| !ends_word(source_char))
        .map(|source_char| source_char.byte)
        .collect()
}

/// Whether the word can only be the rest of a term, as in `AK s`, `22 +` or `22 -55`.
fn is_suffix(word: &[u8]) -> bool {
    matches!(
        word,
        [b'+' | b'-', ..] | [b's' | b'o'] | [b's' | b'o', b'+']
    )
}

/// Whether the words are the two cards of one hand, as in `Ah Kd` or `A K`.
fn are_two_cards(first: &[u8], second: &[u8]) -> bool {
    let is_card = |word: &[u8]| match *word {
        [_] => true,
        [_, suit] => b"shdc".contains(&suit) || is_suit_variable(suit),
        _ => false,
    };
    // `Ax Kx` in a chart is two terms: any ace, and any king.
    let are_chart_terms = first.ends_with(b"x") && second.ends_with(b"x");
    is_card(first) && is_card(second) && !are_chart_terms
}

/// Looks past blanks, but stays in front of them until it takes the character that follows.
/// So the parser can still ask whether blanks separate two terms.
pub struct SourceCursor<'a> {
    chars: &'a [SourceChar],
    /// The number of characters that have been taken.
    taken: usize,
    /// The marks of the characters that have not.
    marks: Peekable<IntoIter<Mark>>,
}

impl<'a> SourceCursor<'a> {
    pub fn new(chars: &'a [SourceChar], marks: Vec<Mark>) -> Self {
        Self {
            chars,
            taken: 0,
            marks: marks.into_iter().peekable(),
        }
    }

    /// All the characters that have not been taken.
    pub fn rest(&self) -> &'a [SourceChar] {
        &self.chars[self.taken..]
    }

    /// The blanks before the next character.
    pub fn blanks(&self) -> &'a [SourceChar] {
        let rest = self.rest();
        let count = rest
            .iter()
            .take_while(|source_char| source_char.is_blank())
            .count();
        &rest[..count]
    }

    /// The next character that is not blank.
    pub fn peek(&self) -> Option<SourceChar> {
        self.rest()
            .iter()
            .copied()
            .find(|source_char| !source_char.is_blank())
    }

    pub fn is_at_one_of(&self, bytes: &[u8]) -> bool {
        self.peek()
            .is_some_and(|source_char| source_char.is_one_of(bytes))
    }

    /// Moves past the character that [`Self::peek`] has shown.
    pub fn advance(&mut self) {
        self.taken += self.blanks().len() + 1;
    }

    /// Takes the next character if it is this character.
    pub fn take(&mut self, byte: u8) -> Option<SourceChar> {
        let source_char = self.peek().filter(|source_char| source_char.byte == byte)?;
        self.advance();
        Some(source_char)
    }

    /// Takes the next character if it is a mark of which `read` makes something.
    pub fn take_mark<T>(&mut self, read: impl FnOnce(&Mark) -> Option<T>) -> Option<T> {
        if !self.peek()?.is_mark() {
            return None;
        }
        let value = read(self.marks.peek()?)?;
        self.marks.next();
        self.advance();
        Some(value)
    }

    /// The span of the character that was taken last. There must be one.
    pub fn last_span(&self) -> TextSpan {
        self.chars[self.taken - 1].span()
    }

    /// This span, stretched over all that has been taken since.
    pub fn span_since(&self, first: &TextSpan) -> TextSpan {
        first.start..self.last_span().end.max(first.end)
    }

    /// Where to point when something is missing: at the next character, or else at the last of all.
    pub fn nearest_span(&self) -> TextSpan {
        let last = || {
            self.chars
                .iter()
                .copied()
                .rfind(|source_char| !source_char.is_blank())
        };
        self.peek().or_else(last).map_or(0..0, SourceChar::span)
    }
}
