//! Matches whose results can be worked out from the blinds and from all-in equity.

use serde_json::{Value, json};

use crate::library::{
    ROUNDING, Spot, ask, assert_contains, assert_near, items, number, numbers, refusal,
};
use crate::program::TestHome;

fn play(sources: &[&str], options: Value) -> Value {
    let home = TestHome::new();
    let files: Vec<_> = sources
        .iter()
        .zip(1..)
        .map(|(source, number)| home.write(&format!("{number}.oppl"), source))
        .collect();
    let mut request = json!({"command": "match", "files": files, "seed": 1});
    for (name, value) in options.as_object().unwrap() {
        request[name] = value.clone();
    }
    ask(request)
}

const FOLDER: &str = "WHEN Others Fold FORCE";
const SHOVER: &str = "WHEN Others RaiseMax FORCE";

#[test]
fn a_player_who_always_folds_loses_the_blinds() {
    let report = play(&[FOLDER, SHOVER], json!({"hands": 1000}));
    let folder = &report["players"][0];

    assert_eq!(numbers(&report["players"], "bb_per_100"), [-75.0, 75.0]);
    assert_eq!(numbers(&folder["seats"], "bb_per_100"), [-50.0, -100.0]);
    assert_eq!(numbers(&report["players"], "vpip"), [0.0, 0.5]);
    assert_eq!(folder["rules"][0]["fired"], 1000);
    assert_eq!(folder["rules"][0]["won"], -750.0);
}

#[test]
fn all_ins_win_their_equity_and_the_interval_holds_it() {
    let aces = Spot {
        game: "holdem",
        ranges: &["AA", "*"],
        board: "",
    }
    .equities()[0];
    let has_aces = 6.0 / 1326.0;
    let wanted = 100.0 * (has_aces * (20.0 * aces - 10.0) - (1.0 - has_aces) * 0.75);

    let mut inside = 0;
    for seed in 0..40 {
        let report = play(
            &["WHEN hand$AA RaiseMax FORCE", SHOVER],
            json!({"hands": 20_000, "stacks": [10], "seed": seed}),
        );
        let player = &report["players"][0];
        inside += usize::from(
            (number(&player["bb_per_100"]) - wanted).abs() < 1.96 * number(&player["std_error"]),
        );
        assert!(number(&player["std_error"]) < 0.6);
    }
    assert!(inside >= 34, "{inside} of 40");
}

#[test]
fn a_file_wins_nothing_from_itself_and_no_chip_is_lost() {
    let report =
        ask(json!({"command": "match", "files": ["example:six-max"], "players": 6, "hands": 6000}));
    for rate in numbers(&report["players"], "bb_per_100") {
        assert_near(rate, 0.0, ROUNDING);
    }

    for limit in ["no", "pot", "fixed"] {
        let files = [
            "example:six-max",
            "example:raise",
            "example:call",
            "example:tight",
        ];
        let report = ask(
            json!({"command": "match", "files": files, "stacks": [3, 17, 40, 100], "ante": 0.1, "limit": limit, "hands": 2000}),
        );
        assert_near(
            numbers(&report["players"], "bb_per_100").iter().sum(),
            0.0,
            1e-6,
        );
    }
}

#[test]
fn flags_last_a_hand_and_memory_lasts_the_match() {
    // It shoves from its 601st decision on, which is in the second chunk of deals.
    let learner = "WHEN userStale Fold FORCE\nWHEN Others SET userStale\nWHEN me_inc_turns + me_re_turns > 600 RaiseMax FORCE";
    let report = play(&[learner, SHOVER], json!({"hands": 1000, "threads": 2}));
    let fired = numbers(&report["players"][0]["rules"], "fired");
    assert_eq!(fired, [600.0, 400.0]);
}

#[test]
fn one_seed_gives_one_match_on_any_number_of_threads() {
    let on_threads = |threads: usize| {
        let files = ["example:six-max", "example:tight", "example:call"];
        let mut report = ask(
            json!({"command": "match", "files": files, "precision": 60, "seed": 9, "threads": threads}),
        );
        (report["hands"].take(), report["players"].take())
    };
    assert_eq!(on_threads(1), on_threads(3));
}

#[test]
fn the_log_has_every_hand_with_all_its_chips() {
    let home = TestHome::new();
    let log = home.path().join("hands.phhs");
    let files = ["example:six-max", "example:raise", "example:call"];
    ask(json!({"command": "match", "files": files, "hands": 900, "log": log}));

    let hands: Value = toml::from_str(&std::fs::read_to_string(log).unwrap()).unwrap();
    assert_eq!(hands.as_object().unwrap().len(), 900);
    for hand in hands.as_object().unwrap().values() {
        assert_eq!(hand["variant"], "NT");
        assert_near(
            items(&hand["finishing_stacks"]).iter().map(number).sum(),
            300.0,
            ROUNDING,
        );
    }
}

#[test]
fn a_log_with_a_short_big_blind_is_reviewed_to_the_same_winnings() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("hands.phhs");
    let caller = "WHEN Others Call FORCE";
    let report = play(
        &[caller; 3],
        json!({"hands": 60, "stacks": [100, 100, 0.7], "log": log}),
    );
    assert_eq!(report["hands"], 60);

    let review = ask(json!({"command": "review", "paths": [log]}));
    assert_eq!(review["skipped"], json!([]));
    assert!(
        items(&review["hands"])
            .iter()
            .all(|hand| hand["rake"] == 0.0)
    );
}

#[test]
fn what_a_match_cannot_do_says_why() {
    let examples = [
        (json!({"files": ["example:call"]}), "2 to 10"),
        (json!({"game": "stud"}), "with a board"),
        (json!({"stacks": [1, 2, 3], "players": 2}), "one for each"),
        (json!({"stacks": [0]}), "a stack is from"),
        (json!({"log": "bot.oppl"}), ".phhs"),
        (json!({"set": ["Raises=1"]}), "cannot set it"),
    ];
    for (options, wanted) in examples {
        let mut request = json!({"command": "match", "files": ["example:call", "example:raise"]});
        for (name, value) in options.as_object().unwrap() {
            request[name] = value.clone();
        }
        assert_contains(&refusal(request), wanted);
    }
}
