//! Keys and pastes as a terminal really sends them: unmarked, unfinished and bunched up.

use crate::program::{HISTORY, TestHome};
use crate::pty::{CTRL_C, CTRL_L, CTRL_P, CTRL_U, PASTE_END, PASTE_START, Terminal, eventually};

const CLEAR_SCREEN: &str = "\x1b[2J";

/// The app on the Count tab, with the cursor after `AA`.
fn counting_aces(home: &TestHome) -> Terminal {
    let mut app = Terminal::open(home, "count AA --tui");
    app.shows("Base");
    app
}

#[test]
fn a_long_unmarked_paste_arrives_whole() {
    for lines in [200, 400, 20_000] {
        let home = TestHome::new();
        let burst = format!("{CTRL_U}{}AKs", "qq\r".repeat(lines));
        // Six pairs of queens, and four suited ace-kings.
        counting_aces(&home).press(&burst).shows("10 combos");
    }
}

#[test]
fn a_long_unmarked_paste_runs_no_command() {
    let coloured = "q\x1b[31mX\x03".repeat(600) + "q";
    for burst in ["Xqq+,".repeat(300), "q".repeat(2000), coloured] {
        let home = TestHome::new();
        let mut app = counting_aces(&home);
        app.on_results().press(&burst).shows("paste there");
        app.press("\t,KK").shows("AA,KK");
    }
}

#[test]
fn an_unmarked_history_fills_in_the_spot() {
    let home = TestHome::new();
    counting_aces(&home).press(HISTORY).shows("9c8d2h7sAd");
}

#[test]
fn held_keys_stay_keys() {
    let home = TestHome::new();
    let mut app = counting_aces(&home);
    app.press(&"\x1b[D".repeat(1000))
        .press("KK,")
        .shows("KK,AA");
    app.on_results().press(&("j".repeat(500) + "4"));
    app.shows("1 = best");
}

#[test]
fn a_paste_with_no_end_yields_to_ctrl_c_and_to_a_pause() {
    let home = TestHome::new();
    let mut app = counting_aces(&home);
    app.press(PASTE_START).press(",KK").shows("12 combos");
    // The rest of it, when it does come, is still text.
    app.press(&format!(",QQ\rJJ{PASTE_END}")).shows("24 combos");

    let mut idle = counting_aces(&home);
    idle.press(PASTE_START).press(CTRL_C).shows("again to quit");
    idle.press(CTRL_C).ends_cleanly();
}

#[test]
fn each_dialect_of_the_editing_keys_is_read() {
    let home = TestHome::new();
    let mut app = counting_aces(&home);
    let cases = [
        ("ac\x1b[Db", "abc"),
        ("df\x1bODe", "def"),
        ("h\x1b[Hg\x1b[Fi", "ghi"),
        ("k\x1b[1~j\x1b[4~l", "jkl"),
        ("!mno\x1b[7~\x1b[3~-", "-mno"),
        ("p r\x1b[1;5Dq", "p qr"),
        ("s\u{2660}\u{e9}\x7ft", "s\u{2660}t"),
        // Alt-B, Alt-F and Alt-D.
        ("one two\x1bb-", "one -two"),
        ("red blue\x01\x1bf-", "red -blue"),
        ("old new\x01\x1bd=", "=new"),
    ];
    for (keys, text) in cases {
        app.press(CTRL_U).press(keys).shows(text);
    }
}

#[test]
fn control_keys_beyond_the_letters_can_be_bound() {
    let keys = [
        ("ctrl-\\", "\x1c"),
        ("ctrl-]", "\x1d"),
        ("ctrl-^", "\x1e"),
        ("ctrl-_", "\x1f"),
        ("ctrl-/", "\x1f"),
        ("ctrl-@", "\0"),
        ("f2", "\x1bOQ"),
        ("f12", "\x1b[24~"),
    ];
    for (name, bytes) in keys {
        let home = TestHome::new();
        home.write("settings.toml", format!("[keys]\nrank = '{name}'"));
        counting_aces(&home).press(bytes).shows("1 = best");
    }
}

#[test]
fn a_key_that_cannot_arrive_gets_a_warning() {
    let home = TestHome::new();
    home.write("settings.toml", "[keys]\nrank = 'ctrl-i'");
    counting_aces(&home).shows("cannot send Ctrl-I");
}

#[test]
fn ctrl_l_draws_an_overlay_again() {
    let home = TestHome::new();
    let mut app = counting_aces(&home);
    app.press(CTRL_P).shows("Commands");

    let clears = |app: &Terminal| app.raw_output().matches(CLEAR_SCREEN).count();
    let before = clears(&app);
    app.press(CTRL_L);
    assert!(eventually(|| clears(&app) > before));
    app.shows("Commands");
}

#[test]
fn a_message_that_was_cut_short_opens_in_full() {
    let home = TestHome::new();
    let mut app = counting_aces(&home);
    app.resize(70, 24).paste(&HISTORY.repeat(2));
    app.shows("Read the hand history").shows("(Esc then !)");
    app.on_results().press("!").shows("first is read");
}
