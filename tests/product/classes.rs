//! Class words and street filters in ranges, against counts that are worked out by hand.

use serde_json::{Value, json};

use crate::library::{ROUNDING, Spot, ask, assert_contains, assert_near, items, number, refusal};

fn count(game: &str, range: &str, board: &str) -> Value {
    json!({"command": "count", "game": game, "ranges": [range], "board": board})
}

fn live_hands(game: &str, range: &str, board: &str) -> f64 {
    number(&ask(count(game, range, board))["rows"][0]["dead"])
}

#[test]
fn words_keep_the_hands_that_combinatorics_gives() {
    let examples = [
        // Three pairs of each board rank.
        ("holdem", "#set", "Ks7d2c", 9),
        // Nine sets, 3 * 9 two pairs and six aces.
        ("holdem", "#overpair+", "Ks7d2c", 42),
        ("holdem", "#set!#top-set", "Ks7d2c", 6),
        // The ace of hearts with one of the other ten hearts.
        ("holdem", "#nut-flush-draw", "Jh9h4c", 10),
        // Four aces with each of three kings.
        ("holdem", "#top-kicker", "Ks7d2c", 12),
        // Two of the three queens and any two other cards, or all three and one other.
        ("omaha", "#top-set", "Qs8s5d", 3 * 46 * 45 / 2 + 46),
        // Two more kings or two more sevens in the hole.
        ("stud", "(**Kd|7c):fourth(#trips)", "", 6),
        ("stud", "**Kd7c:#trips", "", 6),
        // Two of the ten other spades.
        ("stud", "(**Ks|7s2s):#flush", "", 45),
        // A four and a five beside the ace, the two and the three.
        ("razz", "(**As|2d3c):#low-5", "", 16),
    ];
    for (game, range, board, wanted) in examples {
        assert_eq!(live_hands(game, range, board), f64::from(wanted), "{range}");
    }
}

#[test]
fn a_filter_reads_the_board_of_its_own_street() {
    // The flop's sets are the kings, and the turn takes none of them. The queens come too late.
    assert_eq!(live_hands("holdem", "QQ+:flop(#set)", "Ks7d2cQh"), 3.0);
    assert_eq!(live_hands("holdem", "QQ+:turn(#set)", "Ks7d2cQh"), 6.0);
    assert_eq!(live_hands("holdem", "QQ+:#set", "Ks7d2cQh"), 6.0);
    assert_eq!(live_hands("holdem", "QQ+!flop(#set)", "Ks7d2cQh"), 9.0);
}

#[test]
fn a_count_cannot_wait_for_a_filter_s_street() {
    for range in ["QQ+:turn(#set)", "QQ+!turn(#set)"] {
        assert_contains(
            &refusal(count("holdem", range, "Ks7d2c")),
            "exact cards of the turn",
        );
    }
}

#[test]
fn weights_inside_a_filter_multiply() {
    let board = "Ks7d2c";
    let equities = |range| {
        let ranges = &[range, "AsAd"];
        let game = "holdem";
        Spot {
            game,
            ranges,
            board,
        }
        .equities()
    };
    let filtered = equities("(KK:0.5,QQ,77):flop(#top-set@50,#bottom-set,#middle-set,#pair@20)");
    let written_out = equities("KK:0.25,QQ:0.2,77");
    assert_near(filtered[0], written_out[0], ROUNDING);
}

#[test]
fn unroll_applies_each_filter_from_its_own_street_on() {
    let line = "TT+:flop(#overpair+):turn(#set)";
    let request = json!({"command": "unroll", "ranges": [line, "9h8h"], "board": "Ks7d2cAh"});
    let report = ask(request);

    let written_out = [("TT+", ""), ("KK+", "Ks7d2c"), ("KK+", "Ks7d2cAh")];
    let streets = items(&report["streets"]);
    assert_eq!(streets.len(), written_out.len());
    for (street, (range, board)) in streets.iter().zip(written_out) {
        let spot = Spot {
            game: "holdem",
            ranges: &[range, "9h8h"],
            board,
        };
        let equity = number(&street["players"][0]["equity"]);
        assert_near(equity, spot.equities()[0], ROUNDING);
    }
}

#[test]
fn a_fault_is_named_at_its_place_with_what_to_write() {
    let examples = [
        ("holdem", "AA,#top-pear", "Ks7d2c", "column 4", "#top-pair"),
        ("holdem", "AA,#wrap", "Ks7d2c", "column 4", "#open-ended"),
        ("holdem", "AA:#set", "", "column 4", "flop(#set)"),
        ("holdem", "AA:#set", "K72", "column 1", "exact cards"),
        ("omaha", "wrap", "Qs8s5d", "column 1", "#wrap"),
        ("holdem", "AA:flop(#flush)", "Ks7d2c", "column 4", "no hand"),
        ("holdem", "AA:third(#set)", "Ks7d2c", "column 4", "flop"),
        ("stud", "AA:flop(#trips)", "", "column 4", "third"),
    ];
    for (game, range, board, place, advice) in examples {
        let message = refusal(count(game, range, board));
        assert_contains(&message, place);
        assert_contains(&message, advice);
    }
}
