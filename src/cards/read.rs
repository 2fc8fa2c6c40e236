//! Exact cards as people type and paste them.

use std::iter::Peekable;
use std::ops::Range;
use std::str::FromStr;

use super::card::{Card, Rank, Suit};
use super::set::CardSet;
use crate::error::{Error, Result};

/// What may stand between cards. Hand histories put brackets around each street.
const SEPARATORS: [char; 6] = [' ', ',', '-', '/', '[', ']'];

/// The ASCII character that a typographic one stands for: suit symbols, dashes and blanks.
pub fn plain_char(c: char) -> char {
    match c {
        '♠' | '♤' => 's',
        '♥' | '♡' | '❤' => 'h',
        '♦' | '♢' => 'd',
        '♣' | '♧' => 'c',
        // The hyphens and dashes, and the minus sign.
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Whether this is one of the unseen characters that come along with pasted text and mean nothing.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c,
        // The marks that show a suit symbol as text or as an emoji.
        '\u{fe0e}' | '\u{fe0f}'
        // Blanks and joiners with no width, and the marks of writing direction.
        | '\u{200b}'
            ..='\u{200f}' | '\u{2060}'
        // The byte order mark.
        | '\u{feff}'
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

/// Reads exact cards, repeats included, each with the bytes that it came from.
///
/// It stops after one card more than there are, since by then one of them is sure to be a repeat.
pub fn read_located(text: &str) -> Result<Vec<(Card, Range<usize>)>> {
    let mut chars = visible_chars(text).peekable();
    let mut cards = Vec::new();
    while cards.len() <= Card::COUNT {
        let Some(first) = chars.find(|c| !SEPARATORS.contains(&c.plain)) else {
            break;
        };
        cards.push(read_card(first, &mut chars)?);
    }
    Ok(cards)
}

/// The cards of a text such as `AsKd`, if it has just that form and no card twice.
pub fn read_plain_cards(text: &str) -> Option<CardSet> {
    let mut cards = CardSet::EMPTY;
    for letters in text.as_bytes().chunks(2) {
        let &[rank, suit] = letters else { return None };
        if rank.is_ascii_lowercase() || !suit.is_ascii_lowercase() {
            return None;
        }
        cards = cards.with(Card::new(
            Rank::from_letter(rank.into())?,
            Suit::from_letter(suit.into())?,
        ));
    }
    (2 * cards.len() == text.len()).then_some(cards)
}

/// A rank that is written without a suit.
pub struct BareRank {
    pub rank: Rank,
    pub span: Range<usize>,
}

#[derive(Default)]
pub struct CardsAndRanks {
    pub cards: CardSet,
    pub ranks: Vec<BareRank>,
}

/// Reads different cards whose suits may be left out: `4s 5 K K`.
pub fn read_cards_and_ranks(text: &str) -> Result<CardsAndRanks> {
    let mut chars = visible_chars(text).peekable();
    let mut found = CardsAndRanks::default();
    let mut count_by_rank = [0; Rank::COUNT];
    while let Some(first) = chars.find(|c| !SEPARATORS.contains(&c.plain)) {
        let BareRank { rank, mut span } = read_rank(first, &mut chars)?;
        match read_suit(&mut chars)? {
            Some((suit, end)) => {
                let card = Card::new(rank, suit);
                span.end = end;
                if found.cards.contains(card) {
                    return Err(Error::at(span, format!("{card} is written twice")));
                }
                found.cards = found.cards.with(card);
            }
            None => found.ranks.push(BareRank {
                rank,
                span: span.clone(),
            }),
        }

        count_by_rank[rank.index()] += 1;
        if count_by_rank[rank.index()] > Suit::COUNT {
            return Err(Error::at(
                span,
                format!("there are only four {}", rank.plural()),
            ));
        }
    }
    Ok(found)
}

/// A character in its plain form, with the bytes that it came from.
struct LocatedChar {
    plain: char,
    span: Range<usize>,
}

impl LocatedChar {
    fn check_is_no_look_alike(&self) -> Result<()> {
        match look_alike_message(self.plain) {
            Some(message) => Err(Error::at(self.span.clone(), message)),
            None => Ok(()),
        }
    }
}

fn visible_chars(text: &str) -> impl Iterator<Item = LocatedChar> {
    let visible = text.char_indices().filter(|&(_, c)| !is_invisible(c));
    visible.map(|(at, c)| LocatedChar {
        plain: plain_char(c),
        span: at..at + c.len_utf8(),
    })
}

/// Reads the card that starts with `first`.
fn read_card(
    first: LocatedChar,
    rest: &mut Peekable<impl Iterator<Item = LocatedChar>>,
) -> Result<(Card, Range<usize>)> {
    let BareRank { rank, span } = read_rank(first, rest)?;
    let Some((suit, end)) = read_suit(rest)? else {
        let message = format!("the {} needs a suit: s, h, d or c", rank.name());
        return Err(Error::at(span, message));
    };
    Ok((Card::new(rank, suit), span.start..end))
}

/// Reads the rank that starts with `first`.
fn read_rank(
    first: LocatedChar,
    rest: &mut Peekable<impl Iterator<Item = LocatedChar>>,
) -> Result<BareRank> {
    first.check_is_no_look_alike()?;

    let mut letter = first.plain;
    let mut span = first.span;
    if letter == '1'
        && let Some(zero) = rest.next_if(|next| next.plain == '0')
    {
        letter = 'T';
        span.end = zero.span.end;
    }

    let Some(rank) = Rank::from_letter(letter) else {
        let message = format!("`{letter}` is not a rank; write cards like As, Td or 7h");
        return Err(Error::at(span, message));
    };
    Ok(BareRank { rank, span })
}

/// Takes the next character if it is a suit, and gives the byte at which it ends.
fn read_suit(
    rest: &mut Peekable<impl Iterator<Item = LocatedChar>>,
) -> Result<Option<(Suit, usize)>> {
    let Some(next) = rest.peek() else {
        return Ok(None);
    };
    next.check_is_no_look_alike()?;

    let Some(suit) = Suit::from_letter(next.plain) else {
        return Ok(None);
    };
    let end = next.span.end;
    rest.next();
    Ok(Some((suit, end)))
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match read_cards(text)?[..] {
            [card] => Ok(card),
            _ => Err(Error::at(0..text.len(), "expected one card, such as As")),
        }
    }
}

impl FromStr for CardSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(read_cards(text)?.into_iter().collect())
    }
}

