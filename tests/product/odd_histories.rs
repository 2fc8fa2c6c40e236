//! Histories that are easy to misread. Each is read rightly, or skipped with its reason.

use std::fs;

use serde_json::{Value, json};

use crate::library::{ask, assert_contains, items, numbers, string};
use crate::program::{TestHome, data_path, status};

fn review(name: &str) -> Value {
    ask(json!({"command": "review", "paths": [data_path("odd-histories").join(name)]}))
}

/// A cash hand in which the hero, wren, loses 40 big blinds to heron.
fn cash_hand() -> String {
    fs::read_to_string(data_path("histories/pokerstars.txt")).unwrap()
}

#[test]
fn each_file_has_the_winnings_that_its_actions_give() {
    #[rustfmt::skip]
    let files: [(&str, &[f64]); 22] = [
        ("phh-muck.phh", &[-16.0, 16.0]),
        ("phh-muck-unseen.phh", &[-13.0, 13.0]),
        ("phh-antes.phh", &[-15.0, 5.0, 10.0]),
        ("phh-header-comment.phhs", &[5.0, -5.0]),
        ("phh-indented.phhs", &[5.0, -5.0]),
        ("phh-user-table.phh", &[-2.0, 2.0]),
        ("short-deck-ipoker.xml", &[48.0, -50.0]),
        ("ipoker-root.xml", &[9.2, -10.0]),
        ("ipoker-uncalled.xml", &[-20.0, -0.25, 18.75]),
        ("bad-byte.txt", &[1.0, -1.0]),
        ("ohh-null.ohh", &[4.5, -5.0]),
        ("ohh-round-ids.ohh", &[4.5, -5.0]),
        ("ohh-key-first.json", &[18.75, -0.25, -20.0]),
        ("gg-plo-stakes.txt", &[15.0, -5.0, -10.0]),
        ("gg-tax.txt", &[18.75, -0.25, -20.0]),
        ("gg-bet-and-muck.txt", &[3.5, -0.25, -3.5]),
        ("party-double-bet.txt", &[-5.0, 100.0, -95.0]),
        ("party-cashout.txt", &[0.85, -0.25, 18.75]),
        ("winamax-escape.txt", &[21.25, -0.25, -20.0]),
        ("ante-of.txt", &[8130.0, -130.0, -8000.0]),
        ("board-in-summary.txt", &[18.75, -0.25, -20.0]),
        ("wpn-old-chips.txt", &[18.75, -0.25, -20.0]),
    ];
    for (name, nets) in files {
        let report = review(name);
        assert_eq!(report["skipped"], json!([]), "{name}");
        let last = items(&report["hands"]).last().unwrap();
        assert_eq!(numbers(&last["players"], "net"), nets, "{name}");
    }
}

#[test]
fn games_boards_and_currencies_are_those_that_were_played() {
    for (name, key, wanted) in [
        ("gg-plo-stakes.txt", "game", json!("omaha")),
        ("short-deck-ipoker.xml", "game", json!("shortdeck-trips")),
        ("bad-byte.txt", "currency", json!("EUR")),
        ("wpn-old-chips.txt", "currency", json!("USD")),
        ("board-in-summary.txt", "boards", json!(["Th6h2c9d4h"])),
    ] {
        assert!(
            items(&review(name)["hands"])
                .iter()
                .all(|hand| hand[key] == wanted),
            "{name}"
        );
    }
}

#[test]
fn a_line_with_an_amount_that_is_not_understood_skips_its_hand() {
    let home = TestHome::new();
    home.write("good.txt", cash_hand());
    let odd = cash_hand()
        .replace("#41", "#42")
        .replace("heron: checks", "heron: wagers $2");
    home.write("odd.txt", odd);

    let report = home.report("review good.txt odd.txt");
    assert_eq!(report["hands_read"], 1);
    assert_contains(string(&report["skipped"][0]["reason"]), "heron: wagers $2");
    assert_contains(
        &home.run("review good.txt odd.txt --format csv").stderr,
        "skipped",
    );
    assert_eq!(home.run("review odd.txt").status, Some(status::BAD_INPUT));
}

#[test]
fn a_hand_in_two_files_counts_once() {
    let home = TestHome::new();
    home.write("a.txt", cash_hand());
    home.write("b.txt", cash_hand());
    let report = home.report("review a.txt b.txt");
    assert_eq!(
        json!([report["totals"][0]["net"], report["repeats"]]),
        json!([-40.0, 1])
    );
}

#[test]
fn two_heroes_of_one_site_have_a_total_each() {
    let home = TestHome::new();
    home.write("a.txt", cash_hand());
    home.write(
        "b.txt",
        cash_hand().replace("Dealt to wren [Ah Kh]", "Dealt to heron [7c 7d]"),
    );
    let report = home.report("review a.txt b.txt");
    let totals: Vec<Value> = items(&report["totals"])
        .iter()
        .map(|total| json!([total["hero"], total["net"]]))
        .collect();
    assert_eq!(totals, [json!(["wren", -40.0]), json!(["heron", 38.0])]);
}

#[test]
fn only_big_blinds_add_up_over_tournaments() {
    let in_tournament = |hand: u32, tournament: u32| {
        let header = format!("#{hand}: Tournament #{tournament}, 10+1 ");
        cash_hand().replace("#41: ", &header).replace('$', "")
    };
    let home = TestHome::new();
    home.write("a.txt", in_tournament(1, 700_001));
    home.write("b.txt", in_tournament(2, 700_001));
    home.write("c.txt", in_tournament(3, 700_002));
    let total = |files: &str| {
        let report = home.report(&format!("review {files}"));
        json!([report["totals"][0]["net"], report["totals"][0]["net_bb"]])
    };
    assert_eq!(total("a.txt b.txt"), json!([-80.0, -80.0]));
    assert_eq!(total("a.txt c.txt"), json!([null, -80.0]));
}
