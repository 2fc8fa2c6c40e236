//! Advice on terms that people mean otherwise than the grammar reads them.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use crate::cards::Rank;
use crate::holding::ClassWord;
use crate::range::dialect::Dialect;
use crate::range::source_char::{is_rank_variable, is_suit_variable};
use crate::text;

/// Advice looks at no more of a term than this, and repeats no more.
const QUOTED_BYTES: usize = 20;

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

/// Where the unknown cards are in a stud term such as `xx7d`, which has a seven showing.
pub fn unknown_stud_cards(term: &[u8]) -> Option<Range<usize>> {
    let start = term.windows(2).position(|pair| pair == b"xx")?;
    let end = start
        + term[start..]
            .iter()
            .take_while(|&&letter| letter == b'x')
            .count();

    // After a rank the first x is that card's suit, and `xx7x` uses the variable on purpose.
    let is_rank = |&letter: &u8| Rank::from_letter(letter.into()).is_some();
    let is_after_rank = term[..start].last().is_some_and(is_rank);
    let mut others = term[..start].iter().chain(&term[end..]);
    let has_other_variable = others.any(|&letter| is_suit_variable(letter));
    (!is_after_rank && !has_other_variable && term.iter().any(is_rank)).then_some(start..end)
}
