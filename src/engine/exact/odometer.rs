//! Numbering deals like an odometer, so that any stretch of them can be visited on its own.
//!
//! Each choice in a deal is a *digit*, and each of its options a *value*. The last digit turns
//! fastest. Take `QQ+` against `AK` on a known turn: the digits have 18, 16 and 44 values, for the
//! two ranges and the river. One value of the first digit spans 16 * 44 = 704 steps, so step 750 is
//! value 1 of the first digit, value 1 of the second and value 2 of the third.
//!
//! A setting in which two hands share a card is a step too, and is skipped.

use std::ops::Range;

use crate::cards::{Card, CardSet, choose, subset_at};
use crate::engine::setup::Setup;
use crate::engine::table::{ByOwner, Draw, Owner};
use crate::limits::PLAYERS;

/// A draw and missing cards for each seat and for the board, and the same for the next cards.
const MAX_DIGITS: usize = 2 * (PLAYERS + 2);

/// The choices that an odometer is to go through: first the draws, then the random cards.
#[derive(Default)]
pub struct Digits<'a> {
    pub draws: Vec<&'a Draw>,
    pub random_cards: Vec<RandomCards>,
}

/// An owner gets any `count` of the cards that the digits before have left.
#[derive(Clone, Copy)]
pub struct RandomCards {
    pub owner: Owner,
    pub count: usize,
}

impl<'a> Digits<'a> {
    /// A digit for each of the setup's open draws, and no others.
    pub fn of_draws(setup: &'a Setup) -> Self {
        Self {
            draws: setup.draws.iter().collect(),
            random_cards: Vec::new(),
        }
    }

    /// A digit for each of the open draws that is wanted, and then one for the board's missing cards.
    pub fn through_the_river(setup: &'a Setup, is_wanted: impl Fn(&Draw) -> bool) -> Self {
        Self {
            draws: setup.draws.iter().filter(|draw| is_wanted(draw)).collect(),
            random_cards: vec![RandomCards {
                owner: Owner::BOARD,
                count: setup.missing[Owner::BOARD],
            }],
        }
    }

    pub fn count(&self) -> usize {
        self.draws.len() + self.random_cards.len()
    }

    /// The steps of their odometer, which may be too many for a whole number.
    pub fn steps(&self, setup: &Setup) -> f64 {
        self.bases(setup)
            .into_iter()
            .map(|values| values as f64)
            .product()
    }

    fn bases(&self, setup: &Setup) -> Vec<u64> {
        let mut counts = Vec::new();
        let mut cards_left = setup.deck.len();
        for draw in &self.draws {
            counts.push(draw.hands.count());
            cards_left -= draw.cards();
        }
        for cards in &self.random_cards {
            counts.push(choose(cards_left, cards.count));
            cards_left -= cards.count;
        }
        counts
    }
}

/// One legal setting of all digits.
pub struct OdometerDeal {
    /// By digit, the cards that it gave.
    pub drawn: [CardSet; MAX_DIGITS],
    /// By digit, its value. For a draw, that is the hand's position in the draw's list.
    pub values: [usize; MAX_DIGITS],
    /// Each owner's known and drawn cards.
    pub held: ByOwner<CardSet>,
    /// The cards that are still in the deck.
    pub left: CardSet,
    pub weight: f64,
}

enum DigitValues {
    /// Hands with their weights.
    Hands(Vec<(CardSet, f64)>),
    /// Any so many of the cards that are left.
    Cards(usize),
}

struct Digit {
    owner: Owner,
    values: DigitValues,
    /// The steps that one value of this digit spans.
    stride: u64,
}

pub struct Odometer {
    digits: Vec<Digit>,
    known: ByOwner<CardSet>,
    deck: CardSet,
    steps: u64,
}

