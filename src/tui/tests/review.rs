//! The Review tab, on the example hands.

use super::rig::Rig;
use crate::tui::form::Entry;
use crate::tui::tab::ViewId;
use crate::tui::tabs::review;

fn on_review() -> Rig {
    let mut rig = Rig::new();
    rig.show(ViewId::Played).press("Esc");
    rig
}

#[test]
fn the_hands_are_filtered_and_sorted_without_reading_them_again() {
    let mut rig = on_review();
    rig.shows("row 1 of 12").shows("Ts9s");
    let runs = rig.started.len();
    rig.press("a").shows("row 1 of 6").lacks("Ts9s");
    rig.press("s").press("r").shows("KsKd").shows("AdTd");
    assert_eq!(rig.started.len(), runs + 1);
}

#[test]
fn a_moment_goes_to_simulate_with_its_pot_odds() {
    let mut rig = on_review();
    // The last decision of the first hand is a call of 65.50 on the turn.
    rig.press("r").press(&["Down"; 12].join(" ")).press("s");
    assert_eq!([rig.range(0), rig.range(1)], ["AhKh", "7c7d"]);
    assert_eq!(rig.forms().text(Entry::BOARD), "Kd7h2h9s");
    assert_eq!(rig.forms().text(Entry::CALL), "65.5");
    // Nine hearts are left, and the nine pairs the board.
    rig.shows(&format!("{:.2}%", 100.0 * 8.0 / 44.0));

    // The verdict stays with the caller, whoever is selected and wherever the caller is moved.
    rig.shows("player 2 should call")
        .press("p")
        .shows("player 2 should call");
    rig.press("o").shows("player 2 should call");
    rig.press("Tab Tab Left").shows("player 1 should fold");
    rig.press("Esc w").shows("player 2 should fold");
}

#[test]
fn a_raise_goes_to_simulate_with_no_verdict() {
    let mut rig = on_review();
    rig.press("r")
        .press(&["Down"; 11].join(" "))
        .shows("raises")
        .press("s");
    rig.lacks("should").lacks("Calling");
}

#[test]
fn a_missing_file_is_named() {
    let mut rig = Rig::with(
        &["AA", "KK"],
        &[(Entry::Field(review::PATHS), "no-such.txt")],
    );
    rig.show(ViewId::Played).press("Esc").shows("no-such.txt");
}

#[test]
fn a_replay_keeps_its_place_during_a_look_at_another_tab() {
    let mut rig = on_review();
    rig.press("r")
        .press(&["Down"; 12].join(" "))
        .press("1")
        .press("8")
        .press("s");
    assert_eq!(rig.forms().text(Entry::BOARD), "Kd7h2h9s");
}

#[test]
fn an_unknown_hero_gets_the_names_to_choose_from() {
    let mut rig = Rig::with(&["AA", "KK"], &[(Entry::Field(review::HERO), "nobody")]);
    rig.show(ViewId::Winnings).press("Esc").shows("`wren`");
}
