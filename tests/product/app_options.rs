//! What is given to the app is either carried out or refused.

use crate::program::{BINARY, HISTORY, TestHome};
use crate::pty::{CTRL_U, Terminal, in_terminal};

#[test]
fn an_option_that_the_app_would_drop_is_refused() {
    let cases = [
        ("rules example:six-max --game omaha5", "game: here the app"),
        ("rules example:six-max --seed 1", "seed: the app has no"),
        (
            "rules example:six-max --syntax ppt",
            "syntax: the app has no",
        ),
        (
            "rules example:six-max --ordering a",
            "ordering: the app has no",
        ),
        ("simulate AA KK --street preflop", "street: here the app"),
        ("simulate AA KK --auto --trials 9", "auto: the app's"),
        ("simulate AA KK --exact --trials 9", "only one of"),
        ("hands AA KK --above 50", "above: the app has no"),
        ("hands AA KK --player 3", "player: must be"),
        ("breakdown AA KK --keep set", "keep: the app has no"),
        ("list AA --compact", "compact: the app has no"),
        ("ordering --generate", "generate: the app has no"),
        ("rollout --game omaha", "game: the app has no"),
        ("rollout --hole AsKsQs --trials 9", "trials: the app has no"),
        ("rollout --hole AsKsQs --deals 9", "deals: the app has no"),
        ("unroll --history a --dead 2c", "dead: the hand history"),
    ];
    for (arguments, refusal) in cases {
        let home = TestHome::new();
        let command = in_terminal(&home, BINARY, &format!("{arguments} --tui"));
        Terminal::start(command).shows(refusal);
    }
}

#[test]
fn the_method_is_the_one_that_the_command_line_would_use() {
    let home = TestHome::new();
    Terminal::open(&home, "simulate AA KK --exact --auto --tui").shows("exact");

    home.write("hand.txt", HISTORY);
    Terminal::open(&home, "unroll --history hand.txt --trials 777 --tui").shows("777 trials");
}

#[test]
fn a_pasted_history_drops_the_earlier_pot_and_call() {
    let home = TestHome::new();
    let mut app = Terminal::open(&home, "simulate AA KK --pot 4321 --call 987 --tui");
    app.shows("4321").paste(HISTORY).shows("9c8d2h7sAd");
    app.hides("4321").hides("987");
}

#[test]
fn an_export_under_the_name_of_another_format_is_refused() {
    let home = TestHome::new();
    let mut app = Terminal::open(&home, "count AA --tui");
    app.shows("Base").on_results();

    app.press("elesson.PNG\r").shows("Cannot write .png");
    app.press(CTRL_U)
        .press("raise-2.5\r")
        .hides("Export the result");
    app.press("Erange.json\r").shows("Cannot write .json");
    assert!(!home.path().join("lesson.PNG").exists());
    assert!(!home.path().join("range.json").exists());
}
