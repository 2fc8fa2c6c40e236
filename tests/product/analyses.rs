//! The views of a spot against the spot itself, and against separate simulations.

use flopwise::{Calculator, Card, CardSet, Game};
use serde_json::{Value, json};

use crate::{WIDE, ask, assert_near, attempt, items, number};

fn equity(game: &str, ranges: &[&str], board: &str, seat: usize) -> f64 {
    number(
        &ask(
            json!({"command": "simulate", "game": game, "ranges": ranges, "board": board, "exact": true}),
        )["players"][seat]["equity"],
    )
}

fn weighted_mean(rows: &[Value], weight: &str, value: impl Fn(&Value) -> f64) -> f64 {
    assert_near(rows.iter().map(|row| number(&row[weight])).sum(), 1.0, 1e-9);
    rows.iter()
        .filter(|row| number(&row[weight]) > 0.0)
        .map(|row| number(&row[weight]) * value(row))
        .sum()
}

const SPOTS: [(&str, [&str; 2], &str); 4] = [
    ("holdem", ["TT+:0.5,AQs+,87s", WIDE], "Ks9s7d"),
    ("holdem", ["AKs,QQ", "JJ+,AhQh"], ""),
    ("omaha8", ["A23K$ds", "QQJT$ds"], "4s5sTd"),
    ("stud8", ["A2*|3c4d9hKs", "KhKd7c7d2h6s"], ""),
];

#[test]
fn equities_sum_to_one_and_follow_seats_and_suits() {
    let deck: Vec<String> = Card::all()
        .map(|card| Card::all().nth(card.index() * 23 % 52).unwrap().to_string())
        .collect();
    for game in Game::all() {
        let known = game.hole_cards().min(6);
        let ranges: Vec<String> = deck.chunks(known).take(4).map(<[String]>::concat).collect();
        let (ranges, board) = (
            [
                format!("{},{}@40", ranges[0], ranges[3]),
                ranges[1].clone(),
                ranges[2].clone(),
            ],
            deck[52 - game.board_cards().min(3)..].concat(),
        );
        let renamed = |cards: &str| {
            cards
                .chars()
                .map(|c| "shdc".find(c).map_or(c, |suit| b"dsch"[suit] as char))
                .collect::<String>()
        };
        let equities = |ranges: [String; 3], board: &str| {
            [0, 1, 2].map(|seat| {
                equity(
                    game.name(),
                    &ranges.each_ref().map(String::as_str),
                    board,
                    seat,
                )
            })
        };
        let (plain, moved) = (
            equities(ranges.clone(), &board),
            equities(
                [1, 2, 0].map(|seat| renamed(&ranges[seat])),
                &renamed(&board),
            ),
        );
        assert_near(plain.iter().sum(), 1.0, 1e-12);
        (0..3).for_each(|seat| assert_near(moved[seat], plain[(seat + 1) % 3], 1e-12));
    }
}

#[test]
fn hands_average_to_the_range_and_match_their_own_simulations() {
    for (game, ranges, board) in SPOTS {
        let report =
            ask(json!({"command": "hands", "game": game, "ranges": ranges, "board": board}));
        let hands = items(&report["hands"]);
        assert_near(
            weighted_mean(hands, "weight", |hand| number(&hand["equity"])),
            equity(game, &ranges, board, 0),
            1e-9,
        );
        for hand in hands.iter().step_by(hands.len() / 4) {
            assert_near(
                number(&hand["equity"]),
                equity(game, &[hand["hand"].as_str().unwrap(), ranges[1]], board, 0),
                1e-9,
            );
        }
    }
}

#[test]
fn next_cards_average_to_now_and_match_their_own_simulations() {
    for (game, ranges, board) in [SPOTS[0], SPOTS[2], SPOTS[3]] {
        let report = ask(
            json!({"command": "next", "game": game, "ranges": ranges, "board": board, "player": 2}),
        );
        let cards = items(&report["cards"]);
        assert_near(
            weighted_mean(cards, "chance", |card| number(&card["equities"][1])),
            equity(game, &ranges, board, 1),
            1e-9,
        );
        assert_eq!(
            report["trials"],
            ask(json!({"command": "simulate", "game": game, "ranges": ranges, "board": board}))["trials"]
        );
        for (card, name) in cards
            .iter()
            .step_by(11)
            .map(|card| (card, card["card"].as_str().unwrap()))
        {
            let (second, board) = if board.is_empty() {
                (format!("{}{name}", ranges[1]), String::new())
            } else {
                (ranges[1].to_owned(), format!("{board}{name}"))
            };
            assert_near(
                number(&card["equities"][0]),
                equity(game, &[ranges[0], &second], &board, 0),
                1e-9,
            );
        }
    }
    let draw = ask(json!({"command": "next", "ranges": ["AsQs", "KdKc"], "board": "Ks9s7d"}));
    assert_eq!(
        draw["outs"],
        json!(["Js", "Ts", "8s", "6s", "5s", "4s", "3s", "2s"])
    );
}

