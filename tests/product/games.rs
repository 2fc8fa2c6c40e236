//! Short deck, two boards, full stud tables and side pots, in every analysis.

use serde_json::{Value, json};

use crate::library::{
    ask, assert_contains, assert_near, attempt, items, number, numbers, refusal, weighted_mean,
};
use crate::program::TestHome;

const EIGHT_HANDS: [&str; 8] = [
    "2c3s5h7d9cTs",
    "QhAd3c4s6h8d",
    "TcJsKh2d4c5s",
    "7h9dJcQsAh3d",
    "5c6s8hTdQcKs",
    "2h4d6c7s9hJd",
    "KcAs3h5d7c8s",
    "ThQdAc2s4h6d",
];

fn short_deck_hands(range: &str, board: &str, game: &str) -> f64 {
    let report = ask(json!({"command": "count", "game": game, "ranges": [range], "board": board}));
    number(&report["rows"][0]["dead"])
}

#[test]
fn short_deck_ranges_stop_at_the_sixes() {
    for (range, hands) in [
        ("random", 630),
        ("100%", 630),
        ("66+", 54),
        ("99-", 24),
        ("Axs", 32),
        ("A*", 134),
    ] {
        assert_eq!(
            short_deck_hands(range, "", "shortdeck"),
            f64::from(hands),
            "{range}"
        );
    }
}

#[test]
fn a_card_below_six_is_an_error_at_its_place() {
    for (field, text, message) in [
        ("ranges", json!(["AKs,A5s", "KK"]), "no fives"),
        ("ranges", json!(["As2s", "KK"]), "no deuces"),
        ("ranges", json!(["(hand$AA)", "KK"]), "not short deck"),
        ("board", json!("Ks9s4d"), "no fours"),
        ("board", json!("K94"), "no fours"),
        ("board2", json!("Ks9s3d"), "no threes"),
        ("dead", json!("2c"), "no deuces"),
    ] {
        let mut request =
            json!({"command": "simulate", "game": "shortdeck", "ranges": ["AA", "KK"]});
        request[field] = text;
        assert_contains(&refusal(request), message);
    }
}

#[test]
fn class_words_follow_the_games_own_order() {
    // On this flop a straight is any of 16 hands of each of A9, T9, and a set any of 3 of each rank.
    let (straights, sets) = (2.0 * 16.0, 3.0 * 3.0);
    let flop = "8s7d6c";
    assert_eq!(short_deck_hands("#straight+", flop, "shortdeck"), straights);
    assert_eq!(
        short_deck_hands("#set+", flop, "shortdeck"),
        straights + sets
    );
    assert_eq!(short_deck_hands("#set+", flop, "shortdeck-trips"), sets);
}

#[test]
fn the_flops_of_short_deck_add_up_to_the_equity() {
    let spot = |command| json!({"command": command, "game": "shortdeck", "ranges": ["AKs", "JJ"]});
    let flops = ask(spot("flops"));
    let flops = items(&flops["flops"]);
    assert_eq!(
        flops.iter().map(|flop| number(&flop["count"])).sum::<f64>(),
        // No flop can have three jacks.
        36.0 * 35.0 * 34.0 / 6.0 - 4.0
    );

    let part = |flop: &Value| number(&flop["weight"]) * number(&flop["equities"][0]);
    let equity = number(&ask(spot("simulate"))["players"][0]["equity"]);
    assert_near(flops.iter().map(part).sum(), equity, 1e-9);
}

#[test]
fn running_it_twice_leaves_the_equity_as_it_is() {
    let mut request = json!({"command": "simulate", "ranges": ["AhKh", "7c7d"], "board": "Kc9h2h"});
    let once = number(&ask(request.clone())["players"][0]["equity"]);
    request["board2"] = json!("9h 2h Kc");
    let twice = &ask(request)["players"][0];
    for equity in [
        &twice["equity"],
        &twice["board_equities"][0],
        &twice["board_equities"][1],
    ] {
        assert_near(number(equity), once, 1e-12);
    }
}

#[test]
fn the_boards_share_only_whole_streets() {
    for (second, message) in [
        ("Kc3c4d", "Kc is on the first board too"),
        ("Ah3c4d", "Ah is on the second board too"),
        ("2c3c4c5c6c8c", "at most five"),
    ] {
        let request = json!({"command": "simulate", "ranges": ["AhKh", "7c7d"], "board": "Kc9h2h", "board2": second});
        assert_contains(&refusal(request), message);
    }
}

#[test]
fn every_analysis_answers_or_gives_a_reason() {
    let spots = [
        json!({"game": "shortdeck-trips", "ranges": ["AK", "TT+"], "board": "Ks9s7d"}),
        json!({"game": "omaha68", "ranges": ["AsAh2c3cKdQd", "9h8h7c6c5d4d"], "board": "Ks9s7d"}),
        json!({"ranges": ["AK", "TT+"], "board": "Ks9s7d4c", "board2": "2c3c8h"}),
        json!({"game": "stud8", "ranges": EIGHT_HANDS}),
    ];
    let mut refused = Vec::new();
    for (index, spot) in spots.iter().enumerate() {
        for command in [
            "simulate",
            "unroll",
            "count",
            "graph",
            "hands",
            "next",
            "breakdown",
            "flops",
        ] {
            let mut request = spot.clone();
            request["command"] = json!(command);
            if command != "count" {
                request["trials"] = json!(2000);
            }
            if attempt(request).is_err() {
                refused.push((index, command));
            }
        }
    }
    assert_eq!(refused, [(2, "flops"), (3, "graph"), (3, "flops")]);
}

