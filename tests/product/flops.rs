//! `flops`, against `simulate` before the flop and on single flops.

use serde_json::{Value, json};

use crate::library::{
    ROUNDING, Spot, ask, assert_contains, assert_near, items, number, numbers, refusal, string,
    weighted_mean,
};

fn holdem<'a>(ranges: &'a [&'a str], board: &'a str) -> Spot<'a> {
    Spot {
        game: "holdem",
        ranges,
        board,
    }
}

fn first_equity(row: &Value) -> &Value {
    &row["equities"][0]
}

/// The first player's exact equity on the flop of this row.
fn simulated(spot: Spot, row: &Value) -> f64 {
    let board = string(&row["flop"]);
    Spot { board, ..spot }.equities()[0]
}

#[test]
fn the_rows_and_each_group_of_textures_add_up_to_the_preflop_equity() {
    let spot = holdem(&["TT+:0.5,AQs+,87s", "22+,KTs+,AJo+"], "");
    let report = ask(spot.request("flops"));
    let before_the_flop = spot.equities()[0];

    let rows = items(&report["flops"]);
    assert_eq!(report["method"], "exhaustive");
    assert_eq!(rows.len(), 1755);
    assert_eq!(
        numbers(&report["flops"], "count").iter().sum::<f64>(),
        22_100.0
    );
    let mean = weighted_mean(rows, "weight", first_equity);
    assert_near(mean, before_the_flop, ROUNDING);

    let textures = items(&report["textures"]);
    for group in textures.chunk_by(|a, b| a["group"] == b["group"]) {
        let mean = weighted_mean(group, "weight", first_equity);
        assert_near(mean, before_the_flop, ROUNDING);
    }

    let counts = [
        ("monotone", 4 * 286),
        ("rainbow", 4 * 13 * 13 * 13),
        ("trips", 13 * 4),
        ("paired", 13 * 6 * 48),
        ("ace-high", 22_100 - 48 * 47 * 46 / 6),
    ];
    for (name, wanted) in counts {
        let texture = textures.iter().find(|texture| texture["name"] == name);
        assert_eq!(texture.unwrap()["count"], wanted, "{name}");
    }
}

#[test]
fn a_row_is_a_simulation_on_its_flop_with_class_words_read_there() {
    let lines = [
        ["QQ+,AK", "T9s,77"],
        ["AhKh,QQ", "JJ,9s8s:0.5"],
        ["(99+,AQs+):flop(#top-pair+,#flush-draw@50)", "22+:#pair+"],
    ];
    for ranges in &lines {
        let spot = holdem(ranges, "K9*");
        let report = ask(spot.request("flops"));
        for row in items(&report["flops"]).iter().step_by(7) {
            assert_near(number(first_equity(row)), simulated(spot, row), ROUNDING);
        }
    }
}

#[test]
fn sampled_rows_are_within_their_errors_in_every_kind_of_spot() {
    let spots = [
        holdem(&["(TT+,AK):#pair+", "T9s,77", "AQs"], "K87"),
        Spot {
            game: "omaha",
            ranges: &["AAKQ$ds", "JT9[8,7]:flop(#draw,#two-pair+)"],
            board: "K86",
        },
        Spot {
            game: "omaha8",
            ranges: &["A23K$ds", "QQJT$ds"],
            board: "T54",
        },
    ];
    for spot in spots {
        let mut request = spot.request("flops");
        request["trials"] = json!(60_000);
        request["seed"] = json!(5);
        let report = ask(request);

        assert_eq!(report["method"], "monte_carlo");
        for row in items(&report["flops"]) {
            let error = number(&row["std_errors"][0]);
            assert!(error > 0.0 && error < 0.03, "{row}");
            assert_near(number(first_equity(row)), simulated(spot, row), 4.0 * error);
        }
    }
}

#[test]
fn a_share_is_the_part_of_the_live_range_that_is_in_the_classes() {
    // On these flops 3 kings have a set, 6 aces an overpair, and 6 queens neither.
    let mut request = holdem(&["QQ+", "JJ"], "K72").request("flops");
    request["classes"] = json!(["set", "overpair"]);
    let report = ask(request);

    for row in items(&report["flops"]) {
        assert_near(number(&row["shares"][0]), 9.0 / 15.0, ROUNDING);
        assert_near(number(&row["class_shares"][0][0]), 3.0 / 15.0, ROUNDING);
        assert_eq!(row["shares"][1], 0.0);
    }
}

#[test]
fn one_seed_gives_one_report_on_any_number_of_threads() {
    let on_threads = |threads: usize| {
        let mut report = ask(json!({
            "command": "flops", "game": "omaha", "ranges": ["AA", "KQJ:#draw"], "board": "T9*",
            "trials": 50_000, "seed": 3, "threads": threads,
        }));
        report["flops"].take()
    };
    assert_eq!(on_threads(1), on_threads(3));
}

#[test]
fn what_cannot_be_done_says_why() {
    let examples = [
        (holdem(&["AA", "KK"], "Ks7d2c3h"), "leave out the turn"),
        (holdem(&["AA:#flush", "KK"], "K72"), "add a class"),
    ];
    for (spot, wanted) in examples {
        assert_contains(&refusal(spot.request("flops")), wanted);
    }
}

#[test]
fn a_filter_on_the_flop_gives_each_row_the_equity_of_that_flop_alone() {
    for ranges in [
        [
            "TT+:0.5,AQs+",
            "22+,KTs+:0.3,AJo+:flop(#pair+,#flush-draw@40)",
        ],
        ["(22+,A2s+)!(#air)", "AsKs,QQ,87s"],
        ["(77+,AK):flop(#pair+)", "(22+,KQs):flop(#set,#draw)"],
    ] {
        let spot = holdem(&ranges, "9");
        let report = ask(spot.request("flops"));
        assert_eq!(report["method"], "exhaustive");
        let rows = items(&report["flops"]);
        assert!(rows.len() > 300);
        for row in rows.iter().step_by(17) {
            assert_near(number(first_equity(row)), simulated(spot, row), ROUNDING);
        }
    }
}

#[test]
fn sampled_rows_with_a_filter_have_their_true_errors_and_weights() {
    for filtered in [
        "(22+,A2s+:0.5,KTo+):flop(#set,#flush-draw@50,#open-ended)",
        "QQ+,87s:flop(#draw)",
    ] {
        let ranges = ["AsKh", filtered];
        let spot = holdem(&ranges, "9");
        let counted = ask(spot.request("flops"));
        let mut request = spot.request("flops");
        request["precision"] = json!(4);
        request["seed"] = json!(1);
        let sampled = ask(request);
        assert_eq!(
            (&counted["method"], &sampled["method"]),
            (&json!("exhaustive"), &json!("monte_carlo"))
        );

        let [wanted, found] = [&counted, &sampled].map(|report| {
            let mut rows = items(&report["flops"]).to_vec();
            rows.sort_by_cached_key(|row| row["flop"].to_string());
            rows
        });
        assert!(wanted.len() == found.len() && wanted.len() > 1000);
        let mut covered = 0;
        for (wanted, found) in wanted.iter().zip(&found) {
            let miss = (number(first_equity(found)) - number(first_equity(wanted))).abs();
            covered += usize::from(miss <= 1.96 * number(&found["std_errors"][0]));
            assert_near(
                number(&found["weight"]) / number(&wanted["weight"]),
                1.0,
                0.3,
            );
        }
        let covered = covered as f64 / wanted.len() as f64;
        assert!((0.935..0.985).contains(&covered), "{covered}");
    }
}