#[test]
fn made_classes_partition_the_range_and_average_to_its_equity() {
    for (game, ranges, board) in [SPOTS[0], SPOTS[2], ("holdem", ["AhKh", "QQ"], "")] {
        let report =
            ask(json!({"command": "breakdown", "game": game, "ranges": ranges, "board": board}));
        for (seat, player) in items(&report["players"]).iter().enumerate() {
            let made: Vec<Value> = items(&player["classes"])
                .iter()
                .filter(|class| class["kind"] == "made")
                .cloned()
                .collect();
            assert_near(
                made.iter().map(|class| number(&class["combos"])).sum(),
                number(&player["combos"]),
                1e-4,
            );
            assert_near(
                weighted_mean(&made, "deal_share", |class| number(&class["equity"])),
                equity(game, &ranges, board, seat),
                1e-9,
            );
        }
    }
}

fn class(report: &Value, name: &str, field: &str) -> f64 {
    number(
        &items(&report["players"][0]["classes"])
            .iter()
            .find(|class| class["name"] == name)
            .unwrap()[field],
    )
}

#[test]
fn classes_have_the_sizes_that_counting_gives() {
    let flop = ask(json!({"command": "breakdown", "ranges": ["*"], "board": "Ks9s7d"}));
    // Of 49 cards, 40 miss the board. A pair needs one of 3 cards and one of those; pocket pairs have 6 combos.
    let sizes = [
        ("set", 9),
        ("two pair", 27),
        ("overpair", 6),
        ("top pair", 120),
        ("middle pair", 120 + 18),
        ("weak pair", 120 + 36),
        ("flush draw", 55),
        ("open-ended", 48),
        ("gutshot", 96),
    ];
    sizes.into_iter().for_each(|(name, combos)| {
        assert_eq!(class(&flop, name, "combos"), f64::from(combos), "{name}")
    });
    // A pocket pair flops exactly a set with one of 2 cards and two others of different ranks.
    assert_near(
        class(
            &ask(json!({"command": "breakdown", "ranges": ["77"]})),
            "set",
            "share",
        ),
        2.0 * (48.0 * 44.0 / 2.0) / 19_600.0,
        1e-12,
    );
    let omaha = ask(
        json!({"command": "breakdown", "game": "omaha8", "ranges": ["As2dKcQh,AsKs3d9c,6h7hJdJc"], "board": "4s5s8s"}),
    );
    assert_eq!(
        ["flush", "straight", "nut low", "other low"].map(|name| class(&omaha, name, "combos")),
        [1.0, 1.0, 1.0, 2.0]
    );
    for (hands, board, nut_draws) in [
        ("Ah2dKcKd,Ah2d7cKd,Ah5d6cKd", "3s4s9d", 2.0),
        ("2h4d5cKd,2h5d6cKd", "As3sQd", 1.0),
    ] {
        let drawing = ask(
            json!({"command": "breakdown", "game": "omaha8", "ranges": [hands], "board": board}),
        );
        assert_eq!(
            ["nut low draw", "other low draw"].map(|name| class(&drawing, name, "combos")),
            [nut_draws, 1.0]
        );
    }
}

