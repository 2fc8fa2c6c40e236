//! The program as scripts see it: formats, streams, exit statuses and stored files.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::{flopwise, run_in, text};

#[test]
fn every_analysis_writes_every_format() {
    let home = tempfile::tempdir().unwrap();
    let spot = "AA KK:0.5 --board 2c7d9h";
    let with_spot = [
        "simulate",
        "unroll",
        "count",
        "graph",
        "rank",
        "hands",
        "next",
        "breakdown",
    ]
    .map(|command| format!("{command} {spot}"));
    let others = [
        "list AA",
        "ordering",
        "rollout --hands 40",
        "rollout --hands 40 --rows",
        "rollout --hole AsKd2c --board Ah7s7dTc3h",
        "rules example:push-fold",
        "info",
    ];
    for line in with_spot.iter().map(String::as_str).chain(others) {
        let [table, json, csv] = ["table", "json", "csv"]
            .map(|format| run_in(home.path(), &format!("{line} --format {format}")).stdout);
        let report: Value = serde_json::from_slice(&json).unwrap();
        assert_eq!(
            (&report["schema"], report["command"].as_str()),
            (&json!(1), line.split(' ').next())
        );
        assert!(
            table.is_ascii() && text(&table).lines().count() > 2,
            "{line}"
        );
        assert!(
            csv::Reader::from_reader(&csv[..])
                .records()
                .map(Result::unwrap)
                .count()
                > 0,
            "{line}"
        );
    }
}

#[test]
fn user_text_stays_text_in_every_stream() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("\u{9b}\u{1b}r"), "AA").unwrap();
    for line in [
        "simulate '@\u{9b}\u{1b}r' KK",
        "simulate 'A\u{1b}[2J' KK",
        "simulate AA KK --game '\u{1b}c'",
        "'\u{1b}c'",
        "rules '\u{1b}c'",
    ] {
        for format in ["table", "json", "csv"] {
            let output = run_in(home.path(), &format!("{line} --format {format}"));
            assert!(
                !text(&[output.stdout, output.stderr].concat()).contains(['\u{1b}', '\u{9b}']),
                "{line:?}"
            );
        }
    }
    assert!(
        text(&run_in(home.path(), "count '@\u{9b}\u{1b}r' --format csv").stdout).contains("\n'@")
    );
}

#[test]
fn a_batch_keeps_order_and_survives_bad_lines() {
    let home = tempfile::tempdir().unwrap();
    let lines = [
        r#"{"id":"slow","command":"simulate","ranges":["AsKd","*"],"trials":3e6,"seed":5,"board":null}"#,
        "not JSON",
        "",
        r#"{"id":4,"command":"count","ranges":["AA"],"bord":"x"}"#,
        r#"{"id":[5],"command":"count","ranges":["AA"]}"#,
        r#"{"command":"simulate","ranges":["AA","KK"],"trials":"many"}"#,
    ];
    let source = format!("\u{feff}{}", lines.join("\r\n"));
    let utf16 = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, source.into_bytes(), lines.join("\r").into_bytes()] {
        std::fs::write(home.path().join("in"), bytes).unwrap();
        let output = run_in(home.path(), "batch in");
        let answers: Vec<Value> = text(&output.stdout)
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect();
        assert_eq!(output.status.code(), Some(2));
        assert!(text(&output.stderr).contains("3 lines failed"));
        assert_eq!(
            answers
                .iter()
                .map(|answer| json!([answer["id"], answer["line"]]))
                .collect::<Value>(),
            json!([["slow", null], [null, 2], [4, 4], [[5], null], [null, 6]])
        );
        assert!(
            answers[2]["error"].as_str().unwrap().contains("bord")
                && answers[4]["error"].as_str().unwrap().starts_with("trials")
        );
        let alone: Value = serde_json::from_slice(
            &run_in(
                home.path(),
                "simulate AsKd * --trials 3M --seed 5 --threads 1 --format json",
            )
            .stdout,
        )
        .unwrap();
        assert_eq!(answers[0]["players"], alone["players"]);
    }
}

