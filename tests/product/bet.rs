//! `bet`, held to the textbook and to a twin that goes through the pairs of hands one by one.

use flopwise::{Accuracy, Betting, Board, CardSet, Game, Range, Seat, Spot};
use serde_json::{Value, json};

use crate::library::{ask, assert_contains, assert_near, items, number, refusal};

fn request(ranges: [&str; 2], board: &str, bet: f64) -> Value {
    json!({"command": "bet", "ranges": ranges, "board": board, "pot": 100, "bet": bet})
}

fn with(mut request: Value, key: &str, value: Value) -> Value {
    request[key] = value;
    request
}

#[test]
fn nuts_or_air_against_a_bluff_catcher_is_as_in_the_textbook() {
    // Six combos of nuts and sixteen of air.
    for bet in [33.0, 100.0, 250.0] {
        let report = ask(with(
            request(["AA,54", "QQ"], "Kd9s7d2cTh", bet),
            "precision",
            json!(0.002),
        ));
        let bluffs = 6.0 * bet / (100.0 + bet);
        assert_near(
            number(&report["value"]),
            100.0 * (6.0 + bluffs) / 22.0,
            0.004,
        );
        assert_near(
            number(&report["players"][0]["share"]),
            (6.0 + bluffs) / 22.0,
            0.001,
        );
        assert_near(
            number(&report["players"][1]["share"]),
            100.0 / (100.0 + bet),
            0.001,
        );
    }
}

#[test]
fn the_value_and_the_regrets_are_those_of_a_naive_best_reply() {
    let spots = [
        (
            Game::Holdem,
            ["KK,AK:0.5,AsQs,JTs,44", "KQ,QQ:0.25,77,As5s,98s"],
            "Ks9s7d",
            None,
        ),
        (Game::Holdem, ["QQ+,A5s,76s", "JJ,AQs"], "", None),
        (
            Game::Holdem,
            ["22+,A2s+,KTs+,54s", "88+,ATs+,KQ"],
            "Ks9s7d2s3h",
            None,
        ),
        (
            Game::Holdem,
            ["KK,AK,JTs", "QQ,77,98s"],
            "Ks9s7d2c",
            Some("Qh8c3d"),
        ),
        (
            Game::Omaha8,
            ["As2h[3d,5d]Q,KdKh[9c,Tc]J", "Ad2c[6h,9h]T,7s7c[Ah,3h]J"],
            "Ks4s7d8c",
            None,
        ),
        (
            Game::Stud,
            ["[A,K,6][s,h]Ad|9s8s2s", "[Q,J]cQdTh|5c4d"],
            "",
            None,
        ),
        (
            Game::Stud8,
            [
                "(AsAh7c|2d3d4d5d),(KsKh8c|6c9cTcJc)",
                "(2s3s4s|5h6h7h8d),(QsQh9d|9h2h3hTd)",
            ],
            "",
            None,
        ),
        (Game::Razz, ["As[2,9,K]h3c", "[4,Q]d5d6c"], "", None),
    ];
    for (game, texts, board, second_board) in spots {
        let mut cards_out = Spot::new(game).board(board.parse::<Board>().unwrap());
        if let Some(second) = second_board {
            cards_out = cards_out.second_board(second.parse::<Board>().unwrap());
        }
        let ranges = texts.map(|text| Range::parse(text, game).unwrap());
        let spot = cards_out.clone().player(&ranges[0]).player(&ranges[1]);
        // A loose precision leaves regrets that are large enough to compare.
        let solution = spot
            .bet(&Betting::new(100.0, 80.0), Accuracy::Within(0.05))
            .unwrap();
        let [bettors, callers] = [0, 1].map(|seat| {
            let after = solution.range_after(Seat(seat)).unwrap();
            let with_play = |(cards, weight): (CardSet, f64)| {
                (
                    cards,
                    weight,
                    after.weight_of(cards) / ranges[seat].weight_of(cards),
                )
            };
            Vec::from_iter(ranges[seat].to_vec().into_iter().map(with_play))
        });

        let (mut all, mut checking) = (0.0, 0.0);
        let mut gains = [vec![0.0; bettors.len()], vec![0.0; callers.len()]];
        for (row, &(bettor, own_weight, bets)) in bettors.iter().enumerate() {
            for (column, &(caller, weight, calls)) in callers.iter().enumerate() {
                let Ok(equities) = cards_out
                    .clone()
                    .player(bettor)
                    .player(caller)
                    .equity(Accuracy::Exact)
                else {
                    continue;
                };
                let (equity, weight) = (equities.of(Seat(0)), own_weight * weight);
                all += weight;
                checking += weight * 100.0 * equity;
                gains[0][row] += weight
                    * ((1.0 - calls) * 100.0 + calls * (260.0 * equity - 80.0) - 100.0 * equity);
                gains[1][column] += weight * bets * (260.0 * (1.0 - equity) - 80.0);
            }
        }
        let played = |seat: usize, hands: &[(CardSet, f64, f64)]| {
            hands
                .iter()
                .zip(&gains[seat])
                .map(|(hand, gain)| hand.2 * gain)
                .sum::<f64>()
                / all
        };
        let best = |seat: usize| gains[seat].iter().map(|gain| gain.max(0.0)).sum::<f64>() / all;

        let figures = &solution.figures;
        assert!(figures.seed.is_none(), "{texts:?}");
        assert_near(figures.check_value, checking / all, 1e-8);
        assert_near(figures.value, checking / all + played(0, &bettors), 1e-8);
        assert_near(
            figures.players[0].regret,
            best(0) - played(0, &bettors),
            1e-8,
        );
        assert_near(
            figures.players[1].regret,
            best(1) - played(1, &callers),
            1e-8,
        );
    }
}

