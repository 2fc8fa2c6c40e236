//! PQL from the outside: the language, the choice of method, and what is refused.
//!
//! Each function has its twin in `src/pql/tests`.

use flopwise::Game;
use serde_json::{Value, json};

use crate::library::{
    ROUNDING, ask, assert_contains, assert_near, attempt, items, number, numbers, refusal,
};
use crate::program::{TestHome, as_on_windows, utf16_le};

fn request(query: &str) -> Value {
    json!({"command": "query", "query": query, "seed": 1})
}

fn answer(query: &str) -> Value {
    ask(request(query))["queries"][0].clone()
}

fn sample(query: &str, trials: u64, threads: usize) -> Value {
    let mut request = request(query);
    request["trials"] = json!(trials);
    request["threads"] = json!(threads);
    ask(request)["queries"][0].clone()
}

#[test]
fn the_mean_share_of_the_pot_is_what_simulate_gives_in_every_game() {
    const TRIALS: u64 = 200_000;

    for game in Game::all() {
        let ranges = ["AsKs", "QQ,JT@50", "random"];
        let simulated = ask(
            json!({"command": "simulate", "game": game, "ranges": ranges, "trials": TRIALS, "seed": 2}),
        );
        let [a, b, c] = ranges;
        let query = format!(
            "select avg(riverEquity(a)), avg(riverEquity(b)), avg(riverEquity(c)) from game='{}', a='{a}', b='{b}', c='{c}'",
            game.name()
        );
        let queried = sample(&query, TRIALS, 2);
        for (player, result) in items(&simulated["players"])
            .iter()
            .zip(items(&queried["results"]))
        {
            let error = number(&player["std_error"]).hypot(number(&result["std_error"]));
            assert!(error < 0.003, "{game:?}");
            assert_near(
                number(&result["value"]),
                number(&player["equity"]),
                5.0 * error,
            );
        }
    }
}

#[test]
fn a_query_about_the_pot_alone_is_exact_wherever_simulate_is() {
    let cases = [
        ("holdem", "15%", "40%", ""),
        ("omaha8", "A2", "30%", "Ks4s7d8h"),
        ("razz", "As2s3h", "7d6c4h", ""),
    ];
    for (game, a, b, board) in cases {
        let simulated =
            ask(json!({"command": "simulate", "game": game, "ranges": [a, b], "board": board}));
        let found = answer(&format!(
            "select avg(riverEquity(b)) from game='{game}', a='{a}', b='{b}', board='{board}'"
        ));
        assert_eq!(found["method"], "exhaustive");
        assert_near(
            number(&found["results"][0]["value"]),
            number(&simulated["players"][1]["equity"]),
            ROUNDING,
        );
    }
}

#[test]
fn the_engines_sums_agree_with_a_walk_of_the_deals() {
    let queries = [
        "select count(scoops(a)), count(winsLo(a)), count(tiesLo(a)), count(tiesHi(b)) from game='omaha8', a='A23K$ds', b='A2JJ', board='4s5sTd'",
        "select count(scoops(a)), count(winsLo(a)), count(tiesLo(a)) from game='razz', a='As2s3h9d8c', b='7d6c4hAd2c'",
        "select count(scoops(a)), count(tiesHi(a)) from a='AK,QQ@30', b='AQ+', board='Ks9s7d'",
    ];
    for query in queries {
        // Any `where` makes a query look at each deal.
        let [summed, walked] = ["", " where true"]
            .map(|filter| numbers(&answer(&format!("{query}{filter}"))["results"], "value"));
        for (summed, walked) in summed.into_iter().zip(walked) {
            assert_near(summed, walked, ROUNDING);
        }
    }
}

#[test]
fn a_where_takes_deals_out_of_the_denominator() {
    // Of the 19,600 flops, 2,304 have a seven, and 48 of those have both.
    let found = answer(
        "select count(exactHandType(a, flop, quads)) from a='7s7h' where handBoardIntersections(a, flop) = 2",
    );
    assert_eq!(found["trials"], 2304);
    assert_eq!(found["results"][0]["count"], 48);
    assert_near(number(&found["kept"]), 2304.0 / 19_600.0, ROUNDING);
}

#[test]
fn a_seed_gives_one_answer_on_any_number_of_threads() {
    let query = "select avg(equity(a, turn)), histogram(toString(handType(a, river)) || 'x') from a='20%', b='*' where pocketPair(a)";
    let alone = sample(query, 50_001, 1);
    assert_eq!(alone["trials"], 50_001);
    assert_eq!(alone, sample(query, 50_001, 3));
}

