//! Counting, listing, picking, combining and narrowing.

use super::naive::{NaiveSet, WEIGHTS, all_hands, cards, for_each_case, layouts, small_deck};
use crate::cards::{CardSet, Suit, SuitMap, read_cards, subsets};
use crate::game::Game;
use crate::hands::{DiagramBuilder, Hand, HandSet, Layout, SetOperation};
use crate::lanes::RandomStream;
use crate::limits;
use std::cell::Cell;

#[test]
fn the_drawn_example_is_as_described() {
    let hands = [
        (cards("AsKs"), 0.5),
        (cards("AsQs"), 1.0),
        (cards("KsQs"), 1.0),
    ];
    let set = HandSet::listed(2, hands);

    // Four questions, two weights and nothing.
    assert_eq!(set.size(), 7);
    assert_eq!(set.list(), hands);
    assert_eq!(set.pick(&set.masses(CardSet::EMPTY), 0.4), cards("AsQs"));
}

#[test]
fn hands_are_listed_highest_cards_first() {
    for_each_case(|layout, dice| {
        let naive = dice.set(layout);
        let set = naive.to_diagram();
        assert_eq!(NaiveSet::visited(&set), naive);

        let without_places = |&(hand, weight): &(Hand, f64)| (hand.cards(), weight);
        let listed: Vec<_> = naive.hands.iter().map(without_places).collect();
        assert_eq!(set.list(), listed);

        let first = naive.hands.first().map(|&(hand, _)| hand);
        assert_eq!(set.first(), first);
        assert_eq!(set.only(), first.filter(|_| naive.count() == 1));
    });
}

#[test]
fn counts_and_weights_add_up() {
    for_each_case(|layout, dice| {
        let naive = dice.set(layout);
        let set = naive.to_diagram();
        assert_eq!(set.count(), naive.count());
        assert_eq!(set.is_empty(), naive.hands.is_empty());
        assert_eq!(set.weight(), naive.total_weight());
        assert!(set.weight().is_sign_positive());

        let mut weights: Vec<f64> = set.weights().collect();
        weights.sort_by(f64::total_cmp);
        let mut in_use = WEIGHTS.to_vec();
        in_use.retain(|&weight| naive.hands.iter().any(|&(_, own)| own == weight));
        assert_eq!(weights, in_use);
        assert_eq!(set.is_weighted(), !matches!(in_use[..], [] | [1.0]));

        let blocked = dice.cards(2);
        let live = naive.filtered(|hand| !hand.overlaps(blocked));
        assert_eq!(set.count_without(blocked), live.count());
        assert_eq!(set.masses(blocked).total(), live.total_weight());
    });
}

#[test]
fn each_hand_is_looked_up_at_its_weight() {
    for_each_case(|layout, dice| {
        let naive = dice.set(layout);
        let set = naive.to_diagram();
        for hand in all_hands(layout, small_deck()) {
            assert_eq!(set.weight_of(&hand), naive.find(&hand).unwrap_or(0.0));
        }
    });
}

#[test]
fn common_cards_are_in_every_hand() {
    for_each_case(|layout, dice| {
        let shared = dice.cards(1);
        let naive = dice.set(layout).filtered(|hand| hand.overlaps(shared));

        let hands = naive.hands.iter().map(|(hand, _)| hand.cards());
        let common = hands.reduce(|common, hand| common & hand);
        assert_eq!(
            naive.to_diagram().common_cards(),
            common.unwrap_or_default()
        );
    });
}

#[test]
fn a_fraction_picks_the_hand_at_that_point_of_the_list() {
    let compared = Cell::new(0);
    for_each_case(|layout, dice| {
        let naive = dice.set(layout);
        let blocked = dice.cards(2);
        let live = naive.filtered(|hand| !hand.overlaps(blocked));
        let Some((last, _)) = live.hands.last() else {
            return;
        };

        compared.set(compared.get() + 1);
        let set = naive.to_diagram();
        let masses = set.masses(blocked);
        let total = live.total_weight();
        let mut start = 0.0;
        for (hand, weight) in &live.hands {
            for inside in [0.001, 0.5, 0.999] {
                let fraction = (start + inside * weight) / total;
                assert_eq!(set.pick(&masses, fraction), hand.cards());
            }
            start += weight;
        }

        assert_eq!(set.pick(&masses, 0.0), live.hands[0].0.cards());
        // Rounding can carry a point to the very end of the line.
        assert_eq!(set.pick(&masses, 1.0), last.cards());
    });
    assert!(compared.get() >= 20);
}

#[test]
fn a_point_between_two_hands_picks_the_later_one() {
    let set = HandSet::listed(1, [(cards("As"), 1.0), (cards("2c"), 1.0)]);
    assert_eq!(set.pick(&set.masses(CardSet::EMPTY), 0.5), cards("2c"));
}

