//! Wide Omaha and stud spots, which are counted with no method given.

use serde_json::{Value, json};

use crate::library::{ROUNDING, ask, assert_near, items, number, weighted_mean};

const FLOP: &str = "Ks9s7d";

/// `n` choose `k`.
fn choose(n: u64, k: u64) -> u64 {
    (0..k).fold(1, |ways, taken| ways * (n - taken) / (taken + 1))
}

fn counted(request: Value) -> Value {
    let report = ask(request);
    assert_eq!(report["method"], "exhaustive");
    report
}

#[test]
fn equal_ranges_have_half_each_over_every_deal() {
    for (game, hole_cards) in [("holdem3", 3), ("omaha", 4), ("omaha8", 4)] {
        let report = counted(json!({
            "command": "simulate", "game": game, "ranges": ["*", "*"], "board": "Ks4s7d2c3h",
        }));
        let deals = choose(47, hole_cards) * choose(47 - hole_cards, hole_cards);
        assert_eq!(report["trials"], deals, "{game}");
        assert_near(number(&report["players"][0]["equity"]), 0.5, ROUNDING);
    }
}

#[test]
fn razz_hands_of_the_same_ranks_are_counted_together() {
    let by_ranks =
        counted(json!({"command": "simulate", "game": "razz", "ranges": ["A23", "764"]}));
    let hands =
        number(&by_ranks["players"][0]["combos"]) * number(&by_ranks["players"][1]["combos"]);
    let deals = hands as u64 * choose(46, 4) * choose(42, 4);
    assert_eq!(by_ranks["trials"], deals);

    let sampled = ask(json!({
        "command": "simulate", "game": "razz", "ranges": ["As2s3h", "7d6c4h"],
        "trials": 1_000_000, "seed": 1,
    }));
    let estimate = &sampled["players"][0];
    assert_near(
        number(&by_ranks["players"][0]["equity"]),
        number(&estimate["equity"]),
        5.0 * number(&estimate["std_error"]),
    );
}

#[test]
fn the_views_of_two_omaha_ranges_are_exact_and_add_up() {
    let view = |command: &str| json!({"command": command, "game": "omaha8", "ranges": ["A2$ds", "KK"], "board": FLOP});
    let equity = number(&counted(view("simulate"))["players"][0]["equity"]);

    let hands = counted(view("hands"));
    let by_hand = weighted_mean(items(&hands["hands"]), "weight", |row| &row["equity"]);
    assert_near(by_hand, equity, ROUNDING);

    let next = counted(view("next"));
    let by_card = weighted_mean(items(&next["cards"]), "chance", |row| &row["equities"][0]);
    assert_near(by_card, equity, ROUNDING);

    let breakdown = counted(view("breakdown"));
    assert_near(number(&breakdown["players"][0]["equity"]), equity, ROUNDING);

    let mut graph = view("graph");
    graph["versus"] = json!("range");
    assert_near(number(&counted(graph)["mean"]), equity, ROUNDING);
}

#[test]
fn hands_has_rows_for_a_third_of_a_million() {
    let report = counted(json!({
        "command": "hands", "game": "omaha5", "ranges": ["A", "KhKdQdJdTd"], "board": "Ks9s7d2c3h",
    }));
    // The hands with an ace, of the 42 cards that are left.
    let hands = choose(42, 5) - choose(38, 5);
    assert_eq!(items(&report["hands"]).len() as u64, hands);
}
