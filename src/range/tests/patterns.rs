//! Properties of random patterns.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::naive::{ANY, CardLetters, matches_in_any_order, matches_in_order, pattern_text};
use super::{hands_of, range};
use crate::cards::{CardSet, Rank, subsets};
use crate::{Calculator, Game};

/// One to three cards, with no exact card twice.
fn patterns() -> impl Strategy<Value = Vec<CardLetters>> {
    let ranks = select(&['A', 'K', ANY, 'R', 'O'][..]);
    let suits = select(&[ANY, ANY, 's', 'h', 'x', 'y'][..]);
    let cards = (ranks, suits).prop_map(|(rank, suit)| CardLetters { rank, suit });

    prop::collection::vec(cards, 1..=3).prop_filter("a card twice", |pattern| {
        let is_repeat = |index: usize| pattern[..index].contains(&pattern[index]);
        !(0..pattern.len()).any(|index| pattern[index].is_exact() && is_repeat(index))
    })
}

/// The cards of the highest ranks. Few ranks keep the twin quick.
fn top_ranks(count: usize) -> CardSet {
    Rank::all()
        .rev()
        .take(count)
        .map(CardSet::of_rank)
        .collect()
}

fn check_three_card_range(halved: &[CardLetters], whole: &[CardLetters], removed: &[CardLetters]) {
    let mut expected = Vec::new();
    for hand in subsets(top_ranks(5), 3) {
        let cards = hand.descending();
        let matches = |pattern| matches_in_any_order(&cards, pattern);
        if matches(whole) && !matches(removed) {
            expected.push((cards, 1.0));
        } else if matches(halved) {
            expected.push((cards, 0.5));
        }
    }
    expected.sort_by(|(a, _), (b, _)| b.cmp(a));

    let [halved, whole, removed] = [halved, whole, removed].map(pattern_text);
    let text = format!("({halved}@50,{whole}!{removed}):[T+][T+][T+]");
    assert_eq!(hands_of(&text, Game::Holdem3), expected, "{text}");
}

fn check_stud_count(mut pattern: Vec<CardLetters>) {
    let text = format!("{}:[J+][J+][J+]", pattern_text(&pattern));
    pattern.resize(3, CardLetters::ANY);

    let deck = top_ranks(4);
    let mut expected = 0;
    for hole in subsets(deck, 2) {
        let down = hole.descending();
        for door in (deck - hole).iter() {
            let orders = [[down[0], down[1], door], [down[1], down[0], door]];
            if orders.iter().any(|cards| matches_in_order(cards, &pattern)) {
                expected += 1;
            }
        }
    }
    assert_eq!(range(&text, Game::Stud).count(), expected, "{text}");
}

fn check_reads_back(weighted: &[CardLetters], removed: &[CardLetters], percent: u32, weight: u32) {
    for game in [Game::Holdem, Game::Omaha, Game::Razz] {
        let [weighted, removed] = [weighted, removed].map(|pattern| {
            let cards = pattern.len().min(game.hole_cards());
            pattern_text(&pattern[..cards])
        });
        // Stud has no ordering.
        let top = if game.is_stud() {
            "AA*".to_owned()
        } else {
            format!("{percent}%")
        };

        let text = format!("(({weighted}):Q)@{weight}.5,({top})!({removed})!Q,22!Q");
        let range = Calculator::new()
            .range(&text, game)
            .unwrap_or_else(|error| panic!("{text}: {error}"));
        let written = range.to_text().unwrap();
        assert!(!written.contains('%'));
        assert!(range.count() > 0, "{text}");
        assert!(hands_of(&written, game) == hands_of(&text, game), "{text}");
    }
}

fn few_seeded_cases() -> Config {
    Config {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(few_seeded_cases())]

    #[test]
    fn three_card_ranges_hold_the_hands_that_match(
        halved in patterns(),
        whole in patterns(),
        removed in patterns(),
    ) {
        check_three_card_range(&halved, &whole, &removed);
    }

    #[test]
    fn stud_slots_are_positions(pattern in patterns()) {
        check_stud_count(pattern);
    }

    #[test]
    fn written_text_reads_back_the_same(
        weighted in patterns(),
        removed in patterns(),
        percent in 1..30u32,
        weight in 1..300u32,
    ) {
        check_reads_back(&weighted, &removed, percent, weight);
    }
}
