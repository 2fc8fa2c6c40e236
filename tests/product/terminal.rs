//! The real app in a pseudo-terminal.

use crate::library::assert_contains;
use crate::program::{BINARY, HISTORY, TestHome, signal};
use crate::pty::{
    CTRL_C, CTRL_R, CTRL_U, CTRL_Z, Connection, ON_EVERY_SCREEN, Terminal, eventually, in_terminal,
};

/// The start of the sequence that asks a terminal to copy text.
const COPY_TO_CLIPBOARD: &str = "\x1b]52;c;";

#[test]
fn each_tab_works_by_keyboard_and_the_app_reopens_where_it_was_left() {
    let home = TestHome::new();
    let mut app = Terminal::open(&home, "");

    // `X` clears the spot.
    app.on_results().press("XAsAh\tJdTc");
    app.shows("82.04%").shows("1,712,304 trials");

    // A digit picks a tab, and `v` its next view.
    app.on_results().press("2").shows("All          1    0.08%");
    app.press("3").shows("At least 50% equity in");
    app.press("4").shows("1 = best");
    app.press("5m").shows("Brier");
    app.press("v").shows("Sq.diff");
    app.press("v").shows("against");
    app.press("v").shows("Chance to win");
    app.press("6").shows("raise to 2.5");
    app.press("\tBTN raise 3, BB raise 9, BTN raise 20, BB raise 45, BTN ?")
        .shows("all in 100");

    // `f` deals a flop, and `n` shows the next cards.
    app.on_results().press("1fn").shows("Best:");
    app.press("y").shows("Copied");
    app.press("q").ends_cleanly();
    assert!(app.raw_output().contains(COPY_TO_CLIPBOARD));

    let mut reopened = Terminal::open(&home, "");
    reopened.shows("JdTc").shows("Next card for player 1");
}

#[test]
fn a_run_converges_live_and_ctrl_c_stops_it_before_it_quits() {
    let home = TestHome::new();
    let endless = "simulate TT random random random --board 2c4d7h --trials 1e12 --tui";
    let mut app = Terminal::open(&home, endless);
    app.shows("Monte Carlo").shows("48.").shows("10M");
    app.press(CTRL_C).shows("stopped");
    app.press(CTRL_C).shows("press Ctrl-C again to quit");
    app.press(CTRL_C).ends_cleanly();
}

#[test]
fn pasted_text_is_text_and_a_history_fills_in_the_spot() {
    let home = TestHome::new();
    let mut app = Terminal::open(&home, "count KK --tui");
    app.press(CTRL_U).paste("qq+\r\nAKs\r\n");
    app.shows("qq+,AKs").shows("22 combos");
    app.paste(HISTORY).shows("9c8d2h7sAd").shows("preflop");
}

#[test]
fn it_follows_the_size_of_the_window() {
    let home = TestHome::new();
    let mut app = Terminal::open(&home, "hands AA KK --tui");
    app.resize(50, 10).shows("too small");
    app.resize(150, 40).shows("AA: 81.9%").shows("Breakdown");
}

#[test]
fn a_plain_terminal_gets_no_colour_and_only_ascii() {
    let home = TestHome::new();
    let mut command = in_terminal(&home, BINARY, "graph 'A\u{2660}K\u{2665}' 15% --tui");
    command.env("NO_COLOR", "1");
    command.env("LC_ALL", "C");
    let mut app = Terminal::start(command);

    let output = app.shows("At least 50%").raw_output();
    assert!(output.is_ascii());

    // Each style is set by `ESC[`, some numbers and `m`. Colours start at 30, and 7 is reverse.
    let sequences = output
        .split("\x1b[")
        .filter_map(|rest| rest.split_once('m'));
    let styles =
        sequences.filter(|(numbers, _)| numbers.chars().all(|c| c == ';' || c.is_ascii_digit()));
    let codes =
        styles.flat_map(|(numbers, _)| numbers.split(';').map(|code| code.parse().unwrap()));
    let codes: Vec<u8> = codes.collect();
    assert!(codes.iter().all(|&code| code < 30), "{codes:?}");
    assert!(codes.contains(&7));
}

#[test]
fn sigterm_saves_and_restores() {
    let home = TestHome::new();
    let mut app = Terminal::open(&home, "simulate AA * * * --trials 1e12 --tui");
    app.press(",72o").shows("AA,72o");
    signal(app.process_id(), "TERM");
    app.ends_cleanly();
    Terminal::open(&home, "").shows("AA,72o");
}

fn assert_hang_up_saves_and_exits(program: &str, arguments: &str) {
    let home = TestHome::new();
    let mut connection = Connection::start(in_terminal(&home, program, arguments));

    // No other text on the screen has a `~`.
    connection.read_until(ON_EVERY_SCREEN);
    connection.press(CTRL_U).press("~").read_until("~");

    let mut child = connection.hang_up();
    let has_ended = eventually(|| child.try_wait().unwrap().is_some());
    assert!(has_ended, "the app outlived its terminal");
    assert_contains(&home.read("state.json"), "\"~\"");
}

