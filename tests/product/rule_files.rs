//! OpenPPL files under `rules`.

use serde_json::json;

use crate::library::{ask, assert_contains, assert_near, items, number, string};
use crate::program::TestHome;

#[test]
fn two_random_draws_in_a_rule_file_multiply() {
    let home = TestHome::new();
    let file = home.write(
        "bot.oppl",
        "WHEN Random < 30 Call FORCE\nWHEN Random < 50 Raise FORCE",
    );
    let report = ask(json!({"command": "rules", "file": file, "hand": "AsAh"}));

    let [call, raise, fold] = items(&report["actions"]) else {
        panic!("expected three actions in {report}");
    };
    // The manual promises about a percentage point.
    let within = 0.011;
    assert_near(number(&call["share"]), 0.3, within);
    assert_near(number(&raise["share"]), 0.7 * 0.5, within);
    assert_near(number(&fold["share"]), 0.7 * 0.5, within);
    assert_contains(string(&report["notices"][0]), "200 runs");
}

#[test]
fn settings_that_contradict_each_other_get_a_notice() {
    let notices = |set: &[&str]| {
        ask(json!({"command": "rules", "file": "example:call", "set": set}))["notices"].to_string()
    };
    assert_eq!(
        notices(&["Seat=BB", "Raises=1", "AmountToCall=2", "BetSize=3"]),
        "[]"
    );
    assert_contains(
        &notices(&["Raises=0", "AmountToCall=3"]),
        "contradict the rest",
    );
}

const OPENER: &str = "##f$preflop##
WHEN Raises = 0 AND hand$AA RaiseTo 3 FORCE
WHEN InButton AND hand$KK AND Random < 50 RaiseTo 3 FORCE
WHEN Others Fold FORCE
##f$flop##
WHEN HaveSet BetPot FORCE
WHEN Others Check FORCE";

#[test]
fn a_street_s_function_is_the_same_range_on_any_board() {
    let home = TestHome::new();
    let file = home.write("bot.oppl", OPENER);
    for board in ["", "9s7d2c", "9s7d2c3h"] {
        let report = ask(
            json!({"command": "list", "ranges": ["f$preflop"], "rules": file, "board": board, "compact": true}),
        );
        assert_eq!(report["text"], "AA,KK:0.5", "{board}");
    }
}

#[test]
fn each_seat_has_its_opening_range() {
    let home = TestHome::new();
    let report = ask(
        json!({"command": "rules", "file": home.write("bot.oppl", OPENER), "openings": true, "players": 4}),
    );
    let seats = items(&report["openings"]).iter();
    let seats: Vec<_> = seats
        .map(|seat| (string(&seat["seat"]), items(&seat["actions"]).len()))
        .collect();
    assert_eq!(seats, [("CO", 2), ("BTN", 3), ("SB", 2)]);
}

#[test]
fn the_actions_over_all_flops_come_as_often_as_their_hands() {
    let home = TestHome::new();
    let report = ask(
        json!({"command": "rules", "file": home.write("bot.oppl", OPENER), "flops": true, "follow": true, "hand": "AA"}),
    );

    // A pair misses the flop when all three cards are of the other 48.
    let flops_a_set = 1.0 - (48.0 * 47.0 * 46.0) / (50.0 * 49.0 * 48.0);
    assert_near(number(&report["textures"][0]["raise"]), flops_a_set, 1e-9);
    assert_near(number(&report["actions"][0]["share"]), flops_a_set, 1e-6);
}

#[test]
fn a_rule_file_with_no_rule_for_the_street_says_so() {
    let home = TestHome::new();
    for source in [
        "",
        "// to do",
        "##f$preflop##\n",
        "##f$flop##\nWHEN Others Call FORCE",
    ] {
        home.write("bot.oppl", source);
        let run = home.run("rules bot.oppl");
        assert!(run.stderr.contains("no rules for the preflop"), "{source}");
    }
}
