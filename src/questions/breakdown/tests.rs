//! The sizes of classes over several boards, against counting.

use serde_json::json;

use crate::request::{Calculator, ClassShare, Findings, Request};

fn classes(game: &str, range: &str, board: &str) -> Vec<ClassShare> {
    let request = json!({
        "command": "breakdown", "game": game, "ranges": [range], "board": board,
        "trials": 2000, "seed": 1,
    });
    let request: Request = serde_json::from_value(request).unwrap();
    let Findings::Breakdown(mut found) = Calculator::new().run(&request).unwrap().findings else {
        panic!("not a breakdown");
    };
    found.players.remove(0).classes
}

fn holdem_class(range: &str, board: &str, name: &str) -> ClassShare {
    let mut classes = classes("holdem", range, board).into_iter();
    classes.find(|class| class.name == name).unwrap()
}

#[track_caller]
fn assert_near(got: f64, wanted: f64) {
    assert!((got - wanted).abs() < 1e-4, "{got} is not {wanted}");
}

#[test]
fn a_pattern_has_the_hands_that_each_of_its_boards_has() {
    assert_eq!(holdem_class("22+,AK", "K72tt", "overpair").combos, 6.0);
    assert_eq!(holdem_class("22+,AK", "K72tt", "set").combos, 9.0);
    assert_eq!(holdem_class("KhKd", "K72tt", "set").combos, 1.0);
}

#[test]
fn boards_that_differ_are_averaged() {
    // Aces are 6 overpairs on one board, and 3 sets on the other.
    let overpairs = holdem_class("AA:0.5", "Ks7d2c,As7d2c", "overpair");
    assert_eq!(overpairs.combos, 3.0);
    assert_eq!(overpairs.weighted_combos, 1.5);
    assert_eq!(holdem_class("AA", "Ks7d2c,As7d2c", "set").combos, 1.5);
}

#[test]
fn before_the_flop_the_mean_is_over_all_flops() {
    // A flop with one seven and two other ranks leaves 3 sets.
    let flops_with_sets = 4.0 * (48.0 * 44.0 / 2.0);
    let sets = holdem_class("77", "", "set");
    assert_near(sets.combos, 3.0 * flops_with_sets / 22_100.0);
}

#[test]
fn a_range_too_wide_to_count_adds_up_to_the_hands_that_a_board_leaves() {
    // Any flop leaves 49 cards, of which a hand takes 4.
    let live_hands = 211_876.0;
    for board in ["", "K72", "K"] {
        let mut made = classes("omaha", "*", board);
        made.retain(|class| class.kind == "made");
        assert_near(made.iter().map(|class| class.combos).sum(), live_hands);
    }
}
