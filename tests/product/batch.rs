//! `batch`: one request a line in, and one answer a line out.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::library::{assert_contains, string};
use crate::program::{TestHome, as_on_windows, status, utf16_be, utf16_le};

/// The first line takes the longest, so the others are ready before their turn.
const MIXED_LINES: [&str; 6] = [
    r#"{"id":"slow","command":"simulate","ranges":["AsKd","*"],"trials":3e6,"seed":5,"board":null}"#,
    "not JSON",
    "",
    r#"{"id":4,"command":"count","ranges":["AA"],"bord":"x"}"#,
    r#"{"id":[5],"command":"count","ranges":["AA"]}"#,
    r#"{"command":"simulate","ranges":["AA","KK"],"trials":"many"}"#,
];

#[test]
fn a_batch_keeps_order_and_survives_bad_lines() {
    let home = TestHome::new();
    let slow_line_alone = home.report("simulate AsKd * --trials 3M --seed 5 --threads 1");

    let windows = as_on_windows(&MIXED_LINES.join("\n"));
    let old_mac = MIXED_LINES.join("\r");
    for bytes in [
        utf16_le(&windows),
        windows.into_bytes(),
        old_mac.into_bytes(),
    ] {
        home.write("in", bytes);
        let run = home.run("batch in");
        assert_eq!(run.status, Some(status::BAD_INPUT));
        assert_contains(&run.stderr, "3 lines failed");

        let lines = run.stdout.lines();
        let answers: Vec<Value> = lines
            .map(|line| serde_json::from_str(line).unwrap())
            .collect();
        let each =
            |field: &str| -> Value { answers.iter().map(|answer| answer[field].clone()).collect() };
        assert_eq!(each("id"), json!(["slow", null, 4, [5], null]));
        assert_eq!(each("line"), json!([null, 2, 4, null, 6]));

        assert_eq!(answers[0]["players"], slow_line_alone["players"]);
        assert_contains(string(&answers[2]["error"]), "bord");
        assert!(string(&answers[4]["error"]).starts_with("trials"));
    }
}

#[test]
fn a_batch_answers_each_line_before_the_next_arrives() {
    let home = TestHome::new();
    let mut command = home.command("batch");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();

    for id in 0..3 {
        let request = json!({"id": id, "command": "count", "ranges": ["AA"]});
        writeln!(input, "{request}").unwrap();
        let answer = answers.next().unwrap().unwrap();
        assert!(answer.starts_with(&format!(r#"{{"id":{id},"#)), "{answer}");
    }

    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_id_comes_back_as_it_was_written() {
    let home = TestHome::new();
    for id in [
        "12345678901234567890123",
        "1.10",
        "1e3",
        "null",
        r#"{"job":[-98765432109876543210987,"\u00e9"]}"#,
    ] {
        for command in ["count", "unknown"] {
            let line = format!(r#"{{"command":"{command}","ranges":["AA"], "id": {id} }}"#);
            home.write("in", line);
            let answer = home.run("batch in").stdout;
            assert!(answer.starts_with(&format!(r#"{{"id":{id},"#)), "{answer}");
        }
    }
}

#[test]
fn an_id_cannot_command_the_terminal() {
    let home = TestHome::new();
    home.write("in", "{\"id\":[1,\t\"\u{9b}2J\"]}");
    let run = home.run("batch in");
    assert!(run.stdout.is_ascii());
    assert_eq!(run.json()["id"], json!([1, "\u{9b}2J"]));
}

#[test]
fn utf16_without_a_mark_is_read_like_utf8() {
    let lines = [
        "",
        r#"{"id":"café","command":"count","ranges":["AsKs,QQ"]}"#,
        "",
        "not JSON",
        r#"{"id":5}"#,
        "",
    ];
    let home = TestHome::new();
    for ending in ["\n", "\r\n"] {
        let text = lines.join(ending);
        for bytes in [utf16_le(&text), utf16_be(&text), text.into_bytes()] {
            home.write("in", bytes);
            let output = home.run("batch in").stdout;
            let answers: Vec<Value> = output
                .lines()
                .map(|line| serde_json::from_str(line).unwrap())
                .collect();

            assert_eq!(answers.len(), 3, "{output}");
            assert_eq!(answers[0]["id"], "café");
            assert_eq!(answers[0]["rows"][0]["base"], 1 + 6);
            assert_eq!(answers[1]["line"], 4);
            assert_eq!(answers[2]["line"], 5);
        }
    }
}

#[test]
fn an_ignored_option_gets_a_notice_in_a_batch_too() {
    let home = TestHome::new();
    home.write("in", r#"{"command":"ordering","seed":1}"#);
    let answer = home.run("batch in").json();
    assert!(string(&answer["notices"][0]).starts_with("seed: "));
}

#[test]
fn a_repeated_range_keeps_its_notices_and_its_ordering() {
    let home = TestHome::new();
    let line = |board| json!({"command": "count", "ranges": ["10%,2xs"], "board": board});
    let boards = ["Ks9s7d", "AsAh2c", "Ks9s7d"];
    home.write("in", boards.map(|board| line(board).to_string()).join("\n"));

    let output = home.run("batch in --threads 1").stdout;
    assert_eq!(output.lines().count(), boards.len());
    for (answer, board) in output.lines().zip(boards) {
        let answer: Value = serde_json::from_str(answer).unwrap();
        let alone = home.report(&format!("count 10%,2xs --board {board}"));
        assert_contains(string(&answer["notices"][0]), "holds no hand");
        assert_contains(string(&answer["orderings"][0]), "full ring");
        assert_eq!(answer["rows"], alone["rows"]);
    }
}
