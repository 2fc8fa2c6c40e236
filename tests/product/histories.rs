//! Hand histories under `unroll`.

use serde_json::{Value, json};

use crate::library::items;
use crate::program::{HISTORY, TestHome};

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
fn a_folded_hand_is_left_out_when_two_others_were_shown() {
    assert_eq!(
        last_spot(HERO_FOLDS),
        json!({"game": "holdem", "ranges": ["AsKd", "QhQd"], "board": "Ks9s7d", "dead": ""})
    );
}

#[test]
fn the_door_card_of_a_hand_that_was_not_shown_is_dead() {
    assert_eq!(
        last_spot(RAZZ_WITH_NO_SHOWDOWN),
        json!({"game": "razz", "ranges": ["As2s3hKdKc", "random"], "board": "", "dead": "4h"})
    );
}
