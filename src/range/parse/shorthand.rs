//! Hold'em shorthand. Every term is a run of grid cells from one end to another:
//!
//! ```text
//!   term       the other end   what moves
//!   AKs        AKs             nothing
//!   QQ+        AA              both ranks
//!   76s+       AKs             both ranks, since the kicker has no room
//!   KT+        KQ              the kicker
//!   KT-        K2              the kicker, which `-` lowers wherever `+` would raise it
//!   76s-       32s             both ranks
//!   KTo-K7o    K7o             the kicker, since the top card is the same
//!   T9s-65s    65s             both ranks, since the gap is the same
//!   Qxs+       Axs             the top card, each time with every lower card
//! ```

use std::fmt;
use std::ops::RangeInclusive;

use crate::cards::{CardSet, Rank};
use crate::error::{Error, Result};
use crate::range::dialect::Dialect;
use crate::range::grid::GridCell;

/// What a term of shorthand stands for.
pub struct Shorthand {
    pub hands: Vec<CardSet>,
    pub description: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Suitedness {
    Suited,
    Offsuit,
    Either,
}

/// One end of a term: `AKs`, `QQ`, `T9` or `Axs`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ShorthandHand {
    high: Rank,
    /// `None` for the `x` of `Axs`.
    kicker: Option<Rank>,
    suitedness: Suitedness,
}

/// What follows the first hand of a term.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ShorthandSuffix {
    Nothing,
    Plus,
    Minus,
    Dash(ShorthandHand),
}

pub fn is_shorthand(term: &[u8]) -> bool {
    split_term(term).is_some()
}

/// Whether this is shorthand with two ends that are in line, such as `KTs-K7s`.
pub fn is_span(term: &[u8]) -> bool {
    matches!(split_term(term), Some((start, ShorthandSuffix::Dash(end))) if cells_between(start, end).is_some())
}

/// The term's hands, or `None` when it is not shaped like shorthand.
pub fn read_shorthand(term: &[u8]) -> Result<Option<Shorthand>> {
    let Some((start, suffix)) = split_term(term) else {
        return Ok(None);
    };
    if start.is_pair() && start.suitedness != Suitedness::Either {
        return Err(Error::input(format!(
            "a pair is neither suited nor offsuit; write {0}{0}",
            start.high
        )));
    }

    let end = match suffix {
        ShorthandSuffix::Nothing => start,
        ShorthandSuffix::Plus => start.raised_fully(),
        ShorthandSuffix::Minus => start.lowered_fully(),
        ShorthandSuffix::Dash(end) => end,
    };
    let Some(cells) = cells_between(start, end) else {
        return Err(Error::input(
            "both ends of a span need the same top card or the same gap, and the same s or o: KTs-K7s, T9s-65s",
        ));
    };

    let description = if start == end {
        start.in_words()
    } else {
        format!("{start} to {end}")
    };

    Ok(Some(Shorthand {
        hands: cells.into_iter().flat_map(GridCell::combos).collect(),
        description,
    }))
}

fn split_term(term: &[u8]) -> Option<(ShorthandHand, ShorthandSuffix)> {
    let (start, rest) = ShorthandHand::read(term)?;
    let suffix = match rest {
        [] => ShorthandSuffix::Nothing,
        [b'+'] => ShorthandSuffix::Plus,
        [b'-'] => ShorthandSuffix::Minus,
        [b'-', after_dash @ ..] => match ShorthandHand::read(after_dash)? {
            (end, []) => ShorthandSuffix::Dash(end),
            _ => return None,
        },
        _ => return None,
    };
    Some((start, suffix))
}

/// The cells from one end to the other, if the ends are in line.
fn cells_between(start: ShorthandHand, end: ShorthandHand) -> Option<Vec<GridCell>> {
    if start.suitedness != end.suitedness {
        return None;
    }

    let mut cells = Vec::new();
    let mut add = |high: usize, low: usize| {
        start
            .suitedness
            .add_cells(Rank::at(high), Rank::at(low), &mut cells);
    };
    match (start.kicker, end.kicker) {
        (None, None) => {
            for high in indexes_between(start.high, end.high) {
                for low in 0..high {
                    add(high, low);
                }
            }
        }
        (Some(from), Some(to)) if start.gap() == end.gap() => {
            let gap = start.gap()?;
            for low in indexes_between(from, to) {
                add(low + gap, low);
            }
        }
        (Some(from), Some(to)) if start.high == end.high => {
            for low in indexes_between(from, to) {
                add(start.high.index(), low);
            }
        }
        _ => return None,
    }
    Some(cells)
}

