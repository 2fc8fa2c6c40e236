//! Getting to the board, picking cards, and stepping through the streets.

use super::rig::Rig;
use crate::tui::form::Entry;

#[test]
fn one_key_goes_to_the_board_from_a_field_and_from_the_results() {
    let mut rig = Rig::with(&["AA", "KK"], &[]);
    rig.press("Ctrl-F Ks9s7d").press("Esc / 2c");
    assert_eq!(rig.forms().text(Entry::BOARD), "Ks9s7d2c");
}

#[test]
fn the_deck_picks_the_board_the_dead_cards_and_a_hand() {
    let mut rig = Rig::with(&["AsAh", "KK"], &[]);
    rig.press("Esc d Space").shows("As is taken");
    rig.press("Right Space 9h 7d 2c").press("Tab 3c");
    rig.press("Tab Qd").shows("room for 2 cards");
    rig.press("Ah Qd Enter");
    assert_eq!(rig.spot().summary(), "hold'em: AsQd v KK on Ks 9h 7d 2c");
    assert_eq!(rig.forms().text(Entry::DEAD), "3c");

    rig.press("d 4c Esc").press("u");
    assert_eq!(rig.spot().summary(), "hold'em: AsAh v KK");
}

#[test]
fn a_pattern_offers_one_of_its_boards() {
    // Two of the three ranks share one of four suits, and the third has one of the other three.
    let mut rig = Rig::with(&["AA", "QQ"], &[(Entry::BOARD, "K72tt")]);
    rig.shows("any of 36 boards: Ctrl-X picks one");
    rig.press("Ctrl-X").shows("Pick one of 36 boards");
    rig.press("Kh Space 7h Space 2c Enter");
    assert_eq!(rig.forms().text(Entry::BOARD), "Kh 7h 2c");
}

#[test]
fn the_whole_spot_steps_through_its_streets_and_keeps_its_cards() {
    let mut rig = Rig::with(&["AsAh", "KdKc"], &[(Entry::BOARD, "Kh9s4d2cAd")]);
    rig.press("Esc").shows("100.00%");
    // On the turn the aces had 2 outs of 44.
    rig.press(",").shows("stepped back to turn").shows("4.55%");
    rig.press("n").shows("2 outs: Ad Ac");
    rig.press(", ,").shows("stepped back to preflop");
    rig.press(",").shows("no earlier street");

    rig.press("s")
        .press("Down Down")
        .shows("4.55%")
        .shows("stepped back to turn");
    rig.press("Down").lacks("stepped back");
    assert_eq!(rig.forms().text(Entry::BOARD), "Kh9s4d2cAd");
}

#[test]
fn a_stud_hand_steps_back_card_by_card() {
    // On sixth street only the last ace, of the 40 cards that are left, beats the four kings.
    let hands = ["AsAhAd2c3c7h8d", "KsKhKdKc9c9hTd"];
    let mut rig = Rig::with(&hands, &[(Entry::GAME, "stud")]);
    rig.press("Esc")
        .press(",")
        .shows("stepped back to sixth")
        .shows("2.50%");
}

#[test]
fn new_cards_end_a_step_back() {
    let mut rig = Rig::with(&["AsAh", "KdKc"], &[(Entry::BOARD, "Kh9s4d2c")]);
    rig.press("Esc")
        .press(",")
        .press("/ 3c")
        .lacks("stepped back");
}

#[test]
fn a_stud_hand_with_its_down_cards_in_parentheses_is_dealt_on() {
    let mut rig = Rig::with(&["(As2s)3h", "**Kd"], &[(Entry::GAME, "stud8")]);
    rig.press("Esc t");
    assert!(rig.range(0).starts_with("As2s3h") && rig.range(0).len() == 8);

    rig.press("p f").shows("Stud has no flop");
    assert_eq!(rig.range(1), "**Kd");
    rig.press("Ctrl-F 4d5c8s9s Esc").shows("Dead 4d5c8s9s");
}

#[test]
fn a_game_is_found_by_its_other_names() {
    let mut rig = Rig::with(&["AA", "KK"], &[(Entry::BOARD, "2c3c4d5h9s")]);
    rig.press("Esc G plo Enter");
    assert_eq!(rig.forms().text(Entry::GAME), "omaha");
}
