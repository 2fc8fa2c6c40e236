//! The manual's guides, key by key.

use super::rig::{Rig, repository_file};

/// Each step is its keys, and what the page says that they lead to.
#[track_caller]
fn follow(page: &str, steps: &[(&str, &str)]) {
    let page = repository_file(page);
    let mut rig = Rig::new();
    for (keys, result) in steps {
        rig.press(keys).shows(result);
        assert!(page.contains(result), "{result}");
    }
}

#[test]
fn studying_a_flop_shows_what_its_guide_says() {
    let steps = [
        ("Esc X $BTN Down $BB Ctrl-F Ks7s2d Esc", "55.21%"),
        ("h n = b", "top pair"),
        (
            "Down Down Down Down Down Down Down Down +",
            "$BB:flop(#top-pair+)",
        ),
        ("c", "19.65%"),
        ("Ctrl-F Ah Esc , .", "34.81%"),
        ("- o 150 Tab 50 Esc", "needs 25.00%"),
    ];
    follow("docs/flop.md", &steps);
}

#[test]
fn studying_omaha_shows_what_its_guide_says() {
    let steps = [
        (
            "Esc G omaha Enter Esc X AA Down 25%:flop(#set,#wrap,#nut-flush-draw) Ctrl-F Ts9s4d Esc",
            "35.90%",
        ),
        ("p h", "hand and draw"),
        ("i AAds Enter +", "AAds"),
    ];
    follow("docs/omaha.md", &steps);
}

#[test]
fn pot_odds_are_for_the_one_known_hand_and_never_typed_into_a_range() {
    let mut rig = Rig::new();
    rig.press("Esc X AsQs Down KK Ctrl-F Ks7s2d Esc")
        .press("o 150 Tab 50 Esc");
    rig.shows("player 1 should");
    rig.press("D o Ctrl-U 80 Esc").shows("into 80");
    rig.press("$ 30 Esc").shows("Stack");
    assert_eq!([rig.range(0), rig.range(1)], ["AsQs", "KK"]);
}
