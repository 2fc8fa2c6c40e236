//! `review`. The folder `histories` has one and the same hand in every format.

use std::fs;

use serde_json::{Value, json};

use crate::library::{
    ROUNDING, Spot, ask, assert_contains, assert_near, items, number, numbers, refusal,
};
use crate::program::{TestHome, as_on_windows, data_path, utf16_le};

/// Two of the formats are those of one site, whose hand counts once.
const SITES: usize = 15;

/// Two players put in 40 each on the flop, a third left his small blind, and the rake was 2.50.
const ALL_IN: Spot = Spot {
    game: "holdem",
    ranges: &["AhKh", "7c7d"],
    board: "Kd7h2h",
};
const STAKE: f64 = 40.0;
const POT_AFTER_RAKE: f64 = 78.0;

pub fn sample(name: &str) -> String {
    fs::read_to_string(data_path("histories").join(name)).unwrap()
}

fn hero_of(hand: &Value) -> &Value {
    items(&hand["players"])
        .iter()
        .find(|player| player["cards"] == "AhKh")
        .unwrap()
}

#[track_caller]
fn assert_is_the_sample(hand: &Value) {
    let mut nets = numbers(&hand["players"], "net");
    nets.sort_by(f64::total_cmp);
    let facts = json!([
        hand["id"],
        hand["game"],
        hand["boards"],
        hand["pot"],
        hand["rake"],
        hand["big_blind"],
        nets
    ]);
    let wanted = json!([
        "41",
        "holdem",
        ["Kd7h2hTs4c"],
        80.5,
        2.5,
        1.0,
        [-40.0, -0.5, 38.0]
    ]);
    assert_eq!(facts, wanted, "{}", hand["file"]);

    let worth = ALL_IN.equities()[0] * POT_AFTER_RAKE - STAKE;
    assert_near(number(&hero_of(hand)["expected"]), worth, ROUNDING);

    let seat_of = |net: f64| {
        let player = items(&hand["players"])
            .iter()
            .find(|player| player["net"] == net);
        let fields = [
            "position",
            "vpip",
            "pfr",
            "open",
            "three_bet",
            "saw_flop",
            "showdown",
        ];
        json!(fields.map(|field| &player.unwrap()[field]))
    };
    assert_eq!(
        json!([hand["stakes"], ([-40.0, -0.5, 38.0].map(seat_of))]),
        json!([
            "0.50/1",
            [
                ["BTN", true, true, true, null, true, true],
                ["SB", false, false, null, false, false, false],
                ["BB", true, false, null, false, true, true]
            ]
        ]),
        "{}",
        hand["file"]
    );
}

#[test]
fn every_format_gives_the_same_hand() {
    let report = ask(json!({"command": "review", "paths": [data_path("histories")]}));
    assert_eq!(report["skipped"], json!([]));
    assert_eq!(items(&report["hands"]).len(), SITES);
    assert_eq!(report["repeats"], 1);
    for hand in items(&report["hands"]) {
        assert_is_the_sample(hand);
        assert_eq!(
            hero_of(hand)["hero"],
            hand["site"] != "phh",
            "{}",
            hand["file"]
        );
    }
}

#[test]
fn files_read_the_same_as_windows_and_web_pages_write_them() {
    let home = TestHome::new();
    for entry in data_path("histories").read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let text = as_on_windows(&sample(&name));
        home.write(&format!("hands/utf-16/{name}"), utf16_le(&text));
        home.write(&format!("hands/{name}"), text.replace(' ', "\u{a0}"));
    }
    let report = home.report("review hands");
    assert_eq!(items(&report["hands"]).len(), SITES);
    assert_eq!(report["repeats"], SITES + 2);
    items(&report["hands"])
        .iter()
        .for_each(assert_is_the_sample);
}

