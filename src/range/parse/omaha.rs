//! Omaha shorthand: whole terms that players write, and that as patterns would hold other hands.
//!
//! ```text
//!   term                  means
//!   AAxx, Axxx            those ranks, with any other cards
//!   AAds, JT98ss, AKQJr   those ranks in a double-suited, single-suited or rainbow hand
//!   AKs, AKo, KTs+, Axs   two of the cards, as in hold'em
//! ```

use crate::cards::Rank;
use crate::error::{Error, Result};
use crate::range::dialect::Dialect;

/// `AAxx` fills a four-card hand. `Axx` does not, and is the pattern for a suited ace.
const FEWEST_PADDED_CARDS: usize = 4;

/// A term as patterns: a hand must match `cards` and `with`, and must not match `without`.
#[derive(Default)]
pub struct OmahaShorthand {
    pub cards: String,
    pub with: Option<&'static str>,
    pub without: Option<&'static str>,
    /// What the suits are called, where the patterns do not make it plain.
    pub suits_in_words: Option<&'static str>,
}

/// The patterns for a term in lower case, or `None` when it is not shaped like shorthand.
pub fn read_omaha_shorthand(term: &str, dialect: Dialect) -> Result<Option<OmahaShorthand>> {
    let after_ranks = term.trim_start_matches(is_rank);
    let ranks = &term[..term.len() - after_ranks.len()];
    let ending = after_ranks.trim_start_matches('x');
    let cards = term.len() - ending.len();
    let is_padded = cards > ranks.len();
    if ranks.is_empty() || cards > dialect.most_cards {
        return Ok(None);
    }
    if let Some(cards) = two_cards(term) {
        return Ok(Some(OmahaShorthand {
            cards,
            ..OmahaShorthand::default()
        }));
    }
    if cards < if is_padded { FEWEST_PADDED_CARDS } else { 2 } {
        return Ok(None);
    }

    let (with, without, suits_in_words) = match ending {
        "" if is_padded => (None, None, None),
        "ds" => (Some("xxyy"), None, Some("double-suited")),
        "ss" => (Some("xxyz"), Some("xxyy"), Some("single-suited")),
        "r" | "rb" | "rainbow" if dialect.most_cards == FEWEST_PADDED_CARDS => {
            (Some("wxyz"), None, Some("rainbow"))
        }
        "s" | "o" => return Err(unclear_suits(&ranks.to_uppercase(), ending)),
        _ => return Ok(None),
    };
    Ok(Some(OmahaShorthand {
        cards: ranks.to_owned(),
        with,
        without,
        suits_in_words,
    }))
}

fn is_rank(letter: char) -> bool {
    Rank::from_letter(letter).is_some()
}

/// The pattern for `AKs`, `Axs`, `KTo+` or `KJs-K9s`.
fn two_cards(term: &str) -> Option<String> {
    let end = |hand: &str| match *hand.as_bytes() {
        [rank, b'x', b's'] => Some(format!("{}xx", char::from(rank))),
        [high, low, suits @ (b's' | b'o')] if high != low && is_rank(low.into()) => {
            let second_suit = if suits == b's' { 'x' } else { 'y' };
            Some(format!(
                "{}x{}{second_suit}",
                char::from(high),
                char::from(low)
            ))
        }
        _ => None,
    };
    let (first, rest) = term.split_at_checked("aks".len())?;
    match rest {
        "" | "+" | "-" => Some(end(first)? + rest),
        _ => Some(format!("{}-{}", end(first)?, end(rest.strip_prefix('-')?)?)),
    }
}

/// `JT98s` could be single-suited, double-suited, or the eight of spades.
fn unclear_suits(ranks: &str, ending: &str) -> Error {
    let (others, last) = ranks.split_at(ranks.len() - 1);
    Error::input(match ending {
        "s" => format!(
            "{ranks}s could mean several things; write {ranks}ss, {ranks}ds or {ranks}$s for the suits, or {last}s{others} for the spade"
        ),
        _ => format!("for {ranks} in four suits write {ranks}:wxyz"),
    })
}
