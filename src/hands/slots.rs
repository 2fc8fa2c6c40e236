//! The diagram of the hands that can fill a row of slots.
//!
//! A hand matches when each slot can have a card of its own. A card may fit several slots, and
//! which one it must take can depend on cards that come later. So the cards are offered from the
//! ace of spades down, and the state is *every* assignment of the cards taken so far to slots.
//!
//! Take the two slots "an ace" and "a spade":
//!
//! ```text
//!   cards taken    the slots that each assignment has filled
//!   none           { }
//!   As             {ace} or {spade}
//!   As, then Ah    {ace, spade}       only the second assignment had room for Ah
//!   As, then Ks    {ace, spade}       only the first had room for Ks
//!   As, then Kh    no assignment      so AsKh does not match
//! ```
//!
//! Each card leads from one state to just one other, so a hand is one path, and counts once however
//! many ways it matches. A state is all that the rest of the hand depends on: after `Ah` or after
//! `Ad` it is `{ace}`. So one node serves all the paths that reach a card in the same state.
//!
//! Rank variables and braces tie the ranks of slots together. The four cards of a rank are offered
//! in a row, so an assignment need not remember any rank. It notes only which slots the current
//! rank must still fill, and which it may no longer fill.

use rustc_hash::FxHashMap;

use super::builder::DiagramBuilder;
use super::diagram::{CardLevel, NodeId};
use super::layout::Layout;
use super::set::HandSet;
use crate::cards::{Card, CardSet, Suit};

/// The steps that one assignment counts for, in each place. It is a rough cost beside a step of
/// combining two sets, since an assignment is copied, sorted and hashed.
const STEPS_PER_ASSIGNMENT: usize = 4;

/// What one card of a hand must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardSlot {
    pub place: usize,
    pub cards: CardSet,
    /// Slots with the same letter share a rank, and slots with different letters do not.
    pub rank_variable: Option<char>,
    /// Slots with the same number stand in the same braces, and differ in rank.
    pub braces: Option<u8>,
}

impl CardSlot {
    /// A slot in the first place that takes any of these cards, whatever the other slots hold.
    pub const fn any_of(cards: CardSet) -> Self {
        Self {
            place: 0,
            cards,
            rank_variable: None,
            braces: None,
        }
    }

    fn must_share_rank(&self, other: &Self) -> bool {
        self.rank_variable.is_some() && self.rank_variable == other.rank_variable
    }

    fn must_differ_in_rank(&self, other: &Self) -> bool {
        let have_different_variables = match (self.rank_variable, other.rank_variable) {
            (Some(own), Some(others)) => own != others,
            _ => false,
        };
        let share_braces = self.braces.is_some() && self.braces == other.braces;
        have_different_variables || share_braces
    }
}

/// One bit for each slot, by its index. No hand has more than eight cards.
type SlotMask = u8;

fn slots_where(slots: &[CardSlot], test: impl Fn(&CardSlot) -> bool) -> SlotMask {
    let mut mask = 0;
    for (index, slot) in slots.iter().enumerate() {
        if test(slot) {
            mask |= 1 << index;
        }
    }
    mask
}

/// How one slot bears on the others.
struct SlotRelations {
    /// The slot itself.
    own: SlotMask,
    /// Equal slots before it. Filling equal slots from left to right spares needless states.
    earlier_twins: SlotMask,
    same_rank: SlotMask,
    different_rank: SlotMask,
}

impl SlotRelations {
    fn of(index: usize, slots: &[CardSlot]) -> Self {
        let slot = &slots[index];
        Self {
            own: 1 << index,
            earlier_twins: slots_where(&slots[..index], |other| other == slot),
            same_rank: slots_where(slots, |other| slot.must_share_rank(other)),
            different_rank: slots_where(slots, |other| slot.must_differ_in_rank(other)),
        }
    }
}

/// One way to give each card so far a slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Assignment {
    filled: SlotMask,
    /// Slots that the current rank may no longer fill.
    barred: SlotMask,
    /// Slots that the current rank must still fill.
    owed: SlotMask,
}

impl Assignment {
    fn has_room_in(self, slot: &SlotRelations) -> bool {
        let is_open = (self.filled | self.barred) & slot.own == 0;
        let is_next_of_twins = slot.earlier_twins & !self.filled == 0;
        is_open && is_next_of_twins
    }

    fn with_card_in(self, slot: &SlotRelations) -> Self {
        let filled = self.filled | slot.own;
        Self {
            filled,
            barred: self.barred | slot.different_rank,
            owed: (self.owed | slot.same_rank) & !filled,
        }
    }
}

/// Every assignment of the cards taken so far. All have filled the same number of slots.
type MatchState = Vec<Assignment>;

