//! Orderings as files: ProPokerTools' text, and the packed form that is built into the binary.

use rustc_hash::FxHashSet;

use super::class::{class_text, read_class};
use super::ranked::Ordering;
use crate::cards::{CardSet, choose, is_invisible, subset_index, subsets_at};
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
