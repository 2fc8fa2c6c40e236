//! Where a range and each of its terms begin and end.
//!
//! In most games a blank means nothing, so `As Ks Qd Jd` is one Omaha hand. Hold'em tools put blanks
//! between terms, as in `22+ AKs`, and people put them inside terms, as in `Ah Kd` or `22 - 55`.
//! So in hold'em a blank ends a term unless what follows plainly belongs to it.

use super::cursor::GlyphCursor;
use super::shorthand::is_shorthand;
use crate::error::{Error, Result};
use crate::range::dialect::Dialect;
use crate::range::glyph::{Glyph, bytes_of, has_any_of, is_suit_variable};
use crate::range::parse::shorthand::is_span;

/// Besides marks, these end a term even inside brackets.
const OPERATORS: &[u8] = b"():!|";
/// How many glyphs on each side of a blank decide whether it is inside a term. It is more than any
/// word that can join has.
const GLYPHS_BESIDE_BLANK: usize = 4;

/// Some hold'em tools copy a list as `{AA KK}`, or a single hand as `{AA}`. In a pattern, braces
/// hold cards of different ranks, as in `{[A-T][A-T]}`.
pub fn without_outer_braces(glyphs: &[Glyph], dialect: Dialect) -> &[Glyph] {
    let [open, inside @ .., close] = without_outer_blanks(glyphs) else {
        return glyphs;
    };
    if !dialect.has_shorthand || open.byte != b'{' || close.byte != b'}' {
        return glyphs;
    }

    let is_pattern = has_any_of(inside, b"{}[*");
    let is_list = has_any_of(inside, b", \n") || is_shorthand(&bytes_of(inside));
    if is_list && !is_pattern {
        inside
    } else {
        glyphs
    }
}

fn without_outer_blanks(glyphs: &[Glyph]) -> &[Glyph] {
    let first = glyphs.iter().position(|glyph| !glyph.is_blank());
    let last = glyphs.iter().rposition(|glyph| !glyph.is_blank());
    match (first, last) {
        (Some(first), Some(last)) => &glyphs[first..=last],
        _ => &[],
    }
}

/// Whether these blanks can separate terms. A line break can in every game.
pub fn can_separate(blanks: &[Glyph], dialect: Dialect) -> bool {
    if dialect.has_shorthand {
        !blanks.is_empty()
    } else {
        has_any_of(blanks, b"\n")
    }
}

/// Takes the glyphs of one pattern or shorthand term, without its blanks. There may be none.
pub fn take_term(cursor: &mut GlyphCursor, dialect: Dialect) -> Vec<Glyph> {
    let mut term = Vec::new();
    let mut open_brackets = 0;

    while let Some(glyph) = cursor.peek() {
        if glyph.is_mark() || glyph.is_one_of(OPERATORS) {
            break;
        }
        if open_brackets == 0 && (glyph.byte == b',' || ends_at_blanks(&term, cursor, dialect)) {
            break;
        }

        match glyph.byte {
            b'[' | b'{' => open_brackets += 1,
            b']' | b'}' => open_brackets -= 1,
            _ => {}
        }
        term.push(glyph);
        cursor.advance();
    }
    term
}

/// Whether the cursor is at stud's hole cards in parentheses, as in `(As2s)3h`. They differ from a
/// group by the cards that follow them with no comma or operator between.
pub fn is_at_hole_cards(cursor: &GlyphCursor, dialect: Dialect) -> bool {
    if !dialect.has_streets || !cursor.is_at_one_of(b"(") {
        return false;
    }
    let is_boundary = |glyph: &Glyph| glyph.is_mark() || glyph.is_one_of(OPERATORS);

    let after_open = &cursor.rest()[cursor.blanks().len() + 1..];
    let mut later = after_open.iter().skip_while(|glyph| !is_boundary(glyph));
    let is_closed = later.next().is_some_and(|glyph| glyph.byte == b')');
    let next = later.find(|glyph| glyph.byte != b' ');
    is_closed && next.is_some_and(|glyph| !is_boundary(glyph) && !glyph.is_one_of(b",\n"))
}

/// Takes `(As2s)3h` or `(As2s)3h4d5c6c(7h)` as one term, with its parentheses.
pub fn take_stud_row(cursor: &mut GlyphCursor, dialect: Dialect) -> Result<Vec<Glyph>> {
    let mut row = take_down_cards(cursor, dialect)?;
    row.extend(take_term(cursor, dialect));
    if cursor.is_at_one_of(b"(") && !can_separate(cursor.blanks(), dialect) {
        row.extend(take_down_cards(cursor, dialect)?);
    }
    Ok(row)
}

/// Takes the `(` at the cursor, a term and a `)`.
fn take_down_cards(cursor: &mut GlyphCursor, dialect: Dialect) -> Result<Vec<Glyph>> {
    let mut glyphs = Vec::from_iter(cursor.take(b'('));
    glyphs.extend(take_term(cursor, dialect));

    let Some(close) = cursor.take(b')') else {
        let message = if cursor.is_at_one_of(b",:!") {
            "the down cards are one term; for a choice of them, write (99*,AA*):**Kd"
        } else {
            "a `)` is missing after the down cards, as in (As2s)3h"
        };
        return Err(Error::at(cursor.nearest_span(), message));
    };
    glyphs.push(close);
    Ok(glyphs)
}

/// Whether there are blanks at the cursor that end the term.
fn ends_at_blanks(term: &[Glyph], cursor: &GlyphCursor, dialect: Dialect) -> bool {
    let blanks = cursor.blanks();
    if term.is_empty() || !can_separate(blanks, dialect) {
        return false;
    }
    if has_any_of(blanks, b"\n") {
        return true;
    }

    let before = bytes_of(&term[..term.len().min(GLYPHS_BESIDE_BLANK)]);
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

fn start_of_word(glyphs: &[Glyph]) -> Vec<u8> {
    let ends_word = |glyph: &Glyph| {
        glyph.is_mark() || glyph.is_blank() || glyph.byte == b',' || glyph.is_one_of(OPERATORS)
    };
    glyphs
        .iter()
        .take(GLYPHS_BESIDE_BLANK)
        .take_while(|glyph| !ends_word(glyph))
        .map(|glyph| glyph.byte)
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
