//! A matcher that works on the letters of a pattern, and tries every order of a hand's cards.

use crate::cards::Card;

const RANK_VARIABLES: &str = "RO";
const SUIT_VARIABLES: &str = "xy";
/// A rank or a suit that may be anything.
pub const ANY: char = '*';

/// One card of a pattern, as the letters of its rank and its suit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardLetters {
    pub rank: char,
    pub suit: char,
}

impl CardLetters {
    pub const ANY: Self = Self {
        rank: ANY,
        suit: ANY,
    };

    fn of(card: &Card) -> Self {
        let letters: Vec<char> = card.to_string().chars().collect();
        Self {
            rank: letters[0],
            suit: letters[1],
        }
    }

    pub fn is_exact(self) -> bool {
        let is_literal = |letter, variables: &str| letter != ANY && !variables.contains(letter);
        is_literal(self.rank, RANK_VARIABLES) && is_literal(self.suit, SUIT_VARIABLES)
    }
}

pub fn pattern_text(pattern: &[CardLetters]) -> String {
    let mut text = String::new();
    for card in pattern {
        text.push(card.rank);
        if card.suit != ANY {
            text.push(card.suit);
        }
    }
    text
}

/// Whether the cards, in this order, match the pattern.
pub fn matches_in_order(cards: &[Card], pattern: &[CardLetters]) -> bool {
    let held: Vec<CardLetters> = cards.iter().map(CardLetters::of).collect();
    let ranks = |row: &[CardLetters]| row.iter().map(|card| card.rank).collect::<Vec<_>>();
    let suits = |row: &[CardLetters]| row.iter().map(|card| card.suit).collect::<Vec<_>>();

    letters_match(&ranks(pattern), &ranks(&held), RANK_VARIABLES)
        && letters_match(&suits(pattern), &suits(&held), SUIT_VARIABLES)
}

/// Whether the ranks, or the suits, of some cards are as they are written.
fn letters_match(written: &[char], values: &[char], variables: &str) -> bool {
    let pairs = || written.iter().copied().zip(values.iter().copied());

    pairs().all(|(letter, value)| {
        if !variables.contains(letter) {
            return letter == ANY || letter == value;
        }
        // A variable is no value that is written out, and equals just the variables of its letter.
        let mut other_variables = pairs().filter(|&(other, _)| variables.contains(other));
        !written.contains(&value)
            && other_variables.all(|(other, its_value)| (other == letter) == (its_value == value))
    })
}

/// Whether some of the cards, in some order, match the pattern.
pub fn matches_in_any_order(cards: &[Card], pattern: &[CardLetters]) -> bool {
    matches_after(&[], cards, pattern)
}

fn matches_after(chosen: &[Card], cards: &[Card], pattern: &[CardLetters]) -> bool {
    if chosen.len() == pattern.len() {
        return matches_in_order(chosen, pattern);
    }
    let mut unused = cards.iter().filter(|card| !chosen.contains(card));
    unused.any(|&card| matches_after(&[chosen, &[card]].concat(), cards, pattern))
}