/// The weight of a hand in the result, from its weights in the two sets. Zero is no hand.
fn combined_weight(operation: SetOperation, left: Option<f64>, right: Option<f64>) -> f64 {
    let has_zero = left == Some(0.0) || right == Some(0.0);
    let left = left.unwrap_or(0.0);
    let right = right.unwrap_or(0.0);
    match operation {
        SetOperation::Union if has_zero => 0.0,
        SetOperation::Union => left.max(right),
        SetOperation::Keep if right > 0.0 => left,
        SetOperation::Remove if right == 0.0 => left,
        SetOperation::Keep | SetOperation::Remove => 0.0,
        SetOperation::Multiply => left * right,
    }
}

#[test]
fn operations_combine_the_weights_of_each_hand() {
    const WITH_ZERO: [f64; 4] = [0.0, 0.5, 1.0, 2.0];

    for_each_case(|layout, dice| {
        let [left, right] = [(); 2].map(|()| {
            let size = dice.one_of(&[0, 8, 50, 300]);
            dice.set_of(layout, size, &WITH_ZERO)
        });
        let operation = dice.one_of(&[
            SetOperation::Union,
            SetOperation::Keep,
            SetOperation::Remove,
            SetOperation::Multiply,
        ]);

        for right in [&right, &left] {
            let mut builder = DiagramBuilder::default();
            let left_root = left.add_to(&mut builder);
            let right_root = right.add_to(&mut builder);
            let root = builder.combine(operation, left_root, right_root);
            let combined = builder.finish(root, layout).unwrap();

            let expected = NaiveSet::from_weights(layout, |hand| {
                combined_weight(operation, left.find(hand), right.find(hand))
            });
            assert_eq!(NaiveSet::visited(&combined), expected, "{operation:?}");
        }
    });
}

#[test]
fn a_hand_that_is_listed_twice_is_weighted_as_in_a_union() {
    let aces = cards("AsAh");
    let kings = cards("KsKh");
    let hands = [(aces, 0.5), (kings, 1.0), (aces, 2.0), (kings, 0.0)];

    let mut builder = DiagramBuilder::default();
    let root = builder.listed(hands);
    let set = builder.finish(root, Layout::unordered(2)).unwrap();
    assert_eq!(set.list(), [(aces, 2.0)]);
}

#[test]
fn scaling_multiplies_every_weight() {
    for_each_case(|layout, dice| {
        let naive = dice.set(layout);
        let factor = dice.one_of(&[0.0, 0.5, 3.0]);

        let mut builder = DiagramBuilder::default();
        let unscaled = naive.add_to(&mut builder);
        let root = builder.scale(unscaled, factor);
        let scaled = builder.finish(root, layout).unwrap();

        let expected =
            NaiveSet::from_weights(layout, |hand| factor * naive.find(hand).unwrap_or(0.0));
        assert_eq!(NaiveSet::visited(&scaled), expected);
    });
}

#[test]
fn narrowing_keeps_the_right_hands_at_their_weights() {
    for_each_case(|layout, dice| {
        let naive = dice.set(layout);
        let set = naive.to_diagram();
        let count = dice.one_of(&[0, 1, 3]);
        let chosen = dice.cards(count);

        let avoiding = naive.filtered(|hand| !hand.overlaps(chosen));
        assert_eq!(NaiveSet::visited(&set.without(chosen)), avoiding);

        let touching = naive.filtered(|hand| hand.overlaps(chosen));
        assert_eq!(NaiveSet::visited(&set.touching(chosen)), touching);

        let holds_one = |hand: CardSet| (hand & chosen).len() == 1;
        let filtered = set.filtered(holds_one);
        assert_eq!(NaiveSet::visited(&filtered), naive.filtered(holds_one));
    });
}

#[test]
fn sets_of_the_same_hands_are_equal_however_they_were_made() {
    for_each_case(|layout, dice| {
        let set = dice.set(layout).to_diagram();
        let blocked = dice.cards(2);
        let filtered = set.filtered(|hand| !hand.overlaps(blocked));
        assert_eq!(set.without(blocked), filtered);

        if layout.is_unordered() {
            let backwards = set.list().into_iter().rev();
            assert_eq!(HandSet::listed(layout.cards(), backwards), set);
        }
    });
}

#[test]
fn suit_classes_hold_the_hands_whose_class_is_among_them() {
    let mut dice = RandomStream::new(1, 0);
    for size in 1..=4 {
        let hands = subsets(CardSet::DECK, size);
        // The smallest share is sorted as a list, and the others go through the bits.
        for share in [0.0, 0.001, 0.05, 0.5, 1.0] {
            let mut classes = hands.clone();
            classes.retain(|&hand| hand.suit_class() == hand && dice.fraction() < share);
            classes.sort_unstable();
            let mut builder = DiagramBuilder::default();
            let root = builder.suit_classes(&classes);

            let is_wanted = |hand: CardSet| classes.binary_search(&hand.suit_class()).is_ok();
            assert_eq!(
                builder.finish(root, Layout::unordered(size)).unwrap(),
                HandSet::any(size).filtered(is_wanted)
            );
        }
    }
}

