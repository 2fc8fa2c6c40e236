//! Running totals of two ranges, which give the weight of their legal pairs of hands.

use crate::cards::Card;
use crate::engine::exact::grades::CardIndex;

/// The sum over the cards is made in this many separate sums, which the compiler keeps side by
/// side in one register. It may not reorder a single sum of floats.
const SIDE_BY_SIDE: usize = 4;
const _: () = assert!(Card::COUNT.is_multiple_of(SIDE_BY_SIDE));

/// A number for each card.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct AlignedByCard([f64; Card::COUNT]);

impl AlignedByCard {
    const ZERO: Self = Self([0.0; Card::COUNT]);
}

/// The weight of some hands, in all and by the cards that they hold.
struct CardTotals {
    all: f64,
    with_card: AlignedByCard,
}

impl CardTotals {
    const ZERO: Self = Self {
        all: 0.0,
        with_card: AlignedByCard::ZERO,
    };

    #[inline(always)]
    fn add(&mut self, [first, second]: [usize; 2], weight: f64) {
        self.all += weight;
        self.with_card.0[first] += weight;
        self.with_card.0[second] += weight;
    }

    /// The weight of the hands that hold neither card. `with_both` is that of the hand of both.
    #[inline(always)]
    fn apart_from(&self, [first, second]: [usize; 2], with_both: f64) -> f64 {
        self.all - self.with_card.0[first] - self.with_card.0[second] + with_both
    }
}

/// The hands of one range that have been added so far.
struct RangeSoFar {
    totals: CardTotals,
    /// Each hand's weight, by its cards in either order.
    weights: Box<[AlignedByCard; Card::COUNT]>,
}

impl Default for RangeSoFar {
    fn default() -> Self {
        Self {
            totals: CardTotals::ZERO,
            weights: Box::new([AlignedByCard::ZERO; Card::COUNT]),
        }
    }
}

impl RangeSoFar {
    #[inline(always)]
    fn weight_of(&self, [first, second]: [usize; 2]) -> f64 {
        self.weights[first].0[second]
    }

    /// The weight of the hands that hold `card` and neither of the `taken` cards.
    #[inline(always)]
    fn with_card(&self, card: usize, [first, second]: [usize; 2]) -> f64 {
        self.totals.with_card.0[card] - self.weights[first].0[card] - self.weights[second].0[card]
    }
}

/// One of the two ranges.
#[derive(Clone, Copy)]
pub enum Rival {
    Near,
    Far,
}

pub struct Rivals {
    near: RangeSoFar,
    far: RangeSoFar,
    /// The hands that are in both, at the product of their two weights.
    in_both: CardTotals,
}

impl Default for Rivals {
    fn default() -> Self {
        Self {
            near: RangeSoFar::default(),
            far: RangeSoFar::default(),
            in_both: CardTotals::ZERO,
        }
    }
}

impl Rivals {
    #[inline(always)]
    pub fn clear(&mut self) {
        for range in [&mut self.near, &mut self.far] {
            range.totals = CardTotals::ZERO;
            range.weights.fill(AlignedByCard::ZERO);
        }
        self.in_both = CardTotals::ZERO;
    }

    #[inline(always)]
    pub fn add(&mut self, rival: Rival, cards: [CardIndex; 2], weight: f64) {
        let (own, other) = match rival {
            Rival::Near => (&mut self.near, &self.far),
            Rival::Far => (&mut self.far, &self.near),
        };
        let cards @ [first, second] = [usize::from(cards[0]), usize::from(cards[1])];
        own.totals.add(cards, weight);
        own.weights[first].0[second] = weight;
        own.weights[second].0[first] = weight;
        self.in_both.add(cards, weight * other.weight_of(cards));
    }

    /// The weight of the pairs, of a hand from each range, that can be dealt beside these cards.
    #[inline(always)]
    pub fn legal_pairs(&self, taken: [CardIndex; 2]) -> f64 {
        let taken = [usize::from(taken[0]), usize::from(taken[1])];
        let near_twin = self.near.weight_of(taken);
        let far_twin = self.far.weight_of(taken);

        let near = self.near.totals.apart_from(taken, near_twin);
        let far = self.far.totals.apart_from(taken, far_twin);
        let identical = self.in_both.apart_from(taken, near_twin * far_twin);
        near * far - self.pairs_by_shared_card(taken) + identical
    }

    /// Over the cards that are not taken, the pairs in which both hands hold that card.
    #[inline(always)]
    fn pairs_by_shared_card(&self, taken: [usize; 2]) -> f64 {
        let mut sums = [0.0; SIDE_BY_SIDE];
        for start in (0..Card::COUNT).step_by(SIDE_BY_SIDE) {
            for (offset, sum) in sums.iter_mut().enumerate() {
                *sum += self.pairs_sharing(start + offset, taken);
            }
        }

        // It is quicker to sum over all cards, and then to take off the two.
        let of_taken = self.pairs_sharing(taken[0], taken) + self.pairs_sharing(taken[1], taken);
        (sums[0] + sums[2]) + (sums[1] + sums[3]) - of_taken
    }

    #[inline(always)]
    fn pairs_sharing(&self, card: usize, taken: [usize; 2]) -> f64 {
        self.near.with_card(card, taken) * self.far.with_card(card, taken)
    }
}
