//! Asking the library, with requests and reports as JSON.

use flopwise::{Calculator, CardSet, Error, Game, Request};
use serde_json::{Value, json};

/// The commands that take ranges and a board.
pub const SPOT_COMMANDS: [&str; 8] = [
    "simulate",
    "unroll",
    "count",
    "graph",
    "rank",
    "hands",
    "next",
    "breakdown",
];

/// How far two exact figures may differ when their sums were taken in different orders.
pub const ROUNDING: f64 = 1e-9;

/// The report for a request, or why there is none.
pub fn attempt(request: Value) -> Result<Value, Error> {
    let request: Request = serde_json::from_value(request).unwrap();
    let report = Calculator::new().run(&request)?;
    Ok(serde_json::to_value(report).unwrap())
}

/// The report for a request that is valid.
#[track_caller]
pub fn ask(request: Value) -> Value {
    attempt(request).unwrap()
}

/// The message for a request that is not valid.
#[track_caller]
pub fn refusal(request: Value) -> String {
    attempt(request).unwrap_err().to_string()
}

/// Each hand of a hold'em range, with its weight.
pub fn holdem_hands(range: &str) -> Vec<(CardSet, f64)> {
    let mut hands = Vec::new();
    let range = Calculator::new().range(range, Game::Holdem).unwrap();
    range.for_each(|cards, weight| hands.push((cards.iter().copied().collect(), weight)));
    hands
}

#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub game: &'a str,
    pub ranges: &'a [&'a str],
    pub board: &'a str,
}

pub const HOLDEM_FLOP: Spot = Spot {
    game: "holdem",
    ranges: &["TT+:0.5,AQs+,87s", "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+"],
    board: "Ks9s7d",
};

pub const HOLDEM_PREFLOP: Spot = Spot {
    game: "holdem",
    ranges: &["AKs,QQ", "JJ+,AhQh"],
    board: "",
};

pub const OMAHA8_FLOP: Spot = Spot {
    game: "omaha8",
    ranges: &["A23K$ds", "QQJT$ds"],
    board: "4s5sTd",
};

pub const STUD8: Spot = Spot {
    game: "stud8",
    ranges: &["A2*|3c4d9hKs", "KhKd7c7d2h6s"],
    board: "",
};

impl Spot<'_> {
    /// A request about this spot, to which a test can add options.
    pub fn request(self, command: &str) -> Value {
        json!({"command": command, "game": self.game, "ranges": self.ranges, "board": self.board})
    }

    /// Each player's equity, from an exact `simulate`.
    #[track_caller]
    pub fn equities(self) -> Vec<f64> {
        let mut request = self.request("simulate");
        request["exact"] = json!(true);
        numbers(&ask(request)["players"], "equity")
    }
}

#[track_caller]
pub fn number(value: &Value) -> f64 {
    let Some(number) = value.as_f64() else {
        panic!("{value} is not a number");
    };
    number
}

#[track_caller]
pub fn string(value: &Value) -> &str {
    let Some(string) = value.as_str() else {
        panic!("{value} is not a string");
    };
    string
}

#[track_caller]
pub fn items(value: &Value) -> &[Value] {
    let Some(items) = value.as_array() else {
        panic!("{value} is not a list");
    };
    items
}

/// One field of each row in a list.
pub fn numbers(rows: &Value, field: &str) -> Vec<f64> {
    items(rows).iter().map(|row| number(&row[field])).collect()
}

/// The mean of the rows' values, weighted by the field `weight`, which must add up to 1.
#[track_caller]
pub fn weighted_mean(rows: &[Value], weight: &str, value: impl Fn(&Value) -> &Value) -> f64 {
    let mut all_weight = 0.0;
    let mut mean = 0.0;
    for row in rows {
        let weight = number(&row[weight]);
        all_weight += weight;
        // A row that is in no deal has no value.
        if weight > 0.0 {
            mean += weight * number(value(row));
        }
    }
    assert_near(all_weight, 1.0, ROUNDING);
    mean
}

#[track_caller]
pub fn assert_near(got: f64, wanted: f64, within: f64) {
    assert!(
        (got - wanted).abs() <= within,
        "{got} is not within {within} of {wanted}"
    );
}

#[track_caller]
pub fn assert_contains(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no `{wanted}` in\n{text}");
}
