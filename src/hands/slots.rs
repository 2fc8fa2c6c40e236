//! The diagram of the hands that can fill a row of slots.
//!
//! Cards are offered from the top rank down. A state is every way in which the cards taken so far
//! could sit in the slots, so a hand counts once however many ways it matches.

use rustc_hash::FxHashMap;

use super::forest::Question;
use super::{DiagramBuilder, Layout, NodeId};
use crate::cards::{Card, CardSet};

/// What one card of a hand must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot {
    pub place: usize,
    pub cards: CardSet,
    /// Slots with the same letter share a rank, and slots with different letters do not.
    pub rank_variable: Option<char>,
    /// Slots in the same braces differ in rank.
    pub braces: Option<u8>,
}

impl Slot {
    pub const ANY: Self = Self {
        place: 0,
        cards: CardSet::DECK,
        rank_variable: None,
        braces: None,
    };
}

/// One way to seat the cards so far, as masks of slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Seating {
    filled: u8,
    /// Slots that the current rank may no longer fill.
    barred: u8,
    /// Slots that the current rank must still fill.
    owed: u8,
}

/// A slot's ties to the others.
struct Ties {
    /// Equal slots before it. Filling equal slots in order spares needless states.
    after: u8,
    bars: u8,
    owes: u8,
}

struct Matcher<'a> {
    slots: &'a [Slot],
    ties: Vec<Ties>,
    places: usize,
    /// By the number of cards left, the slots that none of them fits.
    hopeless: [u8; 53],
    done: Vec<FxHashMap<Vec<Seating>, NodeId>>,
}

impl DiagramBuilder {
    /// The hands that fill these slots: one slot for each card of the layout.
    pub fn matching(&mut self, layout: Layout, slots: &[Slot]) -> NodeId {
        let mask = |test: &dyn Fn(usize, &Slot) -> bool| -> u8 {
            slots
                .iter()
                .enumerate()
                .filter(|(index, slot)| test(*index, slot))
                .map(|(index, _)| 1 << index)
                .sum()
        };
        let ties = slots.iter().enumerate().map(|(own, slot)| {
            let variable = |other: &Slot, same: bool| {
                slot.rank_variable
                    .zip(other.rank_variable)
                    .is_some_and(|(a, b)| (a == b) == same)
            };
            Ties {
                after: mask(&|index, other| index < own && other == slot),
                bars: mask(&|_, other| {
                    variable(other, false) || (slot.braces.is_some() && other.braces == slot.braces)
                }),
                owes: mask(&|_, other| variable(other, true)),
            }
        });
        let (mut hopeless, mut left) = ([mask(&|_, _| true); 53], CardSet::EMPTY);
        for card in Card::all() {
            left = left.with(card);
            hopeless[card.index() + 1] = mask(&|_, slot| !slot.cards.overlaps(left));
        }
        let done = vec![FxHashMap::default(); 53];
        let mut matcher = Matcher {
            slots,
            ties: ties.collect(),
            places: layout.places(),
            hopeless,
            done,
        };
        matcher.node(
            self,
            52,
            vec![Seating {
                filled: 0,
                barred: 0,
                owed: 0,
            }],
        )
    }
}

impl Matcher<'_> {
    /// The ways to finish the hand from the lowest `left` cards.
    fn node(
        &mut self,
        forest: &mut DiagramBuilder,
        left: usize,
        mut state: Vec<Seating>,
    ) -> NodeId {
        if state
            .first()
            .is_some_and(|seating| seating.filled.count_ones() as usize == self.slots.len())
        {
            return forest.end(1.0);
        }
        let new_rank = left.is_multiple_of(4);
        state.retain_mut(|seating| {
            seating.barred &= if new_rank { 0 } else { !seating.filled };
            self.hopeless[left] & !seating.filled == 0 && !(new_rank && seating.owed != 0)
        });
        if state.is_empty() {
            return NodeId::NOTHING;
        }
        state.sort_unstable();
        state.dedup();
        if let Some(&node) = self.done[left].get(&state) {
            return node;
        }
        if !forest.spend(4 * self.places * state.len()) {
            return NodeId::NOTHING;
        }
        let card = Card::at(left - 1);
        let mut node = self.node(forest, left - 1, state.clone());
        for place in (0..self.places).rev() {
            let rest = self.node(forest, left - 1, self.seat(&state, card, place));
            node = forest.ask(Question::new(card, place), node, rest);
        }
        self.done[left].insert(state, node);
        node
    }

    fn seat(&self, state: &[Seating], card: Card, place: usize) -> Vec<Seating> {
        let mut next = Vec::new();
        for (index, (slot, ties)) in self.slots.iter().zip(&self.ties).enumerate() {
            if slot.place != place || !slot.cards.contains(card) {
                continue;
            }
            let free = |way: &&Seating| {
                (way.filled | way.barred) >> index & 1 == 0 && ties.after & !way.filled == 0
            };
            next.extend(state.iter().filter(free).map(|way| {
                let filled = way.filled | 1 << index;
                Seating {
                    filled,
                    barred: way.barred | ties.bars,
                    owed: (way.owed | ties.owes) & !filled,
                }
            }));
        }
        next
    }
}
