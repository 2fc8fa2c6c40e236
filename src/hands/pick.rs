//! Drawing a hand in proportion to its weight, without listing the hands.
//!
//! Picture the hands laid end to end in the order in which they are listed, each as long as its
//! weight. A fraction from 0 to 1 is a point on that line, and picks the hand that lies there:
//!
//! ```text
//!   | AsKs |    AsQs    |    KsQs    |
//!   0     0.5          1.5          2.5
//! ```
//!
//! The *mass* of a node is the total weight of the hands below it. With the masses at hand, one
//! walk down the diagram finds the point. Take the fraction 0.4, which is the point 1.0. The hands
//! with `As` have a mass of 1.5, so the point is among them. Of those, the hands with `Ks` have only
//! 0.5, so it lies beyond them, and the hand is `AsQs`.
//!
//! Seeded results depend on which hand each fraction gives.

use super::set::HandSet;
use crate::cards::CardSet;

/// The total weight below each node of one set, once some cards are blocked.
#[derive(Clone, Debug, Default)]
pub struct Masses {
    /// In the order of the set's nodes, so the root's is last.
    below: Vec<f64>,
    blocked: CardSet,
}

impl Masses {
    /// The total weight of the hands that are not blocked.
    pub fn total(&self) -> f64 {
        // The mass of the empty set is negative zero, which must not reach a report.
        self.below.last().map_or(0.0, |mass| mass.abs())
    }
}

impl HandSet {
    /// The sum of the hands' weights.
    pub fn weight(&self) -> f64 {
        self.masses(CardSet::EMPTY).total()
    }

    pub fn masses(&self, blocked: CardSet) -> Masses {
        let mut masses = Masses::default();
        self.weigh(blocked, &mut masses);
        masses
    }

    /// Like [`Self::masses`], into a buffer that is used again.
    pub fn weigh(&self, blocked: CardSet, masses: &mut Masses) {
        masses.blocked = blocked;
        let below = &mut masses.below;
        below.clear();

        for node in self.nodes() {
            let mass = node.weight().unwrap_or_else(|| {
                // A factor of 0 or 1 spares a branch that the blocked cards make hard to predict.
                let is_live = !blocked.contains(node.level.card());
                below[node.no.index()] + below[node.yes.index()] * f64::from(u8::from(is_live))
            });
            below.push(mass);
        }
    }

    /// So many hands at even steps through the total weight, which must be above zero. The first is
    /// `offset` of a step from the start.
    pub fn spread(&self, hands: usize, offset: f64) -> impl Iterator<Item = CardSet> {
        let masses = self.masses(CardSet::EMPTY);
        (0..hands).map(move |step| self.pick(&masses, (step as f64 + offset) / hands as f64))
    }

    /// The hand at this fraction of the total weight, which must be above zero.
    pub fn pick(&self, masses: &Masses, fraction: f64) -> CardSet {
        let mut point = fraction * masses.total();
        let mut cards = CardSet::EMPTY;
        let mut node = self.node(self.root());

        while !node.is_end() {
            let card = node.level.card();
            let with_card = if masses.blocked.contains(card) {
                0.0
            } else {
                masses.below[node.yes.index()]
            };

            // Rounding must never lead into a branch with no hands.
            let is_only_branch = || masses.below[node.no.index()] == 0.0;
            if with_card > 0.0 && (point < with_card || is_only_branch()) {
                cards = cards.with(card);
                node = self.node(node.yes);
            } else {
                point -= with_card;
                node = self.node(node.no);
            }
        }
        cards
    }
}
