//! A range whose hands depend on cards that are still to be dealt, such as `7d7c:flop(#set)` before
//! the flop.
//!
//! Making its diagram for each of 1,755 flops would take a minute in Omaha. But every operator
//! works hand by hand, so one hand's weight in one deal follows from its classes on each street, and
//! from its weight in each fixed part.

use super::recipe::Recipe;
use crate::cards::SuitMap;
use crate::game::{Dealing, Street};
use crate::hands::{Hand, SetOperation};
use crate::holding::{ClassTest, Classifier, HandProfile, NutsSearch};
use crate::range::compile::HandSet;
use crate::{CardSet, Game};

/// By a number of cards, the first so many of the board, or in stud of the player's own. Only the
/// numbers that a range [looks at](DealtRange::looks) need be filled in.
pub type CardsByStreet = [CardSet; Dealing::FULL_STUD_HAND + 1];

#[derive(Clone, Debug, PartialEq)]
pub struct DealtRange {
    recipe: Recipe<HandSet>,
    game: Game,
    dead: CardSet,
    search: NutsSearch,
    /// Where it is fixed hands and then steps that see only classes, as `$BB:flop(#set)` is, those steps.
    class_steps: Option<Vec<Step>>,
}

type Step = (SetOperation, Recipe<HandSet>);

impl DealtRange {
    /// `None` if nothing in the recipe depends on the deal.
    pub(super) fn new(recipe: Recipe<HandSet>, game: Game, dead: CardSet) -> Option<Self> {
        let mut range = Self {
            class_steps: class_steps(&recipe),
            recipe,
            game,
            dead,
            search: NutsSearch::Skipped,
        };
        range.search = NutsSearch::for_tests(&range.tests());
        (!range.looks().is_empty()).then_some(range)
    }

    /// The numbers of cards after which its filters look, lowest first.
    pub fn looks(&self) -> Vec<usize> {
        let mut looks = Vec::new();
        self.recipe.visit(&mut |part| {
            if let Recipe::Filter { street, .. } = part {
                looks.push(street.cards());
            }
        });
        looks.sort_unstable();
        looks.dedup();
        looks
    }

    /// The first street that it waits for.
    pub fn first_street(&self) -> Street {
        self.game
            .street_with(self.looks()[0])
            .expect("a filter is for one of the game's streets")
    }

    /// The range with only the filters of the streets up to this many cards, if it has any.
    pub fn up_to(&self, cards: usize) -> Option<Self> {
        Self::new(
            self.recipe.clone().without_filters_after(cards),
            self.game,
            self.dead,
        )
    }

    /// The weight of a hand in a deal. It is zero outside the range.
    pub fn weight(&self, hand: &Hand, streets: &CardsByStreet) -> f64 {
        self.weight_with(hand, &mut self.profiles(hand.cards(), streets))
    }

    /// The weight of these cards in a deal, over their weight in `all_hands`, which are those that the
    /// range could hold. They must be among them.
    pub fn share_kept(&self, all_hands: &HandSet, hole: CardSet, streets: &CardsByStreet) -> f64 {
        self.share_kept_with(all_hands, hole, &mut self.profiles(hole, streets))
    }

    /// The same, given their profile after each number of cards.
    pub fn share_kept_with(
        &self,
        all_hands: &HandSet,
        hole: CardSet,
        profile_after: &mut impl FnMut(usize) -> HandProfile,
    ) -> f64 {
        if let Some(steps) = &self.class_steps {
            return after_steps(Some(1.0), steps, &Hand::unordered(hole), profile_after)
                .unwrap_or(0.0);
        }
        // Cards do not tell the order of a stud hand.
        let mut before = 0.0;
        let mut after = 0.0;
        all_hands.for_each_order(hole, |hand, weight| {
            before += weight;
            after += self.weight_with(hand, profile_after);
        });
        if after == 0.0 { 0.0 } else { after / before }
    }

