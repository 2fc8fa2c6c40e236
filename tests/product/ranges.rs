//! What the text of a range or a board stands for.

use flopwise::{Calculator, Card, CardSet, Command, Error, Field, Request};
use serde_json::json;

use crate::library::{ask, assert_contains, attempt, holdem_hands, items, number, string};
use crate::program::{TestHome, as_on_windows, utf16_be};

/// After a header, each line has three fields: what is counted, the answer and the text.
const KNOWN_COUNTS: &str = include_str!("../data/range-counts.tsv");

/// How many hands or boards a text stands for, and the sum of their weights.
struct Size {
    count: f64,
    weight: f64,
}

/// `subject` is a game, or one of the special words in the file of known counts.
fn size(subject: &str, text: &str) -> Result<Size, Error> {
    let mut request = json!({"command": "count", "ranges": [text]});
    let mut count_field = "base";
    match subject {
        "flop" => return Ok(flops_where(text)),
        // The boards of four cards are the same sets as the Omaha hands.
        "turn" => return size("omaha", &text.replace("board$", "hand$")),
        "ppt" => request["syntax"] = json!("ppt"),
        "Ks9s7d" => {
            request["board"] = json!(subject);
            count_field = "dead";
        }
        game => request["game"] = json!(game),
    }
    let row = &attempt(request)?["rows"][0];
    Ok(Size {
        count: number(&row[count_field]),
        weight: number(&row["weight"]),
    })
}

/// The flops for which an OpenPPL expression holds. `rules` counts them for each function.
fn flops_where(expression: &str) -> Size {
    let home = TestHome::new();
    let file = home.write("boards.oppl", format!("##f$boards##\n{expression}"));
    let report = ask(json!({"command": "rules", "file": file}));
    let count = number(&report["definitions"][0]["count"]);
    Size {
        count,
        weight: count,
    }
}

/// The answer is `error`, a count, or a count and a weight. A wrong one returns what was found.
fn check_known_count(subject: &str, answer: &str, text: &str) -> Result<(), String> {
    match size(subject, text) {
        Err(error) if answer == "error" && error.field().is_some() => Ok(()),
        Err(error) => Err(error.to_string()),
        Ok(Size { count, weight }) => {
            let with_weight = format!("{count} {weight}");
            let holds = answer == count.to_string() || answer == with_weight;
            if holds { Ok(()) } else { Err(with_weight) }
        }
    }
}