#[test]
fn a_test_is_put_to_every_hand_once() {
    for_each_case(|layout, dice| {
        let wanted = dice.cards(3);
        let passes = |hand: &Hand| hand.places()[layout.places() - 1].overlaps(wanted);

        let mut tried = 0;
        let mut test = |hand: &Hand| {
            tried += 1;
            Ok(f64::from(passes(hand)))
        };
        let mut builder = DiagramBuilder::default();
        let root = builder.passing(layout, small_deck(), &mut test).unwrap();
        let set = builder.finish(root, layout).unwrap();

        let expected = NaiveSet::from_weights(layout, |hand| f64::from(passes(hand)));
        assert_eq!(NaiveSet::visited(&set), expected);
        assert_eq!(tried, all_hands(layout, small_deck()).len());
    });
}

#[test]
fn a_cut_gives_each_start_the_largest_weight_of_its_endings() {
    for_each_case(|layout, dice| {
        let naive = dice.set(layout);
        let set = naive.to_diagram();
        for length in layout.size_of(0)..=layout.cards() {
            let short = layout.cut_to(length);
            let places = short.places();
            let expected = NaiveSet::from_weights(short, |start| {
                let begins_so = |hand: &Hand| hand.places()[..places] == start.places()[..places];
                let endings = naive.hands.iter().filter(|(hand, _)| begins_so(hand));
                endings.map(|&(_, weight)| weight).fold(0.0, f64::max)
            });
            assert_eq!(NaiveSet::visited(&set.cut_to(length).unwrap()), expected);
        }
    });
}

#[test]
fn a_set_is_unchanged_only_by_renaming_suits_that_it_treats_alike() {
    for layout in layouts() {
        // The weight counts the spades in the first place, so the other suits are alike.
        let spades = CardSet::of_suit(Suit::Spades);
        let by_spades = |hand: &Hand| 1.0 + (hand.places()[0] & spades).len() as f64;
        let set = NaiveSet::from_weights(layout, by_spades).to_diagram();

        for map in SuitMap::ALL {
            assert_eq!(set.is_unchanged_by(map), map.apply(spades) == spades);
        }
    }
}

#[test]
fn symmetry_is_that_of_the_renamed_list() {
    for_each_case(|layout, dice| {
        let naive = dice.set(layout);
        let set = naive.to_diagram();
        for map in SuitMap::ALL {
            let mut renamed = naive.hands.clone();
            for (hand, _) in &mut renamed {
                hand.places = hand.places.map(|place| map.apply(place));
            }
            let is_same = NaiveSet::new(layout, renamed) == naive;
            assert_eq!(set.is_unchanged_by(map), is_same);
        }
    });
}

#[test]
fn any_hand_is_every_hand_of_the_deck() {
    for (size, hands) in [(0, 1), (2, 1326), (4, 270_725), (6, 20_358_520)] {
        let any = HandSet::any(size);
        assert_eq!(any.count(), hands);
        assert!(any.is_all_of(CardSet::DECK.len()));
        assert!(any.size() < 300);
    }

    let small = HandSet::any_from(small_deck(), 3);
    let expected = NaiveSet::from_weights(Layout::unordered(3), |_| 1.0);
    assert_eq!(NaiveSet::visited(&small), expected);
    assert!(small.is_all_of(small_deck().len()));
    assert!(!small.is_all_of(CardSet::DECK.len()));

    let halved = NaiveSet::from_weights(Layout::unordered(3), |_| 0.5);
    assert!(!halved.to_diagram().is_all_of(small_deck().len()));
}

#[test]
fn a_layout_counts_its_hands() {
    for layout in layouts() {
        let listed = all_hands(layout, small_deck()).len() as u64;
        assert_eq!(layout.hands_in(small_deck().len()), listed);
    }
    assert_eq!(Layout::board(5).hands_in(52), 22_100 * 49 * 48);
    assert_eq!(Layout::board(5).hands_in(4), 0);
}

#[test]
fn order_matters_between_places_and_not_inside_one() {
    let hand = |layout, text| Hand::new(layout, &read_cards(text).unwrap());

    let stud = Layout::hand(Game::Stud, 2);
    assert_eq!(stud.cards(), 3);
    assert_eq!(hand(stud, "AsAd7c"), hand(stud, "AdAs7c"));
    assert_ne!(hand(stud, "AsAd7c"), hand(stud, "As7cAd"));

    let board = hand(Layout::board(5), "7dKs9s2hAc");
    assert_eq!(board.to_string(), "Ks9s7d2hAc");
    assert_eq!(board.in_order(), read_cards("Ks9s7d2hAc").unwrap());
    assert_eq!(HandSet::single(Layout::board(5), board).only(), Some(board));

    assert_eq!(Layout::hand(Game::Omaha, 2), Layout::unordered(4));
    assert_eq!(Layout::hand(Game::Razz, 7).places(), 6);
}

#[test]
fn a_builder_past_its_limits_gives_an_error_and_no_set() {
    let mut builder = DiagramBuilder::default();
    let aces = builder.listed([(cards("AsAh"), 1.0)]);
    assert!(builder.check_limits().is_ok());

    assert!(!builder.spend(limits::RANGE_STEPS as usize));
    assert!(builder.finish(aces, Layout::unordered(2)).is_err());
}
