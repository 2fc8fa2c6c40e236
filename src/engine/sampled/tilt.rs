//! How far a hand that is drawn early should stay off the cards that later draws need.
//!
//! Belief propagation: each draw tells each card its odds of taking it, and each card tells each draw the chance
//! that the others leave it free. This only steers the dealing. Weights undo it, so a poor guess costs precision alone.

use crate::cards::CardSet;

const ROUNDS: usize = 12;
/// The odds of a card that a draw cannot do without.
const LONGEST_ODDS: f64 = 1e9;

type Odds = [f64; 52];

/// By card, the chance that some draws leave it free.
#[derive(Clone, Copy)]
pub struct Tilt([f64; 52]);

impl Tilt {
    /// For each draw, the tilt that the draws after it ask for. A draw is given by a fair part of its weighted hands.
    pub fn of_each(draws: &[&[(CardSet, f64)]]) -> Vec<Self> {
        let mut odds = vec![[0.0; 52]; draws.len()];
        for round in 0..ROUNDS {
            for (own, hands) in draws.iter().enumerate() {
                let wanted =
                    Self::against(odds[..own].iter().chain(&odds[own + 1..])).odds_of(hands);
                // Half steps keep draws that want the same card from taking turns at it.
                let settled = |card: usize| {
                    if round == 0 {
                        wanted[card]
                    } else {
                        (odds[own][card] * wanted[card]).sqrt()
                    }
                };
                odds[own] = std::array::from_fn(settled);
            }
        }
        (0..draws.len())
            .map(|own| Self::against(odds[own + 1..].iter()))
            .collect()
    }

    fn against<'a>(others: impl Iterator<Item = &'a Odds> + Clone) -> Self {
        Self(std::array::from_fn(|card| {
            1.0 / (1.0 + others.clone().map(|odds| odds[card]).sum::<f64>())
        }))
    }

    /// The factor on a hand's weight.
    pub fn of(&self, hand: CardSet) -> f64 {
        hand.iter().map(|card| self.0[card.index()]).product()
    }

    /// By card, the odds that these hands take it if nobody else wants that one card.
    fn odds_of(&self, hands: &[(CardSet, f64)]) -> Odds {
        let (mut with, mut all) = ([0.0; 52], 0.0);
        for &(hand, weight) in hands {
            let tilted = weight * self.of(hand);
            hand.iter().for_each(|card| with[card.index()] += tilted);
            all += tilted;
        }
        std::array::from_fn(|card| {
            (with[card] / self.0[card] / (all - with[card]).max(all * 1e-12)).min(LONGEST_ODDS)
        })
    }
}
