//! Advice on terms that people mean otherwise than the grammar reads them.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use crate::cards::{Rank, Suit};
use crate::holding::ClassWord;
use crate::range::dialect::Dialect;
use crate::range::glyph::{is_rank_variable, is_suit_variable};
use crate::text;

/// Advice looks at no more of a term than this, and repeats no more.
const QUOTED_BYTES: usize = 20;
/// `AAxx` fills a four-card hand, and `Axx` may well be meant as it is read.
const OMAHA_HABIT_CARDS: usize = 4;

fn quoted(term: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(&term[..term.len().min(QUOTED_BYTES)])
}

/// A better message for a term that could not be read, where it looks like a word.
pub fn advice_on_word(term: &[u8]) -> Option<String> {
    let word = quoted(term);
    match &*word {
        "not" | "and" | "suited" | "prwin" | "prtie" | "prlos" => Some(format!(
            "`{word}` belongs in OpenPPL; start with hand$ or a card symbol, in parentheses"
        )),
        "top" => Some("for the top of all hands write just the percent, as in 10%".to_owned()),
        _ if word.starts_with("list") => {
            Some("a hand list needs its rule file (--rules FILE)".to_owned())
        }
        _ => {
            let near = text::nearest(&word, ["random"])?;
            Some(format!("`{word}` is not a hand; did you mean {near}?"))
        }
    }
}

/// The class word that a term would be with a `#` before it. `set`, `wrap` and `nuts` are also
/// Omaha patterns, of rank variables and suits.
pub fn class_without_hash(term: &[u8], dialect: Dialect) -> Option<ClassWord> {
    /// The shortest names of classes are `set` and `air`.
    const NAME_BYTES: RangeInclusive<usize> = 3..=30;

    // Every name has a letter that is no rank and no suit, and few patterns do.
    let looks_like_word = term.iter().any(|&letter| is_rank_variable(letter));
    if !looks_like_word || !NAME_BYTES.contains(&term.len()) {
        return None;
    }
    let name = match term {
        b"top" => "top-pair".into(),
        _ => String::from_utf8_lossy(term),
    };
    ClassWord::known(&name, dialect.classes_of?)
}

/// A warning about a term that is written as this game's players do, and means something else as a
/// pattern.
pub fn advice_on_habit(term: &[u8], dialect: Dialect) -> Option<String> {
    if dialect.has_shorthand {
        holdem_habit(term)
    } else if dialect.is_omaha {
        omaha_habit(&quoted(term))
    } else {
        None
    }
}

/// `KJs-` is no shorthand, so it is a pattern, where `s` is spades.
fn holdem_habit(term: &[u8]) -> Option<String> {
    let [high, low, b's', b'-'] = *term else {
        return None;
    };
    let high = Rank::from_letter(high.into())?;
    let low = Rank::from_letter(low.into())?;
    Some(format!(
        "in {high}{low}s- the s is a spade; for suited hands write both ends, as in {high}{low}s-{high}2s"
    ))
}

/// Omaha players write `AAxx` for any aces, and `AAds` for double-suited ones.
fn omaha_habit(term: &str) -> Option<String> {
    let tail = term.trim_start_matches(|letter| Rank::from_letter(letter).is_some());
    let ranks = term[..term.len() - tail.len()].to_uppercase();
    let ending = tail.trim_start_matches('x');
    let x_count = tail.len() - ending.len();

    let is_padded_with_x =
        !ranks.is_empty() && x_count >= 2 && ranks.len() + x_count >= OMAHA_HABIT_CARDS;
    match ending {
        "" if is_padded_with_x => Some(format!(
            "in {ranks}{tail} each x is one and the same suit; for any other cards write {ranks}"
        )),
        "ds" if ranks.len() >= 2 => Some(format!(
            "in {ranks}{tail} ds is a diamond and a spade; for double-suited write {ranks}$ds"
        )),
        "ss" if ranks.len() >= 2 => Some(format!(
            "in {ranks}{tail} ss is two spades; for single-suited write {ranks}$ss"
        )),
        _ => None,
    }
}

/// A warning about a valid pattern that holds other hands than it seems to.
pub fn notice_on_pattern(term: &[u8], dialect: Dialect) -> Option<String> {
    if dialect.has_shorthand {
        both_ranks_rise(term)
    } else if dialect.has_streets {
        unknown_stud_cards(term)
    } else {
        None
    }
}

/// `Q8+` is shorthand and raises the kicker, but `Qd8+` is a pattern and raises both ranks.
fn both_ranks_rise(term: &[u8]) -> Option<String> {
    let (top, rest) = RankedCard::read(term)?;
    let (kicker, rest) = RankedCard::read(rest)?;
    let kicker_has_room = top.rank.index() > kicker.rank.index() + 1;
    if rest != b"+" || top.rank == Rank::ACE || !kicker_has_room {
        return None;
    }

    let spell = |high: Rank, low: Rank| format!("{high}{}{low}{}", top.suit, kicker.suit);
    let steps = Rank::ACE.index() - top.rank.index();
    let first = spell(top.rank, kicker.rank);
    let last = spell(Rank::ACE, Rank::at(kicker.rank.index() + steps));
    let best_kicker = spell(top.rank, Rank::at(top.rank.index() - 1));
    Some(format!(
        "in {first}+ both ranks rise, up to {last}; to raise only the kicker write {first}-{best_kicker}"
    ))
}

/// A rank, and the suit or suit variable after it, which may be nothing.
struct RankedCard {
    rank: Rank,
    suit: String,
}

impl RankedCard {
    /// The card that starts the bytes, and the bytes after it.
    fn read(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (&letter, rest) = bytes.split_first()?;
        let rank = Rank::from_letter(letter.into())?;

        let is_suit =
            |&next: &u8| is_suit_variable(next) || Suit::from_letter(next.into()).is_some();
        let (suit, rest) = rest.split_at(usize::from(rest.first().is_some_and(is_suit)));
        let suit = String::from_utf8_lossy(suit).into_owned();
        Some((Self { rank, suit }, rest))
    }
}

/// Stud players write `xx7d` for unknown hole cards and a seven showing.
fn unknown_stud_cards(term: &[u8]) -> Option<String> {
    let term = quoted(term);
    let (before, rest) = term.split_at(term.find("xx")?);
    let after = rest.trim_start_matches('x');
    let x_count = rest.len() - after.len();

    // After a rank the first x is that card's suit, and `xx7x` uses the variable on purpose.
    let is_rank = |letter| Rank::from_letter(letter).is_some();
    let has_other_variable = before.bytes().chain(after.bytes()).any(is_suit_variable);
    if before.ends_with(is_rank) || has_other_variable || !term.contains(is_rank) {
        return None;
    }

    let spell = |middle: String| {
        let cased = |c: char| {
            if is_rank(c) {
                c.to_ascii_uppercase()
            } else {
                c
            }
        };
        format!("{before}{middle}{after}")
            .chars()
            .map(cased)
            .collect::<String>()
    };
    Some(format!(
        "in {} each x is one and the same suit, which no other card names; for any cards write {}",
        spell("x".repeat(x_count)),
        spell("*".repeat(x_count))
    ))
}
