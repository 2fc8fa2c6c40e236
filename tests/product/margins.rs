//! With no method given no figure is noise, and a margin means what it says.

use serde_json::{Value, json};

use crate::library::{Spot, ask, items, number, numbers};

const Z95: f64 = 1.96;
const SEEDS: u64 = 200;

const TURN: Spot = Spot {
    game: "holdem",
    ranges: &["TT+,AQs+,87s", "77+,ATs+,KQ"],
    board: "Ks9s7d",
};

fn with(mut request: Value, key: &str, value: impl Into<Value>) -> Value {
    request[key] = value.into();
    request
}

/// The share of the weight that is in rows with a wider margin, which is in points.
fn weight_beyond(rows: &Value, points: f64) -> f64 {
    let is_wide = |row: &&Value| Z95 * number(&row["std_error"]) > points / 100.0;
    items(rows)
        .iter()
        .filter(is_wide)
        .map(|row| number(&row["weight"]))
        .sum()
}

#[test]
fn the_default_holds_the_headline_and_the_rows() {
    let spot = Spot {
        game: "omaha",
        ranges: &["AAKQ,JT98$ds", "*", "*"],
        board: "Js9s4d",
    };
    let report = ask(with(spot.request("hands"), "seed", 1));
    assert_eq!(report["method"], "monte_carlo");
    for std_error in numbers(&report["players"], "std_error") {
        assert!(Z95 * std_error <= 0.000_501, "{std_error}");
    }
    assert!(weight_beyond(&report["hands"], 1.001) <= 0.05);
}

#[test]
fn a_precision_holds_for_the_rows() {
    let spot = Spot {
        game: "holdem",
        ranges: &["30%", "30%", "30%"],
        board: "Js9s4d",
    };
    let report = ask(with(
        with(spot.request("hands"), "seed", 1),
        "precision",
        2.0,
    ));
    assert!(weight_beyond(&report["hands"], 2.001) <= 0.05);
}

/// Each row's name, with the first player's equity and its standard error.
type Rows = Vec<(String, f64, f64)>;

/// The share of all the rows of all the seeds whose interval holds the counted figure.
fn coverage_of_rows(command: &str, rows_of: fn(&Value) -> Rows) -> f64 {
    let truths = rows_of(&ask(with(TURN.request(command), "exact", true)));
    let (mut covered, mut rows) = (0, 0);
    for seed in 0..SEEDS {
        let sampled = ask(with(
            with(TURN.request(command), "precision", 5.0),
            "seed",
            seed,
        ));
        assert_eq!(sampled["method"], "monte_carlo");
        for (name, equity, std_error) in rows_of(&sampled) {
            let truth = truths.iter().find(|truth| truth.0 == name).unwrap().1;
            covered += u32::from((equity - truth).abs() <= Z95 * std_error);
            rows += 1;
        }
    }
    f64::from(covered) / f64::from(rows)
}

#[test]
fn the_intervals_of_rows_cover_the_truth() {
    fn rows(list: &Value, name: &str, equity: &str, std_error: &str) -> Rows {
        let row = |row: &Value| {
            Some((
                row[name].to_string(),
                row.pointer(equity)?.as_f64()?,
                row.pointer(std_error)?.as_f64()?,
            ))
        };
        items(list).iter().filter_map(row).collect()
    }
    let coverages = [
        coverage_of_rows("hands", |report| {
            rows(&report["hands"], "hand", "/equity", "/std_error")
        }),
        coverage_of_rows("next", |report| {
            rows(&report["cards"], "card", "/equities/0", "/std_errors/0")
        }),
        coverage_of_rows("breakdown", |report| {
            rows(
                &report["players"][0]["classes"],
                "name",
                "/equity",
                "/std_error",
            )
        }),
    ];
    // Margins allow for outcomes that were not seen, which makes those of rare rows a little wide.
    assert!(
        coverages
            .iter()
            .all(|coverage| (0.93..0.99).contains(coverage)),
        "{coverages:?}"
    );
}

#[test]
fn the_interval_of_a_query_includes_its_inner_equity() {
    // Every trial asks for the same equity, so all the error is that of the inner sample.
    let query = "select avg(HvREquity(a, flop)) from game='omaha', a='AsAhKsKh', b='*', c='*', board='Js9s4d'";
    let spot = Spot {
        game: "omaha",
        ranges: &["AsAhKsKh", "*", "*"],
        board: "Js9s4d",
    };
    let outer = ask(with(
        with(spot.request("simulate"), "precision", 0.05),
        "seed",
        1,
    ));
    let truth = number(&outer["players"][0]["equity"]);

    let covers = |&seed: &u64| {
        let report =
            ask(json!({"command": "query", "query": query, "precision": 1.0, "seed": seed}));
        assert!(report["queries"][0]["equity_error"].is_number());
        let result = &report["queries"][0]["results"][0];
        (number(&result["value"]) - truth).abs() <= Z95 * number(&result["std_error"])
    };
    // That is 190, less three standard deviations.
    let covered = (0..SEEDS).filter(covers).count();
    assert!((181..200).contains(&covered), "{covered}");
}