#[test]
fn small_graphs_agree_with_simulating_each_point() {
    let (board, mut villains) = ("Qh7h2c9d", Vec::new());
    Calculator::new()
        .range("QQ,JTs:0.5", Game::Holdem)
        .unwrap()
        .for_each(|cards, weight| {
            villains.push((cards.iter().copied().collect::<CardSet>(), weight))
        });
    let seen: CardSet = format!("AhKh{}", &board[..6]).parse().unwrap();
    let (mut by_hand, mut by_range) = (Vec::new(), Vec::new());
    for turn in (!seen).iter() {
        let live = villains
            .iter()
            .filter(|(hand, _)| !hand.overlaps(seen) && !hand.contains(turn));
        let points: Vec<(f64, f64)> = live
            .map(|(hand, weight)| {
                (
                    equity(
                        "holdem",
                        &["AhKh", &hand.to_string()],
                        &format!("{}{turn}", &board[..6]),
                        0,
                    ),
                    *weight,
                )
            })
            .collect();
        let weight: f64 = points.iter().map(|point| point.1).sum();
        by_range.push((
            points.iter().map(|point| point.0 * point.1).sum::<f64>() / weight,
            weight,
        ));
        by_hand.extend(points);
    }
    for (versus, points) in [("hand", by_hand), ("range", by_range)] {
        let graph = ask(
            json!({"command": "graph", "ranges": ["QQ,JTs:0.5", "AhKh"], "board": &board[..6], "versus": versus, "player": 2}),
        );
        let reaching = |least: f64| {
            points
                .iter()
                .filter(|point| point.0 >= least - 1e-9)
                .map(|point| point.1)
                .sum::<f64>()
        };
        (0..=100).for_each(|percent| {
            assert_near(
                number(&graph["at_least"][percent]),
                reaching(percent as f64 / 100.0) / reaching(0.0),
                1e-9,
            )
        });
    }
}

#[test]
fn a_graphs_mean_is_the_equity() {
    for ((game, ranges, board), versus) in SPOTS[..3]
        .iter()
        .flat_map(|&spot| [(spot, "hand"), (spot, "range")])
    {
        let graph = ask(
            json!({"command": "graph", "game": game, "ranges": ranges, "board": board, "versus": versus, "trials": 8000, "seed": 1}),
        );
        assert_near(
            number(&graph["mean"]),
            equity(game, &ranges, board, 0),
            3.0 * number(&graph["share_error"]),
        );
    }
}

#[test]
fn a_stud_street_knows_only_the_cards_dealt_by_then() {
    let report = ask(
        json!({"command": "unroll", "game": "razz", "ranges": ["As2s3hKdKc4d9s", "7d6c4h2d2hQs5c"], "seed": 1}),
    );
    let streets = items(&report["streets"]);
    assert_eq!(
        (streets.len(), &streets[2]["street"], &streets[2]["trials"]),
        (5, &json!("fifth"), &json!(861 * 780))
    );
    assert_near(number(&streets[0]["players"][0]["equity"]), 0.5527, 0.003);
    assert_eq!(
        streets[4]["players"][1]["low_hand"]["name"],
        "7-6-5-4-2 low"
    );
}

#[test]
fn pot_odds_give_the_break_even_point_and_the_value_of_calling() {
    let report =
        ask(json!({"command": "simulate", "ranges": ["AsAh", "JdTc"], "pot": 150, "call": 50}));
    assert_eq!(report["pot_odds"]["break_even"], 0.25);
    assert_near(
        number(&report["players"][1]["call_value"]),
        0.179_627_858_137 * 200.0 - 50.0,
        1e-8,
    );
}

#[test]
fn what_does_not_apply_says_why() {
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
            json!({"command": "graph", "ranges": ["AA", "KK"], "game": "stud"}),
            "stud has none",
        ),
        (
            json!({"command": "rank", "ranges": ["AA"], "game": "omaha6"}),
            "no hand ordering",
        ),
        (
            json!({"command": "simulate", "ranges": ["HaveSet", "KK"], "board": "board$A"}),
            "needs a known board",
        ),
        (
            json!({"command": "simulate", "ranges": ["A", "A", "A", "KK", "A", "A"], "game": "omaha"}),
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
        let message = attempt(request).unwrap_err().to_string();
        assert!(message.contains(wanted), "{message}");
    }
}

#[test]
fn a_report_reads_back_from_its_json() {
    for command in [
        "simulate",
        "unroll",
        "count",
        "graph",
        "rank",
        "hands",
        "next",
        "breakdown",
    ] {
        let written =
            ask(json!({"command": command, "ranges": ["AA", "KK:0.5"], "board": "2c7d9h"}));
        let read: flopwise::Report = serde_json::from_value(written.clone()).unwrap();
        assert_eq!(serde_json::to_value(read).unwrap(), written);
    }
}

#[test]
fn two_random_draws_in_a_rule_file_multiply() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(
        &file,
        "WHEN Random < 30 Call FORCE\nWHEN Random < 50 Raise FORCE",
    )
    .unwrap();
    let report = ask(json!({"command": "rules", "file": file.path(), "hand": "AsAh"}));
    for (action, share) in items(&report["actions"])
        .iter()
        .zip([0.3, 0.7 * 0.5, 0.7 * 0.5])
    {
        assert_near(number(&action["share"]), share, 0.011);
    }
    assert!(report["notices"][0].as_str().unwrap().contains("200 runs"));
}
