//! The real program in a pseudo-terminal.
#![cfg(unix)]

use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::{BINARY, text};

const ESC: &str = "\x1b";

pub fn signal(process: u32, name: &str) {
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -{name} {process}")])
            .status()
            .unwrap()
            .success()
    );
}

/// Waits for something to come true. The limit only keeps a broken build from hanging.
#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool, failure: impl Fn() -> String) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(40), "{}", failure());
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn spawn(
    home: &Path,
    program: &str,
    arguments: &str,
    variables: &[(&str, &str)],
) -> (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>) {
    let (pty, mut command) = (
        native_pty_system().openpty(PtySize::default()).unwrap(),
        CommandBuilder::new(program),
    );
    command.args(shlex::split(arguments).unwrap());
    command.cwd(home);
    let usual = [
        ("TERM", "xterm"),
        ("LC_ALL", "C.UTF-8"),
        ("NO_COLOR", ""),
        ("FLOPWISE_HOME", home.to_str().unwrap()),
    ];
    usual
        .iter()
        .chain(variables)
        .for_each(|(name, value)| command.env(name, value));
    (pty.master, pty.slave.spawn_command(command).unwrap())
}

fn cells(count: u16) -> std::num::NonZero<u16> {
    count.try_into().unwrap()
}

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    /// The screen, and every byte that made it.
    seen: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
}

impl Terminal {
    fn with(home: &Path, program: &str, arguments: &str, variables: &[(&str, &str)]) -> Self {
        let (master, child) = spawn(home, program, arguments, variables);
        let seen = Arc::new(Mutex::new((
            vt100::Parser::new(cells(24), cells(80), 0),
            Vec::new(),
        )));
        let (mut reader, shared, mut buffer) = (
            master.try_clone_reader().unwrap(),
            Arc::clone(&seen),
            [0; 4096],
        );
        std::thread::spawn(move || {
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let mut seen = shared.lock().unwrap();
                seen.0.process(&buffer[..length]);
                seen.1.extend(&buffer[..length]);
            }
        });
        Self {
            keys: master.take_writer().unwrap(),
            master,
            child,
            seen,
        }
    }

    fn open(home: &Path, arguments: &str) -> Self {
        let mut terminal = Self::with(home, BINARY, arguments, &[]);
        terminal.shows("Rollout");
        terminal
    }

    fn screen(&self) -> vt100::Screen {
        self.seen.lock().unwrap().0.screen().clone()
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        eventually(
            || self.screen().contents().contains(words),
            || format!("no `{words}` in\n{}", self.screen().contents()),
        );
        self
    }

    /// Esc and a letter together would be Alt and that letter.
    fn on_results(&mut self) -> &mut Self {
        self.press(ESC).shows("Tab edit")
    }

    fn gave_the_terminal_back(&self) {
        let restored = |screen: vt100::Screen| {
            !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
        };
        eventually(
            || restored(self.screen()),
            || "the terminal was not restored".to_owned(),
        );
    }

    fn ends_cleanly(&mut self) {
        assert!(self.child.wait().unwrap().success());
        self.gave_the_terminal_back();
        assert!(format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

#[test]
fn each_tab_works_by_keyboard_and_the_app_reopens_where_it_was_left() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Terminal::open(home.path(), "");
    app.on_results()
        .press("XAsAh\tJdTc")
        .shows("82.04%")
        .shows("1,712,304 trials");
    app.on_results().press("2").shows("Base      1    0.08%");
    app.press("3").shows("At least 50% equity on");
    app.press("4").shows("1 = best");
    app.press("5")
        .shows("Brier")
        .press("v")
        .shows("Sq.diff")
        .press("v")
        .shows("against")
        .press("v")
        .shows("Chance to win");
    app.press("6")
        .shows("raise to 2.5")
        .press("\tRaises=2")
        .shows("all in 100");
    app.on_results()
        .press("1fn")
        .shows("Best:")
        .press("y")
        .shows("Copied")
        .press("q")
        .ends_cleanly();
    assert!(text(&app.seen.lock().unwrap().1).contains("\x1b]52;c;"));
    Terminal::open(home.path(), "")
        .shows("JdTc")
        .shows("Next card for player 1");
}

#[test]
fn a_run_converges_live_and_ctrl_c_stops_it_before_it_quits() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Terminal::open(
        home.path(),
        "simulate TT random random random --board 2c4d7h --trials 1e12 --tui",
    );
    app.shows("Monte Carlo")
        .shows("48.")
        .shows("10M")
        .press("\x03")
        .shows("stopped");
    app.press("\x03").ends_cleanly();
}

#[test]
fn pasted_text_is_text_and_a_history_fills_in_the_spot() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Terminal::open(home.path(), "count KK --tui");
    app.press("\x15\x1b[200~qq+\r\nAKs\r\n\x1b[201~")
        .shows("qq+,AKs")
        .shows("22 hands");
    app.press(&format!(
        "\x1b[200~{}\x1b[201~",
        include_str!("../data/history.txt")
    ))
    .shows("9c8d2h7sAd")
    .shows("preflop");
}

