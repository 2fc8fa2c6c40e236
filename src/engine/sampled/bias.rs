//! How far a hand that is drawn early should stay off the cards that later draws need.
//!
//! Say that the first range is `AA,KK`, and three wider ones after it each need an ace. Dealing the
//! first seat aces is a dead end, and half of all tries would be wasted on it. So each card gets a
//! factor, the chance that the later draws leave it free, and a hand is proposed in proportion to
//! its weight times the factors of its cards.
//!
//! The chances are found by belief propagation. Each draw has *odds* of taking each card. At most
//! one draw gets a card. So if two others each have odds of 0.5 of taking `As`, then nobody, the
//! first or the second takes it in the ratio 1 : 0.5 : 0.5, and it stays free half of the time.
//! A draw's odds also depend on which of its cards the others leave free, so the two are worked
//! out from each other for some rounds.
//!
//! This only steers the dealing. A deal's correction undoes it, so a poor guess costs precision alone.

use super::list::ByCard;
use crate::cards::{Card, CardSet};

/// Enough for the odds to settle at a full table.
const ROUNDS: usize = 12;

/// The odds of a card that a draw cannot do without.
const CERTAIN_ODDS: f64 = 1e9;

/// The least share of a draw that is taken to lack a card, which keeps a division finite.
const LEAST_SHARE_WITHOUT: f64 = 1e-12;

/// By card, the chance that some draws leave it free.
#[derive(Clone, Copy)]
pub struct ProposalBias(ByCard);

impl ProposalBias {
    /// For each draw, the bias that the draws after it ask for. A draw is given by a fair sample of
    /// its hands, with their weights.
    pub fn of_each(samples: &[&[(CardSet, f64)]]) -> Vec<Self> {
        let mut odds: Vec<ByCard> = vec![[0.0; Card::COUNT]; samples.len()];
        for round in 0..ROUNDS {
            for (own, hands) in samples.iter().enumerate() {
                let others = odds[..own].iter().chain(&odds[own + 1..]);
                let new_odds = Self::left_free_by(others).odds_of(hands);
                odds[own] = if round == 0 {
                    new_odds
                } else {
                    halfway(&odds[own], &new_odds)
                };
            }
        }

        let left_by_later_draws = |own: usize| Self::left_free_by(odds[own + 1..].iter());
        (0..samples.len()).map(left_by_later_draws).collect()
    }

    /// The factor on a hand's weight.
    pub fn factor(&self, hand: CardSet) -> f64 {
        hand.iter().map(|card| self.0[card.index()]).product()
    }

    fn left_free_by<'a>(others: impl Iterator<Item = &'a ByCard> + Clone) -> Self {
        Self(std::array::from_fn(|card| {
            let odds_taken: f64 = others.clone().map(|odds| odds[card]).sum();
            1.0 / (1.0 + odds_taken)
        }))
    }

    /// By card, the odds that these hands take it, under this bias, if nobody else wants that one card.
    fn odds_of(&self, hands: &[(CardSet, f64)]) -> ByCard {
        let mut weight_with = [0.0; Card::COUNT];
        let mut total = 0.0;
        for &(hand, weight) in hands {
            let biased = weight * self.factor(hand);
            for card in hand.iter() {
                weight_with[card.index()] += biased;
            }
            total += biased;
        }

        std::array::from_fn(|card| {
            // The card's own factor is taken out, or the others' demand for it would count twice.
            let with = weight_with[card] / self.0[card];
            let without = (total - weight_with[card]).max(total * LEAST_SHARE_WITHOUT);
            (with / without).min(CERTAIN_ODDS)
        })
    }
}

/// The geometric mean. With whole steps, two draws that want one card would take turns at it for ever.
fn halfway(old: &ByCard, new: &ByCard) -> ByCard {
    std::array::from_fn(|card| (old[card] * new[card]).sqrt())
}
