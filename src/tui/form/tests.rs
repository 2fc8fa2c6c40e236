//! The form's stored keys and choices, and its way to a request and back.

use serde_json::json;

use super::entry::Entry;
use super::method::Sampling;
use super::texts::Form;
use crate::config::Settings;
use crate::error::Field;
use crate::request::{Command, Request};

fn request(value: serde_json::Value) -> Request {
    serde_json::from_value(value).unwrap()
}

#[test]
fn the_example_is_stored_under_the_keys_of_version_1() {
    let stored = serde_json::to_value(Form::example(&Settings::default())).unwrap();
    let expected = json!({
        "ranges": ["99+,AJs+,AQo+", "25%", "random"],
        "fields": {
            "game": "holdem",
            "method": "auto",
            "review.paths": "example:hands",
            "rollout.board": "Ah 7s 7d Tc 3h",
            "rollout.deals": "20,100,200",
            "rollout.hands": "500",
            "rollout.hole": "As Kd 2c",
            "rollout.players": "5",
            "rules.file": "example:six-max",
            "rules.hand": "AJs",
        },
    });
    assert_eq!(stored, expected);
}

#[test]
fn each_list_of_choices_starts_with_its_default() {
    let expected = [
        (Entry::Street, "flop,turn,river"),
        (Entry::Syntax, "auto,ppt"),
        (Entry::Table, "10,6"),
        (Entry::Versus, "hand,range"),
        (Entry::Model, "both,random,best"),
        (Entry::RulesStreet, "by board,preflop,flop,turn,river"),
    ];
    for (entry, choices) in expected {
        assert_eq!(entry.choices().unwrap().join(","), choices);
    }
}

#[test]
fn a_request_from_the_command_line_comes_back_out_of_the_form() {
    let settings = Settings::default();
    let given = request(json!({
        "command": "simulate",
        "ranges": ["AA", "KK"],
        "game": "omaha",
        "board": "2c3d4h",
        "street": "turn",
        "trials": 5000,
        "seed": 3,
        "pot": 150,
        "call": 50, "player": 2,
    }));
    let mut form = Form::example(&settings);
    form.fill_from(&given, &settings);

    let made = form.equity_request(Command::Simulate, Sampling::one_run(&settings));
    assert_eq!(made, Ok(given));
}

#[test]
fn a_bad_number_names_its_option_and_marks_its_text() {
    let settings = Settings::default();
    let form = Form::example(&settings).with(Entry::Pot, "lots");
    let error = form.spot_request(Command::Simulate).unwrap_err();
    assert_eq!(error.field(), Some(&Field::Option("pot")));
    assert_eq!(error.span(), Some(0..4));
}

#[test]
fn a_saved_spot_leaves_the_other_tabs_alone() {
    let example = Form::example(&Settings::default());
    let saved = example.with(Entry::Board, "Ks9s7d").spot_only();
    assert_eq!(saved.text(Entry::File), "");

    let mut form = example.with(Entry::Dead, "2c").with(Entry::RulesDead, "3c");
    form.take_spot(saved);
    assert_eq!(form.text(Entry::Board), "Ks9s7d");
    assert_eq!(form.text(Entry::Dead), "");
    assert_eq!(form.text(Entry::RulesDead), "3c");
}
