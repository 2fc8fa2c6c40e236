//! The classes of `breakdown` against counting, and against the spot's own equity.

use serde_json::{Value, json};

use crate::library::{
    HOLDEM_FLOP, OMAHA8_FLOP, ROUNDING, Spot, ask, assert_near, items, number, weighted_mean,
};

fn breakdown(game: &str, range: &str, board: &str) -> Value {
    ask(json!({"command": "breakdown", "game": game, "ranges": [range], "board": board}))
}

/// The first player's class of this name.
fn class<'a>(report: &'a Value, name: &str) -> &'a Value {
    let mut classes = items(&report["players"][0]["classes"]).iter();
    classes.find(|class| class["name"] == name).unwrap()
}

#[track_caller]
fn assert_combos(report: &Value, name: &str, combos: u32) {
    assert_eq!(
        number(&class(report, name)["combos"]),
        f64::from(combos),
        "{name}"
    );
}

#[test]
fn made_classes_partition_the_range_and_average_to_its_equity() {
    let over_all_flops = Spot {
        game: "holdem",
        ranges: &["AhKh", "QQ"],
        board: "",
    };
    for spot in [HOLDEM_FLOP, OMAHA8_FLOP, over_all_flops] {
        let report = ask(spot.request("breakdown"));
        let equities = spot.equities();
        for (seat, player) in items(&report["players"]).iter().enumerate() {
            let mut made = items(&player["classes"]).to_vec();
            made.retain(|class| class["kind"] == "made");

            let share = made.iter().map(|class| number(&class["share"])).sum();
            assert_near(share, 1.0, ROUNDING);
            // Over several boards, each of them blocks some of the range's hands.
            if !spot.board.is_empty() {
                let combos = made.iter().map(|class| number(&class["combos"])).sum();
                assert_near(combos, number(&player["combos"]), 1e-4);
            }

            let mean = weighted_mean(&made, "deal_share", |class| &class["equity"]);
            assert_near(mean, equities[seat], ROUNDING);
        }
    }
}

#[test]
fn classes_on_a_flop_have_the_sizes_that_counting_gives() {
    // Of 49 cards, 40 miss the board. A pair takes one of those and one of the rank's other 3 cards.
    const PAIRS_A_BOARD_CARD: u32 = 40 * 3;
    const POCKET_PAIR: u32 = 6;

    let report = breakdown("holdem", "*", "Ks9s7d");
    assert_combos(&report, "set", 9);
    assert_combos(&report, "two pair", 27);
    assert_combos(&report, "overpair", POCKET_PAIR);
    assert_combos(&report, "top pair", PAIRS_A_BOARD_CARD);
    assert_combos(&report, "middle pair", PAIRS_A_BOARD_CARD + 3 * POCKET_PAIR);
    assert_combos(&report, "weak pair", PAIRS_A_BOARD_CARD + 6 * POCKET_PAIR);
    assert_combos(&report, "flush draw", 55);
    assert_combos(&report, "open-ended", 48);
    assert_combos(&report, "gutshot", 96);
}

#[test]
fn a_pocket_pair_flops_a_set_as_often_as_counting_says() {
    // The flop has one of the 2 other sevens, and two more cards of different ranks.
    let flops_with_a_set = 2.0 * (48.0 * 44.0 / 2.0);
    let all_flops = 19_600.0;

    let report = breakdown("holdem", "77", "");
    let share = number(&class(&report, "set")["share"]);
    assert_near(share, flops_with_a_set / all_flops, 1e-12);
}

#[test]
fn omaha_classes_use_exactly_two_hole_cards() {
    let report = breakdown("omaha8", "As2dKcQh,AsKs3d9c,6h7hJdJc", "4s5s8s");
    assert_combos(&report, "flush", 1);
    assert_combos(&report, "straight", 1);
    assert_combos(&report, "nut low", 1);
    assert_combos(&report, "other low", 2);
}

#[test]
fn the_nut_low_draw_has_the_two_best_ranks_that_the_board_lacks() {
    let ace_deuce = breakdown("omaha8", "Ah2dKcKd,Ah2d7cKd,Ah5d6cKd", "3s4s9d");
    assert_combos(&ace_deuce, "nut low draw", 2);
    assert_combos(&ace_deuce, "other low draw", 1);

    let deuce_four = breakdown("omaha8", "2h4d5cKd,2h5d6cKd", "As3sQd");
    assert_combos(&deuce_four, "nut low draw", 1);
    assert_combos(&deuce_four, "other low draw", 1);
}

#[test]
fn finer_classes_are_listed_with_their_parents() {
    let report = breakdown("holdem", "*", "Ks7d2c");
    let finer = items(&report["players"][0]["classes"]);
    // There are 3 kings, and 4 cards of each kicker. Ace-high has 9 ranks for its other card.
    let examples = [
        ("top set", "set", 3),
        ("top kicker", "top pair", 12),
        ("good kicker", "top pair", 24),
        ("ace-high", "nothing", 4 * 9 * 4),
    ];
    for (name, parent, combos) in examples {
        let class = finer.iter().find(|class| class["name"] == name).unwrap();
        assert_eq!([&class["kind"], &class["parent"]], ["finer", parent]);
        assert_eq!(number(&class["combos"]), f64::from(combos), "{name}");
    }
}

#[test]
fn a_stud_range_is_broken_down_on_its_street() {
    // Beside a king: two more kings, a pair of one of 12 other ranks, or a king and one of 48 cards.
    let report = breakdown("stud", "**Kd", "");
    assert_combos(&report, "trips", 3);
    assert_combos(&report, "pair", 12 * 6 + 3 * 48);
}