#[test]
fn every_known_count_holds() {
    let mut failures = Vec::new();
    for line in KNOWN_COUNTS.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let [subject, answer, text] = fields[..] else {
            panic!("expected three fields in {line}");
        };
        if let Err(found) = check_known_count(subject, answer, text) {
            failures.push(format!("{line}: found {found}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_board_matches_its_flop_in_any_order_and_then_street_by_street() {
    // With the two hands, this leaves only the four aces, the four kings and the four jacks.
    const DEAD: &str = "2c2d2h3c3d3h4c4d4h4s5c5d5h5s6c6d6h6s7c7d7h7s8c8d8h8s9c9d9h9sTcTdThTsQcQd";

    let deals = |board: &str, street: &str| {
        let mut report = ask(json!({
            "command": "simulate",
            "ranges": ["QhQs", "2s3s"],
            "board": board,
            "dead": DEAD,
            "street": street,
        }));
        report["trials"].take()
    };
    assert_eq!(deals("KJAKA", "flop"), 4 * 4 * 4 * 3 * 3);
    assert_eq!(deals("board$AKQ OR board$AAKK", "turn"), 6 * 6 * 8);

    let overcard_on_the_turn =
        "board$AA AND TurnCardIsOvercardToBoard OR board$JJJ AND TurnCardIsOvercardToBoard";
    assert_eq!(deals(overcard_on_the_turn, "turn"), 4 * 8 * 8);
}

#[test]
fn boards_are_read_as_players_write_them() {
    // Two hands and a flop leave 45 cards.
    const RUNOUTS: u32 = 45 * 44 / 2;
    const RIVERS: u32 = 44;

    // The ways to give suits to three different ranks.
    const RAINBOW: u32 = 4 * 3 * 2;
    const MONOTONE: u32 = 4;
    const TWO_TONE: u32 = 4 * 4 * 4 - RAINBOW - MONOTONE;

    for (board, deals) in [
        ("K72r", RAINBOW * RUNOUTS),
        ("K 7 2 rb", RAINBOW * RUNOUTS),
        ("K72m", MONOTONE * RUNOUTS),
        ("K72tt", TWO_TONE * RUNOUTS),
        ("KsQd7h,KsQd2c", 2 * RUNOUTS),
        ("K72r 5", RAINBOW * 4 * RIVERS),
    ] {
        let report =
            ask(json!({"command": "simulate", "ranges": ["AsAh", "JdTc"], "board": board}));
        assert_eq!(report["trials"], deals, "{board}");
    }
}

#[test]
fn the_known_cards_of_a_partial_flop_are_dead() {
    let report = ask(json!({"command": "count", "ranges": ["AA"], "board": "As Kd"}));
    assert_eq!(report["rows"][0]["dead"], 3);
}

#[test]
fn errors_point_at_the_text() {
    let request = Request::new(Command::Count, ["AA", "QQ+,AK?,JJ"]);
    let error = Calculator::new().run(&request).unwrap_err();
    assert_eq!(error.field(), Some(&Field::Range(1)));
    assert_eq!(error.span(), Some(6..7));
}

#[test]
fn notices_explain_doubtful_text() {
    for (game, range, wanted) in [
        ("holdem", "hand$AKs", "king of spades"),
        ("holdem", "AA:KK,QQ", "holds no hand"),
    ] {
        let report = ask(json!({"command": "count", "game": game, "ranges": [range]}));
        assert_contains(string(&report["notices"][0]), wanted);
    }
}

/// Every way to give each seat one of its hands with no card dealt twice.
fn legal_deals(hands_by_seat: &[Vec<CardSet>]) -> Vec<Vec<CardSet>> {
    let Some((last_seat_hands, earlier_seats)) = hands_by_seat.split_last() else {
        return vec![Vec::new()];
    };
    let mut deals = Vec::new();
    for earlier in legal_deals(earlier_seats) {
        for &hand in last_seat_hands {
            if !earlier.iter().any(|held| held.overlaps(hand)) {
                deals.push([&earlier[..], &[hand]].concat());
            }
        }
    }
    deals
}

#[test]
fn best_counts_agree_with_trying_every_deal() {
    let ranges = ["AK,QQ", "AA,AsKs", "KK,AhQh", "AQs"];
    let dead: Card = "Ad".parse().unwrap();
    let live_hands = ranges.map(|range| {
        let hands = holdem_hands(range).into_iter().map(|(hand, _)| hand);
        hands.filter(|hand| !hand.contains(dead)).collect()
    });
    let deals = legal_deals(&live_hands);

    let report = ask(json!({"command": "count", "ranges": ranges, "dead": dead.to_string()}));
    for (seat, row) in items(&report["rows"]).iter().enumerate() {
        let is_dealt = |hand: &&CardSet| deals.iter().any(|deal| deal[seat] == **hand);
        assert_eq!(
            row["best"],
            live_hands[seat].iter().filter(is_dealt).count()
        );
    }
}

#[test]
fn a_listed_range_reads_back_from_a_file_however_it_was_saved() {
    let home = TestHome::new();
    for (game, range) in [
        ("holdem", "TT+:0.5,AKs"),
        ("omaha", "AAKQ@25,9876$ds"),
        ("razz", "A2[3,4]"),
    ] {
        let listed = home.run(&format!("list '{range}' --game {game}")).stdout;
        assert!(!listed.is_empty(), "{range}");

        let double_spaced = listed.to_uppercase().replace('\n', "\n\n") + "\n";
        home.write("r.txt", utf16_be(&as_on_windows(&double_spaced)));
        assert_eq!(
            home.run(&format!("list @r.txt --game {game}")).stdout,
            listed
        );
    }
}