#[test]
fn a_hang_up_saves_and_exits() {
    assert_hang_up_saves_and_exits(BINARY, "");
}

#[test]
fn a_hang_up_saves_and_exits_even_with_no_signal() {
    // The signal goes to the shell, which passes nothing on.
    assert_hang_up_saves_and_exits("sh", &format!("-c \"trap '' HUP; '{BINARY}'; true\""));
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_until_fg() {
    const PROMPT: &str = "ready>";

    let home = TestHome::new();
    let mut command = in_terminal(&home, "bash", "--norc -i");
    command.env("PS1", format!("{PROMPT} "));
    let mut shell = Terminal::start(command);
    shell.shows(PROMPT);

    shell
        .press(&format!("'{BINARY}' count AA --tui\n"))
        .shows("Base");
    shell.press(CTRL_Z).shows("Stopped");
    assert!(!shell.screen().alternate_screen());

    shell.press("fg\n").shows("Base");
    shell.press(",KK").shows("12 combos");

    // A suspended app that is told to end does so from the background.
    shell.press(CTRL_Z);
    let has_prompt = eventually(|| shell.screen().contents().trim_end().ends_with(PROMPT));
    assert!(has_prompt, "no prompt");

    // The shell works out the 42, so the echo of the typed line cannot be taken for its output.
    shell.press("app=$(jobs -p); kill %1; while kill -0 $app; do sleep 0.1; done; ");
    shell.press("echo ended-$((6 * 7))\n").shows("ended-42");
    assert_contains(&home.read("state.json"), "AA,KK");
}

#[test]
fn the_app_takes_keys_again_after_a_stopping_signal_and_fg() {
    for name in ["TSTP", "STOP"] {
        let home = TestHome::new();
        let mut shell = Terminal::start(in_terminal(&home, "bash", "--norc -i"));
        let start = format!("sh -c \"echo \\$\\$ > pid; exec '{BINARY}' count AA --tui\"\n");
        shell.press(&start).shows("Base");

        signal(home.read("pid").trim().parse().unwrap(), name);
        shell.shows("Stopped");
        // SIGSTOP cannot be caught, so only the other gives the screen back.
        assert_eq!(shell.screen().alternate_screen(), name == "STOP");

        shell.press("fg\n").hides("Stopped").shows("Base");
        shell.press(",KK").shows("12 combos");
    }
}

#[test]
fn ctrl_z_does_not_stop_an_app_that_no_shell_could_wake() {
    let home = TestHome::new();
    let mut app = Terminal::open(&home, "count AA --tui");
    app.press(CTRL_Z).press(",KK").shows("12 combos");
}

#[test]
fn quitting_leaves_no_frame_on_a_terminal_with_one_screen() {
    let home = TestHome::new();
    let mut app = Terminal::open(&home, "count AA --tui");
    app.shows("Base").on_results().press("q").ends_cleanly();

    let output = app.raw_output();
    let understood = output.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "");
    let mut plain = vt100::Parser::default();
    plain.process(understood.as_bytes());
    assert_eq!(plain.screen().contents().trim(), "");
    assert_eq!(plain.screen().cursor_position(), (0, 0));
}

#[test]
fn a_rule_file_reloads_when_it_changes() {
    let home = TestHome::new();
    home.write("bot.txt", "WHEN hand$AA Call FORCE");
    let mut app = Terminal::open(&home, "rules bot.txt --tui");
    app.shows("call 1");

    home.write("bot.txt", "WHEN hand$AA RaiseTo 7 FORCE");
    app.shows("raise to 7");
}

#[test]
fn a_home_that_cannot_be_written_costs_only_a_warning() {
    // Not even root can make a folder inside a file.
    let home = TestHome::new();
    home.write("file", "");
    let mut command = in_terminal(&home, BINARY, "count AA --tui");
    command.env("FLOPWISE_HOME", "file/home");

    let mut app = Terminal::start(command);
    app.shows("Base");
    app.press(",KK").shows("Cannot save");
    app.press(",QQ").shows("18 combos");
    app.press(CTRL_C).shows("press Ctrl-C again to quit");
    app.press(CTRL_C).ends_cleanly();
}

#[test]
fn the_state_of_version_1_opens() {
    let home = TestHome::copied_from("home-v1");
    let mut app = Terminal::open(&home, "");
    app.shows("$value").shows("Best:");

    // The history of typed ranges came along too.
    app.press(CTRL_R).shows("JJ+");
    drop(app);

    let mut saved_spot = Terminal::open(&home, "--spot 'big pot'");
    saved_spot.shows("AsAhKhQd").shows("Calling 50 into 150");
    drop(saved_spot);

    // Aces win the main pot of 30 on 613 of the 903 runouts.
    let mut with_stacks = Terminal::open(&home, "--spot 'side pots'");
    with_stacks.shows("20.37");
}
