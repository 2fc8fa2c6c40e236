//! Named ranges, saved spots and earlier entries.

use super::rig::Rig;
use crate::tui::form::Entry;

#[test]
fn ranges_and_spots_are_saved_and_reopened() {
    let mut rig = Rig::with(&["KK+", "JdTc"], &[(Entry::Board, "Ks9s7d")]);
    rig.press("Esc N big Enter").press("Ctrl-S river Enter");

    // Right completes the new name, which stands for six aces and six kings.
    rig.press("X $bi Right Tab QQ");
    assert_eq!(rig.range(0), "$big");
    assert_eq!(rig.hands_in(0), 12);

    // The first answer keeps the spot that was saved before.
    rig.press("Ctrl-S river Enter")
        .shows("river already exists");
    assert_eq!(rig.press("Enter Esc l").press("Enter").range(1), "JdTc");

    assert_eq!(rig.press("Tab Ctrl-R big Enter").range(1), "$big");
}
