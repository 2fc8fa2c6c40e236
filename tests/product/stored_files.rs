//! The settings, saved ranges and saved spots, as the commands see them.

use crate::library::assert_contains;
use crate::program::{TestHome, as_on_windows, status};

#[test]
fn flags_beat_the_settings_and_named_ranges_work() {
    let home = TestHome::new();
    let settings = "game = \"plo\"\nmethod = \"trials\"\ntrials = 777\n";
    home.write("settings.toml", as_on_windows(settings));

    assert_eq!(
        home.run("ranges --save big 'AA,KK'").status,
        Some(status::DONE)
    );
    assert_eq!(
        home.run("ranges --save BIG QQ").status,
        Some(status::BAD_INPUT)
    );

    // Two, three or four aces, with the rest from the 44 cards that are neither aces nor kings.
    let omaha_hands = 6 * (44 * 43 / 2) + 4 * 44 + 1;
    let by_settings = home.report("simulate '$big!K' *");
    assert_eq!(by_settings["game"], "omaha");
    assert_eq!(by_settings["trials"], 777);
    assert_eq!(by_settings["players"][0]["combos"], omaha_hands);

    let by_flags = home.report("simulate '$big!K' * --game holdem --trials 1k");
    assert_eq!(by_flags["game"], "holdem");
    assert_eq!(by_flags["trials"], 1000);
    assert_eq!(by_flags["players"][0]["combos"], 6);
}

#[test]
fn stored_files_of_version_1_open() {
    let home = TestHome::of_version_1();

    let range = home.run("list '$value' --compact --game holdem");
    assert_eq!(range.stdout, "QQ+,AKs:0.5\n");

    let spots = home.run("spots");
    assert_contains(
        &spots.stdout,
        "Big pot    Omaha: AsAhKhQd v 30% on Ks 9s 7d",
    );
}