#[test]
fn the_printed_ranges_read_back_and_give_the_same_value() {
    let spots = [
        (
            "holdem",
            ["22+:0.5,A2s+,KTo+", "55+,ATs+:0.3,KQ"],
            "Ks9s7d2c",
        ),
        ("omaha", ["AA$ds,JT98", "KK$ds,9876"], "Js9s4d2c"),
        ("stud", ["**Ad|9s8s2s", "**Th|5c4dQc"], ""),
    ];
    for (game, ranges, board) in spots {
        let asked = with(request(ranges, board, 75.0), "game", json!(game));
        let solved = ask(asked.clone());
        let text = |seat: usize| solved["players"][seat]["text"].clone();
        let given = ask(with(with(asked, "bets", text(0)), "calls", text(1)));
        assert_near(number(&given["value"]), number(&solved["value"]), 1e-8);
        assert_near(
            number(&given["players"][1]["regret"]),
            number(&solved["players"][1]["regret"]),
            1e-8,
        );
    }
}

#[test]
fn a_class_word_in_stud_is_about_all_the_players_cards() {
    // Only the fifth card pairs the caller's first hand.
    let asked = with(
        request(["AsAh7c|2d3d", "(KsQh9d|8hKd),(JsTh9d|8h4c)"], "", 50.0),
        "game",
        json!("stud"),
    );
    assert_near(
        number(&ask(with(asked, "calls", json!("#pair+")))["players"][1]["share"]),
        0.5,
        1e-12,
    );
}

#[test]
fn blockers_are_counted_in_combos() {
    let asked = with(
        request(["AsQs", "AA,QQ,JJ"], "Kd9s7d2c2h", 50.0),
        "calls",
        json!("AA"),
    );
    let report = ask(asked);
    let all = &report["removed"]["classes"][0];
    let combos =
        ["plays", "plays_removed", "passes", "passes_removed"].map(|key| number(&all[key]));
    assert_eq!(combos, [6.0, 3.0, 12.0, 3.0]);
    assert_near(
        number(&report["players"][0]["hands"][0]["folds"]),
        9.0 / 12.0,
        1e-12,
    );

    let cards = items(&report["blockers"]);
    assert_eq!(
        (&cards[0]["card"], &cards[1]["card"]),
        (&json!("As"), &json!("Qs"))
    );
    assert_near(
        number(&cards[0]["change"]),
        12.0 / 15.0 - 12.0 / 18.0,
        1e-12,
    );
}

#[test]
fn what_cannot_be_done_says_why() {
    let asked = request(["AA", "KK"], "Qs9s7d", 50.0);
    for (key, value, cause) in [
        ("bet", json!(0), "above zero"),
        ("pot", json!(null), "needs the pot"),
        ("ranges", json!(["AA", "KK", "JJ"]), "between two players"),
        ("ranges", json!(["AA", "KK:turn(#set)"]), "later street"),
        ("calls", json!("JJ"), "none of player 2's hands"),
        ("bets", json!("AA@200"), "at most 100%"),
        ("board", json!("Q97"), "exact cards"),
        ("hand", json!("AK"), "one hand"),
    ] {
        assert_contains(&refusal(with(asked.clone(), key, value)), cause);
    }
}

#[test]
fn a_flops_threshold_is_the_share_of_hands_that_reach_it() {
    let ranges = ["TT+:0.5,AQs+,87s", "22+,KTs+:flop(#pair+,#draw)"];
    let flops = ask(json!({"command": "flops", "ranges": ranges, "board": "K97", "at": [33, 60]}));
    assert!(items(&flops["flops"]).len() > 3);
    for row in items(&flops["flops"]) {
        let hands = ask(json!({"command": "hands", "ranges": ranges, "board": row["flop"]}));
        for (least, share) in [0.33, 0.6].into_iter().zip(items(&row["at_least"])) {
            let reaching = items(&hands["hands"])
                .iter()
                .filter(|hand| number(&hand["equity"]) >= least);
            assert_near(
                number(share),
                reaching.map(|hand| number(&hand["weight"])).sum(),
                1e-9,
            );
        }
    }
}
