//! Patterns against a matcher that tries every seating, and text that is written back.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::cards::{Card, CardSet, Rank, subsets};
use crate::{Calculator, Game};

const RANK_VARIABLES: &str = "RO";
const SUIT_VARIABLES: &str = "xy";

/// A slot as its rank letter and its suit letter, where a blank is none.
type Slot = (char, char);

/// Whether the cards, in this order, fill the slots.
fn fills(cards: &[Card], slots: &[Slot]) -> bool {
    let letters = |card: &Card| card.to_string().chars().collect::<Vec<char>>();
    let side = |part: usize, variables: &str, written: Vec<char>| {
        let values: Vec<char> = cards.iter().map(|card| letters(card)[part]).collect();
        written
            .iter()
            .zip(&values)
            .all(|(&letter, &value)| match letter {
                '*' | ' ' => true,
                _ if !variables.contains(letter) => letter == value,
                _ => {
                    !written.contains(&value)
                        && written.iter().zip(&values).all(|(&other, &own)| {
                            !variables.contains(other) || (other == letter) == (own == value)
                        })
                }
            })
    };
    side(0, RANK_VARIABLES, slots.iter().map(|slot| slot.0).collect())
        && side(1, SUIT_VARIABLES, slots.iter().map(|slot| slot.1).collect())
}

fn fills_in_any_order(cards: &mut [Card], from: usize, slots: &[Slot]) -> bool {
    from == slots.len() && fills(&cards[..from], slots)
        || from < slots.len()
            && (from..cards.len()).any(|pick| {
                cards.swap(from, pick);
                let found = fills_in_any_order(cards, from + 1, slots);
                cards.swap(from, pick);
                found
            })
}

fn patterns() -> impl Strategy<Value = Vec<Slot>> {
    let slot = (
        prop::sample::select(&['A', 'K', '*', 'R', 'O'][..]),
        prop::sample::select(&[' ', ' ', 's', 'h', 'x', 'y'][..]),
    );
    let exact = |slot: &&Slot| "AK".contains(slot.0) && "sh".contains(slot.1);
    prop::collection::vec(slot, 1..=3).prop_filter("a card twice", move |slots| {
        slots
            .iter()
            .filter(exact)
            .all(|slot| slots.iter().filter(|other| *other == slot).count() == 1)
    })
}

fn spell(slots: &[Slot]) -> String {
    slots
        .iter()
        .flat_map(|slot| [slot.0, slot.1])
        .filter(|&letter| letter != ' ')
        .collect()
}

fn hands_of(text: &str, game: Game) -> Vec<(Vec<Card>, f64)> {
    let mut hands = Vec::new();
    Calculator::new()
        .range(text, game)
        .unwrap()
        .for_each(|cards, weight| hands.push((cards.to_vec(), weight)));
    hands
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn three_card_ranges_hold_the_hands_that_match(first in patterns(), second in patterns(), third in patterns()) {
        // Few ranks keep the twin quick, and every pattern is cut down to them.
        let deck: CardSet = Rank::all().skip(8).map(CardSet::of_rank).collect();
        let text = format!("({}@50,{}!{}):[T+][T+][T+]", spell(&first), spell(&second), spell(&third));
        let weight = |hand: CardSet| {
            let [first, second, third] = [&first, &second, &third].map(|slots| fills_in_any_order(&mut hand.descending(), 0, slots));
            if second && !third { 1.0 } else if first { 0.5 } else { 0.0 }
        };
        let mut wanted: Vec<(Vec<Card>, f64)> = subsets(deck, 3).into_iter().map(|hand| (hand.descending(), weight(hand))).filter(|hand| hand.1 > 0.0).collect();
        wanted.sort_by(|a, b| b.0.cmp(&a.0));
        prop_assert_eq!(hands_of(&text, Game::Holdem3), wanted);
    }

    #[test]
    fn stud_slots_are_positions(mut slots in patterns()) {
        let count = Calculator::new().range(&format!("{}:[J+][J+][J+]", spell(&slots)), Game::Stud).unwrap().count();
        slots.resize(3, ('*', ' '));
        let deck: CardSet = Rank::all().skip(9).map(CardSet::of_rank).collect();
        let hands = subsets(deck, 2).into_iter().flat_map(|hole| (deck - hole).iter().map(move |door| (hole.descending(), door)));
        let wanted = hands.filter(|(hole, door)| fills(&[hole[0], hole[1], *door], &slots) || fills(&[hole[1], hole[0], *door], &slots));
        prop_assert_eq!(count, wanted.count() as u64);
    }

    #[test]
    fn written_text_reads_back_the_same(first in patterns(), second in patterns(), percent in 1..30u32, weight in 1..300u32) {
        for game in [Game::Holdem, Game::Omaha, Game::Razz] {
            let cut = |slots: &[Slot]| spell(&slots[..slots.len().min(game.hole_cards())]);
            let top = if game.is_stud() { "AA*".to_owned() } else { format!("{percent}%") };
            let text = format!("(({}):Q)@{}.5,{top}!({})", cut(&first), weight, cut(&second));
            let Ok(range) = Calculator::new().range(&text, game) else { continue };
            let written = range.to_text().unwrap();
            prop_assert!(!written.contains('%'));
            prop_assert!(range.count() == 0 || hands_of(&written, game) == hands_of(&text, game), "{}", text);
        }
    }
}

#[test]
fn holdem_is_written_in_forms_that_all_tools_share() {
    let written = |text| {
        Calculator::new()
            .range(text, Game::Holdem)
            .unwrap()
            .to_text()
            .unwrap()
    };
    assert_eq!(
        written("JTs+,KK+,QQ,99-77,AJo+,K9o-K7o:0.5,Ah2h"),
        "QQ+,99-77,AKs,KQs,QJs,JTs,AJo+,K9o-K7o:0.5,Ah2h"
    );
}

#[test]
fn a_list_of_1326_numbers_is_read_in_solver_order() {
    // 2d2c is the first hand, and AsAh the last.
    let text = format!("0.25 {}1", "0 ".repeat(1324));
    let spelled: Vec<(String, f64)> = hands_of(&text, Game::Holdem)
        .into_iter()
        .map(|(cards, weight)| (crate::cards::spell(&cards), weight))
        .collect();
    assert_eq!(
        spelled,
        [("AsAh".to_owned(), 1.0), ("2d2c".to_owned(), 0.25)]
    );
}
