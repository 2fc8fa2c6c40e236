//! The program as scripts see it: formats, streams and exit statuses.

use crate::library::{SPOT_COMMANDS, assert_contains};
use crate::program::{FORMATS, TestHome, status};

/// The two characters that start a command to a terminal.
const ESCAPES: [char; 2] = ['\u{1b}', '\u{9b}'];

#[test]
fn every_analysis_writes_every_format() {
    let home = TestHome::new();
    for command in SPOT_COMMANDS {
        assert_writes_every_format(&home, command, "AA KK:0.5 --board 2c7d9h");
    }
    assert_writes_every_format(&home, "list", "AA");
    assert_writes_every_format(&home, "ordering", "");
    assert_writes_every_format(&home, "rollout", "--hands 40");
    assert_writes_every_format(&home, "rollout", "--hands 40 --rows");
    assert_writes_every_format(&home, "rollout", "--hole AsKd2c --board Ah7s7dTc3h");
    assert_writes_every_format(&home, "rules", "example:push-fold");
    assert_writes_every_format(&home, "info", "");
}

fn assert_writes_every_format(home: &TestHome, command: &str, arguments: &str) {
    let line = format!("{command} {arguments}");

    let table = home.run(&format!("{line} --format table")).stdout;
    assert!(table.is_ascii(), "{line}");
    assert!(table.lines().count() > 2, "{line}");

    let report = home.report(&line);
    assert_eq!(report["schema"], 1, "{line}");
    assert_eq!(report["command"], command, "{line}");

    // The reader fails on a row that is not as long as the header.
    let csv = home.run(&format!("{line} --format csv")).stdout;
    let rows: Result<Vec<_>, _> = csv::Reader::from_reader(csv.as_bytes()).records().collect();
    assert!(!rows.unwrap().is_empty(), "{line}");
}

#[test]
fn user_text_stays_text_in_every_stream() {
    let home = TestHome::new();
    home.write("\u{9b}\u{1b}r", "AA");
    for line in [
        "simulate '@\u{9b}\u{1b}r' KK",
        "simulate 'A\u{1b}[2J' KK",
        "simulate AA KK --game '\u{1b}c'",
        "'\u{1b}c'",
        "rules '\u{1b}c'",
    ] {
        for format in FORMATS {
            let run = home.run(&format!("{line} --format {format}"));
            assert!(!run.stdout.contains(ESCAPES), "{line:?} as {format}");
            assert!(!run.stderr.contains(ESCAPES), "{line:?} as {format}");
        }
    }

    // A spreadsheet would run a cell that starts with `@`.
    let csv = home.run("count '@\u{9b}\u{1b}r' --format csv").stdout;
    assert_contains(&csv, "\n'@");
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_partial_result() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use crate::library::number;
    use crate::program::{Finished, signal};

    let home = TestHome::new();
    let mut command = home.command("simulate 76s+ * * --trials 1e12 --format json");
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();

    // The notice about `76s+` comes with the first partial result, so by then the run is under way.
    let mut notice = String::new();
    BufReader::new(child.stderr.take().unwrap())
        .read_line(&mut notice)
        .unwrap();
    signal(child.id(), "INT");
    assert!(notice.starts_with("note: "), "{notice}");

    let run = Finished::from(child.wait_with_output().unwrap());
    assert_eq!(run.status, Some(status::INTERRUPTED));
    let report = run.json();
    assert_eq!(report["complete"], false);
    assert!(number(&report["trials"]) > 0.0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    use std::fs::File;
    use std::process::Stdio;

    use crate::program::Finished;

    let home = TestHome::new();
    for format in FORMATS {
        // This prints more than a pipe holds, so it cannot finish before the pipe is closed.
        let mut command = home.command(&format!("list A --game omaha --format {format}"));

        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let closed = Finished::from(child.wait_with_output().unwrap());
        assert_eq!(closed.status, Some(status::DONE), "{format}");
        assert_eq!(closed.stderr, "", "{format}");

        command.stdout(File::create("/dev/full").unwrap());
        let full = Finished::from(command.output().unwrap());
        assert_eq!(full.status, Some(status::FAILURE), "{format}");
    }
}

#[test]
fn without_a_terminal_the_app_points_to_the_commands() {
    let run = TestHome::new().run("");
    assert_eq!(run.status, Some(status::BAD_INPUT));
    assert_contains(&run.stderr, "flopwise simulate");
}
