//! Writing a term's weight.

use crate::game::Game;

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
pub fn weighted_term(term: String, weight: f64, game: Game) -> String {
    if game.has_grid() {
        with_fraction(term, weight)
    } else {
        with_percent(term, weight)
    }
}