#[test]
fn a_batch_answers_each_line_before_the_next_arrives() {
    let home = tempfile::tempdir().unwrap();
    let mut child = flopwise(home.path())
        .arg("batch")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut answers) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    for id in 0..3 {
        writeln!(
            input,
            "{}",
            json!({"id": id, "command": "count", "ranges": ["AA"]})
        )
        .unwrap();
        assert!(
            answers
                .next()
                .unwrap()
                .unwrap()
                .starts_with(&format!("{{\"id\":{id},"))
        );
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_partial_result() {
    let home = tempfile::tempdir().unwrap();
    // The notice about `76s+` comes with the first partial result, so the run is under way once it is read.
    let arguments = "simulate 76s+ * * --trials 1e12 --format json".split(' ');
    let mut child = flopwise(home.path())
        .args(arguments)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    assert!(
        BufReader::new(child.stderr.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap()
            .starts_with("note: ")
    );
    crate::terminal::signal(child.id(), "INT");
    let output = child.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(
        output.status.code() == Some(130)
            && report["complete"] == false
            && report["trials"].as_u64() > Some(0)
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    let home = tempfile::tempdir().unwrap();
    for format in ["table", "json", "csv"] {
        let mut command = flopwise(home.path());
        command
            .args(["list", "A", "--game", "omaha", "--format", format])
            .stderr(Stdio::piped());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
        assert_eq!(
            command
                .stdout(std::fs::File::create("/dev/full").unwrap())
                .output()
                .unwrap()
                .status
                .code(),
            Some(1)
        );
    }
}

#[test]
fn flags_beat_the_settings_and_named_ranges_work() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(
        home.path().join("settings.toml"),
        "\u{feff}game = \"plo\"\r\nmethod = \"trials\"\r\ntrials = 777\r\n",
    )
    .unwrap();
    assert!(
        run_in(home.path(), "ranges --save big 'AA,KK'")
            .status
            .success()
    );
    assert_eq!(
        run_in(home.path(), "ranges --save BIG QQ").status.code(),
        Some(2)
    );
    let ran = |line: &str| {
        let report: Value = serde_json::from_slice(
            &run_in(
                home.path(),
                &format!("simulate '$big!K' * --format json {line}"),
            )
            .stdout,
        )
        .unwrap();
        json!([
            report["game"],
            report["trials"],
            report["players"][0]["combos"]
        ])
    };
    assert_eq!(ran(""), json!(["omaha", 777, 6 * 946 + 4 * 44 + 1]));
    assert_eq!(ran("--game holdem --trials 1k"), json!(["holdem", 1000, 6]));
}

/// These are files as version 1 wrote them. Every later version must still open them.
#[test]
fn stored_files_of_version_1_open() {
    let home = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/home-v1");
    assert_eq!(
        text(&run_in(&home, "list '$value' --compact --game holdem").stdout),
        "QQ+,AKs:0.5\n"
    );
    assert!(
        text(&run_in(&home, "spots").stdout).contains("Big pot  Omaha: AsAhKhQd v 30% on Ks 9s 7d")
    );
}

#[test]
fn a_hand_history_unrolls() {
    let home = tempfile::tempdir().unwrap();
    let stud = "PokerStars Hand #2: Razz Limit\nDealt to Hero [As 2s 3h]\nDealt to Villain [4h]\nDealt to Hero [As 2s 3h] [Kd]\nDealt to Villain [4h] [2d]\n\
        Dealt to Villain [4h 2d] [2h]\nDealt to Hero [As 2s 3h Kd] [Kc]\nVillain: folds\n";
    let folded = "PokerStars Hand #3: Hold'em No Limit\nDealt to Hero [7s 2d]\nHero: folds\n*** FLOP *** [Ks 9s 7d]\n\
        Al: shows [As Kd]\nBo: shows [Qh Qd]\n";
    let cases = [
        (folded, json!(["holdem", "AsKd", "QhQd", "Ks9s7d", ""])),
        (
            include_str!("../data/history.txt"),
            json!(["holdem", "AsAh", "JdTc", "9c8d2h7sAd", ""]),
        ),
        (stud, json!(["razz", "As2s3hKdKc", "random", "", "4h"])),
    ];
    for (history, wanted) in cases {
        std::fs::write(home.path().join("hand.txt"), history.replace('\n', "\r\n")).unwrap();
        let report: Value = serde_json::from_slice(
            &run_in(home.path(), "unroll --history hand.txt --format json").stdout,
        )
        .unwrap();
        let last = report["streets"].as_array().unwrap().last().unwrap();
        assert_eq!(
            json!([
                report["game"],
                last["players"][0]["range"],
                last["players"][1]["range"],
                last["board"],
                last["dead"]
            ]),
            wanted
        );
    }
}

#[test]
fn without_a_terminal_the_app_points_to_the_commands() {
    let output = run_in(tempfile::tempdir().unwrap().path(), "");
    assert!(output.status.code() == Some(2) && text(&output.stderr).contains("flopwise simulate"));
}

#[test]
fn a_rule_file_with_no_rule_for_the_street_says_so() {
    let home = tempfile::tempdir().unwrap();
    for source in [
        "",
        "// to do",
        "##f$preflop##\n",
        "##f$flop##\nWHEN Others Call FORCE",
    ] {
        std::fs::write(home.path().join("bot.oppl"), source).unwrap();
        assert!(
            text(&run_in(home.path(), "rules bot.oppl").stderr)
                .contains("no rules for the preflop"),
            "{source}"
        );
    }
}
