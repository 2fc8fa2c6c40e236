//! `review`'s groups and filters, held to sums over its plain list of the example hands.

use std::collections::BTreeMap;

use flopwise::{Board, CardSet, Game, Range};
use serde_json::{Value, json};

use crate::library::{ask, assert_contains, assert_near, items, number, numbers, refusal, string};
use crate::program::TestHome;

fn request(options: Value) -> Value {
    let mut request = options;
    request["command"] = json!("review");
    request["paths"] = json!(["example:hands"]);
    request
}

fn review(options: Value) -> Value {
    ask(request(options))
}

fn hero(hand: &Value) -> &Value {
    items(&hand["players"])
        .iter()
        .find(|player| player["hero"] == true)
        .unwrap()
}

fn hero_cards(hand: &Value) -> CardSet {
    string(&hero(hand)["cards"]).parse().unwrap()
}

type Trait = fn(&Value) -> String;

#[test]
fn each_group_has_the_mean_and_the_error_of_its_hands() {
    let all = review(json!({}));
    let keys: [(&str, Trait); 5] = [
        ("position", |hand| {
            string(&hero(hand)["position"]).to_owned()
        }),
        ("day", |hand| string(&hand["time"])[..10].to_owned()),
        ("month", |hand| string(&hand["time"])[..7].to_owned()),
        ("game", |hand| string(&hand["game"]).to_owned()),
        ("stakes", |hand| {
            hand["stakes"].as_str().unwrap_or("tournaments").to_owned()
        }),
    ];
    for (by, key) in keys {
        let mut wanted: BTreeMap<String, Vec<&Value>> = BTreeMap::new();
        for hand in items(&all["hands"]) {
            wanted.entry(key(hand)).or_default().push(hand);
        }
        let report = review(json!({"by": by}));
        assert_eq!(items(&report["groups"]).len(), wanted.len(), "{by}");
        for group in items(&report["groups"]) {
            let hands = &wanted[string(&group["name"])];
            let count = hands.len() as f64;
            let per_100 =
                |hand: &&Value| 100.0 * number(&hero(hand)["net"]) / number(&hand["big_blind"]);
            let mean = hands.iter().map(per_100).sum::<f64>() / count;
            assert_eq!(group["hands"], hands.len());
            assert_near(number(&group["bb_per_100"]), mean, 1e-6);
            if hands.len() > 1 {
                let squares: f64 = hands
                    .iter()
                    .map(|hand| (per_100(hand) - mean).powi(2))
                    .sum();
                assert_near(
                    number(&group["std_error"]),
                    (squares / (count - 1.0) / count).sqrt(),
                    1e-6,
                );
            }
            for stat in ["vpip", "pfr", "three_bet", "showdown"] {
                let choices: Vec<bool> = hands
                    .iter()
                    .filter_map(|hand| hero(hand)[stat].as_bool())
                    .collect();
                let taken = choices.iter().filter(|&&was_taken| was_taken).count();
                assert_eq!(
                    group[stat],
                    json!(taken as f64 / choices.len() as f64),
                    "{by} {stat}"
                );
            }
        }
    }
}

#[test]
fn a_filter_does_not_cut_a_session_in_two() {
    let sessions = |options| review(options)["groups"].clone();
    let all = sessions(json!({"by": "session"}));
    assert_eq!(numbers(&all, "hands"), [12.0, 60.0, 60.0, 48.0, 12.0]);
    let newest_first = sessions(json!({"by": "session", "sort": "newest"}));
    assert_eq!(newest_first[0], all[4]);
    let in_cutoff =
        sessions(json!({"by": "session", "position": "co", "since": "2026-03-21 14:50"}));
    assert_eq!(in_cutoff[0]["name"], all[2]["name"]);
}

