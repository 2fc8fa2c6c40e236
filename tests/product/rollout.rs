//! The rollout study and its one-hand estimate.

use std::collections::BTreeMap;

use flopwise::CardSet;
use serde_json::{Value, json};

use crate::{ask, assert_near, attempt, items, number};

/// The estimate, 1 for a win, and whether it tied.
type Played = (f64, f64, bool);

fn study(deals: &[u32], opponents: &str, threads: usize) -> Value {
    ask(
        json!({"command": "rollout", "hands": 333, "deals": deals, "opponents": opponents, "rows": true, "seed": 3, "threads": threads}),
    )
}

#[test]
fn every_summary_figure_follows_from_the_rows() {
    let report = study(&[20, 200], "both", 2);
    for (index, condition) in items(&report["conditions"]).iter().enumerate() {
        let hand = |row: &Value| {
            (
                number(&row["estimates"][index]) / 100.0,
                f64::from(row["result"] == "won"),
                row["result"] == "tied",
            )
        };
        let hands: Vec<Played> = items(&report["rows"]).iter().map(hand).collect();
        let mean = |of: &dyn Fn(&Played) -> Option<f64>| {
            hands.iter().filter_map(of).sum::<f64>() / hands.iter().filter_map(of).count() as f64
        };
        let gap = mean(&|hand| Some(hand.0 - hand.1));
        let figures = [
            ("expected", mean(&|hand| Some(hand.0))),
            ("actual", mean(&|hand| Some(hand.1))),
            ("tied", mean(&|hand| Some(hand.2.into()))),
            ("squared_error", gap * gap),
            (
                "gap_error",
                (mean(&|hand| Some((hand.0 - hand.1 - gap).powi(2))) / 332.0).sqrt(),
            ),
            (
                "calibration_error",
                mean(&|hand| {
                    Some((hand.0 - mean(&|other| (other.0 == hand.0).then_some(other.1))).powi(2))
                }),
            ),
            ("brier", mean(&|hand| Some((hand.0 - hand.1).powi(2)))),
            ("stayed_won", mean(&|hand| (hand.0 > 0.2).then_some(hand.1))),
            (
                "folded_won",
                mean(&|hand| (hand.0 <= 0.2).then_some(hand.1)),
            ),
        ];
        figures
            .into_iter()
            .for_each(|(name, wanted)| assert_near(number(&condition[name]), wanted, 1e-12));
        let mut buckets: BTreeMap<u64, (u64, u64)> = BTreeMap::new();
        for hand in &hands {
            let bucket = buckets.entry((100.0 * hand.0).round() as u64).or_default();
            *bucket = (bucket.0 + 1, bucket.1 + hand.1 as u64);
        }
        assert_eq!(
            condition["buckets"],
            buckets
                .iter()
                .map(|(estimate, bucket)| json!({"estimate": estimate, "hands": bucket.0, "won": bucket.1}))
                .collect::<Value>()
        );
    }
}

#[test]
fn a_seed_repeats_and_all_conditions_share_their_real_deals() {
    let (all, alone) = (study(&[20, 200], "both", 2), study(&[200], "best", 1));
    assert_eq!(all["conditions"][3], alone["conditions"][0]);
    let real = |report: &Value| {
        items(&report["rows"])
            .iter()
            .map(|row| ["hole", "board", "opponents", "result"].map(|name| row[name].clone()))
            .collect::<Vec<_>>()
    };
    assert_eq!(real(&all), real(&alone));
}

#[test]
fn the_real_result_is_the_showdown_of_the_cards_in_the_row() {
    for row in items(&study(&[1], "random", 1)["rows"]).iter().take(60) {
        let cards = |name: &str| row[name].as_str().unwrap().parse::<CardSet>().unwrap();
        assert!(cards("chosen").len() == 2 && (cards("chosen") - cards("board")).is_empty());
        let ranges = [&[row["hole"].clone()], items(&row["opponents"])].concat();
        let ours =
            ask(json!({"command": "simulate", "game": "holdem3", "ranges": ranges, "board": row["board"]}))["players"]
                [0]
            .clone();
        assert_eq!(
            row["result"],
            if ours["wins"] == 1 {
                "won"
            } else if ours["ties"] == 1 {
                "tied"
            } else {
                "lost"
            }
        );
    }
}

#[test]
fn a_hand_plays_all_three_hole_cards_and_two_from_the_board() {
    // The board's straight flush is out of reach.
    let hand = ask(
        json!({"command": "rollout", "hole": "Ah2c7d", "board": "AsKsQsJsTs", "trials": 10}),
    )["hand"]
        .clone();
    assert_eq!(
        (&hand["chosen"], &hand["best"]["name"]),
        (&json!("AsKs"), &json!("pair of aces"))
    );
}

#[test]
fn a_heads_up_estimate_agrees_with_counting_every_opponent() {
    let (hole, board) = ("Kd9c9h", "Ah7s7dTc3h");
    let counted = ask(
        json!({"command": "simulate", "game": "holdem3", "ranges": [hole, "*"], "board": board}),
    );
    let estimate =
        ask(json!({"command": "rollout", "players": 2, "hole": hole, "board": board, "opponents": "best", "seed": 1}))
            ["hand"]["estimates"][0]
            .clone();
    assert_eq!(counted["trials"], 44 * 43 * 42 / 6);
    assert_near(
        number(&estimate["estimate"]),
        number(&counted["players"][0]["wins"]) / 13_244.0,
        4.0 * number(&estimate["std_error"]),
    );
}

#[test]
fn impossible_studies_are_refused() {
    for (request, wanted) in [
        (json!({"players": 16}), "players"),
        (json!({"deals": [20, 0]}), "deals"),
        (
            json!({"hole": "AsKd2c", "board": "As7s7dTc3h"}),
            "As is on the board too",
        ),
    ] {
        let mut request = request;
        request["command"] = "rollout".into();
        assert!(
            attempt(request).unwrap_err().to_string().contains(wanted),
            "{wanted}"
        );
    }
}
