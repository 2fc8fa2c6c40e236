//! Histories that are not all in English.
//!
//! 888 keeps its English lines and translates only the cards, so those are read. Any other
//! translation is told by its word for a seat, and refused by name.

use crate::cards::{Card, Rank, Suit};
use crate::error::{Error, Result};

/// In lower case: the signs, and then German, Dutch, Swedish, French and Spanish.
#[rustfmt::skip]
const SUITS: [(Suit, &[&str]); 4] = [
    (Suit::Clubs, &["♣", "kreuz", "klaveren", "klöver", "trèfle", "tréboles", "c"]),
    (Suit::Diamonds, &["♦", "karo", "ruiten", "ruter", "carreau", "diamantes", "d"]),
    (Suit::Hearts, &["♥", "herz", "harten", "hjärter", "coeur", "cœur", "corazones", "h"]),
    (Suit::Spades, &["♠", "pik", "schoppen", "spader", "pique", "picas", "s"]),
];

/// `V` is not here, since it is a jack in French and a queen in Dutch.
const RANKS: [(&str, char); 5] = [("10", 'T'), ("kn", 'J'), ("b", 'J'), ("d", 'Q'), ("e", 'A')];

const SEAT_WORDS: [(&str, &str); 15] = [
    ("Lugar", "Portuguese"),
    ("Assento", "Portuguese"),
    ("Asiento", "Spanish"),
    ("Siège", "French"),
    ("Place", "French"),
    ("Platz", "German"),
    ("Sitz", "German"),
    ("Posto", "Italian"),
    ("Plaats", "Dutch"),
    ("Stoel", "Dutch"),
    ("Plats", "Swedish"),
    ("Miejsce", "Polish"),
    ("Место", "Russian"),
    ("座位", "Chinese"),
    ("シート", "Japanese"),
];

/// Such as `10♥`, the German `AHerz` or the Swedish `Knh`.
pub fn translated_card(word: &str) -> Option<Card> {
    let word = word.trim_end_matches('\u{fe0f}').to_lowercase();
    let rank_of = |name: &str| match RANKS.iter().find(|(known, _)| *known == name) {
        Some(&(_, letter)) => Rank::from_letter(letter),
        None => Rank::from_letter(name.parse().ok()?),
    };
    SUITS.iter().find_map(|&(suit, names)| {
        let rank = names
            .iter()
            .find_map(|name| rank_of(word.strip_suffix(name)?))?;
        Some(Card::new(rank, suit))
    })
}

/// Fails if the line is a seat in another language, such as `Lugar 1: Ann (100 em fichas)`.
pub fn check_is_english(line: &str) -> Result<()> {
    let is_seat = |word: &str| {
        let number = line
            .strip_prefix(word)
            .and_then(|rest| rest.split_once([':', '：']));
        number.is_some_and(|(number, _)| number.trim().parse::<u8>().is_ok())
    };
    match SEAT_WORDS.iter().find(|(word, _)| is_seat(word)) {
        Some((_, language)) => Err(Error::input(format!(
            "this history is in {language}; have the site save your hands in English"
        ))),
        None => Ok(()),
    }
}