#[test]
fn it_follows_the_size_of_the_window() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Terminal::open(home.path(), "hands AA KK --tui");
    for (rows, cols, words) in [(10, 50, "too small"), (40, 150, "AA   82")] {
        app.seen
            .lock()
            .unwrap()
            .0
            .screen_mut()
            .set_size(cells(rows), cells(cols));
        app.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        app.shows(words);
    }
}

#[test]
fn a_plain_terminal_gets_no_colour_and_only_ascii() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Terminal::with(
        home.path(),
        BINARY,
        "graph 'A\u{2660}K\u{2665}' 15% --tui",
        &[("NO_COLOR", "1"), ("LC_ALL", "C")],
    );
    let bytes = app.shows("At least 50%").seen.lock().unwrap().1.clone();
    assert!(
        bytes.is_ascii()
            && (31..=37).all(|colour| !text(&bytes).contains(&format!(";{colour}m")))
            && text(&bytes).contains(";7m")
    );
}

#[test]
fn sigterm_saves_and_restores() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Terminal::open(home.path(), "simulate AA * * * --trials 1e12 --tui");
    app.press(",72o").shows("AA,72o");
    signal(app.child.process_id().unwrap(), "TERM");
    app.ends_cleanly();
    Terminal::open(home.path(), "").shows("AA,72o");
}

#[test]
fn a_hang_up_saves_and_exits_even_with_no_signal() {
    // In the second case the shell is the one that the hang-up is signalled to, and it passes nothing on.
    for (program, arguments) in [
        (BINARY, String::new()),
        ("sh", format!("-c \"trap '' HUP; '{BINARY}'; true\"")),
    ] {
        let home = tempfile::tempdir().unwrap();
        let (master, mut child) = spawn(home.path(), program, &arguments, &[]);
        let (mut reader, mut keys, mut seen) = (
            master.try_clone_reader().unwrap(),
            master.take_writer().unwrap(),
            Vec::new(),
        );
        for (awaited, typed) in [("Rollout", "\x15~"), ("~", "")] {
            while !text(&seen).contains(awaited) {
                let mut buffer = [0; 4096];
                let length = reader.read(&mut buffer).unwrap();
                seen.extend(&buffer[..length]);
            }
            keys.write_all(typed.as_bytes()).unwrap();
        }
        drop((reader, keys, master));
        eventually(
            || child.try_wait().unwrap().is_some(),
            || "the app outlived its terminal".to_owned(),
        );
        assert!(
            std::fs::read_to_string(home.path().join("state.json"))
                .unwrap()
                .contains("\"~\"")
        );
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_until_fg() {
    let home = tempfile::tempdir().unwrap();
    let mut shell = Terminal::with(home.path(), "bash", "--norc -i", &[("PS1", "ready> ")]);
    shell
        .shows("ready>")
        .press(&format!("'{BINARY}' count AA --tui\n"))
        .shows("Base")
        .press("\x1a")
        .shows("Stopped");
    assert!(!shell.screen().alternate_screen());
    shell
        .press("fg\n")
        .shows("Base")
        .press(",KK")
        .shows("12 hands");
    // A suspended app that is told to end does so from the background.
    shell.press("\x1a");
    let kill =
        "app=$(jobs -p); kill %1; while kill -0 $app; do sleep 0.1; done; echo ended-$((6 * 7))\n";
    eventually(
        || shell.screen().contents().trim_end().ends_with("ready>"),
        || "no prompt".to_owned(),
    );
    shell.press(kill).shows("ended-42");
    assert!(
        std::fs::read_to_string(home.path().join("state.json"))
            .unwrap()
            .contains("AA,KK")
    );
}

#[test]
fn a_rule_file_reloads_when_it_changes() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("bot.txt"), "WHEN hand$AA Call FORCE").unwrap();
    let mut app = Terminal::open(home.path(), "rules bot.txt --tui");
    app.shows("call 1");
    std::fs::write(home.path().join("bot.txt"), "WHEN hand$AA RaiseTo 7 FORCE").unwrap();
    app.shows("raise to 7");
}

#[test]
fn a_home_that_cannot_be_written_costs_only_a_warning() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("file"), "").unwrap();
    let mut app = Terminal::with(
        home.path(),
        BINARY,
        "count AA --tui",
        &[("FLOPWISE_HOME", "file/home")],
    );
    app.shows("Base")
        .press(",KK")
        .shows("Cannot save")
        .press(",QQ")
        .shows("18 hands")
        .press("\x03")
        .ends_cleanly();
}

#[test]
fn the_state_of_version_1_opens() {
    let home = tempfile::tempdir().unwrap();
    let copy = format!(
        "cp -R '{}/tests/data/home-v1/.' .",
        env!("CARGO_MANIFEST_DIR")
    );
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &copy])
            .current_dir(home.path())
            .status()
            .unwrap()
            .success()
    );
    Terminal::open(home.path(), "")
        .shows("$value")
        .shows("Best:")
        .press("\x12")
        .shows("JJ+");
    Terminal::open(home.path(), "--spot 'big pot'")
        .shows("AsAhKhQd")
        .shows("Calling 50 into 150");
}
