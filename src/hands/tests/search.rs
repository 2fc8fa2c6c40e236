//! The search for a deal against trying every combination of hands.

use super::naive::{Dice, NaiveSet, WEIGHTS, cards};
use crate::cards::{CardSet, Rank};
use crate::game::Game;
use crate::hands::search::find_without_guessing;
use crate::hands::{DealSearch, HandSet, Layout, Undecided};

const TABLES: u64 = 200;

/// Whether each set has a hand, with no card twice and none of the `dealt` ones.
fn has_deal(sets: &[NaiveSet], dealt: CardSet) -> bool {
    let Some((first, others)) = sets.split_first() else {
        return true;
    };
    let mut hands = first.hands.iter().map(|(hand, _)| hand.cards());
    hands.any(|hand| !hand.overlaps(dealt) && has_deal(others, dealt | hand))
}

/// A few narrow sets that crowd the small deck. Some are equal, and some are ordered.
fn crowded_table(seed: u64) -> Vec<NaiveSet> {
    let mut dice = Dice::new(seed);
    let layouts = [Layout::unordered(2), Layout::hand(Game::Stud, 3)];

    let mut sets: Vec<NaiveSet> = Vec::new();
    for _ in 0..dice.one_of(&[2, 3, 4, 5]) {
        let layout = dice.one_of(&layouts);
        let repeats_last = dice.one_of(&[true, false, false]);
        let set = match sets.last() {
            Some(last) if repeats_last => last.clone(),
            _ => dice.set_of(layout, 6, &WEIGHTS),
        };
        sets.push(set);
    }
    sets
}

fn assert_is_legal(deal: &[CardSet], sets: &[NaiveSet]) {
    assert_eq!(deal.len(), sets.len());
    let mut dealt = CardSet::EMPTY;
    for (&given, set) in deal.iter().zip(sets) {
        assert!(set.hands.iter().any(|(hand, _)| hand.cards() == given));
        assert!(!given.overlaps(dealt));
        dealt |= given;
    }
}

#[test]
fn a_deal_is_found_exactly_when_there_is_one() {
    let mut tables_with_deals = 0;
    for seed in 0..TABLES {
        let naive = crowded_table(seed);
        let diagrams: Vec<HandSet> = naive.iter().map(NaiveSet::to_diagram).collect();
        let sets: Vec<&HandSet> = diagrams.iter().collect();
        let is_possible = has_deal(&naive, CardSet::EMPTY);
        tables_with_deals += u64::from(is_possible);

        let with_guesses = DealSearch::new(&|| false).find(&sets).unwrap();
        let without_guesses = find_without_guessing(&sets).unwrap();
        for found in [with_guesses, without_guesses] {
            assert_eq!(found.is_some(), is_possible, "seed {seed}");
            if let Some(deal) = found {
                assert_is_legal(&deal, &naive);
            }
        }
    }

    // Both answers must come up often for the test to mean much.
    assert!((TABLES / 5..=TABLES * 4 / 5).contains(&tables_with_deals));
}

#[test]
fn dealable_hands_are_those_that_leave_the_others_a_deal() {
    for seed in 0..TABLES {
        let naive = crowded_table(seed);
        let expected = naive[0].filtered(|hand| has_deal(&naive[1..], hand));

        let diagrams: Vec<HandSet> = naive.iter().map(NaiveSet::to_diagram).collect();
        let others: Vec<&HandSet> = diagrams[1..].iter().collect();
        let dealable = DealSearch::new(&|| false).count_dealable(&diagrams[0], &others);
        assert_eq!(dealable, Ok(expected.count()), "seed {seed}");

        let in_doubt = DealSearch::new(&|| false).without_easy_hands(&diagrams[0], &others);
        let without_a_deal = |set: &HandSet| set.filtered(|hand| !has_deal(&naive[1..], hand));
        assert_eq!(
            without_a_deal(&in_doubt),
            without_a_deal(&diagrams[0]),
            "seed {seed}"
        );
    }
}

#[test]
fn the_worked_example_ends_as_described() {
    let set = |hands: [&str; 2]| HandSet::listed(2, hands.map(|hand| (cards(hand), 1.0)));
    let first = set(["AsAh", "KsKh"]);
    let second = set(["AsKd", "AhKs"]);

    let found = find_without_guessing(&[&first, &second]);
    assert_eq!(found, Ok(Some(vec![cards("KsKh"), cards("AsKd")])));
}

#[test]
fn five_wide_ranges_cannot_each_hold_an_ace() {
    let with_an_ace = HandSet::any(4).touching(CardSet::of_rank(Rank::ACE));
    let mut search = DealSearch::new(&|| false);

    assert!(search.find(&[&with_an_ace; 4]).unwrap().is_some());
    assert_eq!(search.find(&[&with_an_ace; 5]), Ok(None));
}

#[test]
fn a_cancelled_search_is_undecided() {
    let any = HandSet::any(2);
    assert_eq!(DealSearch::new(&|| true).find(&[&any]), Err(Undecided));
}
