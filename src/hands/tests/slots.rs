//! Slots against a matcher that tries every order of a hand's cards.

use super::naive::{Dice, NaiveSet, for_each_case, small_deck};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::hands::{CardSlot, DiagramBuilder, Hand, HandSet, Layout};

fn matching(layout: Layout, slots: &[CardSlot]) -> HandSet {
    let mut builder = DiagramBuilder::default();
    let root = builder.matching(layout, slots);
    builder.finish(root, layout).unwrap()
}

/// Whether two filled slots allow each other's ranks.
fn ranks_agree(first: &CardSlot, first_card: Card, second: &CardSlot, second_card: Card) -> bool {
    let is_same_rank = first_card.rank() == second_card.rank();
    if is_same_rank && first.braces.is_some() && first.braces == second.braces {
        return false;
    }
    match (first.rank_variable, second.rank_variable) {
        (Some(first), Some(second)) => is_same_rank == (first == second),
        _ => true,
    }
}

/// Whether the hand can fill the slots, when the first of them hold the `chosen` cards.
fn fills(hand: &Hand, slots: &[CardSlot], chosen: &[Card]) -> bool {
    let Some(slot) = slots.get(chosen.len()) else {
        return true;
    };
    let fitting = hand.places()[slot.place] & slot.cards;
    fitting.iter().any(|card| {
        let mut earlier = slots.iter().zip(chosen);
        !chosen.contains(&card)
            && earlier.all(|(other, &its_card)| ranks_agree(other, its_card, slot, card))
            && fills(hand, slots, &[chosen, &[card]].concat())
    })
}

fn random_slots(layout: Layout, dice: &mut Dice) -> Vec<CardSlot> {
    let mut slots = Vec::new();
    for position in 0..layout.cards() {
        let kinds_of_cards = [
            small_deck(),
            small_deck(),
            CardSet::of_rank(Rank::ACE),
            CardSet::of_suit(Suit::Spades) & small_deck(),
            dice.cards(9),
        ];
        slots.push(CardSlot {
            place: layout.place_of(position),
            cards: dice.one_of(&kinds_of_cards),
            rank_variable: dice.one_of(&[None, None, Some('r'), Some('r'), Some('o')]),
            braces: dice.one_of(&[None, None, None, Some(0), Some(1)]),
        });
    }
    slots
}

#[test]
fn a_hand_matches_when_each_slot_can_have_a_card_of_its_own() {
    const ROWS_PER_CASE: usize = 6;

    for_each_case(|layout, dice| {
        for _ in 0..ROWS_PER_CASE {
            let slots = random_slots(layout, dice);
            let expected =
                NaiveSet::from_weights(layout, |hand| f64::from(fills(hand, &slots, &[])));
            let matched = NaiveSet::visited(&matching(layout, &slots));
            assert_eq!(matched, expected, "{slots:?}");
        }
    });
}

#[test]
fn counts_on_the_whole_deck_agree_with_combinatorics() {
    let any = CardSlot::any_of(CardSet::DECK);
    let ace = CardSlot::any_of(CardSet::of_rank(Rank::ACE));
    let spade = CardSlot::any_of(CardSet::of_suit(Suit::Spades));
    let count = |slots: &[CardSlot]| matching(Layout::unordered(slots.len()), slots).count();

    // Three aces with any of thirteen spades, and the ace of spades with twelve.
    assert_eq!(count(&[ace, spade]), 3 * 13 + 12);

    // Two, three or four aces.
    assert_eq!(count(&[ace, ace, any, any]), 6 * 1128 + 4 * 48 + 1);

    // Two of thirteen ranks, and two of four suits in each.
    let [r, o] = ['r', 'o'].map(|letter| CardSlot {
        rank_variable: Some(letter),
        ..any
    });
    assert_eq!(count(&[r, r, o, o]), 78 * 6 * 6);

    // Four of thirteen ranks, each in any suit.
    let in_braces = CardSlot {
        braces: Some(0),
        ..any
    };
    assert_eq!(count(&[in_braces; 4]), 715 * 4 * 4 * 4 * 4);
}

#[test]
fn a_pattern_of_over_a_million_hands_takes_about_200_nodes() {
    let any = CardSlot::any_of(CardSet::DECK);
    let ace = CardSlot::any_of(CardSet::of_rank(Rank::ACE));
    let aces = matching(Layout::unordered(6), &[ace, ace, any, any, any, any]);

    assert_eq!(aces.count(), 6 * 194_580 + 4 * 17_296 + 1128);
    assert!((150..250).contains(&aces.size()));
}
