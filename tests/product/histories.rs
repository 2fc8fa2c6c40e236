//! Hand histories under `unroll`.

use serde_json::{Value, json};

use crate::library::{ask, assert_contains, assert_near, items, number, numbers, refusal};
use crate::program::{HISTORY, TestHome, data_path};

const HERO_FOLDS: &str = "\
PokerStars Hand #3: Hold'em No Limit
Dealt to Hero [7s 2d]
Hero: folds
*** FLOP *** [Ks 9s 7d]
Al: shows [As Kd]
Bo: shows [Qh Qd]
";

const RAZZ_WITH_NO_SHOWDOWN: &str = "\
PokerStars Hand #2: Razz Limit
Dealt to Hero [As 2s 3h]
Dealt to Villain [4h]
Dealt to Hero [As 2s 3h] [Kd]
Dealt to Villain [4h] [2d]
Dealt to Villain [4h 2d] [2h]
Dealt to Hero [As 2s 3h Kd] [Kc]
Villain: folds
";

/// The spot that a history, saved with Windows line ends, comes to on its last street.
fn last_spot(history: &str) -> Value {
    let home = TestHome::new();
    home.write("hand.txt", history.replace('\n', "\r\n"));
    let report = home.report("unroll --history hand.txt");
    let street = items(&report["streets"]).last().unwrap();
    let players = items(&street["players"]);
    let ranges: Vec<&Value> = players.iter().map(|player| &player["range"]).collect();
    json!({"game": report["game"], "ranges": ranges, "board": street["board"], "dead": street["dead"]})
}

#[test]
fn a_hand_history_unrolls() {
    assert_eq!(
        last_spot(HISTORY),
        json!({"game": "holdem", "ranges": ["AsAh", "JdTc"], "board": "9c8d2h7sAd", "dead": ""})
    );
}

#[test]
fn a_folded_hand_is_dead_when_two_others_were_shown() {
    assert_eq!(
        last_spot(HERO_FOLDS),
        json!({"game": "holdem", "ranges": ["AsKd", "QhQd"], "board": "Ks9s7d", "dead": "7s2d"})
    );
}

#[test]
fn a_stud_hand_that_was_not_shown_keeps_its_upcards() {
    assert_eq!(
        last_spot(RAZZ_WITH_NO_SHOWDOWN),
        json!({"game": "razz", "ranges": ["As2s3hKdKc", "**4h2d2h"], "board": "", "dead": ""})
    );
}

fn unroll_request(name: &str) -> Value {
    json!({"command": "unroll", "history": data_path(&format!("spots/{name}.txt"))})
}

/// The figures are from a brute-force program.
#[test]
fn each_street_has_the_equity_of_the_cards_that_were_out() {
    for (name, street, equity, within) in [
        ("turn-card-only", 1, 0.0162, 0.0001),
        ("run-twice-numbered", 3, 0.5, 0.0),
        ("best-five-shown", 3, 0.0, 0.0),
        ("stud-upcards-ignored", 2, 0.018, 0.001),
        ("hidden-cards-x", 2, 0.018, 0.001),
    ] {
        let report = ask(unroll_request(name));
        assert_near(
            number(&report["streets"][street]["players"][0]["equity"]),
            equity,
            within,
        );
    }
}

#[test]
fn the_stacks_come_along() {
    let report = ask(unroll_request("side-pot"));
    let chips = numbers(&report["streets"][0]["players"], "chips");
    assert_eq!(chips.len(), 3);
    for (got, wanted) in chips.into_iter().zip([19.95, 150.43, 39.62]) {
        assert_near(got, wanted, 0.005);
    }
}

#[test]
fn a_game_that_we_lack_is_not_taken_for_another() {
    assert_contains(&refusal(unroll_request("five-card-stud")), "five-card stud");
}

#[test]
fn any_hand_of_a_file_can_be_chosen() {
    let home = TestHome::new();
    home.write("two.txt", format!("{HISTORY}\n\n{HERO_FOLDS}"));
    assert_contains(
        &home.run("unroll --history two.txt").stderr,
        "several hands",
    );
    assert_contains(
        &home.run("unroll --history two.txt --number 2").stdout,
        "dead 7s2d",
    );
    assert_contains(
        &home.run("unroll --history two.txt --number 3").stderr,
        "has 2 hands",
    );
}

#[test]
fn a_summary_line_goes_to_the_longer_of_two_names_that_fit() {
    let history = "\
PokerStars Hand #4: Hold'em No Limit
Al: checks
Alice: checks
*** FLOP *** [Ks 9s 7d]
Al: shows [As Kd]
*** SUMMARY ***
Seat 2: Alice showed [Qh Qd] and lost
";
    assert_eq!(last_spot(history)["ranges"], json!(["AsKd", "QhQd"]));
}
