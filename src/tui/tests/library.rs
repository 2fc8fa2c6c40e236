use super::Rig;
use crate::tui::form::Entry;

fn with_a_saved_range() -> Rig {
    let mut rig = Rig::with(&["QQ+", "KK"], &[]);
    rig.press("Esc N Opens/tight Enter");
    rig
}

#[test]
fn a_range_is_found_in_its_folder_and_given_to_the_player() {
    let mut rig = with_a_saved_range();
    rig.press("p @")
        .shows("Opens/")
        .press("Enter")
        .shows("$tight: 18 combos");
    rig.press("Enter");
    assert_eq!(rig.range(1), "$tight");
}

#[test]
fn two_ranges_are_compared() {
    let mut rig = with_a_saved_range();
    rig.press("Tab Esc p p")
        .press("@")
        .press("tight Tab Ctrl-U utg1");
    // 77+ is 48 combos, the suited hands 44, and AQo+ 24.
    rig.shows("18 in both")
        .shows("0 only in $tight")
        .shows("98 only in $UTG1");
}

#[test]
fn a_range_that_a_saved_spot_uses_is_not_renamed_or_deleted_unasked() {
    let mut rig = with_a_saved_range();
    rig.press("@").press("tight Enter").press("S lesson Enter");
    rig.press("@")
        .press("tight Ctrl-X")
        .shows("it is used by lesson");
    rig.press("Enter")
        .press("tight Ctrl-R nitty Enter")
        .shows("Rename $tight?");
    rig.press("Down Enter").shows("$tight is now nitty");
    rig.press("nitty Ctrl-X")
        .press("Down Enter")
        .shows("Deleted $nitty");
}

#[test]
fn a_seats_name_means_the_range_of_the_game() {
    let mut rig = Rig::with(
        &["$BTN", "48%"],
        &[(Entry::GAME, "omaha"), (Entry::BOARD, "Ks9s7d2c2h")],
    );
    rig.press("Esc");
    assert_eq!(rig.hands_in(0), rig.hands_in(1));
}

#[test]
fn a_players_name_is_shown_and_saved() {
    let mut rig = Rig::with(&["AA", "KK"], &[(Entry::BOARD, "2c7d9h")]);
    rig.press("Esc \" Hero Enter h").shows("Hands of Hero");
    rig.press("S named Enter X Esc l").press("Enter");
    assert_eq!(rig.spot().name(0), "Hero");
}
