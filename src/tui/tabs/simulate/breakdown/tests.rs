//! Ticking classes, as a user does.

use crate::tui::form::Entry;
use crate::tui::tests::{RICH, Rig};

/// Moves the cursor down from the top to the row with this name.
fn go_to<'a>(rig: &'a mut Rig, name: &str) -> &'a mut Rig {
    let screen = rig.press("b").screen_in(80, 80, RICH);
    let rows = screen
        .lines()
        .skip_while(|line| !line.contains("On this"))
        .skip(1);
    let mut names = rows.map(|line| line.chars().skip("| [x] ".len()).collect::<String>());
    let row = names.position(|line| line.trim_start().starts_with(name));
    for _ in 0..row.unwrap_or_else(|| panic!("{name} is not in:\n{screen}")) {
        rig.press("Down");
    }
    rig
}

fn on_board(ranges: &[&str], board: &str) -> Rig {
    let mut rig = Rig::with(ranges, &[(Entry::BOARD, board)]);
    rig.press("Esc b");
    rig
}

#[test]
fn shows_weighted_combos_and_both_shares() {
    // Half of 6 overpairs and all of 3 sets. Against `AsAh` just half an overpair is left.
    let mut rig = on_board(&["AA:0.5,KK", "AsAh"], "Kd7c2h");
    rig.shows("Share Combos Faced Equity");
    rig.shows("50.0%      3 14.3%").shows("50.0%      3 85.7%");
}

#[test]
fn a_narrow_pane_drops_a_column_that_it_cannot_fit() {
    let mut rig = Rig::with(&["AA,KK", "QQ"], &[(Entry::BOARD, "Ks9s7d2c")]);
    rig.resize(120, 30).press("Esc = ,").shows("Share Equity │");
}

#[test]
fn a_hand_in_two_ticked_classes_counts_once() {
    // `AhKh` has top pair and a flush draw, `AdKd` and `QhJh` have one each, and `QcJc` neither.
    let mut rig = on_board(&["AhKh,AdKd,QhJh,QcJc", "9c8d"], "Ks7h2h");
    go_to(&mut rig, "top pair").press("Space");
    go_to(&mut rig, "flush draw").press("Space");

    assert_eq!(
        rig.range(0),
        "(AhKh,AdKd,QhJh,QcJc):flop(#top-pair,#flush-draw)"
    );
    rig.shows("[x] flush draw").shows("[ ] nothing");
    rig.shows("ticked: 3 of 4, 75.0%").shows("4 → 3");
}

#[test]
fn a_line_survives_a_step_back_another_flop_and_undo() {
    // On the flop there are 3 sets of kings, 6 aces and 6 queens. The turn makes 3 sets of queens.
    let mut rig = on_board(&["QQ+", "JJ"], "Kd7c2h");
    go_to(&mut rig, "overpair").press("+").shows("15 → 9");
    rig.press("/ End As Esc");
    go_to(&mut rig, "top set").press("% 50 Enter");
    assert_eq!(rig.range(0), "QQ+:flop(#overpair+):turn(#top-set@50)");
    rig.shows("15 → 9 → 1.5").shows("50%   top set");

    rig.press(",")
        .shows("15 → 9 ")
        .lacks("→ 1.5")
        .shows("[x] overpair");
    rig.press("s").shows("18 v 6").shows("9 v 6").shows("3 v 6");

    // On a low flop all 18 hands are overpairs.
    rig.press("/ Ctrl-U 8d7c2h Esc").shows("18 → 18");
    rig.press("u").shows("15 → 9");
}

#[test]
fn an_export_has_the_ticks_that_the_screen_has() {
    let mut rig = on_board(&["QQ+", "JJ"], "Kd7c2h");
    go_to(&mut rig, "set")
        .press("Space")
        .shows("ticked: 3 of 15");
    let json: serde_json::Value =
        serde_json::from_str(&rig.export("e Ctrl-U", "out.json").unwrap()).unwrap();
    assert_eq!(json["players"][0]["ticked_combos"], 3.0);
    let classes = json["players"][0]["classes"].as_array().unwrap();
    let ticked =
        |name: &str| &classes.iter().find(|class| class["name"] == name).unwrap()["ticked_combos"];
    assert_eq!([ticked("set"), ticked("overpair")], [3.0, 0.0]);
}

#[test]
fn on_two_boards_a_tick_is_for_the_board_that_is_listed() {
    let mut rig = Rig::with(
        &["QQ+", "JJ"],
        &[(Entry::BOARD, "Kd7c2h"), (Entry::BOARD2, "Qd8c3h")],
    );
    rig.press("Esc b").shows("Board 1").press("Space");
    assert_eq!(rig.range(0), "QQ+:flop(#board1-nuts)");
    rig.shows("ticked: 3 of 12");
}

#[test]
fn one_key_switches_a_filter_off_and_on() {
    let mut rig = on_board(&["QQ+:flop(#set)", "JJ"], "Kd7c2h");
    assert_eq!(rig.press("F").range(0), "QQ+:~flop(#set)");
    rig.shows("the flop filter is off").lacks("→");
    assert_eq!(rig.press("F").range(0), "QQ+:flop(#set)");
    rig.press("p F").shows("This range has no filter yet");
}

#[test]
fn a_filter_that_leaves_nothing_can_be_mended_where_it_was_made() {
    let mut rig = on_board(&["QQ+:flop(#flush)", "JJ"], "Kd7c2h");
    rig.shows("This filter leaves no hand on the flop");
    go_to(&mut rig, "set").press("Space").shows("15 → 3");
}

#[test]
fn the_hands_of_a_class_are_shown_on_the_grid_or_as_a_list() {
    let mut rig = on_board(&["QQ+", "JJ"], "Kd7c2h");
    go_to(&mut rig, "set")
        .press("m")
        .shows("AKs AQs")
        .shows("set: 3 of player 1's");
    rig.press("m").shows("KsKh").shows("KhKc").lacks("AsAh");
    rig.press("m").shows("Share");
}

#[test]
fn a_stud_hand_is_narrowed_on_its_street() {
    // Of the 50 * 49 / 2 hole cards beside these upcards, 3 are kings and 3 are sevens.
    let mut rig = Rig::with(&["**Kd7c", "AsAh9c2d"], &[(Entry::GAME, "stud")]);
    rig.press("Esc b").press("Space");
    assert_eq!(rig.range(0), "**Kd7c:fourth(#trips)");
    rig.shows("ticked: 6 of 1,225");
}

#[test]
fn the_grid_editor_keeps_a_range_s_filters() {
    let mut rig = on_board(&["KK:flop(#set)", "JJ"], "Kd7c2h");
    assert_eq!(rig.press("g Space").range(0), "KK+:flop(#set)");
}
