//! A set of hands as short text that reads back the same, in forms that other tools agree on.
//!
//! The text has no percentages, and no hand is in two of its terms. This file writes the weight of a
//! term, `holdem` the terms of hold'em, and `generic` those of the other games.

mod generic;
mod holdem;

use super::dialect::Syntax;
use crate::error::Result;
use crate::game::Game;
use crate::hands::HandSet;

/// How text that is written now will be read again.
#[derive(Clone, Copy, Debug)]
pub struct RangeStyle {
    pub game: Game,
    pub syntax: Syntax,
}

impl RangeStyle {
    /// The style of a game when no syntax is asked for.
    pub fn usual(game: Game) -> Self {
        Self {
            game,
            syntax: Syntax::default(),
        }
    }
}

pub fn short_text(hands: &HandSet, style: RangeStyle) -> Result<String> {
    // In ProPokerTools' syntax `AKs` is any ace with the king of spades, so suited hands are `AxKx`.
    match (style.game.has_grid(), style.syntax) {
        (true, Syntax::Auto) => Ok(holdem::shorthand_text(hands)),
        (true, Syntax::Ppt) | (false, _) => generic::pattern_text(hands, style.game.deck()),
    }
}

/// `AA:0.5`, as hold'em solvers write it. A fraction cannot be above 1, so there it is a percent.
pub fn with_fraction(term: String, weight: f64) -> String {
    if weight < 1.0 {
        format!("{term}:{weight}")
    } else {
        with_percent(term, weight)
    }
}

/// `AA@50`, as ProPokerTools writes it. A full weight is left out.
pub fn with_percent(term: String, weight: f64) -> String {
    if weight == 1.0 {
        return term;
    }
    // With no sign, `@0.5` could be taken for a half.
    let sign = if weight < 0.01 { "%" } else { "" };
    format!("{term}@{}{sign}", percent_digits(weight))
}

/// A fraction as a percent, with the same digits. Moving the decimal point in the text gives 7 for
/// 0.07, where multiplying gives 7.000000000000001.
pub fn percent_digits(fraction: f64) -> String {
    const PLACES: usize = 2;

    let digits = fraction.to_string();
    let (whole, decimals) = digits.split_once('.').unwrap_or((&digits, ""));
    let (moved, decimals) = decimals.split_at(decimals.len().min(PLACES));

    let whole = format!("{whole}{moved:0<PLACES$}");
    let whole = match whole.trim_start_matches('0') {
        "" => "0",
        trimmed => trimmed,
    };
    if decimals.is_empty() {
        whole.to_owned()
    } else {
        format!("{whole}.{decimals}")
    }
}

/// A term with its weight, in the form that is usual in its game.
#[cfg(feature = "cli")]
pub fn weighted_term(term: String, weight: f64, game: Game) -> String {
    if game.has_grid() {
        with_fraction(term, weight)
    } else {
        with_percent(term, weight)
    }
}