/// The indexes of these two ranks and of those between them, lowest first.
fn indexes_between(one: Rank, other: Rank) -> RangeInclusive<usize> {
    one.min(other).index()..=one.max(other).index()
}

impl Suitedness {
    /// Adds the cells of two ranks that this allows. A pair counts as offsuit.
    fn add_cells(self, high: Rank, low: Rank, cells: &mut Vec<GridCell>) {
        if self != Self::Offsuit && high != low {
            cells.push(GridCell::suited(high, low));
        }
        if self != Self::Suited {
            cells.push(GridCell::offsuit(high, low));
        }
    }
}

impl ShorthandHand {
    /// The hand that starts the bytes, and the bytes after it. The ranks may come in either order.
    fn read(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let [first, second, rest @ ..] = bytes else {
            return None;
        };
        let (suitedness, rest) = match rest {
            [b's', rest @ ..] => (Suitedness::Suited, rest),
            [b'o', rest @ ..] => (Suitedness::Offsuit, rest),
            _ => (Suitedness::Either, rest),
        };

        let first = Rank::from_letter(char::from(*first))?;
        let hand = match Rank::from_letter(char::from(*second)) {
            Some(second) => Self {
                high: first.max(second),
                kicker: Some(first.min(second)),
                suitedness,
            },
            // A bare `Ax` is a pattern, where `x` is a suit variable.
            None if *second == b'x' && suitedness != Suitedness::Either => Self {
                high: first,
                kicker: None,
                suitedness,
            },
            None => return None,
        };
        Some((hand, rest))
    }

    /// How many ranks the kicker is below the top card.
    fn gap(self) -> Option<usize> {
        Some(self.high.index() - self.kicker?.index())
    }

    fn is_pair(self) -> bool {
        self.gap() == Some(0)
    }

    /// The other end of this hand with a `-`.
    fn lowered_fully(self) -> Self {
        let lowest = |gap: usize| Rank::at(Rank::TWO.index() + gap);
        match self.gap() {
            None => Self {
                high: lowest(1),
                ..self
            },
            Some(gap) if gap > 1 || (gap == 1 && self.high == Rank::ACE) => Self {
                kicker: Some(Rank::TWO),
                ..self
            },
            Some(gap) => Self {
                high: lowest(gap),
                kicker: Some(Rank::TWO),
                ..self
            },
        }
    }

    /// The other end of this hand with a `+`.
    fn raised_fully(self) -> Self {
        let below = |rank: Rank, gap: usize| Rank::at(rank.index() - gap);

        let kicker_has_room = self.gap().is_some_and(|gap| gap > 1);
        if kicker_has_room {
            return Self {
                kicker: Some(below(self.high, 1)),
                ..self
            };
        }
        Self {
            high: Rank::ACE,
            kicker: self.gap().map(|gap| below(Rank::ACE, gap)),
            ..self
        }
    }

    fn in_words(self) -> String {
        let high = self.high.name();
        let suits = match self.suitedness {
            Suitedness::Suited => " suited",
            Suitedness::Offsuit => " offsuit",
            Suitedness::Either => "",
        };
        match self.kicker {
            _ if self.is_pair() => format!("a pair of {}", self.high.plural()),
            Some(kicker) => format!("{high}-{}{suits}", kicker.name()),
            None => format!("{high} with a lower card{suits}"),
        }
    }
}

impl fmt::Display for ShorthandHand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kicker {
            Some(kicker) => write!(f, "{}{kicker}", self.high)?,
            None => write!(f, "{}x", self.high)?,
        }
        f.write_str(match self.suitedness {
            Suitedness::Suited => "s",
            Suitedness::Offsuit => "o",
            Suitedness::Either => "",
        })
    }
}

/// `AAxx` fills a four-card hand. `Axx` does not, and is the pattern for a suited ace.
const MIN_PADDED_CARDS: usize = 4;

/// A term as patterns: a hand must match `cards` and `with`, and must not match `without`.
///
/// ```text
///   term                  means
///   AAxx, Axxx            those ranks, with any other cards
///   AAds, JT98ss, AKQJr   those ranks in a double-suited, single-suited or rainbow hand
///   AKs, AKo, KTs+, Axs   two of the cards, as in hold'em
/// ```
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
    if cards < if is_padded { MIN_PADDED_CARDS } else { 2 } {
        return Ok(None);
    }

    let (with, without, suits_in_words) = match ending {
        "" if is_padded => (None, None, None),
        "ds" => (Some("xxyy"), None, Some("double-suited")),
        "ss" => (Some("xxyz"), Some("xxyy"), Some("single-suited")),
        "r" | "rb" | "rainbow" if dialect.most_cards == MIN_PADDED_CARDS => {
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
