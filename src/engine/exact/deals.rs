//! Numbering deals like an odometer, so that any stretch of them can be visited on its own.

use std::ops::Range;

use crate::cards::{Card, CardSet, choose, subset_at};
use crate::engine::table::{ByOwner, Draw, Owner, Setup};

/// The most wheels: a range and missing cards for each owner, and the next cards.
const WHEELS: usize = 24;

enum Choices {
    Hands(Vec<(CardSet, f64)>),
    /// Any so many of the cards that are left.
    Cards(usize),
}

struct Wheel {
    owner: Owner,
    choices: Choices,
    /// The steps that one notch of this wheel spans.
    stride: u64,
}

/// One legal setting of all wheels.
pub struct Deal {
    /// By wheel, what it gave and which of its hands that was.
    pub drawn: [CardSet; WHEELS],
    pub notches: [usize; WHEELS],
    pub held: ByOwner<CardSet>,
    pub left: CardSet,
    pub weight: f64,
}

pub struct Deals {
    wheels: Vec<Wheel>,
    known: ByOwner<CardSet>,
    deck: CardSet,
    steps: u64,
}

/// The number of notches on each wheel.
fn sizes(setup: &Setup, draws: &[&Draw], cards: &[(Owner, usize)]) -> Vec<u64> {
    let mut left = setup.deck.len()
        - draws
            .iter()
            .map(|draw| draw.hands.layout().cards())
            .sum::<usize>();
    let subsets = cards.iter().map(|&(_, cards)| {
        left -= cards;
        choose(left + cards, cards)
    });
    draws
        .iter()
        .map(|draw| draw.hands.count())
        .chain(subsets)
        .collect()
}

impl Deals {
    /// The steps that [`Deals::new`] would have.
    pub fn count(setup: &Setup, draws: &[&Draw], cards: &[(Owner, usize)]) -> f64 {
        sizes(setup, draws, cards)
            .into_iter()
            .map(|size| size as f64)
            .product()
    }

    /// One wheel for each draw, then one for each owner's number of cards.
    pub fn new(setup: &Setup, draws: &[&Draw], cards: &[(Owner, usize)]) -> Self {
        let sizes = sizes(setup, draws, cards);
        let hands = draws
            .iter()
            .map(|draw| (draw.owner, Choices::Hands(draw.hands.list())));
        let all = hands.chain(
            cards
                .iter()
                .map(|&(owner, cards)| (owner, Choices::Cards(cards))),
        );
        let wheel = |(index, (owner, choices))| Wheel {
            owner,
            choices,
            stride: sizes[index + 1..].iter().product(),
        };
        Self {
            wheels: all.enumerate().map(wheel).collect(),
            known: setup.known,
            deck: setup.deck,
            steps: sizes.iter().product(),
        }
    }

    /// Clashing settings are steps too, and are skipped.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn step_of(&self, deal: &Deal) -> u64 {
        self.wheels
            .iter()
            .zip(deal.notches)
            .map(|(wheel, notch)| wheel.stride * notch as u64)
            .sum()
    }

    pub fn visit(&self, steps: Range<u64>, mut visit: impl FnMut(&Deal)) {
        let mut deal = Deal {
            drawn: [CardSet::EMPTY; WHEELS],
            notches: [0; WHEELS],
            held: self.known,
            left: self.deck,
            weight: 1.0,
        };
        if !steps.is_empty() {
            self.turn(0, steps, &mut deal, &mut visit);
        }
    }

    fn turn(
        &self,
        depth: usize,
        steps: Range<u64>,
        deal: &mut Deal,
        visit: &mut impl FnMut(&Deal),
    ) {
        let Some(Wheel {
            owner,
            choices,
            stride,
        }) = self.wheels.get(depth)
        else {
            return visit(deal);
        };
        let (held, left, weight) = (deal.held[owner.index()], deal.left, deal.weight);
        let notches = steps.start / stride..steps.end.div_ceil(*stride);
        let mut give = |notch: u64, cards: CardSet, own_weight: f64| {
            (deal.drawn[depth], deal.notches[depth]) = (cards, notch as usize);
            (deal.held[owner.index()], deal.left, deal.weight) =
                (held | cards, left - cards, weight * own_weight);
            self.turn(depth + 1, steps_under(&steps, notch, *stride), deal, visit);
        };
        match choices {
            Choices::Hands(hands) => {
                let legal = notches
                    .map(|notch| (notch, hands[notch as usize]))
                    .filter(|(_, hand)| !hand.0.overlaps(!left));
                legal.for_each(|(notch, (cards, weight))| give(notch, cards, weight));
            }
            Choices::Cards(size) => {
                let cards: Vec<Card> = Card::all().filter(|&card| left.contains(card)).collect();
                let mut positions = subset_at(notches.start as usize, *size).by_index();
                for notch in notches {
                    give(notch, cards_at(&cards, positions), 1.0);
                    positions = next_with_as_many_bits(positions);
                }
            }
        }
        (deal.held[owner.index()], deal.left, deal.weight) = (held, left, weight);
    }
}

/// Those of the steps that fall under one notch, counted from its start.
pub(super) fn steps_under(steps: &Range<u64>, notch: u64, stride: u64) -> Range<u64> {
    let first = notch * stride;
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

/// `0b0_1110` becomes `0b1_0011`: carry the lowest run's top bit up, and drop the rest of the run to the bottom.
pub fn next_with_as_many_bits(bits: u64) -> u64 {
    let carried = bits + (bits & bits.wrapping_neg());
    carried | (bits ^ carried) >> 2 >> (bits.trailing_zeros() % 64)
}