impl DiagramBuilder {
    /// The hands that fill these slots, at full weight. There is one slot for each card of the layout.
    pub fn matching(&mut self, layout: Layout, slots: &[CardSlot]) -> NodeId {
        let nothing_taken = vec![Assignment::default()];
        SlotMatcher::new(layout, slots).completions(self, Card::COUNT, nothing_taken)
    }
}

/// Its tables are indexed by the number of cards that are still to be offered.
struct SlotMatcher<'a> {
    slots: &'a [CardSlot],
    relations: Vec<SlotRelations>,
    places: usize,
    /// The slots that none of those cards fits.
    unfillable: [SlotMask; Card::COUNT + 1],
    /// The node of each state that has been worked out.
    done: Vec<FxHashMap<MatchState, NodeId>>,
}

impl<'a> SlotMatcher<'a> {
    fn new(layout: Layout, slots: &'a [CardSlot]) -> Self {
        let every_slot = slots_where(slots, |_| true);
        let mut unfillable = [every_slot; Card::COUNT + 1];
        let mut lowest_cards = CardSet::EMPTY;
        for card in Card::all() {
            lowest_cards = lowest_cards.with(card);
            unfillable[card.index() + 1] =
                slots_where(slots, |slot| !slot.cards.overlaps(lowest_cards));
        }

        Self {
            slots,
            relations: (0..slots.len())
                .map(|index| SlotRelations::of(index, slots))
                .collect(),
            places: layout.places(),
            unfillable,
            done: vec![FxHashMap::default(); Card::COUNT + 1],
        }
    }

    /// The ways to finish the hand from the lowest `cards_left` cards.
    fn completions(
        &mut self,
        builder: &mut DiagramBuilder,
        cards_left: usize,
        mut state: MatchState,
    ) -> NodeId {
        if self.is_complete(&state) {
            return builder.end(1.0);
        }

        self.simplify(&mut state, cards_left);
        if state.is_empty() {
            return NodeId::NOTHING;
        }
        if let Some(&node) = self.done[cards_left].get(&state) {
            return node;
        }
        if !builder.spend(STEPS_PER_ASSIGNMENT * self.places * state.len()) {
            return NodeId::NOTHING;
        }

        // From the last level up: the hands without the card, then with it in each place.
        let lower_cards = cards_left - 1;
        let card = Card::at(lower_cards);
        let mut node = self.completions(builder, lower_cards, state.clone());
        for place in (0..self.places).rev() {
            let after_card = self.after_taking(&state, card, place);
            let rest = self.completions(builder, lower_cards, after_card);
            node = builder.branch(CardLevel::new(card, place), node, rest);
        }

        self.done[cards_left].insert(state, node);
        node
    }

    fn is_complete(&self, state: &[Assignment]) -> bool {
        state
            .first()
            .is_some_and(|assignment| assignment.filled.count_ones() as usize == self.slots.len())
    }

    /// Drops the assignments that cannot be finished, and what the others no longer need to
    /// remember. States that have the same future then compare equal more often.
    fn simplify(&self, state: &mut MatchState, cards_left: usize) {
        let starts_new_rank = cards_left.is_multiple_of(Suit::COUNT);
        state.retain_mut(|assignment| {
            let open = !assignment.filled;
            assignment.barred &= if starts_new_rank { 0 } else { open };

            let has_unfillable_slot = self.unfillable[cards_left] & open != 0;
            let has_missed_its_rank = starts_new_rank && assignment.owed != 0;
            !has_unfillable_slot && !has_missed_its_rank
        });
        state.sort_unstable();
        state.dedup();
    }

    /// The state once this card is taken into this place.
    fn after_taking(&self, state: &[Assignment], card: Card, place: usize) -> MatchState {
        let mut next = Vec::new();
        for (slot, relations) in self.slots.iter().zip(&self.relations) {
            if slot.place != place || !slot.cards.contains(card) {
                continue;
            }
            for assignment in state {
                if assignment.has_room_in(relations) {
                    next.push(assignment.with_card_in(relations));
                }
            }
        }
        next
    }
}

impl HandSet {
    /// Every hand that has the known cards in their positions, and any of the deck's in the others.
    pub fn with_known_cards(deck: CardSet, layout: Layout, known: &[Option<Card>]) -> Self {
        let slot = |position: usize| CardSlot {
            place: layout.place_of(position),
            ..CardSlot::any_of(
                known
                    .get(position)
                    .copied()
                    .flatten()
                    .map_or(deck, CardSet::of),
            )
        };
        let slots: Vec<CardSlot> = (0..layout.cards()).map(slot).collect();
        let mut builder = DiagramBuilder::default();
        let hands = builder.matching(layout, &slots);
        builder.snapshot(hands, layout)
    }
}
