//! The evaluators against combinatorics and against the naive twin.

use std::collections::BTreeMap;
use std::fmt::Debug;

use super::naive::NaiveScore;
use super::*;
use crate::cards::{Card, CardSet, choose, for_each_subset, spell, subsets};
use crate::eval::name::best_low;
use crate::game::{Deck, Game, GameRules, HighOrder, Making};
use crate::lanes::{Backend, Kernel, Lanes, RandomStream, Row, Single, WIDTH};

#[test]
fn five_card_categories_have_their_known_counts() {
    let known = [
        1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 40,
    ];

    let mut counts = [0; 9];
    for_each_subset(CardSet::DECK, 5, |hand| {
        counts[high_value(hand).category() as usize] += 1
    });
    assert_eq!(counts, known);
}

#[test]
fn short_deck_categories_have_the_counts_that_combinatorics_gives() {
    let (ranks, straights) = (9, 6);
    let unpaired = choose(ranks, 5) - straights;
    let unsuited = 4_u64.pow(5) - 4;
    let wanted = [
        unpaired * unsuited,
        9 * 6 * choose(ranks - 1, 3) * 4_u64.pow(3),
        choose(ranks, 2) * 6 * 6 * 7 * 4,
        9 * 4 * choose(ranks - 1, 2) * 4 * 4,
        straights * unsuited,
        unpaired * 4,
        9 * 4 * 8 * 6,
        9 * 8 * 4,
        straights * 4,
    ];

    for order in [HighOrder::ShortDeck, HighOrder::ShortDeckTrips] {
        let mut counts = [0; 9];
        for_each_subset(Deck::Short.cards(), 5, |hand| {
            counts[single::high_value_in(order, hand).category() as usize] += 1
        });
        assert_eq!(counts, wanted);
    }
}

/// Counts all 133 million hands by category. The lanes hold each hand's three lowest cards.
struct CountSevenCardHands;

impl Kernel for CountSevenCardHands {
    type Output = [u64; 9];

    #[inline(always)]
    fn run<V: Lanes>(self) -> [u64; 9] {
        let mut threes = subsets(CardSet::DECK, 3);
        threes.sort_by_key(|three| three.by_index());
        let mut batches = vec![Suits::default(); threes.len().div_ceil(WIDTH)];
        for (index, &three) in threes.iter().enumerate() {
            batches[index / WIDTH].set(index % WIDTH, three);
        }

        let mut counts = [0; 9];
        for four in subsets(CardSet::DECK, 4) {
            let cards_below = four.iter().min().unwrap().index();
            let hands = choose(cards_below, 3) as usize;
            for (batch, first) in batches.iter().zip((0..hands).step_by(WIDTH)) {
                let seven = Suits::<V>::splat(four).join(batch.load());
                let majors = best_five::<V, 2>(seven.shape(), HighOrder::Standard)
                    .major
                    .row();
                for &major in majors.0.iter().take(hands - first) {
                    counts[Category::of_major_word(major, HighOrder::Standard) as usize] += 1;
                }
            }
        }
        counts
    }
}

#[test]
fn seven_card_categories_have_their_known_counts() {
    let known = [
        23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848,
        41_584,
    ];
    assert_eq!(Backend::available()[0].run(CountSevenCardHands), known);
}

#[derive(Clone, Copy)]
struct Dealt {
    hole: CardSet,
    board: CardSet,
}

fn deck_of(ranks: &str, suits: &str) -> Vec<Card> {
    let is_in = |card: &Card| {
        ranks.contains(&card.rank().to_string()) && suits.contains(&card.suit().to_string())
    };
    Card::all().filter(is_in).collect()
}

/// Deals from decks of few ranks or suits as well as the full one, so that rare hands are common.
fn deals(hole_cards: usize, board_cards: usize, count: usize) -> Vec<Dealt> {
    let mut decks = [
        deck_of("23456789TJQKA", "cdhs"),
        deck_of("23456789TJQKA", "cd"),
        deck_of("23456789TJQKA", "c"),
        deck_of("A234", "cdhs"),
        deck_of("A2345678", "cd"),
        deck_of("2TJQKA", "cdhs"),
        deck_of("A234567", "cdhs"),
        deck_of("258", "cdhs"),
    ];
    let mut stream = RandomStream::new(hole_cards as u64, board_cards as u64);

    let mut deals = Vec::new();
    for index in 0..count {
        let deck = &mut decks[index % decks.len()];
        stream.pick(deck, hole_cards + board_cards);
        let (hole, rest) = deck.split_at(hole_cards);
        deals.push(Dealt {
            hole: hole.iter().copied().collect(),
            board: rest[..board_cards].iter().copied().collect(),
        });
    }
    deals
}

/// Equal scores must get equal strengths, and higher scores higher ones.
fn assert_same_order<S: Ord + Debug, T: Ord + Debug + Copy>(
    deals: &[Dealt],
    score: impl Fn(Dealt) -> S,
    strength: impl Fn(Dealt) -> T,
) {
    let mut strength_of_score = BTreeMap::new();
    for &deal in deals {
        let strength = strength(deal);
        let earlier = *strength_of_score.entry(score(deal)).or_insert(strength);
        assert_eq!(earlier, strength, "{} on {}", deal.hole, deal.board);
    }
    assert!(strength_of_score.len() > 40);
    assert!(strength_of_score.values().is_sorted_by(|a, b| a < b));
}

fn rules_with(making: Making) -> GameRules {
    GameRules {
        making,
        ..Game::Holdem.rules()
    }
}

/// The naive twin's score, less the kicker of quads where two players can never share them.
fn naive_high(making: Making, deal: Dealt) -> NaiveScore {
    let mut score = naive::high(rules_with(making), deal.hole, deal.board);
    if making != Making::AnyFive && score.category == Category::Quads {
        score.tie_breakers.truncate(1);
    }
    score
}

