//! The rollout study and its one-hand estimate.

use std::collections::BTreeSet;

use flopwise::CardSet;
use serde_json::{Value, json};

use crate::library::{ask, assert_contains, assert_near, items, number, refusal, string};
use crate::program::TestHome;

/// At the default table of five, a hand stays in when its estimate is above a fifth.
const FOLDS_UP_TO_PERCENT: u64 = 20;

fn study(deals: &[u32], opponents: &str, threads: usize) -> Value {
    ask(json!({
        "command": "rollout",
        "hands": 333,
        "deals": deals,
        "opponents": opponents,
        "rows": true,
        "seed": 3,
        "threads": threads,
    }))
}

/// One row of a study, as one condition saw it.
struct PlayedHand {
    percent: u64,
    won: bool,
    tied: bool,
}

impl PlayedHand {
    fn all(study: &Value, condition: usize) -> Vec<Self> {
        let played = |row: &Value| Self {
            percent: row["estimates"][condition].as_u64().unwrap(),
            won: row["result"] == "won",
            tied: row["result"] == "tied",
        };
        items(&study["rows"]).iter().map(played).collect()
    }

    fn estimate(&self) -> f64 {
        self.percent as f64 / 100.0
    }

    /// The estimate less the outcome, where a win is 1 and anything else 0.
    fn miss(&self) -> f64 {
        self.estimate() - f64::from(self.won)
    }
}

fn mean(hands: &[PlayedHand], value: impl Fn(&PlayedHand) -> f64) -> f64 {
    hands.iter().map(value).sum::<f64>() / hands.len() as f64
}

/// The share that won, of the hands whose estimate in percent passes the test.
fn win_rate(hands: &[PlayedHand], is_counted: impl Fn(u64) -> bool) -> f64 {
    let counted = hands.iter().filter(|hand| is_counted(hand.percent));
    let won = counted.clone().filter(|hand| hand.won);
    won.count() as f64 / counted.count() as f64
}

/// Each figure of a condition, from its definition in the manual.
fn figures(hands: &[PlayedHand]) -> [(&'static str, f64); 8] {
    let gap = mean(hands, PlayedHand::miss);
    let gap_variance = mean(hands, |hand| (hand.miss() - gap).powi(2));
    [
        ("expected", mean(hands, PlayedHand::estimate)),
        ("actual", mean(hands, |hand| hand.won.into())),
        ("tied", mean(hands, |hand| hand.tied.into())),
        ("squared_error", gap * gap),
        (
            "gap_error",
            (gap_variance / (hands.len() - 1) as f64).sqrt(),
        ),
        ("brier", mean(hands, |hand| hand.miss().powi(2))),
        (
            "stayed_won",
            win_rate(hands, |percent| percent > FOLDS_UP_TO_PERCENT),
        ),
        (
            "folded_won",
            win_rate(hands, |percent| percent <= FOLDS_UP_TO_PERCENT),
        ),
    ]
}

/// For each estimate that occurred, lowest first, how many hands had it and how many of them won.
fn buckets(hands: &[PlayedHand]) -> Value {
    let estimates: BTreeSet<u64> = hands.iter().map(|hand| hand.percent).collect();
    let bucket = |estimate: u64| {
        let alike = hands.iter().filter(|hand| hand.percent == estimate);
        let won = alike.clone().filter(|hand| hand.won);
        json!({"estimate": estimate, "hands": alike.count(), "won": won.count()})
    };
    estimates.into_iter().map(bucket).collect()
}

#[test]
fn every_summary_figure_follows_from_the_rows() {
    let report = study(&[20, 200], "both", 2);
    for (index, condition) in items(&report["conditions"]).iter().enumerate() {
        let hands = PlayedHand::all(&report, index);
        assert_eq!(hands.len(), 333);
        for (name, wanted) in figures(&hands) {
            assert_near(number(&condition[name]), wanted, 1e-12);
        }
        assert_eq!(condition["buckets"], buckets(&hands));
    }
}

/// What was really dealt in each row, and who won.
fn real_deals(study: &Value) -> Vec<[&Value; 4]> {
    let rows = items(&study["rows"]).iter();
    rows.map(|row| {
        [
            &row["hole"],
            &row["board"],
            &row["opponents"],
            &row["result"],
        ]
    })
    .collect()
}

#[test]
fn a_seed_repeats_and_all_conditions_share_their_real_deals() {
    let four_conditions = study(&[20, 200], "both", 2);
    let the_last_alone = study(&[200], "best", 1);
    assert_eq!(
        four_conditions["conditions"][3],
        the_last_alone["conditions"][0]
    );
    assert_eq!(real_deals(&four_conditions), real_deals(&the_last_alone));
}

/// What `simulate` says of a row's hands on its board.
fn simulated_result(row: &Value) -> &'static str {
    let mut hands = vec![&row["hole"]];
    hands.extend(items(&row["opponents"]));
    let report = ask(
        json!({"command": "simulate", "game": "holdem3", "ranges": hands, "board": row["board"]}),
    );

    let ours = &report["players"][0];
    if ours["wins"] == 1 {
        "won"
    } else if ours["ties"] == 1 {
        "tied"
    } else {
        "lost"
    }
}

