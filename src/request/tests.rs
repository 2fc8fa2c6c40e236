use serde_json::{Value, json};

use super::*;
use crate::error::{Field, Result};
use crate::game::{Game, Street};
use crate::range::TableSize;

fn from_json(object: Value) -> Result<Request> {
    Request::from_json(serde_json::from_value(object).unwrap())
}

#[test]
fn every_option_is_taken_by_some_command() {
    for option in RequestOption::all() {
        assert!(
            Command::all().any(|command| command.accepts(option)),
            "{option:?}"
        );
    }
}

#[test]
fn a_command_has_the_same_name_in_json() {
    for command in Command::all() {
        assert_eq!(json!(command), command.name());
    }
}

#[test]
fn a_choice_has_the_same_words_in_json() {
    let mut compared = 0;
    for option in RequestOption::all() {
        let ValueKind::Choice(words) = option.kind() else {
            continue;
        };
        for word in words {
            let mut typed = Request::default();
            typed.set_text(option, &word.to_uppercase()).unwrap();
            let line = json!({"command": "simulate", option.name(): word});
            assert_eq!(from_json(line), Ok(typed));
            compared += 1;
        }
    }
    assert!(compared >= 10);
}

#[test]
fn typed_text_sets_a_field_and_reads_back() {
    let mut request = Request::default();
    for (option, typed, shown) in [
        (RequestOption::Game, "PLO", "omaha"),
        (RequestOption::Board, "Ks 9s, 7d", "Ks 9s, 7d"),
        (RequestOption::Street, "turn", "turn"),
        (RequestOption::Trials, "2M", "2000000"),
        (RequestOption::Pot, "1,250", "1250"),
        (RequestOption::Deals, "5", "5"),
        (RequestOption::Deals, "20, 100;1k", "20 100 1000"),
        (
            RequestOption::Set,
            "Raises = 1,Seat=Button",
            "Raises=1 Seat=Button",
        ),
    ] {
        request.set_text(option, typed).unwrap();
        assert_eq!(request.text(option).as_deref(), Some(shown));
    }

    assert_eq!(request.game, Some(Game::Omaha));
    assert_eq!(request.street, Some(Street::Turn));
    assert_eq!(request.deals, [20, 100, 1000]);
    assert_eq!(request.text(RequestOption::Table), None);
}

#[test]
fn wrong_text_is_marked_in_its_option() {
    let mut request = Request::default();
    let error = request.set_text(RequestOption::Deals, "20 x").unwrap_err();
    assert_eq!(error.field(), Some(&Field::Option("deals")));
    assert_eq!(error.span(), Some(0..4));
}

#[test]
fn json_may_be_loose() {
    let request = from_json(json!({
        "command": "rules",
        "trials": 1e6,
        "deals": 100.0,
        "table": "6",
        "set": {"Raises": 1, "Seat": "Button"},
        "seed": null,
    }))
    .unwrap();

    assert_eq!(request.trials, Some(1_000_000));
    assert_eq!(request.deals, [100]);
    assert_eq!(request.table, TableSize::SixHanded);
    assert_eq!(request.set, ["Raises=1", "Seat=Button"]);
    assert_eq!(request.seed, None);
}

#[test]
fn an_option_that_the_command_does_not_read_is_refused() {
    let mut request = Request::new(Command::Count, ["AA"]);
    assert_eq!(request.check(), Ok(()));

    request.exact = true;
    let error = request.check().unwrap_err();
    let wanted = "exact: does not apply to count, which takes ranges, game, board";
    assert!(error.to_string().starts_with(wanted), "{error}");
}