    /// Classifies the hand on each street when that is first asked for.
    fn profiles(&self, hole: CardSet, streets: &CardsByStreet) -> impl FnMut(usize) -> HandProfile {
        let mut profiles = [None; Dealing::FULL_STUD_HAND + 1];
        move |cards| {
            *profiles[cards].get_or_insert_with(|| {
                let (hole, board) = match self.game.dealing() {
                    Dealing::Board { .. } => (hole, streets[cards]),
                    Dealing::Stud => (streets[cards], CardSet::EMPTY),
                };
                self.profile(hole, board)
            })
        }
    }

    /// Whether a hand's classes alone tell the [share that is kept](Self::share_kept).
    pub fn goes_by_classes_alone(&self) -> bool {
        self.class_steps.is_some()
    }

    /// All that its class words ask about these hole cards on this board.
    pub(super) fn profile(&self, hole: CardSet, board: CardSet) -> HandProfile {
        self.classifier(board).profile_with(hole, self.search)
    }

    pub(super) fn classifier(&self, board: CardSet) -> Classifier {
        Classifier {
            game: self.game,
            board,
            dead: self.dead,
        }
    }

    /// A hand's weight, given its profile after each number of cards.
    pub fn weight_with(
        &self,
        hand: &Hand,
        profile_after: &mut impl FnMut(usize) -> HandProfile,
    ) -> f64 {
        weight_in(&self.recipe, hand, profile_after).unwrap_or(0.0)
    }

    /// Whether renaming the suits of a deal renames the range's hands in it in the same way.
    pub fn is_unchanged_by(&self, map: SuitMap) -> bool {
        self.fixed_parts()
            .iter()
            .all(|hands| hands.is_unchanged_by(map))
    }

    /// What its class words ask of a hand.
    pub fn tests(&self) -> Vec<ClassTest> {
        let mut tests = Vec::new();
        self.recipe.visit(&mut |part| {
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
        self.recipe.visit(&mut |part| {
            if let Recipe::Fixed(hands) = part {
                parts.push(hands);
            }
        });
        parts
    }
}

/// `None` is a hand that is not in the part, which in a union differs from one of weight zero.
fn weight_in(
    part: &Recipe<HandSet>,
    hand: &Hand,
    profile_after: &mut impl FnMut(usize) -> HandProfile,
) -> Option<f64> {
    match part {
        Recipe::Fixed(hands) => hands.find(hand),
        Recipe::Class(term) => term.test.admits(profile_after(term.cards)).then_some(1.0),
        Recipe::Filter { inner, .. } => weight_in(inner, hand, profile_after),
        Recipe::Scaled(inner, factor) => Some(weight_in(inner, hand, profile_after)? * factor),
        Recipe::Chain(first, steps) => after_steps(
            weight_in(first, hand, profile_after),
            steps,
            hand,
            profile_after,
        ),
    }
}

fn after_steps(
    mut weight: Option<f64>,
    steps: &[Step],
    hand: &Hand,
    profile_after: &mut impl FnMut(usize) -> HandProfile,
) -> Option<f64> {
    for (operation, step) in steps {
        if weight.is_some() || *operation == SetOperation::Union {
            weight = operation.on_hand(weight, weight_in(step, hand, profile_after));
        }
    }
    weight
}

/// The steps after the fixed hands, if each sees only classes and leaves the
/// [envelope](Recipe::envelope) as it is.
fn class_steps(recipe: &Recipe<HandSet>) -> Option<Vec<Step>> {
    let (first, steps) = match recipe {
        Recipe::Fixed(_) => return Some(Vec::new()),
        Recipe::Chain(first, steps) => (first, steps),
        _ => return None,
    };
    let mut class_steps = class_steps(first)?;
    for (operation, step) in steps {
        let mut has_hands = false;
        let mut is_scaled = false;
        step.visit(&mut |part| {
            has_hands |= matches!(part, Recipe::Fixed(hands) if !hands.is_empty());
            is_scaled |= matches!(part, Recipe::Scaled(..));
        });
        let scales_envelope = is_scaled && !matches!(step, Recipe::Filter { .. });
        match step {
            _ if *operation == SetOperation::Union => return None,
            Recipe::Fixed(_) => {}
            _ if has_hands || scales_envelope => return None,
            _ => class_steps.push((*operation, step.clone())),
        }
    }
    Some(class_steps)
}
