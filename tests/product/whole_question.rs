//! A filter, a key, a board or a dead card that is given takes effect, or is an error.

use serde_json::{Value, json};

use crate::library::{ROUNDING, Spot, ask, assert_contains, assert_near, items, number, refusal};

fn query(text: &str) -> Value {
    json!({"command": "query", "query": text})
}

fn first_result(text: &str) -> f64 {
    number(&ask(query(text))["queries"][0]["results"][0]["value"])
}

fn combos(mut request: Value, range: &str) -> f64 {
    request["command"] = json!("count");
    request["ranges"] = json!([range]);
    number(&ask(request)["rows"][0]["best"])
}

#[test]
fn a_filter_applies_on_the_street_that_a_run_deals() {
    // The same flops, written as a board: one seven, and two cards that are no pair.
    let filtered = Spot {
        game: "holdem",
        ranges: &["AsAh", "7d7c:flop(#set)"],
        board: "",
    };
    let truth = Spot {
        ranges: &["AsAh", "7d7c"],
        board: "7RO",
        ..filtered
    }
    .equities()[0];

    assert_near(filtered.equities()[0], truth, ROUNDING);
    assert_near(
        number(&ask(filtered.request("graph"))["mean"]),
        truth,
        ROUNDING,
    );
    assert_near(
        number(&ask(filtered.request("flops"))["all"]["equities"][0]),
        truth,
        ROUNDING,
    );
    assert_near(
        first_result("select avg(riverEquity(a)) from a='AsAh', b='7d7c:flop(#set)'"),
        truth,
        ROUNDING,
    );
}

#[test]
fn only_the_turns_that_pass_a_filter_come_next() {
    let spot = Spot {
        game: "holdem",
        ranges: &["AsAh", "7d7c:turn(#set)"],
        board: "Kd9h2c",
    };
    let report = ask(spot.request("next"));
    let can_come = |row: &&Value| number(&row["chance"]) > 0.0;
    let cards: Vec<&Value> = items(&report["cards"])
        .iter()
        .filter(can_come)
        .map(|row| &row["card"])
        .collect();
    assert_eq!(cards, ["7s", "7h"]);
    // Two aces are left among 44 rivers.
    assert_near(
        number(&report["players"][0]["equity"]),
        2.0 / 44.0,
        ROUNDING,
    );
}

#[test]
fn a_count_refuses_a_filter_whose_street_is_missing() {
    assert_contains(
        &refusal(json!({"command": "count", "ranges": ["77:flop(#set)"]})),
        "flop",
    );
}

#[test]
fn a_misspelt_key_is_no_player() {
    for (key, meant) in [("baord", "board"), ("daed", "dead"), ("gmae", "game")] {
        let text = format!("select avg(riverEquity(a)) from a='AsQs', b='JJ', {key}='Ks'");
        assert_contains(&refusal(query(&text)), meant);
    }
}

#[test]
fn a_query_has_a_second_board() {
    let spot = "a='AsAh', b='KdKc', board='2c3d7h8s9d', board2='Kh4c5dJsQh'";
    assert_eq!(
        first_result(&format!("select avg(riverEquity(a)) from {spot}")),
        0.5
    );
}

#[test]
fn a_class_goes_by_either_board_unless_one_is_named() {
    let boards = json!({"board": "Kd7h2c", "board2": "Qs9h4c"});
    // Three combos of each of the three pairs on a board.
    assert_eq!(combos(boards.clone(), "#set"), 18.0);
    assert_eq!(combos(boards.clone(), "#board1-set"), 9.0);
    assert_eq!(combos(boards, "QQ:#board2-set"), 3.0);
}

#[test]
fn the_nuts_go_by_the_cards_that_are_unseen() {
    let spot = json!({"board": "Ts9s7d", "dead": "As"});
    // The king with each of the nine spades that are left.
    assert_eq!(combos(spot.clone(), "#nut-flush-draw"), 9.0);
    assert_eq!(combos(spot, "Ks:#nut-flush-draw"), 9.0);
}