#[test]
fn every_view_of_side_pots_and_two_boards_adds_up_to_the_exact_equity() {
    let spots = [
        json!({"ranges": ["15%", "25%", "40%"], "board": "Ks9s7d2c", "stacks": [20, 50, 100], "pot": 7}),
        json!({"ranges": ["15%", "40%"], "board": "Ks9s7d", "board2": "Qh8c3d"}),
        json!({"ranges": ["AhAd", "KsKh", "9c8c"], "board": "Js7d2c", "board2": "Qh8h3d", "stacks": [10, 100, 60]}),
    ];
    for spot in spots {
        let answer = |command: &str| {
            let mut request = spot.clone();
            request["command"] = json!(command);
            request["seed"] = json!(1);
            ask(request)
        };
        let whole = answer("simulate");
        assert_eq!(whole["method"], "exhaustive");
        let equity = number(&whole["players"][0]["equity"]);

        let by_hand = weighted_mean(
            items(&answer("hands")["hands"]),
            "weight",
            |row| &row["equity"],
        );
        let by_card = weighted_mean(items(&answer("next")["cards"]), "chance", |row| {
            &row["equities"][0]
        });
        for view in [
            by_hand,
            by_card,
            number(&answer("breakdown")["players"][0]["equity"]),
            number(&answer("graph")["mean"]),
        ] {
            assert_near(view, equity, 1e-9);
        }
    }
}

#[test]
fn a_graphs_points_are_the_equities_of_their_own_spots() {
    let spot = json!({"command": "graph", "ranges": ["AhAd", "KsKh", "9c8c"], "board": "Js7d2c", "board2": "Qh8h3d", "stacks": [60, 100, 10]});
    let graph = ask(spot.clone());
    assert_eq!(graph["trials"], 40 * 39);
    let examples = items(&graph["examples"]);
    assert!(examples.len() > 10);
    for example in examples {
        let mut turn = spot.clone();
        turn["command"] = json!("simulate");
        (turn["board"], turn["board2"]) = (example["board"].clone(), example["board2"].clone());
        assert_near(
            number(&ask(turn)["players"][0]["equity"]),
            number(&example["equity"]),
            1e-9,
        );
    }
}

#[test]
fn scoops_beside_exact_equities_are_sampled_and_say_so() {
    let mut request = json!({"command": "simulate", "ranges": ["15%", "40%"], "board": "Ks9s7d", "board2": "Qh8c3d"});
    let counted = ask(request.clone());
    assert_contains(&counted["notices"].to_string(), "is sampled");
    (request["trials"], request["seed"]) = (json!(4_000_000), json!(2));
    let rate = |report: &Value| number(&report["players"][0]["scoops"]) / number(&report["weight"]);
    assert_near(
        rate(&counted),
        rate(&ask(request)),
        4.0 * number(&counted["scoops_std_error"]),
    );
}

#[test]
fn the_next_card_of_a_full_stud_table_is_the_shared_one() {
    let report = ask(json!({"command": "next", "game": "razz", "ranges": EIGHT_HANDS}));
    assert_eq!(numbers(&report["cards"], "chance"), [0.25; 4]);
    assert_contains(&report["notices"].to_string(), "they share one");

    let mut hands = EIGHT_HANDS;
    hands[0] = "2c3s5h7d9cTsKd";
    let request = json!({"command": "simulate", "game": "stud", "ranges": hands});
    assert_contains(&refusal(request), "give at most six");
}

#[test]
fn a_side_pot_goes_to_the_best_of_those_who_can_win_it() {
    let report = ask(json!({
        "command": "simulate",
        "ranges": ["AhAd", "KsKh", "9c8c"],
        "board": "Js7d2c3h4d",
        "stacks": [10, 100, 100],
    }));
    assert_eq!(numbers(&report["pots"], "amount"), [30.0, 180.0]);
    for (player, chips) in items(&report["players"]).iter().zip([30.0, 180.0, 0.0]) {
        assert_near(number(&player["chips"]), chips, 1e-9);
        assert_near(number(&player["equity"]), chips / 210.0, 1e-12);
    }
}

#[test]
fn bad_stacks_are_refused() {
    let home = TestHome::new();
    for (options, message) in [
        ("--stacks 1,2,3", "one for each of the 2 players"),
        ("--stacks 0,5", "a stack is from"),
        ("--stacks 5,1e300", "a stack is from"),
        ("--stacks 5,5 --pot=-1", "from 0"),
        ("--stacks 5,5 --pot 3 --call 1", "stacks or a call"),
    ] {
        assert_contains(
            &home.run(&format!("simulate AA KK {options}")).stderr,
            message,
        );
    }
}

#[test]
fn courchevel_reads_as_a_known_first_card() {
    let run = TestHome::new().run("simulate AsAhKsKh2c 5d6d7c8c9h --game courchevel --board Kd");
    assert_contains(&run.stdout, "Game 5-card Omaha, first board card Kd");
}
