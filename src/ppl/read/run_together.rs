//! The old dialect ignored blanks, so its files have words such as `betforce`.
//!
//! A word that means nothing is cut into words that do, the longest first, and stays whole if there
//! is no way to. So `havetoppairorbets` is `havetoppair or bets`.

use super::dialect::modern_name;
use super::words::{is_flag, is_memory};
use crate::ppl::program::DefinedNames;
use crate::ppl::scenario::constant;
use crate::ppl::symbols::{find_symbol, is_cards};
use crate::ppl::table::TableSymbol;
use crate::ppl::token::{Token, TokenKind, tokens};

const KEYWORDS: [&str; 12] = [
    "when", "and", "or", "not", "force", "in", "hand", "board", "delay", "random", "raiseto",
    "raiseby",
];

/// A longer word is no slip of the space bar, and would be slow to cut.
const LONGEST_WORD: usize = 100;

pub fn parted_words<'a>(written: Vec<Token<'a>>, names: &DefinedNames) -> Vec<Token<'a>> {
    let mut parted: Vec<Token> = Vec::with_capacity(written.len());
    for token in written {
        let may_be_cards = matches!(parted[..], [.., cards, sign] if sign.is("=") && cards.is_any(&["hand", "board"]));
        let is_cards = may_be_cards && is_cards(token.text);
        let can_be_cut = !is_cards
            && token.kind == TokenKind::Word
            && token.text.len() <= LONGEST_WORD
            && token.text.is_ascii();
        let is_whole = !can_be_cut
            || is_flag(token.text)
            || is_memory(token.text)
            || is_known(token.text, names);
        let pieces = if is_whole {
            None
        } else {
            pieces(token, may_be_cards, names)
        };
        parted.extend(pieces.unwrap_or_else(|| vec![token]));
    }
    parted
}

fn is_known(word: &str, names: &DefinedNames) -> bool {
    let name = modern_name(word);
    KEYWORDS
        .iter()
        .any(|keyword| word.eq_ignore_ascii_case(keyword))
        || word
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.')
        || constant(&name).is_some()
        || names.find(&name).is_some()
        || find_symbol(&name).is_some()
        || TableSymbol::called(&name).is_some()
}

fn pieces<'a>(word: Token<'a>, may_be_cards: bool, names: &DefinedNames) -> Option<Vec<Token<'a>>> {
    let text = word.text;
    // By byte, the end of the first piece of a way to cut the rest from there.
    let mut piece_ends: Vec<Option<usize>> = vec![None; text.len()];
    for start in (0..text.len()).rev() {
        let is_piece =
            |piece| is_known(piece, names) || (start == 0 && may_be_cards && is_cards(piece));
        piece_ends[start] = (start + 1..=text.len()).rfind(|&end| {
            (end == text.len() || piece_ends[end].is_some()) && is_piece(&text[start..end])
        });
    }

    let mut pieces = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let end = piece_ends[start]?;
        pieces.extend(tokens(&text[start..end], word.start + start));
        start = end;
    }
    // Two values side by side make no sense, so such a word is a name that we do not know.
    pieces
        .iter()
        .any(|piece| piece.is_any(&KEYWORDS) || piece.number().is_some())
        .then_some(pieces)
}
