//! Dealing ranges that seldom fit together: one hand after another, from the cards that are left.
//!
//! A deal's weight is the product of how much choice each hand had, which makes up for the order. That choice is
//! measured on a stretch of the shuffled range from a random start, so it is right on average at any length.
//! Early hands keep off the cards that later ones need, by a [`Tilt`]; without it a few deals would carry all the weight.

use super::pool::MOST_LISTED;
use super::tilt::Tilt;
use crate::cards::CardSet;
use crate::engine::table::Draw;
use crate::hands::{HandSet, Masses};
use crate::lanes::RandomStream;

/// Hands of each range from which the tilts are worked out.
const SURVEYED: usize = 4096;
/// Hands that should fit in one stretch, counted as if their weights were even.
const FITTING: f64 = 12.0;
/// Deals that are followed to find how long each stretch must be.
const SCOUTS: usize = 24;

pub struct InTurn {
    /// Each draw's number and hands, narrowest first.
    turns: Vec<(usize, Choice)>,
}

enum Choice {
    Listed(Box<Shuffled>),
    /// A range too large to list, and its whole weight.
    Diagram(HandSet, f64),
}

struct Shuffled {
    hands: Vec<CardSet>,
    /// Each hand's share of the range, times its tilt.
    tilted: Vec<f64>,
    tilt: Tilt,
    stretch: usize,
}

/// Room that is kept between deals.
#[derive(Default)]
pub struct Scratch {
    fitting: Vec<usize>,
    masses: Masses,
}

impl InTurn {
    pub fn new(draws: &[Draw]) -> Self {
        let (mut order, mut stream): (Vec<(usize, &HandSet)>, _) = (
            draws.iter().map(|draw| &draw.hands).enumerate().collect(),
            RandomStream::new(0, 0),
        );
        order.sort_by_key(|(_, hands)| hands.count());
        let lists: Vec<_> = order
            .iter()
            .map(|(_, hands)| in_random_order(hands, &mut stream))
            .collect();
        let tilts = Tilt::of_each(
            &lists
                .iter()
                .map(|list| &list[..list.len().min(SURVEYED)])
                .collect::<Vec<_>>(),
        );
        let (mut scouts, mut turns) = (vec![CardSet::EMPTY; SCOUTS], Vec::new());
        for (((draw, hands), list), tilt) in order.into_iter().zip(lists).zip(tilts) {
            let whole = hands.weight();
            let choice = if hands.count() > MOST_LISTED {
                Choice::Diagram(hands.clone(), whole)
            } else {
                let (hands, tilted) = list
                    .iter()
                    .map(|&(hand, weight)| (hand, weight / whole * tilt.of(hand)))
                    .unzip();
                let mut shuffled = Shuffled {
                    hands,
                    tilted,
                    tilt,
                    stretch: list.len(),
                };
                shuffled.scout(&mut scouts, &mut stream);
                Choice::Listed(Box::new(shuffled))
            };
            turns.push((draw, choice));
        }
        Self { turns }
    }

    /// Writes a hand for each draw. Returns the deal's weight, which is zero at a dead end, and the counted work.
    /// The mean weight is the chance that hands drawn afresh fit together.
    pub fn deal(
        &self,
        deal: &mut [CardSet],
        mut used: CardSet,
        scratch: &mut Scratch,
        stream: &mut RandomStream,
    ) -> (f64, f64) {
        let (mut weight, mut work) = (1.0, 0.0);
        for (draw, choice) in &self.turns {
            let picked = match choice {
                Choice::Listed(shuffled) => {
                    work += 100.0 + 0.5 * shuffled.stretch as f64;
                    shuffled.pick(used, &mut scratch.fitting, stream)
                }
                Choice::Diagram(hands, whole) => {
                    work += 200.0 + 3.0 * hands.size() as f64;
                    hands.weigh(used, &mut scratch.masses);
                    let share = scratch.masses.total() / whole;
                    (share > 0.0).then(|| (hands.pick(&scratch.masses, stream.fraction()), share))
                }
            };
            let Some((hand, factor)) = picked else {
                return (0.0, work);
            };
            (deal[*draw], used, weight) = (hand, used | hand, weight * factor);
        }
        (weight, work)
    }
}

/// All of a range's hands, or a sample of one that is too large to list.
fn in_random_order(hands: &HandSet, stream: &mut RandomStream) -> Vec<(CardSet, f64)> {
    if hands.count() > MOST_LISTED {
        let masses = hands.masses(CardSet::EMPTY);
        return (0..SURVEYED)
            .map(|_| (hands.pick(&masses, stream.fraction()), 1.0))
            .collect();
    }
    let mut list = hands.list();
    stream.pick(&mut list, hands.count() as usize);
    list
}

impl Shuffled {
    /// A hand that avoids the used cards, and its factor in the deal's weight.
    fn pick(
        &self,
        used: CardSet,
        fitting: &mut Vec<usize>,
        stream: &mut RandomStream,
    ) -> Option<(CardSet, f64)> {
        let (all, start) = (self.hands.len(), stream.below(self.hands.len()));
        fitting.clear();
        for part in [
            start..all.min(start + self.stretch),
            0..(start + self.stretch).saturating_sub(all),
        ] {
            let hands = self.hands[part.clone()].iter().zip(part);
            fitting.extend(
                hands
                    .filter(|(hand, _)| !hand.overlaps(used))
                    .map(|(_, index)| index),
            );
        }
        let total: f64 = fitting.iter().map(|&index| self.tilted[index]).sum();
        let mut rest = stream.fraction() * total;
        let chosen = fitting.iter().find(|&&index| {
            rest -= self.tilted[index];
            rest < 0.0
        });
        let hand = self.hands[*chosen.or(fitting.last())?];
        Some((
            hand,
            total * (all as f64 / self.stretch as f64) / self.tilt.of(hand),
        ))
    }

    /// Gives each scout its next hand from the whole range, and shortens the stretch to what they needed.
    fn scout(&mut self, scouts: &mut [CardSet], stream: &mut RandomStream) {
        let (mut fitting, mut found) = (Vec::new(), 0.0);
        for used in scouts.iter_mut() {
            if let Some((hand, _)) = self.pick(*used, &mut fitting, stream) {
                let weights = || fitting.iter().map(|&index| self.tilted[index]);
                let total: f64 = weights().sum();
                found += 1.0
                    / weights()
                        .map(|weight| (weight / total).powi(2))
                        .sum::<f64>();
                *used |= hand;
            }
        }
        let share = FITTING * scouts.len() as f64 / found;
        self.stretch = ((share * self.stretch as f64).ceil() as usize).clamp(1, self.stretch);
    }
}