#[test]
fn short_deck_hands_order_as_the_naive_twin() {
    let mut decks = [
        deck_of("6789TJQKA", "cdhs"),
        deck_of("6789TJQKA", "cd"),
        deck_of("A6789T", "cdhs"),
        deck_of("A67", "cdhs"),
    ];
    let mut stream = RandomStream::new(36, 0);
    for game in [Game::ShortDeck, Game::ShortDeckTrips] {
        for board_cards in 3..=5 {
            let deal = |index: usize| {
                let deck = &mut decks[index % 4];
                stream.pick(deck, 2 + board_cards);
                Dealt {
                    hole: deck[..2].iter().copied().collect(),
                    board: deck[2..][..board_cards].iter().copied().collect(),
                }
            };
            assert_same_order(
                &Vec::from_iter((0..6000).map(deal)),
                |deal| naive::high(game.rules(), deal.hole, deal.board),
                |deal| value_in(game.rules(), deal.hole, deal.board),
            );
        }
    }
}

#[test]
fn high_hands_order_as_the_naive_twin() {
    let check = |making, hole_cards, board_cards| {
        assert_same_order(
            &deals(hole_cards, board_cards, 8000),
            |deal| naive_high(making, deal),
            |deal| value_in(rules_with(making), deal.hole, deal.board),
        );
    };
    for board_cards in 3..=5 {
        check(Making::AnyFive, 2, board_cards);
        check(Making::TwoFromHole, 4, board_cards);
    }
    check(Making::TwoFromHole, 5, 5);
    check(Making::TwoFromHole, 6, 5);
    check(Making::ThreeFromHole, 3, 2);
    check(Making::ThreeFromHole, 3, 5);
}

#[test]
fn three_cards_with_none_spare_order_as_the_naive_twin() {
    let strength = |deal: Dealt| {
        let three = Suits::<Single>::splat(deal.hole);
        let two = Suits::splat(deal.board).shape_beside(three);
        HighValue::new(two_and_all_three(two, three.shape()), HighOrder::Standard)
    };
    assert_same_order(
        &deals(3, 5, 20_000),
        |deal| naive_high(Making::ThreeFromHole, deal),
        strength,
    );
}

#[test]
fn stud_lows_order_as_the_naive_twin() {
    let hands = deals(7, 0, 8000);
    let ranks = |deal: Dealt| Suits::<Single>::splat(deal.hole).ranks();
    assert_same_order(
        &hands,
        |deal| naive::low(Making::AnyFive, deal.hole, deal.board),
        |deal| HighValue::new(razz(ranks(deal)), HighOrder::Standard),
    );
    assert_same_order(
        &hands,
        |deal| naive::qualified_low(Making::AnyFive, deal.hole, deal.board),
        |deal| eight_or_better(low_ranks(ranks(deal).once)).get(),
    );
}

#[test]
fn omaha_lows_order_as_the_naive_twin() {
    assert_same_order(
        &deals(5, 5, 8000),
        |deal| naive::qualified_low(Making::TwoFromHole, deal.hole, deal.board),
        |deal| omaha_low_value(deal.hole, deal.board),
    );
}

/// Gives a hand's strength as the best of any five cards, and as two and three.
#[derive(Clone, Default)]
struct Evaluate {
    hole: Suits<Row>,
    board: Suits<Row>,
}

impl Kernel for Evaluate {
    type Output = [Strength<Row>; 2];

    #[inline(always)]
    fn run<V: Lanes>(self) -> Self::Output {
        let board = self.board.load::<V>();
        let hole = self.hole.load::<V>().shape_beside(board);
        let any_five = best_five::<V, 2>(hole.join(board.shape()), HighOrder::Standard);
        [any_five.rows(), two_and_three(hole, board.shape()).rows()]
    }
}

#[test]
fn every_back_end_and_width_orders_as_the_naive_twin() {
    let deals = deals(2, 5, 100 * WIDTH);
    let mut strengths = BTreeMap::new();
    for batch in deals.chunks(WIDTH) {
        let mut kernel = Evaluate::default();
        for (lane, deal) in batch.iter().enumerate() {
            kernel.hole.set(lane, deal.hole);
            kernel.board.set(lane, deal.board);
        }

        let outputs = Backend::run_everywhere(&kernel);
        for (lane, deal) in batch.iter().enumerate() {
            let in_lane =
                |output: &[Strength<Row>; 2]| output.map(|strength| strength.packed(lane));
            assert!(
                outputs
                    .iter()
                    .all(|output| in_lane(output) == in_lane(&outputs[0]))
            );
            strengths.insert((deal.hole, deal.board), in_lane(&outputs[0]));
        }
    }

    for (index, making) in [Making::AnyFive, Making::TwoFromHole]
        .into_iter()
        .enumerate()
    {
        assert_same_order(
            &deals,
            |deal| naive_high(making, deal),
            |deal| strengths[&(deal.hole, deal.board)][index],
        );
    }
}

#[test]
fn names_the_best_five_cards() {
    let cards = |text: &str| text.parse::<CardSet>().unwrap();
    let shown = |hand: BestHand| format!("{} {}", hand.name, spell(&hand.cards));
    let board = cards("2c3d4hKsKd");

    let high = |making, hole| shown(best_high(rules_with(making), cards(hole), board).unwrap());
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

    let low = |hole| best_low(Making::TwoFromHole, cards(hole), board, true).map(shown);
    assert_eq!(low("As7s9h9d").unwrap(), "7-4-3-2-A low 7s4h3d2cAs");
    assert_eq!(low("As2s9h9d"), None);
}
