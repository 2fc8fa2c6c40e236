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
            "Esc X AA Down 25%:flop(#set,#wrap,#nut-flush-draw) Ctrl-F Ts9s4d Esc G omaha Enter",
            "35.90%",
        ),
        ("p h", "hand and draw"),
    ];
    follow("docs/omaha.md", &steps);
}
