//! Expressions and rule files, through the `rules` analysis.

mod cards;
mod checking;
mod language;
mod openholdem;
mod table;

use crate::findings::{Action, Rules};
use crate::{Calculator, Command, Error, Findings, Request};

/// What the hands of one row of the report do, and how many they are.
#[derive(Debug, PartialEq)]
pub struct RowActions {
    action: Action,
    amount: f64,
    combos: f64,
}

pub fn played(action: Action, amount: f64, combos: f64) -> RowActions {
    RowActions {
        action,
        amount,
        combos,
    }
}

pub fn analyse_with(file: &[u8], change: impl FnOnce(&mut Request)) -> Result<Rules, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bot.oppl");
    std::fs::write(&path, file).unwrap();

    let mut request = Request {
        command: Command::Rules,
        file: Some(path),
        ..Request::default()
    };
    change(&mut request);

    let Findings::Rules(rules) = Calculator::new().run(&request)?.findings else {
        panic!("the findings of another command");
    };
    Ok(rules)
}

pub fn analyse(file: &[u8]) -> Result<Rules, Error> {
    analyse_with(file, |_| {})
}

pub fn analyse_in(source: &str, settings: &[&str]) -> Result<Rules, Error> {
    analyse_with(source.as_bytes(), |request| {
        request.set = settings.iter().map(|&setting| setting.to_owned()).collect();
    })
}

pub fn actions(source: &str, settings: &[&str]) -> Vec<RowActions> {
    let rows = analyse_in(source, settings).unwrap().actions;
    rows.iter()
        .map(|row| played(row.action, row.amount, row.combos))
        .collect()
}

#[track_caller]
pub fn assert_fails(source: &str, parts_of_message: &[&str]) {
    let message = analyse(source.as_bytes()).unwrap_err().explain();
    for part in parts_of_message {
        assert!(message.contains(part), "{message}");
    }
}

/// Checks claims such as `Raises = 1; PotSize = 12`, each through a file of one rule.
#[track_caller]
pub fn assert_all_hold(claims: &str, change: impl Fn(&mut Request)) {
    for claim in claims.split(';') {
        let rules = analyse_with(format!("WHEN {claim} Call FORCE").as_bytes(), &change).unwrap();
        let is_true = rules.actions.iter().all(|row| row.line.is_some());
        assert!(
            is_true,
            "{claim} on {} after {}: {:?}",
            rules.board,
            rules.line,
            rules.trace.map(|trace| trace.steps)
        );
    }
}
