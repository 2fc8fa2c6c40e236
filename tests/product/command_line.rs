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
    assert_eq!(report["schema"], 2, "{line}");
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

#[test]
fn options_that_would_mislead_are_refused() {
    let home = TestHome::new();
    home.write("order", home.run("ordering").stdout);
    for (line, wanted) in [
        ("simulate AA KK --pot 150 --call 50%", "not a percentage"),
        ("simulate AA KK --pot 150% --call 50", "not a percentage"),
        ("simulate AA KK --trials 50%", "whole number"),
        (
            "rules example:six-max --set AmountToCall=50%",
            "is not a number",
        ),
        (
            "simulate AA KK --pot 2e15 --call 1",
            "at most 1,000,000,000,000,000",
        ),
        (
            "simulate AA KK --pot 1 --call 2e15",
            "at most 1,000,000,000,000,000",
        ),
        (
            "ordering --generate --ordering order",
            "only one of ordering and generate",
        ),
        ("ordering --pack out --format json", "--format"),
    ] {
        let run = home.run(line);
        assert_eq!(run.status, Some(status::BAD_INPUT), "{line}");
        assert_contains(&run.stderr, wanted);
    }
}

#[test]
fn a_harmless_option_gets_a_notice_and_changes_nothing() {
    let home = TestHome::new();
    home.write("order", home.run("ordering").stdout);
    for (line, option) in [
        ("simulate AA KK --board 2c7d9h", "auto"),
        ("simulate AA KK --board 2c7d9h --exact", "auto"),
        ("simulate AA KK --board 2c7d9h --exact", "seed 1"),
        ("simulate AA KK --board 2c7d9h", "street turn"),
        ("count AA", "street turn"),
        ("count AA", "seed 1"),
        ("count AA", "ordering order"),
        ("count AA", "ascii"),
        ("ordering", "seed 1"),
        ("rank AA --ordering order", "table 6"),
        ("breakdown AA KK --board 2c7d9h", "player 2"),
        (
            "rollout --hole AsKd2c --board Ah7s7dTc3h --trials 99 --seed 1",
            "deals 5",
        ),
    ] {
        let plain = home.run(&format!("{line} --format csv"));
        let run = home.run(&format!("{line} --format csv --{option}"));
        assert_eq!(run.status, Some(status::DONE), "{line} --{option}");
        assert_eq!(run.stdout, plain.stdout, "{line} --{option}");

        let name = option.split(' ').next().unwrap();
        assert_contains(&run.stderr, &format!("note: {name}: "));
    }
}

#[test]
fn an_option_that_has_an_effect_gets_no_notice() {
    let home = TestHome::new();
    home.write("order", home.run("ordering").stdout);
    for line in [
        "simulate AA KK --auto --precision 1% --seed 1",
        "simulate AA KK --board 2c7d9h --pot 1e15 --call 1e15",
        "hands AA KK --board 2c7d9h --above 50%",
        "count 10% --ordering order",
        "rank AA --table 6",
        "breakdown AA KK --board 2c7d9h --player 2 --keep overpair",
    ] {
        let run = home.run(line);
        assert_eq!(run.status, Some(status::DONE), "{line}");
        assert!(!run.stderr.contains("no effect"), "{line}: {}", run.stderr);
    }
}

#[test]
fn info_finds_a_faulty_settings_file() {
    let home = TestHome::new();
    let path = home.write("settings.toml", "\ntrials = 0");

    let run = home.run("info");
    assert_eq!(run.status, Some(status::DONE));
    assert_contains(&run.stdout, path.to_str().unwrap());
    assert_contains(&run.stderr, "settings.toml:2:10");
    assert!(home.report("info")["settings_error"].is_string());
}

#[test]
fn a_cancelled_list_or_rank_has_no_result() {
    use flopwise::{Calculator, Cancel, Command, ErrorKind, Request};

    let cancel = Cancel::new();
    cancel.cancel();
    for command in [Command::List, Command::Rank] {
        let request = Request::new(command, ["AA"]);
        let answer = Calculator::new().run_with(&request, &cancel, |_| {});
        assert_eq!(answer.unwrap_err().kind(), ErrorKind::Interrupted);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_list_and_rank_before_their_result() {
    use std::io::Write;
    use std::process::Stdio;

    use crate::program::{Finished, signal};

    const MORE_THAN_A_PIPE_HOLDS: usize = 2 << 20;

    let home = TestHome::new();
    for name in ["list", "list --compact", "rank"] {
        let mut command = home.command(&format!("{name} @/dev/stdin --game omaha5"));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();

        // Once this is written, the program has begun to read its range.
        let range = format!("*{}", " ".repeat(MORE_THAN_A_PIPE_HOLDS));
        let input = child.stdin.as_mut().unwrap();
        input.write_all(range.as_bytes()).unwrap();
        signal(child.id(), "INT");

        let run = Finished::from(child.wait_with_output().unwrap());
        assert_eq!(run.status, Some(status::INTERRUPTED), "{name}");
        assert_eq!(run.stdout, "", "{name}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_the_printing() {
    use std::io::Read;
    use std::process::Stdio;

    use crate::program::signal;

    let home = TestHome::new();
    // Each prints more than a pipe holds, so it is still printing when the signal comes.
    for line in ["list A --game omaha", "ordering --game omaha5"] {
        let mut child = home.command(line).stdout(Stdio::piped()).spawn().unwrap();
        let output = child.stdout.as_mut().unwrap();
        output.read_exact(&mut [0]).unwrap();
        signal(child.id(), "INT");

        let status = child.wait_with_output().unwrap().status;
        assert_eq!(status.code(), Some(status::INTERRUPTED), "{line}");
    }
}

#[test]
fn options_that_the_app_has_no_place_for_get_a_notice() {
    let run = TestHome::new().run("list AA --format csv --tui");
    assert_contains(&run.stderr, "note: format: has no effect with --tui");
}