#[test]
fn the_real_result_is_the_showdown_of_the_cards_in_the_row() {
    let report = study(&[1], "random", 1);
    for row in items(&report["rows"]).iter().take(60) {
        let chosen: CardSet = string(&row["chosen"]).parse().unwrap();
        let board: CardSet = string(&row["board"]).parse().unwrap();
        assert_eq!(chosen.len(), 2);
        assert_eq!(chosen - board, CardSet::EMPTY);
        assert_eq!(row["result"], simulated_result(row));
    }
}

#[test]
fn a_hand_plays_all_three_hole_cards_and_two_from_the_board() {
    // The board's straight flush is out of reach.
    let report =
        ask(json!({"command": "rollout", "hole": "Ah2c7d", "board": "AsKsQsJsTs", "trials": 10}));
    assert_eq!(report["hand"]["chosen"], "AsKs");
    assert_eq!(report["hand"]["best"]["name"], "pair of aces");
}

/// A hand's chance to beat one opponent, from `simulate` counting every opposing hand.
fn heads_up_chance(hole: &str, board: &str) -> f64 {
    const OPPOSING_HANDS: u32 = 44 * 43 * 42 / 6;

    let counted = ask(
        json!({"command": "simulate", "game": "holdem3", "ranges": [hole, "*"], "board": board}),
    );
    assert_eq!(counted["trials"], OPPOSING_HANDS);
    number(&counted["players"][0]["wins"]) / f64::from(OPPOSING_HANDS)
}

#[test]
fn the_squared_miss_agrees_with_counted_chances_and_binomial_variance() {
    const HANDS: f64 = 2000.0;
    /// The most variance that a chance measured by 1,000 deals can have.
    const MEASURING_VARIANCE: f64 = 0.25 / 1000.0;
    /// The most that rounding to a whole percent adds here: that of an even spread over 1%.
    const ROUNDING_VARIANCE: f64 = 0.01 * 0.01 / 12.0;

    let report = ask(json!({
        "command": "rollout",
        "players": 2,
        "hands": HANDS as u64,
        "deals": [20, 100, 1000],
        "rows": true,
        "seed": 5,
    }));
    let chance = |row: &Value| heads_up_chance(string(&row["hole"]), string(&row["board"]));
    let chances: Vec<f64> = items(&report["rows"]).iter().map(chance).collect();
    let variance_of_one_deal = chances.iter().map(|p| p * (1.0 - p)).sum::<f64>() / HANDS;

    for (index, condition) in items(&report["conditions"]).iter().enumerate() {
        let measured = number(&condition["squared_miss"]);
        let mut counted = 0.0;
        for (hand, chance) in PlayedHand::all(&report, index).iter().zip(&chances) {
            counted += (hand.estimate() - chance).powi(2) / HANDS;
        }
        // Noise n in a measured chance changes a miss m squared by 2mn + n².
        let variance = 4.0 * counted * MEASURING_VARIANCE + 2.0 * MEASURING_VARIANCE.powi(2);
        assert_near(measured, counted, 3.0 * (variance / HANDS).sqrt());

        if condition["opponents"] == "best" {
            let binomial = variance_of_one_deal / number(&condition["deals"]);
            let std_error = number(&condition["squared_miss_error"]);
            assert!(std_error < binomial / 10.0, "{std_error} of {binomial}");
            assert_near(measured, binomial, 3.0 * std_error + ROUNDING_VARIANCE);
        }
    }
}

#[test]
fn more_deals_have_the_lower_squared_miss_in_every_seed() {
    for seed in 1..=40 {
        let report = ask(
            json!({"command": "rollout", "deals": [20, 200], "opponents": "best", "seed": seed}),
        );
        let coarse = number(&report["conditions"][0]["squared_miss"]);
        let fine = number(&report["conditions"][1]["squared_miss"]);
        // Ten times the deals leave a tenth of the variance.
        assert!(fine < coarse / 4.0, "seed {seed}: {fine} and {coarse}");
    }
}

