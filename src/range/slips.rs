//! Text that the grammar allows, or nearly allows, but that people mean otherwise.

use crate::cards::Rank;
use crate::text;

pub const RANK_VARIABLES: &[u8] = b"befgilmnopruv";

/// Why a hold'em term that a blank sets apart from its neighbours is no hand: a word, as in `AA or KK`,
/// or a card that is left over, as in `Ah Kd Qs`.
pub fn stray(
    term: &[u8],
    after_blank: bool,
    before_blank: bool,
    after_two_cards: bool,
) -> Option<String> {
    let shown = String::from_utf8_lossy(term);
    let is_word = match term {
        [first, second] => {
            RANK_VARIABLES.contains(first) && second.is_ascii_lowercase() && first != second
        }
        _ => [&b"and"[..], b"v", b"but"].contains(&term),
    };
    match term {
        _ if is_word && (after_blank || before_blank) => Some(format!(
            "`{shown}` is not a hand; join hands with commas, and put OpenPPL in parentheses"
        )),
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
        "not" | "and" | "suited" | "prwin" | "prtie" | "prlos" => Some(format!(
            "`{shown}` belongs in OpenPPL; start with hand$ or a card symbol, in parentheses"
        )),
        name if name.starts_with("list") => {
            Some("a hand list needs its rule file (--rules FILE)".to_owned())
        }
        "top" => Some("for the top of all hands write just the percent, as in 10%".to_owned()),
        _ => text::nearest(&shown, ["random"])
            .map(|near| format!("`{shown}` is not a hand; did you mean {near}?")),
    }
}

/// Omaha players write `AAxx` for any aces and `AAds` for double-suited ones.
pub fn omaha_habit(term: &[u8]) -> Option<String> {
    let term = &term[..term.len().min(20)];
    let (ranks, tail) = term.split_at(
        term.iter()
            .take_while(|&&byte| Rank::from_letter(byte.into()).is_some())
            .count(),
    );
    let (ranks, shown) = (
        String::from_utf8_lossy(ranks).to_uppercase(),
        String::from_utf8_lossy(tail),
    );
    let blanks = tail.iter().take_while(|&&byte| byte == b'x').count();
    match &tail[blanks..] {
        [] if blanks >= 2 && !ranks.is_empty() && ranks.len() + blanks >= 4 => Some(format!(
            "in {ranks}{shown} each x is one and the same suit; for any other cards write {ranks}"
        )),
        b"ds" if ranks.len() >= 2 => Some(format!(
            "in {ranks}{shown} ds is a diamond and a spade; for double-suited write {ranks}$ds"
        )),
        b"ss" if ranks.len() >= 2 => Some(format!(
            "in {ranks}{shown} ss is two spades; for single-suited write {ranks}$ss"
        )),
        _ => None,
    }
}

/// `KJs-` is no shorthand, so it is a pattern, where `s` is spades.
pub fn holdem_habit(term: &[u8]) -> Option<String> {
    let [high, low, b's', b'-'] = *term else {
        return None;
    };
    let (high, low) = (
        Rank::from_letter(high.into())?,
        Rank::from_letter(low.into())?,
    );
    Some(format!(
        "in {high}{low}s- the s is a spade; for suited hands write both ends, as in {high}{low}s-{high}2s"
    ))
}

/// The `vs` of `AK vs QQ`, which would be a pattern and so one more player.
pub fn is_versus(range: &str) -> bool {
    ["v", "vs", "vs.", "versus"]
        .iter()
        .any(|word| range.trim().eq_ignore_ascii_case(word))
}

/// The pattern for a flop that is written as players do: `K72r` for rainbow, `K72tt` for two-tone or `K72m` for monotone.
/// The ranks of the turn and river may follow.
pub fn flop_texture(board: &str) -> Option<String> {
    const RAINBOW: &[&str] = &["xyz"];
    const TWO_TONE: &[&str] = &["xxy", "xyx", "yxx"];
    const MONOTONE: &[&str] = &["xxx"];
    #[rustfmt::skip]
    const TEXTURES: [(&str, &[&str]); 9] = [
        ("rainbow", RAINBOW), ("rb", RAINBOW), ("r", RAINBOW), ("R", RAINBOW), ("tt", TWO_TONE), ("fd", TWO_TONE),
        ("mono", MONOTONE), ("m", MONOTONE), ("M", MONOTONE),
    ];
    let ranks = |text: &str| {
        text.chars()
            .map(Rank::from_letter)
            .collect::<Option<Vec<Rank>>>()
    };
    let joined: String = board
        .split_whitespace()
        .collect::<String>()
        .replace("10", "T");
    let (flop, rest) = joined.split_at_checked(3)?;
    let (later, suitings) = TEXTURES
        .into_iter()
        .find_map(|(word, suitings)| Some((rest.strip_prefix(word)?, suitings)))?;
    let (flop, later) = (ranks(flop)?, ranks(later).filter(|later| later.len() <= 2)?);
    let pattern = |suits: &&str| {
        let flop = flop
            .iter()
            .zip(suits.chars())
            .map(|(rank, suit)| format!("{rank}{suit}"));
        flop.chain(later.iter().map(Rank::to_string))
            .collect::<String>()
    };
    Some(suitings.iter().map(pattern).collect::<Vec<_>>().join(","))
}

/// `K,7,2` looks like one flop, and is three patterns.
pub fn ranks_with_commas(board: &str) -> Option<String> {
    let rank = |part: &str| {
        Rank::from_letter(part.trim().replace("10", "T").parse().ok()?).map(|rank| rank.to_string())
    };
    let ranks: Vec<String> = board.split(',').take(6).map(rank).collect::<Option<_>>()?;
    let advice = || {
        format!(
            "with commas this is any flop that has one of these ranks; for one board write {}",
            ranks.concat()
        )
    };
    (3..=5).contains(&ranks.len()).then(advice)
}
