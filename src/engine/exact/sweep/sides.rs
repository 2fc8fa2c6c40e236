//! The asked and the counted range, as the lists that the sweep goes through.

use std::num::Wrapping;
use std::ops::{Add, Range, Sub};

use bytemuck::Zeroable;

use crate::cards::{Card, CardSet};
use crate::engine::exact::grades::{CardIndex, Low, card_indexes};
use crate::engine::exact::levels::Level;

/// The cards of the largest hand, which is six-card Omaha's.
pub const MAX_CARDS: usize = 6;

/// A stud player may have fewer cards to come than the totals are made for. Those hands are filled
/// up with cards that do not exist. The asked hands take the first of them, and the counted hands
/// the last, so the two never meet.
pub const CARDS_WITH_FILLERS: usize = Card::COUNT + MAX_FILLERS;

/// A hand on seventh street, against one on third street.
const MAX_FILLERS: usize = 4;

/// A hand as the totals see it.
#[derive(Clone, Copy, Default)]
pub struct IndexedHand {
    /// Lowest first.
    pub cards: [CardIndex; MAX_CARDS],
    /// The asked hands are numbered in their order. A counted hand has the number of the asked
    /// hand with the same cards, and if there is none, a later number of its own.
    pub number: u32,
}

/// A hand on one board.
#[derive(Clone, Copy, Default)]
pub struct GradedHand {
    pub cards: [CardIndex; MAX_CARDS],
    pub level: Level,
    pub low: Low,
    pub number: u32,
}

/// Both ranges.
pub struct Sides<A> {
    /// The cards in each hand, with any fillers.
    pub hand_size: usize,
    pub asked: Vec<IndexedHand>,
    /// By number.
    pub asked_weights: Vec<f64>,
    pub counted: Vec<IndexedHand>,
    /// By number.
    pub counted_amounts: Vec<A>,
    /// The weight of a unit of those amounts.
    pub unit: f64,
}

impl<A: Amount> Sides<A> {
    /// Both lists must have their highest cards first, as a `HandSet` lists them.
    pub fn new(hand_size: usize, asked: &[(CardSet, f64)], counted: &[(CardSet, f64)]) -> Self {
        let weights_of = |hands: &[(CardSet, f64)]| -> Vec<f64> {
            hands.iter().map(|&(_, weight)| weight).collect()
        };
        let fillers_of =
            |hands: &[(CardSet, f64)]| hands.first().map_or(0, |(hand, _)| hand_size - hand.len());
        let first_fillers = Card::COUNT..Card::COUNT + fillers_of(asked);
        let last_fillers = CARDS_WITH_FILLERS - fillers_of(counted)..CARDS_WITH_FILLERS;

        let mut sides = Self {
            hand_size,
            asked: listed(asked, first_fillers),
            asked_weights: weights_of(asked),
            counted: listed(counted, last_fillers),
            counted_amounts: vec![A::default(); asked.len()],
            unit: A::unit(&weights_of(counted)),
        };

        // The lists are in the same order, so one walk along both finds the hands that they share.
        let mut asked_hands = sides.asked.iter().peekable();
        for (hand, &(_, weight)) in sides.counted.iter_mut().zip(counted) {
            let comes_before = |asked: &&IndexedHand| asked.sort_key() > hand.sort_key();
            while asked_hands.next_if(comes_before).is_some() {}

            let amount = A::of_hand(weight, sides.unit);
            match asked_hands.peek() {
                Some(twin) if twin.cards == hand.cards => {
                    hand.number = twin.number;
                    sides.counted_amounts[twin.number as usize] = amount;
                }
                _ => {
                    hand.number = sides.counted_amounts.len() as u32;
                    sides.counted_amounts.push(amount);
                }
            }
        }
        sides
    }
}

impl IndexedHand {
    /// A number that is greater for a hand with higher cards.
    fn sort_key(&self) -> u64 {
        let mut bytes = [0; size_of::<u64>()];
        bytes[..MAX_CARDS].copy_from_slice(&self.cards);
        u64::from_le_bytes(bytes)
    }
}

