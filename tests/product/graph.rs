//! The curve of `graph` against separate simulations of its points.

use flopwise::{Card, CardSet};
use serde_json::json;

use crate::library::{
    HOLDEM_FLOP, HOLDEM_PREFLOP, OMAHA8_FLOP, ROUNDING, Spot, ask, assert_near, holdem_hands,
    items, number, numbers,
};

const OUR_HAND: &str = "AhKh";
const THEIR_RANGE: &str = "QQ,JTs:0.5";
const FLOP: &str = "Qh7h2c";

/// Our equity once the turn is known, and how likely that situation is.
struct Point {
    equity: f64,
    weight: f64,
}

/// A point for each opposing hand that is still possible after this turn.
fn points_by_hand(turn: Card) -> Vec<Point> {
    let board = format!("{FLOP}{turn}");
    let seen: CardSet = format!("{OUR_HAND}{board}").parse().unwrap();

    let mut points = Vec::new();
    for (hand, weight) in holdem_hands(THEIR_RANGE) {
        if !hand.overlaps(seen) {
            let spot = Spot {
                game: "holdem",
                ranges: &[OUR_HAND, &hand.to_string()],
                board: &board,
            };
            points.push(Point {
                equity: spot.equities()[0],
                weight,
            });
        }
    }
    points
}

/// The one point of a player who cannot tell these apart.
fn merged(points: &[Point]) -> Point {
    let weight = points.iter().map(|point| point.weight).sum();
    let weighted_equity: f64 = points.iter().map(|point| point.equity * point.weight).sum();
    Point {
        equity: weighted_equity / weight,
        weight,
    }
}

fn weight_reaching(points: &[Point], equity: f64) -> f64 {
    let reaching = points
        .iter()
        .filter(|point| point.equity >= equity - ROUNDING);
    reaching.map(|point| point.weight).sum()
}

#[test]
fn small_graphs_agree_with_simulating_each_point() {
    let seen: CardSet = format!("{OUR_HAND}{FLOP}").parse().unwrap();
    let mut by_hand = Vec::new();
    let mut by_range = Vec::new();
    for turn in (!seen).iter() {
        let points = points_by_hand(turn);
        by_range.push(merged(&points));
        by_hand.extend(points);
    }

    for (versus, points) in [("hand", by_hand), ("range", by_range)] {
        let graph = ask(json!({
            "command": "graph",
            "ranges": [THEIR_RANGE, OUR_HAND],
            "board": FLOP,
            "versus": versus,
            "player": 2,
        }));
        let all_weight = weight_reaching(&points, 0.0);
        for percent in 0..=100 {
            let share = weight_reaching(&points, percent as f64 / 100.0) / all_weight;
            assert_near(number(&graph["at_least"][percent]), share, ROUNDING);
        }
    }
}

#[test]
fn a_graphs_mean_is_the_equity() {
    for spot in [HOLDEM_FLOP, HOLDEM_PREFLOP, OMAHA8_FLOP] {
        let equity = spot.equities()[0];
        for versus in ["hand", "range"] {
            let mut request = spot.request("graph");
            request["versus"] = json!(versus);
            request["trials"] = json!(8000);
            request["seed"] = json!(1);
            let graph = ask(request);
            assert_near(
                number(&graph["mean"]),
                equity,
                3.0 * number(&graph["share_error"]),
            );
        }
    }
}

#[test]
fn the_curves_of_now_agree_with_simulating_each_hand() {
    let graph = ask(json!({
        "command": "graph", "ranges": [THEIR_RANGE, OUR_HAND], "board": FLOP,
        "now": true, "at": [62.5],
    }));

    let seen: CardSet = format!("{OUR_HAND}{FLOP}").parse().unwrap();
    let mut points = Vec::new();
    for (hand, weight) in holdem_hands(THEIR_RANGE) {
        if !hand.overlaps(seen) {
            let spot = Spot {
                game: "holdem",
                ranges: &[&hand.to_string(), OUR_HAND],
                board: FLOP,
            };
            let equity = spot.equities()[0];
            points.push(Point { equity, weight });
        }
    }
    let share_reaching = |equity| weight_reaching(&points, equity) / weight_reaching(&points, 0.0);

    let theirs = &graph["players"][0];
    for percent in 0..=100 {
        let wanted = share_reaching(percent as f64 / 100.0);
        assert_near(number(&theirs["at_least"][percent]), wanted, ROUNDING);
    }
    for band in items(&theirs["bands"]) {
        let wanted = share_reaching(number(&band["from"])) - share_reaching(number(&band["to"]));
        assert_near(number(&band["share"]), wanted, ROUNDING);
    }
    let reading = number(&theirs["readings"][0]["at_least"]);
    assert_near(reading, share_reaching(0.625), ROUNDING);

    let our_mean = number(&graph["players"][1]["mean"]);
    assert_near(our_mean, 1.0 - merged(&points).equity, ROUNDING);
}

#[test]
fn a_stud_graph_agrees_with_simulating_each_next_street() {
    const OURS: &str = "AsKs9s|4s2d7c";
    const THEIRS: &str = "QhQd8c|8d3h5c";
    let seen: CardSet = "AsKs9s4s2d7cQhQd8c8d3h5c".parse().unwrap();

    // On seventh street a hand wins or loses. We win with a spade, unless they fill up.
    let (mut wins, mut deals) = (0.0, 0.0);
    for ours in (!seen).iter() {
        for theirs in (!seen).iter().filter(|&card| card != ours) {
            let fills_up = theirs.to_string().starts_with(['Q', '8']);
            wins += f64::from(ours.to_string().ends_with('s') && !fills_up);
            deals += 1.0;
        }
    }

    let graph = ask(json!({"command": "graph", "game": "stud", "ranges": [OURS, THEIRS]}));
    assert_eq!(graph["street"], "seventh");
    let within = 3.0 * number(&graph["share_error"]) + ROUNDING;
    assert_near(number(&graph["at_least"][100]), wins / deals, within);
    assert_near(number(&graph["at_least"][1]), wins / deals, within);
}

#[test]
fn a_range_against_one_hand_before_the_flop_has_each_hands_equity() {
    // Sixteen combos of ace-king are behind queens, and six of aces are far ahead.
    let graph = ask(
        json!({"command": "graph", "ranges": ["AA,AK", "QsQh"], "now": true, "at": [40, 50, 90]}),
    );
    let shares = numbers(&graph["players"][0]["readings"], "at_least");
    for (share, wanted) in shares.into_iter().zip([1.0, 6.0 / 22.0, 0.0]) {
        assert_near(share, wanted, ROUNDING);
    }
    assert_eq!(graph["method"], "exhaustive");
}