#[test]
fn each_filter_keeps_the_hands_that_it_says() {
    fn is_in(range: &str, hand: &Value, board_cards: usize) -> bool {
        let game: Game = string(&hand["game"]).parse().unwrap();
        let board: Board = hand["boards"][0].as_str().unwrap_or("")[..2 * board_cards]
            .parse()
            .unwrap();
        let range = Range::parse(range, game).unwrap().on(&board).unwrap();
        range.weight_of(hero_cards(hand)) > 0.0
    }
    type Test = fn(&Value) -> bool;
    let saw_flop_with_pair: Test =
        |hand| hero(hand)["saw_flop"] == true && is_in("#pair+", hand, 3);
    let cases: [(Value, Test); 10] = [
        (json!({"since": "2026-03-21"}), |hand| {
            string(&hand["time"]) >= "2026-03-21"
        }),
        (json!({"until": "2026/03/16"}), |hand| {
            string(&hand["time"]) < "2026-03-17"
        }),
        (json!({"since": "2026-04", "until": "2026-04"}), |hand| {
            string(&hand["time"]).starts_with("2026-04")
        }),
        (json!({"position": "button, sb"}), |hand| {
            ["BTN", "SB"].contains(&string(&hero(hand)["position"]))
        }),
        (json!({"stakes": "$0.25/$0.5"}), |hand| {
            hand["big_blind"] == 0.5
        }),
        (json!({"stakes": "NL100"}), |hand| hand["big_blind"] == 1.0),
        (json!({"tournament": "7301"}), |hand| {
            hand["currency"] == "chips"
        }),
        (json!({"against": "Vole"}), |hand| {
            items(&hand["players"]).len() == 6
        }),
        (json!({"holding": "AA,KK,A"}), |hand| {
            is_in("AA,KK,A", hand, 0)
        }),
        (json!({"holding": "flop(#pair+)"}), saw_flop_with_pair),
    ];
    let all = review(json!({}));
    for (filter, keeps) in cases {
        let wanted: Vec<&Value> = items(&all["hands"])
            .iter()
            .filter(|hand| keeps(hand))
            .collect();
        assert!(
            (5..items(&all["hands"]).len()).contains(&wanted.len()),
            "{filter}"
        );
        assert_eq!(review(filter.clone())["hands"], json!(wanted), "{filter}");
    }
}

#[test]
fn a_holding_may_have_openppl_and_needs_its_street_to_be_seen() {
    let numbers_of = |holding: &str| {
        numbers(
            &review(json!({"holding": holding, "game": "holdem"}))["hands"],
            "number",
        )
    };
    assert!(numbers_of("flop(#set)").contains(&9.0));
    assert_eq!(numbers_of("flop(HaveFlushDraw)"), numbers_of("#flush-draw"));
    assert_eq!(numbers_of("hand$AA OR hand$KK"), numbers_of("KK+"));
    // The fourth hand ended on the turn.
    assert!(numbers_of("turn(*)").contains(&4.0) && !numbers_of("river(*)").contains(&4.0));
}

#[test]
fn what_was_played_is_a_range_with_each_hands_frequency() {
    let report = review(json!({"by": "hand", "position": "BTN", "game": "holdem"}));
    assert_eq!(report["ranges"][2]["name"], "opened");
    let opened = Range::parse(string(&report["ranges"][2]["range"]), Game::Holdem).unwrap();
    let mut opens = 0;
    for group in items(&report["groups"]) {
        let combos = Range::parse(string(&group["name"]), Game::Holdem)
            .unwrap()
            .to_vec();
        let share = group["open"].as_f64().unwrap_or(0.0);
        assert_near(opened.weight_of(combos[0].0), share, 0.0051);
        opens += usize::from(share > 0.0);
    }
    assert!(opens >= 3);

    let shown = review(json!({"by": "shown", "against": "heron", "until": "2026-03-15 00:05"}));
    assert_eq!(shown["ranges"][0]["range"], "77");
}

#[test]
fn a_replay_prints_commands_that_run() {
    let home = TestHome::new();
    let command_of = |number: usize, name: &str| {
        let page = home
            .run(&format!("review example:hands --number {number}"))
            .stdout;
        let line = page.lines().find_map(|line| {
            line.trim()
                .strip_prefix("flopwise ")
                .filter(|line| line.starts_with(name))
        });
        line.unwrap().to_owned()
    };
    // The pot was 25.50 on the turn. A raise over a bet of 22 is a bet into that and twice 22.
    let bet = command_of(1, "bet");
    assert_eq!(bet, "bet AhKh 7c7d --board Kd7h2h9s --pot 69.5 --bet 65.5");
    assert_eq!(home.report(&bet)["command"], "bet");

    let shove = command_of(181, "shove");
    assert_contains(&shove, "--blinds 100,200 --ante 25 --decision 'SB'");
    assert_eq!(
        items(&home.report(&shove.replace('\'', ""))["seats"]).len(),
        4
    );
}

#[test]
fn a_bad_filter_is_refused_by_name() {
    for (filter, words) in [
        (json!({"since": "05/03/2026"}), "year first"),
        (json!({"until": "2026-02-30"}), "year first"),
        (json!({"since": "2026-04", "until": "2026-03"}), "earlier"),
        (json!({"position": "dealer"}), "UTG, UTG1"),
        (json!({"stakes": "low"}), "0.25/0.50"),
        (json!({"holding": "AA,#nothing-like-it"}), "holding"),
        (json!({"by": "day", "number": 1}), "just one"),
    ] {
        assert_contains(&refusal(request(filter)), words);
    }
}