#[test]
fn a_large_study_measures_only_its_first_hands() {
    let condition = |hands: u64| {
        let report = ask(json!({"command": "rollout", "hands": hands, "deals": [1], "seed": 1}));
        report["conditions"][0].clone()
    };
    let large = condition(5000);
    assert_eq!(large["miss_hands"], 2048);
    assert_eq!(large["squared_miss"], condition(2048)["squared_miss"]);
}

#[test]
fn a_seed_gives_the_figures_of_the_first_release() {
    let report = ask(json!({"command": "rollout", "seed": 1}));
    let released = [0.4933, 0.49914, 0.50058, 0.2034, 0.19822, 0.20086];
    for (condition, expected) in items(&report["conditions"]).iter().zip(released) {
        assert_near(number(&condition["expected"]), expected, 1e-12);
        assert_near(number(&condition["actual"]), 0.21, 1e-12);
    }
}

#[test]
fn the_page_leads_with_the_summary_and_has_whole_percents_on_request() {
    const BY_TENS: &str = "Won Mean Actual";
    const BY_PERCENT: &str = "Hands Won Actual";

    let page = |flags: &str| {
        let printed = TestHome::new()
            .run(&format!("rollout --hands 40 --seed 1 {flags}"))
            .stdout;
        printed.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let plain = page("");
    assert!(plain.starts_with("40 hands at a table of 5, seed 1 Model Deals Expected Won Miss"));
    assert_eq!(plain.matches(BY_TENS).count(), 6);
    assert_eq!(plain.matches(BY_PERCENT).count(), 0);
    assert_eq!(page("--percents").matches(BY_PERCENT).count(), 6);
}

#[test]
fn a_heads_up_estimate_agrees_with_counting_every_opponent() {
    const HOLE: &str = "Kd9c9h";
    const BOARD: &str = "Ah7s7dTc3h";

    let chance_to_win = heads_up_chance(HOLE, BOARD);
    let sampled = ask(json!({
        "command": "rollout",
        "players": 2,
        "hole": HOLE,
        "board": BOARD,
        "opponents": "best",
        "seed": 1,
    }));
    let estimate = &sampled["hand"]["estimates"][0];
    let within = 4.0 * number(&estimate["std_error"]);
    assert_near(number(&estimate["estimate"]), chance_to_win, within);
}

#[test]
fn the_interval_of_a_nearly_certain_hand_covers_its_chance() {
    const BOARD: &str = "Ah7s7dTc3h";
    const SEEDS: u64 = 200;

    // One nearly always wins and the other nearly always loses.
    for hole in ["AsTsTd", "2c4d8s"] {
        let chance = heads_up_chance(hole, BOARD);
        assert!(chance > 0.0 && chance < 1.0, "{hole}: {chance}");

        // From runs that seldom see the rare outcome to runs that see it a few times.
        for trials in [10, 100, 1000] {
            let mut covered = 0;
            for seed in 0..SEEDS {
                let report = ask(json!({
                    "command": "rollout",
                    "players": 2,
                    "hole": hole,
                    "board": BOARD,
                    "opponents": "best",
                    "trials": trials,
                    "seed": seed,
                }));
                let estimate = &report["hand"]["estimates"][0];
                let margin = 1.96 * number(&estimate["std_error"]);
                covered += u64::from((number(&estimate["estimate"]) - chance).abs() <= margin);
            }
            // True 95% intervals cover fewer than this in about one set of 200 seeds in 1,000.
            assert!(covered >= 180, "{hole}, {trials} trials: {covered}");
        }
    }
}

#[test]
fn impossible_studies_are_refused() {
    for (request, wanted) in [
        (json!({"command": "rollout", "players": 16}), "players"),
        (json!({"command": "rollout", "deals": [20, 0]}), "deals"),
        (
            json!({"command": "rollout", "hole": "AsKd2c", "board": "As7s7dTc3h"}),
            "As is on the board too",
        ),
        (
            json!({"command": "rollout", "hole": "AsKd2c", "board": "Ah7s7dTc3h", "percents": true}),
            "applies to a study",
        ),
    ] {
        assert_contains(&refusal(request), wanted);
    }
}

#[test]
fn csv_by_whole_percent_holds_every_hand_once_in_each_condition() {
    let command = "rollout --hands 50 --deals 20,100 --seed 1 --percents --format csv";
    let printed = TestHome::new().run(command).stdout;
    let mut lines = printed.lines();
    assert_eq!(lines.next(), Some("opponents,deals,estimate,hands,won"));

    let hands_in = |line: &str| line.split(',').nth(3).unwrap().parse::<u64>().unwrap();
    // There are two models of opponents and two numbers of deals.
    assert_eq!(lines.map(hands_in).sum::<u64>(), 4 * 50);
}
