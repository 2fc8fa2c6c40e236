//! Orderings as files: ProPokerTools' text, and the packed form that is built into the binary.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::ranked::Ordering;
use crate::cards::{CardSet, Rank, Suit, choose, is_invisible, subset_index, subsets_at};
use crate::error::{Error, Result};
use crate::text;

/// A line that is longer than this is no misspelt class. `(AK)(QJ)(T9)` has 12 characters.
const LONGEST_CLASS_LINE: usize = 16;
/// Characters of a bad line that an error repeats.
const QUOTED_CHARACTERS: usize = 30;

impl Ordering {
    /// Reads ProPokerTools' format: one class a line, after an optional header of prose.
    /// Every class of the deck must be there once.
    pub fn read(deck: CardSet, name: String, source: &str, cards: usize) -> Result<Self> {
        let mut list = ClassList::new(cards);
        let mut start = 0;
        for line in source.split_inclusive('\n') {
            let span = start..start + line.trim_end().len();
            list.read_line(line).map_err(|error| error.or_at(span))?;
            start += line.len();
        }

        let ordering = Self::new(name, list.classes);
        if ordering.hands() < choose(deck.len(), cards) {
            let mut missing = Self::classes_from(deck, cards);
            missing.retain(|class| !list.seen.contains(class));
            return Err(missing_classes(&missing));
        }
        Ok(ordering)
    }

    /// Each class as its number among all hands of its size, with the least byte first.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn pack(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for &class in self.classes() {
            let number = subset_index(class).to_le_bytes();
            bytes.extend_from_slice(&number[..bytes_per_class(class.len())]);
        }
        bytes
    }

    /// The inverse of [`Self::pack`].
    pub fn unpack(name: String, bytes: &[u8], cards: usize) -> Self {
        let number = |packed: &[u8]| {
            let highest_first = packed.iter().rev();
            highest_first.fold(0, |number, &byte| number << u8::BITS | usize::from(byte))
        };
        let packed = bytes.chunks_exact(bytes_per_class(cards));
        Self::new(name, subsets_at(packed.map(number).collect(), cards))
    }
}

/// Three bytes can number the 2,598,960 hands of five cards, and not the 20,358,520 of six.
fn bytes_per_class(cards: usize) -> usize {
    if cards <= 5 { 3 } else { 4 }
}

/// The classes that a file has listed so far.
struct ClassList {
    cards: usize,
    classes: Vec<CardSet>,
    seen: FxHashSet<CardSet>,
}

impl ClassList {
    fn new(cards: usize) -> Self {
        Self {
            cards,
            classes: Vec::new(),
            seen: FxHashSet::default(),
        }
    }

    fn read_line(&mut self, line: &str) -> Result<()> {
        let line = line.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
        if line.is_empty() {
            return Ok(());
        }
        let quoted = || text::shortened(line, QUOTED_CHARACTERS);

        let Some(class) = read_class(line) else {
            let is_prose = line.len() > LONGEST_CLASS_LINE || line.contains(' ');
            if is_prose && self.classes.is_empty() {
                return Ok(());
            }
            return Err(Error::input(format!(
                "cannot read `{}` as a class, such as (AK) or AK",
                quoted()
            )));
        };

        if class.len() != self.cards {
            return Err(Error::input(format!(
                "`{}` is not a hand of {} cards, as this game has",
                quoted(),
                self.cards
            )));
        }
        if !self.seen.insert(class) {
            return Err(Error::input(format!("`{}` is listed twice", quoted())));
        }
        self.classes.push(class);
        Ok(())
    }
}

/// Names the first of the missing classes, of which there is at least one.
fn missing_classes(missing: &[CardSet]) -> Error {
    let mut message = format!("the class {} is missing", class_text(missing[0]));
    let others = missing.len() as u64 - 1;
    if others > 0 {
        message += &format!(", with {} more", text::grouped(others));
    }
    Error::input(message)
}

/// The hand that stands for the class, if the text is one.
///
/// A class is all the hands that differ only by the names of the suits. Ranks in one pair of
/// parentheses share a suit, and every other rank has a suit of its own. So `(AK)` is suited, `AK`
/// is offsuit, and `(AK)(Q2)` is double-suited.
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
