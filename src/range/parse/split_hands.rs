//! Hold'em terms that are valid patterns, but that the blanks around them show to be mistakes.
//!
//! In `AA or KK`, the `or` is two rank variables, and would add every unpaired hand. In `Ah Kd Qs`,
//! the `Qs` would add every hand with that card. Both are errors instead.

use crate::error::{Error, Result};
use crate::range::source_char::{SourceChar, TextSpan, bytes_of, is_rank_variable, span_of};

/// The characters of two exact cards. No word or card that a blank can split off is longer.
const TWO_CARDS: usize = "AhKd".len();

/// What follows an item of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Comma,
    /// Blanks with more text after them.
    Blank,
}

/// A term that is short enough to have been split off a hand, or to be the rest of that hand.
pub struct ShortTerm {
    bytes: Vec<u8>,
    span: TextSpan,
}

impl ShortTerm {
    pub fn new(term: &[SourceChar]) -> Option<Self> {
        (term.len() <= TWO_CARDS).then(|| Self {
            bytes: bytes_of(term),
            span: span_of(term),
        })
    }

    fn is_word(&self) -> bool {
        match &self.bytes[..] {
            b"and" | b"but" | b"v" => true,
            // `or`, `vs` and the like, but not `RR`, which is any pair.
            &[first, second] => {
                is_rank_variable(first) && second.is_ascii_lowercase() && first != second
            }
            _ => false,
        }
    }

    fn is_one_card(&self) -> bool {
        matches!(self.bytes[..], [_, b's' | b'h' | b'd' | b'c'])
    }

    /// Whether this is two cards with a blank between them, as in `Ah Kd`.
    fn is_two_spaced_cards(&self) -> bool {
        let is_two_cards = self.bytes.len() == TWO_CARDS && self.bytes[1].is_ascii_lowercase();
        is_two_cards && self.span.len() > TWO_CARDS
    }
}

/// Follows the items of one list, and remembers what came before the current one.
#[derive(Default)]
pub struct SplitHandCheck {
    is_after_blank: bool,
    is_after_two_spaced_cards: bool,
}

impl SplitHandCheck {
    /// Whether only blanks are between the current item and the one before it.
    pub fn is_after_blank(&self) -> bool {
        self.is_after_blank
    }

    /// Checks the current item by its last term and by what follows it, and moves on to the next.
    pub fn pass(&mut self, term: Option<ShortTerm>, separator: Option<Separator>) -> Result<()> {
        let is_before_blank = separator == Some(Separator::Blank);

        if let Some(term) = &term {
            if term.is_word() && (self.is_after_blank || is_before_blank) {
                let word = String::from_utf8_lossy(&term.bytes);
                let message = format!(
                    "`{word}` is not a hand; join hands with commas, and put OpenPPL in parentheses"
                );
                return Err(Error::at(term.span.clone(), message));
            }
            if term.is_one_card() && self.is_after_two_spaced_cards {
                let message = "this card is left over; a hold'em hand is two cards";
                return Err(Error::at(term.span.clone(), message));
            }
        }

        self.is_after_blank = is_before_blank;
        self.is_after_two_spaced_cards =
            is_before_blank && term.is_some_and(|term| term.is_two_spaced_cards());
        Ok(())
    }
}