impl Odometer {
    pub fn new(setup: &Setup, choices: &Digits) -> Self {
        let bases = choices.bases(setup);
        let mut digits: Vec<Digit> = Vec::new();
        let mut add_digit = |owner, values| {
            let stride = bases[digits.len() + 1..].iter().product();
            digits.push(Digit {
                owner,
                values,
                stride,
            });
        };
        for draw in &choices.draws {
            add_digit(draw.owner, DigitValues::Hands(draw.hands.list()));
        }
        for cards in &choices.random_cards {
            add_digit(cards.owner, DigitValues::Cards(cards.count));
        }

        Self {
            digits,
            known: setup.known,
            deck: setup.deck,
            steps: bases.iter().product(),
        }
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The number of the step that gives this deal.
    pub fn step_of(&self, deal: &OdometerDeal) -> u64 {
        let settings = self.digits.iter().zip(deal.values);
        settings
            .map(|(digit, value)| digit.stride * value as u64)
            .sum()
    }

    /// Visits the legal deals among these steps, in order.
    pub fn visit(&self, steps: Range<u64>, mut visit: impl FnMut(&OdometerDeal)) {
        if steps.is_empty() {
            return;
        }
        let mut deal = OdometerDeal {
            drawn: [CardSet::EMPTY; MAX_DIGITS],
            values: [0; MAX_DIGITS],
            held: self.known,
            left: self.deck,
            weight: 1.0,
        };
        self.turn(0, steps, &mut deal, &mut visit);
    }

    /// Turns the digit at `depth` and those after it. The digits before it are set in `deal`,
    /// and `steps` is counted from where they were last moved.
    fn turn(
        &self,
        depth: usize,
        steps: Range<u64>,
        deal: &mut OdometerDeal,
        visit: &mut dyn FnMut(&OdometerDeal),
    ) {
        let Some(digit) = self.digits.get(depth) else {
            return visit(deal);
        };
        let held_before = deal.held[digit.owner];
        let left_before = deal.left;
        let weight_before = deal.weight;

        let mut stop_at = |value: u64, cards: CardSet, weight: f64| {
            deal.drawn[depth] = cards;
            deal.values[depth] = value as usize;
            deal.held[digit.owner] = held_before | cards;
            deal.left = left_before - cards;
            deal.weight = weight_before * weight;
            self.turn(
                depth + 1,
                steps_under(&steps, value, digit.stride),
                deal,
                visit,
            );
        };

        let values = steps.start / digit.stride..steps.end.div_ceil(digit.stride);
        match &digit.values {
            DigitValues::Hands(hands) => {
                for value in values {
                    let (cards, weight) = hands[value as usize];
                    if !cards.overlaps(!left_before) {
                        stop_at(value, cards, weight);
                    }
                }
            }
            DigitValues::Cards(count) => {
                // A value is a subset of the cards that are left, as a mask of their positions.
                let cards: Vec<Card> = Card::all()
                    .filter(|&card| left_before.contains(card))
                    .collect();
                let mut positions = subset_at(values.start as usize, *count).by_index();
                for value in values {
                    stop_at(value, cards_at(&cards, positions), 1.0);
                    positions = next_with_as_many_bits(positions);
                }
            }
        }

        deal.held[digit.owner] = held_before;
        deal.left = left_before;
        deal.weight = weight_before;
    }
}

/// Those of the steps that fall under one value, counted from its start. With a stride of 10,
/// steps `15..32` are `5..10` under value 1, `0..10` under value 2 and `0..2` under value 3.
pub fn steps_under(steps: &Range<u64>, value: u64, stride: u64) -> Range<u64> {
    let first = value * stride;
    steps.start.saturating_sub(first)..steps.end.saturating_sub(first).min(stride)
}

fn cards_at(cards: &[Card], mut positions: u64) -> CardSet {
    let mut chosen = CardSet::EMPTY;
    while positions != 0 {
        chosen = chosen.with(cards[positions.trailing_zeros() as usize]);
        positions &= positions - 1;
    }
    chosen
}

/// The next larger number with as many bits set: `0b0_1110` becomes `0b1_0011`.
///
/// Adding the lowest bit carries the lowest run of ones up by one place, as a single bit. The rest
/// of that run goes to the bottom. Zero stays zero.
pub const fn next_with_as_many_bits(bits: u64) -> u64 {
    let lowest_bit = bits & bits.wrapping_neg();
    let carried = bits + lowest_bit;
    let changed = bits ^ carried;
    let rest_of_run = changed >> 2 >> (bits.trailing_zeros() % u64::BITS);
    carried | rest_of_run
}
