//! Known answers, from a brute-force program that agrees with poker-eval, and from OMPEval.

use serde_json::Value;

use crate::{flopwise, items, text};

/// Whether `got` holds all that `wanted` does. A sampled figure may be off by five standard errors.
fn holds(wanted: &Value, got: &Value, within: f64) -> bool {
    match (wanted, got) {
        (Value::Object(fields), _) => {
            let within = within.max(5.0 * got["std_error"].as_f64().unwrap_or(0.0).min(0.001));
            fields
                .iter()
                .all(|(name, wanted)| holds(wanted, &got[name], within))
        }
        (Value::Array(wanted), Value::Array(got)) => {
            wanted.len() == got.len()
                && wanted
                    .iter()
                    .zip(got)
                    .all(|(wanted, got)| holds(wanted, got, within))
        }
        _ => wanted
            .as_f64()
            .zip(got.as_f64())
            .map_or(wanted == got, |(wanted, got)| {
                (wanted - got).abs() <= within
            }),
    }
}

#[test]
fn every_reference_case_holds() {
    let home = tempfile::tempdir().unwrap();
    for line in include_str!("../data/reference.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let arguments = items(&case["args"])
            .iter()
            .map(|argument| argument.as_str().unwrap());
        let output = flopwise(home.path())
            .args(arguments)
            .args(["--format", "json"])
            .output()
            .unwrap();
        assert_eq!(
            output.status.code().map(i64::from),
            case["exit"].as_i64().or(Some(0)),
            "{line}\n{}",
            text(&output.stderr)
        );
        match &case["expect"] {
            Value::Null => assert!(text(&output.stderr).starts_with("error: "), "{line}"),
            wanted => {
                let got = serde_json::from_slice(&output.stdout).unwrap();
                assert!(
                    holds(wanted, &got, case["within"].as_f64().unwrap_or(1e-9)),
                    "{line}\n{got}"
                );
            }
        }
    }
}