#[test]
fn currencies_and_tournament_chips_are_never_added_together() {
    let home = TestHome::new();
    let dollars = sample("pokerstars.txt");
    let chips = dollars
        .replace("#41: ", "#42: Tournament #9,")
        .replace('$', "");
    home.write(
        "hands.txt",
        [
            dollars.as_str(),
            &chips,
            &sample("winamax.txt"),
            &dollars.replace("#41", "#43"),
        ]
        .join("\n"),
    );

    let report = home.report("review hands.txt");
    let mut totals: Vec<String> = items(&report["totals"])
        .iter()
        .map(|total| format!("{} {}", total["currency"], total["net"]))
        .collect();
    totals.sort();
    assert_eq!(
        totals,
        [r#""EUR" -40.0"#, r#""USD" -80.0"#, r#""chips" -40.0"#]
    );
}

#[test]
fn luck_is_measured_in_big_blinds_and_in_standard_deviations() {
    let report = ask(json!({"command": "review", "paths": [data_path("histories/888.txt")]}));
    let total = &report["totals"][0];

    // No runout ties, so the pot is won whole with this chance.
    let chance = ALL_IN.equities()[0];
    let luck = -chance * POT_AFTER_RAKE;
    let deviation = (chance * (1.0 - chance)).sqrt() * POT_AFTER_RAKE;
    assert_near(number(&total["luck_bb"]), luck, 1e-6);
    assert_near(number(&total["luck_sd"]), luck / deviation, 0.01);
}

#[test]
fn a_broken_hand_is_skipped_with_its_line_and_the_rest_go_on() {
    let home = TestHome::new();
    let good = sample("pokerstars.txt");
    let cut_short = &good[..good.find("*** TURN").unwrap()];
    let other_game = good.replace("Hold'em", "Badugi");
    home.write(
        "hands.txt",
        [&good, cut_short, &other_game, &good.replace("#41", "#42")].concat(),
    );

    let report = home.report("review hands.txt");
    assert_eq!(numbers(&report["hands"], "number"), [1.0, 4.0]);
    assert_eq!(report["skipped"][0]["line"], good.lines().count() + 1);
    assert_contains(
        &report["skipped"][0].to_string(),
        "ends before the pot is awarded",
    );
    assert_contains(&report["skipped"][1].to_string(), "badugi");
}

#[test]
fn each_decision_has_its_equity_and_pot_odds() {
    let report = ask(
        json!({"command": "review", "paths": [data_path("histories/winamax.txt")], "number": 1}),
    );
    let call = items(&report["steps"])
        .iter()
        .rfind(|step| step["call"] == 25.0)
        .unwrap();

    // Of the raise to 97, the caller can win only 37.
    assert_eq!(call["pot"], 6.5 + 12.0 + 37.0);
    assert_near(number(&call["break_even"]), 25.0 / 80.5, ROUNDING);
    assert_near(number(&call["equities"][2]), ALL_IN.equities()[1], ROUNDING);
}

#[test]
fn hands_can_be_chosen_and_sorted() {
    let report = ask(
        json!({"command": "review", "paths": ["example:hands"], "allins": true, "game": "holdem", "sort": "pot", "until": "2026-03-15"}),
    );
    assert_eq!(report["skipped"], json!([]));
    assert_eq!(
        numbers(&report["hands"], "pot"),
        [226.0, 201.5, 200.5, 121.0, 91.0]
    );
}

#[test]
fn the_log_of_a_match_reads_back() {
    const HANDS: usize = 600;

    let home = TestHome::new();
    let log = home.path().join("hands.phhs");
    let files = ["example:six-max", "example:raise", "example:call"];
    ask(json!({"command": "match", "files": files, "hands": HANDS, "log": log, "seed": 1}));

    let report = ask(json!({"command": "review", "paths": [log]}));
    assert_eq!(report["skipped"], json!([]));
    let logged: Value = toml::from_str(&fs::read_to_string(log).unwrap()).unwrap();
    assert_eq!(items(&report["hands"]).len(), HANDS);
    for (hand, logged) in items(&report["hands"])
        .iter()
        .zip(logged.as_object().unwrap().values())
    {
        assert_eq!(hand["rake"], 0.0);
        assert_eq!(
            items(&hand["players"]).len(),
            items(&logged["starting_stacks"]).len()
        );
    }
}

#[test]
fn a_name_stays_text() {
    let home = TestHome::new();
    home.write(
        "hand.txt",
        sample("pokerstars.txt").replace("wren", "=1+1\u{1b}[2J"),
    );
    for format in ["table --number 1", "csv"] {
        let printed = home
            .run(&format!("review hand.txt --format {format}"))
            .stdout;
        assert_contains(&printed, "=1+1");
        assert!(
            !printed.contains('\u{1b}') && !printed.contains(",=1+1"),
            "{printed}"
        );
    }
}

#[test]
fn a_path_that_is_missing_is_named() {
    assert_contains(
        &refusal(json!({"command": "review", "paths": ["no-such.txt"]})),
        "no-such.txt",
    );
}

#[test]
fn a_big_blind_who_is_all_in_for_less_leaves_the_stakes_as_they_are() {
    let history = "\
PokerStars Hand #7: Tournament #1, $1+$0.10 USD Hold'em No Limit - Level IV (50/100)
Seat 1: wren (900 in chips)
Seat 2: heron (80 in chips)
wren: posts the ante 10
heron: posts the ante 10
wren: posts small blind 50
heron: posts big blind 70 and is all-in
*** HOLE CARDS ***
Dealt to wren [7h 2c]
wren: folds
Uncalled bet (20) returned to heron
heron collected 120 from pot
";
    let home = TestHome::new();
    home.write("hand.txt", history);
    assert_eq!(
        home.report("review hand.txt")["hands"][0]["big_blind"],
        100.0
    );
}
