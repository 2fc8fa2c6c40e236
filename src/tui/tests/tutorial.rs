//! The manual's tutorial, key by key.

use super::rig::{Rig, repository_file};

/// The keys of each step, and what the page says that they lead to.
const STEPS: [(&str, &str); 7] = [
    ("Esc X $BTN Down $BB Ctrl-F Ks7s2d Esc", "55.21%"),
    ("h n = b", "top pair"),
    (
        "Down Down Down Down Down Down Down Down +",
        "$BB:flop(#top-pair+)",
    ),
    ("c", "19.65%"),
    ("Ctrl-F Ah Esc , .", "34.81%"),
    ("- o 150 Tab 50 Esc", "needs 25.00%"),
    (
        "X AA Down 25%:flop(#set,#wrap,#nut-flush-draw) Ctrl-F Ts9s4d Esc G omaha Enter",
        "35.90%",
    ),
];

#[test]
fn each_step_of_the_tutorial_shows_what_it_says() {
    let page = repository_file("docs/tutorial.md");
    let mut rig = Rig::new();
    for (keys, result) in STEPS {
        rig.press(keys).shows(result);
        assert!(page.contains(result), "{result}");
    }
}
