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
    // Moving the decimal point in the text gives 7 for 0.07, where multiplying gives 7.000000000000001.
    let percent: f64 = format!("{weight}e2").parse().unwrap_or(100.0 * weight);
    format!("{term}@{percent}")
}

/// A term with its weight, in the form that is usual in its game.
pub fn weighted_term(term: String, weight: f64, game: Game) -> String {
    if game.has_grid() {
        with_fraction(term, weight)
    } else {
        with_percent(term, weight)
    }
}
