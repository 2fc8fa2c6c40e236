//! The views of a spot against the spot itself, and against separate simulations.

use flopwise::{Card, Game, Report};
use serde_json::json;

use crate::library::{
    HOLDEM_FLOP, HOLDEM_PREFLOP, OMAHA8_FLOP, ROUNDING, SPOT_COMMANDS, STUD8, Spot, ask,
    assert_contains, assert_near, items, number, refusal, string, weighted_mean,
};

/// The deck in a fixed order that mixes ranks and suits.
fn shuffled_deck(game: Game) -> Vec<String> {
    // This shares no factor with the size of the deck, so the steps reach every card once.
    const STEP: usize = 23;

    let is_short = matches!(game, Game::ShortDeck | Game::ShortDeckTrips);
    let is_dealt = |card: &Card| !is_short || !card.to_string().starts_with(['2', '3', '4', '5']);
    let deck: Vec<Card> = Card::all().filter(is_dealt).collect();
    (0..deck.len())
        .map(|place| deck[place * STEP % deck.len()].to_string())
        .collect()
}

fn with_suits_renamed(text: &str) -> String {
    let renamed = |letter| match letter {
        's' => 'd',
        'h' => 's',
        'd' => 'c',
        'c' => 'h',
        other => other,
    };
    text.chars().map(renamed).collect()
}

#[test]
fn equities_sum_to_one_and_follow_seats_and_suits() {
    for game in Game::all() {
        let deck = shuffled_deck(game);
        // In stud, seventh street is still to come. In the other games, the turn and the river are.
        let known_cards = game.hole_cards().min(6);
        let hands: Vec<String> = deck.chunks(known_cards).map(<[String]>::concat).collect();
        let board = deck[deck.len() - game.board_cards().min(3)..].concat();
        let two_hands = format!("{},{}@40", hands[0], hands[3]);

        let ranges = [&two_hands, &hands[1], &hands[2]].map(String::as_str);
        let spot = Spot {
            game: game.name(),
            ranges: &ranges,
            board: &board,
        };
        let equities = spot.equities();
        assert_near(equities.iter().sum(), 1.0, 1e-12);

        let old_seats = [1, 2, 0];
        let moved_ranges = old_seats.map(|seat| with_suits_renamed(ranges[seat]));
        let moved = Spot {
            ranges: &moved_ranges.each_ref().map(String::as_str),
            board: &with_suits_renamed(&board),
            ..spot
        };
        let moved_equities = moved.equities();
        for (new_seat, old_seat) in old_seats.into_iter().enumerate() {
            assert_near(moved_equities[new_seat], equities[old_seat], 1e-12);
        }
    }
}

#[test]
fn hands_average_to_the_range_and_match_their_own_simulations() {
    for spot in [HOLDEM_FLOP, HOLDEM_PREFLOP, OMAHA8_FLOP, STUD8] {
        let report = ask(spot.request("hands"));
        let hands = items(&report["hands"]);
        let mean = weighted_mean(hands, "weight", |hand| &hand["equity"]);
        assert_near(mean, spot.equities()[0], ROUNDING);

        for hand in hands.iter().step_by(hands.len() / 4) {
            let alone = Spot {
                ranges: &[string(&hand["hand"]), spot.ranges[1]],
                ..spot
            };
            assert_near(number(&hand["equity"]), alone.equities()[0], ROUNDING);
        }
    }
}

/// The first player's equity once this card is on the board, or in stud in the second player's hand.
fn equity_after(spot: Spot, card: &str) -> f64 {
    if spot.board.is_empty() {
        let ranges = &[spot.ranges[0], &format!("{}{card}", spot.ranges[1])];
        Spot { ranges, ..spot }.equities()[0]
    } else {
        let board = &format!("{}{card}", spot.board);
        Spot { board, ..spot }.equities()[0]
    }
}

