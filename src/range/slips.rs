//! Text that the grammar allows, or nearly allows, but that people mean otherwise.

use crate::cards::Rank;
use crate::text;

pub const RANK_VARIABLES: &[u8] = b"befgilmnopruv";

/// Why a hold'em term that a blank sets apart from its neighbours is no hand: a word, as in `AA or KK`,
/// or a card that is left over, as in `Ah Kd Qs`.
pub fn stray(term: &[u8], after_blank: bool, before_blank: bool, after_two_cards: bool) -> Option<String> {
    let shown = String::from_utf8_lossy(term);
    match term {
        [first, second]
            if RANK_VARIABLES.contains(first)
                && second.is_ascii_lowercase()
                && first != second
                && (after_blank || before_blank) =>
        {
            Some(format!("`{shown}` is not a hand; join hands with commas, and put OpenPPL in parentheses"))
        }
        [_, b's' | b'h' | b'd' | b'c'] if after_two_cards => {
            Some("this card is left over; a hold'em hand is two cards".to_owned())
        }
        _ => None,
    }
}

/// A better message for a term that could not be read.
pub fn likely_slip(term: &[u8]) -> Option<String> {
    let shown = String::from_utf8_lossy(&term[..term.len().min(20)]);
    match &*shown {
        "not" | "and" | "suited" | "prwin" | "prtie" | "prlos" => {
            Some(format!("`{shown}` belongs in OpenPPL; start with hand$ or a card symbol, in parentheses"))
        }
        "top" => Some("for the top of all hands write just the percent, as in 10%".to_owned()),
        _ => text::nearest(&shown, ["random"]).map(|near| format!("`{shown}` is not a hand; did you mean {near}?")),
    }
}

/// Omaha players write `AAxx` for any aces and `AAds` for double-suited ones.
pub fn omaha_habit(term: &[u8]) -> Option<String> {
    let term = &term[..term.len().min(20)];
    let (ranks, tail) =
        term.split_at(term.iter().take_while(|&&byte| Rank::from_letter(byte.into()).is_some()).count());
    let (ranks, shown) = (String::from_utf8_lossy(ranks).to_uppercase(), String::from_utf8_lossy(tail));
    let blanks = tail.iter().take_while(|&&byte| byte == b'x').count();
    match &tail[blanks..] {
        [] if blanks >= 2 && !ranks.is_empty() && ranks.len() + blanks >= 4 => {
            Some(format!("in {ranks}{shown} each x is one and the same suit; for any other cards write {ranks}"))
        }
        b"ds" if ranks.len() >= 2 => {
            Some(format!("in {ranks}{shown} ds is a diamond and a spade; for double-suited write {ranks}$ds"))
        }
        b"ss" if ranks.len() >= 2 => {
            Some(format!("in {ranks}{shown} ss is two spades; for single-suited write {ranks}$ss"))
        }
        _ => None,
    }
}

/// The pattern for a flop that is written as players do: `K72r` for rainbow, or `K72m` for monotone.
pub fn flop_texture(board: &str) -> Option<String> {
    let [first, second, third, texture] = board.trim().replace("10", "T").chars().take(5).collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let suits = [('r', "xyz"), ('m', "xxx")].into_iter().find(|known| texture.eq_ignore_ascii_case(&known.0))?.1;
    [first, second, third]
        .into_iter()
        .zip(suits.chars())
        .map(|(rank, suit)| Some(format!("{}{suit}", Rank::from_letter(rank)?)))
        .collect()
}
