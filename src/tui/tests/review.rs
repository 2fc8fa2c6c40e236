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
fn the_hands_are_filtered_and_sorted() {
    let mut rig = on_review();
    rig.shows("row 1 of 192").shows("Mar 15 00:08");
    rig.press("End").shows("row 192 of 192");
    rig.press("a").shows("row 1 of 10").lacks("Mar 15 00:08");
    rig.press("s").press("r").shows("AhKc");
    rig.press("r x").shows("row 1 of 192");
}

#[test]
fn the_seat_that_loses_most_leads_to_its_biggest_loss() {
    let mut rig = on_review();
    rig.press("g").shows("bb/100").press("s s s").press("r");
    assert_eq!(rig.forms().text(Entry::Field(review::POSITION)), "BB");
    rig.press("r").shows("AsAhJdTs");
}

#[test]
fn a_change_of_filter_does_not_read_the_files_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hands.txt");
    let hand = include_str!("../../../tests/data/histories/pokerstars.txt");
    std::fs::write(&path, hand).unwrap();
    let mut rig = Rig::with(
        &["AA", "KK"],
        &[(Entry::Field(review::PATHS), path.to_str().unwrap())],
    );
    rig.show(ViewId::Played).press("Esc").shows("AhKh");

    // With its size and its time as they were, the file counts as the same.
    let modified = path.metadata().unwrap().modified().unwrap();
    std::fs::write(&path, hand.replace("Ah Kh", "Ah Qh")).unwrap();
    let file = std::fs::File::options().append(true).open(&path).unwrap();
    file.set_modified(modified).unwrap();
    rig.press("a").shows("AhKh");
    file.set_modified(modified + std::time::Duration::from_secs(5))
        .unwrap();
    rig.press("s").shows("AhQh");
}

#[test]
fn what_was_opened_on_the_button_becomes_a_range() {
    let fields = [
        (Entry::Field(review::POSITION), "BTN"),
        (Entry::Field(review::HOLDING), "AK"),
    ];
    let mut rig = Rig::with(&["AA", "KK"], &fields);
    rig.show(ViewId::Groups)
        .press("Esc g m m")
        .shows("opened 0")
        .press("R");
    assert_eq!([rig.range(0), rig.range(1)], ["AKs", "KK"]);
}

#[test]
fn a_bet_goes_to_the_bet_view_and_a_table_to_shove() {
    let mut rig = on_review();
    // The third step from the end is a bet of 22 into 25.50, by the hero's opponent.
    rig.press("r").press(&["Down"; 10].join(" ")).press("b");
    assert_eq!([rig.range(0), rig.range(1)], ["7c7d", "AhKh"]);
    assert_eq!(
        [Entry::BET_POT, Entry::BET].map(|entry| rig.forms().text(entry)),
        ["25.5", "22"]
    );

    let mut rig = Rig::with(&["AA", "KK"], &[(Entry::Field(review::TOURNAMENT), "7301")]);
    rig.show(ViewId::Played)
        .press("Esc")
        .press("r")
        .press("a")
        .shows("100 200");
    rig.shows("SB shoves").shows("K9o gains");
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
    rig.shows("heron should call")
        .press("p")
        .shows("heron should call");
    rig.press("o").shows("heron should call");
    rig.press("Tab Tab Left").shows("wren should fold");
    rig.press("Esc w").shows("wren should fold");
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
