//! The settings, saved ranges and saved spots, as the commands see them.

use crate::pty::{CTRL_U, Terminal};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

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
    let home = TestHome::copied_from("home-v1");

    let range = home.run("list '$value' --compact --game holdem");
    assert_eq!(range.stdout, "QQ+,AKs:0.5\n");

    let spots = home.run("spots");
    assert_contains(
        &spots.stdout,
        "Big pot    Omaha: AsAhKhQd v 30% on Ks 9s 7d",
    );
}

#[test]
fn what_release_1_1_saved_opens_whole() {
    const F2: &str = "\x1bOQ";
    const F7: &str = "\x1b[18~";

    let home = TestHome::copied_from("home-1.1");
    let mut app = Terminal::open(&home, "");
    app.shows("AsKs,AdKd,AcKc")
        .shows("84.33%")
        .shows("Hands of player 1");

    // It still knows the board on which that range was cut.
    app.on_results().press("f").shows("Kh8d4c");
    app.press(F7).shows("select count(winsHi(hero)) as won");

    app.press("1")
        .shows("Convergence")
        .press("l")
        .shows("Run twice")
        .press("twice\r");
    app.shows("Board 2").shows("Dead 3c").shows("Chips after");
    app.press(F2)
        .shows("Enter confirm")
        .press(CTRL_U)
        .press("Again\r")
        .shows("Saved as Again");

    let spot = |file| {
        let text = std::fs::read_to_string(home.path().join("spots").join(file)).unwrap();
        let spot: Value = serde_json::from_str(&text).unwrap();
        ["version", "ranges", "stacks", "fields"].map(|key| spot[key].clone())
    };
    assert_eq!(spot("again.json"), spot("run%20twice.json"));
}

fn combos(home: &TestHome, range: &str) -> Value {
    home.report(&format!("list --compact {range}"))["combos"].clone()
}

#[test]
fn a_running_batch_follows_the_saved_ranges() {
    let home = TestHome::new();
    home.run("ranges --save villain AA");
    let mut batch = home
        .command("batch")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(batch.stdout.take().unwrap()).lines();
    let mut combos = |range: &str| {
        writeln!(
            batch.stdin.as_ref().unwrap(),
            "{}",
            json!({"command": "list", "ranges": [range]})
        )
        .unwrap();
        serde_json::from_str::<Value>(&answers.next().unwrap().unwrap()).unwrap()["combos"].as_u64()
    };

    assert_eq!([combos("$villain"), combos("$other")], [Some(6), None]);
    home.run("ranges --save villain AK --replace");
    home.run("ranges --save other '$villain,KK'");
    assert_eq!([combos("$villain"), combos("$other")], [Some(16), Some(22)]);
    home.run("ranges --delete villain");
    assert_eq!(combos("$other"), None);
    batch.wait().unwrap();
}

#[test]
fn a_saved_range_holds_the_hands_of_the_files_that_it_named() {
    let home = TestHome::new();
    let files = [
        home.write("open.txt", "AKs\n@pairs.csv\n"),
        home.write("pairs.csv", "AsAh,0.5,10\nQsQh,1,3\n"),
    ];
    home.run("ranges --save x '@open.txt,KK'");
    home.run("ranges --save x '($x,22):flop(#set)' --replace");
    files
        .iter()
        .for_each(|file| std::fs::remove_file(file).unwrap());
    assert_eq!(combos(&home, "'$x' --board KdQd2c"), 3 + 1 + 3);
}

#[test]
fn a_damaged_range_is_an_error_only_where_it_is_named() {
    let home = TestHome::new();
    home.write("ranges/btn.json", "{\"version\": 1, \"na");
    let named = home.run("count '$BTN'");
    assert_eq!(named.status, Some(status::BAD_INPUT));
    assert_contains(&named.stderr, "btn.json: the file is damaged");
    assert_eq!(home.run("count '$CO'").stderr, "");
}

#[test]
fn hiding_a_built_in_range_that_a_spot_uses_takes_consent() {
    let home = TestHome::new();
    home.run("ranges --save steal '$btn,72o'");
    home.write(
        "spots/lesson.json",
        r#"{"version": 1, "name": "Lesson", "ranges": ["$steal", "AA"], "fields": {}}"#,
    );
    let before = combos(&home, "'$BTN'");

    assert_contains(
        &home.run("ranges --save BTN AA").stderr,
        "changes the saved spots Lesson",
    );
    assert_eq!(combos(&home, "'$BTN'"), before);
    assert_eq!(home.run("ranges --save CO AA").status, Some(status::DONE));
    home.run("ranges --save BTN AA --replace");
    assert_eq!(combos(&home, "'$BTN'"), 6);
}

#[test]
fn every_list_of_hands_reads_back() {
    let home = TestHome::new();
    for (game, range) in [
        ("omaha5", "'3%@33.3,AAKK@250' --dead 2c"),
        ("omaha", "20%"),
        ("stud", "'AK[Q-9]*@7,AA2x3x' --dead 2c"),
        ("holdem", "AKs@250,AA@0.001%"),
    ] {
        let hands = home.run(&format!("list {range} --game {game}")).stdout;
        assert!(hands.lines().count() >= 10);
        for options in [
            "",
            "--compact",
            "--format csv",
            "--format json",
            "--compact --format csv",
            "--compact --format json",
        ] {
            home.write(
                "out",
                home.run(&format!("list {range} --game {game} {options}"))
                    .stdout,
            );
            let read_back = home.run(&format!("list @out --game {game}"));
            assert!(
                read_back.stdout == hands,
                "{range} {options}: {}",
                read_back.stderr
            );
        }
    }
    // A long list of stud hands is a term like any other.
    home.write("out", home.run("list 'AK[Q-9]*' --game stud").stdout);
    assert_eq!(
        home.report("list '@out|2c' --game stud")["hands"],
        home.report("list 'AK[Q-9]*|2c' --game stud")["hands"]
    );
}

#[test]
fn a_list_reads_back_from_a_spreadsheet_and_no_other_report_does() {
    let home = TestHome::new();
    home.write(
        "sheet.csv",
        "Weight;Hand;Note\r\n\"0,5\";AsAh;x\r\n;;\r\n1;KsKh;\r\n0;QsQh;\r\n",
    );
    assert_eq!(
        home.run("list @sheet.csv").stdout,
        home.run("list AsAh@50,KsKh").stdout
    );

    for format in ["csv", "json"] {
        home.write(
            "out",
            home.run(&format!("hands AA KK --format {format}")).stdout,
        );
        assert_contains(&home.run("list @out").stderr, "no list of hands");
    }
}

#[test]
fn a_log_replaces_a_file_only_with_consent_and_only_when_the_match_ends_well() {
    let home = TestHome::new();
    let log = home.write("old.phhs", "precious");
    home.write(
        "fails.oppl",
        "##f$preflop##\nWHEN Others RETURN f$loop FORCE\n##f$loop##\nf$loop\n",
    );
    let play = |rest: &str| {
        home.run(&format!(
            "match --hands 10 --log old.phhs example:tight {rest}"
        ))
    };

    assert_contains(
        &play("example:tight").stderr,
        "old.phhs exists; add --replace",
    );
    assert_eq!(play("fails.oppl --replace").status, Some(status::BAD_INPUT));
    assert_eq!(std::fs::read_to_string(&log).unwrap(), "precious");
    play("example:tight --replace");
    assert_eq!(
        home.report("review old.phhs")["hands"]
            .as_array()
            .unwrap()
            .len(),
        10
    );
}
