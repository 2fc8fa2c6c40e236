//! Exact cards as people type and paste them.

use std::ops::Range;

use super::{Card, Rank, Suit};
use crate::error::{Error, Result};

/// The ASCII character that a typographic one stands for: suit symbols, dashes and blanks.
pub fn plain_char(c: char) -> char {
    match c {
        '\u{2660}' | '\u{2664}' => 's',
        '\u{2665}' | '\u{2661}' | '\u{2764}' => 'h',
        '\u{2666}' | '\u{2662}' => 'd',
        '\u{2663}' | '\u{2667}' => 'c',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Emoji marks and zero-width characters, which come along with pasted text and mean nothing.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{fe0e}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

/// Whether the text shows nothing.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || is_invisible(c))
}

/// Reads different exact cards, in order: `AsKd`, `as kd`, `[10s Jd] [4h]`.
pub fn read_cards(text: &str) -> Result<Vec<Card>> {
    let mut cards = Vec::new();
    for (card, span) in read_located(text)? {
        if cards.contains(&card) {
            return Err(Error::at(span, format!("{card} is written twice")));
        }
        cards.push(card);
    }
    Ok(cards)
}

/// Reads exact cards with the bytes each came from, stopping after one more than a deck holds.
pub fn read_located(text: &str) -> Result<Vec<(Card, Range<usize>)>> {
    let visible = text.char_indices().filter(|&(_, c)| !is_invisible(c));
    let mut chars = visible
        .map(|(at, c)| (at..at + c.len_utf8(), plain_char(c)))
        .peekable();
    let mut cards = Vec::new();
    while let Some((mut span, c)) = chars.next().filter(|_| cards.len() <= 52) {
        if " ,-/[]".contains(c) {
            continue;
        }
        let ten = if c == '1' {
            chars.next_if(|(_, next)| *next == '0')
        } else {
            None
        };
        span.end = ten.as_ref().map_or(span.end, |(zero, _)| zero.end);
        let rank = Rank::from_letter(if ten.is_some() { 'T' } else { c }).ok_or_else(|| {
            Error::at(
                span.clone(),
                format!("`{c}` is not a rank; write cards like As, Td or 7h"),
            )
        })?;
        let (suit, end) = chars
            .next()
            .and_then(|(at, c)| Some((Suit::from_letter(c)?, at.end)))
            .ok_or_else(|| {
                Error::at(
                    span.clone(),
                    format!("the {} needs a suit: s, h, d or c", rank.name()),
                )
            })?;
        cards.push((Card::new(rank, suit), span.start..end));
    }
    Ok(cards)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::spell;

    #[test]
    fn reads_cards_as_people_type_them() {
        for text in [
            "TsJd4h",
            "ts JD,4H",
            "[10s Jd] [4h]",
            "10\u{2660}\u{fe0f}\u{a0}J\u{2662}\u{2013}4\u{2665}\r\n",
        ] {
            assert_eq!(spell(&read_cards(text).unwrap()), "TsJd4h", "{text}");
        }
    }

    #[test]
    fn points_at_what_is_wrong() {
        for (text, span) in [
            ("AsK", 2..3),
            ("As Xd", 3..4),
            ("AsKdAs", 4..6),
            ("1s", 0..1),
        ] {
            assert_eq!(read_cards(text).unwrap_err().span(), Some(span), "{text}");
        }
    }
}
