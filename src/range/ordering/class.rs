//! Suit classes in ProPokerTools' notation.
//!
//! A class is all the hands that differ only by the names of the suits. Ranks in one pair of
//! parentheses share a suit, and every other rank has a suit of its own. So `(AK)` is suited, `AK`
//! is offsuit, and `(AK)(Q2)` is double-suited.

use std::cmp::Reverse;

use crate::cards::{CardSet, Rank, Suit};

/// The hand that stands for the class, if the text is one.
pub fn read_class(text: &str) -> Option<CardSet> {
    let mut ranks_by_suit = [0; Suit::COUNT];
    let mut suit = 0;
    let mut in_parentheses = false;

    for letter in text.chars().filter(|&letter| letter != ' ') {
        match letter {
            '(' if !in_parentheses => in_parentheses = true,
            ')' if in_parentheses => in_parentheses = false,
            _ => {
                let rank = Rank::from_letter(letter)?;
                let ranks = ranks_by_suit.get_mut(suit)?;
                if *ranks & rank.bit() != 0 {
                    return None;
                }
                *ranks |= rank.bit();
            }
        }
        if !in_parentheses {
            suit += 1;
        }
    }

    if in_parentheses {
        return None;
    }
    Some(CardSet::from_suits(ranks_by_suit).suit_class())
}

/// A hand's class, such as `(AK)(Q2)` or `(A5)KK`. Suited groups come first, and then higher ranks.
pub fn class_text(hand: CardSet) -> String {
    let is_group = |ranks: u16| ranks.count_ones() > 1;
    let mut ranks_by_suit = hand.suits();
    ranks_by_suit.sort_unstable_by_key(|&ranks| Reverse((is_group(ranks), ranks)));

    let mut text = String::new();
    for ranks in ranks_by_suit {
        let letters: String = Rank::each(ranks).map(|rank| rank.to_string()).collect();
        if is_group(ranks) {
            text += &format!("({letters})");
        } else {
            text += &letters;
        }
    }
    text
}
