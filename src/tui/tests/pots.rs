//! Short deck, two boards and stacks. The figures are those of the reference cases.

use super::rig::Rig;
use crate::tui::form::Entry;
use crate::tui::form::SpotForm;
use crate::tui::stored::StoredForms;

#[test]
fn short_deck_has_a_grid_of_nine_by_nine() {
    let fields = [(Entry::GAME, "shortdeck"), (Entry::BOARD, "Js9s9d")];
    let mut rig = Rig::with(&["AsKs", "JdJc"], &fields);
    rig.shows("32.51%");
    rig.press("Esc g").shows("A6s").lacks("A5s");
    rig.press("Down Down Down Down Down Down Down Down Down Down Space");
    assert!(rig.forms().text(Entry::Range(0)).contains("A6o"));
}

#[test]
fn a_key_adds_a_second_board_and_takes_it_away() {
    let mut rig = Rig::with(&["AhKh", "7c7d"], &[(Entry::BOARD, "Kc9h2h")]);
    rig.press("Esc B 7s6s5dTc").shows("49.51%").shows("Scoop");
    rig.press("Esc B").lacks("Board 2").lacks("49.51%");
}

#[test]
fn stacks_give_each_pot_and_each_players_chips() {
    let mut rig = Rig::with(&["AhAd", "KsKh", "9c8c"], &[(Entry::BOARD, "Js7d2c")]);
    rig.press("Esc $ 10 Down 100 Down 60")
        .shows("117.17")
        .shows("side 1")
        .shows("74.97%")
        .shows("All pots");
    rig.press("Esc h").shows("player 3, all pots");
}

#[test]
fn a_stack_stays_with_its_player_and_is_saved() {
    let mut spot = SpotForm::default();
    spot.set_ranges(["AA", "KK", "QQ"]);
    spot.set(Entry::Stack(0), "10");
    spot.swap_with_next(0);
    spot.remove_row(0);

    let json = serde_json::to_string(&StoredForms::of_spot(&spot)).unwrap();
    let saved = serde_json::from_str::<StoredForms>(&json)
        .unwrap()
        .into_spot();
    assert_eq!(saved.text(Entry::Range(0)), "AA");
    assert_eq!(saved.text(Entry::Stack(0)), "10");
    assert_eq!(saved.text(Entry::Stack(1)), "");
}