#[test]
fn next_cards_average_to_now_and_match_their_own_simulations() {
    for spot in [HOLDEM_FLOP, OMAHA8_FLOP, STUD8] {
        let mut request = spot.request("next");
        request["player"] = json!(2);
        let report = ask(request);
        assert_eq!(report["trials"], ask(spot.request("simulate"))["trials"]);

        let cards = items(&report["cards"]);
        let mean = weighted_mean(cards, "chance", |card| &card["equities"][1]);
        assert_near(mean, spot.equities()[1], ROUNDING);

        for card in cards.iter().step_by(11) {
            let simulated = equity_after(spot, string(&card["card"]));
            assert_near(number(&card["equities"][0]), simulated, ROUNDING);
        }
    }
}

#[test]
fn the_outs_of_a_flush_draw_leave_out_the_card_that_pairs_the_board() {
    let report = ask(json!({"command": "next", "ranges": ["AsQs", "KdKc"], "board": "Ks9s7d"}));
    assert_eq!(
        report["outs"],
        json!(["Js", "Ts", "8s", "6s", "5s", "4s", "3s", "2s"])
    );
}

#[test]
fn a_stud_street_knows_only_the_cards_dealt_by_then() {
    let ranges = ["As2s3hKdKc4d9s", "7d6c4h2d2hQs5c"];
    let report = ask(json!({"command": "unroll", "game": "razz", "ranges": ranges, "seed": 1}));
    let [third, _, fifth, _, seventh] = items(&report["streets"]) else {
        panic!("stud has five streets");
    };

    assert_near(number(&third["players"][0]["equity"]), 0.5527, 0.003);

    // One player gets two of the 42 unseen cards, and the other two of the remaining 40.
    assert_eq!(fifth["street"], "fifth");
    assert_eq!(fifth["trials"], (42 * 41 / 2) * (40 * 39 / 2));

    assert_eq!(seventh["players"][1]["low_hand"]["name"], "7-6-5-4-2 low");
}

#[test]
fn pot_odds_give_the_break_even_point_and_the_value_of_calling() {
    const JACK_TEN_EQUITY: f64 = 0.179_627_858_137;

    let ranges = ["AsAh", "JdTc"];
    let report = ask(json!({"command": "simulate", "ranges": ranges, "pot": 150, "call": 50}));
    assert_eq!(report["pot_odds"]["break_even"], 0.25);

    let call_value = number(&report["players"][1]["call_value"]);
    assert_near(call_value, JACK_TEN_EQUITY * (150.0 + 50.0) - 50.0, 1e-8);
}

#[test]
fn what_does_not_apply_says_why() {
    let five_aces = ["A", "A", "A", "KK", "A", "A"];
    let cases = [
        (
            json!({"command": "next", "ranges": ["AA", "KK"], "board": "2c3c4c5c7d"}),
            "no next card on the river",
        ),
        (
            json!({"command": "graph", "ranges": ["AA", "KK"], "board": "2c3c4c5c7d"}),
            "no street after the river",
        ),
        (
            json!({"command": "flops", "ranges": ["AA", "KK"], "game": "stud"}),
            "stud has no flop",
        ),
        (
            json!({"command": "rank", "ranges": ["AA"], "game": "holdem3"}),
            "no hand ordering",
        ),
        (
            json!({"command": "simulate", "ranges": ["HaveSet", "KK"], "board": "board$A"}),
            "needs a known board",
        ),
        (
            json!({"command": "simulate", "ranges": five_aces, "game": "omaha"}),
            "range 6, column 1: no legal deal",
        ),
        (
            json!({"command": "simulate", "ranges": ["*", "*", "*"], "game": "omaha", "exact": true}),
            "years",
        ),
        (
            json!({"command": "count", "ranges": ["AA"], "trials": 5}),
            "trials: does not apply to count",
        ),
    ];
    for (request, wanted) in cases {
        assert_contains(&refusal(request), wanted);
    }
}

#[test]
fn a_report_reads_back_from_its_json() {
    let spot = Spot {
        game: "holdem",
        ranges: &["AA", "KK:0.5"],
        board: "2c7d9h",
    };
    for command in SPOT_COMMANDS {
        let written = ask(spot.request(command));
        let read: Report = serde_json::from_value(written.clone()).unwrap();
        assert_eq!(serde_json::to_value(read).unwrap(), written);
    }
}