/// Characters of one kind, and the ASCII ones that they are taken for, in the same order.
struct LookAlikes {
    kind: &'static str,
    written: &'static str,
    ascii: &'static str,
}

const LOOK_ALIKES: [LookAlikes; 3] = [
    LookAlikes {
        kind: "a Cyrillic letter",
        written: "АаВСсԀԁЕеНһЈјКкМОоРрԚԛЅѕТтХхУуЗз",
        ascii: "AaBCcDdEeHhJjKkMOoPpQqSsTtXxYy33",
    },
    LookAlikes {
        kind: "a Greek letter",
        written: "ΑΒΕΗΚκΜΝΟοΡΤτΧχΥΖ",
        ascii: "ABEHKkMNOoPTtXxYZ",
    },
    LookAlikes {
        kind: "a symbol",
        written: "\u{212a}×∗",
        ascii: "Kx*",
    },
];

/// East Asian keyboards type a wide copy of ASCII, which lies this far above it.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// The message for a character that is easily taken for an ASCII one.
///
/// A Russian keyboard has `с` on the very key of `c`, and no font tells the two apart. An error that
/// only repeated the character would seem to refuse a perfectly good club.
pub fn look_alike_message(written: char) -> Option<String> {
    if written.is_ascii() {
        return None;
    }
    let message = |kind: &str, ascii: char| {
        let code = u32::from(written);
        format!("`{written}` is {kind} (U+{code:04X}) that only looks like `{ascii}`; type it anew")
    };

    if ('！'..='～').contains(&written) {
        let ascii = char::from_u32(u32::from(written) - FULL_WIDTH_OFFSET)?;
        return Some(message("a full-width character", ascii));
    }
    LOOK_ALIKES.iter().find_map(|group| {
        let mut pairs = group.written.chars().zip(group.ascii.chars());
        let (_, ascii) = pairs.find(|&(known, _)| known == written)?;
        Some(message(group.kind, ascii))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::card::spell;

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
    fn every_suit_symbol_has_its_letter() {
        let symbols = ('\u{2660}'..='\u{2667}').chain(['\u{2764}']);
        assert_eq!(symbols.map(plain_char).collect::<String>(), "shdcshdch");
    }

    #[test]
    fn points_at_what_is_wrong() {
        for (text, span) in [
            ("AsK", 2..3),
            ("As Xd", 3..4),
            ("AsKdAs", 4..6),
            ("1s", 0..1),
            ("As10", 2..4),
        ] {
            assert_eq!(read_cards(text).unwrap_err().span(), Some(span), "{text}");
        }
    }

    #[test]
    fn every_look_alike_has_its_ascii_character() {
        for group in LOOK_ALIKES {
            assert_eq!(group.written.chars().count(), group.ascii.len());
            assert!(!group.written.chars().any(|c| c.is_ascii()));
        }
    }
}