#[test]
fn the_intervals_of_samples_hold_the_truth_as_often_as_they_say() {
    // A flop is unpaired with the chance 48/51 * 44/50.
    let truth = 1.0 - 48.0 / 51.0 * 44.0 / 50.0;
    let holds_truth = |&seed: &u64| {
        let report = ask(
            json!({"command": "query", "query": "select count(pairedBoard(flop)) from a='*'", "trials": 2000, "seed": seed}),
        );
        let result = &report["queries"][0]["results"][0];
        (number(&result["value"]) - truth).abs() < 1.96 * number(&result["std_error"])
    };
    let held = (0..400).filter(holds_truth).count();
    assert!((365..=395).contains(&held), "{held} of 400");
}

#[test]
fn the_operators_follow_their_order_and_none_is_skipped() {
    for (selector, wanted) in [
        ("avg(1 + 2 * 3 - -1)", json!(8.0)),
        ("avg(7 / 2 / 2)", json!(1.75)),
        ("avg(1 / 0)", Value::Null),
        ("count(true or false and false)", json!(1.0)),
        ("count(not 1 = 2)", json!(1.0)),
        ("count(0.1 + 0.2 = 0.3)", json!(1.0)),
        ("count(flush in (pair, FLUSH))", json!(1.0)),
        ("count(1 / 0 <> 1)", json!(0.0)),
        (
            "max(case 2 when 1 then pair when 2 then trips else quads end)",
            json!("trips"),
        ),
        (
            "histogram(case when false then 1 end)",
            json!({"none": 1.0}),
        ),
        ("histogram('a' || \"b\")", json!({"ab": 1.0})),
    ] {
        assert_eq!(
            answer(&format!("select {selector}"))["results"][0]["value"],
            wanted,
            "{selector}"
        );
    }
}

#[test]
fn an_equity_of_one_half_is_in_the_row_below_it() {
    let found = answer("select histogram(equity(a, flop)) from a='AsKh', b='AhKs', board='2c7d9c'");
    assert_eq!(found["results"][0]["value"], json!({"49": 1.0}));
}

#[test]
fn a_where_that_never_holds_gives_up_and_says_so() {
    let mut request = request(
        "select avg(riverEquity(a)) from game='omaha', a='*', b='*' where nutHiOuts(a, flop) > 50",
    );
    request["threads"] = json!(2);
    let report = ask(request);
    assert_eq!(report["queries"][0]["results"][0]["value"], Value::Null);
    assert_contains(&report["notices"].to_string(), "sampling gave up");
}

#[test]
fn a_fault_is_marked_at_its_place() {
    for (query, marked, message) in [
        (
            "select avg(riverEqity(a)) from a='AA'",
            "riverEqity",
            "riverEquity",
        ),
        (
            "select avg(riverEquity(vilain)) from villain='AA'",
            "vilain",
            "villain",
        ),
        (
            "select count(riverEquity(a)) from a='AA'",
            "riverEquity(a)",
            "a condition",
        ),
        ("select count(madeLo(a, flop)) from a='AA'", "madeLo", "low"),
        (
            "select count(pairedBoard(third)) from game='stud', a='AA'",
            "pairedBoard",
            "board",
        ),
        ("select avg(equity(a, trun)) from a='AA'", "trun", "`turn`"),
        ("select avg(1) from a='AA', A='KK'", "A", "twice"),
        (
            "select avg(1); select avg(1) from flop='AA'",
            "flop",
            "another name",
        ),
    ] {
        let error = attempt(request(query)).unwrap_err();
        assert_eq!(&query[error.span().unwrap()], marked);
        assert_contains(error.message(), message);
    }
}

#[test]
fn a_query_past_a_limit_is_refused() {
    let nested = format!("select avg({}1{})", "(".repeat(1000), ")".repeat(1000));
    for (query, wanted) in [
        (nested, "64"),
        (format!("select avg(1{})", "+1".repeat(1000)), "200"),
        (format!("select avg(1){}", ", avg(1)".repeat(1000)), "4,000"),
        ("select avg(1);".repeat(101), "100"),
        (format!("select avg(1) {}", " ".repeat(1 << 21)), "limit"),
    ] {
        assert_contains(&refusal(request(&query)), wanted);
    }
}

#[test]
fn a_file_from_windows_gives_the_same_answers() {
    let script = "-- Flops\nselect count(pairedBoard(flop))\nfrom a='AsKs';\nselect avg(1)\n";
    let home = TestHome::new();
    let answers = |contents: &[u8]| {
        home.write("mine.pql", contents);
        home.report("query @mine.pql")["queries"].clone()
    };
    let clean = answers(script.as_bytes());
    assert_eq!(items(&clean).len(), 2);
    assert_eq!(answers(as_on_windows(script).as_bytes()), clean);
    assert_eq!(answers(&utf16_le(&as_on_windows(script))), clean);
}
