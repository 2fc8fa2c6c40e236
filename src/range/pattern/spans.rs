//! Spans, which step a row of cards through the ranks.
//!
//! At each step, every card that moves goes one rank further, and the others stay as they are:
//!
//! ```text
//!   span        how far each card moves   rows
//!   Q9+         2, 2                      Q9 KT AJ        until a card is at the top
//!   AT+         0, 3                      AT AJ AQ AK     the ace cannot move, so the kicker does
//!   554-        -2, -2, -2                554 443 332     until a card is at the bottom
//!   AAJT-AA98   0, 0, -2, -2              AAJT AAT9 AA98
//! ```
//!
//! Two cards in hold'em move as its shorthand does, so `Kh9h+` and `Kh9h-` keep their king.

use super::spelled::{SpelledCard, Spelling};
use crate::cards::Rank;
use crate::error::{Error, Result};
use crate::range::dialect::Dialect;
use crate::range::source_char::{SourceChar, has_any_of};

const SIGNS: &[u8] = b"+-";

/// The ranks as a span sees them, with heights from 0 at the bottom to `top`.
#[derive(Clone, Copy)]
struct RankLadder {
    bottom: Rank,
    top: i32,
}

impl RankLadder {
    const RUNGS: i32 = Rank::COUNT as i32;

    fn of(dialect: Dialect) -> Self {
        let bottom = if dialect.is_ace_low {
            Rank::ACE
        } else {
            dialect.deck.lowest_rank()
        };
        let top = dialect.deck.rank_count() as i32 - 1;
        Self { bottom, top }
    }

    fn height(self, rank: Rank) -> i32 {
        (rank.index() as i32 - self.bottom.index() as i32).rem_euclid(Self::RUNGS)
    }

    fn rank(self, height: i32) -> Rank {
        Rank::at((height + self.bottom.index() as i32).rem_euclid(Self::RUNGS) as usize)
    }

    fn heights(self, cards: &[SpelledCard]) -> Result<Vec<i32>> {
        let height = |card: &SpelledCard| match card.rank.literal() {
            Some(rank) => Ok(self.height(rank)),
            None => Err(Error::input(
                "every card of a span needs a rank, as in T9+ or KK-TT",
            )),
        };
        cards.iter().map(height).collect()
    }
}

pub fn has_span_sign(chars: &[SourceChar]) -> bool {
    has_any_of(chars, SIGNS)
}

/// The rows that `X+`, `X-` or `X-Y` steps through, starting with `X`. The characters must have a sign.
pub fn span_rows(chars: &[SourceChar], dialect: Dialect) -> Result<Vec<Vec<SpelledCard>>> {
    let sign_at = chars
        .iter()
        .take_while(|source_char| !source_char.is_one_of(SIGNS))
        .count();
    let start = SpelledCard::read_row(&chars[..sign_at])?;
    let end = SpelledCard::read_row(&chars[sign_at + 1..])?;
    if start.is_empty() {
        return Err(Error::input("a span starts with cards, as in T9+ or KK-TT"));
    }

    let ladder = RankLadder::of(dialect);
    let heights = ladder.heights(&start)?;
    let moving_kicker = moving_kicker(&heights, ladder.top).filter(|_| dialect.has_shorthand);
    let moves = match (chars[sign_at].byte, &end[..]) {
        (sign, []) if let Some(kicker) = moving_kicker => {
            let goal = if sign == b'+' {
                heights[1 - kicker] - 1
            } else {
                0
            };
            let mut moves = vec![0; heights.len()];
            moves[kicker] = goal - heights[kicker];
            moves
        }
        (b'+', []) => moves_to_top(&heights, ladder.top),
        (b'+', _) => return Err(Error::input("a comma is missing after the `+`")),
        (_, []) => moves_to_bottom(&heights),
        (_, end) => {
            check_same_suits(&start, end)?;
            moves_between(&heights, &ladder.heights(end)?)
        }
    };

    let row_after = |steps: i32| {
        let moved = |index: usize| SpelledCard {
            rank: Spelling::Literal(ladder.rank(heights[index] + steps * moves[index].signum())),
            suit: start[index].suit,
        };
        (0..start.len()).map(moved).collect()
    };
    Ok((0..=step_count(&moves)?).map(row_after).collect())
}

/// Which of two cards is the kicker, unless they are a pair or a connector below the ace.
fn moving_kicker(heights: &[i32], top: i32) -> Option<usize> {
    let [first, second] = *heights else {
        return None;
    };
    let gap = (first - second).abs();
    (gap > 1 || (gap == 1 && first.max(second) == top)).then_some(usize::from(second < first))
}

fn moves_to_top(heights: &[i32], top: i32) -> Vec<i32> {
    if let [first, kicker] = *heights
        && first == top
        && kicker < top
    {
        let best_kicker = top - 1;
        return vec![0, best_kicker - kicker];
    }
    let highest = heights.iter().copied().fold(0, i32::max);
    vec![top - highest; heights.len()]
}

fn moves_to_bottom(heights: &[i32]) -> Vec<i32> {
    let lowest = heights.iter().copied().min().unwrap_or(0);
    vec![-lowest; heights.len()]
}

fn moves_between(start: &[i32], end: &[i32]) -> Vec<i32> {
    start.iter().zip(end).map(|(from, to)| to - from).collect()
}

fn check_same_suits(start: &[SpelledCard], end: &[SpelledCard]) -> Result<()> {
    let start_suits = start.iter().map(|card| card.suit);
    let end_suits = end.iter().map(|card| card.suit);
    if start_suits.ne(end_suits) {
        return Err(Error::input(
            "both ends of a span need the same number of cards and the same suits",
        ));
    }
    Ok(())
}

/// How many ranks the cards that move go up or down, which must be the same for all of them.
fn step_count(moves: &[i32]) -> Result<i32> {
    let mut distances = moves.iter().copied().filter(|&distance| distance != 0);
    let first = distances.next().unwrap_or(0);
    if distances.any(|other| other != first) {
        return Err(Error::input(
            "the ranks of a span stay fixed or move the same distance, as in AK-AT or KQ-T9",
        ));
    }
    Ok(first.abs())
}