fn listed(hands: &[(CardSet, f64)], fillers: Range<usize>) -> Vec<IndexedHand> {
    let real_cards = hands.first().map_or(0, |(hand, _)| hand.len());
    let listed_hand = |(&(hand, _), number): (&(CardSet, f64), u32)| {
        let mut cards = card_indexes::<MAX_CARDS>(hand);
        for (card, filler) in cards[real_cards..].iter_mut().zip(fillers.clone()) {
            *card = filler as CardIndex;
        }
        IndexedHand { cards, number }
    };
    hands.iter().zip(0..).map(listed_hand).collect()
}

/// How much of a range some hands are, in whole numbers.
///
/// The sweep subtracts totals that may be nearly equal. Floats would lose the light hands beside a
/// heavy one, so weights are turned into whole *units*, which are as small as the range's total
/// allows. Sums wrap round on the way, and come out right because each result is a true total.
pub trait Amount:
    Copy + Default + Zeroable + Add<Output = Self> + Sub<Output = Self> + Send + Sync + 'static
{
    /// The weight of one unit, for a range of hands with these weights.
    fn unit(weights: &[f64]) -> f64;

    /// One hand of this weight.
    fn of_hand(weight: f64, unit: f64) -> Self;

    /// The amount of the hand with this number, among those of all hands.
    fn look_up(amounts: &[Self], number: usize) -> Self;

    fn hands(self) -> u64;

    fn units(self) -> f64;
}

/// For a range whose hands all weigh the same. Its totals take a quarter of the room.
#[derive(Clone, Copy, Default, Zeroable)]
pub struct Even(Wrapping<u32>);

impl Even {
    const ONE_HAND: Self = Self(Wrapping(1));
}

impl Amount for Even {
    fn unit(weights: &[f64]) -> f64 {
        weights.first().copied().unwrap_or(1.0)
    }

    fn of_hand(_: f64, _: f64) -> Self {
        Self::ONE_HAND
    }

    #[inline(always)]
    fn look_up(_: &[Self], _: usize) -> Self {
        Self::ONE_HAND
    }

    #[inline(always)]
    fn hands(self) -> u64 {
        self.0.0.into()
    }

    #[inline(always)]
    fn units(self) -> f64 {
        self.0.0.into()
    }
}

impl Add for Even {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Even {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// For a range with several weights. Both numbers are added by one instruction.
#[derive(Clone, Copy, Default, Zeroable)]
#[repr(align(16))]
pub struct Weighted {
    hands: Wrapping<i64>,
    units: Wrapping<i64>,
}

impl Weighted {
    /// A whole range has at most two to this power of units, so a true total is never negative.
    const UNIT_BITS: i32 = 62;
}

impl Amount for Weighted {
    /// A power of two, so that weights such as 1 and 0.5 are whole numbers of units.
    fn unit(weights: &[f64]) -> f64 {
        let total: f64 = weights.iter().sum();
        let total_bits = total.max(f64::MIN_POSITIVE).log2().ceil() as i32;
        2.0_f64.powi(total_bits - Self::UNIT_BITS)
    }

    fn of_hand(weight: f64, unit: f64) -> Self {
        Self {
            hands: Wrapping(1),
            units: Wrapping((weight / unit).round() as i64),
        }
    }

    #[inline(always)]
    fn look_up(amounts: &[Self], number: usize) -> Self {
        amounts[number]
    }

    #[inline(always)]
    fn hands(self) -> u64 {
        self.hands.0 as u64
    }

    #[inline(always)]
    fn units(self) -> f64 {
        self.units.0 as f64
    }
}

impl Add for Weighted {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            hands: self.hands + other.hands,
            units: self.units + other.units,
        }
    }
}

impl Sub for Weighted {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self {
            hands: self.hands - other.hands,
            units: self.units - other.units,
        }
    }
}
