//! Comparing with a pinned result.

use super::rig::Rig;
use crate::tui::form::Entry;

/// On this turn the aces have 2 outs against the set, and `QhJh` has the 4 tens.
fn pinned_aces() -> Rig {
    let mut rig = Rig::with(&["AsAd", "KdKc"], &[(Entry::BOARD, "Kh9s4d2c")]);
    rig.press("Esc =").shows("Pinned");
    rig
}

#[test]
fn each_equity_has_its_difference_beside_it() {
    let mut rig = pinned_aces();
    rig.lacks("vs pin");
    // From 2 outs of 44 to 4, the equity doubles from 4.55%.
    rig.press("Tab Ctrl-U QhJh")
        .shows("9.09%")
        .shows("+4.5")
        .shows("-4.5");
    rig.press("Ctrl-U AA").shows("6 (+5)");
    rig.press("Esc -").lacks("vs pin").lacks("(+5)");
}

#[test]
fn a_view_that_was_hidden_at_the_time_is_compared_too() {
    let mut rig = pinned_aces();
    // Against two pair any ace, four or deuce wins, and those are 8 of 44.
    rig.press("Tab Tab Ctrl-U Kd9d")
        .press("Esc P s")
        .shows("18.18%")
        .shows("+14");
    // A four was worth nothing, and now wins.
    rig.press("n").shows("+100").shows("points since the pin");
}

#[test]
fn a_pin_of_another_game_is_not_compared() {
    let mut rig = pinned_aces();
    rig.press("G omaha Enter").press("X AsAdKsQs Tab random");
    rig.shows("the pin is of hold'em").lacks("vs pin");
}

#[test]
fn a_spot_with_an_error_cannot_be_pinned() {
    let mut rig = Rig::with(&["AsAd", "Kq!"], &[]);
    rig.press("Esc =").shows("no result to pin");
}
