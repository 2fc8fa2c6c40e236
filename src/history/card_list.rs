//! Cards as the sites print them, some of which may be hidden: `[Ah Kd]`, `[ 10s, X ]`, `Ah??`.

use crate::cards::{Card, Rank, Suit};
use crate::error::{Error, Result};
use crate::text;

/// Characters of a bad card that an error repeats.
const QUOTED: usize = 20;

/// A card that was dealt, or `None` if its face was not seen.
pub type DealtCard = Option<Card>;

/// Cards with blanks or commas between them.
pub fn read_card_list(list: &str) -> Result<Vec<DealtCard>> {
    let words = list.split([' ', ',']).filter(|word| !word.is_empty());
    words.map(read_card).collect()
}

/// `Ah`, `AH` or `10h`. iPoker puts the suit first, as in `H10`.
pub fn read_card(word: &str) -> Result<DealtCard> {
    if word.contains(['X', 'x', '?', '*']) && word.len() <= 2 {
        return Ok(None);
    }
    let card_of = |rank: char, suit: char| {
        Some(Card::new(
            Rank::from_letter(rank)?,
            Suit::from_letter(suit)?,
        ))
    };
    let card = match *word.as_bytes() {
        [b'1', b'0', suit] | [suit, b'1', b'0'] => card_of('T', suit.into()),
        [first, second] => {
            card_of(first.into(), second.into()).or_else(|| card_of(second.into(), first.into()))
        }
        _ => None,
    };
    match card {
        Some(card) => Ok(Some(card)),
        None => Err(Error::input(format!(
            "`{}` is not a card",
            text::shortened(word, QUOTED)
        ))),
    }
}

/// The first run of bracketed lists in the text. In `[2c 7d 9h] [Js] (pot [12])` there are two.
pub fn bracketed_lists(text: &str) -> Result<Vec<Vec<DealtCard>>> {
    let mut lists = Vec::new();
    let mut rest = text.find('[').map_or("", |start| &text[start..]);
    while let Some(opened) = rest.trim_start().strip_prefix('[') {
        let (list, after) = opened.split_once(']').unwrap_or((opened, ""));
        lists.push(read_card_list(list)?);
        rest = after;
    }
    Ok(lists)
}

/// The first bracketed list alone. A second is the best five cards, or their description.
pub fn first_list(text: &str) -> Result<Vec<DealtCard>> {
    match text.split_once('[') {
        Some((_, opened)) => read_card_list(opened.split(']').next().unwrap_or(opened)),
        None => Ok(Vec::new()),
    }
}
