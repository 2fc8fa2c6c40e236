//! Known answers, from a brute-force program that agrees with poker-eval, and from OMPEval.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use crate::library::ROUNDING;
use crate::program::{Finished, TestHome};

const CASES: &str = include_str!("../data/reference.jsonl");

/// A sampled figure may be off by this many of its standard errors.
const ALLOWED_ERRORS: f64 = 5.0;

/// A larger standard error earns no more room, so that a report cannot excuse itself.
const LARGEST_STD_ERROR: f64 = 0.001;

/// One line of the file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    args: Vec<String>,
    /// The fields that the report must have. A case without them must end in an error.
    expect: Option<Value>,
    /// How far a number may be off, where that is more than rounding.
    within: Option<f64>,
    #[serde(default)]
    exit: i32,
    /// The text of each file that the arguments name.
    #[serde(default)]
    files: HashMap<String, String>,
}

impl Case {
    /// Every way in which the program's answer is wrong.
    fn faults(&self, home: &TestHome) -> Vec<String> {
        for (name, text) in &self.files {
            home.write(name, text);
        }
        let mut command = home.command("");
        command.args(&self.args).args(["--format", "json"]);
        let run = Finished::from(command.output().unwrap());
        if run.status != Some(self.exit) {
            return vec![format!(
                "exit status {:?}, not {}: {}",
                run.status, self.exit, run.stderr
            )];
        }

        match (&self.expect, serde_json::from_str::<Value>(&run.stdout)) {
            (None, _) if run.stderr.starts_with("error: ") => Vec::new(),
            (None, _) => vec![format!("not an error message: {}", run.stderr)],
            (Some(_), Err(error)) => vec![format!("the output is not JSON: {error}")],
            (Some(wanted), Ok(report)) => {
                differences("report", wanted, &report, self.within.unwrap_or(ROUNDING))
            }
        }
    }
}

/// Each place at or below `path` where `got` lacks what `wanted` has. It may have further fields.
fn differences(path: &str, wanted: &Value, got: &Value, within: f64) -> Vec<String> {
    let mut found = Vec::new();
    match (wanted, got) {
        (Value::Object(fields), _) => {
            let std_error = got["std_error"].as_f64().unwrap_or(0.0);
            let within = within.max(ALLOWED_ERRORS * std_error.min(LARGEST_STD_ERROR));
            for (name, wanted) in fields {
                found.extend(differences(
                    &format!("{path}.{name}"),
                    wanted,
                    &got[name],
                    within,
                ));
            }
        }
        (Value::Array(wanted), Value::Array(got)) if wanted.len() == got.len() => {
            for (index, (wanted, got)) in wanted.iter().zip(got).enumerate() {
                found.extend(differences(
                    &format!("{path}[{index}]"),
                    wanted,
                    got,
                    within,
                ));
            }
        }
        _ if is_close(wanted, got, within) => {}
        _ => found.push(format!("{path} is {got}, not {wanted}")),
    }
    found
}

fn is_close(wanted: &Value, got: &Value, within: f64) -> bool {
    match (wanted.as_f64(), got.as_f64()) {
        (Some(wanted), Some(got)) => (wanted - got).abs() <= within,
        _ => wanted == got,
    }
}

#[test]
fn every_reference_case_holds() {
    let home = TestHome::new();
    let mut failures = Vec::new();
    for (line, number) in CASES.lines().zip(1..) {
        let case: Case = serde_json::from_str(line).unwrap();
        let faults = case.faults(&home);
        if !faults.is_empty() {
            let arguments = case.args.join(" ");
            let faults = faults.join("\n    ");
            failures.push(format!("line {number}: flopwise {arguments}\n    {faults}"));
        }
    }
    assert!(
        failures.is_empty(),
        "{} of {} reference cases fail:\n{}",
        failures.len(),
        CASES.lines().count(),
        failures.join("\n")
    );
}

#[test]
fn the_comparison_names_every_wrong_field() {
    use serde_json::json;

    let wanted = json!({"trials": 9, "players": [{"equity": 0.25}, {"equity": 0.75}], "outs": [1]});
    let got = json!({
        "trials": 8,
        "players": [{"equity": 0.254, "std_error": 0.5}, {"equity": 0.744, "std_error": 0.5}],
        "outs": [],
        "seconds": 1,
    });
    assert_eq!(
        differences("report", &wanted, &got, ROUNDING),
        [
            "report.trials is 8, not 9",
            "report.players[1].equity is 0.744, not 0.75",
            "report.outs is [], not [1]",
        ]
    );
}
