use std::collections::BTreeMap;
use std::fmt::Debug;

use super::*;
use crate::cards::{Card, CardSet, for_each_subset, spell};
use crate::game::Making;
use crate::lanes::{Backend, Kernel, Lanes, RandomStream, Row, Single, WIDTH};

fn category_counts(size: usize) -> [u64; 9] {
    let mut counts = [0; 9];
    for_each_subset(CardSet::DECK, size, |hand| {
        counts[high_value(hand).category() as usize] += 1
    });
    counts
}

#[test]
fn five_card_categories_have_their_known_counts() {
    assert_eq!(
        category_counts(5),
        [
            1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 40
        ]
    );
}

#[test]
fn seven_card_categories_have_their_known_counts() {
    let known = [
        23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848,
        41_584,
    ];
    assert_eq!(category_counts(7), known);
}

/// Deals from decks of few ranks or suits as well as the full one, so that rare hands are common.
fn deals(hole: usize, board: usize, count: usize) -> Vec<(CardSet, CardSet)> {
    let mut stream = RandomStream::new(hole as u64, board as u64);
    let decks = [
        (0x1fff, 4),
        (0x1fff, 2),
        (0x1007, 4),
        (0x107f, 2),
        (0x1f01, 4),
        (0x103f, 4),
        (0x1fff, 1),
        (0x0049, 4),
    ];
    let deal = |index: usize| {
        let (ranks, suits) = decks[index % decks.len()];
        let mut deck: Vec<Card> = CardSet::of_ranks(ranks)
            .iter()
            .filter(|card| card.suit().index() < suits)
            .collect();
        stream.pick(&mut deck, hole + board);
        (
            deck[..hole].iter().copied().collect(),
            deck[hole..hole + board].iter().copied().collect(),
        )
    };
    (0..count).map(deal).collect()
}

/// Equal scores must get equal strengths, and higher scores higher ones.
fn assert_same_order<S: Ord + Debug, T: Ord + Debug + Copy>(pairs: impl Iterator<Item = (S, T)>) {
    let mut seen = BTreeMap::new();
    for (score, strength) in pairs {
        let label = format!("{score:?}");
        assert_eq!(*seen.entry(score).or_insert(strength), strength, "{label}");
    }
    assert!(seen.len() > 40);
    assert!(seen.values().is_sorted_by(|a, b| a < b));
}

#[test]
fn high_hands_order_as_the_naive_twin() {
    use Making::*;
    let rules = [
        (AnyFive, 2, 3),
        (AnyFive, 2, 4),
        (AnyFive, 2, 5),
        (ThreeFromHole, 3, 5),
        (ThreeFromHole, 3, 2),
    ];
    let omaha =
        [(4, 3), (4, 4), (4, 5), (5, 5), (6, 5)].map(|(hole, board)| (TwoFromHole, hole, board));
    for (making, hole, board) in rules.into_iter().chain(omaha) {
        assert_same_order(deals(hole, board, 8000).into_iter().map(|(hole, board)| {
            let mut score = naive::high(making, hole, board);
            if making != AnyFive && score.0 == Category::Quads as usize {
                score.1.truncate(1);
            }
            (score, value_in(making, hole, board))
        }));
    }
}

#[test]
fn three_cards_with_none_spare_order_as_the_naive_twin() {
    assert_same_order(deals(3, 5, 20_000).into_iter().map(|(hole, board)| {
        let (three, mut score) = (
            Suits::<Single>::splat(hole),
            naive::high(Making::ThreeFromHole, hole, board),
        );
        if score.0 == Category::Quads as usize {
            score.1.truncate(1);
        }
        (
            score,
            HighValue::new(two_and_all_three(
                Suits::splat(board).shape_beside(three),
                three.shape(),
            )),
        )
    }));
}

#[test]
fn lows_order_as_the_naive_twin() {
    let (any, none) = (Making::AnyFive, CardSet::EMPTY);
    let ranks = |hand| Suits::<Single>::splat(hand).ranks();
    let sevens = || deals(7, 0, 8000).into_iter().map(|(hand, _)| hand);
    assert_same_order(sevens().map(|hand| {
        (
            naive::low(any, hand, none),
            HighValue::new(razz(ranks(hand))),
        )
    }));
    assert_same_order(sevens().map(|hand| {
        (
            naive::qualified_low(any, hand, none),
            eight_or_better(low_ranks(ranks(hand).once)).get(),
        )
    }));
    let omaha = deals(5, 5, 8000).into_iter();
    assert_same_order(omaha.map(|(hole, board)| {
        (
            naive::qualified_low(Making::TwoFromHole, hole, board),
            omaha_low_value(hole, board),
        )
    }));
}

#[derive(Clone)]
struct Evaluate(Suits<Row>, Suits<Row>);

impl Kernel for Evaluate {
    type Output = [Row; 4];

    #[inline(always)]
    fn run<V: Lanes>(self) -> [Row; 4] {
        let (hole, board) = (self.0.load::<V>(), self.1.load::<V>());
        let any = best_five::<V, 2>(hole.shape_beside(board).join(board.shape()));
        let omaha = two_and_three(hole.shape_beside(board), board.shape());
        [
            any.major.row(),
            any.minor.row(),
            omaha.major.row(),
            omaha.minor.row(),
        ]
    }
}

#[test]
fn every_back_end_and_width_orders_as_the_naive_twin() {
    let deals = deals(2, 5, 100 * WIDTH);
    let evaluate = |batch: &[(CardSet, CardSet)]| {
        let mut kernel = Evaluate(Suits::default(), Suits::default());
        for (lane, &(hole, board)) in batch.iter().enumerate() {
            kernel.0.set(lane, hole);
            kernel.1.set(lane, board);
        }
        let outputs = Backend::run_everywhere(&kernel);
        assert!(outputs.iter().all(|rows| *rows == outputs[0]));
        (0..WIDTH).map(move |lane| (outputs[0][0].0[lane], outputs[0][1].0[lane]))
    };
    let scores = deals
        .iter()
        .map(|&(hole, board)| naive::high(Making::AnyFive, hole, board));
    assert_same_order(scores.zip(deals.chunks(WIDTH).flat_map(evaluate)));
}

#[test]
fn names_the_best_five_cards() {
    let cards = |text: &str| text.parse::<CardSet>().unwrap();
    let shown =
        |hand: Option<BestHand>| hand.map(|hand| format!("{} {}", hand.name, spell(&hand.cards)));
    let board = cards("2c3d4hKsKd");
    let high = |making, hole| shown(best_high(making, cards(hole), board)).unwrap();
    assert_eq!(
        high(Making::AnyFive, "As5s"),
        "five-high straight 5s4h3d2cAs"
    );
    assert_eq!(
        high(Making::AnyFive, "6s6h"),
        "two pair, kings and sixes KsKd6s6h4h"
    );
    assert_eq!(
        high(Making::TwoFromHole, "4s4d9c9h"),
        "fours full of kings 4s4h4dKsKd"
    );
    let low = |hole| shown(best_low(Making::TwoFromHole, cards(hole), board, true));
    assert_eq!(low("As7s9h9d").unwrap(), "7-4-3-2-A low 7s4h3d2cAs");
    assert_eq!(low("As2s9h9d"), None);
}
