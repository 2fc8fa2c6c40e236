//! A range with class words, for any flop.
//!
//! Making its diagram for each of 1,755 flops would take a minute in Omaha. But every operator
//! works hand by hand, so one hand's weight on one flop follows from its classes there, and from its
//! weight in each fixed part.

use super::recipe::Recipe;
use crate::cards::{CardSet, SuitMap};
use crate::hands::{Hand, HandSet, SetOperation};
use crate::holding::{ClassTest, HandProfile};

#[derive(Debug)]
pub struct RangeOnEachFlop(Recipe<HandSet>);

impl RangeOnEachFlop {
    pub(super) fn new(recipe: Recipe<HandSet>) -> Self {
        Self(recipe)
    }

    /// The weight of a hand that has this profile on the flop. It is zero outside the range.
    pub fn weight(&self, hole: CardSet, profile: HandProfile) -> f64 {
        weight_in(&self.0, &Hand::unordered(hole), profile).unwrap_or(0.0)
    }

    /// Whether renaming the suits of a flop renames the range's hands on it in the same way.
    pub fn is_unchanged_by(&self, map: SuitMap) -> bool {
        self.fixed_parts()
            .iter()
            .all(|hands| hands.is_unchanged_by(map))
    }

    /// What its class words ask of a hand.
    pub fn tests(&self) -> Vec<ClassTest> {
        let mut tests = Vec::new();
        self.0.visit(&mut |part| {
            if let Recipe::Class(term) = part {
                tests.push(term.test);
            }
        });
        tests
    }

    pub(super) fn size(&self) -> usize {
        self.fixed_parts().iter().map(|hands| hands.size()).sum()
    }

    fn fixed_parts(&self) -> Vec<&HandSet> {
        let mut parts = Vec::new();
        self.0.visit(&mut |part| {
            if let Recipe::Fixed(hands) = part {
                parts.push(hands);
            }
        });
        parts
    }
}

/// `None` is a hand that is not in the part, which in a union differs from one of weight zero.
fn weight_in(part: &Recipe<HandSet>, hand: &Hand, profile: HandProfile) -> Option<f64> {
    match part {
        Recipe::Fixed(hands) => hands.find(hand),
        Recipe::Class(term) => term.test.admits(profile).then_some(1.0),
        Recipe::Filter { inner, .. } => weight_in(inner, hand, profile),
        Recipe::Scaled(inner, factor) => Some(weight_in(inner, hand, profile)? * factor),
        Recipe::Chain(first, steps) => {
            let mut weight = weight_in(first, hand, profile);
            for (operation, step) in steps {
                if weight.is_some() || *operation == SetOperation::Union {
                    weight = operation.on_hand(weight, weight_in(step, hand, profile));
                }
            }
            weight
        }
    }
}
