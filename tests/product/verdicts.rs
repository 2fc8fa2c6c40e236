//! Pot odds give a verdict for the caller, for one hand, and the same one with any seed.

use serde_json::{Value, json};

use crate::library::{ROUNDING, Spot, ask, assert_near, number};

fn pot_odds(spot: Spot, options: &Value) -> Value {
    let mut request = spot.request("simulate");
    for (key, value) in options.as_object().unwrap() {
        request[key] = value.clone();
    }
    ask(request)["pot_odds"].take()
}

/// The flush draw wins on 7 of the 44 rivers, since two spades fill the set up.
const DRAW: Spot = Spot {
    game: "holdem",
    ranges: &["KdKh", "As5s"],
    board: "Ks9s2d7c",
};

#[test]
fn the_verdict_is_for_the_player_who_calls() {
    let verdict =
        |player: u32, pot: f64| pot_odds(DRAW, &json!({"pot": pot, "call": 7, "player": player}));
    assert_eq!(verdict(2, 36.0)["verdict"], "fold");
    assert_eq!(verdict(2, 38.0)["verdict"], "call");
    assert_eq!(verdict(2, 37.0)["verdict"], "too_close");
    assert_eq!(verdict(1, 36.0)["verdict"], "call");
    assert_eq!(verdict(2, 36.0)["player"], 2);
}

#[test]
fn a_sample_near_the_break_even_never_gives_the_wrong_verdict() {
    for seed in 0..50 {
        let options = json!({"pot": 37.1, "call": 7, "player": 2, "trials": 20_000, "seed": seed});
        assert_eq!(pot_odds(DRAW, &options)["verdict"], "too_close");
    }
}

#[test]
fn a_default_run_samples_on_until_the_verdict_is_clear() {
    let spot = Spot {
        game: "omaha",
        ranges: &["AsAhKdQc", "*", "*"],
        board: "",
    };
    let mut fine = spot.request("simulate");
    fine["precision"] = json!(0.02);
    fine["seed"] = json!(9);
    let equity = number(&ask(fine)["players"][0]["equity"]);
    let call = equity - 0.001;
    for seed in 0..2 {
        let options = json!({"pot": 1.0 - call, "call": call, "seed": seed});
        assert_eq!(pot_odds(spot, &options)["verdict"], "call");
    }
}

#[test]
fn a_range_has_a_share_that_can_call_and_no_verdict() {
    // On this river the three sets of nines win, and the six queens lose.
    let spot = Spot {
        game: "holdem",
        ranges: &["99,QQ", "AsKh"],
        board: "Ks9s2d7c3h",
    };
    let odds = pot_odds(spot, &json!({"pot": 150, "call": 50}));
    assert_eq!(odds["verdict"], Value::Null);
    assert_near(number(&odds["calling_share"]), 3.0 / 9.0, ROUNDING);
}
